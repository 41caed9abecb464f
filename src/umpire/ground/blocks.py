"""Rectangular blocks of troops: whether two overlap, how far apart they are, and which side of one a point is on.

Corners are rounded to hundredths, so blocks that stand edge to edge may seem to overlap by a hair. They do not count.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from typing import Literal

from umpire.ground.measure import Point, Template, ahead, distance, offsets, within
from umpire.ground.terrain import Polygon

HAIR = 4

Face = Literal["front", "right", "rear", "left"]
TURNS: dict[Face, int] = {"front": 0, "right": 90, "rear": 180, "left": 270}


@dataclass(frozen=True)
class Footprint:
    at: Point
    facing: int
    width: int
    depth: int

    @cached_property
    def corners(self) -> Polygon:
        """Clockwise from the front left."""
        return self._shape.corners()

    @cached_property
    def radius(self) -> int:
        return distance((0, 0), (self.width, self.depth)) // 2 + 1

    @cached_property
    def _shape(self) -> Template:
        return Template(self.at, self.facing, self.width, self.depth)

    @cached_property
    def _core(self) -> Polygon:
        return Template(self.at, self.facing, self.width - 2 * HAIR, self.depth - 2 * HAIR).corners()

    def edge(self, face: Face) -> tuple[Point, Point]:
        first = TURNS[face] // 90
        return self.corners[first], self.corners[(first + 1) % 4]

    def middle_of(self, face: Face) -> Point:
        return ahead(self.at, self.facing + TURNS[face], (self.width if TURNS[face] % 180 else self.depth) // 2)

    def breadth_of(self, face: Face) -> int:
        return self.depth if TURNS[face] % 180 else self.width

    def face_toward(self, other: Point) -> Face:
        """Lines at 45 degrees from the corners part the faces. A point on one counts as front or rear."""
        forward, right = offsets(self.at, self.facing, other)
        if abs(forward) - self.depth // 2 >= abs(right) - self.width // 2:
            return "front" if forward >= 0 else "rear"
        return "right" if right > 0 else "left"

    def gap_to(self, other: Point) -> int:
        return self._shape.gap(other)

    def is_near(self, other: "Footprint", reach: int) -> bool:
        """Are the nearest points of the two no more than `reach` apart?"""
        return within(self.at, other.at, reach + self.radius + other.radius) and self.gap(other) <= reach

    def gap(self, other: "Footprint") -> int:
        if self.overlaps(other):
            return 0
        return min(*map(self.gap_to, other.corners), *map(other.gap_to, self.corners))

    def overlaps(self, other: "Footprint") -> bool:
        return within(self.at, other.at, self.radius + other.radius) and _meet(self._core, other._core)

    def sweeps(self, to: Point, other: "Footprint") -> bool:
        """Does it run into the other, if it slides straight to a point?"""
        if not other._lies_by(self.at, to, self.radius):
            return False
        dx, dy = to[0] - self.at[0], to[1] - self.at[1]
        swept = (*self._core, *((x + dx, y + dy) for x, y in self._core))
        return not any(_parts(axis, swept, other._core) for axis in (*_axes(self._core, other._core), (-dy, dx)))

    def cuts(self, start: Point, end: Point) -> bool:
        """Does a straight line pass through it?"""
        axes = *_axes(self._core), (start[1] - end[1], end[0] - start[0])
        return self._lies_by(start, end, 0) and not any(_parts(axis, (start, end), self._core) for axis in axes)

    def _lies_by(self, start: Point, end: Point, margin: int) -> bool:
        """A quick test that rules out most blocks."""
        (x, y), reach = self.at, self.radius + margin
        dx, dy = end[0] - start[0], end[1] - start[1]
        aside, along = dx * (y - start[1]) - dy * (x - start[0]), dx * (x - start[0]) + dy * (y - start[1])
        length = isqrt(dx * dx + dy * dy) + 1
        return abs(aside) <= reach * length and -reach * length <= along <= (length + reach) * length


def _meet(first: Polygon, second: Polygon) -> bool:
    return not any(_parts(axis, first, second) for axis in _axes(first, second))


def _axes(*rectangles: Polygon) -> Iterator[Point]:
    for (ax, ay), (bx, by), (cx, cy), _ in rectangles:
        yield from ((bx - ax, by - ay), (cx - bx, cy - by))


def _parts(axis: Point, first: Sequence[Point], second: Sequence[Point]) -> bool:
    """Do two convex shapes lie apart along an axis?"""
    dx, dy = axis
    ours, theirs = [x * dx + y * dy for x, y in first], [x * dx + y * dy for x, y in second]
    return max(ours) < min(theirs) or max(theirs) < min(ours)
