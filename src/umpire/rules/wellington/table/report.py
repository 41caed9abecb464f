"""What became of each unit and leader, for the battle report."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from umpire.game.slips import Fate
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.table.books import Books

ORDERS = {"good": "in good order", "disordered": "disordered", "routed": "routed"}
ENDS = {"fled": "fled the map", "overrun": "overrun"}


def fates(books: Books, events: Iterable[Any]) -> Iterator[Fate]:
    """A kill that was corrected away counts for nobody."""
    ends = {name: end for name, end in _ends(books, events).items() if _is_lost(books, name)}
    kills = Counter(killer for killer, _ in ends.values())
    for unit in books.setting.units.values():
        state = ends[unit.id][1] if unit.id in ends else _state(books, unit)
        yield Fate(unit.side, unit.brigade.name, unit.id, unit.name, state, kills[unit.id], _is_lost(books, unit.id))
    for leader in books.setting.leaders.values():
        is_lost = leader.id in books.fallen
        state = ends[leader.id][1] if leader.id in ends else "fallen" if is_lost else "unhurt"
        yield Fate(leader.side, f"Leaders of the {leader.army[1]} army", "", leader.name, state, is_lost=is_lost)


def _is_lost(books: Books, name: str) -> bool:
    return name in books.fallen if name in books.setting.leaders else not books.conditions[name].strength


def _state(books: Books, unit: Unit) -> str:
    if unit.id not in books.timetable.entered:
        return "never came on"
    left = books.strength(unit)
    return f"{left} of {unit.strength} SP, {ORDERS[books.order(unit)]}" if left else "eliminated"


def _ends(books: Books, events: Iterable[Any]) -> dict[str, tuple[str, str]]:
    """Who destroyed each, and the same in words. A unit is lost to the enemy in the latest shot or attack."""
    turn, parties, ends = 0, list[Unit](), {}
    for event in events:
        match event:
            case ev.PhaseBegan():
                turn, parties = event.turn, []
            case ev.Fired(unit=unit) | ev.Attacked(units=(unit, *_)):
                parties = [books.unit(unit), books.unit(event.target)]
            case ev.Risked() if event.fate != "unhurt":
                ends[event.leader] = "", f"{event.fate}, turn {turn}"
            case ev.Changed() if not event.now.strength:
                foes = (foe for foe in parties if foe.side != books.unit(event.unit).side and event.reason not in ENDS)
                killer = next(foes, None)
                how = f"eliminated by {killer}" if killer else ENDS.get(event.reason, "eliminated")
                ends[event.unit] = killer.id if killer else "", f"{how}, turn {turn}"
    return ends
