"""A battle's books, with the little that stands in for the places of its units."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, cast

from umpire.game.table_staging import BringOn, Stage
from umpire.rules.ancients.battle import bookkeeping
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.battle.setting import Commander, Setting, Unit
from umpire.rules.ancients.battle.state import WHOLE, Battle
from umpire.rules.ancients.hits import GONE, Strength
from umpire.rules.ancients.rulebook import RULEBOOK
from umpire.rules.ancients.table.actions import Combat, FightBy, Footing, Lose


@dataclass(frozen=True, slots=True)
class Measured:
    """What the players said of a unit. It is offered again until the unit moves."""

    unit: str
    footing: Footing
    kind: Literal["measured"] = "measured"


Event = ev.Event | FightBy | BringOn | Lose | Measured


@dataclass(frozen=True, kw_only=True)
class Books(Battle):
    """`agreed` is the setting as the game began. `beaten` is a loser that has yet to fall back, with its enemy."""

    agreed: Setting
    combat: Combat | None = None
    footings: Mapping[str, Footing] = field(default_factory=dict)
    waded: Mapping[str, int] = field(default_factory=dict)  # the turn that each unit spent in the river
    beaten: tuple[str, str] | None = None

    @property
    def has_our_rules(self) -> bool:
        return self.combat == "ancients"

    @property
    def stage(self) -> Stage:
        lost = {unit for unit, strength in self.strengths.items() if not strength.stands}
        return Stage(self.setting.groups[self.side], self.timetable, self.turn, lambda u: self.unit(u).name, lost)

    def is_known(self, unit_id: str) -> bool:
        """Not until its type is rolled, if it is to be."""
        return unit_id in self.timetable.types or not self.setting.enlisted[unit_id][1].troops.type_by_die

    def in_play(self, side: str) -> list[Unit]:
        entered = (self.unit(unit) for unit in self.setting.armies[side] if unit in self.timetable.entered)
        return [unit for unit in entered if self.is_in_play(unit)]

    @property
    def commanders(self) -> list[Commander]:
        """A6: those of the side to play whose formations have come on."""
        own = (commander for commander in self.setting.commanders.values() if commander.side == self.side)
        return [c for c in own if any(unit.id in self.timetable.entered for unit in c.group.units)]

    def footing(self, unit: Unit) -> Footing:
        return self.footings.get(unit.id, Footing())


def opening(setting: Setting) -> Books:
    battle = bookkeeping.opening(setting)
    return Books(setting, battle.side, timetable=battle.timetable, holders=battle.holders, agreed=setting)


def enter(books: Books, event: Event) -> Books:
    match event:
        case FightBy():
            return fighting_by(books, event.combat)
        case Lose():
            return with_strength(books, event.unit, GONE if event.is_lost else WHOLE)
        case Measured():
            return replace(books, footings={**books.footings, event.unit: event.footing})
        case BringOn():
            return books
    return _noted(cast(Books, bookkeeping.apply(books, event)), event)


def fighting_by(books: Books, combat: Combat) -> Books:
    """Other rules have no break point of ours, and no phases."""
    if combat == "ancients":
        return replace(books, combat=combat, setting=books.agreed)
    setting = Setting(books.agreed.scenario, RULEBOOK.switched(books.agreed.rules, {"break-point": "off"}))
    phase = "orders" if books.phase in ("shooting", "melee") else books.phase
    return replace(books, combat=combat, setting=setting, phase=phase, contacts=(), beaten=None)


def with_strength(books: Books, unit: str, strength: Strength) -> Books:
    books = cast(Books, bookkeeping.with_strengths(books, {unit: strength}))
    return books if strength.stands else parted(books, unit)


def parted(books: Books, unit: str) -> Books:
    """With a unit out of any melee."""
    contacts = tuple(contact for contact in books.contacts if unit not in contact.units)
    return replace(books, contacts=contacts, beaten=None if unit in (books.beaten or ()) else books.beaten)


def _noted(books: Books, event: ev.Event) -> Books:
    match event:
        case ev.Fought(contact=contact, clash=clash) if clash.attacker.stands and clash.defender.stands:
            pairs = {"attacker": contact.units, "defender": (contact.defender, contact.attacker)}
            return replace(books, beaten=pairs.get(clash.outcome.partition("-")[0]))
        case ev.Moved():
            moved = [route.unit for route in event.routes]
            footings = {unit: footing for unit, footing in books.footings.items() if unit not in moved}
            waded = dict.fromkeys(moved if event.manner == "crosses" else (), books.turn)
            return replace(books, footings=footings, waded={**books.waded, **waded}, beaten=None)
        case ev.Trapped() | ev.PhaseBegan():
            return replace(books, beaten=None)
    return books
