"""A hex map as a scenario describes it, and where each of its hexes is drawn."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import quote
from umpire.ground.hexes import SIDES, Cell, nearest_cell, straight
from umpire.ground.measure import Point
from umpire.ground.terrain import MOST_FEATURES, Polygon, typed_size

MOST_A_SIDE = 99
HIGHEST = 5

PITCH = 300
"""From the center of a hex to the next, in hundredths."""
_HALF, _RADIUS, _SHOULDER = PITCH // 2, 173, 87
_RANK = _RADIUS + _SHOULDER
_EAST_HALF = (0, -_RADIUS), (_HALF, -_SHOULDER), (_HALF, _SHOULDER)
_POINTED = *_EAST_HALF, *((-dx, -dy) for dx, dy in _EAST_HALF)

Hex = str
"""Its column and row, from 1 in the north-west, as two figures each: `0712`."""
Grain = Literal["rows", "columns"]
HexKind = Literal["hill", "woods", "town", "chateau", "stream", "sunken-road", "road"]
HEX_KINDS: tuple[HexKind, ...] = get_args(HexKind)
COVER: tuple[HexKind, ...] = "woods", "town", "chateau"
WAYS: tuple[HexKind, ...] = "stream", "sunken-road", "road"
"""The kinds that run from hex to hex."""


def hex_at(column: int, row: int) -> Hex:
    return f"{column:02}{row:02}"


def column_and_row(at: Hex) -> tuple[int, int]:
    return int(at[:2]), int(at[2:])


def typed_hex(typed: Any) -> Hex:
    """`0712`; or `712`, as a spreadsheet would leave it."""
    word = str(typed).strip()
    if not re.fullmatch("[0-9]{3,4}", word) or 0 in column_and_row(word.zfill(4)):
        raise ValueError(f"{quote(typed)} is not a hex. Give its column and row as two figures each, such as 0712.")
    return word.zfill(4)


def _typed_block(typed: Any) -> str:
    return "-".join(map(typed_hex, re.split("[-\N{EN DASH}]", str(typed), maxsplit=1)))


def _typed_list(typed: Any) -> Any:
    is_one_line = isinstance(typed, str | int)
    return re.sub(r"\s*([-\N{EN DASH}])\s*", r"\1", str(typed)).replace(",", " ").split() if is_one_line else typed


TypedHex = Annotated[Hex, BeforeValidator(typed_hex)]
Blocks = Annotated[
    tuple[Annotated[str, BeforeValidator(_typed_block)], ...],
    BeforeValidator(_typed_list),
    Field(min_length=1, max_length=2000),
]
"""Hexes, of which `0101-0304` is every one in those columns and rows."""


def hexes_in(blocks: Blocks) -> tuple[Hex, ...]:
    hexes: dict[Hex, None] = {}
    for block in dict.fromkeys(blocks):
        columns, rows = zip(column_and_row(block[:4]), column_and_row(block[-4:]), strict=True)
        hexes |= dict.fromkeys(hex_at(column, row) for column in _from_to(*columns) for row in _from_to(*rows))
    return tuple(hexes)


def _from_to(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


class HexFeature(Model):
    """A piece of terrain. A road or a stream runs straight from each of its `hexes` to the next."""

    kind: HexKind
    name: Name | None = None
    hexes: Blocks
    level: Annotated[int, Field(ge=1, le=HIGHEST)] | None = None

    @model_validator(mode="after")
    def _only_hills_rise(self) -> Self:
        if self.level and self.kind != "hill":
            raise Misplaced("Only a hill has a 'level'. Remove it.", "level")
        return self


Count = Annotated[int, Field(ge=2, le=MOST_A_SIDE)]


class HexMap(Model):
    """`size` is in columns and rows. Hexes lie in straight `rows`, with a corner to the north, or in straight
    `columns`, with a corner to the east. Every second one is set half a hex to the east, or the south."""

    size: Annotated[tuple[Count, Count], BeforeValidator(typed_size)]
    grain: Grain = "columns"
    terrain: Annotated[tuple[HexFeature, ...], Field(max_length=MOST_FEATURES)] = ()

    @model_validator(mode="after")
    def _fits(self) -> Self:
        for number, feature in enumerate(self.terrain):
            self.check_has(feature.hexes, "terrain", number, "hexes")
        return self

    def check_has(self, blocks: Blocks, *path: str | int) -> None:
        for at in (end for block in blocks for end in block.split("-")):
            if at not in self.cells:
                raise Misplaced(f"There is no hex {at}: the map runs from 0101 to {hex_at(*self.size)}.", *path)

    @cached_property
    def cells(self) -> dict[Hex, Cell]:
        return {at: self._cell(at) for at in hexes_in((f"0101-{hex_at(*self.size)}",))}

    @cached_property
    def names(self) -> dict[Cell, Hex]:
        return {cell: at for at, cell in self.cells.items()}

    def hexes_of(self, feature: HexFeature) -> tuple[Hex, ...]:
        """For a road or a stream, in order, with each beside the last."""
        if feature.kind not in WAYS:
            return hexes_in(feature.hexes)
        chain = [self.cells[feature.hexes[0][:4]]]
        for at in (end for block in feature.hexes for end in block.split("-")):
            start = chain[-1]
            chain += map(start.plus, straight(self.cells[at].minus(start))[1:])
        return tuple(self.names.get(cell) or self.hex_under(self._center(cell)) for cell in chain)

    @property
    def extent(self) -> Point:
        """The south-east corner, in hundredths."""
        along, across = self._by_grain(self.size)
        return self._by_grain((along * PITCH + _HALF, across * _RANK + _SHOULDER))

    @property
    def unit(self) -> str:
        return "hexes"

    def center_of(self, at: Hex) -> Point:
        return self._center(self.cells[at])

    def corners_of(self, at: Hex) -> tuple[Point, ...]:
        """From corner 0, clockwise."""
        (x, y), flat = self.center_of(at), [(-dy, dx) for dx, dy in (*_POINTED[-1:], *_POINTED[:-1])]
        return tuple((x + dx, y + dy) for dx, dy in (_POINTED if self.grain == "rows" else flat))

    def outline(self, hexes: Iterable[Hex]) -> tuple[Polygon, ...]:
        """Rings around these hexes: clockwise around each patch, and the other way around each hole in one."""
        inside, onward = {self.cells[at]: at for at in hexes}, {}
        for cell, at in inside.items():
            if open_sides := [side for side in range(SIDES) if cell.step(side) not in inside]:
                corners = self.corners_of(at)
                onward |= {corners[side - 1]: corners[side] for side in open_sides}
        return tuple(_ring(start, onward) for start in sorted(onward) if start in onward)

    def hex_under(self, point: Point) -> Hex:
        """The nearest hex of the map."""
        along, across = self._by_grain(point)
        rank = (across - _RADIUS) / _RANK
        cell = nearest_cell(*self._by_grain(((along - _HALF) / PITCH - rank / 2, rank)))
        return self.names.get(cell) or min(self.cells, key=lambda at: _squared_gap(self.center_of(at), point))

    def angle_of(self, corner: int) -> int:
        """In degrees clockwise from north."""
        return 60 * corner + 30 * (self.grain == "columns")

    def corner_at(self, angle: int) -> int:
        """The nearest corner to an angle."""
        return (angle - self.angle_of(0) + 30) // 60 % SIDES

    def _cell(self, at: Hex) -> Cell:
        along, across = self._by_grain(column_and_row(at))
        return Cell(*self._by_grain((along - 1 - (across - 1) // 2, across - 1)))

    def _center(self, cell: Cell) -> Point:
        along, across = self._by_grain(cell)
        return self._by_grain((_HALF + along * PITCH + across * _HALF, _RADIUS + across * _RANK))

    def _by_grain(self, pair: Any) -> tuple[Any, Any]:
        """East and south, as along the grain and across it; or back again."""
        return (pair[0], pair[1]) if self.grain == "rows" else (pair[1], pair[0])


def _ring(start: Point, onward: dict[Point, Point]) -> Polygon:
    """Follow the hexsides round, using them up."""
    ring = [start]
    while (corner := onward.pop(ring[-1])) != start:
        ring.append(corner)
    return tuple(ring)


def _squared_gap(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
