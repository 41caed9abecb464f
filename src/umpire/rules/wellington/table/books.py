"""A battle's books, with the little that stands in for its map.

The units of a stack share a numbered place instead of a hex. Each place has a terrain, and no place is near another.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from umpire.core.errors import Refused
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import armies, bookkeeping
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Key, Setting, Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.rules import Terrain

BOUTS_REMEMBERED = 200


@dataclass(frozen=True, slots=True)
class Measured:
    """A new place, for a stack that is about to move to it."""

    place: Hex
    terrain: Terrain
    kind: Literal["measured"] = "measured"


@dataclass(frozen=True, slots=True)
class Parted:
    """A leader is no longer with any unit that the books know of."""

    leader: str
    kind: Literal["parted"] = "parted"


Event = ev.Event | Measured | Parted


@dataclass(frozen=True)
class Books(Battle):
    """`bouts` are the pairs of brigades that have met, latest first. Chargers that are `forced` cannot rein in."""

    terrains: Mapping[Hex, Terrain] = field(default_factory=dict)
    bouts: tuple[tuple[Key, Key], ...] = ()
    forced: frozenset[str] = frozenset()

    @property
    def is_on_hexes(self) -> bool:
        return False

    def terrain_at(self, at: Hex) -> Terrain:
        return self.terrains.get(at, "clear")

    def nearest_foe(self, side: str, at: Hex) -> None:
        return None

    def nearest_friend(self, lost: Unit, at: Hex) -> Unit | None:
        """One of its brigade, if any is left."""
        return next(iter(armies.units_of(self, lost.brigade_key) or self.in_play(lost.side)), None)

    def is_clear_of_foes(self, side: str, hexes: Iterable[Hex], distance: int) -> bool:
        """The players would not ask otherwise."""
        return True

    def in_play(self, side: str) -> list[Unit]:
        return [unit for unit in self.setting.units.values() if unit.side == side and unit.id in self.poses]

    def standing(self, unit_id: str) -> Unit:
        if (unit := self.unit(unit_id)).id not in self.poses:
            raise Refused(f"{unit} is not on the map.")
        return unit

    def opponents(self, unit_id: str, target_id: str) -> tuple[Unit, Unit]:
        unit, target = self.standing(unit_id), self.standing(target_id)
        if unit.side == target.side:
            raise Refused(f"{target} is not an enemy of {unit}.")
        return unit, target

    def terrain_of(self, unit: Unit) -> Terrain:
        return self.terrain_at(self.poses[unit.id].at)

    def new_place(self, terrain: Terrain) -> Measured:
        return Measured(str(len(self.terrains)), terrain)


class Tabletop(Play):
    """A play that can also note the table's own events."""

    battle: Books

    def note(self, *events: Event) -> None:
        for event in events:
            self.battle = enter(self.battle, event)
            self.events.append(event)  # type: ignore[arg-type]

    def new_place(self, terrain: Terrain) -> Hex:
        self.note(measured := self.battle.new_place(terrain))
        return measured.place


def opening(setting: Setting) -> Books:
    """Hidden sheets are on paper, so the books hide nobody."""
    return Books(**{**vars(bookkeeping.opening(setting)), "revealed": frozenset(setting.sheets)})


def enter(books: Books, event: Event) -> Books:
    match event:
        case Measured():
            return replace(books, terrains={**books.terrains, event.place: event.terrain})
        case Parted():
            return replace(books, escorts={each: u for each, u in books.escorts.items() if each != event.leader})
    return _noted(bookkeeping.apply(books, event), event)


def _noted(books: Books, event: ev.Event) -> Books:
    match event:
        case ev.Fired(unit=unit) | ev.Announced(unit=unit) | ev.Declared(units=(unit, *_)):
            bout = books.unit(unit).brigade_key, books.unit(event.target).brigade_key
            return replace(books, bouts=tuple(dict.fromkeys((bout, *books.bouts)))[:BOUTS_REMEMBERED])
        case ev.Changed(reason="rally") | ev.Checked(rule="W3"):
            return replace(books, done=books.done | {event.unit})
        case ev.Reined(goes_on=True):
            return replace(books, forced=books.forced | {event.unit})
        case ev.ChargeEnded():
            return replace(books, forced=books.forced.difference(event.units))
        case ev.Moved(manner="forms", is_strategic=False):
            return replace(books, strategic=books.strategic.difference(event.poses))
    return books
