"""Who could charge whom in a straight line, and where to."""

import math

import numpy as np

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.march import free_cost, leg_cost
from umpire.ground.measure import ARM
from umpire.rules.odc.bots.kernels import DIRECTIONS, FLIES, GOING, NONE, ON_FOOT, STRIDE, WORTH, X, Y
from umpire.rules.odc.bots.kernels.sides import has_room, is_near

AROUND = (0, 20, -20, 40, -40, 60, -60)
Field = tuple[Ints, Ints, Ints, int, int, int, int]
"""The ground's corners and shapes, each going's costs, the table's width and depth, a base's width, and contact."""


@compiled
def runs(field: Field, own: Floats, budgets: Ints, foes: Floats) -> list[tuple[int, int]]:
    """Each enemy, with each unit that may fight it and has a straight run at it, the nearest first."""
    corners, shapes, costs, contact = field[0], field[1], field[2], field[6]
    found = [(0, 0) for _ in range(0)]
    for e in range(len(foes)):
        gaps = np.full(len(own), np.inf)
        for u in range(len(own) if foes[e, WORTH] and not foes[e, FLIES] else 0):
            x, y = own[u, X], own[u, Y]
            if budgets[u] and (own[u, ON_FOOT] or foes[e, ON_FOOT]) and is_near(foes, e, x, y, own[u, STRIDE]):
                gap = math.hypot(foes[e, X] - x, foes[e, Y] - y)
                to_x, to_y = (
                    round(foes[e, X] + (x - foes[e, X]) * contact / gap),
                    round(foes[e, Y] + (y - foes[e, Y]) * contact / gap),
                )
                if leg_cost(corners, shapes, costs[int(own[u, GOING])], int(x), int(y), to_x, to_y) <= budgets[u]:
                    gaps[u] = gap
        while len(gaps) and gaps.min() < np.inf:
            found.append((e, int(np.argmin(gaps))))
            gaps[found[-1][1]] = np.inf
    return found


@compiled
def charge(field: Field, own: Floats, u: int, budget: int, foes: Floats, e: int, bases: Ints) -> tuple[int, int]:
    """A free place, a straight run away, that touches this enemy and no other; or `NONE` twice."""
    corners, shapes, costs, width, depth, base, contact = field
    from_x, from_y, at_x, at_y, gap = (
        int(own[u, X]),
        int(own[u, Y]),
        int(foes[e, X]),
        int(foes[e, Y]),
        (base + contact) // 2,
    )
    side = round(math.degrees(math.atan2(from_x - at_x, at_y - from_y)))
    for turn in AROUND:
        x = at_x + (DIRECTIONS[(side + turn) % 360, 0] * gap + ARM // 2) // ARM
        y = at_y + (DIRECTIONS[(side + turn) % 360, 1] * gap + ARM // 2) // ARM
        is_free = 0 <= x <= width and 0 <= y <= depth and has_room(own, u, foes, x, y, base, contact, e)
        if is_free and free_cost(corners, shapes, costs[int(own[u, GOING])], bases, from_x, from_y, x, y) <= budget:
            return x, y
    return NONE, NONE
