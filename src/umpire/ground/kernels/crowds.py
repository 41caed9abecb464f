"""Questions about many bases at once. `xy` lists their centers: the first's x and y, then the second's, and so on.

Short answers are lists, which numba hands back in a third of the time of an array.
"""

from collections.abc import Sequence

import numpy as np

from umpire.ground.kernels import Ints, compiled


@compiled
def how_many_near(xy: Sequence[int] | Ints, x: int, y: int, reach: int) -> int:
    count = 0
    for i in range(0, len(xy), 2):
        count += (xy[i] - x) ** 2 + (xy[i + 1] - y) ** 2 <= reach * reach
    return count


@compiled
def near(xy: Sequence[int], x: int, y: int, reach: int) -> list[int]:
    """The numbers of the centers within `reach` of the point."""
    return [i // 2 for i in range(0, len(xy), 2) if (xy[i] - x) ** 2 + (xy[i + 1] - y) ** 2 <= reach * reach]


@compiled
def inside(xy: Sequence[int], x: int, y: int, ux: int, uy: int, along: int, across: int) -> list[int]:
    """The numbers of those in a rectangle about the point. Its half sides are times the length of its axis, `u`."""
    found = []
    for i in range(0, len(xy), 2):
        dx, dy = xy[i] - x, xy[i + 1] - y
        if abs(dx * ux + dy * uy) <= along and abs(dx * uy - dy * ux) <= across:
            found.append(i // 2)
    return found


@compiled
def meeting(xy: Sequence[int], others: Sequence[int], reach: int) -> list[int]:
    """The numbers of the centers within `reach` of any of the others."""
    return [i // 2 for i in range(0, len(xy), 2) if how_many_near(others, xy[i], xy[i + 1], reach)]


@compiled
def count_near(xy: Sequence[int], nodes: Ints, chosen: Ints, reach: int) -> Ints:
    """For each chosen node, how many centers are within `reach` of it."""
    counts = np.empty_like(chosen)
    for n in range(len(chosen)):
        counts[n] = how_many_near(xy, nodes[chosen[n], 0], nodes[chosen[n], 1], reach)
    return counts


@compiled
def bases(xy: Sequence[int], gap: int) -> Ints:
    """A row of x, y and the gap for each."""
    rows = np.empty((len(xy) // 2, 3), np.int64)
    for i in range(len(rows)):
        rows[i, 0], rows[i, 1], rows[i, 2] = xy[2 * i], xy[2 * i + 1], gap
    return rows
