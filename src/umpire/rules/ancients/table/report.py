"""What became of each unit, for the battle report."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from umpire.core.names import counted
from umpire.game.slips import Fate
from umpire.rules.ancients.accounts import destroyed
from umpire.rules.ancients.battle.events import PhaseBegan
from umpire.rules.ancients.battle.state import WHOLE
from umpire.rules.ancients.table.actions import Lose
from umpire.rules.ancients.table.books import Books


def fates(books: Books, events: Iterable[Any]) -> Iterator[Fate]:
    """A kill that was corrected away counts for nobody."""
    ends = {unit: end for unit, end in _ends(books, events).items() if not books.strengths[unit].stands}
    kills = Counter(killer for killer, _ in ends.values())
    for unit, (group, enlisted) in books.setting.enlisted.items():
        stands = books.strengths.get(unit, WHOLE).stands
        name = books.unit(unit).name if books.is_known(unit) else enlisted.troops.type
        state = ends[unit][1] if unit in ends else _state(books, unit, stands)
        yield Fate(group.side, group.formation.name, unit, name, state, kills[unit], not stands)


def _state(books: Books, unit: str, stands: int) -> str:
    if unit not in books.timetable.entered:
        return "never came on"
    if not stands:
        return "lost"
    return f"{counted(stands, 'stand')} left" if books.has_our_rules else "on the table"


def _ends(books: Books, events: Iterable[Any]) -> dict[str, tuple[str, str]]:
    """Who destroyed each unit, and the same in words."""
    turn, ends = 0, {}
    for event in events:
        if isinstance(event, PhaseBegan):
            turn = event.turn
        elif isinstance(event, Lose):
            ends[event.unit] = "", f"lost on turn {turn}"
        ends |= {unit: (by, f"destroyed by {books.unit(by)}, turn {turn}") for unit, by in destroyed(event)}
    return ends
