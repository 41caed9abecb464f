"""What bots work out once about a scenario's ground and forces. It follows from the setting alone."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from umpire.game.victory import Objective
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, hundredths, point
from umpire.ground.table import WHOLE_MOVE, Going, mix_of
from umpire.rules.odc.actions import Place
from umpire.rules.odc.battle.going import COVER, ROADS
from umpire.rules.odc.battle.objectives import tallies
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.kernels import COLUMNS, KIND, WORTH
from umpire.rules.odc.bots.kernels.charges import Field
from umpire.rules.odc.bots.kernels.exposure import Land
from umpire.rules.odc.bots.worth import own_worth, toll
from umpire.rules.odc.fire import Shot, cannot_harm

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
        row, column = np.divmod(np.arange(len(grid.nodes)), grid.columns)
        self.inland = (row > 0) & (column > 0) & (row < grid.rows - 1) & (column < grid.columns - 1)
        useful = grid.kinds & mix_of(COVER | ROADS) != 0
        self.is_post = self.inland & ((row + column) % 2 == 0) & (useful | (row % 2 == 0))
        self.bands: Ints = np.array([hundredths(limit) ** 2 for limit in setting.rules.fire_chart.bands])
        rows = min(len(grid.nodes), MEMO_BYTES // len(grid.nodes))
        memo = np.zeros((rows, len(grid.nodes)), np.int8), np.arange(rows, dtype=np.int64)
        skyline = table.skyline.corners, table.skyline.rows, table.limits
        front = math.cos(math.radians(setting.rules.table.front))
        self.land: Land = *skyline, *memo, grid.nodes, self.cover, self.bands, front
        ground, goings = (table.ground.corners, table.ground.rows), list(dict.fromkeys(setting.armies.goings.values()))
        costs = np.stack([table.costs_for(going) for going in goings])
        self.field: Field = *ground, costs, *table.plan.extent, setting.base, setting.contact
        self.chart = *ground, mix_of(COVER), grid.step, grid.columns, grid.rows
        self.objectives: Ints = np.array([(*o.center, o.radius) for o in setting.objectives], np.int64).reshape(-1, 3)
        self.kinds = {side: _kinds(units) for side, units in setting.forces.items()}
        self.profiles = {side: self._profiles(units, goings) for side, units in setting.forces.items()}
        self.tank_killers = {unit for unit in setting.units.values() if unit.weapon_against("IV") in TANK_KILLERS}
        self.strike_tolls: dict[object, Floats] = {}
        self.moves_to = lru_cache(maxsize=4096)(self._moves_for)
        self._moves_to = lru_cache(maxsize=512)(self._field)
        self.trips = lru_cache(maxsize=16384)(self._trips)
        self.set_ups: dict[object, Place | None] = {}
        self._leaders: dict[object, str | None] = {}
        self._reach = lru_cache(maxsize=4)(grid.reach)
        self.posts = lru_cache(maxsize=8192)(self._posts)
        self.way = lru_cache(maxsize=32768)(self._way)
        self.tolls = cache(self._tolls_of)
        self.tolls_by = cache(self._tolls_in_plight)
        self.shelling = cache(self._shelling)
        self._tolls = cache(self._toll_table)
        self._on = cache(self._tolls_on)
        self._by = cache(self._tolls_by)

    def _profiles(self, units: Sequence[Unit], goings: list[Going]) -> Floats:
        """A side's table as far as it never changes, by each unit's number."""
        rows = np.zeros((len(units) + 1, COLUMNS))
        for unit in units:
            numbers = self.kinds[unit.side].numbers[unit], goings.index(self.setting.going(unit)), self._stride(unit)
            traits = unit.type.armored, unit.type.on_foot, unit.type.flies, unit.holds_ground
            rows[unit.number, WORTH], rows[unit.number, KIND:] = own_worth(unit), (*numbers, *traits)
        return rows

    def _stride(self, unit: Unit) -> int:
        """From how far the unit might charge an enemy. Guns and the unarmed never do."""
        clear = hundredths(self.setting.rules.rates[unit.type.mover]["clear"])
        return clear + self.setting.contact if unit.type.dice and unit.type.armor != "gun" else 0

    def _moves_for(self, goal: Goal, unit: Unit) -> Floats:
        """How many of the unit's moves each node is from the goal."""
        return self._moves_to(goal, self.setting.going(unit))

    def _trips(self, going: Going, start: Point, goals: tuple[Goal, ...]) -> tuple[float, ...]:
        """How many moves a place is from each goal."""
        node = self.grid.nearest(start)
        return tuple([self._moves_to(goal, going).item(node) for goal in goals])

    def _posts(self, start: Point, going: Going, budget: int) -> Ints:
        """The posts in reach on an empty table, and last the node that stands for staying put."""
        nodes = self._reach(start, going, budget).nodes
        return np.append(nodes[self.is_post[nodes]], self.grid.nearest(start))

    def _way(self, start: Point, going: Going, budget: int, post: int) -> tuple[Point, ...]:
        """A path to one of those posts, without its start."""
        if self.setting.table.cost([start, end := self.grid.points[post]], going) <= budget:
            return (end,)
        return tuple(self._reach(start, going, budget).path_to_node(post))

    def _tolls_of(self, unit: Unit, damaged: bool) -> tuple[Floats, Floats]:
        """The tolls on the unit, and by it. Units of one kind share them."""
        return self._on(self._like(unit), damaged), self.tolls_by(unit, False, False)

    def _tolls_in_plight(self, unit: Unit, suppressed: bool, hasty: bool) -> Floats:
        return self._by(self._like(unit), suppressed, hasty)

    def _like(self, unit: Unit) -> Unit:
        return self.kinds[unit.side].examples[self.kinds[unit.side].numbers[unit]]

    def _tolls_on(self, target: Unit, damaged: bool) -> Floats:
        """The expected toll of each kind of enemy's shot at the unit's front, by the unit's cover and by range band."""
        return np.array([self._toll(firer, target, damaged)[:, 0] for firer in self._enemies(target)])

    def _tolls_by(self, firer: Unit, *plight: bool) -> Floats:
        """The expected toll of the unit's shot at each kind of enemy, by its damage, cover, flank and range band."""
        return np.array([[self._toll(firer, t, hit, *plight) for hit in (False, True)] for t in self._enemies(firer)])

    def _enemies(self, unit: Unit) -> list[Unit]:
        return self.kinds[self.setting.enemy_of[unit.side]].examples

    def _toll(self, firer: Unit, target: Unit, damaged: bool, suppressed: bool = False, hasty: bool = False) -> Floats:
        weapon, aimed_at = firer.weapon_against(target.type.armor), target.type.as_target(damaged=damaged)
        return self._tolls(
            weapon and Shot(weapon, aimed_at, 0, firer.quality, False, suppressed, hasty, firer.type.fire_control)
        )

    def _shelling(self, unit: Unit, damaged: bool) -> Floats:
        """The expected toll of all the enemy's batteries on the unit, in the open and in cover."""
        batteries = () if unit.type.flies else self.setting.sides[self.setting.enemy_of[unit.side]].batteries
        targets, barrage = (unit.as_target[cover, damaged] for cover in (False, True)), self.setting.chances.barrage
        return np.array(
            [sum(toll(barrage(battery.weight, False, target)) for battery in batteries) for target in targets]
        )

    def leader(self, battle: Battle) -> str | None:
        """The side that would win if the game ended now."""
        lost = [len(battle.destroyed & units) for units in self.setting.armies.ids.values()]
        if (standing := (*battle.holders.items(), *lost)) not in self._leaders:
            result = self.setting.scenario.victory.judge(tallies(battle), last_turn=True)
            self._leaders[standing] = result.winner if result else None
        return self._leaders[standing]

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
    if "survey" not in setting.answers:
        setting.answers["survey"] = Survey(setting)
    survey: Survey = setting.answers["survey"]
    return survey


def best_first(merit: Floats, least: float = -math.inf) -> Iterator[int]:
    """The numbers of the merits above `least`. Only the first few are usually wanted, so nothing is sorted."""
    left = merit.copy()
    while len(left) and left.item(best := int(left.argmax())) > least:
        yield best
        left[best] = least
