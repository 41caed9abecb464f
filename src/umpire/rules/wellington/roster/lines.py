"""Each row of a roster in its place in the chain of command: side, army, corps, division and brigade."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import get_args

from umpire.core.errors import UmpireError
from umpire.core.names import find, key, quote, spelled
from umpire.core.spreadsheets import Row
from umpire.game.roster_muster import TOTALS
from umpire.game.roster_style import Cells, Read
from umpire.rules.wellington.roster.names import ALLIED, ARMIES, FRENCH, LEADER, army_named
from umpire.rules.wellington.rules import Formation

LEVELS = "side", "army", "corps", "division", "brigade"
OF_A_UNIT = "count", "counter", "strength", "morale", "d10 morale", "light"


@dataclass
class Line:
    """`unit` among its cells is a type, and `name` the unit's own. `chain` has the name of each level that it is in."""

    row: Row
    cells: dict[str, str]
    chain: dict[str, str]
    brigade: str = ""

    @property
    def side(self) -> str:
        return self.chain["side"]

    @property
    def army(self) -> str:
        return army_named(self.chain.get("army", self.side))

    @property
    def has_troops(self) -> bool:
        return "unit" in self.cells

    @property
    def path(self) -> tuple[str, ...]:
        """From its army down."""
        return self.army, *(self.chain[level] for level in LEVELS[2:] if level in self.chain)

    @property
    def is_of_the_army(self) -> bool:
        """Does it speak for more than a brigade?"""
        return not self.has_troops and "brigade" not in self.cells and not self.cells.keys().isdisjoint(LEVELS)


@contextmanager
def blaming(row: Row) -> Iterator[None]:
    try:
        yield
    except UmpireError as error:
        raise row.fault(error) from None


def lines_of(rows: Sequence[Row], read: Read) -> list[Line]:
    """A blank level continues the one above, unless a higher level has changed."""
    has_brigades, chain, lines = any("brigade" in row.cells for row in rows), dict[str, str](), []
    for row in rows:
        if not any(key(row.cells.get(column, "")) in TOTALS for column in (*LEVELS, "formation", "unit", "name")):
            with blaming(row):
                cells = _with_its_unit(_with_its_formation(row.cells, has_brigades=has_brigades), read)
                chain = _chain_after(chain, cells)
            lines.append(Line(row, cells, {"side": chain.get("army", "")} | chain))
    _join_allies(lines)
    _name_brigades(lines)
    return lines


def _with_its_formation(cells: Cells, *, has_brigades: bool) -> dict[str, str]:
    """A `formation` is a brigade, or else the one that a unit starts in."""
    rest = {column: cell for column, cell in cells.items() if column != "formation"}
    if "formation" not in cells:
        return rest
    if has_brigades or ("unit" in cells and spelled(cells["formation"], get_args(Formation))):
        return rest | {"starts in": find(cells["formation"], get_args(Formation), "formation")}
    return rest | {"brigade": cells["formation"]}


def _with_its_unit(cells: dict[str, str], read: Read) -> dict[str, str]:
    """Beside a `type`, the `unit` is a name."""
    if not (phrase := cells.get("type") or cells.get("unit")):
        if not cells.keys().isdisjoint(("name", *OF_A_UNIT)):
            raise UmpireError("The unit's type is missing. Add it, or remove the row.")
        return cells
    named = {"name": cells["unit"]} if cells.get("unit", phrase) != phrase else {}
    try:
        said = read(phrase)
    except UmpireError as error:
        advice = " If that is its name, give its kind of troops under the heading 'type'." * ("type" not in cells)
        raise UmpireError(f"{error}{advice if len(cells) > 1 else ''}") from None
    if clash := next((c for c in said if c != "unit" and key(cells.get(c, said[c])) != key(said[c])), None):
        raise UmpireError(f"{quote(phrase)} disagrees with the '{clash}' column. Change one.")
    cells = {**named, **cells, **said}
    if cells["unit"] != LEADER:
        return cells
    if not (name := cells.get("name") or cells.get("leader")):
        raise UmpireError("This leader has no name. Add one.")
    return {column: cell for column, cell in cells.items() if column not in ("unit", "name")} | {"leader": name}


def _chain_after(chain: dict[str, str], cells: Cells) -> dict[str, str]:
    for depth, level in enumerate(LEVELS):
        if level in cells and key(cells[level]) != key(chain.get(level, "")):
            chain = {higher: chain[higher] for higher in LEVELS[:depth] if higher in chain} | {level: cells[level]}
    if "side" not in chain and "army" not in chain:
        raise UmpireError("This belongs to no side. Name it first: on a line by itself, or under the heading 'side'.")
    return chain


def _join_allies(lines: Sequence[Line]) -> None:
    """The three armies of W7 are two sides."""
    armies = {army_named(line.side) for line in lines}
    for line in lines if armies == ARMIES.keys() else ():
        if army_named(line.side) != FRENCH:
            line.chain = {"army": line.side} | line.chain | {"side": ALLIED}


def _name_brigades(lines: Sequence[Line]) -> None:
    """After its lowest level. Namesakes are told apart by the levels above: `1st Brigade, Quiot`."""
    namesakes: dict[tuple[str, str], set[tuple[str, ...]]] = defaultdict(set)
    for line in lines:
        namesakes[key(line.side), key(line.path[-1])].add(tuple(map(key, line.path)))
    for line in lines:
        paths = namesakes[key(line.side), key(line.path[-1])]
        line.brigade = ", ".join(_shortest(line.path, paths)) if line.path[1:] else ""


def _shortest(path: tuple[str, ...], namesakes: Iterable[tuple[str, ...]]) -> Iterator[str]:
    """Upward from its own name, each level that parts it from another."""
    yield path[-1]
    others = set(namesakes) - {tuple(map(key, path))}
    for up in range(2, len(path) + 1):
        if parted := {other for other in others if other[-up:][:1] != (key(path[-up]),)}:
            others -= parted
            yield path[-up]
