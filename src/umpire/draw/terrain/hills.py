"""Hills: terraces of tint lit from the north-west, a hachured foot, and crest lines."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.draw.markup import fill, group, lines, stroke
from umpire.draw.terrain.sheet import Sheet, traced

BROWN = "#8d6a37"
TINTS = ("#d5c994", "#dbc890", "#dfc489", "#e2bf82")
HACHURE = 34


def slopes(sheet: Sheet) -> str:
    contours = [_contours(hill) for hill in sheet.areas("hill")]
    levels = ("".join(level) for level in zip(*contours, strict=True))
    return "".join(terrace(data, tint) for data, tint in zip(levels, TINTS, strict=False))


def edges(sheet: Sheet) -> str:
    """Printed over woods and towns, since a hill still counts beneath them."""
    crests = lines(*(hill.crest_path for hill in sheet.features("hill")))
    return group(
        hachures(sheet.areas("hill")),
        stroke(sheet.outlines("hill"), BROWN, 8),
        stroke(crests, "#f3e6bd", 26, stroke_opacity=0.7),
        stroke(crests, "#6f4a1e", 12, stroke_dasharray="70 28 1 28"),
    )


def hachures(hills: Iterable[BaseGeometry]) -> str:
    feet = "".join(traced(hill.buffer(-HACHURE / 2).simplify(2)) for hill in hills)
    return stroke(feet, BROWN, HACHURE, stroke_dasharray="6 30", stroke_linecap="butt", stroke_opacity=0.6)


def _contours(hill: shapely.Polygon) -> list[str]:
    step = 1.6 * hill.area / hill.length / len(TINTS)
    inner = (hill.buffer(-step * (n + 0.4)).buffer(step * 0.4).simplify(step / 40) for n in range(1, len(TINTS)))
    return [traced(shape) for shape in (shapely.reverse(hill) if hill.exterior.is_ccw else hill, *inner)]


def terrace(data: str, tint: str) -> str:
    return (
        fill(data, "#5d4a22", fill_opacity=0.16, transform="translate(13 17)")
        + fill(data, "#fff8dc", fill_opacity=0.4, transform="translate(-9 -11)")
        + fill(data, tint, stroke=BROWN, stroke_width=4, stroke_opacity=0.6)
    )
