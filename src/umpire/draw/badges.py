"""The badge that each mark puts on a piece."""

from dataclasses import dataclass
from functools import cache

from umpire.draw.inks import AMBER, BLACK, BLUE, GREEN, MAGENTA, PURPLE, RED, WHITE
from umpire.draw.markup import disc, fill, group, placed
from umpire.game.scene import Mark, Piece
from umpire.ground.measure import Point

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
    "disordered": Badge(48, AMBER, "M-14-18H0Q18-18 18 0T0 18H-14Z", ink=BLACK, holes="M-5-10H0Q9-10 9 0T0 10H-5Z"),
    "routed": Badge(
        48, RED, "M-14-19H3Q16-19 16-7 16 1 8 4L18 19H7L-2 5H-5V19H-14Z", holes="M-5-11H2q5 0 5 4t-5 4H-5Z"
    ),
    "low ammunition": Badge(132, WHITE, "M-9 20V-6Q-9-16 0-22 9-16 9-6V20Z", ink=RED, holes="M-5-4H5V11H-5Z"),
    "reserve": Badge(312, GREEN, "M-16-17H-5V17H-16ZM2-17 22 0 2 17Z"),
    "inactive": Badge(312, SLATE, "M-14-16H14V-9L-3 9H14V16H-14V9L3-9H-14Z"),
    "charging": Badge(90, MAGENTA, "M-17 2 0-20 17 2H7L0-7-7 2ZM-17 19 0-3 17 19H7L0 10-7 19Z", scale=1.15),
    "strategic": Badge(228, BLUE, "M-20-15 0 0-20 15ZM1-15 21 0 1 15Z"),
}
SPENT: set[Mark] = {"moved", "fired", "halted"}


@cache
def badge_svg(mark: Mark, at: Point, scale: float = 1) -> str:
    badge = BADGES[mark]
    return group(
        fill(disc(0, 0, 29), badge.color, stroke=badge.ink if badge.color == WHITE else WHITE, stroke_width=5),
        fill(badge.glyph, badge.ink),
        fill(badge.holes, badge.color),
        transform=placed(at, scale=badge.scale * scale),
    )


def fading(piece: Piece) -> float | None:
    """The opacity of what is printed on a piece, once it has acted."""
    return 0.62 if SPENT.intersection(piece.marks) else None
