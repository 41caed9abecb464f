"""Pairing players off at the least cost."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import TypeVar

import rustworkx

T = TypeVar("T")


def cheapest_matching(places: int, costs: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """As many pairs of places as can be made, in order. Each of `costs` is a pair that is allowed, and its cost."""
    allowed = list(costs)
    dearest = max((cost for _, _, cost in allowed), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(places))
    graph.add_edges_from([(one, other, dearest + 1 - cost) for one, other, cost in allowed])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matched)


def cheapest_pairs(items: Sequence[T], cost: Callable[[int, int], int | None]) -> list[tuple[T, T]]:
    """The same for a list of items. `cost` takes two places in it, and None forbids the pair."""
    costs = ((*pair, paid) for pair in combinations(range(len(items)), 2) if (paid := cost(*pair)) is not None)
    return [(items[one], items[other]) for one, other in cheapest_matching(len(items), costs)]
