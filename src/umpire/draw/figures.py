"""Markers and overlays. Lines keep their width on the screen at any zoom; widths here are in pixels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

import shapely

from umpire.draw.badges import FLASH, STAR
from umpire.draw.inks import AMBER, BLACK, BLUE, GREEN, LIVERIES, MAGENTA, PURPLE, RED, WHITE
from umpire.draw.markup import SANS, disc, ems, fill, fitted, group, haloed, lines, placed, rings, rounded, stroke, tag
from umpire.draw.troops import guns_svg
from umpire.game.scene import Figure, Style
from umpire.ground.measure import Point, ahead, bearing, distance, middle

LABEL_SIZE = 72
BASE_RADIUS = 75
"""Stamps are drawn for a base of this size, and scaled to the figure's radius if it has one."""
EXIT_DEPTH = 120
CHEVRON_SPACING = 200
TOOTH = 40
HATCH = 70
QUESTION = "M-27-24C-27-60 29-60 29-25 29-4 0-4 0 18M0 50h1"


@dataclass(frozen=True, slots=True)
class Pen:
    """A line with a pale edge. `wash` is how strongly an area is filled; `arrow` puts a head on a line."""

    color: str
    width: float
    dashes: str | None = None
    wash: float = 0
    arrow: bool = False

    def draw(self, data: str) -> str:
        steady = "non-scaling-stroke"
        return (
            fill(data if self.wash else "", self.color, fill_opacity=self.wash, fill_rule="evenodd")
            + stroke(data, WHITE, self.width + 2, stroke_opacity=0.6, vector_effect=steady)
            + stroke(data, self.color, self.width, stroke_dasharray=self.dashes, vector_effect=steady)
        )


AREAS: dict[Style, Pen] = {
    "reach": Pen("#1673d1", 2, wash=0.13),
    "far-reach": Pen("#1673d1", 1.5, "5 5", wash=0.06),
    "choice": Pen(GREEN, 3, wash=0.3),
    "fire-zone": Pen("#d9480f", 1, wash=0.13),
    "charge-zone": Pen(PURPLE, 2, "8 5", wash=0.12),
    "blocker": Pen(RED, 2.5, wash=0.22),
    "template": Pen("#d9480f", 2.5, wash=0.25),
    "bad-ground": Pen(MAGENTA, 1, "3 4", wash=0.2),
}
LINES: dict[Style, Pen] = {
    "arc": Pen(BLACK, 1.2, "2 4"),
    "path": Pen(BLUE, 3, arrow=True),
    "wheel": Pen(BLUE, 2, "5 4", arrow=True),
    "too-far": Pen(RED, 2.5, "2 6"),
    "sight": Pen(GREEN, 2),
    "blocked": Pen(RED, 2, "7 6"),
    "shot": Pen("#d9480f", 2.5, arrow=True),
    "threat": Pen(MAGENTA, 3, "9 6", arrow=True),
}
STAMPS: dict[Style, str] = {
    "wreck": group(
        fill(disc(0, 0, 66), "#3a332c", opacity=0.25),
        fill("M-30 20C-52-8-16-22-16-58 4-44 8-30 8-20 16-24 20-32 20-38 42-14 42 6 30 20Z", "#c4561d"),
        fill("M-12 20C-22 4-6-4-4-18 10-6 20 6 12 20Z", AMBER),
        fill("M-52 38-44 18-20 24-4 14 20 24 42 16 52 38Z", "#2b2622"),
        opacity=0.8,
    ),
    "guns": group(guns_svg((-55, 55), 0), opacity=0.75),
    "miss": stroke(disc(0, 0, 98), WHITE, 24) + stroke(disc(0, 0, 98), "#565c66", 12, stroke_dasharray="18 26"),
    "hit": fill(FLASH, AMBER, stroke="#7a3b00", stroke_width=1.5, fill_opacity=0.85, transform="scale(3.6)"),
    "kill": fill(FLASH, RED, stroke=WHITE, stroke_width=1.2, fill_opacity=0.9, transform="scale(5)")
    + stroke("M-26-26 26 26M26-26-26 26", WHITE, 16),
}


def figure_svg(figure: Figure) -> str:
    """A figure in table coordinates. It never takes a click."""
    drawn = PAINTERS[figure.style](figure) if _points(figure) else ""
    return tag("g", rounded(drawn), font_family=SANS, font_weight=700, pointer_events="none")


def _area(figure: Figure) -> str:
    return AREAS[figure.style].draw(rings(*figure.points)) + _label(figure, middle(_points(figure)))


def _hidden(figure: Figure) -> str:
    shade = fill(rings(*figure.points), "#1b2233", fill_opacity=0.3, fill_rule="evenodd")
    return shade + _label(figure, middle(_points(figure)))


