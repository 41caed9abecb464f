"""Counters. Each is drawn with a radius of 100 and scaled to its base."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from umpire.draw.inks import AMBER, BLACK, BLUE, GREEN, LIVERIES, PURPLE, RED, WHITE, Livery
from umpire.draw.markup import SANS, disc, document, fill, fitted, group, lines, placed, rounded, stroke, text
from umpire.draw.symbols import silhouette
from umpire.game.scene import Mark, Piece
from umpire.ground.measure import ahead

STAR = "M0-21 6-7 21-6 9 4 13 18 0 10-13 18-9 4-21-6-6-7Z"
FLASH = "M0-23 5-9 18-14 10-2 22 7 8 8 6 22-2 11-14 19-11 5-23-1-10-6-13-19-4-12Z"
CROSSHAIR = "M-4-27H4V-11H-4ZM-4 11H4V27H-4ZM-27-4H-11V4H-27ZM11-4H27V4H11Z" + disc(0, 0, 6)
EYE = "M-23 0Q0-27 23 0 0 27-23 0Z"
MASK = "M-23-8Q0-17 23-8 24 13 10 13L0 7-10 13Q-24 13-23-8Z"
WAVE = "M-20 {}q10-11 20 0t20 0v8q-10 11-20 0t-20 0Z"
SLATE = "#565c66"


@dataclass(frozen=True, slots=True)
class Badge:
    """A disc on the rim, at `angle` if there is room, with a `glyph` cut in it, less any `holes`."""

    angle: int
    color: str
    glyph: str
    ink: str = WHITE
    scale: float = 1
    holes: str = ""


BADGES: dict[Mark, Badge] = {
    "damaged": Badge(48, RED, "M7-23-14 4H-2L-7 23 14-5H2Z", scale=1.25),
    "engaged": Badge(132, PURPLE, "M-19-13-13-19 19 13 13 19ZM13-19 19-13-13 19-19 13Z"),
    "moved": Badge(270, SLATE, "M-18-6H0V-17L20 0 0 17V6H-18Z"),
    "fired": Badge(90, AMBER, FLASH, ink=BLACK),
    "can fire": Badge(90, "#d9480f", CROSSHAIR, scale=1.25),
    "loaded": Badge(228, BLUE, disc(0, -11, 8) + "M-15 17Q-15 0 0 0T15 17Z"),
    "elite": Badge(312, BLACK, STAR, ink=AMBER, scale=0.85),
    "green": Badge(312, GREEN, "M-17-12 0 1 17-12V3L0 17-17 3Z", scale=0.85),
    "hidden": Badge(228, SLATE, MASK, holes=disc(-10, -1, 5) + disc(10, -1, 5)),
    "suppressed": Badge(132, AMBER, "M-6-21H6V-8H16L0 8-16-8H-6ZM-17 11H17V18H-17Z", ink=BLACK, scale=1.1),
    "wavering": Badge(270, WHITE, "M-21-2Q-10-21 0-7T21-10V2Q10 21 0 7T-21 10Z", ink=RED, scale=1.1),
    "retreating": Badge(270, RED, "M-22 0-2-17V-6L16-17V17L-2 6V17Z", scale=1.1),
    "out of command": Badge(312, WHITE, "M-6-21H6L4 6H-4Z" + disc(0, 15, 5.5), ink=BLACK),
    "headquarters": Badge(312, BLUE, "M-14-19H19L11-8 19 3H-8V20H-14Z"),
    "overwatch": Badge(90, "#0b6e75", EYE, scale=1.1, holes=disc(0, 0, 8)),
    "halted": Badge(270, RED, "M-19-6H19V6H-19Z"),
    "held": Badge(312, WHITE, "M-14-19H14V-13L4 0 14 13V19H-14V13L-4 0-14-13Z", ink=BLACK),
    "wading": Badge(228, BLUE, WAVE.format(-12) + WAVE.format(4)),
}
BADGE_PLACES = (48, 90, 132, 228, 270, 312, 0, 180)
POINTER_ROOM = 30
SPENT: set[Mark] = {"moved", "fired"}


def piece_svg(piece: Piece) -> str:
    """A counter centered on the origin."""
    livery = LIVERIES[piece.side]
    hidden = "hidden" in piece.marks
    return rounded(
        _dashed_rim() if hidden else fill(disc(5, 8, 101), BLACK, opacity=0.35),
        "" if piece.facing is None else _pointer(piece.facing, livery),
        _blank(livery, damaged="damaged" in piece.marks),
        _veil(livery) if hidden else "",
        _print(piece, livery),
        *(_badge(mark, angle) for mark, angle in _badge_places(piece)),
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
    tag = piece.id if piece.tag is None else piece.tag
    return group(
        text(tag, fitted(tag, 27, 78), livery.ink, y=-56, opacity=0.8),
        silhouette(piece.symbol, livery.ink, livery.face, placed((0, -15), scale=0.96)),
        text(piece.rating, fitted(piece.rating, 50, 122), livery.ink, y=60),
        font_family=SANS,
        font_weight=700,
        opacity=0.62 if SPENT.intersection(piece.marks) else None,
    )


def _badge_places(piece: Piece) -> Iterator[tuple[Mark, int]]:
    """Each takes the free place nearest its own, and none hides the pointer."""
    free = [at for at in BADGE_PLACES if piece.facing is None or _apart(at, piece.facing) >= POINTER_ROOM]
    for mark in piece.marks[: len(free)]:
        _, angle = min((_apart(at, BADGES[mark].angle), at) for at in free)
        free.remove(angle)
        yield mark, angle


@cache
def _badge(mark: Mark, angle: int) -> str:
    badge = BADGES[mark]
    return group(
        fill(disc(0, 0, 29), badge.color, stroke=badge.ink if badge.color == WHITE else WHITE, stroke_width=5),
        fill(badge.glyph, badge.ink),
        fill(badge.holes, badge.color),
        transform=placed(ahead((0, 0), angle, 102), scale=badge.scale),
    )


def _apart(a: int, b: int) -> int:
    return abs((a - b + 180) % 360 - 180)
