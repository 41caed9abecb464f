"""Place names and the scale bar."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from umpire.draw.markup import SERIF, fill, group, haloed, placed, stroke
from umpire.draw.terrain.blocks import Block, footprints
from umpire.draw.terrain.sheet import Sheet
from umpire.ground.terrain import Feature, Kind

INK = "#33291d"
HALO = "#f4efd8"
WATER_INK = "#1f5572"
INKS: dict[Kind, str] = {
    "light-woods": "#23401f", "heavy-woods": HALO, "hill": "#66421a",
    "river": WATER_INK, "lake": WATER_INK, "marsh": WATER_INK, "ford": WATER_INK,
}  # fmt: skip
HALOS: dict[Kind, str] = {"heavy-woods": "#2c452a"}
WOODED: tuple[Kind, ...] = ("light-woods", "heavy-woods")
SETTLED: tuple[Kind, ...] = ("village", "urban")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a name's middle goes, and how far it is turned."""

    x: float
    y: float
    turn: float = 0


class Clutter:
    """What a name should not cover, and how much it matters."""

    def __init__(self, sheet: Sheet, lines: Sequence[BaseGeometry], labels: Sequence[shapely.Polygon]) -> None:
        self.table = shapely.box(0, 0, sheet.width, sheet.depth)
        self.names = list(labels)
        crests = [shapely.LineString(f.crest_path) for f in sheet.features("hill") if len(f.crest_path) > 1]
        self.weighed = (
            (4, sheet.shapes(*SETTLED, "bridge", "ford")),
            (2, sheet.kept_clear),
            (2, shapely.STRtree(crests)),
            (3, shapely.STRtree(lines)),
        )
        self.woods = sheet.shapes(*WOODED)

    def under(self, boxes: list[shapely.Polygon], kind: Kind) -> NDArray[np.int64]:
        """How much each box would cover."""
        weighed = [*self.weighed, (10, shapely.STRtree(self.names)), (int(kind not in WOODED), self.woods)]
        covered: NDArray[np.int64] = np.where(shapely.covers(self.table, boxes), 0, 20)
        for weight, shapes in weighed:
            covered[shapes.query(boxes, predicate="intersects")[0]] += weight
        return covered


def names(sheet: Sheet, lines: Sequence[BaseGeometry] = (), labels: Sequence[shapely.Polygon] = ()) -> str:
    """They keep clear, if they can, of any `lines` and `labels` that are printed over the map."""
    clutter = Clutter(sheet, lines, labels)
    written = [_lettered(sheet, feature, feature.name, clutter) for feature in sheet.plan.terrain if feature.name]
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
    if sheet.on_paper:
        return max(sheet.width, sheet.depth) / 58
    return max(40, math.sqrt(max(sheet.width, sheet.depth)) * 1.08)


def _lettered(sheet: Sheet, feature: Feature, name: str, clutter: Clutter) -> str:
    """The name, at the first of its places that covers least."""
    settled = feature.kind in SETTLED
    size = _size(sheet) * (1.15 if settled else 0.95)
    width = len(name) * size * (0.58 if settled else 0.5)
    places = list(_places(feature, width, size))
    boxes = footprints(Block(p.x, p.y, math.radians(p.turn), width, size) for p in places)
    best = clutter.under(boxes, feature.kind).argmin()
    place = places[best]
    clutter.names.append(boxes[best])
    return haloed(
        name,
        size,
        "#000" if sheet.on_paper else INKS.get(feature.kind, INK),
        "#fff" if sheet.on_paper else HALOS.get(feature.kind, HALO),
        y=size / 3,
        transform=placed((place.x, place.y), turn=place.turn),
        font_weight=700 if settled or sheet.on_paper else None,
        font_style=None if settled else "italic",
    )


def _places(feature: Feature, width: float, size: float) -> Iterator[Place]:
    if feature.line:
        return _places_along(shapely.LineString(feature.path), width)
    return _places_at(shapely.Polygon(feature.outline), width, size)


def _places_at(area: shapely.Polygon, width: float, size: float) -> Iterator[Place]:
    """Within the area, from the middle outward, and then around it."""
    x, y = area.centroid.coords[0]
    west, north, east, south = area.bounds
    across, down = (east - west) / 4, (south - north) / 4
    for dx, dy in ((0, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)):
        yield Place(x + dx * across, y + dy * down)
    for shift in (0, -0.7, 0.7):
        yield Place(x + shift * width, north - size * 0.7)
        yield Place(x + shift * width, south + size * 0.7)
    for dy in (-1, 1, 0):
        yield Place(west - width * 0.55, y + dy * down)
        yield Place(east + width * 0.55, y + dy * down)


def _places_along(line: shapely.LineString, width: float) -> Iterator[Place]:
    """A long line is named toward an end, away from the fighting in the middle of the table."""
    for share in (0.15, 0.85, 0.3, 0.7, 0.5) if line.length > 5 * width else (0.5,):
        a, middle, b = (line.interpolate(max(0, line.length * share + width * n / 3)) for n in (-1, 0, 1))
        turn = math.degrees(math.atan2(b.y - a.y, b.x - a.x))
        yield Place(middle.x, middle.y, (turn + 90) % 180 - 90)
