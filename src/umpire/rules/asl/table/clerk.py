"""One action as it is ruled on. Each event goes in the books as it is noted, so the rules read as a sequence."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.game.scenario import MOST_UNITS
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.table import events as ev
from umpire.rules.asl.table.books import Books, enter
from umpire.rules.asl.table.events import Event, HexMark, Tone
from umpire.rules.asl.table.units import Unit


class Clerk:
    def __init__(self, books: Books, dice: Dice) -> None:
        self.books, self.dice = books, dice
        self.scenario, self.rules = books.scenario, books.rules
        self.events: list[Event] = []

    def note(self, event: Event) -> None:
        self.events.append(event)
        self.books = enter(self.books, event)

    def tell(self, text: str, side: str | None = None, tone: Tone = "plain") -> None:
        """The line opens into whatever has been rolled since the last."""
        self.note(ev.Told(text, side, tone, self.dice.take_steps()))

    def change(self, units: Iterable[Unit], **changes: Any) -> None:
        self.restate(replace(self.books.units[unit.id], **changes) for unit in units)

    def restate(self, units: Iterable[Unit]) -> None:
        if changed := tuple(unit for unit in units if unit != self.books.units.get(unit.id)):
            self.note(ev.UnitsNow(changed))

    def enlist(self, side: str, group: str, names: Sequence[str], **state: Any) -> list[Unit]:
        if len(self.books.units) + len(names) > MOST_UNITS + len(self.scenario.sides):
            raise Refused(f"That would be more counters than the limit of {MOST_UNITS}.")
        ids = self.books.new_ids(len(names))
        self.restate(units := [Unit(id_, side, group, name, **state) for id_, name in zip(ids, names, strict=True)])
        return units

    def mark(self, mark: HexMark, hexes: Iterable[Hex], *, on: bool = True) -> tuple[Hex, ...]:
        """Returns those that it changes."""
        if changed := tuple(sorted({at for at in hexes if (at in self.books.marked(mark)) != on})):
            self.note(ev.Marked(mark, changed, on))
        return changed

    def keep(self, side: str, **changes: Any) -> None:
        if (ledger := replace(self.books.ledgers[side], **changes)) != self.books.ledgers[side]:
            self.note(ledger)
