"""Place names and the scale bar."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely import affinity

from umpire.draw.markup import SERIF, fill, group, haloed, placed, stroke
from umpire.draw.terrain.sheet import Sheet
from umpire.ground.terrain import Feature, Kind

INK = "#33291d"
HALO = "#f4efd8"
WATER_INK = "#1f5572"
INKS: dict[Kind, str] = {
    "light-woods": "#23401f", "heavy-woods": "#23401f", "hill": "#66421a",
    "river": WATER_INK, "lake": WATER_INK, "marsh": WATER_INK, "ford": WATER_INK,
}  # fmt: skip
SETTLED: tuple[Kind, ...] = ("village", "urban")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a name's middle goes, and how far it is turned."""

    x: float
    y: float
    turn: float = 0


def names(sheet: Sheet) -> str:
    """Each name takes the first of its places that covers least: other names above all, then roads and towns."""
    written: list[str] = []
    taken: list[shapely.Polygon] = []
    towns = sheet.shapes(*SETTLED, "bridge", "ford")
    for feature in sheet.plan.terrain:
        if feature.name:
            size = _size(sheet) * (1.15 if feature.kind in SETTLED else 0.95)
            width = len(feature.name) * size * 0.56
            boxes = {p: _box(p, width, size) for p in _places(sheet, feature, width, size)}
            others = shapely.STRtree(taken)
            place = min(boxes, key=lambda p: _clutter(sheet, feature, boxes[p], others, towns))  # noqa: B023
            taken.append(boxes[place])
            written.append(_name(feature, place, size))
    return group(*written, font_family=SERIF, stroke_opacity=0.85)


def scale_bar(sheet: Sheet) -> str:
    size = _size(sheet) * 0.7
    step = next((n for n in (20, 10, 5, 2) if n * 100 * 4 <= sheet.width / 6), 1) * 100
    thick = round(size / 4)
    return group(
        fill(f"M0 0H{4 * step}v{thick}H0Z", HALO),
        fill("".join(f"M{x} 0h{step}v{thick}h{-step}Z" for x in (0, 2 * step)), INK),
        stroke(f"M0 0H{4 * step}v{thick}H0Z", INK, 4),
        haloed("0", size, INK, HALO, y=-thick),
        haloed(f"{4 * step // 100} {sheet.plan.unit}", size, INK, HALO, x=4 * step, y=-thick),
        transform=placed((size * 1.4, sheet.depth - size * 1.1)),
        font_family=SERIF,
        opacity=0.7,
    )


def _size(sheet: Sheet) -> float:
    """Lettering grows with the table, to stay legible when all of it is in view."""
    return max(40, math.sqrt(max(sheet.width, sheet.depth)) * 1.08)


def _name(feature: Feature, place: Place, size: float) -> str:
    settled = feature.kind in SETTLED
    return haloed(
        feature.name or "",
        size,
        INKS.get(feature.kind, INK),
        HALO,
        y=size / 3,
        transform=placed((place.x, place.y), turn=place.turn),
        font_weight=700 if settled else None,
        font_style=None if settled else "italic",
    )


def _places(sheet: Sheet, feature: Feature, width: float, size: float) -> Iterator[Place]:
    if feature.line:
        yield from _places_along(shapely.LineString(feature.path), width)
        return
    area = shapely.Polygon(feature.outline)
    shown = area & shapely.box(0, 0, sheet.width, sheet.depth)
    middle = (area if shown.is_empty else shown).centroid
    west, north, east, south = area.bounds
    rows = (middle.y, (middle.y + south) / 2, (middle.y + north) / 2, south + size * 0.8, north - size * 0.8)
    for x in (middle.x, (middle.x + east + width) / 2, (middle.x + west - width) / 2):
        for y in rows:
            yield Place(max(width / 2, min(x, sheet.width - width / 2)), y)


def _places_along(line: shapely.LineString, width: float) -> Iterator[Place]:
    for share in (0.5, 0.35, 0.65, 0.25, 0.75, 0.15, 0.85):
        a, middle, b = (line.interpolate(max(0, line.length * share + width * n / 3)) for n in (-1, 0, 1))
        turn = math.degrees(math.atan2(b.y - a.y, b.x - a.x))
        yield Place(middle.x, middle.y, (turn + 90) % 180 - 90)


def _box(place: Place, width: float, size: float) -> shapely.Polygon:
    level = shapely.box(place.x - width / 2, place.y - size / 2, place.x + width / 2, place.y + size / 2)
    return affinity.rotate(level, place.turn)


def _clutter(
    sheet: Sheet, feature: Feature, box: shapely.Polygon, others: shapely.STRtree, towns: shapely.STRtree
) -> int:
    def covers(shapes: shapely.STRtree) -> bool:
        return len(shapes.query(box, predicate="intersects")) > 0

    cut_off = not shapely.box(0, 0, sheet.width, sheet.depth).covers(box)
    return (
        8 * cut_off + 4 * covers(others) + 2 * covers(towns) + (not feature.line and covers(sheet.kept_clear))
    )
