"""S5: the pilot, who appears near the sniper and runs for an edge."""

from umpire.core.charts import Row
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.checks import FACES
from umpire.rules.asl.features import Fugitive
from umpire.rules.asl.rules import DIE
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.units import Unit

APPEARS, NOT_YET, OFF_THE_MAP = "appears", "not yet", "off the map"
DIRECTIONS = "up", "up, right", "down, right", "down", "down, left", "up, left"
"""B2: on the map as it is drawn."""


def at_large(books: Books) -> Unit | None:
    """He, once he has appeared, whatever has become of him."""
    who = books.scenario.fugitive
    return next(
        (u for u in books.units.values() if who and u.group == who.name and not books.group(u.side, u.group)), None
    )


def roll_for(clerk: Clerk) -> None:
    """As each of his side's turns begins."""
    books, who = clerk.books, clerk.scenario.fugitive
    if not (who and clerk.scenario.is_side(who.side, books.side)) or at_large(books):
        return
    row = Row.over(FACES, f"Turn {books.turn}", lambda dr: APPEARS if dr <= books.turn else NOT_YET, sides=DIE)
    if books.turn < who.by_turn and clerk.dice.roll_on(row, what=f"Does the {who.name} appear?", rule="S5") == NOT_YET:
        clerk.tell(f"The {who.name} does not appear yet.", books.side, "miss")
        return
    at = _scatter(clerk, who)
    (unit,) = clerk.enlist(books.side, who.name, [who.counter_name], at=at)
    clerk.tell(f"The {who.name} appears in {at or 'no free hex: place him yourselves'}, as {unit}.", books.side, "hit")


def _scatter(clerk: Clerk, who: Fugitive) -> Hex | None:
    """If no roll could place him, he takes the nearest hex that is free (AR9)."""
    books = clerk.books
    start = next((u.at for u in books.in_play(books.side) if u.kind == "sniper" and u.at), None)
    start = start or books.named[str(clerk.scenario.side(who.side).sniper)]
    ways = [[books.layout.walk(start, direction, hexes) for hexes in FACES] for direction in range(DIE)]
    if all(_bar(books, at) for way in ways for at in way):
        free = (at for at in books.layout.names.values() if not _bar(books, at))
        return min(free, key=lambda at: (books.layout.range(start, at), at), default=None)
    while True:
        what = f"The {who.name}'s direction from {start}"
        way = ways[DIRECTIONS.index(clerk.dice.roll_on(Row("Direction", DIRECTIONS, DIE), what=what, rule="S5"))]
        row = Row("Distance", tuple(f"{_bar(books, at)}: again" if _bar(books, at) else str(at) for at in way), DIE)
        if (landed := clerk.dice.roll_on(row, what=f"The {who.name}'s distance", rule="S5")) in way:
            return landed


def _bar(books: Books, at: Hex | None) -> str:
    """Why he cannot appear there; or nothing."""
    enemy = books.scenario.enemy_of(books.side)
    if at is None:
        return OFF_THE_MAP
    bars = {
        books.closed_name: at in books.marked("closed"),
        "blaze": at in books.marked("blaze"),
        "enemy": books.holder(at) == enemy or at in books.marked("melee") or bool(books.infantry_at(at, enemy)),
    }
    return next((bar for bar, applies in bars.items() if applies), "")


def orders(books: Books) -> str:
    """How he must move, while he is in play."""
    who, unit = books.scenario.fugitive, at_large(books)
    if not (who and unit and unit.is_in_play and unit.side == books.side):
        return ""
    exits = [
        at for at in books.layout.names.values() if books.is_on_edge(at, who.edge) and at not in books.marked("closed")
    ]
    where = ""
    if (start := unit.at) and exits:
        nearest = min(exits, key=lambda at: books.layout.range(start, at))
        where = f" He is in {start}, {books.layout.range(start, nearest)} from {nearest}."
    how = "by the cheapest way, at double time, around enemies and with no banzai"
    return f"The {who.name} makes for the {who.edge} edge {how}.{where}"
