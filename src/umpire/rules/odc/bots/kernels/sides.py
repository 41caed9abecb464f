"""Filling in a side's table, and simple questions about it."""

import math

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.polygons import kinds_at
from umpire.rules.odc.bots.kernels import (
    AHEAD_X,
    AHEAD_Y,
    COVER,
    FACING,
    FLIES,
    HOLDS_GROUND,
    KIND,
    NODE,
    NONE,
    WORTH,
    X,
    Y,
)


@compiled
def locate(corners: Ints, shapes: Ints, cover: int, step: int, columns: int, rows: int, side: Floats) -> None:
    """Work out each unit's node on a grid, whether it is in the mix of terrain that is `cover`, and its heading."""
    for u in range(len(side)):
        x, y, angle = int(side[u, X]), int(side[u, Y]), math.radians(side[u, FACING])
        side[u, NODE] = min((y + step // 2) // step, rows - 1) * columns + min((x + step // 2) // step, columns - 1)
        side[u, COVER] = not side[u, FLIES] and kinds_at(corners, shapes, x, y) & cover != 0
        side[u, AHEAD_X], side[u, AHEAD_Y] = math.sin(angle), -math.cos(angle)


@compiled
def is_near(side: Floats, u: int, x: float, y: float, reach: float) -> bool:
    return bool(side[u, KIND] != NONE and (side[u, X] - x) ** 2 + (side[u, Y] - y) ** 2 <= reach * reach)


@compiled
def count_near(side: Floats, x: float, y: float, reach: float, but: int) -> int:
    """How many are within reach of a point, leaving out one of them, and those that are only remembered."""
    count = 0
    for u in range(len(side)):
        count += u != but and side[u, WORTH] > 0 and is_near(side, u, x, y, reach)
    return count


@compiled
def has_room(own: Floats, u: int, foes: Floats, x: int, y: int, base: int, contact: int, touching: int) -> bool:
    """Could the unit stand here, touching no enemy but one?"""
    return not (count_near(own, x, y, math.sqrt(base * base - 0.5), u) or count_near(foes, x, y, contact, touching))


@compiled
def presence(side: Floats, places: Ints, wide: int, close: int) -> list[tuple[float, bool]]:
    """For each x, y and radius: the worth within a `wide` margin, and whether any that holds ground is `close`."""
    found = []
    for p in range(len(places)):
        x, y, radius = places[p, 0], places[p, 1], places[p, 2]
        strength, is_guarded = 0.0, False
        for u in range(len(side)):
            strength += side[u, WORTH] * is_near(side, u, x, y, radius + wide)
            is_guarded |= side[u, HOLDS_GROUND] * side[u, WORTH] > 0 and is_near(side, u, x, y, radius + close)
        found.append((strength, is_guarded))
    return found
