"""Counters and markers to cut out, in black and white."""

from collections.abc import Sequence

from umpire.draw.badges import BADGES
from umpire.draw.markup import disc, document, fill, fitted, group, lines, placed, rectangle, rounded, stroke, text
from umpire.draw.paper import BLACK, FACE, LIVERIES, WHITE
from umpire.draw.symbols import silhouette
from umpire.game.scene import Mark, Piece
from umpire.ground.measure import ahead


def counter_svg(piece: Piece, name: str, front: int | None) -> str:
    """A counter that fills its picture. A vehicle has a pointer, and a notch where each flank begins."""
    face, ink = LIVERIES[piece.side]
    badges = (_glyph(mark, ink, face, (66 - 132 * n, -4), 0.62) for n, mark in enumerate(piece.marks[:2]))
    return _picture(
        fill(disc(0, 0, 99.5), face, stroke=BLACK, stroke_width=1),
        stroke(disc(0, 0, 94), ink, 2),
        "" if front is None else _arc(front, ink),
        text(piece.id, 40, ink, y=-44),
        silhouette(piece.symbol, ink, face, placed((0, -10), scale=0.72)),
        text(name, fitted(name, 25, 168), ink, y=39),
        text(piece.rating, fitted(piece.rating, 36, 104), ink, y=73),
        *badges,
    )


def stand_svg(piece: Piece, name: str, width: float, depth: float) -> str:
    """One stand of a block, which fills its picture. It has a bar along its front."""
    face, ink = LIVERIES[piece.side]
    across, down = (round(100 * length / min(width, depth)) for length in (width, depth))
    badges = (_glyph(mark, ink, face, (74 - 148 * n, -52), 0.62) for n, mark in enumerate(piece.marks[:2]))
    return _picture(
        fill(rectangle((0, 0), 2 * across, 2 * down), face, stroke=ink, stroke_width=2),
        fill(f"M{8 - across} {18 - down}H-14l14-13 14 13H{across - 8}v8H{8 - across}Z", ink),
        text(piece.id, 34, ink, y=-42),
        silhouette(piece.symbol, ink, face, placed((0, 1), scale=0.9)),
        text(name, fitted(name, 24, 180), ink, y=60),
        text(piece.rating, fitted(piece.rating, 30, 180), ink, y=89),
        *badges,
        half=(across, down),
    )


def _arc(front: int, ink: str) -> str:
    notches = ((ahead((0, 0), turn, 76), ahead((0, 0), turn, 94)) for turn in (front, -front))
    return fill("M0-94 15-77H-15Z", ink) + stroke(lines(*notches), ink, 5)


def marker_svg(mark: Mark, label: str) -> str:
    return _picture(_glyph(mark, BLACK, WHITE, (0, -24), 2.3), text(label, fitted(label, 52, 195), BLACK, y=76))


def _glyph(mark: Mark, ink: str, face: str, at: Sequence[float], scale: float) -> str:
    return group(fill(BADGES[mark].glyph, ink), fill(BADGES[mark].holes, face), transform=placed(at, scale=scale))


def _picture(*parts: str, half: tuple[int, int] = (100, 100)) -> str:
    across, down = half
    return document((-across, -down, 2 * across, 2 * down), rounded(*parts, font_family=FACE, font_weight=700))
