"""What became of each unit, for the battle report."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from umpire.game.slips import Fate
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle


def fates(books: Battle, events: Iterable[Any], is_afield: Callable[[Unit], bool]) -> Iterator[Fate]:
    kills, ends = _reckoning(books, events)
    for side, forces in books.setting.sides.items():
        for unit in books.setting.forces[side]:
            absent = "left the table" if unit.id in books.withdrawn else "" if is_afield(unit) else "never came on"
            state = absent or ("damaged" if unit.id in books.damaged else "unharmed")
            lost = ends.get(unit.id, "destroyed") if unit.id in books.destroyed else ""
            yield Fate(side, books.formation_id(unit)[1], unit.id, unit.name, lost or state, kills[unit.id], bool(lost))
        for name in (*(battery.name for battery in forces.batteries), *(point.name for point in forces.air)):
            is_down = (side, name) in books.shot_down
            yield Fate(side, "Support", "", name, "shot down" * is_down, kills[f"{side}: {name}"], is_down)


def _reckoning(books: Battle, events: Iterable[Any]) -> tuple[Counter[str], dict[str, str]]:
    """Who has destroyed how many, and how each unit met its end.

    A close combat's kills go to the first of its winners. A kill that was corrected away counts for nobody."""
    turn, side, striker, victor = 0, "", "", ""
    ends: dict[str, tuple[str, str]] = {}
    for event in events:
        match event:
            case ev.PhaseBegan():
                turn, side = event.turn, event.side
            case ev.Called():
                striker = event.name
            case ev.Fired(effect="destroyed"):
                ends[event.target] = event.unit, f"destroyed by {books.unit(event.unit)}, turn {turn}"
            case ev.Struck(effect="destroyed"):
                ends[event.unit] = f"{side}: {striker}", f"destroyed by {striker}, turn {turn}"
            case ev.Fought():
                victor = (event.defenders if event.rout.loser == side else event.attackers)[0]
            case ev.Lost():
                ends[event.unit] = victor, f"lost in close combat, turn {turn}"
            case ev.Bailed(survived=False):
                ends[event.unit] = ends[event.carrier][0], f"lost with {books.unit(event.carrier)}, turn {turn}"
    kills = Counter(killer for unit, (killer, _) in ends.items() if unit in books.destroyed)
    return kills, {unit: words for unit, (_, words) in ends.items()}
