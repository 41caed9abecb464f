"""Where a side's troops start from, and how soon they can be elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from umpire.game.boards import Zone
from umpire.game.staging import Formation
from umpire.game.victory import Objective
from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, distance, hundredths, middle, point
from umpire.ground.routes import Grid
from umpire.ground.table import CLOSED, WHOLE_MOVE, Going, region
from umpire.rules.ancients.battle import placing
from umpire.rules.ancients.battle.setting import Setting, Unit
from umpire.rules.ancients.battle.state import Battle


@dataclass(frozen=True)
class Start:
    """A unit on the table; or one type of a formation's troops, at any of the `spots` in a `zone`."""

    unit: Unit
    spots: tuple[Point, ...]
    zone: Zone | None = None

    @property
    def turn(self) -> int:
        """The first on which it may move."""
        formation = self.unit.group.formation
        return max(first_turn(formation), formation.moves_from)

    def first_moves(self, usual: int) -> float:
        """How many moves it makes in that turn: fewer than `usual` if it is landing."""
        due = self.unit.group.formation.arrives
        is_landing = due and due.move < 1 and self.turn == first_turn(self.unit.group.formation)
        return due.move if due and is_landing else usual

    def time_for(self, moves: float, usual: int) -> float:
        """The turns of the game that have passed when it has made so many moves, at `usual` a turn."""
        return self.turn + (moves - self.first_moves(usual)) / usual

    def nearest(self, to: Point) -> Point:
        return min(self.spots, key=lambda spot: distance(spot, to))

    def __str__(self) -> str:
        return f"{self.unit.name} from {self.zone.name}" if self.zone else str(self.unit)


def first_turn(formation: Formation) -> int:
    """With the best of dice. 0 is the set-up."""
    return min(due.turn_by_die, default=due.turn) if (due := formation.arrives) else 0


def starts_of(battle: Battle, side: str) -> Iterator[Start]:
    """Whatever the dice may give is taken to be there."""
    setting = battle.setting
    yield from (Start(unit, (block.at,)) for unit, block in battle.troops[side].items())
    for group in setting.groups[side]:
        coming = (unit for unit in group.units if unit.id not in battle.timetable.entered)
        types = {name: unit.id for unit in coming for name in unit.troops.type_by_die or [unit.troops.type]}
        for zone in map(setting.scenario.zone_named, group.formation.zones):
            spots = tuple(placing.spots_in(battle, zone)) or (middle(zone.outline),)
            yield from (Start(setting.unit(unit, name), spots, zone) for name, unit in types.items())


class Approach:
    """The ways to an objective, in column so as to use roads and bridges."""

    def __init__(self, setting: Setting, objective: Objective, *, wading: bool) -> None:
        self._setting, self._wading = setting, wading
        self._grid: Grid = setting.grid(frozenset())
        self._at, self._reach = point(objective.at), hundredths(objective.radius) + setting.stand
        self._costs: dict[Going, Ints] = {}

    def moves(self, start: Start) -> float:
        """Infinite if there is no way."""
        if not self._may_go(start):
            return np.inf
        cost = int(self._costs_for(start.unit)[[self._grid.nearest(spot) for spot in start.spots]].min())
        return cost / WHOLE_MOVE if cost < CLOSED else np.inf

    def way(self, start: Start) -> tuple[Point, ...]:
        costs = self._costs_for(start.unit)
        spot = min(start.spots, key=lambda spot: costs[self._grid.nearest(spot)])
        return tuple(self._grid.route(spot, self._at, self._going(start.unit)) or (spot, self._at))

    def _may_go(self, start: Start) -> bool:
        if not (name := start.unit.group.formation.keeps_to):
            return True
        bounds = region(self._setting.scenario.zone_named(name).outline)
        return bounds.comes_near(self._at, self._reach) or not all(map(bounds.holds, start.spots))

    def _going(self, unit: Unit) -> Going:
        return self._setting.going(unit.name, True, self._wading)

    def _costs_for(self, unit: Unit) -> Ints:
        grid, going = self._grid, self._going(unit)
        if going not in self._costs:
            is_there = ((grid.nodes - self._at) ** 2).sum(axis=1) <= max(self._reach, grid.step) ** 2
            self._costs[going] = grid.costs_to(np.flatnonzero(is_there & grid.open_to(going)), going)
        return self._costs[going]
