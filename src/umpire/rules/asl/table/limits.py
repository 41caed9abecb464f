"""Where the card lets a group set up or enter."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from umpire.core.errors import Refused
from umpire.core.names import counted, listing
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.counters import MULTI_MAN
from umpire.rules.asl.forces import Edge, Formation
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.units import Unit


def out_of_bounds(books: Books, group: Formation, at: Hex) -> str:
    """Why the group cannot start in a hex, whoever else is there; or nothing."""
    lead = f"{group.name} {'enter' if group.arrives else 'set up'}"
    if at in books.marked("closed"):
        return f"{at} is {books.closed_name}, which nobody may enter."
    if group.board and not books.layout.is_on_board(at, group.board):
        return f"{lead} on board {group.board}."
    if group.arrives and not any(books.is_on_edge(at, edge) for edge in group.open_edges):
        return f"{lead} by the {listing(group.open_edges, 'or')} edge. Put them on an edge hex, then move them."
    if group.within and (away := books.layout.range(at, books.named[group.within.of])) > group.within.hexes:
        return f"{lead} within {group.within.hexes} of {group.within.of}, and {at} is {away} from it."
    if group.in_buildings and at not in books.building_at:
        return f"{lead} in buildings, and none is marked in {at}."
    return ""


def edges_for(books: Books, group: Formation, units: Sequence[Unit], at: Hex) -> tuple[Edge, ...]:
    """A corner hex is on two edges. Where squads are counted, it is on the first that has room."""
    others = [unit for unit in books.members(units[0].side, group.name) if unit.entered_by and unit not in units]
    faults = {edge: _crowding(group, edge, units, others) for edge in group.open_edges if books.is_on_edge(at, edge)}
    if edges := tuple(edge for edge, fault in faults.items() if not fault):
        return edges[:1] if group.most_squads_an_edge else edges
    raise Refused(next(iter(faults.values())))


def _crowding(group: Formation, edge: Edge, units: Sequence[Unit], others: Sequence[Unit]) -> str:
    if group.one_edge and (begun := [unit.entered_by for unit in others if edge not in unit.entered_by]):
        surest = min(begun, key=len)
        return f"{group.name} all enter by one edge, and have begun by the {listing(surest, 'or')}."
    together = *units, *(unit for unit in others if edge in unit.entered_by)
    halves = sum({"squad": 2, "half-squad": 1}.get(unit.kind, 0) for unit in together)
    if group.most_squads_an_edge and halves > 2 * group.most_squads_an_edge:
        return f"No more than {counted(group.most_squads_an_edge, 'squad')} may enter by the {edge} edge."
    return ""


def clashes(books: Books, side: str, group: Formation) -> Iterator[str]:
    """How its counters stand too close together."""
    placed = [(unit, unit.at) for unit in books.members(side, group.name) if unit.at]
    free = books.building_at.get(named := books.named[group.stacks_in], (named,)) if group.stacks_in else ()
    for at in (at for _, at in placed if group.one_a_hex and at not in free):
        if sum(unit.kind in MULTI_MAN for unit in books.units_at(at, side)) > 1:
            but = f", except in building {group.stacks_in}" if group.stacks_in else ""
            yield f"{at} has a multi-man unit already. {group.name} set up one a hex{but}."
    for word, least in group.apart.items():
        for one, other in combinations((at for unit, at in placed if unit.counter.is_a(word)), 2):
            if (between := books.layout.range(one, other)) < least:
                yield f"Each {word} stands {least} or more hexes from every other, and {one} is {between} from {other}."


def unready(books: Books) -> Iterator[str]:
    """What must be put right before play. Counters that are not on the map are the players' affair."""
    yield from _unmarked(books)
    for side, group in books.groups():
        placed = [(unit, unit.at) for unit in books.members(side, group.name) if unit.at]
        yield from filter(None, (out_of_bounds(books, group, at) for _, at in placed))
        yield from clashes(books, side, group)
        for gun, at in placed:
            crews = sum(unit.kind == "crew" for unit in books.units_at(at, side))
            if gun.is_any_of(group.crewed) and crews != 1:
                yield f"{gun} needs one crew with it in {at}, and has {crews}."


def _unmarked(books: Books) -> Iterator[str]:
    scenario = books.scenario
    if plan := scenario.buildings:
        counting = sum(len(building) >= plan.least_hexes for building in books.buildings)
        if counting < (least := plan.count or scenario.victory.buildings or 0):
            wanted = f"{'the' if plan.count else 'at least'} {counted(least, plan.noun)}"
            yield f"Mark {wanted} first: the map has {counting}."
        for at in (books.named[way.holds_building] for way in scenario.victory.fewer if way.holds_building):
            if len(books.building_at.get(at, ())) < plan.least_hexes:
                yield f"Mark every hex of building {at} first."
    if scenario.fugitive and scenario.closed and not books.marked("closed"):
        yield f"Mark the {books.closed_name} first, so that the {scenario.fugitive.name} does not appear in it."
