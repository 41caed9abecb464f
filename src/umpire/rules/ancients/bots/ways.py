"""The way to a goal from anywhere on the table: round bad ground, and over a river where it is cheapest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Literal

import numpy as np

from umpire.ground.kernels import Floats, Ints, search
from umpire.ground.measure import Point, distance, hundredths
from umpire.ground.routes import NO_LIMIT, Grid
from umpire.ground.table import CLOSED, NOBODY, WHOLE_MOVE, Going, Kinds, mix_of
from umpire.rules.ancients.battle.going import TERRAIN
from umpire.rules.ancients.battle.setting import Setting, Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.rules import Mover

PACE = 6
"""Inches: ways are worked out for a unit with this move, and scaled for others."""
WADING = 1.1
"""Inches a move, which makes the three turns of a usual crossing cost what they would on dry land."""
GUARD = 550
"""Water this near a formed enemy is guarded."""
GUARDED = 8
"""The moves that each step in guarded water is reckoned to cost."""
FIELDS_KEPT = 96
WATERS: Kinds = frozenset({"river", "lake"})

Crossing = Literal["bridge", "ford", "deep"]


@dataclass(frozen=True, slots=True)
class Goal:
    """Any dry ground within `radius` of a point. The way there shuns the water near its `guards`."""

    at: Point
    radius: int = 150
    guards: tuple[Point, ...] = ()


@dataclass(frozen=True, slots=True)
class Water:
    """Where a way first meets a river: the last dry point and the next."""

    kind: Crossing
    near: Point
    far: Point


class Ways:
    """For one state of the river. `closed` are the fords that are known to be of no use."""

    def __init__(self, setting: Setting, closed: frozenset[str], is_flooded: bool) -> None:
        self._setting, self._is_flooded = setting, is_flooded
        self.grid: Grid = setting.grid(closed)
        self._wet = self.grid.kinds & mix_of(["river"]) != 0
        self._going = cache(self._planning)
        self._field = lru_cache(FIELDS_KEPT)(self._spread)

    def trip(self, unit: Unit, at: Point, goal: Goal) -> float:
        """In moves of the unit."""
        cost = int(self._field(unit.type.moves, goal)[0][self.grid.nearest(at)])
        return min(cost, CLOSED) / WHOLE_MOVE * PACE / unit.type.move

    def trips(self, unit: Unit, nodes: Ints, goal: Goal) -> Floats:
        costs = self._field(unit.type.moves, goal)[0][nodes]
        return np.minimum(costs, CLOSED) / WHOLE_MOVE * PACE / unit.type.move

    def trail(self, unit: Unit, at: Point, goal: Goal) -> Iterator[Point]:
        """Straight there, if there is no way."""
        (costs, onward), node = self._field(unit.type.moves, goal), self.grid.nearest(at)
        if costs[node] >= CLOSED:
            yield goal.at
            return
        while node != search.START:
            yield self.grid.points[node]
            node = int(onward[node])

    def landmark(self, unit: Unit, at: Point, goal: Goal, length: int) -> Point:
        """The first point of the way that is so far off, or else its end."""
        last = at
        for last in self.trail(unit, at, goal):
            if distance(at, last) >= length:
                break
        return last

    def water(self, unit: Unit, at: Point, goal: Goal, length: int) -> Water | None:
        """The river, if the way meets it within that distance."""
        near, table = at, self.grid.table
        kinds: Kinds = table.kinds_at(at) if "river" in table.kinds_at(at) else frozenset()
        for spot in self.trail(unit, at, goal):
            if "river" in (here := table.kinds_at(spot)):
                kinds |= here
            elif kinds:
                is_ford = "ford" in kinds and not self._is_flooded
                return Water("bridge" if "bridge" in kinds else "ford" if is_ford else "deep", near, spot)
            elif distance(at, near := spot) > length:
                break
        return None

    def _spread(self, mover: Mover, goal: Goal) -> tuple[Ints, Ints]:
        grid, going = self.grid, self._going(mover)
        there = np.flatnonzero(self._within(goal.at, goal.radius) & ~self._wet & grid.open_to(going))
        goals, legs = there if len(there) else np.array([grid.nearest(goal.at)], np.int64), grid.legs(going)
        if goal.guards:
            guarded = self._wet & np.any([self._within(guard, GUARD) for guard in goal.guards], axis=0)
            legs = legs.copy()
            legs[guarded] = np.minimum(legs[guarded] + round(GUARDED * WHOLE_MOVE), CLOSED)
        found = search.spread(
            grid.nodes, grid.neighbors, legs, NOBODY, goals, np.zeros_like(goals), NO_LIMIT, search.ANYWHERE
        )
        return found[0], found[1]

    def _within(self, at: Point, reach: int) -> np.ndarray:
        return np.asarray(((self.grid.nodes - at) ** 2).sum(axis=1) <= reach * reach)

    def _planning(self, mover: Mover) -> Going:
        chart = self._setting.rules.movement
        ford = 0 if self._is_flooded else chart.ford
        return Going(
            partial(self._rate, mover), {"ford": ford, "bridge": 2 * chart.forming, "fortification": chart.wall}
        )

    def _rate(self, mover: Mover, kinds: Kinds) -> float:
        if "bridge" in kinds:
            return PACE
        if "lake" in kinds:
            return 0
        if "river" in kinds and (self._is_flooded or "ford" not in kinds):
            return WADING if "ford" in kinds or self._can_be_waded else 0
        shares = self._setting.rules.movement.rates[mover]
        return round(PACE * min((shares[TERRAIN[kind]] for kind in kinds if kind in TERRAIN), default=1), 2)

    @property
    def _can_be_waded(self) -> bool:
        widths = (feature.width or 0 for feature in self._setting.plan.terrain if feature.kind == "river")
        return not self._is_flooded and min(widths, default=0) <= self._setting.rules.table.widest_river


def ways_of(battle: Battle) -> Ways:
    """ER6: a ford that has not been searched is taken to be real, so troops go and look."""
    setting, closed = battle.setting, battle.closed_fords(battle.side)
    if battle.is_flooded:
        closed = frozenset()
    elif battle.side != setting.hider:
        closed &= battle.tried_fords
    key = Ways, closed, battle.is_flooded
    if key not in setting.answers:
        setting.answers[key] = Ways(setting, closed, battle.is_flooded)
    ways: Ways = setting.answers[key]
    return ways


def is_dry(battle: Battle, start: Point, end: Point) -> bool:
    return not any(kinds & WATERS for _, kinds in battle.setting.table.stretches([start, end]))


def guards_of_the_river(battle: Battle) -> tuple[Point, ...]:
    """Where formed enemies stand on a bank, to the nearest inch or so."""
    grid, reach = battle.setting.grid(frozenset()), hundredths(battle.rules.command.initiative) // 2
    formed = (block.at for foe, block in battle.troops[battle.enemy].items() if not foe.type.light)
    return tuple(grid.points[grid.nearest(at)] for at in formed if grid.table.ground.comes_near(at, reach, "river"))
