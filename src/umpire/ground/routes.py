"""Best paths. A grid proposes them; the table's exact costs decide."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Ints, march, search
from umpire.ground.measure import Point, along, distance
from umpire.ground.table import CLOSED, NOBODY, Going, Table, region
from umpire.ground.terrain import Edge, Polygon, TablePlan

MOST_NODES = 25_000
FINEST_STEP = 100
HOPS = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if math.gcd(dx, dy) == 1]
NO_LIMIT = CLOSED - 1


def grid_step(plan: TablePlan) -> int:
    """One table unit, or more on a very large table."""
    return max(FINEST_STEP, math.isqrt(math.prod(plan.extent) // MOST_NODES))


class Grid:
    """Evenly spaced nodes, numbered row by row."""

    def __init__(self, table: Table) -> None:
        self.table = table
        width, depth = table.plan.extent
        self.step = grid_step(table.plan)
        self.columns, self.rows = width // self.step + 1, depth // self.step + 1
        row, column = np.divmod(np.arange(self.columns * self.rows, dtype=np.int64), self.columns)
        self.nodes: Ints = np.column_stack([column, row]) * self.step
        self.points: list[Point] = [(x, y) for x, y in self.nodes.tolist()]
        self.neighbors: Ints = np.column_stack(
            [
                (row + dy).clip(0, self.rows - 1) * self.columns + (column + dx).clip(0, self.columns - 1)
                for dx, dy in HOPS
            ]
        )
        self._legs: dict[Going, Ints] = {}

    @cached_property
    def kinds(self) -> Ints:
        """Each node's mix of terrain."""
        return search.kinds_of(self.table.ground.corners, self.table.ground.rows, self.nodes)

    def nearest(self, at: Point) -> int:
        column, row = (at[0] + self.step // 2) // self.step, (at[1] + self.step // 2) // self.step
        if 0 <= row < self.rows and 0 <= column < self.columns:
            return row * self.columns + column
        return min(max(row, 0), self.rows - 1) * self.columns + min(max(column, 0), self.columns - 1)

    def around(self, at: Point) -> Ints:
        node = self.nearest(at)
        return np.array(sorted({node, *self.neighbors[node].tolist()}), np.int64)

    def along(self, edge: Edge) -> Ints:
        """The outermost nodes on one side."""
        nodes = np.arange(len(self.nodes), dtype=np.int64).reshape(self.rows, self.columns)
        outermost: Ints = {"north": nodes[0], "south": nodes[-1], "west": nodes[:, 0], "east": nodes[:, -1]}[edge]
        return outermost.copy()

    def open_to(self, going: Going) -> NDArray[np.bool_]:
        """Which nodes a unit can stand on."""
        paces: Ints = self.table.costs_for(going)[self.kinds, march.PACE]
        return paces < CLOSED

    def nodes_in(self, outline: Polygon) -> Ints:
        area = region(outline)
        return np.flatnonzero(search.kinds_of(area.corners, area.rows, self.nodes))

    def legs(self, going: Going) -> Ints:
        if going not in self._legs:
            ground, costs = self.table.ground, self.table.costs_for(going)
            self._legs[going] = search.leg_costs(ground.corners, ground.rows, costs, self.nodes, self.neighbors)
        return self._legs[going]

    def straight_costs(self, start: Point, nodes: Ints, going: Going, others: Ints) -> Ints:
        ground, costs = self.table.ground, self.table.costs_for(going)
        return search.costs_from(ground.corners, ground.rows, costs, others, *start, self.nodes, nodes)

    def reach(self, start: Point, going: Going, budget: int = NO_LIMIT, others: Ints = NOBODY) -> "Reach":
        return self._spread(start, going, budget, others, search.ANYWHERE)

    def way_to(self, start: Point, node: int, going: Going, budget: int, others: Ints = NOBODY) -> list[Point]:
        """The path that `reach` gives to a node, or an empty one, found without looking in every direction."""
        reach = self._spread(start, going, budget, others, (*self.points[node], self.table.best_pace(going)))
        return reach.path_to_node(node) if reach.cost[node] <= budget else []

    def _spread(self, start: Point, going: Going, budget: int, others: Ints, goal: search.Goal) -> "Reach":
        firsts = self._first_legs(start, going, others)
        found = search.spread(self.nodes, self.neighbors, self.legs(going), others, *firsts, budget, goal)
        return Reach(self, start, going, others, *found)

    def _first_legs(self, start: Point, going: Going, others: Ints) -> tuple[Ints, Ints]:
        """The nodes where a path from the point may join the grid, and what it costs to get to each."""
        if self.points[node := self.nearest(start)] == start:
            return np.array([node], np.int64), np.zeros(1, np.int64)
        firsts = self.around(start)
        return firsts, self.straight_costs(start, firsts, going, others)

    def costs_to(self, goals: Ints, going: Going) -> Ints:
        """About what it costs to get from each node to the nearest of the goal nodes."""
        legs, free = self.legs(going), np.zeros(len(goals), np.int64)
        return search.spread(self.nodes, self.neighbors, legs, NOBODY, goals, free, NO_LIMIT, search.ANYWHERE)[0]

    def route(self, start: Point, goal: Point, going: Going, others: Ints = NOBODY) -> list[Point] | None:
        """The cheapest path found, without its start, or None if there is no way."""
        straight = self.table.cost([start, goal], going, others)
        around = self.reach(start, going, min(straight, NO_LIMIT), others).path_to(goal)
        if around and self.table.cost([start, *around], going, others) < straight:
            return around
        return [goal] if straight < CLOSED else None


@dataclass(frozen=True)
class Reach:
    """Where a unit can get to: each node's `cost`, and the `nodes` within its budget, cheapest first."""

    grid: Grid
    start: Point
    going: Going
    others: Ints
    cost: Ints
    before: Ints
    nodes: Ints

    def path_to_node(self, node: int) -> list[Point]:
        return self._tightened(self._trail(node))

    def path_to(self, goal: Point) -> list[Point] | None:
        """A path that leaves the grid at the best node near the goal. Its last leg may exceed the budget."""
        table, points = self.grid.table, self.grid.points
        near = [node for node in self.grid.around(goal).tolist() if self.cost[node] < CLOSED]
        totals = ((int(self.cost[n]) + table.cost([points[n], goal], self.going, self.others), n) for n in near)
        total, last = min(totals, default=(CLOSED, 0))
        return self._tightened([*self._trail(last), (*goal, total)]) if total < CLOSED else None

    def _trail(self, node: int) -> list[tuple[int, int, int]]:
        trail = []
        while node != search.START:
            trail.append((*self.grid.points[node], int(self.cost[node])))
            node = int(self.before[node])
        return [(*self.start, 0), *reversed(trail)]

    def _tightened(self, trail: list[tuple[int, int, int]]) -> list[Point]:
        table = self.grid.table
        costs, path = table.costs_for(self.going), np.array(trail, np.int64)
        kept = search.pull_tight(table.ground.corners, table.ground.rows, costs, self.others, path)
        return [trail[i][:2] for i in kept.tolist()]


def as_far_as(table: Table, path: Sequence[Point], going: Going, budget: int, others: Ints = NOBODY) -> list[Point]:
    """As much of the path, start included, as the budget pays for."""
    done = list(path[:1])
    for goal in path[1:]:
        cost = table.cost([done[-1], goal], going, others)
        if cost > budget:
            stop = _farthest(table, done[-1], goal, going, budget, others)
            return done if stop == done[-1] else [*done, stop]
        done.append(goal)
        budget -= cost
    return done


def _farthest(table: Table, start: Point, goal: Point, going: Going, budget: int, others: Ints) -> Point:
    near, far = 0, distance(start, goal)
    while far - near > 1:
        half = (near + far) // 2
        affordable = table.cost([start, along(start, goal, half)], going, others) <= budget
        near, far = (half, far) if affordable else (near, half)
    return along(start, goal, near)
