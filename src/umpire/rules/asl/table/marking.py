"""What the players say of the map: how the boards lie, what is in a hex, and who holds it."""

from collections.abc import Sequence

from umpire.core.errors import Misplaced, Refused
from umpire.core.names import counted, listing
from umpire.rules.asl.boards import Hex, Layout, layout_of
from umpire.rules.asl.features import MOST_BUILDINGS, Buildings
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import control
from umpire.rules.asl.table.books import Books, Building
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.events import Built, Held, Laid

MOST_NAMED = 6


def in_brief(hexes: Sequence[Hex]) -> str:
    return listing(hexes) if len(hexes) <= MOST_NAMED else f"{len(hexes)} hexes"


def lay(clerk: Clerk, action: act.Lay) -> None:
    books, layout = clerk.books, layout_of(action.layout)
    if not books.is_setting_up:
        raise Refused("The boards are laid before play.")
    if any(unit.at and books.group(unit.side, unit.group) for unit in books.in_play()) and layout != books.layout:
        raise Refused("Take the counters off the map first, so that their places can be checked on the new layout.")
    clerk.scenario.check_boards(layout, action.north)
    renamed = {at: _on(layout, at, books.layout) for at in sorted(books.hexes_in_use())}
    clerk.note(Laid(str(layout), action.north, renamed))
    clerk.tell(f"The boards lie {layout}, with north at the {action.north}.")


def _on(layout: Layout, at: Hex, before: Layout) -> Hex:
    """A lone board may be given another number, and keeps its marks."""
    is_renumbered = len(before.boards) == 1 and at not in layout.cells
    try:
        return layout.find(at.removeprefix(before.boards[0].name) if is_renumbered else at, or_first_board=True)
    except Misplaced as fault:
        raise Refused(f"This game uses {at}, which that layout lacks. {fault}") from None


def paint(clerk: Clerk, action: act.Paint) -> None:
    books = clerk.books
    if not (hexes := books.layout.find_all(action.hexes)):
        raise Refused("Tap a hex, or type one.")
    if action.brush == "building":
        (_build if action.on else _pull_down)(clerk, hexes, apart=action.apart)
        return
    if action.fills:
        walls = books.marked(action.brush) if action.on else books.layout.cells.keys() - books.marked(action.brush)
        hexes = tuple(books.layout.region(hexes[0], walls))
    if action.brush == "closed" and action.on:
        _check_can_close(books, hexes, fills=action.fills)
    name = books.closed_name if action.brush == "closed" else action.brush
    if not (changed := clerk.mark(action.brush, hexes, on=action.on)):
        raise Refused(f"The books say so already: {'' if action.on else 'no '}{name} in {in_brief(hexes)}.")
    clerk.tell(f"{'Marked' if action.on else 'Cleared'}: {name} in {in_brief(changed)}.")
    if action.brush == "blaze" and action.on:
        clerk.mark("flame", changed, on=False)
    if action.brush == "melee":
        control.flash(clerk, changed if action.on else ())
        control.settle_all(clerk, changed)


def _check_can_close(books: Books, hexes: Sequence[Hex], *, fills: bool) -> None:
    if taken := next(
        (at for at in hexes if at in books.building_at or at in books.objective_at or books.units_at(at)), None
    ):
        leak = " Close the gap in its shore first." if fills else ""
        raise Refused(f"The {books.closed_name} cannot cover {taken}, where something stands.{leak}")


def _build(clerk: Clerk, hexes: Sequence[Hex], *, apart: bool) -> None:
    books, plan = clerk.books, clerk.scenario.buildings or Buildings(by_location=True)
    if wet := next((at for at in hexes if at in books.marked("closed")), None):
        raise Refused(f"{wet} is {books.closed_name}. Clear that first.")
    if not (new := [at for at in hexes if at not in books.building_at]):
        raise Refused(f"The books have a building in {in_brief(hexes)} already.")
    buildings = list(books.buildings)
    for at in new:
        _join(buildings, at, [] if plan.by_location or (apart and at == new[0]) else books.layout.beside(at))
    if len(buildings) > (most := plan.count or MOST_BUILDINGS):
        raise Refused(f"This scenario has no more than {counted(most, plan.noun)}. Clear one first.")
    clerk.note(Built(tuple(buildings)))
    for first, *rest in buildings:
        if any(clerk.books.holder(at) != clerk.books.holder(first) for at in rest):
            clerk.note(Held(tuple(rest), clerk.books.holder(first)))
    clerk.tell(f"Marked: a building in {in_brief(new)}.")


def _join(buildings: list[Building], at: Hex, neighbors: Sequence[Hex]) -> None:
    """Of two buildings that it touches, it joins the one last worked on."""
    joined = next((building for building in reversed(buildings) if {*building} & {*neighbors}), ())
    if joined:
        buildings.remove(joined)
    buildings.append((*joined, at))


def _pull_down(clerk: Clerk, hexes: Sequence[Hex], *, apart: bool) -> None:
    books = clerk.books
    on_the_card = {books.named[way.holds_building] for way in clerk.scenario.victory.fewer if way.holds_building}
    if named := on_the_card.intersection(hexes):
        raise Refused(f"The card names the building in {min(named)}, so it stays.")
    if not (old := [at for at in hexes if at in books.building_at]):
        raise Refused(f"The books have no building in {in_brief(hexes)}.")
    left = (tuple(at for at in building if at not in old) for building in books.buildings)
    clerk.note(Built(tuple(filter(None, left))))
    clerk.tell(f"Cleared: the building in {in_brief(old)}.")


def hold(clerk: Clerk, action: act.Hold) -> None:
    at, side = clerk.books.layout.find(action.hex), action.side and clerk.scenario.side_named(action.side)
    if clerk.books.holder(at) == (side or None):
        raise Refused(f"The books say so already: {side or 'nobody'} in control of {at}.")
    control.hand_over(clerk, at, side or None)
