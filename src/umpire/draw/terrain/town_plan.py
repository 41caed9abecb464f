"""Where the houses of a village or a town stand: along its streets first, then behind them."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np
import shapely
from numpy.typing import ArrayLike

from umpire.draw.terrain.blocks import Block, footprints
from umpire.draw.terrain.sheet import Sheet, Spots, chance, scatter

MOST_STREETS = 8
MOST_IN_A_ROW = 80


@dataclass(frozen=True, slots=True)
class Density:
    """A usual house, the gap between two, how many `rows` line a street, and the spacing behind them."""

    length: float
    depth: float
    gap: float
    rows: int
    spacing: float

    def enlarged(self, scale: float) -> "Density":
        return Density(self.length * scale, self.depth * scale, self.gap * scale, self.rows, self.spacing * scale)


@dataclass(frozen=True, slots=True)
class Street:
    middle: shapely.LineString
    breadth: int

    def stations(self, distances: ArrayLike) -> list[list[float]]:
        """The x, y and heading at each distance along the street."""
        before, after = (
            shapely.get_coordinates(shapely.line_interpolate_point(self.middle, np.maximum(np.add(distances, step), 0)))
            for step in (-30, 30)
        )
        dx, dy = (after - before).T
        stations: list[list[float]] = np.column_stack([(before + after) / 2, np.arctan2(dy, dx)]).tolist()
        return stations


def streets(sheet: Sheet) -> list[Street]:
    roads = sheet.features("road")
    return [Street(shapely.LineString(road.path), road.breadth) for road in roads if road.line]


def sites(area: shapely.Polygon, roads: list[Street], density: Density) -> list[Block]:
    """Houses that might be built in the area, the best first. Many of them overlap."""
    luck = chance(area)
    shapely.prepare(area)
    inside = _streets_in(area, roads, density.length)
    lining = (house for row in range(density.rows) for s in inside for house in _row(s, row, density, luck))
    houses = [*lining, *_back_lots(area, inside, density, luck)]
    fits = shapely.contains(area, footprints(houses))
    return [house for house, fit in zip(houses, fits, strict=True) if fit]


def built(houses: list[Block], kept_clear: shapely.STRtree, gap: float) -> list[Block]:
    """The houses that get built, when each must keep clear of roads, water and those before it."""
    plots = shapely.STRtree(footprints(houses))
    shapes = plots.geometries
    barred: set[int] = set()
    standing = []
    for number, house in enumerate(houses):
        if number not in barred and not kept_clear.query(shapes[number], predicate="intersects").size:
            standing.append(house)
            barred.update(plots.query(shapes[number], predicate="dwithin", distance=gap).tolist())
    return standing


def _streets_in(area: shapely.Polygon, roads: list[Street], shortest: float) -> list[Street]:
    meets = shapely.intersects(area, [road.middle for road in roads])
    crossing = list(compress(roads, meets))[:MOST_STREETS]
    parts = (
        Street(part, road.breadth)
        for road in crossing
        for part in shapely.get_parts(shapely.clip_by_rect(road.middle, *area.bounds))
    )
    return sorted((s for s in parts if s.middle.length > shortest), key=lambda s: -s.middle.length)[:MOST_STREETS]


def _row(street: Street, row: int, density: Density, luck: random.Random) -> Iterator[Block]:
    setback = street.breadth / 2 + 14 + row * (density.depth * 1.25 + density.gap)
    count = min(MOST_IN_A_ROW, math.ceil(street.middle.length / (density.length + density.gap)))
    for hand in (1, -1):
        sizes = [_size(density, luck) for _ in range(count)]
        frontages = np.array([length + density.gap * luck.uniform(1, 1.8) for length, _ in sizes])
        stations = street.stations(frontages.cumsum() - frontages / 2)
        for (x, y, angle), (length, depth) in zip(stations, sizes, strict=True):
            out = hand * (setback + depth / 2)
            yield Block(x - out * math.sin(angle), y + out * math.cos(angle), angle, length, depth)


def _back_lots(area: shapely.Polygon, roads: list[Street], density: Density, luck: random.Random) -> Iterator[Block]:
    """Smaller houses, each square to the nearest street."""
    spots = scatter(area, density.spacing, 0.3)
    angles = _nearest_headings(spots, roads) if roads else [luck.uniform(0, math.pi)] * len(spots)
    for (x, y), angle in zip(spots.tolist(), angles, strict=True):
        length, depth = _size(density, luck)
        yield Block(x, y, angle + luck.choice((0, math.pi / 2)), length * 0.85, depth * 0.85)


def _nearest_headings(spots: Spots, roads: list[Street]) -> list[float]:
    stations = np.concatenate([s.stations(np.linspace(0, s.middle.length, 16)) for s in roads])
    nearest = np.linalg.norm(spots[:, None] - stations[:, :2], axis=2).argmin(axis=1)
    return list(stations[nearest, 2])


def _size(density: Density, luck: random.Random) -> tuple[float, float]:
    return density.length * luck.uniform(0.75, 1.3), density.depth * luck.uniform(0.88, 1.15)
