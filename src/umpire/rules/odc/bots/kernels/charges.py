"""Who could charge whom in a straight line, and where to."""

import math

import numpy as np

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.march import free_cost, leg_cost
from umpire.ground.measure import ARM
from umpire.rules.odc.bots.kernels import DIRECTIONS, FLIES, GOING, ON_FOOT, STRIDE, WORTH, X, Y
from umpire.rules.odc.bots.kernels.sides import has_room, is_near

TURN, FRONT = 20, 60
Field = tuple[Ints, Ints, Ints, int, int, int, int]
"""The ground's corners and shapes, each going's costs, the table's width and depth, a base's width, and contact."""


@compiled
def runs(field: Field, own: Floats, budgets: Ints, foes: Floats) -> list[tuple[int, int]]:
    """Each enemy, with each unit that may fight it and has a straight run at it, the nearest first."""
    corners, shapes, costs, contact = field[0], field[1], field[2], field[6]
    found = [(0, 0) for _ in range(0)]
    gaps = np.full(len(own), np.inf)
    for e in range(len(foes)):
        runners = 0
        for u in range(len(own) if foes[e, WORTH] and not foes[e, FLIES] else 0):
            x, y, dx, dy = int(own[u, X]), int(own[u, Y]), own[u, X] - foes[e, X], own[u, Y] - foes[e, Y]
            if budgets[u] and (own[u, ON_FOOT] or foes[e, ON_FOOT]) and is_near(foes, e, x, y, own[u, STRIDE]):
                gap = math.hypot(dx, dy)
                to_x, to_y = round(foes[e, X] + dx * contact / gap), round(foes[e, Y] + dy * contact / gap)
                if leg_cost(corners, shapes, costs[int(own[u, GOING])], x, y, to_x, to_y) <= budgets[u]:
                    gaps[u], runners = gap, runners + 1
        for _ in range(runners):
            nearest = int(np.argmin(gaps))
            gaps[nearest] = np.inf
            found.append((e, nearest))
    return found


@compiled
def charge(
    field: Field, own: Floats, u: int, budget: int, foes: Floats, e: int, bases: Ints, widest: int
) -> list[tuple[int, int]]:
    """A path to a free place that touches this enemy and no other, or an empty one.

    The place is at most `widest` degrees round from the near side. The path is straight, or swings out once."""
    corners, shapes, costs, width, depth, base, contact = field
    going, from_x, from_y = costs[int(own[u, GOING])], int(own[u, X]), int(own[u, Y])
    near_side = round(math.degrees(math.atan2(from_x - foes[e, X], foes[e, Y] - from_y)))
    for step in range(1, 2 * (widest // TURN + 1)):
        turn = step // 2 * TURN * (-1 if step % 2 else 1)
        x, y = round_from(foes, e, near_side + turn, (base + contact) // 2)
        if not (0 <= x <= width and 0 <= y <= depth and has_room(own, u, foes, x, y, base, contact, e)):
            continue
        if free_cost(corners, shapes, going, bases, from_x, from_y, x, y) <= budget:
            return [(x, y)]
        by_x, by_y = round_from(foes, e, near_side + turn * 2 // 3, base * 2)
        if widest > FRONT and 0 <= by_x <= width and 0 <= by_y <= depth:
            cost = free_cost(corners, shapes, going, bases, from_x, from_y, by_x, by_y)
            if cost + free_cost(corners, shapes, going, bases, by_x, by_y, x, y) <= budget:
                return [(by_x, by_y), (x, y)]
    return [(0, 0) for _ in range(0)]


@compiled
def round_from(foes: Floats, e: int, angle: int, gap: int) -> tuple[int, int]:
    dx, dy = DIRECTIONS[angle % 360, 0], DIRECTIONS[angle % 360, 1]
    return int(foes[e, X]) + (dx * gap + ARM // 2) // ARM, int(foes[e, Y]) + (dy * gap + ARM // 2) // ARM
