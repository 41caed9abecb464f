"""Where the houses of a village or a town stand: along its streets first, then behind them."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import shapely

from umpire.draw.terrain.sheet import Sheet, chance, scatter

Corner = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Density:
    """The usual size of a house, the gap between two, how many `rows` line a street, and the spacing behind."""

    length: float
    depth: float
    gap: float
    rows: int
    spacing: float

    def enlarged(self, scale: float) -> "Density":
        return Density(
            self.length * scale, self.depth * scale, self.gap * scale, self.rows, self.spacing * scale
        )


@dataclass(frozen=True, slots=True)
class House:
    """Its ridge runs along `angle`, in radians from east."""

    x: float
    y: float
    angle: float
    length: float
    depth: float

    def at(self, along: float, across: float) -> Corner:
        """A point on the roof, in shares of the way from the middle to the gable and to the eaves."""
        u, v = along * self.length / 2, across * self.depth / 2
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + u * cos - v * sin, self.y + u * sin + v * cos

    @property
    def corners(self) -> list[Corner]:
        return [self.at(-1, -1), self.at(1, -1), self.at(1, 1), self.at(-1, 1)]


@dataclass(frozen=True, slots=True)
class Street:
    middle: shapely.LineString
    breadth: int

    def heading(self, distance: float) -> float:
        a, b = (self.middle.interpolate(max(0, distance + step)) for step in (-40, 40))
        return math.atan2(b.y - a.y, b.x - a.x)


def streets(sheet: Sheet) -> list[Street]:
    return [
        Street(shapely.LineString(road.path), road.breadth) for road in sheet.features("road") if road.line
    ]


def sites(area: shapely.Polygon, roads: list[Street], density: Density) -> list[House]:
    """Houses that might be built in the area, the best first. Many of them overlap."""
    luck = chance(area)
    parts = ((part, road.breadth) for road in roads for part in shapely.get_parts(road.middle & area))
    inside = [Street(part, breadth) for part, breadth in parts if part.length > density.length]
    inside = sorted(inside, key=lambda street: -street.middle.length)[:12]
    lining = (house for row in range(density.rows) for s in inside for house in _row(s, row, density, luck))
    houses = [*lining, *_back_lots(area, inside, density, luck)]
    fits = shapely.contains(area, _footprints(houses)) if houses else []
    return [house for house, fit in zip(houses, fits, strict=True) if fit]


def built(houses: list[House], kept_clear: shapely.STRtree, gap: float) -> list[House]:
    """The houses that get built, when each must keep clear of roads, water and those before it."""
    if not houses:
        return []
    footprints = shapely.STRtree(_footprints(houses))
    barred = set(kept_clear.query(footprints.geometries, predicate="intersects")[0].tolist())
    clashes = footprints.query(footprints.geometries, predicate="dwithin", distance=gap)
    for first, second in sorted(clashes.T.tolist()):
        if first < second and first not in barred:
            barred.add(second)
    return [house for number, house in enumerate(houses) if number not in barred]


def _footprints(houses: list[House]) -> list[shapely.Polygon]:
    return list(shapely.polygons([house.corners for house in houses]))


def _row(street: Street, row: int, density: Density, luck: random.Random) -> Iterator[House]:
    setback = street.breadth / 2 + 14 + row * (density.depth * 1.25 + density.gap)
    for hand in (1, -1):
        distance = luck.uniform(0, density.gap)
        while distance < street.middle.length:
            length, depth = _size(density, luck)
            at, angle = (
                street.middle.interpolate(distance + length / 2),
                street.heading(distance + length / 2),
            )
            out = hand * (setback + depth / 2)
            yield House(at.x - out * math.sin(angle), at.y + out * math.cos(angle), angle, length, depth)
            distance += length + density.gap * luck.uniform(1, 1.8)


def _back_lots(
    area: shapely.Polygon, roads: list[Street], density: Density, luck: random.Random
) -> Iterator[House]:
    lie = luck.uniform(0, math.pi)
    for x, y in scatter(area, density.spacing, 0.3).tolist():
        at = shapely.Point(x, y)
        nearest = min(roads, key=lambda street: street.middle.distance(at), default=None)
        angle = nearest.heading(nearest.middle.project(at)) if nearest else lie
        yield House(x, y, angle + luck.choice((0, math.pi / 2)), *_size(density, luck))


def _size(density: Density, luck: random.Random) -> tuple[float, float]:
    return density.length * luck.uniform(0.75, 1.3), density.depth * luck.uniform(0.88, 1.15)
