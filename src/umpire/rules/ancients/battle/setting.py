"""All that stays the same through a battle. Games of one scenario share a setting, and so its measuring tables."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from umpire.game.timetable import Enlisted, Group, groups_of, initials
from umpire.ground.blocks import Footprint
from umpire.ground.measure import Point, hundredths
from umpire.ground.routes import Grid
from umpire.ground.table import Going, SightLimits, Table
from umpire.ground.terrain import Feature, TablePlan
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle.going import going
from umpire.rules.ancients.chances import Chances
from umpire.rules.ancients.rules import STANDS, Rank, Rules, UnitType
from umpire.rules.ancients.scenario import Forces

FOOTPRINTS_KEPT = 4096


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    id: str
    group: Group
    name: str
    type: UnitType

    @property
    def side(self) -> str:
        return self.group.side

    def __str__(self) -> str:
        return f"{self.name} {self.id}"


@dataclass(frozen=True, slots=True, eq=False)
class Commander:
    id: str
    group: Group
    rank: Rank

    @property
    def side(self) -> str:
        return self.group.side

    def __str__(self) -> str:
        return f"{self.rank.capitalize()} {self.id}"


class Setting:
    """Lengths here are in hundredths. `answers` is a place for a bot to keep what it has worked out about the map."""

    def __init__(self, scenario: Forces, rules: Rules) -> None:
        self.scenario, self.rules, self.chances = scenario, rules, Chances(rules)
        self.first, self.second = scenario.order_of_play
        self.enemy_of = {self.first: self.second, self.second: self.first}
        groups = list(groups_of(scenario))
        self.groups = {side: [group for group in groups if group.side == side] for side in scenario.seats}
        self.enlisted: dict[str, tuple[Group, Enlisted]] = {u.id: (g, u) for g in groups for u in g.units}
        self.armies = {side: [u.id for group in own for u in group.units] for side, own in self.groups.items()}
        self.commanders = {commander.id: commander for commander in self._commanders()}
        self.hider = scenario.hidden_fords and scenario.side_named(scenario.hidden_fords.knows)
        self.stand = hundredths(rules.table.stand)
        self.touching = hundredths(rules.command.touching)
        self.answers: dict[object, Any] = {}
        self.unit = cache(self._unit)
        self.going = cache(self._going)
        self.grid = cache(self._grid)
        self.footprint = lru_cache(FOOTPRINTS_KEPT)(self._footprint)
        self._content = scenario.model_dump_json() + rules.model_dump_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setting) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    @property
    def plan(self) -> TablePlan:
        assert self.scenario.table, "a roster game has no table to measure"
        return self.scenario.table

    @cached_property
    def fords(self) -> dict[str, Feature]:
        """By name, or else by number."""
        return {ford.name or str(number): ford for number, ford in enumerate(self.scenario.fords, 1)}

    @cached_property
    def table(self) -> Table:
        """As the map shows it."""
        return self.grid(frozenset()).table

    def near_a_ford(self, start: Point, end: Point) -> bool:
        """A quick test that rules out most lines."""
        (west, east), (north, south) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        return any(w <= east and e >= west and n <= south and s >= north for w, n, e, s in self._ford_boxes)

    @cached_property
    def _ford_boxes(self) -> list[tuple[int, int, int, int]]:
        axes = (tuple(zip(*ring, strict=True)) for ford in self.fords.values() for ring in ford.polygons())
        return [(min(xs), min(ys), max(xs), max(ys)) for xs, ys in axes]

    def break_point(self, side: str) -> int:
        """A17: with the rule off, an army fights to its last unit."""
        share = self.rules.losses.break_point if self.rules.options.break_point == "on" else 1
        return math.ceil(round(len(self.armies[side]) * share, 6))

    def _commanders(self) -> Iterator[Commander]:
        for side in self.scenario.sides:
            groups = {group.formation.name: group for group in self.groups[side.name]}
            for number, (rank, formation) in enumerate(side.commanders, 1):
                yield Commander(f"{initials(self.scenario)[side.name]}C{number}", groups[formation.name], rank)

    def _unit(self, unit_id: str, typed: str) -> Unit:
        name = self.rules.unit_name(typed)
        return Unit(unit_id, self.enlisted[unit_id][0], name, self.rules.units[name])

    def _going(self, name: str, column: bool, wading: bool = False) -> Going:
        return going(self.rules.units[name], self.rules, column=column, wading=wading)

    def _grid(self, closed_fords: frozenset[str]) -> Grid:
        closed = [self.fords[name] for name in closed_fords]
        plan = self.plan.model_copy(update={"terrain": tuple(f for f in self.plan.terrain if f not in closed)})
        into, shadow = hundredths(self.rules.table.see_into), hundredths(self.rules.table.hill_shadow)
        return Grid(Table(plan, SightLimits(into, into, into, shadow)))

    def _footprint(self, pose: Pose) -> Footprint:
        files, ranks = (1, STANDS) if pose.column else (STANDS, 1)
        return Footprint(pose.at, pose.facing, files * self.stand, ranks * self.stand)


@lru_cache(maxsize=8)
def shared(setting: Setting) -> Setting:
    """An equal setting that is already in use, or else this one."""
    return setting
