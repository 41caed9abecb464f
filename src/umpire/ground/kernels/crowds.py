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
