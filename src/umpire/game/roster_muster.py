"""Gathering a roster's rows into the sides of a scenario."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from umpire.core.errors import UmpireError
from umpire.core.names import key, listing, quote
from umpire.core.spreadsheets import Row
from umpire.game.roster_phrases import Phrases
from umpire.game.roster_style import Cells, Entry, RosterStyle, count_in
from umpire.game.scenario import MOST_UNITS, Where

NAMES = ("side", "formation", "unit")
MAIN_FORCE = "Main force"
TYPING = "In a typed list, a side stands alone on its line, a formation has a colon, and a unit has a count."
TOTALS = ("total", "totals", "subtotal", "sum", "grandtotal")


@dataclass
class _Formation:
    """`usual` is what its heading says of all its units. Rows of support may stand under it, and are the side's."""

    name: str
    row: Row
    usual: Cells
    settings: Entry
    units: list[tuple[Row, Entry]] = field(default_factory=list)
    support: list[tuple[Row, Cells]] = field(default_factory=list)


@dataclass
class _Side:
    name: str
    row: Row
    usual: Cells = field(default_factory=dict)
    formations: dict[str, _Formation] = field(default_factory=dict)


class Muster:
    """Takes rows in order. A blank side or formation continues the one above."""

    def __init__(self, style: RosterStyle, phrases: Phrases) -> None:
        self._style, self._phrases = style, phrases
        self._sides: dict[str, _Side] = {}
        self._side: _Side | None = None
        self._formation_name = ""
        self._units = 0
        self._rows: dict[Where, Row] = {}

    def add(self, row: Row) -> None:
        if any(key(row.cells.get(column, "")) in TOTALS for column in NAMES):
            return
        try:
            side = self._side_of(row)
            self._formation_name = row.cells.get("formation", self._formation_name)
            if "unit" in row.cells:
                self._add_unit(side, row)
            else:
                self._add_heading(side, row)
        except UmpireError as error:
            raise row.fault(error) from None

    def sides(self, source: str) -> list[Entry]:
        sides = list(self._sides.values())
        if not sides:
            raise UmpireError(f"{source} lists no units.")
        for side in sides:
            if not any(formation.units for formation in side.formations.values()):
                raise side.row.fault(f"{quote(side.name)} reads as a side, and has no units. {TYPING}")
        if len(sides) == 1:
            raise sides[0].row.fault(f"{quote(sides[0].name)} is the only side. Add the other. {TYPING}")
        if len(sides) > 2:
            first, third = listing(quote(side.name) for side in sides[:2]), sides[2]
            raise third.row.fault(f"{quote(third.name)} would be a third side, after {first}. {TYPING}")
        return [self._side_entry(side, ("sides", number)) for number, side in enumerate(sides)]

    def row_of(self, path: Where) -> Row | None:
        """The row that gave the part of the scenario at `path`."""
        return next((self._rows[path[:n]] for n in range(len(path), 0, -1) if path[:n] in self._rows), None)

    def _side_of(self, row: Row) -> _Side:
        if name := row.cells.get("side"):
            side = self._sides.setdefault(key(name), _Side(name, row))
            if side is not self._side:
                self._side, self._formation_name = side, ""
        if self._side is None:
            advice = "Name it first: on a line by itself, or in a table under the heading 'side'."
            raise UmpireError(f"This belongs to no side. {advice}")
        return self._side

    def _add_heading(self, side: _Side, row: Row) -> None:
        usual = {column: cell for column, cell in row.cells.items() if column not in NAMES}
        if "count" in usual or (usual and len(usual) == len(row.cells)):
            raise UmpireError("The unit is missing. Add it, or remove the row.")
        if "formation" in row.cells:
            self._formation_of(side, row, {**side.usual, **usual}).usual = usual
        elif usual:
            side.usual = usual

    def _add_unit(self, side: _Side, row: Row) -> None:
        cells = self._cells_of(row)
        self._units += count_in(cells)
        if self._units > MOST_UNITS:
            raise UmpireError(f"With this, the roster has more units than the limit of {MOST_UNITS}.")
        if self._phrases.is_support(cells["unit"]):
            self._style.support(cells)
            self._formation_of(side, row, {}).support.append((row, cells))
        else:
            formation = self._formation_of(side, row, cells)
            formation.units.append((row, self._style.troops({**side.usual, **formation.usual, **cells})))

    def _cells_of(self, row: Row) -> Cells:
        """With the unit's cell spelled out, since it may hold a count or remarks."""
        said = self._phrases.read(row.cells["unit"])
        for column in said.keys() & row.cells.keys() - {"unit"}:
            if key(said[column]) != key(row.cells[column]):
                raise UmpireError(f"{quote(row.cells['unit'])} disagrees with the '{column}' column. Change one.")
        cells = {**row.cells, **said}
        return cells | {column: self._phrases.listed(cells[column]) for column in self._style.naming & cells.keys()}

    def _formation_of(self, side: _Side, row: Row, cells: Cells) -> _Formation:
        settings = self._style.formation(cells)
        name = self._formation_name or _default_name(settings)
        fresh = _Formation(name, row, {}, self._style.formation(side.usual) | settings)
        formation = side.formations.setdefault(key(name), fresh)
        if "arrives" in settings and formation.units and formation.units[0][0].place != row.place:
            formation.settings.setdefault("arrives", None)  # the rows above are on the table from the start
        for setting, value in settings.items():
            if key(str(formation.settings.setdefault(setting, value))) != key(str(value)):
                advice = "Give it once, where the formation starts, or put this unit in a formation of its own."
                raise UmpireError(f"'{setting}' differs from the rest of {quote(name)}. {advice}")
        return formation

    def _side_entry(self, side: _Side, where: Where) -> Entry:
        self._rows[where] = side.row
        entry: Entry = {"name": side.name, "formations": []}
        for formation in side.formations.values():
            if formation.units:
                place = (*where, "formations", len(entry["formations"]))
                entry["formations"].append(self._formation_entry(formation, place))
            elif not formation.support:
                raise formation.row.fault(f"{quote(formation.name)} has no units. Add some, or remove it.")
        for row, name, cells in _numbered(list(_support_of(side))):
            kind, support = self._style.support(cells)
            self._rows[*where, kind] = self._rows[*where, kind, len(entry.setdefault(kind, []))] = row
            entry[kind].append({"name": name, **support})
        return self._style.completed_side(entry)

    def _formation_entry(self, formation: _Formation, where: Where) -> Entry:
        self._rows[where] = formation.row
        self._rows |= {(*where, "units", number): row for number, (row, _) in enumerate(formation.units)}
        units = [troops for _, troops in formation.units]
        return self._style.completed({"name": formation.name, **formation.settings, "units": units})


def _default_name(settings: Entry) -> str:
    if not (arrives := settings.get("arrives")):
        return MAIN_FORCE
    return f"Turn {arrives['turn']} reinforcements" + (f" on {arrives['roll']}+" if "roll" in arrives else "")


def _support_of(side: _Side) -> Iterator[tuple[Row, str, Cells]]:
    """One by one. A row of support that has a formation to itself takes its name."""
    for formation in side.formations.values():
        is_named = len(formation.support) == 1 and not formation.units and formation.name != MAIN_FORCE
        for row, cells in formation.support:
            name = formation.name if is_named else cells["unit"].capitalize()
            yield from [(row, name, {**cells, "formation": formation.name})] * count_in(cells)


def _numbered(support: list[tuple[Row, str, Cells]]) -> Iterator[tuple[Row, str, Cells]]:
    totals, seen = Counter(name for _, name, _ in support), Counter[str]()
    for row, name, cells in support:
        seen[name] += 1
        yield row, f"{name} {seen[name]}" if totals[name] > 1 else name, cells
