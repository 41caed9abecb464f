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
        is_in_doubt = _can_be_held(clerk.books, at) and not any(u.is_infantry for u in clerk.books.units_at(at))
        clerk.tell(f"The melee in {at} is over.{' Say who controls it now, if that has changed.' * is_in_doubt}")
    if not _can_be_held(books := clerk.books, at):
        return
    there = [unit for each in books.building_at.get(at, (at,)) for unit in books.units_at(each) if unit.is_infantry]
    is_unopposed = len({unit.side for unit in there}) == 1 and at not in books.marked("melee")
    if is_unopposed and any(unit.can_hold_ground for unit in there) and books.holder(at) != there[0].side:
        hand_over(clerk, at, there[0].side)


def settle_all(clerk: Clerk, hexes: Iterable[Hex | None]) -> None:
    for at in hexes:
        settle(clerk, at)


def _can_be_held(books: Books, at: Hex) -> bool:
    return at in books.building_at or at in books.objective_at or at in books.holders
