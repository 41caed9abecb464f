"""Counters. Each is drawn with a radius of 100 and scaled to its base."""

import math
from collections.abc import Iterator
from functools import cache

from umpire.draw.badges import BADGES, badge_svg, fading
from umpire.draw.inks import AMBER, BLACK, LIVERIES, RED, WHITE, Livery
from umpire.draw.markup import SANS, disc, document, fill, fitted, group, lines, placed, rounded, stroke, text
from umpire.draw.stands import block_svg
from umpire.draw.symbols import silhouette
from umpire.draw.troops import troops_svg
from umpire.game.scene import Mark, Piece
from umpire.ground.measure import ahead

BADGE_PLACES = (48, 90, 132, 228, 270, 312, 0, 180)
POINTER_ROOM = 30


def piece_svg(piece: Piece) -> str:
    """A counter or a block, centered on the origin."""
    if piece.block and piece.block.drill:
        return troops_svg(piece, piece.block, piece.block.drill)
    if piece.block:
        return block_svg(piece, piece.block)
    livery = LIVERIES[piece.side]
    hidden = "hidden" in piece.marks
    return rounded(
        _dashed_rim() if hidden else fill(disc(5, 8, 101), BLACK, opacity=0.35),
        "" if piece.facing is None else _pointer(piece.facing, livery),
        _gilt_rim() if piece.symbol == "general" else "",
        _blank(livery, damaged="damaged" in piece.marks),
        _veil(livery) if hidden else "",
        _print(piece, livery),
        *(badge_svg(mark, ahead((0, 0), angle, 102)) for mark, angle in _badge_places(piece)),
        transform=f"scale({piece.radius / 100:g})",
    )


def symbol_svg(side: int) -> str:
    """A blank counter, as a key beside the side's name."""
    return document((-104, -104, 208, 208), _blank(LIVERIES[side]), width=16, height=16, aria_hidden="true")


@cache
def _blank(livery: Livery, *, damaged: bool = False) -> str:
    face = fill(disc(0, 0, 98), livery.face, stroke=BLACK, stroke_width=4)
    band = stroke(disc(0, 0, 91), livery.color, 11)
    notches = stroke(disc(0, 0, 90), livery.ink, 7, stroke_dasharray="21 14.34", stroke_linecap="butt")
    alarm = stroke(disc(0, 0, 91), RED, 18) if damaged else ""
    return face + (alarm + notches if livery.notched else alarm or band)


def _gilt_rim() -> str:
    """A general rides among the blocks, and has to stand out against them."""
    return fill(disc(0, 0, 118), AMBER, stroke=BLACK, stroke_width=6)


def _dashed_rim() -> str:
    rim = disc(0, 0, 110)
    return stroke(rim, WHITE, 20) + stroke(rim, BLACK, 13, stroke_dasharray="26 17.2", stroke_linecap="butt")


@cache
def _veil(livery: Livery) -> str:
    """Stripes across the face."""
    chords = ((y, math.sqrt(84**2 - y**2)) for y in range(-70, 71, 28))
    stripes = lines(*(((-half, y), (half, y)) for y, half in chords))
    return stroke(stripes, livery.ink, 13, opacity=0.2, stroke_linecap="butt", transform="rotate(-45)")


@cache
def _pointer(facing: int, livery: Livery) -> str:
    tip = "M0-146 42-86H-42Z"
    color = livery.face if livery.notched else livery.color
    return fill(tip, color, stroke=WHITE, stroke_width=6, transform=f"rotate({facing})")


def _print(piece: Piece, livery: Livery) -> str:
    """The id, the silhouette and the rating, faded once the unit has acted."""
    return group(
        text(piece.name, fitted(piece.name, 27, 78), livery.ink, y=-56, opacity=0.8),
        silhouette(piece.symbol, livery.ink, livery.face, placed((0, -15), scale=0.96)),
        text(piece.rating, fitted(piece.rating, 50, 122), livery.ink, y=60),
        font_family=SANS,
        font_weight=700,
        opacity=fading(piece),
    )


def _badge_places(piece: Piece) -> Iterator[tuple[Mark, int]]:
    """Each takes the free place nearest its own, and none hides the pointer."""
    free = [at for at in BADGE_PLACES if piece.facing is None or _apart(at, piece.facing) >= POINTER_ROOM]
    for mark in piece.marks[: len(free)]:
        _, angle = min((_apart(at, BADGES[mark].angle), at) for at in free)
        free.remove(angle)
        yield mark, angle


def _apart(a: int, b: int) -> int:
    return abs((a - b + 180) % 360 - 180)
