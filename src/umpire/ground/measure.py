"""Tape measure and protractor.

A point is whole hundredths from the north-west corner, x east and y south. An angle is whole degrees clockwise
from north. A length is rounded up to the next hundredth, so a range over a limit by any amount stays over it.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

Point = tuple[int, int]

ARM = 10**9
"""The length of a direction vector: whole numbers keep angle tests the same on every machine."""

_DIRECTIONS = [(round(math.sin(math.radians(d)) * ARM), round(-math.cos(math.radians(d)) * ARM)) for d in range(360)]


def hundredths(length: float) -> int:
    return round(length * 100)


@lru_cache(maxsize=1024)
def point(typed: tuple[float, float]) -> Point:
    return hundredths(typed[0]), hundredths(typed[1])


def shown(length: int) -> str:
    """A length in table units, with every digit that counts: 800 is `8`, 804 is `8.04`."""
    return f"{length / 100:g}"


def distance(a: Point, b: Point) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return _root(dx * dx + dy * dy)


def within(a: Point, b: Point, reach: int) -> bool:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy <= reach * reach


def closer(a: Point, b: Point, gap: int) -> bool:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy < gap * gap


def bearing(a: Point, b: Point) -> int:
    return round(math.degrees(math.atan2(b[0] - a[0], a[1] - b[1]))) % 360


def direction(angle: int) -> Point:
    """A vector of length `ARM`."""
    return _DIRECTIONS[angle % 360]


def ahead(start: Point, angle: int, length: int) -> Point:
    dx, dy = _DIRECTIONS[angle % 360]
    return start[0] + (dx * length + ARM // 2) // ARM, start[1] + (dy * length + ARM // 2) // ARM


def along(a: Point, b: Point, length: int) -> Point:
    """The point `length` from `a` toward `b`."""
    whole = distance(a, b) or 1
    return a[0] + round((b[0] - a[0]) * length / whole), a[1] + round((b[1] - a[1]) * length / whole)


def as_far_toward(a: Point, b: Point, reach: int) -> Point:
    """`b`, or else a point on the way there that is sure to be within reach."""
    return b if within(a, b, reach) else along(a, b, reach - 1)


def middle(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return sum(xs) // len(xs), sum(ys) // len(ys)


def offsets(at: Point, facing: int, other: Point) -> Point:
    """How far `other` is ahead of a point, and how far to its right."""
    (ux, uy), dx, dy = _DIRECTIONS[facing % 360], other[0] - at[0], other[1] - at[1]
    return (dx * ux + dy * uy + ARM // 2) // ARM, (dy * ux - dx * uy + ARM // 2) // ARM


def offset(at: Point, facing: int, forward: int, right: int) -> Point:
    return ahead(ahead(at, facing, forward), facing + 90, right)


def turn_between(facing: int, other: int) -> int:
    """The shorter way round, in degrees: positive if it is clockwise."""
    return (other - facing + 180) % 360 - 180


def in_arc(at: Point, facing: int, half_arc: int, other: Point) -> bool:
    """Is `other` no more than `half_arc` degrees off the facing?"""
    dx, dy = other[0] - at[0], other[1] - at[1]
    (lx, ly), (rx, ry) = _DIRECTIONS[(facing - half_arc) % 360], _DIRECTIONS[(facing + half_arc) % 360]
    past_left, short_of_right = lx * dy - ly * dx >= 0, rx * dy - ry * dx <= 0
    return (past_left and short_of_right) if half_arc <= 90 else (past_left or short_of_right)


@dataclass(frozen=True, slots=True)
class Template:
    """A rectangle whose `length` lies along `angle`."""

    at: Point
    angle: int
    width: int
    length: int

    def gap(self, other: Point) -> int:
        """The distance to the nearest edge, or 0 for a point on or under the template."""
        ux, uy = _DIRECTIONS[self.angle % 360]
        dx, dy = other[0] - self.at[0], other[1] - self.at[1]
        beyond = abs(dx * ux + dy * uy) - self.length * ARM // 2
        beside = abs(dx * uy - dy * ux) - self.width * ARM // 2
        return -(-_root(max(0, beyond) ** 2 + max(0, beside) ** 2) // ARM)

    def corners(self) -> tuple[Point, ...]:
        front, back = (ahead(self.at, self.angle + turn, self.length // 2) for turn in (0, 180))
        ends = ((front, -90), (front, 90), (back, 90), (back, -90))
        return tuple(ahead(end, self.angle + turn, self.width // 2) for end, turn in ends)


def _root(square: int) -> int:
    return math.isqrt(square - 1) + 1 if square else 0
