"""A hex map as a scenario describes it, and where each of its hexes is drawn."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import quote
from umpire.ground.hexes import SIDES, Cell, disc, nearest_cell, straight
from umpire.ground.measure import Point, middle
from umpire.ground.terrain import MOST_FEATURES, Polygon, typed_size

MOST_A_SIDE = 99
HIGHEST = 5
MOST_HEXES_IN_ALL = 40_000
MOST_HEXES_OF_WAYS = 3000
MOST_BLOCKS_IN_ALL = 5000

PITCH = 300
"""From the center of a hex to the next, in hundredths."""
_HALF, _RADIUS, _SHOULDER = PITCH // 2, 173, 87
RANK = _RADIUS + _SHOULDER
"""From one straight line of hexes to the next."""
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


@cache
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


def typed_list(typed: Any) -> Any:
    """Accept `0712 0713, 0801-0803` as well as a list."""
    if not isinstance(typed, str | int):
        return typed
    spaced_once = " ".join(re.split(r"[\s,;]+", str(typed)))
    return re.sub(" ?[-\N{EN DASH}] ?", "-", spaced_once).split()


TypedHex = Annotated[Hex, BeforeValidator(typed_hex), Field(json_schema_extra={"x-hex": True})]
Blocks = Annotated[
    tuple[Annotated[str, BeforeValidator(_typed_block)], ...],
    Field(min_length=1, max_length=MOST_BLOCKS_IN_ALL, json_schema_extra={"x-hexes": True}),
    BeforeValidator(typed_list),
]
"""Hexes, of which `0101-0304` is every one in those columns and rows."""


def hexes_in(blocks: Blocks) -> tuple[Hex, ...]:
    spans = map(_columns_and_rows, blocks)
    return tuple(dict.fromkeys(hex_at(column, row) for columns, rows in spans for column in columns for row in rows))


def check_not_too_many(areas: Iterable[Blocks], what: str, *path: str) -> None:
    """A hex is counted each time that it is named, and none is looked at."""
    blocks = [block for area in areas for block in area]
    if len(blocks) > MOST_BLOCKS_IN_ALL:
        message = f"The {what} list more entries than the limit of {MOST_BLOCKS_IN_ALL}. Use blocks, such as 0101-0304."
        raise Misplaced(message, *path)
    if sum(len(columns) * len(rows) for columns, rows in map(_columns_and_rows, blocks)) > MOST_HEXES_IN_ALL:
        raise Misplaced(f"The {what} cover more hexes than the limit of {MOST_HEXES_IN_ALL}, counting overlaps.", *path)


def _columns_and_rows(block: str) -> tuple[range, range]:
    (west, north), (east, south) = column_and_row(block[:4]), column_and_row(block[-4:])
    return _from_to(west, east), _from_to(north, south)


def _ends(blocks: Blocks) -> list[Hex]:
    return [end for block in blocks for end in block.split("-")]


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
        check_not_too_many((f.hexes for f in self.terrain if f.kind not in WAYS), "pieces of terrain", "terrain")
        legs = (leg for f in self.terrain if f.kind in WAYS for leg in pairwise(_ends(f.hexes)))
        if sum(self.cells[a].distance(self.cells[b]) or 1 for a, b in legs) > MOST_HEXES_OF_WAYS:
            raise Misplaced(
                f"The roads and streams are longer than the limit of {MOST_HEXES_OF_WAYS} hexes.", "terrain"
            )
        return self

    def check_has(self, blocks: Blocks, *path: str | int) -> None:
        for at in _ends(blocks):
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
        for at in _ends(feature.hexes):
            start = chain[-1]
            chain += map(start.plus, straight(self.cells[at].minus(start))[1:])
        return tuple(map(self._onto_the_map, chain))

    @property
    def extent(self) -> Point:
        """The south-east corner, in hundredths."""
        along, across = self._by_grain(self.size)
        return self._by_grain((along * PITCH + _HALF, (across - 1) * RANK + 2 * _RADIUS))

    @property
    def unit(self) -> str:
        return "hexes"

    @property
    def center(self) -> Point:
        return middle([(0, 0), self.extent])

    def center_of(self, at: Hex) -> Point:
        return self._center(self.cells[at])

    def corners_of(self, at: Hex) -> tuple[Point, ...]:
        """From corner 0, clockwise."""
        (x, y), flat = self.center_of(at), [(-dy, dx) for dx, dy in (*_POINTED[-1:], *_POINTED[:-1])]
        return tuple((x + dx, y + dy) for dx, dy in (_POINTED if self.grain == "rows" else flat))

    def within(self, at: Hex, radius: int) -> list[Hex]:
        """Nearest first, from the hex itself."""
        (q, r), names = self.cells[at], self.names
        return [name for dq, dr in disc(radius) if (name := names.get(Cell(q + dq, r + dr)))]

    def outline(self, hexes: Iterable[Hex]) -> tuple[Polygon, ...]:
        """Rings around these hexes: clockwise around each patch, and the other way around each hole in one."""
        inside, onward = {self.cells[at]: at for at in hexes}, dict[Point, Point]()
        for cell, at in inside.items():
            if open_sides := [side for side in range(SIDES) if cell.step(side) not in inside]:
                corners = self.corners_of(at)
                onward |= {corners[side - 1]: corners[side] for side in open_sides}
        return tuple(_ring(start, onward) for start in sorted(onward) if start in onward)

    def hex_under(self, point: Point) -> Hex:
        """The nearest hex of the map."""
        along, across = self._by_grain(point)
        rank = (across - _RADIUS) / RANK
        cell = nearest_cell(*self._by_grain(((along - _HALF) / PITCH - rank / 2, rank)))
        return self.names.get(cell) or min(self._rim, key=lambda at: _squared_gap(self.center_of(at), point))

    def angle_of(self, corner: int) -> int:
        """In degrees clockwise from north."""
        return 60 * corner + 30 * (self.grain == "columns")

    def corner_at(self, angle: int) -> int:
        """The nearest corner to an angle."""
        return (angle - self.angle_of(0) + 30) // 60 % SIDES

    @cached_property
    def _rim(self) -> tuple[Hex, ...]:
        north_east, south_east, south_west = hex_at(self.size[0], 1), hex_at(*self.size), hex_at(1, self.size[1])
        return hexes_in(tuple(map("-".join, pairwise(("0101", north_east, south_east, south_west, "0101")))))

    def _onto_the_map(self, cell: Cell) -> Hex:
        """A straight line along a ragged edge passes through hexes that are not there."""
        along, across = self._by_grain(cell)
        return hex_at(*self._by_grain((min(max(along + across // 2 + 1, 1), self._by_grain(self.size)[0]), across + 1)))

    def _cell(self, at: Hex) -> Cell:
        along, across = self._by_grain(column_and_row(at))
        return Cell(*self._by_grain((along - 1 - (across - 1) // 2, across - 1)))

    def _center(self, cell: Cell) -> Point:
        along, across = self._by_grain(cell)
        return self._by_grain((_HALF + along * PITCH + across * _HALF, _RADIUS + across * RANK))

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
