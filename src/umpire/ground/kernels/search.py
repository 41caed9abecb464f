"""Cheapest paths over a grid of nodes, each joined to 16 neighbors by legs whose costs are exact."""

import heapq
import math

import numpy as np

from umpire.ground.kernels import Ints, compiled, compiled_apart
from umpire.ground.kernels.march import CLOSED, free_cost, in_the_way, leg_cost
from umpire.ground.kernels.polygons import kinds_at

START = -1
Goal = tuple[int, int, int]
"""x, y and the least that a hundredth of the way can cost."""
ANYWHERE: Goal = 0, 0, 0
NODE_BITS = 16
NODE_SLOTS = 1 << NODE_BITS


@compiled
def kinds_of(corners: Ints, shapes: Ints, nodes: Ints) -> Ints:
    kinds = np.empty(len(nodes), np.int64)
    for n in range(len(nodes)):
        kinds[n] = kinds_at(corners, shapes, nodes[n, 0], nodes[n, 1])
    return kinds


@compiled_apart
def leg_costs(corners: Ints, shapes: Ints, going: Ints, nodes: Ints, neighbors: Ints) -> Ints:
    costs = np.empty_like(neighbors)
    for n in range(len(nodes)):
        for k in range(neighbors.shape[1]):
            m = neighbors[n, k]
            costs[n, k] = leg_cost(corners, shapes, going, nodes[n, 0], nodes[n, 1], nodes[m, 0], nodes[m, 1])
    return costs


@compiled
def costs_from(
    corners: Ints, shapes: Ints, going: Ints, others: Ints, x: int, y: int, nodes: Ints, chosen: Ints
) -> Ints:
    """The cost of a straight leg from the point to each chosen node."""
    costs = np.empty(len(chosen), np.int64)
    for i in range(len(chosen)):
        costs[i] = free_cost(corners, shapes, going, others, x, y, nodes[chosen[i], 0], nodes[chosen[i], 1])
    return costs


@compiled
def near_any(others: Ints, x: int, y: int, margin: int) -> bool:
    for i in range(len(others)):  # noqa: SIM110 - numba cannot compile any() over a generator
        if max(abs(others[i, 0] - x), abs(others[i, 1] - y)) < others[i, 2] + margin:
            return True
    return False


@compiled
def spread(
    nodes: Ints, neighbors: Ints, legs: Ints, others: Ints, firsts: Ints, first_costs: Ints, budget: int, goal: Goal
) -> tuple[Ints, Ints, Ints]:
    """Dijkstra's search out to `budget`: each node's cost, the node before it, and the nodes reached.

    It does not go on from a node that has no hope of the `goal`."""
    cost, before = np.full(len(nodes), CLOSED), np.full(len(nodes), START)
    reached, count, longest_leg = np.empty(len(nodes), np.int64), 0, 2 * (nodes[1, 0] - nodes[0, 0]) + 1
    queue = [first_costs[i] * NODE_SLOTS + firsts[i] for i in range(len(firsts)) if first_costs[i] <= budget]
    for entry in queue:
        cost[entry % NODE_SLOTS] = entry // NODE_SLOTS
    heapq.heapify(queue)
    while queue:
        entry = heapq.heappop(queue)
        so_far, n = entry >> NODE_BITS, entry & (NODE_SLOTS - 1)
        if so_far > cost[n]:
            continue
        reached[count], count = n, count + 1
        if so_far + goal[2] * int(math.hypot(goal[0] - nodes[n, 0], goal[1] - nodes[n, 1])) > budget:
            continue
        crowded = near_any(others, nodes[n, 0], nodes[n, 1], longest_leg)
        for k in range(neighbors.shape[1]):
            m, total = neighbors[n, k], so_far + legs[n, k]
            if total > budget or total >= cost[m]:
                continue
            if not crowded or in_the_way(others, nodes[n, 0], nodes[n, 1], nodes[m, 0], nodes[m, 1]) < 0:
                cost[m], before[m] = total, n
                heapq.heappush(queue, total * NODE_SLOTS + m)
    return cost, before, reached[:count]


@compiled
def pull_tight(corners: Ints, shapes: Ints, going: Ints, others: Ints, path: Ints) -> Ints:
    """Drop each bend that a straight leg does as well without. A row of `path` is x, y and the cost so far."""
    kept, count, here = np.empty(len(path), np.int64), 0, 0
    while here < len(path) - 1:
        there = len(path) - 1
        while there > here + 1:
            x, y, far_x, far_y = path[here, 0], path[here, 1], path[there, 0], path[there, 1]
            if free_cost(corners, shapes, going, others, x, y, far_x, far_y) <= path[there, 2] - path[here, 2]:
                break
            there -= 1
        kept[count], count, here = there, count + 1, there
    return kept[:count]
