"""What every layer of a map works from: the features, their shapes, and repeatable scatter."""

import hashlib
import math
import random
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from umpire.draw.markup import Value, lines, rings, tag
from umpire.ground.terrain import Feature, Kind, TablePlan

Spots = NDArray[np.float64]
"""Points, one a row."""

KEPT_CLEAR: tuple[Kind, ...] = ("road", "bridge", "ford", "river", "lake", "entrenchment", "fortification", "fort")
MOST_SPOTS_TRIED = 40_000


class Sheet:
    """`detail` is its share of a full map's trees, houses and plots. Sheets of different `series` share no ids.

    One that is `on_paper` may be printed in gray, so it leaves open ground white and draws roads and names darker."""

    def __init__(self, plan: TablePlan, detail: float = 1, series: str = "", *, on_paper: bool = False) -> None:
        self.plan = plan
        self.detail = detail
        self.on_paper = on_paper
        self.width, self.depth = plan.extent
        self.border = f"M0 0H{self.width}V{self.depth}H0Z"
        self._digest = hashlib.sha256(f"{series}{plan!r}".encode(errors="replace")).hexdigest()[:8]

    def id(self, name: str) -> str:
        """An id that another map in the same page will not have."""
        return f"{name}-{self._digest}"

    def url(self, name: str) -> str:
        return f"url(#{self.id(name)})"

    def pattern(self, name: str, size: float, *children: str, **attributes: Value) -> str:
        square: dict[str, Value] = {"width": size, "height": size, "patternUnits": "userSpaceOnUse"}
        return tag("pattern", *children, id=self.id(name), **square, **attributes)

    def features(self, *kinds: Kind) -> list[Feature]:
        return [feature for feature in self.plan.terrain if feature.kind in kinds]

    def areas(self, *kinds: Kind) -> list[shapely.Polygon]:
        return [shapely.Polygon(feature.outline) for feature in self.features(*kinds) if feature.area]

    def outlines(self, *kinds: Kind) -> str:
        """Path data for these areas, all wound one way so that an overlap is not a hole."""
        return rings(*(a.exterior.coords[:-1][:: 1 if a.exterior.is_ccw else -1] for a in self.areas(*kinds)))

    def strips(self, *kinds: Kind) -> list[tuple[str, int]]:
        """Path data and breadth for each of these lines."""
        return [(lines(feature.path), feature.breadth) for feature in self.features(*kinds) if feature.line]

    def shapes(self, *kinds: Kind) -> shapely.STRtree:
        """The ground that these features cover."""
        features = self.features(*kinds)
        return shapely.STRtree([shapely.Polygon(ring) for f in features for ring in f.polygons()])

    @cached_property
    def kept_clear(self) -> shapely.STRtree:
        """Where no tree grows and no house stands."""
        return self.shapes(*KEPT_CLEAR)


def coarseness(areas: Sequence[shapely.Polygon], spacing: float, most: float) -> float:
    """How much to enlarge a detail that repeats at `spacing`, so that the areas hold only about `most`."""
    covered = sum(area.area + area.length * spacing / 2 for area in areas)
    searched = sum(area.envelope.area for area in areas)
    return max(1, math.sqrt(max(covered / most, searched / MOST_SPOTS_TRIED)) / spacing)


def chance(area: BaseGeometry) -> random.Random:
    """Chance that depends on one shape alone, so that editing a feature leaves the others as they were."""
    return random.Random(str(area.bounds))


def scatter(area: BaseGeometry, spacing: float, jitter: float) -> Spots:
    """Points inside the area, on a honeycomb shaken by `jitter` of the spacing."""
    if area.is_empty:
        return np.empty((0, 2))
    west, north, east, south = area.bounds
    xs, ys = np.meshgrid(np.arange(west, east + spacing, spacing), np.arange(north, south, spacing * 0.87))
    xs[::2] -= spacing / 2
    spots = np.column_stack([xs.ravel(), ys.ravel()])
    shake = np.random.default_rng(chance(area).getrandbits(32)).uniform(-jitter, jitter, spots.shape)
    spots += shake * spacing
    inside: Spots = spots[shapely.contains_xy(area, spots[:, 0], spots[:, 1])]
    return inside


def along(line: BaseGeometry, spacing: float) -> Spots:
    """Evenly spaced points on a line or a boundary."""
    distances = np.linspace(0, line.length, round(line.length / spacing), endpoint=False)
    return shapely.get_coordinates(shapely.line_interpolate_point([line], distances))


def away_from(shapes: shapely.STRtree, spots: Spots, gap: float) -> Spots:
    near = shapes.query(shapely.points(spots), predicate="dwithin", distance=gap)[0]
    return np.delete(spots, near, axis=0)


def traced(shape: BaseGeometry) -> str:
    """Path data for a polygon, or several."""
    return rings(*(ring.coords[:-1] for ring in shapely.get_rings(shapely.get_parts(shape))))
