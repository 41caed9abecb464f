"""The lie of the land: fields of fire and marching times, for every node of a table's grid."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Ints, search
from umpire.ground.measure import Point
from umpire.ground.routes import NO_LIMIT, Grid
from umpire.ground.table import CLOSED, NOBODY, Going, mix_of
from umpire.rules.odc.battle.going import COVER
from umpire.rules.odc.battle.setting import Setting

Area = NDArray[np.bool_]
"""True for each node that belongs to it."""


class March(NamedTuple):
    """What it costs to get to each node from the nearest start, and the node before it on the way."""

    grid: Grid
    cost: Ints
    before: Ints

    def nearest(self, area: Area) -> int | None:
        """The node of the area that is reached first, if any is reached."""
        costs = np.where(area, self.cost, CLOSED)
        return int(costs.argmin()) if costs.min() < CLOSED else None

    def way_to(self, node: int) -> tuple[Point, ...]:
        way = []
        while node != search.START:
            way.append(self.grid.points[node])
            node = int(self.before[node])
        return tuple(reversed(way))


class Lie:
    """It remembers its answers, so that moving one unit measures little again."""

    def __init__(self, setting: Setting) -> None:
        self.grid, self._table = setting.grid, setting.table
        self.cover: Area = self.grid.kinds & mix_of(COVER) != 0
        self._xs, self._ys = self.grid.nodes.T.copy()
        self.field_of_fire = lru_cache(maxsize=1024)(self._field_of_fire)
        self.march_from = lru_cache(maxsize=64)(self._march_from)
        self.gaps_from = lru_cache(maxsize=8)(self._gaps_from)

    def nowhere(self) -> Area:
        return np.zeros(len(self.grid.nodes), np.bool_)

    def around(self, at: Point, reach: int) -> Area:
        """It always has the nearest node."""
        area: Area = (self._xs - at[0]) ** 2 + (self._ys - at[1]) ** 2 <= reach * reach
        area[self.grid.nearest(at)] = True
        return area

    def legs(self, going: Going, avoiding: Area) -> Ints:
        """The grid's legs, closed where they end in the area or pass over it."""
        one_side, other_side = self._passed
        return np.where(
            avoiding[self.grid.neighbors] | avoiding[one_side] | avoiding[other_side], CLOSED, self.grid.legs(going)
        )

    def march(self, starts: Ints, legs: Ints, budget: int = NO_LIMIT, spent: Ints | None = None) -> March:
        """`spent` is what it has cost to get to each start."""
        grid, spent = self.grid, np.zeros(len(starts), np.int64) if spent is None else spent
        cost, before, _ = search.spread(
            grid.nodes, grid.neighbors, legs, NOBODY, starts, spent, budget, search.ANYWHERE
        )
        return March(grid, cost, before)

    def _march_from(self, starts: Sequence[int], going: Going, budget: int = NO_LIMIT) -> March:
        return self.march(np.array(starts, np.int64), self.grid.legs(going), budget)

    def _gaps_from(self, starts: Sequence[int]) -> Ints:
        """How far each node is from the nearest of these, as the crow flies."""
        hops = self.grid.nodes[self.grid.neighbors] - self.grid.nodes[:, None]
        lengths = np.hypot(hops[..., 0], hops[..., 1]).round().astype(np.int64)
        return self.march(np.array(starts, np.int64), lengths).cost

    def _field_of_fire(self, at: Point, reach: int) -> Area:
        area = self.around(at, reach)
        area[area] = self._table.seen_from(at, self.grid.nodes[area]) > 0
        return area

    @cached_property
    def _passed(self) -> tuple[Ints, Ints]:
        """For each leg, the nodes on either side of its middle."""
        grid = self.grid
        rows, columns = np.divmod(grid.neighbors, grid.columns)
        row, column = np.divmod(np.arange(len(grid.nodes))[:, None], grid.columns)
        down, across = rows + row, columns + column
        return down // 2 * grid.columns + across // 2, (down + 1) // 2 * grid.columns + (across + 1) // 2


def lie_of(setting: Setting) -> Lie:
    if "lie" not in setting.answers:
        setting.answers["lie"] = Lie(setting)
    lie: Lie = setting.answers["lie"]
    return lie
