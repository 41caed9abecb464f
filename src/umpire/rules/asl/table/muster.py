"""The books before play, and the counters that the players add to them."""

from collections.abc import Iterable

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.core.models import parse
from umpire.core.names import listing, quote
from umpire.rules.asl.boards import layout_of
from umpire.rules.asl.forces import Formation, Troops
from umpire.rules.asl.rules import Rules
from umpire.rules.asl.scenario import Scenario
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import placing
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.events import Built, Ledger
from umpire.rules.asl.table.units import Fate

SNIPER, ADDED = "Sniper", "Added in play"
MOST_ADDED = 100


def opening(scenario: Scenario, rules: Rules) -> Books:
    layout = layout_of(scenario.layout)
    named = {typed: layout.find(typed, or_first_board=True) for typed, _ in scenario.hexes_named()}
    ledgers = {side.name: Ledger(side.name, side.san) for side in scenario.sides}
    clerk = Clerk(
        Books(scenario, rules, str(layout), scenario.north, scenario.order_of_play[0], named, ledgers), Seeded("")
    )
    clerk.note(Built(tuple(scenario.marked_buildings(layout))))
    clerk.mark("closed", layout.find_all(scenario.closed.marked if scenario.closed else "", or_first_board=True))
    for side, group in clerk.books.groups():
        clerk.enlist(side, group.name, _names(group.units), fate="waiting" if group.arrives else "in play")
    for each in scenario.sides:
        if each.sniper:
            clerk.enlist(each.name, SNIPER, ["sniper"], at=named[each.sniper])
    return clerk.books


def _names(lines: Iterable[Troops]) -> list[str]:
    """Mines are recorded in secret, so they are no counters."""
    return [troops.type for troops in lines for _ in range(troops.size)]


def _fate_in(books: Books, side: str, group: Formation | None) -> Fate:
    """That of a counter which joins the group now."""
    if not (group and group.arrives):
        return "in play"
    return "in play" if any(unit.fate != "waiting" for unit in books.members(side, group.name)) else "waiting"


def count(clerk: Clerk, action: act.Count) -> None:
    side = clerk.scenario.side_named(action.side)
    group = clerk.books.group(side, action.group)
    if not (group and any(troops.unconfirmed and troops.type == action.name for troops in group.units)):
        raise Refused(f"The card leaves no count of {quote(action.name)} open in {quote(action.group)}.")
    if not clerk.books.is_setting_up:
        raise Refused("Counts are settled before play. Now add a counter, or remove one on its own page.")
    listed = [unit for unit in clerk.books.members(side, group.name) if unit.name == action.name]
    clerk.change(sorted(listed, key=lambda unit: not unit.at)[action.count :], fate="removed", at=None)
    clerk.enlist(
        side, group.name, [action.name] * (action.count - len(listed)), fate=_fate_in(clerk.books, side, group)
    )
    clerk.tell(f"The count of {action.name} in {group.name} is {action.count}.", side)


def add(clerk: Clerk, action: act.Add) -> None:
    side = clerk.scenario.side_named(action.side)
    group = clerk.books.group(side, action.group)
    if action.group and not group:
        raise Refused(f"{side} have no group {quote(action.group)}.")
    lines = [parse(Troops, line) for line in action.counters.replace(";", ",").split(",") if line.strip()]
    if not 1 <= sum(troops.size for troops in lines) <= MOST_ADDED:
        raise Refused(f"List 1 to {MOST_ADDED} counters, as in 3 4-6-7, 9-1, 2 LMG. Keep mines on paper.")
    units = clerk.enlist(side, action.group or ADDED, _names(lines), fate=_fate_in(clerk.books, side, group))
    clerk.tell(f"{side} add {listing(map(str, lines))}.", side)
    if action.hex:
        placing.put(clerk, act.Put(tuple(unit.id for unit in units), action.hex))
