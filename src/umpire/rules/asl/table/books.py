"""How a game stands, and how each event changes that."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from umpire.core.errors import Misplaced, Refused
from umpire.core.names import quote, spelled
from umpire.game.victory import Result
from umpire.rules.asl import night
from umpire.rules.asl.boards import Hex, Layout, Rim, layout_of
from umpire.rules.asl.features import Objective, Phase
from umpire.rules.asl.forces import Edge, Formation, rim_of
from umpire.rules.asl.night import View
from umpire.rules.asl.rules import Rules
from umpire.rules.asl.scenario import Scenario
from umpire.rules.asl.table import events as ev
from umpire.rules.asl.table.events import Event, HexMark, Ledger
from umpire.rules.asl.table.units import Unit

Building = tuple[Hex, ...]


@dataclass(frozen=True)
class Books:
    """`side` is the one whose turn it is. `named` has each hex of the card, by the way that it is typed there."""

    scenario: Scenario
    rules: Rules
    boards: str
    north: Rim
    side: str
    named: Mapping[str, Hex]
    ledgers: Mapping[str, Ledger]
    turn: int = 1
    phase: Phase = "set-up"
    units: Mapping[str, Unit] = field(default_factory=dict)
    marks: Mapping[HexMark, frozenset[Hex]] = field(default_factory=dict)
    buildings: tuple[Building, ...] = ()
    holders: Mapping[Hex, str | None] = field(default_factory=dict)
    claims: frozenset[int] = frozenset()
    result: Result | None = None

    @property
    def layout(self) -> Layout:
        return layout_of(self.boards)

    @property
    def is_setting_up(self) -> bool:
        return self.phase == "set-up"

    @property
    def has_night_lite(self) -> bool:
        return self.scenario.night == "lite"

    @property
    def closed_name(self) -> str:
        return self.scenario.closed.name if self.scenario.closed else "closed ground"

    def number_of(self, side: str) -> int:
        return self.scenario.seats.index(side)

    def marked(self, mark: HexMark) -> frozenset[Hex]:
        return self.marks.get(mark, frozenset())

    def is_ruined(self, at: Hex) -> bool:
        return at in self.marked("rubble") or at in self.marked("blaze")

    @cached_property
    def lit(self) -> frozenset[Hex]:
        return night.lit_by(self.marked("blaze"), self.layout, self.rules)

    def view(self, origin: Hex, target: Hex) -> View:
        return View(self.layout.range(origin, target), target in self.lit, target in self.marked("gunflash"))

    def is_on_edge(self, at: Hex, edge: Edge) -> bool:
        return self.layout.is_on_rim(at, rim_of(edge, self.north))

    @cached_property
    def building_at(self) -> dict[Hex, Building]:
        return {at: building for building in self.buildings for at in building}

    @cached_property
    def objective_at(self) -> dict[Hex, Objective]:
        return {self.named[objective.hex]: objective for objective in self.scenario.objectives}

    def hex_of(self, objective: str) -> Hex:
        return next(at for at, each in self.objective_at.items() if spelled(objective, [each.name]))

    def holder(self, at: Hex) -> str | None:
        """A building or an objective that has never changed hands is as the card says."""
        if at in self.holders:
            return self.holders[at]
        place = self.objective_at.get(at) or (self.scenario.buildings if at in self.building_at else None)
        return self.scenario.side_named(place.held_by) if place and place.held_by else None

    def unit(self, name: str) -> Unit:
        if name not in self.units:
            raise Refused(f"There is no counter {quote(name)} in this game.")
        return self.units[name]

    def in_play(self, side: str | None = None) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.is_in_play and side in (None, unit.side)]

    def units_at(self, at: Hex, side: str | None = None) -> list[Unit]:
        return [unit for unit in self._stacks.get(at, ()) if side in (None, unit.side)]

    def infantry_at(self, at: Hex, side: str) -> list[Unit]:
        return [unit for unit in self.units_at(at, side) if unit.is_infantry]

    @cached_property
    def _stacks(self) -> dict[Hex, list[Unit]]:
        stacks: dict[Hex, list[Unit]] = {}
        for unit in self.in_play():
            if unit.at:
                stacks.setdefault(unit.at, []).append(unit)
        return stacks

    def groups(self) -> Iterator[tuple[str, Formation]]:
        return ((side.name, group) for side in self.scenario.sides for group in side.formations)

    def group(self, side: str, name: str) -> Formation | None:
        """A garrison, a sniper and the like are in none of the card's."""
        return next((group for owner, group in self.groups() if (owner, group.name) == (side, name)), None)

    def members(self, side: str, group: str) -> list[Unit]:
        return [u for u in self.units.values() if (u.side, u.group) == (side, group) and u.fate != "removed"]

    def is_entering(self, side: str, group: Formation) -> bool:
        now = group.arrives and (group.arrives.turn, side) == (self.turn, self.side)
        return bool(now) and not self.is_setting_up

    def new_ids(self, count: int) -> list[str]:
        """With no letter, or one would be taken for a hex."""
        return [f"#{len(self.units) + number}" for number in range(1, count + 1)]

    def hexes_in_use(self) -> set[Hex]:
        placed = (unit.at for unit in self.units.values() if unit.at)
        return {*self.named.values(), *self.building_at, *self.holders, *placed}.union(*self.marks.values())


def enter(books: Books, event: Event) -> Books:
    match event:
        case ev.Began():
            return replace(books, turn=event.turn, side=event.side, phase=event.phase)
        case ev.UnitsNow():
            return replace(books, units={**books.units, **{unit.id: unit for unit in event.units}})
        case ev.Ledger():
            return replace(books, ledgers={**books.ledgers, event.side: event})
        case ev.Claimed():
            return replace(
                books, claims=books.claims | {event.number} if event.is_met else books.claims - {event.number}
            )
        case ev.Ended():
            return replace(books, result=event.result)
    return _on_the_map(books, event)


def _on_the_map(books: Books, event: Event) -> Books:
    match event:
        case ev.Marked():
            before = books.marked(event.mark)
            now = before.union(event.hexes) if event.on else before.difference(event.hexes)
            return replace(books, marks={**books.marks, event.mark: now})
        case ev.Built():
            return replace(books, buildings=event.buildings)
        case ev.Held():
            return replace(books, holders={**books.holders, **dict.fromkeys(event.hexes, event.side)})
        case ev.Laid():
            return _renamed(replace(books, boards=event.layout, north=event.north), event.renamed)
    return books


def _renamed(books: Books, new: Mapping[Hex, Hex]) -> Books:
    return replace(
        books,
        named={typed: _found_again(typed, books.layout) or new[at] for typed, at in books.named.items()},
        units={name: replace(unit, at=unit.at and new[unit.at]) for name, unit in books.units.items()},
        marks={mark: frozenset(new[at] for at in hexes) for mark, hexes in books.marks.items()},
        buildings=tuple(tuple(new[at] for at in building) for building in books.buildings),
        holders={new[at]: side for at, side in books.holders.items()},
    )


def _found_again(typed: str, layout: Layout) -> Hex | None:
    """A hex on a seam may have gone by the other board's name."""
    with suppress(Misplaced):
        return layout.find(typed)
    return None
