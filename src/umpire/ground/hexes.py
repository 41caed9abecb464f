"""Hexes without a map: neighbors, distance, arcs, and the hexes that a line crosses.

Directions run clockwise from 0 to 5, and so do corners: corner `n` lies between directions `n` and `n + 1`.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

SIDES = 6
Face = Literal["front", "flank", "rear"]
_FACES: tuple[Face, ...] = "front", "front", "flank", "rear", "rear", "flank"


class Cell(NamedTuple):
    """A hex in axial coordinates."""

    q: int
    r: int

    def step(self, direction: int) -> "Cell":
        return self.plus(STEPS[direction % SIDES])

    def plus(self, other: "Cell") -> "Cell":
        return Cell(self.q + other.q, self.r + other.r)

    def minus(self, other: "Cell") -> "Cell":
        return Cell(self.q - other.q, self.r - other.r)

    def distance(self, other: "Cell") -> int:
        q, r = self.q - other.q, self.r - other.r
        return (abs(q) + abs(r) + abs(q + r)) // 2


ORIGIN = Cell(0, 0)
STEPS = Cell(0, -1), Cell(1, -1), Cell(1, 0), Cell(0, 1), Cell(-1, 1), Cell(-1, 0)
_CORNERS = tuple(STEPS[n].plus(STEPS[(n + 1) % SIDES]) for n in range(SIDES))
"""In thirds of a step from the center."""

Gate = tuple[Cell, ...]
"""One hex that a line crosses, or the two whose shared side it runs along."""


def nearest_cell(q: float, r: float) -> Cell:
    """The hex that a point lies in."""
    near = Cell(round(q), round(r))
    return min((near, *map(near.step, range(SIDES))), key=lambda c: _squared(c.q - q, c.r - r))


def _squared(q: float, r: float) -> float:
    return q * q + q * r + r * r


def _turn(a: Cell, b: Cell) -> int:
    """Positive if `b` is clockwise of `a`."""
    return a.q * b.r - a.r * b.q


def is_in_arc(offset: Cell, facing: int) -> bool:
    """Can steps in the two directions beside a corner reach it?"""
    return offset != ORIGIN and _turn(STEPS[facing], offset) >= 0 <= _turn(offset, STEPS[(facing + 1) % SIDES])


def face_toward(offset: Cell, facing: int) -> Face:
    """Which face looks that way. The front and rear arcs include their edges."""
    if is_in_arc(offset, facing):
        return "front"
    return "rear" if is_in_arc(offset, (facing + 3) % SIDES) else "flank"


def directions(facing: int, face: Face) -> tuple[int, ...]:
    """The two directions of a face."""
    return tuple((facing + n) % SIDES for n, each in enumerate(_FACES) if each == face)


def corner_toward(offset: Cell, facing: int = 0) -> int:
    """A corner whose arc holds it: of two, the one that is the smaller turn from `facing`."""
    fitting = (corner for corner in range(SIDES) if is_in_arc(offset, corner))
    return min(fitting, key=lambda corner: turns_between(facing, corner), default=facing)


def turns_between(a: int, b: int) -> int:
    return min((a - b) % SIDES, (b - a) % SIDES)


@cache
def disc(radius: int) -> tuple[Cell, ...]:
    """Every offset within a radius, nearest first."""
    span = range(-radius, radius + 1)
    cells = (Cell(q, r) for q in span for r in span if abs(q + r) <= radius)
    return tuple(sorted(cells, key=ORIGIN.distance))


@cache
def gates(offset: Cell) -> tuple[Gate, ...]:
    """What lies between the centers of two hexes. A hex that the line touches only at a corner is left out."""
    found: set[Gate] = set()
    for cell in _near_the_line(offset):
        turns = [_turn(offset, Cell(3 * cell.q + corner.q, 3 * cell.r + corner.r)) for corner in _CORNERS]
        if min(turns) < 0 < max(turns):
            found.add((cell,))
        elif sides := [n for n in range(SIDES) if turns[n - 1] == turns[n] == 0]:
            found.add(tuple(sorted((cell, cell.step(sides[0])))))
    return tuple(sorted(found, key=lambda gate: (ORIGIN.distance(gate[0]), gate)))


def straight(offset: Cell) -> list[Cell]:
    """A shortest chain of hexes from the origin, as near to the line as it can keep."""
    length = ORIGIN.distance(offset) or 1
    return [*dict.fromkeys(nearest_cell(offset.q * n / length, offset.r * n / length) for n in range(length + 1))]


def _near_the_line(offset: Cell) -> Iterator[Cell]:
    length = ORIGIN.distance(offset)
    around = {cell.plus(step) for cell in straight(offset) for step in disc(1)} - {ORIGIN, offset}
    return (cell for cell in around if max(ORIGIN.distance(cell), offset.distance(cell)) <= length - (length == 1))
