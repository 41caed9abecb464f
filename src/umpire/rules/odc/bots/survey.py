"""What bots work out once about a scenario's ground and forces. It follows from the setting alone."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from umpire.game.victory import Objective
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, hundredths, point
from umpire.ground.table import WHOLE_MOVE, Going, mix_of
from umpire.rules.odc.actions import Place
from umpire.rules.odc.battle.going import COVER, ROADS
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.kernels import COLUMNS, KIND, WORTH
from umpire.rules.odc.bots.kernels.charges import Field
from umpire.rules.odc.bots.kernels.exposure import Land
from umpire.rules.odc.bots.tolls import Tolls
from umpire.rules.odc.bots.worth import own_worth

TANK_KILLERS = "A", "B", "C", "atgm-old", "atgm-new"
MEMO_BYTES = 32_000_000
FAR = 50.0
"""Moves: stands for a goal that cannot be reached."""


class Goal(NamedTuple):
    at: Point
    radius: int

    @classmethod
    def of(cls, objective: Objective) -> "Goal":
        return cls(point(objective.at), hundredths(objective.radius))


class Survey:
    """`is_post` marks the nodes that bots consider stopping on: a thin lattice, thicker in cover and on roads."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.grid = setting, setting.grid
        grid, table = setting.grid, setting.table
        self.cover: Ints = (grid.kinds & mix_of(COVER) != 0).astype(np.int64)
        row, column = np.divmod(np.arange(len(grid.nodes)), grid.columns)
        self.inland = (row > 0) & (column > 0) & (row < grid.rows - 1) & (column < grid.columns - 1)
        useful = grid.kinds & mix_of(COVER | ROADS) != 0
        self.is_post = self.inland & ((row + column) % 2 == 0) & (useful | (row % 2 == 0))
        self.bands: Ints = np.array([hundredths(limit) ** 2 for limit in setting.rules.fire_chart.bands])
        rows = min(len(grid.nodes), MEMO_BYTES // len(grid.nodes))
        memo = np.zeros((rows, len(grid.nodes)), np.int8), np.arange(rows, dtype=np.int64)
        skyline = table.skyline.corners, table.skyline.rows, table.limits
        front = math.cos(math.radians(setting.rules.table.front))
        self.sights = skyline, self.bands, front
        self.land: Land = *skyline, *memo, grid.nodes, self.cover, self.bands, front
        ground, goings = (table.ground.corners, table.ground.rows), list(dict.fromkeys(setting.armies.goings.values()))
        costs = np.stack([table.costs_for(going) for going in goings])
        self.field: Field = *ground, costs, *table.plan.extent, setting.base, setting.contact
        self.chart = *ground, mix_of(COVER), grid.step, grid.columns, grid.rows
        self.objectives: Ints = np.array([(*o.center, o.radius) for o in setting.objectives], np.int64).reshape(-1, 3)
        self.tolls = Tolls(setting)
        self.profiles = {side: self._profiles(units, goings) for side, units in setting.forces.items()}
        self.tank_killers = {unit for unit in setting.units.values() if unit.weapon_against("IV") in TANK_KILLERS}
        self._moves_to = lru_cache(maxsize=512)(self._field)
        self.trips = lru_cache(maxsize=16384)(self._trips)
        self.set_ups: dict[object, Place | None] = {}
        self._leader = lru_cache(maxsize=2048)(self._leader_with)
        self.posts = lru_cache(maxsize=4096)(self._posts)
        self.way = lru_cache(maxsize=16384)(self._way)

    def _profiles(self, units: Sequence[Unit], goings: list[Going]) -> Floats:
        """A side's table as far as it never changes, by each unit's number."""
        rows = np.zeros((len(units) + 1, COLUMNS))
        for unit in units:
            numbers = (
                self.tolls.kinds[unit.side].numbers[unit],
                goings.index(self.setting.going(unit)),
                self._stride(unit),
            )
            traits = unit.type.armored, unit.type.on_foot, unit.type.flies, unit.holds_ground
            rows[unit.number, WORTH], rows[unit.number, KIND:] = own_worth(unit), (*numbers, *traits)
        return rows

    def _stride(self, unit: Unit) -> int:
        """From how far the unit might charge an enemy. Guns and the unarmed never do."""
        clear = hundredths(self.setting.rules.rates[unit.type.mover]["clear"])
        return clear + self.setting.contact if unit.type.dice and unit.type.armor != "gun" else 0

    def moves_to(self, goal: Goal, unit: Unit) -> Floats:
        """How many of the unit's moves each node is from the goal."""
        return self._moves_to(goal, self.setting.going(unit))

    def _trips(self, going: Going, start: Point, goals: tuple[Goal, ...]) -> tuple[float, ...]:
        """How many moves a place is from each goal."""
        node = self.grid.nearest(start)
        return tuple([self._moves_to(goal, going).item(node) for goal in goals])

    def _posts(self, start: Point, going: Going, budget: int) -> Ints:
        """The posts in reach on an empty table, and last the node that stands for staying put."""
        nodes = self.grid.reach(start, going, budget).nodes
        return np.append(nodes[self.is_post[nodes]], self.grid.nearest(start))

    def _way(self, start: Point, going: Going, budget: int, post: int) -> tuple[Point, ...]:
        """A path to one of those posts, without its start."""
        if self.setting.table.cost([start, end := self.grid.points[post]], going) <= budget:
            return (end,)
        return tuple(self.grid.way_to(start, post, going, budget))

    def leader(self, battle: Battle) -> str | None:
        """The side that would win if the game ended now."""
        lost = [(side, len(battle.destroyed & units)) for side, units in self.setting.armies.ids.items()]
        return self._leader(frozenset(battle.holders.items()), tuple(lost))

    def _leader_with(self, holders: frozenset[tuple[str, str]], lost: tuple[tuple[str, int], ...]) -> str | None:
        scenario = self.setting.scenario
        result = scenario.victory.judge(scenario.tallies(dict(holders), dict(lost)), last_turn=True)
        return result.winner if result else None

    def _field(self, goal: Goal, going: Going) -> Floats:
        """Where the goal itself is closed to the unit, the nearest open ground stands in for it."""
        gaps = np.hypot(*(self.grid.nodes - goal.at).T)
        gaps[~self.grid.open_to(going)] = np.inf
        inside = np.flatnonzero(gaps <= max(goal.radius, gaps.min()))
        return np.minimum(self.grid.costs_to(inside, going) / WHOLE_MOVE, FAR)


def survey_of(setting: Setting) -> Survey:
    if "survey" not in setting.answers:
        setting.answers["survey"] = Survey(setting)
    survey: Survey = setting.answers["survey"]
    return survey


def best_first(merit: Floats) -> Iterator[int]:
    """The numbers of the merits, the greatest first. Only the first few are usually wanted, so nothing is sorted."""
    left = merit.copy()
    while len(left) and left.item(best := int(left.argmax())) > -math.inf:
        yield best
        left[best] = -math.inf
