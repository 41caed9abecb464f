"""Rectangular blocks of troops: whether two overlap, how far apart they are, and which side of one a point is on.

Places are rounded to hundredths, so blocks that stand edge to edge may overlap by a hair. That does not count.
Two shapes are apart if their shadows on some line are. Every such test is in whole numbers.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from umpire.ground.measure import ARM, Point, Template, ahead, direction, distance, offsets, within
from umpire.ground.terrain import Polygon

HAIR = 4
SEAM = 6 * HAIR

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
        return Template(self.at, self.facing, self.width, self.depth).corners()

    @property
    def radius(self) -> int:
        """No corner is further from the middle."""
        return (self.width + self.depth) // 2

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

    def lies_within(self, extent: Point) -> bool:
        """Is all of it on a table of this size?"""
        across, down = self._shadow((1, 0)) // ARM, self._shadow((0, 1)) // ARM
        return across <= self.at[0] <= extent[0] - across and down <= self.at[1] <= extent[1] - down

    def gap_to(self, other: Point) -> int:
        forward, right = offsets(self.at, self.facing, other)
        return distance((0, 0), (max(abs(forward) - self.depth // 2, 0), max(abs(right) - self.width // 2, 0)))

    def is_near(self, other: "Footprint", reach: int) -> bool:
        """Are the nearest points of the two no more than `reach` apart?"""
        if not within(self.at, other.at, reach + self.radius + other.radius):
            return False
        to_its_middle = self.gap_to(other.at)
        return to_its_middle <= reach or (to_its_middle <= reach + other.radius and self.gap(other) <= reach)

    def gap(self, other: "Footprint") -> int:
        if self.overlaps(other):
            return 0
        return min(*map(self.gap_to, other.corners), *map(other.gap_to, self.corners))

    def overlaps(self, other: "Footprint") -> bool:
        return within(self.at, other.at, self.radius + other.radius) and self._meets(other, (0, 0))

    def sweeps(self, to: Point, other: "Footprint") -> bool:
        """Does it run into the other, if it slides straight to a point?"""
        dx, dy = to[0] - self.at[0], to[1] - self.at[1]
        return within(self.at, other.at, abs(dx) + abs(dy) + self.radius + other.radius) and self._meets(
            other, (dx, dy)
        )

    def cuts(self, start: Point, end: Point) -> bool:
        """Does a straight line pass through it? None slips between two blocks that stand edge to edge."""
        return Footprint(start, self.facing, SEAM, SEAM).sweeps(end, self)

    def _meets(self, other: "Footprint", slide: Point) -> bool:
        (dx, dy), (ax, ay), (bx, by) = slide, direction(self.facing), direction(other.facing)
        east, south = other.at[0] - self.at[0], other.at[1] - self.at[1]
        for x, y in ((-dy, dx), (ax, ay), (-ay, ax), (bx, by), (-by, bx)):
            apart, slid = east * x + south * y, dx * x + dy * y
            if max(min(slid, 0) - apart, apart - max(slid, 0)) * ARM > self._shadow((x, y)) + other._shadow((x, y)):
                return False
        return True

    def _shadow(self, line: Point) -> int:
        """How far it reaches from its middle along a line, less a hair; times `ARM` and the line's length."""
        (x, y), (ux, uy) = line, direction(self.facing)
        return (self.depth // 2 - HAIR) * abs(x * ux + y * uy) + (self.width // 2 - HAIR) * abs(y * ux - x * uy)
