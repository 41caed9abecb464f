"""All that stays the same through a battle. Games of one scenario share a setting, and so its measuring tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, cast

from umpire.core.names import spelled
from umpire.game.timetable import Group, groups_of, initials
from umpire.ground.hex_ground import HexGround
from umpire.rules.wellington.chances import Chances
from umpire.rules.wellington.rules import Formation, Rules, UnitType
from umpire.rules.wellington.scenario import Army, Brigade, Forces, Objective, Side, Troops

Key = tuple[str, str]
"""A side, and the name of one of its armies or brigades."""


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    """`strength` is what it starts with."""

    id: str
    side: str
    brigade: Brigade
    army: Key
    troops: Troops
    name: str
    type: UnitType
    strength: int
    morale: int
    is_light: bool

    @property
    def brigade_key(self) -> Key:
        return self.side, self.brigade.name

    @property
    def first_formation(self) -> Formation:
        return self.troops.formation or ("limbered" if self.type.arm == "artillery" else "column")

    def __str__(self) -> str:
        return f"{self.name} {self.id}"


@dataclass(frozen=True, slots=True, eq=False)
class Leader:
    """He starts with the first of his `units` to be on the map. An army's own has no `brigade`."""

    id: str
    army: Key
    name: str
    rating: int
    units: tuple[str, ...]
    brigade: Key | None = None

    @property
    def side(self) -> str:
        return self.army[0]

    def __str__(self) -> str:
        return self.name


class Setting:
    """`answers` is a place for a bot to keep what it has worked out about the map."""

    def __init__(self, scenario: Forces, rules: Rules) -> None:
        self.scenario, self.rules, self.chances = scenario, rules, Chances(rules)
        self.first, self.second = scenario.order_of_play
        self.enemy_of = {self.first: self.second, self.second: self.first}
        self.sides = {side.name: side for side in scenario.sides}
        self.brigades: dict[Key, Group] = {group.key: group for group in groups_of(scenario)}
        self.groups = {side: [g for g in self.brigades.values() if g.side == side] for side in self.sides}
        self.armies: dict[Key, Army] = {(side.name, army.name): army for side in scenario.sides for army in side.armies}
        self.units = {unit.id: unit for group in self.brigades.values() for unit in self._units_of(group)}
        self.leaders = {leader.id: leader for side in scenario.sides for leader in self._leaders_of(side)}
        self.sheets = {a: ids for a in scenario.anchors if (ids := self._on_sheet(a))}
        self.places: dict[str, Objective] = {place: o for o in scenario.objectives for place in o.places}
        self.answers: dict[object, Any] = {}
        self._content = scenario.model_dump_json() + rules.model_dump_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setting) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    @cached_property
    def ground(self) -> HexGround:
        assert self.scenario.map, "a roster game has no map to measure"
        return HexGround(self.scenario.map)

    def time_of(self, turn: int) -> str:
        """`13:30`."""
        hours, minutes = map(int, self.scenario.starts.split(":"))
        hours, minutes = divmod(60 * hours + minutes + (turn - 1) * self.rules.clock.minutes, 60)
        return f"{hours % 24:02}:{minutes:02}"

    def is_on_the_hour(self, turn: int) -> bool:
        """Is it the first turn to begin in its hour?"""
        return int(self.time_of(turn)[3:]) < self.rules.clock.minutes

    def is_late(self, turn: int) -> bool:
        """W21."""
        return turn >= (self.scenario.late_turn or self.rules.ammunition.late_turn)

    def reserve_markers(self, army: Key, fallen: frozenset[str]) -> int:
        """W7, WR3: with these leaders killed or wounded."""
        if self.rules.options.reserve_markers == "off":
            return 0
        chart, own = self.rules.reserves.get(spelled(army[1], self.rules.reserves) or ""), self.armies[army].reserves
        if chart is None:
            return own or 0
        gone = [self.leaders[leader].name for leader in fallen if self.leaders[leader].army == army]
        gone += [word for name in gone for word in name.split()]  # the Duke of Wellington is Wellington
        fewer = (markers for leader, markers in chart.without.items() if spelled(leader, gone))
        return min([chart.markers if own is None else own, *fewer])

    def _units_of(self, group: Group) -> Iterator[Unit]:
        brigade = cast(Brigade, group.formation)
        army = group.side, self.sides[group.side].army_of(brigade).name
        for enlisted in group.units:
            troops = cast(Troops, enlisted.troops)
            kind, name = self.rules.unit(troops.type), troops.name or self.rules.unit_name(troops.type)
            figures = troops.strength or kind.strength, troops.morale or kind.morale
            is_light = kind.light if troops.light is None else troops.light
            yield Unit(enlisted.id, group.side, brigade, army, troops, name, kind, *figures, is_light)

    def _leaders_of(self, side: Side) -> Iterator[Leader]:
        """A brigade's leader starts at its head, and an army's at the tail of its first brigade."""
        ids = (f"{initials(self.scenario)[side.name]}L{number}" for number in count(1))
        for army in side.armies:
            key = side.name, army.name
            groups = [g for g in self.groups[side.name] if self.units[g.units[0].id].army == key]
            tails = tuple(unit.id for group in groups for unit in reversed(group.units))
            yield from (Leader(next(ids), key, leader.name, leader.rating, tails) for leader in army.leaders)
            for group in groups:
                if own := cast(Brigade, group.formation).leader:
                    units = tuple(unit.id for unit in group.units)
                    yield Leader(next(ids), key, own.name, own.rating, units, group.key)

    def _on_sheet(self, anchor: str) -> tuple[str, ...]:
        return tuple(unit.id for unit in self.units.values() if unit.brigade.anchor == anchor)


@lru_cache(maxsize=8)
def shared(setting: Setting) -> Setting:
    """An equal setting that is already in use, or else this one."""
    return setting
