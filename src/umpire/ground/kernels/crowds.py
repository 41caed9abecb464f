"""Questions about many bases at once. A row of `centers` is x and y.

Short answers are lists, which numba hands back in a third of the time of an array.
"""

import numpy as np

from umpire.ground.kernels import Ints, compiled


@compiled
def how_many_near(centers: Ints, x: int, y: int, reach: int) -> int:
    count = 0
    for i in range(len(centers)):
        count += (centers[i, 0] - x) ** 2 + (centers[i, 1] - y) ** 2 <= reach * reach
    return count


@compiled
def near(centers: Ints, x: int, y: int, reach: int) -> list[int]:
    """The numbers of the centers within `reach` of the point."""
    return [i for i in range(len(centers)) if (centers[i, 0] - x) ** 2 + (centers[i, 1] - y) ** 2 <= reach * reach]


@compiled
def inside(centers: Ints, x: int, y: int, ux: int, uy: int, along: int, across: int) -> list[int]:
    """The numbers of those in a rectangle about the point. Its half sides are times the length of its axis, `u`."""
    found = []
    for i in range(len(centers)):
        dx, dy = centers[i, 0] - x, centers[i, 1] - y
        if abs(dx * ux + dy * uy) <= along and abs(dx * uy - dy * ux) <= across:
            found.append(i)
    return found


@compiled
def meeting(centers: Ints, others: Ints, reach: int) -> list[int]:
    """The numbers of the centers within `reach` of any of the others."""
    return [i for i in range(len(centers)) if how_many_near(others, centers[i, 0], centers[i, 1], reach)]


@compiled
def count_near(centers: Ints, nodes: Ints, chosen: Ints, reach: int) -> Ints:
    """For each chosen node, how many centers are within `reach` of it."""
    counts = np.empty_like(chosen)
    for n in range(len(chosen)):
        counts[n] = how_many_near(centers, nodes[chosen[n], 0], nodes[chosen[n], 1], reach)
    return counts


@compiled
def bases(centers: Ints, gap: int) -> Ints:
    """A row of x, y and the gap for each."""
    rows = np.empty((len(centers), 3), np.int64)
    for i in range(len(centers)):
        rows[i, 0], rows[i, 1], rows[i, 2] = centers[i, 0], centers[i, 1], gap
    return rows
