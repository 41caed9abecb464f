"""Putting counters on the map, and moving them."""

from collections.abc import Sequence

from umpire.core.errors import Refused
from umpire.core.names import listing, quote
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.forces import Formation
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import control, garrison, limits
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.units import Unit


def starting_group(books: Books, unit: Unit) -> Formation | None:
    """Its group, if putting it on the map now is its set-up or its entry."""
    if not (group := books.group(unit.side, unit.group)):
        return None
    if group.arrives:
        return group if books.is_entering(unit.side, group) and not unit.entered_by else None
    return group if books.is_setting_up else None


def can_be_put(books: Books, unit: Unit) -> bool:
    return unit.is_in_play or (unit.fate == "waiting" and starting_group(books, unit) is not None)


def put(clerk: Clerk, action: act.Put) -> None:
    units = _stack(clerk.books, action.units)
    side, names = units[0].side, listing(map(str, units))
    if not action.hex:
        _lift(clerk, units)
        clerk.tell(f"Off the umpire's map: {names}.", side)
        return
    at = clerk.books.layout.find(action.hex)
    _check_way_in(clerk.books, units, at)
    edges = [_start(clerk, group, members, at) for group, members in _starting(clerk.books, units)]
    clerk.change((unit for unit in units if unit.at and not clerk.books.is_setting_up), has_moved=True)
    clerk.change(units, at=at)
    clerk.tell(f"To {at}{next((f', by the {edge} edge' for edge in edges if edge), '')}: {names}.", side)
    for origin in dict.fromkeys(unit.at for unit in units if unit.is_infantry):
        control.settle(clerk, origin, left_by=side)
    if any(unit.is_infantry or unit.kind == "vehicle" for unit in units):
        garrison.on_entry(clerk, at, side)
    control.settle(clerk, at)


def _stack(books: Books, ids: Sequence[str]) -> list[Unit]:
    if not (units := [books.unit(name) for name in dict.fromkeys(ids)]):
        raise Refused("Choose a counter first.")
    if len({unit.side for unit in units}) > 1:
        raise Refused("Move one side's counters at a time.")
    if unable := next((unit for unit in units if not can_be_put(books, unit)), None):
        group = books.group(unable.side, unable.group)
        raise Refused(f"{unable} is not in play. {group.entry if group and unable.fate == 'waiting' else ''}".strip())
    return units


def _lift(clerk: Clerk, units: Sequence[Unit]) -> None:
    if absent := next((unit for unit in units if not unit.at), None):
        raise Refused(f"{absent} is not on the map.")
    if sniper := next((unit for unit in units if unit.kind == "sniper"), None):
        raise Refused(f"{sniper} stays on the map. Move it to another hex.")
    clerk.change(units, at=None)


def _check_way_in(books: Books, units: Sequence[Unit], at: Hex) -> None:
    if all(unit.at == at for unit in units):
        raise Refused(f"{listing(map(str, units))}: in {at} already.")
    if at in books.marked("closed"):
        raise Refused(f"{at} is {books.closed_name}, which nobody may enter.")
    if books.phase == "rout" and garrison.holds(books, at, against=units[0].side):
        raise Refused(f"{units[0].side} may not rout into a building that the garrison controls.", "BC28")
    for unit in (unit for unit in units if unit.at and not books.is_setting_up):
        _check_free_to_move(books, unit)


def _check_free_to_move(books: Books, unit: Unit) -> None:
    side = books.scenario.side(unit.side)
    if unit.is_any_of(side.fixed):
        raise Refused(f"{unit} may not move in this scenario.")
    if unit.is_any_of(side.stand_fast) and not (unit.has_moved or "broken" in unit.marks):
        raise Refused(f"{unit} may not leave its first place while it is unbroken.")
    if books.phase == "movement" and unit.is_infantry and unit.at in books.marked("melee"):
        raise Refused(f"{unit} is in a melee, and stops there.", "S4")


def _starting(books: Books, units: Sequence[Unit]) -> list[tuple[Formation, list[Unit]]]:
    groups = {group.name: group for unit in units if (group := starting_group(books, unit))}
    starters = [unit for unit in units if starting_group(books, unit)]
    return [(group, [unit for unit in starters if unit.group == name]) for name, group in groups.items()]


def _start(clerk: Clerk, group: Formation, units: Sequence[Unit], at: Hex) -> str:
    """Returns the edge that they enter by, if they do."""
    side = units[0].side
    if fault := limits.out_of_bounds(clerk.books, group, at):
        raise Refused(fault)
    edges = limits.edges_for(clerk.books, group, units, at) if group.arrives else ()
    arrive(clerk, side, group)
    clerk.change(units, at=at, entered_by=edges)
    if clash := next(limits.clashes(clerk.books, side, group), None):
        raise Refused(clash)
    return listing(edges, "or")


def arrive(clerk: Clerk, side: str, group: Formation) -> None:
    """A group is in play from its turn, whether or not the players put it on the map."""
    if waiting := [unit for unit in clerk.books.members(side, group.name) if unit.fate == "waiting"]:
        clerk.change(waiting, fate="in play")
        clerk.tell(f"{side}: {group.name} in play.", side, "hit")


def bring_on(clerk: Clerk, action: act.BringOn) -> None:
    books = clerk.books
    group = books.group(books.side, action.group)
    if not (group and books.is_entering(books.side, group) and is_kept_off(books, books.side, group.name)):
        raise Refused(f"{quote(action.group)} is not waiting to enter now.")
    arrive(clerk, books.side, group)


def is_kept_off(books: Books, side: str, group: str) -> bool:
    return all(unit.fate == "waiting" for unit in books.members(side, group))
