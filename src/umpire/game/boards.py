"""Zones, and the boards of a campaign: the links between them, and where each lies on the campaign map."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, NamedTuple, get_args

from pydantic import Field

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import find
from umpire.game.victory import Count, Objective
from umpire.ground.measure import Point, bearing, point
from umpire.ground.terrain import Area, Edge, Polygon, TablePlan

MOST_BOARDS = 24
MOST_LINKS = 100
CELL = 2400, 1900
"""The room that each column and row of the campaign map has, in hundredths."""
CARD = 1500, 1000
"""The most that a board's picture takes of it."""

EDGES: tuple[Edge, ...] = get_args(Edge)
Cell = Annotated[float, Field(ge=0, le=MOST_BOARDS)]


class Zone(Model):
    name: Name
    area: Area

    @cached_property
    def outline(self) -> Polygon:
        return tuple(map(point, self.area))


Zones = Annotated[tuple[Zone, ...], Field(max_length=100)]
Objectives = Annotated[tuple[Objective, ...], Field(max_length=100)]


def zone_named(zones: Sequence[Zone], name: str, *path: str | int) -> Zone:
    by_name = {zone.name: zone for zone in zones}
    return by_name[find(name, by_name, "zone", *path)]


class Board(Model):
    """`at` is its column and row on the campaign map. `points` go to the side that holds it at the end."""

    name: Name
    at: tuple[Cell, Cell]
    points: Count = 0
    table: TablePlan
    zones: Zones = ()
    objectives: Objectives = ()


class Link(Model):
    """A road that takes `turns`. It joins the `edges` that face each other on the map, unless others are given."""

    between: tuple[Name, Name]
    turns: Annotated[int, Field(ge=1, le=100)]
    edges: tuple[Edge, Edge] | None = None


class Road(NamedTuple):
    """One way along a link: it leaves `start` by an `edge`."""

    start: str
    edge: Edge
    end: str
    turns: int


class Card(NamedTuple):
    """Where a board's picture lies on the campaign map."""

    west: int
    north: int
    width: int
    depth: int

    @property
    def center(self) -> Point:
        return self.west + self.width // 2, self.north + self.depth // 2

    @property
    def corners(self) -> Polygon:
        east, south = self.west + self.width, self.north + self.depth
        return (self.west, self.north), (east, self.north), (east, south), (self.west, south)

    def middle_of(self, edge: Edge) -> Point:
        (x1, y1), (x2, y2) = (self.corners[(EDGES.index(edge) + n) % 4] for n in (0, 1))
        return (x1 + x2) // 2, (y1 + y2) // 2


class Atlas:
    """The campaign map, in hundredths like any table. `roads[a][b]` leads from board a to board b."""

    def __init__(self, boards: Sequence[Board], links: Sequence[Link]) -> None:
        self.boards = {board.name: board for board in boards}
        (west, east), (north, south) = ((min(axis), max(axis)) for axis in zip(*(b.at for b in boards), strict=True))
        self.extent = round((east - west + 1) * CELL[0]), round((south - north + 1) * CELL[1])
        self.cards = {board.name: _card(board, board.at[0] - west, board.at[1] - north) for board in boards}
        self.roads: dict[str, dict[str, Road]] = {name: {} for name in self.boards}
        for number, link in enumerate(links):
            self._add(link, number)

    def board_named(self, name: str, *path: str | int) -> str:
        return find(name, self.boards, "board", *path)

    def line(self, start: str, end: str) -> tuple[Point, Point]:
        """The ends of a road on the map."""
        there, back = self.roads[start][end], self.roads[end][start]
        return self.cards[start].middle_of(there.edge), self.cards[end].middle_of(back.edge)

    def _add(self, link: Link, number: int) -> None:
        first, second = (self.board_named(name, "links", number, "between") for name in link.between)
        if first == second or second in self.roads[first]:
            raise Misplaced("A link joins two different boards, and each pair only once.", "links", number)
        facing = (bearing(self.cards[first].center, self.cards[second].center) + 45) // 90
        out, back = link.edges or (EDGES[facing % 4], EDGES[(facing + 2) % 4])
        self.roads[first][second] = Road(first, out, second, link.turns)
        self.roads[second][first] = Road(second, back, first, link.turns)


def _card(board: Board, column: float, row: float) -> Card:
    scale = min(room / length for room, length in zip(CARD, board.table.size, strict=True))
    width, depth = (round(length * scale) for length in board.table.size)
    return Card(round((column + 0.5) * CELL[0] - width / 2), round((row + 0.5) * CELL[1] - depth / 2), width, depth)
