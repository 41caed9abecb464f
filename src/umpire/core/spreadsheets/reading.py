"""Finding a table's header, and reading the rows under it by column."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from umpire.core.errors import UmpireError
from umpire.core.names import key, listing, quote
from umpire.core.spreadsheets.grids import MOST_COLUMNS, USUAL_LIMITS, Grid, Limits, grids_in
from umpire.core.spreadsheets.writing import as_typed

MOST_TITLE_ROWS = 50
LONGEST_HEADING = 80
FIRST_FEW = 8
NEARLY = 0.8
NOTHING = re.compile(r"[-\N{EN DASH}\N{EM DASH}=_: ]*|n/a", re.IGNORECASE)
INVISIBLE = re.compile(r"[\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}\N{SOFT HYPHEN}\u200e\u200f]")
COMMENT = re.compile(r"#(?!\d|N/A|\S+[!?]$)|//|```")  # but not `#1` or `#REF!`


@dataclass(frozen=True)
class Column:
    """A heading among the `doubtful` may mean this column or something else, so its user is asked."""

    name: str
    synonyms: tuple[str, ...] = ()
    required: bool = False
    doubtful: tuple[str, ...] = ()

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(_stem, (self.name, *self.synonyms)))

    def is_headed(self, heading: str) -> bool:
        return _stem(heading) in self.stems

    def is_nearly_headed(self, heading: str) -> bool:
        return (
            _stem(heading) in map(_stem, self.doubtful)
            or _stem(self.name) in map(_stem, heading.split())
            or bool(difflib.get_close_matches(_stem(heading), self.stems, cutoff=NEARLY))
        )


@dataclass(frozen=True)
class Row:
    """The cells that are not blank, by column. `place` is for a message: `club.csv, row 4`."""

    place: str
    cells: dict[str, str]

    def fault(self, message: object) -> UmpireError:
        return UmpireError(f"{self.place}: {message}")


class NoHeader(UmpireError):
    """No row names a required column and one more."""


@dataclass(frozen=True)
class _Header:
    grid: Grid
    index: int
    named: int


def read_table(content: bytes, source: str, columns: Sequence[Column], limits: Limits = USUAL_LIMITS) -> list[Row]:
    """The rows of a CSV, a workbook or pasted cells. Titles, blank rows, comments and other columns are left out."""
    header = _find_header(grids_in(content, source, limits), source, columns)
    grid, headings = header.grid, [tidy(cell) for cell in header.grid.rows[header.index]]
    if grid.unclosed:
        raise UmpireError(f"{source}, row {len(grid.rows)}: A quotation mark opens here and never closes. Remove it.")
    try:
        places = dict(_places(headings, columns))
    except UmpireError as error:
        raise UmpireError(f"{source}, row {header.index + 1}: {error}") from None
    rows, tidied = [], cache(tidy)  # a long table says the same things many times
    heading_keys = [key(heading) for heading in headings if heading]
    for number, typed in enumerate(grid.rows[header.index + 1 :], header.index + 2):
        cells = [tidied(cell) for cell in typed[:MOST_COLUMNS]]
        if not any(cells) or COMMENT.match(cells[0]) or _is_repeat(cells, heading_keys):
            continue
        row = Row(f"{source}, row {number}", {name: cells[n] for name, n in places.items() if any(cells[n : n + 1])})
        if any(cells[len(headings) :]):
            raise row.fault("This has more cells than the header. Put quotes around a cell that holds the separator.")
        rows.append(row)
    return [row for row in rows if row.cells]


def tidy(cell: str) -> str:
    """On one line, with single spaces. A dash stands for a blank."""
    text = " ".join(INVISIBLE.sub("", unicodedata.normalize("NFC", as_typed(cell))).split())
    return "" if NOTHING.fullmatch(text) else text


@lru_cache(maxsize=1024)
def _stem(heading: str) -> str:
    """`Units (WW2)` and `unit` are one heading."""
    text = heading[:LONGEST_HEADING]
    return key(re.sub(r"[(\[].*[)\]]\W*$", "", text)).removesuffix("s") or key(text) or text.strip()


def _is_repeat(cells: list[str], heading_keys: list[str]) -> bool:
    keys = map(key, filter(None, cells))
    return next(keys) == heading_keys[0] and list(keys) == heading_keys[1:]


def _find_header(grids: list[Grid], source: str, columns: Sequence[Column]) -> _Header:
    """The first of the rows that name the most columns."""
    required = {stem for column in columns if column.required for stem in column.stems}
    headers = [
        _Header(grid, index, _columns_named(row[:MOST_COLUMNS], columns))
        for grid in grids
        for index, row in enumerate(grid.rows[:MOST_TITLE_ROWS])
        if len(row) > 1 and not required.isdisjoint(map(_stem, row[:MOST_COLUMNS]))
    ]
    best = max(headers, key=lambda header: header.named, default=None)
    if best is None or best.named < 2:
        needed = listing(quote(column.name) for column in columns if column.required)
        raise NoHeader(f"{source} has no header. Add a row that names the columns, with {needed} among them.")
    sheets = dict.fromkeys(header.grid.sheet for header in headers if header.named == best.named)
    if len(sheets) > 1:
        raise UmpireError(f"{source} has a table on the sheets {listing(map(quote, sheets))}. Keep it all on one.")
    return best


def _columns_named(cells: list[str], columns: Sequence[Column]) -> int:
    """A slip in a heading counts, so that the slip is reported, and not the lack of a header."""
    absent = [column for column in columns if column.stems.isdisjoint(map(_stem, cells))]
    others = [cell for cell in cells[:FIRST_FEW] if cell.strip() and not any(c.is_headed(cell) for c in columns)]
    return len(columns) - len(absent) + any(column.is_nearly_headed(cell) for column in absent for cell in others)


def _places(headings: list[str], columns: Sequence[Column]) -> Iterator[tuple[str, int]]:
    """Where each column is. Its own name outranks a synonym."""
    headings = headings[:MOST_COLUMNS]
    unknown = [heading for heading in headings if heading and not any(c.is_headed(heading) for c in columns)]
    for column in columns:
        fitting = [heading for heading in headings if column.is_headed(heading)]
        fitting = [heading for heading in fitting if _stem(heading) == _stem(column.name)] or fitting
        if len(fitting) > 1:
            raise UmpireError(f"{listing(map(quote, fitting[:2]))} both mean '{column.name}'. Rename one.")
        if fitting:
            yield column.name, headings.index(fitting[0])
        elif near := next(filter(column.is_nearly_headed, unknown), None):
            raise UmpireError(f"Does {quote(near)} mean '{column.name}'? If so, call it that. If not, call it 'notes'.")
        elif column.required:
            raise UmpireError(f"The header has no '{column.name}' column. Add one.")
