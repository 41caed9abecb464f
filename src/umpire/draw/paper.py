"""Maps for paper. Nothing in them depends on color, or on a screen's pixels."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely

from umpire.core.names import counted
from umpire.draw.badges import STAR
from umpire.draw.markup import (
    disc,
    document,
    ems,
    fill,
    fitted,
    group,
    haloed,
    lines,
    placed,
    rectangle,
    rings,
    stroke,
    text,
)
from umpire.draw.pictures import HEX_SWATCH, hex_sample, sample, stacked
from umpire.draw.terrain import land_on_paper, lettering, miniature, paper_for
from umpire.draw.terrain.blocks import Block, footprints
from umpire.game.boards import CARD, CELL, Atlas, Board, Card
from umpire.game.scene import Figure, Piece
from umpire.ground.hex_maps import RANK, HexKind, HexMap, hex_at
from umpire.ground.measure import Point, ahead, bearing, distance, middle
from umpire.ground.terrain import Kind, TablePlan

BLACK, WHITE = "#000", "#fff"
FACE = "Libertinus Serif"
LIVERIES = {0: (WHITE, BLACK), 1: ("#222", WHITE), None: ("#ddd", BLACK)}
"""The face and the ink of each side, and of what is nobody's."""
MARGIN = 13
LABEL = 8.5
NAME_ROOM = 42
"""All three in points."""
MOST_GRID_LINES = 10


class Label(NamedTuple):
    words: str
    side: int | None
    at: Point
    turn: int

    def footprint(self, pt: float) -> shapely.Polygon:
        return footprints([Block(*self.at, math.radians(self.turn), _width(self.words) * pt, 1.5 * LABEL * pt)])[0]


def table_map(plan: TablePlan | HexMap, figures: Sequence[Figure], pieces: Iterable[Piece], points: float) -> str:
    """A map to set the table up by, with zones and objectives. Its longer side will be printed at about `points`."""
    (width, depth), pt = plan.extent, max(plan.extent) / points
    edge, labels = round(MARGIN * pt), _labels(figures, plan, pt)
    overprint = [*map(_shape, figures)], [label.footprint(pt) for label in labels]
    return document(
        (-edge, -edge, width + 2 * edge, depth + 2 * edge),
        land_on_paper(plan),
        _columns_and_rows(plan, pt) if isinstance(plan, HexMap) else _grid(plan, pt),
        *(_outline(figure, pt) for figure in figures),
        lettering.names(paper_for(plan), *overprint),
        *(group(_tag(it.words, it.side), transform=placed(it.at, turn=it.turn, scale=pt)) for it in labels),
        *(group(_token(piece, pt), transform=placed(at)) for piece, at in stacked(pieces)),
        font_family=FACE,
        font_weight=700,
    )


