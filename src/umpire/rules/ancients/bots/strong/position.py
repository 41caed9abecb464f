"""The table as it stands, in arrays, and what each unit on it is worth to the side in hand."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from umpire.ground.kernels import Floats, Ints, march, search
from umpire.ground.routes import Grid
from umpire.ground.table import WHOLE_MOVE, Going
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.strong.arrays import Blocks, rows_of
from umpire.rules.ancients.bots.strong.odds import Plight, prospects
from umpire.rules.ancients.bots.ways import ways_of

SLOWEST = 0.012
"""The moves that a hundredth of closed ground is reckoned to take, since there may be a way round or over."""


class Position:
    """Each array has a row for each of the `units`. `worths` are those of a stand."""

    def __init__(self, battle: Battle, worths: Mapping[Unit, float]) -> None:
        self.battle, self.setting, self.units = battle, battle.setting, list(battle.blocks)
        self.worths, self.grid = worths, battle.setting.grid(frozenset())
        self.rows = {unit: row for row, unit in enumerate(self.units)}
        self.blocks = Blocks(rows_of([battle.poses[unit.id] for unit in self.units]), battle.setting.stand)
        self.is_foe = np.array([unit.side != battle.side for unit in self.units])
        self.is_light = np.array([unit.type.light for unit in self.units])
        self.is_engaged = np.array([unit.id in battle.engaged for unit in self.units])
        self.gives_support = ~(self.is_light | self.is_engaged)

    @cached_property
    def plights(self) -> Plight:
        near = (self.blocks.gaps(self.blocks) <= self.setting.touching) & (self.is_foe[:, None] == self.is_foe)
        support = (near & self.gives_support).sum(axis=1) - self.gives_support
        return Plight.of(self.mixes(self.blocks.poses[:, :2]), self.blocks.column, support)

    @cached_property
    def _known_ground(self) -> Grid:
        """ER6: a ford that the side cannot be sure of is guessed to be real."""
        return self.battle.grid_for(self.battle.side) if self.battle.is_flooded else ways_of(self.battle).grid

    def around(self, unit: Unit, reach: float) -> Ints:
        """The other units whose middles are within reach of its own, the nearest first."""
        gaps = self.blocks.distances(self.battle.at(unit))
        rows = np.argsort(gaps, kind="stable")
        return np.asarray(rows[(gaps[rows] <= reach) & (rows != self.rows[unit])])

    def gains(self, attacker: Unit, target: Unit, cases: Ints) -> Floats:
        """What the attacker can expect of each case of a charge."""
        cost, harm = prospects(self.battle, attacker, target, cases)
        return np.asarray(harm * self.worths[target] - cost * self.worths[attacker])

    def mixes(self, points: Ints) -> Ints:
        ground = self.grid.table.ground
        return search.kinds_of(ground.corners, ground.rows, np.ascontiguousarray(points))

    def nodes(self, x: Floats, y: Floats) -> Ints:
        """The nearest."""
        grid = self.grid
        column = np.minimum(np.maximum(x / grid.step + 0.5, 0), grid.columns - 1).astype(np.int64)
        row = np.minimum(np.maximum(y / grid.step + 0.5, 0), grid.rows - 1).astype(np.int64)
        return row * grid.columns + column

    def paces(self, going: Going) -> Floats:
        """By node: the moves that a hundredth takes."""
        grid = self._known_ground
        if (key := (Position, grid, going)) not in self.setting.answers:
            paces = grid.table.costs_for(going)[grid.kinds, march.PACE]
            self.setting.answers[key] = np.where(paces < march.CLOSED, paces / WHOLE_MOVE, SLOWEST)
        return np.asarray(self.setting.answers[key])
