"""What bots work out once about a scenario's ground and forces. It follows from the setting alone."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from benchmarks.frozen.bots.exposure import Memo
from benchmarks.frozen.bots.worth import toll
from umpire.game.victory import Objective
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, hundredths, point
from umpire.ground.table import WHOLE_MOVE, Going, mix_of
from umpire.rules.odc.battle.going import COVER, ROADS
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.fire import Shot, cannot_harm

MEMO_BYTES = 32_000_000
FAR = 50.0
"""Moves: stands for a goal that cannot be reached."""


class Goal(NamedTuple):
    at: Point
    radius: int

    @classmethod
    def of(cls, objective: Objective, margin: float = 0) -> "Goal":
        return cls(point(objective.at), hundredths(objective.radius + margin))


class Kinds(NamedTuple):
    """One of each kind of unit that a side has, and for each unit the number of its kind."""

    examples: list[Unit]
    numbers: dict[Unit, int]


def _kinds(units: Sequence[Unit]) -> Kinds:
    examples = {(unit.name, unit.quality, unit.anti_tank): unit for unit in units}
    numbers = {kind: number for number, kind in enumerate(examples)}
    return Kinds(list(examples.values()), {unit: numbers[unit.name, unit.quality, unit.anti_tank] for unit in units})


class Survey:
    """`is_post` marks the nodes that bots consider stopping on: a thin lattice, thicker in cover and on roads."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.grid = setting, setting.grid
        grid, table = setting.grid, setting.table
        self.cover: Ints = (grid.kinds & mix_of(COVER) != 0).astype(np.int64)
        self.in_the_open = 1 - self.cover
        row, column = np.divmod(np.arange(len(grid.nodes)), grid.columns)
        self.inland = (row > 0) & (column > 0) & (row < grid.rows - 1) & (column < grid.columns - 1)
        useful = grid.kinds & mix_of(COVER | ROADS) != 0
        self.is_post = self.inland & ((row + column) % 2 == 0) & (useful | (row % 2 == 0))
        self.bands: Ints = np.array([hundredths(limit) ** 2 for limit in setting.rules.fire_chart.bands])
        self.skyline = table.skyline.corners, table.skyline.rows, table.limits
        rows = min(len(grid.nodes), MEMO_BYTES // len(grid.nodes))
        self.memo: Memo = np.zeros((rows, len(grid.nodes)), np.int8)
        self.owners: Ints = np.arange(rows, dtype=np.int64)
        self._moves_to = lru_cache(maxsize=512)(self._field)
        self.lookouts = lru_cache(maxsize=256)(self._lookouts)
        self._reach = lru_cache(maxsize=4)(grid.reach)
        self.posts = lru_cache(maxsize=4096)(self._posts)
        self.way = lru_cache(maxsize=16384)(self._way)
        self.kinds = {side: _kinds(units) for side, units in setting.forces.items()}
        self._tolls = cache(self._toll_table)
        self._on = cache(self._tolls_on)
        self._by = cache(self._tolls_by)

    def moves_to(self, goal: Goal, unit: Unit) -> Floats:
        """How many of the unit's moves each node is from the goal."""
        return self._moves_to(goal, self.setting.going(unit))

    def trips(self, unit: Unit, start: Point, goals: Sequence[Goal]) -> list[float]:
        """How many of the unit's moves a place is from each goal."""
        going, node = self.setting.going(unit), self.grid.nearest(start)
        return [self._moves_to(goal, going).item(node) for goal in goals]

    def _posts(self, start: Point, going: Going, budget: int) -> Ints:
        """The posts in reach on an empty table, and last the node that stands for staying put."""
        nodes = self._reach(start, going, budget).nodes
        return np.append(nodes[self.is_post[nodes]], self.grid.nearest(start))

    def _way(self, start: Point, going: Going, budget: int, post: int) -> tuple[Point, ...]:
        """A path to one of those posts, without its start."""
        if self.setting.table.cost([start, end := self.grid.points[post]], going) <= budget:
            return (end,)
        return tuple(self._reach(start, going, budget).path_to_node(post))

    def tolls(self, unit: Unit, damaged: bool) -> tuple[Floats, Floats]:
        """The tolls on the unit, and by it. Units of one kind share them."""
        like = self.kinds[unit.side].examples[self.kinds[unit.side].numbers[unit]]
        return self._on(like, damaged), self._by(like)

    def _tolls_on(self, target: Unit, damaged: bool) -> Floats:
        """The expected toll of each kind of enemy's shot at the unit's front, by the unit's cover and by range band."""
        return np.array([self._toll(firer, target, damaged)[:, 0] for firer in self._enemies(target)])

    def _tolls_by(self, firer: Unit) -> Floats:
        """The expected toll of the unit's shot at each kind of enemy, by its damage, cover, flank and range band."""
        return np.array([[self._toll(firer, t, damaged) for damaged in (False, True)] for t in self._enemies(firer)])

    def _enemies(self, unit: Unit) -> list[Unit]:
        return self.kinds[self.setting.enemy_of[unit.side]].examples

    def _toll(self, firer: Unit, target: Unit, damaged: bool) -> Floats:
        weapon, aimed_at = firer.weapon_against(target.type.armor), target.type.as_target(damaged=damaged)
        return self._tolls(weapon and Shot(weapon, aimed_at, 0, firer.quality, fire_control=firer.type.fire_control))

    def _lookouts(self, at: Point) -> Ints:
        """1 for each node that sees the point."""
        return self.setting.table.seen_from(at, self.grid.nodes)

    def _field(self, goal: Goal, going: Going) -> Floats:
        """Where the goal itself is closed to the unit, the nearest open ground stands in for it."""
        gaps = np.hypot(*(self.grid.nodes - goal.at).T)
        gaps[~self.grid.open_to(going)] = np.inf
        inside = np.flatnonzero(gaps <= max(goal.radius, gaps.min()))
        return np.minimum(self.grid.costs_to(inside, going) / WHOLE_MOVE, FAR)

    def _toll_table(self, shot: Shot | None) -> Floats:
        chart, table = self.setting.rules.fire_chart, np.zeros((2, 2, len(self.bands)))
        if shot and not cannot_harm(shot.weapon, shot.target.armor, self.setting.rules):
            for cover, flank, band in product((0, 1), (0, 1), range(len(chart.weapons[shot.weapon]))):
                target = shot.target._replace(cover=bool(cover) and shot.target.armor != "helicopter")
                varied = shot._replace(target=target, range=chart.bands[band], flank=bool(flank))
                table[cover, flank, band] = toll(self.setting.chances.shot(varied))
        return table


def survey_of(setting: Setting) -> Survey:
    if "frozen survey" not in setting.answers:
        setting.answers["frozen survey"] = Survey(setting)
    survey: Survey = setting.answers["frozen survey"]
    return survey


def best_first(merit: Floats, least: float = -math.inf) -> Iterator[int]:
    """The numbers of the merits above `least`. Only the first few are usually wanted, so nothing is sorted."""
    left = merit.copy()
    while len(left) and left.item(best := int(left.argmax())) > least:
        yield best
        left[best] = least
