"""Points and lines against polygons.

`corners` lists every shape's points. A row of `shapes` is one shape, with the columns named here.
"""

import math

import numpy as np

from umpire.ground.kernels import Floats, Ints, compiled

FIRST, LAST, BEFORE, WEST, NORTH, EAST, SOUTH, KIND, ROLE, FEATURE = range(10)
"""`BEFORE` is the corner before the first: the last of a polygon, or the first itself of an open line."""


@compiled
def length(dx: int, dy: int) -> int:
    """Rounded up to a whole number."""
    square = dx * dx + dy * dy
    root = int(math.sqrt(square))
    return root if root * root >= square else root + 1


@compiled
def box_meets(shapes: Ints, s: int, ax: int, ay: int, bx: int, by: int) -> bool:
    across = shapes[s, WEST] <= max(ax, bx) and shapes[s, EAST] >= min(ax, bx)
    return bool(across and shapes[s, NORTH] <= max(ay, by) and shapes[s, SOUTH] >= min(ay, by))


@compiled
def passes_by(shapes: Ints, s: int, ax: int, ay: int, bx: int, by: int) -> bool:
    """Does the segment keep clear of the shape's box?"""
    if not box_meets(shapes, s, ax, ay, bx, by):
        return True
    west, north, east, south = shapes[s, WEST], shapes[s, NORTH], shapes[s, EAST], shapes[s, SOUTH]
    aside = (bx - ax) * (north + south - 2 * ay) - (by - ay) * (west + east - 2 * ax)
    return bool(abs(aside) > abs(bx - ax) * (south - north) + abs(by - ay) * (east - west))


@compiled
def holds(corners: Ints, shapes: Ints, s: int, x: int, y: int) -> bool:
    """A point on an edge is inside."""
    if not box_meets(shapes, s, x, y, x, y):
        return False
    inside = False
    px, py = corners[shapes[s, LAST], 0] - x, corners[shapes[s, LAST], 1] - y
    for i in range(shapes[s, FIRST], shapes[s, LAST] + 1):
        qx, qy = corners[i, 0] - x, corners[i, 1] - y
        turn = px * qy - py * qx
        if turn == 0 and px * qx + py * qy <= 0:
            return True
        if (py > 0) != (qy > 0) and (turn > 0) == (qy > py):
            inside = not inside
        px, py = qx, qy
    return inside


@compiled
def kinds_at(corners: Ints, shapes: Ints, x: int, y: int) -> int:
    """One bit for each kind of terrain at the point."""
    kinds = 0
    for s in range(len(shapes)):
        if box_meets(shapes, s, x, y, x, y) and holds(corners, shapes, s, x, y):
            kinds |= 1 << shapes[s, KIND]
    return kinds


@compiled
def gap_sign(x: int, y: int, ax: int, ay: int, bx: int, by: int, reach: int) -> int:
    """Negative, zero or positive as the point is nearer than `reach` to the segment, just at it, or farther."""
    dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
    ahead, square = px * dx + py * dy, dx * dx + dy * dy
    if ahead <= 0:
        return px * px + py * py - reach * reach
    if ahead >= square:
        return (x - bx) ** 2 + (y - by) ** 2 - reach * reach
    aside = abs(px * dy - py * dx)
    if aside > reach * (abs(dx) + abs(dy)):  # far off, and squaring it could overflow
        return 1
    return aside * aside - reach * reach * square


@compiled
def comes_within(corners: Ints, shapes: Ints, s: int, x: int, y: int, reach: int) -> bool:
    """Is the shape's edge within `reach` of the point?"""
    before = shapes[s, BEFORE]
    for i in range(shapes[s, FIRST], shapes[s, LAST] + 1):
        if gap_sign(x, y, corners[before, 0], corners[before, 1], corners[i, 0], corners[i, 1], reach) <= 0:
            return True
        before = i
    return False


@compiled
def any_within(corners: Ints, shapes: Ints, x: int, y: int, reach: int) -> bool:
    """Is any part of any shape within `reach` of the point?"""
    for s in range(len(shapes)):
        is_near = box_meets(shapes, s, x - reach, y - reach, x + reach, y + reach)
        if is_near and (holds(corners, shapes, s, x, y) or comes_within(corners, shapes, s, x, y, reach)):
            return True
    return False


@compiled
def sort(values: Floats | Ints, count: int) -> None:
    """An insertion sort: the lists are short, and numpy's sort takes seconds to compile."""
    for i in range(1, count):
        while i > 0 and values[i - 1] > values[i]:
            values[i - 1], values[i] = values[i], values[i - 1]
            i -= 1


@compiled
def cuts(
    corners: Ints,
    shapes: Ints,
    s: int,
    ax: int,
    ay: int,
    bx: int,
    by: int,
    lean: int,
    out: Floats,
) -> int:
    """Where the endless line through a and b crosses the shape's edge, with a at 0 and b at 1, in order.

    The line is nudged an infinitesimal amount to the side that `lean` (0 or 1) picks, so it meets no corner.
    Ground inside on both sides is the polygon's interior; ground inside on either includes its edge.
    """
    dx, dy, count = bx - ax, by - ay, 0
    before = shapes[s, BEFORE]
    px, py = corners[before, 0] - ax, corners[before, 1] - ay
    for i in range(shapes[s, FIRST], shapes[s, LAST] + 1):
        qx, qy = corners[i, 0] - ax, corners[i, 1] - ay
        p_side, q_side = dx * py - dy * px, dx * qy - dy * qx
        if (p_side >= lean) != (q_side >= lean):
            out[count] = (px * qy - py * qx) / (q_side - p_side)
            count += 1
        px, py = qx, qy
    sort(out, count)
    return count


@compiled
def leans(corners: Ints, shapes: Ints, s: int, ax: int, ay: int, bx: int, by: int) -> int:
    """How many ways the line must be nudged: both give the same `cuts` unless it meets a corner."""
    meets = False
    for i in range(shapes[s, FIRST], shapes[s, LAST] + 1):
        meets |= (bx - ax) * (corners[i, 1] - ay) == (by - ay) * (corners[i, 0] - ax)
    return 2 if meets else 1


@compiled
def share_inside(corners: Ints, shapes: Ints, s: int, ax: int, ay: int, bx: int, by: int) -> float:
    """The share of the segment in the polygon's interior: 0 for one that only grazes it."""
    room = np.empty((2, shapes[s, LAST] - shapes[s, FIRST] + 1))
    left, right = room[0], room[1]
    lefts = cuts(corners, shapes, s, ax, ay, bx, by, 0, left)
    rights = cuts(corners, shapes, s, ax, ay, bx, by, 1, right) if lefts else 0
    share = 0.0
    for i in range(0, lefts, 2):
        for j in range(0, rights, 2):
            share += max(0.0, min(left[i + 1], right[j + 1], 1.0) - max(left[i], right[j], 0.0))
    return share


@compiled
def crosses(corners: Ints, shapes: Ints, s: int, ax: int, ay: int, bx: int, by: int) -> bool:
    """Does the segment pass from one side of an open line to the other?"""
    out = np.empty(shapes[s, LAST] - shapes[s, FIRST] + 1)
    for lean in range(2):
        met = False
        for i in range(cuts(corners, shapes, s, ax, ay, bx, by, lean, out)):
            met = met or 0 < out[i] < 1
        if not met:
            return False
    return True
