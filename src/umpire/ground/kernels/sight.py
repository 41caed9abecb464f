"""Lines of sight past screens (woods and buildings), hills and crests.

Here `shapes` holds only those three, with hills first. `limits` holds the lengths named here.
"""

import numpy as np

from umpire.ground.kernels import Ints, compiled
from umpire.ground.kernels.polygons import ROLE, comes_within, crosses, holds, length, passes_by, share_inside

HILL, CREST, LOW_SCREEN, HIGH_SCREEN = range(4)
INTO, INSIDE, NEAR_CREST, SHADOW = range(4)
CLEAR = -1
SLACK = 1e-6
"""Hundredths: far more than a quotient's rounding, far less than anything that can be measured."""


@compiled
def on_hill(corners: Ints, shapes: Ints, x: int, y: int) -> bool:
    for s in range(len(shapes)):
        if shapes[s, ROLE] != HILL:
            break
        if holds(corners, shapes, s, x, y):
            return True
    return False


@compiled
def seen_over(corners: Ints, shapes: Ints, limits: Ints, s: int, ax: int, ay: int, bx: int, by: int) -> bool:
    """From a hill, a screen on the flat hides only what stands on the flat close behind it."""
    a_high, b_high = on_hill(corners, shapes, ax, ay), on_hill(corners, shapes, bx, by)
    if shapes[s, ROLE] == HIGH_SCREEN or not (a_high or b_high):
        return False
    x, y = (bx, by) if a_high else (ax, ay)
    return (a_high and b_high) or not comes_within(corners, shapes, s, x, y, limits[SHADOW])


@compiled
def blocks(corners: Ints, shapes: Ints, limits: Ints, s: int, ax: int, ay: int, bx: int, by: int) -> bool:
    if shapes[s, ROLE] == CREST:
        return crosses(corners, shapes, s, ax, ay, bx, by) and not (
            comes_within(corners, shapes, s, ax, ay, limits[NEAR_CREST])
            or comes_within(corners, shapes, s, bx, by, limits[NEAR_CREST])
        )
    share = share_inside(corners, shapes, s, ax, ay, bx, by)
    if share == 0:
        return False
    ends_inside = int(holds(corners, shapes, s, ax, ay)) + int(holds(corners, shapes, s, bx, by))
    if shapes[s, ROLE] == HILL:
        return ends_inside == 0
    if ends_inside == 0:
        return not seen_over(corners, shapes, limits, s, ax, ay, bx, by)
    depth = share * np.sqrt((bx - ax) ** 2 + (by - ay) ** 2)
    return bool(depth > limits[INTO if ends_inside == 1 else INSIDE] + SLACK)


@compiled
def blocker(corners: Ints, shapes: Ints, limits: Ints, ax: int, ay: int, bx: int, by: int) -> int:
    """A shape that blocks the line, or CLEAR. The ends are put in one order first, so sight is mutual."""
    if bx < ax or (bx == ax and by < ay):
        ax, ay, bx, by = bx, by, ax, ay
    if length(bx - ax, by - ay) == 0:
        return CLEAR
    for s in range(len(shapes)):
        if not passes_by(shapes, s, ax, ay, bx, by) and blocks(corners, shapes, limits, s, ax, ay, bx, by):
            return s
    return CLEAR


@compiled
def seen_from(corners: Ints, shapes: Ints, limits: Ints, x: int, y: int, places: Ints) -> Ints:
    """1 for each place in sight of the point, 0 for each out of it."""
    seen = np.empty(len(places), np.int64)
    for i in range(len(places)):
        seen[i] = blocker(corners, shapes, limits, x, y, places[i, 0], places[i, 1]) == CLEAR
    return seen


@compiled
def first_to_see(corners: Ints, shapes: Ints, limits: Ints, x: int, y: int, places: Ints) -> int:
    """The number of the first place in sight of the point, or -1."""
    for i in range(len(places)):
        if blocker(corners, shapes, limits, x, y, places[i, 0], places[i, 1]) == CLEAR:
            return i
    return -1
