"""What follows in a hex when somebody fires there, comes or goes: gunflashes, melees and control."""

from collections.abc import Iterable

from umpire.rules.asl.boards import Hex
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.events import Held


def flash(clerk: Clerk, hexes: Iterable[Hex]) -> None:
    """B5. By day there are none."""
    if clerk.scenario.night != "none":
        clerk.mark("gunflash", hexes)


def place_name(books: Books, at: Hex) -> str:
    if at in books.objective_at:
        return f"the {books.objective_at[at].name} in {at}"
    return f"building {books.building_at[at][0]}" if at in books.building_at else at


def hand_over(clerk: Clerk, at: Hex, side: str | None) -> None:
    """A building changes hands whole."""
    clerk.note(Held(clerk.books.building_at.get(at, (at,)), side))
    clerk.tell(f"{side or 'Neither side'} control{'s' * (not side)} {place_name(clerk.books, at)}.", side, "hit")


def settle(clerk: Clerk, at: Hex | None, left_by: str = "") -> None:
    """AR8: a good-order multi-man unit takes a place with no enemy infantry in it. A melee ends with either side."""
    if not at or clerk.books.is_setting_up:
        return
    if left_by and not clerk.books.infantry_at(at, left_by) and clerk.mark("melee", [at], on=False):
        clerk.tell(f"The melee in {at} is over.")
    books = clerk.books
    if at not in books.building_at and at not in books.objective_at and at not in books.holders:
        return
    there = [unit for each in books.building_at.get(at, (at,)) for unit in books.units_at(each) if unit.is_infantry]
    is_unopposed = len({unit.side for unit in there}) == 1 and at not in books.marked("melee")
    if is_unopposed and any(unit.can_hold_ground for unit in there) and books.holder(at) != there[0].side:
        hand_over(clerk, at, there[0].side)
