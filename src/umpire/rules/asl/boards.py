"""B1-B3: the hexes of a board, and how the boards of a scenario lie."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from string import ascii_uppercase
from typing import Literal

from umpire.core.errors import Misplaced
from umpire.core.names import listing, quote
from umpire.ground.hexes import SIDES, Cell, disc, straight
from umpire.rules.asl.typed_hexes import HEX, compact, hexes_listed

COLUMNS = *ascii_uppercase, *(letter * 2 for letter in ascii_uppercase)
WIDTH, ROWS = 32, 10
MOST_BOARDS, MOST_ROWS = 12, 60
USUAL = "GG10"
"""The layout of one board of the usual size, with no number."""

Hex = str
"""Its name on a layout, such as `33P8`. A hex that two boards share goes by the first one's."""
Rim = Literal["top", "right", "bottom", "left"]
RIMS: dict[Rim, tuple[int, ...]] = {"top": (0,), "right": (1, 2), "bottom": (3,), "left": (4, 5)}
"""The directions that lead off each."""

_NAME, _SIZE = "[0-9]{1,3}[ab]?|[a-z]", "(?P<column>[a-z]{1,2})(?P<rows>[0-9]{1,3})"
_SLOT = "(?:@(?P<across>[0-9]):(?P<down>[0-9]))?(?P<turned>r)?"
_BOARD = re.compile(f"(?:(?P<name>{_NAME})(?:/|(?=@|r?$)))?(?:{_SIZE})?{_SLOT}")


