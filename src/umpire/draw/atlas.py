"""The campaign map: a gridded staff map, with a picture of each board and the roads between them."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.draw.markup import SERIF, ems, fill, fitted, group, haloed, lines, placed, rings, rounded, stroke
from umpire.draw.terrain import miniature
from umpire.draw.terrain.lettering import INK
from umpire.draw.terrain.roads import SURFACE
from umpire.game.boards import CELL, Atlas, Board, Card
from umpire.ground.measure import Point, middle

PAPER = "#efe7cd"
GRID = "#7f98a3"
ROAD = "#7d5a32"
GRID_SQUARE = 400
NAME_SIZE = 150
NOTE_SIZE = 105
FLAG_ROOM = 70
ROAD_ROOM = 160
"""How far words keep from the middle of a road, which counters stand on."""

Way = tuple[Point, Point]


def staff_map(atlas: Atlas) -> str:
    ways = {atlas.line(a, b): road.turns for a, roads in atlas.roads.items() for b, road in roads.items() if a < b}
    taken = [*map(_with_heading, atlas.cards.values()), *map(shapely.LineString, ways)]
    return rounded(
        _paper(*atlas.extent),
        _roads(list(ways)),
        *(_picture(atlas.boards[name], card) for name, card in atlas.cards.items()),
        *(_heading(atlas, name) for name in atlas.boards),
        *(_turns(way, turns, taken) for way, turns in ways.items()),
        font_family=SERIF,
    )


def _paper(width: int, depth: int) -> str:
    def border(inset: int) -> str:
        return f"M{inset} {inset}H{width - inset}V{depth - inset}H{inset}Z"

    eastings = "".join(f"M{x} 0V{depth}" for x in range(width // 2 % GRID_SQUARE, width, GRID_SQUARE))
    northings = "".join(f"M0 {y}H{width}" for y in range(depth // 2 % GRID_SQUARE, depth, GRID_SQUARE))
    return group(
        fill(border(0), PAPER),
        stroke(eastings + northings, GRID, 5, stroke_opacity=0.4),
        stroke(border(40), PAPER, 80),
        stroke(border(50), INK, 14),
        stroke(border(80), INK, 5),
        stroke_linejoin="miter",
        stroke_linecap="butt",
    )


def _roads(ways: list[Way]) -> str:
    data = lines(*ways)
    return stroke(data, ROAD, 76) + stroke(data, SURFACE, 48) + stroke(data, "#c4561d", 14, stroke_dasharray="50 56")


def _picture(board: Board, card: Card) -> str:
    frame = rings(card.corners)
    scale = max(card.width, card.depth) / max(board.table.extent)
    return (
        fill(frame, INK, fill_opacity=0.25, transform="translate(28 36)")
        + group(miniature(board.table, board.name), transform=placed((card.west, card.north), scale=scale))
        + stroke(frame, INK, 10)
    )


def _heading(atlas: Atlas, name: str) -> str:
    """The name with the points after it, or on either hand of a road that leaves by the north edge."""
    card, points = atlas.cards[name], atlas.boards[name].points
    worth = _counted(points, "point") if points else ""
    worth_width = ems(worth) * NOTE_SIZE
    if any(road.edge == "north" for road in atlas.roads[name].values()):
        size = fitted(name, NAME_SIZE, CELL[0] / 2 - 2 * ROAD_ROOM)
        gap, split = 2 * ROAD_ROOM, 0.0
    else:
        gap = NOTE_SIZE * bool(worth)
        short_of_flag = card.width / 2 - FLAG_ROOM - worth_width - gap / 2
        size = fitted(name, NAME_SIZE, CELL[0] / 2 - ROAD_ROOM + short_of_flag - gap / 2)
        split = min((ems(name) * size - worth_width) / 2, short_of_flag)
    return group(
        haloed(name, size, INK, PAPER, x=split - (gap + ems(name) * size) / 2, font_weight=700),
        haloed(worth, NOTE_SIZE, ROAD, PAPER, x=split + (gap + worth_width) / 2, font_style="italic"),
        transform=placed((card.center[0], card.north - 85)),
    )


def _with_heading(card: Card) -> shapely.Polygon:
    return shapely.box(card.west, card.north - 2 * NAME_SIZE, card.west + card.width, card.north + card.depth)


def _turns(way: Way, turns: int, taken: list[BaseGeometry]) -> str:
    """Beside the road's middle, on the hand that has less in the way."""
    words = _counted(turns, "turn")
    wide, high = ems(words) * NOTE_SIZE / 2, NOTE_SIZE / 2
    (x1, y1), (x2, y2) = sorted(way)
    angle = math.atan2(y2 - y1, x2 - x1)
    dx, dy = math.sin(angle), -math.cos(angle)
    out = ROAD_ROOM + abs(dx) * wide + abs(dy) * high
    x, y = middle(way)

    def covered(at: tuple[float, float]) -> int:
        box = shapely.box(at[0] - wide, at[1] - high, at[0] + wide, at[1] + high)
        return int(shapely.dwithin(box, taken, ROAD_ROOM * 0.8).sum())

    at = min(((x + hand * dx * out, y + hand * dy * out) for hand in (1, -1)), key=covered)
    return haloed(words, NOTE_SIZE, INK, PAPER, y=NOTE_SIZE / 3, transform=placed(at), font_style="italic")


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