def _zone(figure: Figure) -> str:
    color = BLACK if figure.side is None else LIVERIES[figure.side].color
    pen = Pen(color, 2, "9 6", wash=0.12)
    xs, ys = zip(*_points(figure), strict=True)
    upright = max(ys) - min(ys) > 2 * (max(xs) - min(xs))
    return pen.draw(rings(*figure.points)) + _label(figure, middle(_points(figure)), color, -90 * upright)


def _line(figure: Figure) -> str:
    pen = LINES[figure.style]
    if figure.side is not None:
        pen = replace(pen, color=LIVERIES[figure.side].color)
    heads = "".join(_arrowhead(run, pen.color) for run in figure.points if pen.arrow)
    run = max(figure.points, key=len)
    x, y = middle(run[(len(run) - 1) // 2 : len(run) // 2 + 1])
    return pen.draw(lines(*figure.points)) + heads + _label(figure, (x, y - LABEL_SIZE), pen.color)


def _contact(figure: Figure) -> str:
    """A band around both bases, which would hide a thin line between them."""
    band = stroke(lines(*figure.points), PURPLE, 2.7 * (figure.radius or BASE_RADIUS), stroke_opacity=0.6)
    return band + _label(figure, middle(_points(figure)), PURPLE)


def _clash(figure: Figure) -> str:
    teeth = lines(*(_zigzag(start, end) for run in figure.points for start, end in pairwise(run)))
    return stroke(teeth, BLACK, 34) + stroke(teeth, AMBER, 18) + _label(figure, middle(_points(figure)))


def _zigzag(start: Point, end: Point) -> list[Point]:
    length, heading = distance(start, end), bearing(start, end)
    teeth = max(length // TOOTH, 2)
    spots = (ahead(start, heading, length * (2 * n + 1) // (2 * teeth)) for n in range(teeth))
    return [ahead(at, heading + (90 if n % 2 else 270), TOOTH // 3) for n, at in enumerate(spots)]


def _unknown(figure: Figure) -> str:
    """A dashed ring around its label, or around a question mark."""
    at, radius = _points(figure)[0], figure.radius or BASE_RADIUS
    ring = fill(disc(*at, radius), WHITE, fill_opacity=0.45) + Pen(PURPLE, 2, "4 5").draw(disc(*at, radius))
    words = figure.label or "?"
    return ring + _label(replace(figure, label=words), at, PURPLE, size=max(fitted(words, 100, 1.6 * radius), 60))


def _closed(figure: Figure) -> str:
    """Hatched, so that it needs no color."""
    ground = shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in figure.points if len(ring) > 2])
    xs, ys = zip(*_points(figure), strict=True)
    north, south = min(ys), max(ys)
    slants = [((x, south), (x + south - north, north)) for x in range(min(xs) - south + north, max(xs) + 1, HATCH)]
    parts = shapely.get_parts(shapely.MultiLineString(slants) & ground)
    return (
        stroke(lines(*(part.coords for part in parts)), RED, 10, stroke_opacity=0.5)
        + Pen(RED, 1.5, wash=0.08).draw(rings(*figure.points))
        + _label(figure, middle(_points(figure)), RED)
    )


def _arrowhead(run: tuple[Point, ...], color: str) -> str:
    before = next((at for at in reversed(run) if at != run[-1]), None)
    if before is None:
        return ""
    transform = placed(run[-1], turn=bearing(before, run[-1]))
    return fill("M0-6 26 58 0 44-26 58Z", color, stroke=WHITE, stroke_width=5, transform=transform)


def _stamp(figure: Figure) -> str:
    x, y = _points(figure)[0]
    scale = figure.radius / BASE_RADIUS or 1
    stamps = (group(STAMPS[figure.style], transform=placed(at, scale=scale)) for at in _points(figure))
    return "".join(stamps) + _label(figure, (x, y - round(2 * BASE_RADIUS * scale)))


def _range(figure: Figure) -> str:
    """Labeled on four sides, since most of a long range is off the table."""
    at = _points(figure)[0]
    labels = (_label(figure, ahead(at, angle, figure.radius)) for angle in range(0, 360, 90))
    return Pen("#454a52", 1, "5 5").draw(disc(*at, figure.radius)) + "".join(labels)


def _weak_spot(figure: Figure) -> str:
    circles = "".join(disc(*at, figure.radius or BASE_RADIUS) for at in _points(figure))
    return Pen(MAGENTA, 3).draw(circles) + _label(figure, middle(_points(figure)), MAGENTA)


def _objective(figure: Figure) -> str:
    """A dashed ring and a bare star while nobody holds it; then a solid ring and the holder's flag."""
    x, y = _points(figure)[0]
    if figure.side is None:
        pen = Pen("#6b4200", 2.5, "7 6", wash=0.06)
        marker = fill(STAR, AMBER, stroke=BLACK, stroke_width=2, transform="scale(3)")
    else:
        pen = Pen(LIVERIES[figure.side].color, 2.5, wash=0.1)
        marker = _flag(figure.side)
    return (
        pen.draw(disc(x, y, figure.radius))
        + group(marker, transform=placed((x, y - figure.radius)))
        + _label(figure, (x, y + figure.radius + LABEL_SIZE * 2 // 3))
    )


def _prize(figure: Figure) -> str:
    """Dashed while nobody holds it. Its label goes under it, or along it if it is long and narrow."""
    pen = Pen("#6b4200", 1.5, "7 6", wash=0.1) if figure.side is None else Pen(LIVERIES[figure.side].color, 3, wash=0.1)
    xs, ys = zip(*_points(figure), strict=True)
    x, y = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2
    is_upright = max(ys) - min(ys) > 4 * (max(xs) - min(xs))
    at = (x, y) if is_upright else (x, max(ys) + LABEL_SIZE * 2 // 3)
    return pen.draw(rings(*figure.points)) + _label(figure, at, pen.color, -90 * is_upright)


def _last_seen(figure: Figure) -> str:
    x, y = _points(figure)[0]
    radius = figure.radius or BASE_RADIUS
    livery = LIVERIES[figure.side or 0]
    ghost = group(
        fill(disc(0, 0, 94), livery.face, fill_opacity=0.55),
        stroke(disc(0, 0, 94), WHITE, 18, stroke_opacity=0.6),
        stroke(disc(0, 0, 94), livery.color, 10, stroke_dasharray="14 22.9"),
        stroke(QUESTION, livery.ink, 18, stroke_opacity=0.85),
        transform=placed((x, y), scale=radius / 100),
    )
    size = radius * 0.56
    return ghost + haloed(figure.label, size, BLACK, WHITE, x=x, y=y + radius + size)


def _exit(figure: Figure) -> str:
    """Drawn as if on the north edge and turned into place; the label is never upside down."""
    start, end = _points(figure)[0], _points(figure)[-1]
    half, heading = distance(start, end) // 2, bearing(start, end)
    color = BLACK if figure.side is None else LIVERIES[figure.side].color
    size = fitted(figure.label, LABEL_SIZE, half * 1.5)
    clear = round(ems(figure.label) * size * 0.6) + CHEVRON_SPACING // 2
    chevrons = (
        f"M{x * hand - 34} 78l34-36 34 36" for x in range(clear, half - 60, CHEVRON_SPACING) for hand in (1, -1)
    )
    band = group(
        fill(f"M{-half} 0H{half}V{EXIT_DEPTH}H{-half}Z", WHITE, fill_opacity=0.4),
        stroke(f"M{-half} 0V{EXIT_DEPTH}H{half}V0", color, 7, stroke_opacity=0.6),
        stroke("".join(chevrons), color, 13, stroke_opacity=0.55),
        transform=placed(middle((start, end)), turn=heading - 90),
    )
    at = ahead(middle((start, end)), heading + 90, EXIT_DEPTH // 2)
    return band + _label(figure, at, color, heading - (90 if heading <= 180 else 270), size)


def _holding(figure: Figure) -> str:
    """A dashed line while nobody holds it; then the rim of the holder's counters, and its flag at the north-east."""
    frame = rings(*figure.points)
    if figure.side is None:
        return stroke(frame, WHITE, 36) + stroke(frame, "#6b4200", 20, stroke_dasharray="60 60")
    livery = LIVERIES[figure.side]
    corner = max(_points(figure), key=lambda at: at[0] - at[1])
    return (
        stroke(frame, livery.color, 60)
        + stroke(frame, WHITE, 18, stroke_dasharray="60 50" if livery.notched else None, stroke_linecap="butt")
        + group(_flag(figure.side), transform=placed(corner, scale=2.2))
    )


def _flag(side: int) -> str:
    livery = LIVERIES[side]
    cloth = "M0-135H135L105-90 135-45H0Z" if livery.notched else "M0-135H125V-45H0Z"
    return (
        stroke("M0 0V-140", WHITE, 22)
        + fill(cloth, livery.face, stroke=livery.ink, stroke_width=8)
        + stroke("M0 0V-140", BLACK, 11)
    )


def _label(figure: Figure, at: Point, color: str = BLACK, turn: int = 0, size: float = LABEL_SIZE) -> str:
    return haloed(figure.label, size, color, WHITE, y=size / 3, transform=placed(at, turn=turn))


def _points(figure: Figure) -> list[Point]:
    return [at for run in figure.points for at in run]


PAINTERS: dict[Style, Callable[[Figure], str]] = {
    **dict.fromkeys(AREAS, _area),
    **dict.fromkeys(LINES, _line),
    **dict.fromkeys(STAMPS, _stamp),
    "contact": _contact,
    "hidden": _hidden,
    "zone": _zone,
    "range": _range,
    "weak-spot": _weak_spot,
    "objective": _objective,
    "prize": _prize,
    "last-seen": _last_seen,
    "clash": _clash,
    "unknown": _unknown,
    "closed": _closed,
    "exit": _exit,
    "holding": _holding,
}