@dataclass(frozen=True)
class Board:
    """`width` is the index of its last column. It lies in a `slot` of a grid of boards of the usual size."""

    name: str
    slot: tuple[int, int] = (0, 0)
    is_turned: bool = False
    width: int = WIDTH
    rows: int = ROWS

    def __str__(self) -> str:
        size = f"{COLUMNS[self.width]}{self.rows}"
        title = "/".join(filter(None, (self.name, size if size != USUAL or not self.name else "")))
        return f"{title}@{self.slot[0]}:{self.slot[1]}{'r' * self.is_turned}"

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, right and bottom, in columns and half-hexes."""
        left, top = WIDTH * self.slot[0], 2 * ROWS * self.slot[1]
        return left, top, left + self.width, top + 2 * self.rows

    def numbers_in(self, column: int) -> range:
        return range(0 if column % 2 else 1, self.rows + 1)

    def cell(self, column: int, number: int) -> Cell:
        left, top, right, bottom = self.box
        down = 2 * number - (column % 2 == 0)
        across, down = (right - column, bottom - down) if self.is_turned else (left + column, top + down)
        return Cell(across, (down - across - 1) // 2)

    def hexes(self) -> Iterator[tuple[Hex, Cell]]:
        for column in range(self.width + 1):
            for number in self.numbers_in(column):
                yield f"{self.name}{COLUMNS[column]}{number}", self.cell(column, number)

    def hex_named(self, letters: str, number: int, typed: str) -> Hex:
        """An `o` before the column marks an overlay."""
        columns = COLUMNS[: self.width + 1]
        name = letters if letters in columns or letters[0] != "O" else letters[1:]
        if name not in columns:
            doubled = " A column's name is one letter, or the same letter twice." * (name not in COLUMNS)
            raise Misplaced(f"There is no hex {quote(typed)}: the columns run from A to {columns[-1]}.{doubled}")
        if number not in (numbers := self.numbers_in(columns.index(name))):
            raise Misplaced(f"There is no hex {quote(typed)}: column {name} runs from {numbers[0]} to {numbers[-1]}.")
        return f"{self.name}{name}{number}"


def half_hexes_down(cell: Cell) -> int:
    return 2 * cell.r + cell.q + 1


@dataclass(frozen=True)
class Layout:
    boards: tuple[Board, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.boards))

    @cached_property
    def cells(self) -> dict[Hex, Cell]:
        """By every name."""
        return dict(pair for board in self.boards for pair in board.hexes())

    @cached_property
    def names(self) -> dict[Cell, Hex]:
        return {cell: at for board in reversed(self.boards) for at, cell in board.hexes()}

    def find(self, typed: object, *, or_first_board: bool = False) -> Hex:
        """The hex that a player means by `33p8`, `33oS9` or `4 B1`."""
        if (word := compact(typed)) not in self.cells:
            board, rest = self._board_of(word.upper(), str(typed), or_first_board)
            word = board.hex_named(rest["letters"], int(rest["number"]), str(typed))
        return self.names[self.cells[word]]

    def find_all(self, typed: Iterable[str] | str, *, or_first_board: bool = False) -> tuple[Hex, ...]:
        """From a list in which `A8-Q20` is the straight line between those two."""
        found: list[Hex] = []
        for entry in hexes_listed(typed):
            ends = [self.find(end, or_first_board=or_first_board) for end in entry.split("-", 1)]
            found += self.line(ends[0], ends[-1])
        return tuple(dict.fromkeys(found))

    def range(self, one: Hex, other: Hex) -> int:
        return self.cells[one].distance(self.cells[other])

    def within(self, at: Hex, radius: int) -> list[Hex]:
        """Nearest first, from the hex itself."""
        return self._named(map(self.cells[at].plus, disc(radius)))

    def beside(self, at: Hex) -> list[Hex]:
        return self._named(map(self.cells[at].step, range(SIDES)))

    def line(self, start: Hex, end: Hex) -> list[Hex]:
        return self._named(map(self.cells[start].plus, straight(self.cells[end].minus(self.cells[start]))))

    def walk(self, start: Hex, direction: int, hexes: int) -> Hex | None:
        """Directions run clockwise from 0 at the top. None is off the map."""
        step = Cell(0, 0).step(direction)
        return self.names.get(self.cells[start].plus(Cell(step.q * hexes, step.r * hexes)))

    def region(self, start: Hex, walls: Iterable[Hex]) -> list[Hex]:
        """All that can be reached without crossing the `walls`."""
        reached, seen = [start], {start, *walls}
        for at in reached:
            reached += (new := [near for near in self.beside(at) if near not in seen])
            seen.update(new)
        return reached

    def is_on_rim(self, at: Hex, rim: Rim) -> bool:
        return not any(self.cells[at].step(direction) in self.names for direction in RIMS[rim])

    def is_on_board(self, at: Hex, name: str) -> bool:
        left, top, right, bottom = self.board_named(name).box
        return left <= self.cells[at].q <= right and top <= half_hexes_down(self.cells[at]) <= bottom

    def board_named(self, name: str) -> Board:
        if board := next((board for board in self.boards if board.name == name.lower().lstrip("0")), None):
            return board
        if not self.boards[0].name:
            raise Misplaced(f"There is no board {quote(name)}: this map's hexes have no board number.")
        raise Misplaced(f"There is no board {quote(name)} in this layout, only {listing(b.name for b in self.boards)}.")

    def _named(self, cells: Iterable[Cell]) -> list[Hex]:
        return [self.names[cell] for cell in cells if cell in self.names]

    def _board_of(self, word: str, typed: str, or_first_board: bool) -> tuple[Board, re.Match[str]]:
        for board in sorted(self.boards, key=lambda board: -len(board.name)):
            rest = HEX.fullmatch(word.removeprefix(board.name.upper()))
            if rest and not rest["board"] and board.name and word.startswith(board.name.upper()):
                return board, rest
        if not (rest := HEX.fullmatch(word)):
            raise Misplaced(f"{quote(typed)} is not a hex. Give its column and number, as in {self._example}.")
        if not rest["board"] and len(self.boards) > 1 and not or_first_board:
            raise Misplaced(f"Say which board {quote(typed)} is on, as in {self._example}.")
        return self.board_named(rest["board"]) if rest["board"] else self.boards[0], rest

    @property
    def _example(self) -> str:
        return f"{self.boards[0].name}B2"


@lru_cache(maxsize=16)
def layout_of(typed: str) -> Layout:
    """`33@0:0 11@0:1r`. A board with no slot lies below the one before, and `Q20` is one whose last hex that is."""
    words = re.sub(r" ?([@:/]) ?", r"\1", " ".join(re.split(r"[\s,;]+", typed.lower()))).split()
    if not 1 <= len(words) <= MOST_BOARDS:
        raise Misplaced(f"A layout has 1 to {MOST_BOARDS} boards, as in 33@0:0 11@0:1.")
    boards: list[Board] = []
    for word in words:
        boards.append(_board(word, (boards[-1].slot[0], boards[-1].slot[1] + 1) if boards else (0, 0)))
    for one, other in combinations(boards, 2):
        _check_apart(one, other)
    return Layout(tuple(boards))


def layout_for(*typed: str) -> Layout:
    """The one board that these hexes are on, for a player who has not said how the boards lie."""
    hexes = filter(None, (HEX.fullmatch(compact(each).upper()) for each in typed))
    names = sorted({at["board"].lstrip("0") for at in hexes} - {""})
    if len(names) > 1:
        raise Misplaced(f"Say how boards {listing(names)} lie, as in layout='{names[0]}@0:0 {names[1]}@0:1'.")
    return layout_of(names[0] if names else USUAL)


def _board(word: str, usual_slot: tuple[int, int]) -> Board:
    parts = _BOARD.fullmatch(word)
    if not parts or not (parts["name"] or parts["column"]) or max(usual_slot) > 9:
        raise Misplaced(
            f"{quote(word)} is not a board in a slot. Write 33@0:1 for board 33 in column 0 and row 1 of the layout "
            "(each 0 to 9), and add r if it is turned."
        )
    slot = (int(parts["across"]), int(parts["down"])) if parts["across"] else usual_slot
    size = _size(parts["column"].upper(), int(parts["rows"])) if parts["column"] else (WIDTH, ROWS)
    if parts["turned"] and size[0] % 2:
        raise Misplaced(f"{quote(word)} cannot be turned: its hexes would not meet those of another board.")
    return Board((parts["name"] or "").lstrip("0"), slot, bool(parts["turned"]), *size)


def _size(column: str, rows: int) -> tuple[int, int]:
    if column not in COLUMNS[1:] or not 2 <= rows <= MOST_ROWS:
        raise Misplaced(f"A board's size is its last hex, from B2 to ZZ{MOST_ROWS}, and not {column}{rows}.")
    return COLUMNS.index(column), rows


def _check_apart(one: Board, other: Board) -> None:
    if not (one.name and other.name):
        raise Misplaced("A board with no number lies alone. Number each board, as in 1/Q20@0:0 2/Q20@1:0.")
    if one.name == other.name:
        raise Misplaced(f"Board {one.name} is in the layout twice. Call one of them {one.name.rstrip('ab')}b.")
    (left, top, right, bottom), theirs = one.box, other.box
    if left < theirs[2] and theirs[0] < right and top < theirs[3] and theirs[1] < bottom:
        raise Misplaced(f"Boards {one.name} and {other.name} overlap. Give each a slot of its own.")
