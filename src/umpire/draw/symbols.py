"""What each kind of unit looks like: a side view or a map symbol, about 70 high around the origin."""

from dataclasses import dataclass
from functools import cache

from umpire.draw.markup import disc, fill, group, stroke
from umpire.game.scene import Symbol


@dataclass(frozen=True, slots=True)
class Art:
    """Path data: `solid` shapes and `lines` in ink, then `holes` cut out of them."""

    solid: str = ""
    lines: str = ""
    holes: str = ""
    width: int = 140


def _wheels(y: int, radius: float, *xs: int) -> str:
    return "".join(disc(x, y, radius) for x in xs)


def _track(left: int, right: int) -> str:
    return f"M{left + 8} 9H{right - 8}q12 2 6 12l-10 11H{left + 12}l-10-11q-6-10 6-12Z"


def _troops(solid: str, lines: str = "", holes: str = "") -> Art:
    """Narrower than a vehicle, to fill a square stand."""
    return Art(solid, lines, holes, width=100)


_HORSE = "M-30-3H12L25-22l3-8 5 7L47-8l-5 6-10-5-7 18q-2 7-10 7H-27q-9-2-9-11 0-8 6-10Z"
_RIDER = disc(-5, -31, 7) + "M-12-22H2L4 0H-14Z"
_QUARTERS = (1, 1), (1, -1), (-1, 1), (-1, -1)
_BOX = "M-46-27H46V29H-46Z"

