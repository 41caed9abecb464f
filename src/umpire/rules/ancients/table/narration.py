"""The log at a real table. It differs from the screen's only where that tells of places."""

from dataclasses import replace

from umpire.core.names import listing
from umpire.game.scene import Line
from umpire.game.table_staging import BringOn
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.command import BLUNDER
from umpire.rules.ancients.show import narration
from umpire.rules.ancients.show.words import side_number
from umpire.rules.ancients.table.actions import FightBy, Lose
from umpire.rules.ancients.table.books import Books, Event, Measured


def narrate(books: Books, event: Event) -> Line | None:
    match event:
        case FightBy():
            rules = "the players' own" if event.combat == "own" else "the Ancients"
            return Line(f"The game is fought by {rules} rules.")
        case BringOn():
            units = listing(str(books.unit(unit)) for unit in event.units)
            return Line(f"{event.formation} brings on {units}.", side_number(books, books.side))
        case Lose():
            unit, side = books.unit(event.unit), side_number(books, books.unit(event.unit).side)
            return Line(f"{unit} is lost.", side, "kill") if event.is_lost else Line(f"{unit} is back.", side, "hit")
        case ev.FordTried():
            return Line(f"There is {'a' if event.is_real else 'no'} ford at {event.ford}.")
        case ev.Commanded():
            return _commanded(books, event)
        case Measured() | ev.Placed() | ev.Moved(manner="marches"):
            return None
        case ev.PhaseBegan(phase="set-up") if all(g.formation.arrives for g in books.setting.groups[event.side]):
            return None
        case ev.PhaseBegan(phase="shooting" | "melee"):
            return Line(f"On to {event.phase.capitalize()}.", side_number(books, event.side))
    return narration.narrate(books, event)


def _commanded(books: Books, event: ev.Commanded) -> Line | None:
    """The players move the brigade, so they are told what a blunder does to it."""
    line = narration.narrate(books, event)
    if not line or event.outcome != BLUNDER:
        return line
    return replace(line, text=f"{line.text} The brigade falls back {books.rules.command.blunder:g}, and cannot shoot.")
