"""A hex map as shapes, so that the layers that print a table can print it too."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.draw.terrain.sheet import Sheet, traced
from umpire.ground.hex_maps import COVER, HIGHEST, PITCH, WAYS, Hex, HexFeature, HexKind, HexMap
from umpire.ground.measure import Point
from umpire.ground.terrain import Feature, Kind, TablePlan

DRAWN_AS: dict[HexKind, Kind] = {
    "hill": "hill", "woods": "light-woods", "town": "village", "chateau": "fort",
    "stream": "river", "sunken-road": "road", "road": "road",
}  # fmt: skip
WIDTHS: dict[HexKind, float] = {"stream": 0.62, "sunken-road": 0.5, "road": 0.56}
ROUNDING = 70
MOST_SIDES_IN_DETAIL = 12_000


class HexSheet(Sheet):
    """Its `plan` is a table of the same size, with the ways as lines and whatever is named as an area."""

    def __init__(self, hexes: HexMap, *, on_paper: bool = False) -> None:
        self.map = hexes
        self.covered = [(feature, hexes.hexes_of(feature)) for feature in hexes.terrain]
        terrain = tuple(self._as_on_a_table(feature, covered) for feature, covered in self.covered)
        super().__init__(TablePlan.model_construct(size=_in_units(hexes.extent), terrain=terrain), on_paper=on_paper)

    def hexes(self, *kinds: HexKind, level: int = 1) -> set[Hex]:
        """Those with any of these, at a level or above it."""
        return {at for f, covered in self.covered if f.kind in kinds and (f.level or 1) >= level for at in covered}

    @cached_property
    def is_intricate(self) -> bool:
        """Has its terrain so many edges that it must be drawn plainly?"""
        hills = (self.hexes("hill", level=level) for level in range(1, HIGHEST + 1))
        layers = (*hills, *map(self.hexes, COVER))
        return sum(len(ring) for hexes in layers for ring in self.map.outline(hexes)) > MOST_SIDES_IN_DETAIL

    def patches(self, hexes: Iterable[Hex], inset: int = 0) -> BaseGeometry:
        """The ground in these hexes, with its corners rounded."""
        whole = shapely.build_area(shapely.MultiLineString([(*ring, ring[0]) for ring in self.map.outline(hexes)]))
        if self.is_intricate:
            return whole
        return whole.buffer(-ROUNDING - inset, 3).buffer(2 * ROUNDING, 3).buffer(-ROUNDING, 3).simplify(3)

    @cached_property
    def levels(self) -> list[BaseGeometry]:
        """The ground at each level or above it, from 1 up."""
        return [self.patches(self.hexes("hill", level=level)) for level in range(1, HIGHEST + 1)]

    def ways(self, kind: HexKind) -> list[Feature]:
        return [drawn for drawn, f in zip(self.plan.terrain, self.map.terrain, strict=True) if f.kind == kind]

    def areas(self, *kinds: Kind) -> list[shapely.Polygon]:
        return [area for kind in kinds for area in self._areas.get(kind, ()) if not area.is_empty]

    def outlines(self, *kinds: Kind) -> str:
        return "".join(map(traced, self.areas(*kinds)))

    @cached_property
    def _areas(self) -> dict[Kind, list[shapely.Polygon]]:
        """A hex with two kinds of cover shows the better."""
        walled, built = self.hexes("chateau"), self.hexes("town", "chateau")
        return {
            "light-woods": list(shapely.get_parts(self.patches(self.hexes("woods") - built, 6))),
            "village": list(shapely.get_parts(self.patches(built - walled, 6))),
        }

    def _as_on_a_table(self, feature: HexFeature, covered: tuple[Hex, ...]) -> Feature:
        kind, name = DRAWN_AS[feature.kind], feature.name
        if feature.kind in WAYS:
            line = tuple(map(_in_units, _rounded(self._course(covered))))
            return Feature.model_construct(kind=kind, name=name, line=line, width=WIDTHS[feature.kind])
        longest = max(self.map.outline(covered), key=len)
        return Feature.model_construct(kind=kind, name=name, area=tuple(map(_in_units, longest)))

    def _course(self, chain: tuple[Hex, ...]) -> list[Point]:
        """Through the middle of each hex, and off the map if it ends at an edge."""
        spots = [*map(self.map.center_of, chain)]
        if len(set(spots)) == 1:
            return [(spots[0][0] + side * PITCH // 3, spots[0][1]) for side in (-1, 1)]
        return [*self._beyond(spots[1], spots[0]), *spots, *self._beyond(spots[-2], spots[-1])]

    def _beyond(self, before: Point, end: Point) -> Iterator[Point]:
        (x, y), (width, depth) = end, self.map.extent
        gaps = {(0, -1): y, (1, 0): width - x, (0, 1): depth - y, (-1, 0): x}
        headway = {way: way[0] * (x - before[0]) + way[1] * (y - before[1]) for way in gaps if gaps[way] <= PITCH}
        dx, dy = max(headway, key=headway.__getitem__, default=(0, 0))
        if headway.get((dx, dy), 0) > 0:
            yield x + dx * 2 * PITCH, y + dy * 2 * PITCH


def _rounded(course: list[Point]) -> list[Point]:
    """Each bend becomes a curve from the middle of one hexside to the next."""
    sides = [((ax + bx) // 2, (ay + by) // 2) for (ax, ay), (bx, by) in pairwise(course)]
    bends = zip(sides, course[1:], sides[1:], strict=False)
    curve = [course[0], *(_on_bend(*bend, n / 4) for bend in bends for n in range(5)), course[-1]]
    return [(round(x), round(y)) for x, y in shapely.LineString(curve).simplify(2, preserve_topology=False).coords]


def _on_bend(start: Point, corner: Point, end: Point, share: float) -> tuple[float, ...]:
    rest = 1 - share
    return tuple(rest**2 * a + 2 * rest * share * b + share**2 * c for a, b, c in zip(start, corner, end, strict=True))


def _in_units(at: Point) -> tuple[float, float]:
    return at[0] / 100, at[1] / 100