ART: dict[Symbol, Art] = {
    "tank": Art(
        solid=_track(-62, 56) + "M-60 6v-9l12-7H32L54 6ZM-30-12l2-14 8-5h10v-5H2v5h8l10 6v13Z",
        lines="M18-21H66",
        holes=_wheels(21, 6, -42, -22, -3, 16, 36),
    ),
    "heavy-tank": Art(
        solid=_track(-70, 58) + "M-68 6v-19H46v8l10 4v7ZM-50-15v-17h10v-7h18v7H14l8 3v14ZM62-30h12v14H62Z",
        lines="M18-23H68",
        holes=_wheels(21, 6.5, -51, -33, -15, 3, 21, 39),
    ),
    "light-tank": Art(
        solid=_track(-48, 46) + "M-44 6v-8l10-7H22L42 6ZM-18-11l5-18H9l7 18Z",
        lines="M12-20H36",
        holes=_wheels(21, 6, -29, -10, 9, 28),
    ),
    "assault-gun": Art(
        solid=_track(-64, 50) + "M-62 6v-11h22l6-17h8v-5h14v5H14L46 6Z",
        lines="M22-11H70",
        holes=_wheels(21, 6, -44, -25, -7, 11, 30),
    ),
    "tank-destroyer": Art(
        solid=_track(-62, 52) + "M-60 6v-12H34L50 6ZM-58-8l4-16 18 3 8-14h18L4-8ZM60-34l12-1 1 13-12 1Z",
        lines="M-10-22 66-28",
        holes=_wheels(21, 7, -40, -17, 7, 30),
    ),
    "armored-car": Art(
        solid="M-56 2l14-13H24L56 1 48 13H-48ZM-22-13l6-18H10l8 18Z" + _wheels(18, 16, -30, 30),
        lines="M12-22H42",
        holes=_wheels(18, 6, -30, 30),
    ),
    "halftrack": Art(
        solid=_track(-62, 20) + "M-66-4l9-17H14l12 10 34 5v15H24v-3H-58Z" + disc(44, 19, 13),
        lines="M2-22v-8M-6-31H22",
        holes=_wheels(21, 6, -42, -21, 0) + disc(44, 19, 5),
    ),
    "truck": Art(
        solid="M-62 13v-36q0-8 8-8H8V5h4v-29H32l9 15 19 3v19Z" + _wheels(20, 13, -34, 38),
        holes=_wheels(20, 5, -34, 38) + "M18-18H29l5 10H18Z",
    ),
    "gun": Art(
        solid=disc(0, 15, 18) + "M-6-32H3L18 4H8ZM-26-17l50-6 2 13-50 6ZM58-29l12-1 2 14-12 1Z",
        lines="M20-17 64-22M-6 10-56 28h-8",
        holes=disc(0, 15, 7),
    ),
    "anti-aircraft": Art(
        solid="M-24 24l6-26H8l8 26Z" + disc(-5, -2, 15),
        lines="M-50 32l6-6H38l6 6M-16-4 30-38M-6 8 42-27",
        holes=disc(-5, 0, 5),
    ),
    "infantry": Art(lines=_BOX + "M-46-27 46 29M46-27-46 29"),
    "engineers": Art(lines=_BOX + "M-25 13V-10H25V13M0-10V13"),
    "machine-gun": Art(
        solid="M-34-24H14v18H-34ZM-58-22l26 3v10L-56-1ZM-10-8H6V7H-10Z",
        lines="M10-16H60M50-16v-7M-2 2-38 30M-2 2 26 30",
    ),
    "mortar": Art(solid="M-34 20 14-36 30-23-18 30Z", lines="M-46 30H-6M8-10 34 30M24 30H44"),
    "command": Art(solid="M-30-32H46L28-11 46 10H-30Z", lines="M-32-33V32"),
    "observer": Art(
        solid=_wheels(11, 22, -27, 27) + "M-48 5l14-35h22L-6 5ZM48 5 34-30H12L6 5ZM-10-14H10V4H-10Z",
        holes=_wheels(12, 12, -27, 27),
    ),
    "helicopter": Art(
        solid="M-70-24h9l11 16 44-2 8-7H28Q52-12 60 6q2 11-14 11H2L-14 5-62 1Z",
        lines="M-36-30H66M15-30v14M8 18v11M36 18v11M-6 30H50l7-4",
        holes="M28-10Q44-7 50 4H28Z",
    ),
    "missile": Art(
        solid="M-50-36l14 9H34q18 1 28 9-10 8-28 9H-36L-50 0l5-18ZM-10-10H8V8H-10Z",
        lines="M-1 4-32 30M-1 4 30 30M-1 4V30",
        holes="M26-28h4V-8H26Z",
    ),
    "missile-carrier": Art(
        solid=_track(-58, 56) + "M-56 6V-8H34L54 6ZM-18-24H-4V-6H-18ZM-46-35l13 5 55-6q14-1 25 5-9 8-23 9l-56 6-11 8Z",
        holes=_wheels(21, 6, -39, -20, -1, 18, 37),
    ),
    "anti-aircraft-vehicle": Art(
        solid=_track(-60, 56) + "M-58 6V-4H40L54 6ZM-32-7v-17H8l8 17ZM-52-40q-8 22 17 24Z",
        lines="M0-20 36-38M10-11 50-31M-43-24l9 8",
        holes=_wheels(21, 6, -41, -21, -2, 17, 37),
    ),
    "modern-tank": Art(
        solid=_track(-70, 56) + "M-70 15V-6H30L60 4l-4 11ZM-60-14v-12h22v-5h14v5H4l22 10-8 7H-44ZM38-24H52v12H38Z",
        lines="M16-18H74",
        holes=_wheels(22, 5.5, -52, -34, -16, 2, 20, 38) + "M-66 5H52v3H-66Z",
    ),
    "personnel-carrier": Art(
        solid=_track(-56, 52) + "M-56 6V-22H30L56-2 52 6ZM-6-24l3-10H15l4 10Z",
        lines="M14-31H34",
        holes=_wheels(21, 6, -37, -19, -2, 15, 33) + "".join(f"M{x}-13h12v7h-12Z" for x in (-44, -24, -4)),
    ),
    "swordsmen": _troops(
        solid="M-44-30q12 0 26-7 14 7 26 7V0Q8 26-18 38-44 26-44 0ZM24 12V-28l7-13 7 13V12Z",
        lines="M19 16H43M31 16V34",
        holes=disc(-18, -3, 8),
    ),
    "pikemen": _troops(
        solid="".join(f"M{x} -43l1 20-10 10-3-13Z" for x in (-21, 0, 21, 42)),
        lines="".join(f"M{x} 35l14-55" for x in (-42, -21, 0, 21)),
    ),
    "archers": _troops(
        solid="M48 0 26-13V13ZM-12-38-10-40-30 0-10 40-12 38-8 36-25 0-8-36Z",
        lines="M-9-36Q38 0-9 36M-40 0H30",
    ),
    "skirmishers": _troops(
        solid=disc(4, -17, 9) + "M48-39 30-27l-2-15Z",
        lines="M1-6-5 13 14 20 17 36M-5 13-16 28-33 33M0-5-21-10-24-26M0-5 24 0M-44-24 32-35",
    ),
    "light-cavalry": _troops(
        solid="M-26 1H12L28-15l3-7 4 7L50-3l-4 6-11-4L22 14q-3 4-10 4H-24q-8-2-8-9 0-6 6-8ZM-10 3-1-17l12 4L5 3Z"
        + disc(8, -25, 7),
        lines="M18 15 34 18 45 27M-25 14-33 23-46 27M-30 4-45-2",
    ),
    "medium-cavalry": _troops(
        solid=_HORSE + _RIDER,
        lines="M-29 14-31 36M-17 14-16 36M10 14V36M21 11l12 8-3 10M-35 1q-9 3-9 16",
    ),
    "heavy-cavalry": _troops(
        solid="M-34-3H10L23-20l3-8 6 7L48-4l-6 7-10-4 2 29H-43V6q0-8 9-9ZM-14-40H2v14l4 4V0H-18V-22l4-4Z"
        "M-33-40V-24L-52-32Z",
        lines="M-33 26v10M-20 26v10M12 26v10M25 26v10M-31-37V-4",
        holes="M-5-35H2v4H-5ZM-17 2H5v9q0 9-11 13-11-4-11-13Z",
    ),
    "chariot": _troops(
        solid=disc(-27, 19, 19) + disc(-29, -32, 7) + "M-36-23h14v14h14V6H-46V-9h10Z"
        "M6 0H24L32-19l3-7 4 7L51-7l-4 6-7-3-2 16q-1 5-7 5H7Q0 15 0 8T6 0Z",
        lines="M-12 3H6M7 14 4 35M31 14l5 21",
        holes="".join(f"M{-27 + 2 * x} {19 + 2 * y}h{11 * x}q0 {11 * y} {-11 * x} {11 * y}Z" for x, y in _QUARTERS),
    ),
    "elephant": _troops(
        solid="M-44 37V2q0-23 26-23H8q8-8 20-6Q44-23 44-4V20q0 6 7 5v8Q34 36 34 20V8L20 10V37H5V18H-27V37Z"
        "M-27-39H1v16H-27Z",
        holes=disc(32, -12, 3) + "M14-18Q0-6 14 6l3-3Q8-6 17-15Z",
    ),
    "musketeers": _troops(
        solid=disc(-20, -23, 8) + "M-36-28l8-11h16l8 11ZM-30-14h19l1 27H-32ZM-14-17H16v11H-14Z" + disc(43, -21, 8),
        lines="M-26 12-33 36M-15 12-7 36M-14-14H30M-16-4-3 1 6-9",
    ),
    "cannon": _troops(
        solid=disc(0, 14, 23) + "M-28-15 42-35l5 15L-21 7q-16-6-7-22Z",
        lines="M-14 14-38 33h-8",
        holes="".join(f"M{2 * x} {14 + 2 * y}h{14 * x}q0 {14 * y} {-14 * x} {14 * y}Z" for x, y in _QUARTERS),
    ),
    "general": _troops(
        solid="M-36 18-46-22-21-3 0-31 21-3 46-22 36 18ZM-36 24H36v10H-36Z"
        + _wheels(-24, 6, -45, 45)
        + disc(0, -30, 6),
        holes=disc(0, 5, 6),
    ),
}


@cache
def silhouette(symbol: Symbol, ink: str, face: str, transform: str) -> str:
    art = ART[symbol]
    return group(fill(art.solid, ink), stroke(art.lines, ink, 8), fill(art.holes, face), transform=transform)
