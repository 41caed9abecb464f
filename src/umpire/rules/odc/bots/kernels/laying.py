"""Where to lay an impact area."""

import math

import numpy as np

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.crowds import how_many_near
from umpire.ground.kernels.sight import first_to_see
from umpire.ground.measure import ARM
from umpire.rules.odc.bots.kernels import COVER, DAMAGED, DIRECTIONS, KIND, NONE, WORTH, X, Y
from umpire.rules.odc.bots.kernels.exposure import Skyline

NEIGHBORS = 2
TURN = 10
SLACK = 3
Area = tuple[int, int]
"""Its width and length."""


@compiled
def gains_of(side: Floats, tolls: Floats, rivals: Ints, contact: int, sign: int) -> Floats:
    """By unit, and by how many anti-aircraft units are in range. Nothing may fall on one that touches a rival."""
    gains = np.zeros((len(side), tolls.shape[3]))
    for u in range(len(side)):
        if side[u, KIND] != NONE and side[u, WORTH]:
            is_fighting = how_many_near(rivals.ravel(), int(side[u, X]), int(side[u, Y]), contact) > 0
            for guns in range(tolls.shape[3]):
                share = tolls[int(side[u, KIND]), int(side[u, DAMAGED]), int(side[u, COVER]), guns]
                gains[u, guns] = -np.inf if is_fighting else sign * share * side[u, WORTH]
    return gains


@compiled
def overshoot(area: Area, angle: int, dx: int, dy: int) -> tuple[int, int]:
    """As `Template` has it: how far a point is past an end and past a side."""
    ux, uy = DIRECTIONS[angle, 0], DIRECTIONS[angle, 1]
    return abs(dx * ux + dy * uy) - area[1] * ARM // 2, abs(dx * uy - dy * ux) - area[0] * ARM // 2


@compiled
def gain_under(area: Area, x: int, y: int, angle: int, units: Floats, gains: Floats, flak: Ints) -> float:
    guns = 0
    for g in range(len(flak)):
        beyond, beside = overshoot(area, angle, flak[g, 0] - x, flak[g, 1] - y)
        guns += math.hypot(max(beyond, 0), max(beside, 0)) <= flak[g, 2] * ARM
    total = 0.0
    for u in range(len(units)):
        beyond, beside = overshoot(area, angle, int(units[u, X]) - x, int(units[u, Y]) - y)
        if beyond <= 0 and beside <= 0:
            total += gains[u, guns]
    return total


@compiled
def layings(units: Floats, gains: Floats, target: int, length: int) -> list[tuple[int, int, int]]:
    """On the target, and along the line from it to each of its nearest neighbors."""
    x, y, gaps = int(units[target, X]), int(units[target, Y]), np.full(len(units), np.inf)
    for u in range(len(units)):
        if u != target and gains[u, 0] > 0:
            gaps[u] = math.hypot(units[u, X] - x, units[u, Y] - y)
    found = [(x, y, 0)]
    for _ in range(NEIGHBORS):
        other = np.argmin(gaps)
        if gaps[other] <= length - 4:
            gaps[other], far_x, far_y = np.inf, int(units[other, X]), int(units[other, Y])
            angle = round(math.degrees(math.atan2(far_x - x, y - far_y))) % 180
            found.append(((x + far_x) // 2, (y + far_y) // 2, angle))
    return found


@compiled
def best_laying(
    skyline: Skyline, lookouts: Ints, area: Area, units: Floats, gains: Floats, flak: Ints
) -> tuple[float, int, int, int]:
    """The gain, x, y and angle of the best laying on a unit that one of the `lookouts` sees, if there are any."""
    corners, shapes, limits = skyline
    best, best_x, best_y, best_angle = 0.0, 0, 0, 0
    for target in range(len(units)):
        if gains[target, 0] <= 0:
            continue
        for x, y, angle in layings(units, gains, target, area[1]):
            gain = gain_under(area, x, y, angle, units, gains, flak)
            if gain <= best:
                continue
            at_x, at_y = int(units[target, X]), int(units[target, Y])
            if len(lookouts) and first_to_see(corners, shapes, limits, at_x, at_y, lookouts) < 0:
                break
            best, best_x, best_y, best_angle = gain, x, y, angle
    return best, best_x, best_y, best_angle


@compiled
def finest_laying(
    skyline: Skyline, lookouts: Ints, area: Area, units: Floats, gains: Floats, flak: Ints
) -> tuple[float, int, int, int]:
    """As `best_laying`, but it also tries every angle with a unit just inside an end and one just inside a side."""
    corners, shapes, limits = skyline
    best, best_x, best_y, best_angle = best_laying(skyline, lookouts, area, units, gains, flak)
    seen = np.zeros((len(units), gains.shape[1]))
    for u in range(len(units)):
        x, y = int(units[u, X]), int(units[u, Y])
        seen[u] = gains[u, 0] > 0 and (not len(lookouts) or first_to_see(corners, shapes, limits, x, y, lookouts) >= 0)
    for angle in range(0, 180, TURN):
        for x, y in snug_places(area, angle, units, gains):
            gain = gain_under(area, x, y, angle, units, gains, flak)
            if gain > best and gain_under(area, x, y, angle, units, seen, flak):
                best, best_x, best_y, best_angle = gain, x, y, angle
    return best, best_x, best_y, best_angle


@compiled
def snug_places(area: Area, angle: int, units: Floats, gains: Floats) -> list[tuple[int, int]]:
    ux, uy, found = DIRECTIONS[angle, 0] / ARM, DIRECTIONS[angle, 1] / ARM, [(0, 0) for _ in range(0)]
    for end in range(len(units)):
        for side in range(len(units) if gains[end, 0] > 0 else 0):
            along, across = units[end, X] * ux + units[end, Y] * uy, units[side, X] * uy - units[side, Y] * ux
            ahead = units[side, X] * ux + units[side, Y] * uy - along
            beside = units[end, X] * uy - units[end, Y] * ux - across
            if gains[side, 0] > 0 and 0 <= ahead <= area[1] and 0 <= beside <= area[0]:
                along, across = along + area[1] / 2 - SLACK, across + area[0] / 2 - SLACK
                found.append((round(along * ux + across * uy), round(along * uy - across * ux)))
    return found