def campaign_map(atlas: Atlas, points: float) -> str:
    """Each board with its name and its worth, and each road with its turns. A large map has smaller words."""
    pt = min(max(atlas.extent) / points, CELL[0] / 100)
    ways = {atlas.line(a, b): road.turns for a, roads in atlas.roads.items() for b, road in roads.items() if a < b}
    turns = (group(_tag(counted(n, "turn"), 0), transform=placed(middle(w), scale=0.9 * pt)) for w, n in ways.items())
    x, y = ((cell - card) // 2 for cell, card in zip(CELL, CARD, strict=True))
    return document(
        (x // 2, y // 2, atlas.extent[0] - x, atlas.extent[1] - y),
        stroke(lines(*ways), BLACK, 2.2 * pt),
        *(_board(atlas.boards[name], card, pt) for name, card in atlas.cards.items()),
        *turns,
        font_family=FACE,
        font_weight=700,
    )


def _board(board: Board, card: Card, pt: float) -> str:
    frame, scale = rings(card.corners), max(card.width, card.depth) / max(board.table.extent)
    name = f"{board.name} ({board.points})" if board.points else board.name
    return group(
        fill(frame, WHITE),
        group(miniature(board.table, board.name, on_paper=True), transform=placed(card.corners[0], scale=scale)),
        stroke(frame, BLACK, pt),
        group(_tag(name, None), transform=placed(card.middle_of("north"), scale=1.1 * pt)),
    )


def terrain_key(kind: Kind) -> str:
    plan = TablePlan(size=(9, 6), terrain=sample(kind))
    return document((0, 0, *plan.extent), land_on_paper(plan))


def hex_key(kind: HexKind, level: int) -> str:
    return document(HEX_SWATCH, land_on_paper(hex_sample(kind, level)))


def _columns_and_rows(plan: HexMap, pt: float) -> str:
    """Numbered in the margins, since a number in each hex would be too small to read."""
    step = math.ceil(9 * pt / RANK)
    columns, rows = (range(1, count + 1, step) for count in plan.size)
    return group(
        *(text(f"{n:02}", 7.5 * pt, BLACK, x=plan.center_of(hex_at(n, 1))[0], y=-3 * pt) for n in columns),
        *(text(f"{n:02}", 7.5 * pt, BLACK, x=-7 * pt, y=plan.center_of(hex_at(1, n))[1] + 2.5 * pt) for n in rows),
    )


def _grid(plan: TablePlan, pt: float) -> str:
    """Lines to measure from, numbered from the north-west corner."""
    width, depth = plan.extent
    steps = (600, 1200, 2400, 4800) if plan.measure == "inches" else (500, 1000, 2000, 5000)
    step = next(step for step in steps if max(width, depth) / step <= MOST_GRID_LINES)
    xs, ys = range(step, width, step), range(step, depth, step)
    rules = lines(*(((x, 0), (x, depth)) for x in xs), *(((0, y), (width, y)) for y in ys))
    return group(
        stroke(rules, BLACK, 0.3 * pt, stroke_opacity=0.45),
        stroke(f"M0 0H{width}V{depth}H0Z", BLACK, pt),
        *(text(f"{x / 100:g}", 7.5 * pt, BLACK, x=x, y=-3 * pt) for x in (0, *xs, width)),
        *(text(f"{y / 100:g}", 7.5 * pt, BLACK, x=-7 * pt, y=y + 2.5 * pt) for y in (*ys, depth)),
    )


def _outline(figure: Figure, pt: float) -> str:
    """The first side's zones are dashed, and the second's solid. A prize has its star on its top corner."""
    if figure.style in ("objective", "prize"):
        at = min(figure.points[0], key=lambda corner: (corner[1], -corner[0]))
        ring = disc(*figure.points[0][0], figure.radius) if figure.style == "objective" else rings(*figure.points)
        star = fill(STAR, BLACK, stroke=WHITE, stroke_width=4, transform=placed(at, scale=pt * 0.33))
        return stroke(ring, WHITE, 3.2 * pt) + stroke(ring, BLACK, 1.3 * pt) + star
    if figure.style == "zone":
        ring, dashes = rings(*figure.points), None if figure.side == 1 else f"{5 * pt:.0f} {3 * pt:.0f}"
        return stroke(ring, WHITE, 3.4 * pt) + stroke(ring, BLACK, 1.8 * pt, stroke_dasharray=dashes)
    return ""


def _shape(figure: Figure) -> shapely.LineString:
    if figure.style == "objective":
        return shapely.Point(figure.points[0][0]).buffer(figure.radius).exterior
    return shapely.LineString((*figure.points[0], figure.points[0][0]))


def _labels(figures: Sequence[Figure], plan: TablePlan | HexMap, pt: float) -> list[Label]:
    """Zones are named last, each on an edge where no other label is."""
    labels: list[Label] = []
    for figure in sorted(figures, key=lambda figure: figure.style == "zone"):
        start, end = _place_of(figure, plan, pt, [label.at for label in labels])
        is_upright = abs(end[1] - start[1]) > abs(end[0] - start[0])
        labels.append(Label(figure.label, figure.side, middle((start, end)), -90 * is_upright))
    return labels


def _place_of(figure: Figure, plan: TablePlan | HexMap, pt: float, taken: Sequence[Point]) -> tuple[Point, Point]:
    """A line for the name to lie along: under an objective, just inside a way off the table, or on a zone's edge."""
    spots, inset = max(figure.points, key=len), round(LABEL * pt)
    if isinstance(plan, HexMap):
        return _place_on_hexes(figure, spots, plan, pt)
    if figure.style == "objective":
        at = spots[0][0], min(spots[0][1] + figure.radius + inset // 2, plan.extent[1])
        return at, at
    if figure.style == "exit":
        start, end = (ahead(at, bearing(*spots) + 90, inset) for at in spots)
        return start, end

    def cost(edge: tuple[Point, Point]) -> tuple[int, int]:
        crowding = sum(distance(middle(edge), at) < NAME_ROOM * pt for at in taken)
        return crowding, distance(middle(edge), plan.center)

    return min(pairwise((*spots, spots[0])), key=cost)


def _place_on_hexes(figure: Figure, ring: Sequence[Point], plan: HexMap, pt: float) -> tuple[Point, Point]:
    """Along a zone or a tall objective, and under any other. The whole name stays on the page."""
    (west, east), (north, south) = ((min(axis), max(axis)) for axis in zip(*ring, strict=True))
    is_tall, half, inset = south - north > 2 * (east - west), round(_width(figure.label) * pt / 2), round(LABEL * pt)
    x, y = (west + east) // 2, (north + south) // 2 if is_tall or figure.style == "zone" else south + inset
    across, down = (inset // 2, half) if is_tall else (half, inset // 2)
    x, y = min(max(x, across), plan.extent[0] - across), min(max(y, down), plan.extent[1] - down)
    return (x - across, y - down), (x + across, y + down)


def _tag(words: str, side: int | None) -> str:
    face, ink = LIVERIES[side]
    half = _width(words) / 2
    box = fill(f"M{-half:.1f}-5.5H{half:.1f}v11H{-half:.1f}Z", face, stroke=ink, stroke_width=0.6)
    return box + text(words, LABEL, ink, y=2.8)


def _width(words: str) -> float:
    return ems(words) * LABEL * 0.92 + 6


def _token(piece: Piece, pt: float) -> str:
    """A unit's id where it starts, larger than its base if it must be in order to be read."""
    face, ink = LIVERIES[piece.side]
    if piece.block:
        size = fitted(piece.id, max(1.4 * piece.radius, 7 * pt), 4 * piece.radius)
        words = haloed(piece.id, size, ink, face, y=size * 0.3)
        return _rectangle(piece.block.width, piece.block.depth, piece.facing or 0, face, pt) + words
    pointer = "" if piece.facing is None else fill("M0-150 50-80H-50Z", BLACK, transform=f"rotate({piece.facing})")
    return group(
        pointer,
        fill(disc(0, 0, 100), face, stroke=BLACK, stroke_width=10),
        text(piece.id, fitted(piece.id, 115, 185), ink, y=34),
        transform=placed((0, 0), scale=max(piece.radius, 7 * pt) / 100),
    )


def _rectangle(width: int, depth: int, facing: int, face: str, pt: float) -> str:
    """A block at its true size, with a pointer on its front."""
    return group(
        fill("M0-4 4 0H-4Z", BLACK, transform=placed((0, -depth / 2), scale=pt)),
        fill(rectangle((0, 0), width, depth), face, stroke=BLACK if face == WHITE else WHITE, stroke_width=0.7 * pt),
        transform=f"rotate({facing})",
    )
