"""Pairing players off at the least cost."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeVar

import rustworkx

T = TypeVar("T")


def cheapest_pairs(items: Sequence[T], cost: Callable[[int, int], int | None]) -> list[tuple[T, T]]:
    """As many pairs as can be made, in the order of the items. `cost` takes two places, and None forbids the pair."""
    costs = {pair: paid for pair in combinations(range(len(items)), 2) if (paid := cost(*pair)) is not None}
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(items)))
    dearest = max(costs.values(), default=0)
    graph.add_edges_from([(one, other, dearest + 1 - paid) for (one, other), paid in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(items[one], items[other]) for one, other in sorted(map(sorted, matched))]
