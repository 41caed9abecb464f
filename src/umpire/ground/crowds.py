"""Things that stand on a table, and which of them are near a place."""

import itertools
from array import array
from collections.abc import Mapping
from typing import Generic, TypeVar

import numpy as np

from umpire.ground.kernels import Ints, crowds
from umpire.ground.measure import ARM, Point, Template, direction, within

T = TypeVar("T")


class Crowd(Generic[T]):
    """It never changes. `members`, `places`, the rows of `centers` and every answer keep one order.

    One is made at every move, so it holds the centers in a plain array, which is the quickest to copy and change."""

    __slots__ = "_bases", "_places", "_xy", "members"

    def __init__(self, places: Mapping[T, Point]) -> None:
        self.members = list(places)
        self._xy = array("q", itertools.chain.from_iterable(places.values()))
        self._places: Mapping[T, Point] | None = places
        self._bases: tuple[int, Ints] | None = None

    @property
    def places(self) -> Mapping[T, Point]:
        if self._places is None:
            spots = zip(self._xy[::2], self._xy[1::2], strict=True)
            self._places = dict(zip(self.members, spots, strict=True))
        return self._places

    @property
    def centers(self) -> Ints:
        return np.ndarray((len(self.members), 2), np.int64, self._xy)

    def moved(self, member: T, at: Point) -> "Crowd[T]":
        xy, i = self._xy[:], 2 * self.members.index(member)
        xy[i], xy[i + 1] = at
        return _crowd(self.members, xy)

    def joined(self, member: T, at: Point, number: int) -> "Crowd[T]":
        """With a new member, after so many of the others."""
        members, xy = self.members[:], self._xy[:]
        members.insert(number, member)
        xy[2 * number : 2 * number] = array("q", at)
        return _crowd(members, xy)

    def without(self, member: T) -> "Crowd[T]":
        members, xy, number = self.members[:], self._xy[:], self.members.index(member)
        del members[number], xy[2 * number : 2 * number + 2]
        return _crowd(members, xy)

    def near(self, at: Point, reach: int) -> list[T]:
        found = []
        for number in crowds.near(self._xy, at[0], at[1], reach):
            found.append(self.members[number])
        return found

    def under(self, area: Template) -> list[T]:
        (x, y), (ux, uy) = area.at, direction(area.angle)
        numbers = crowds.inside(self._xy, x, y, ux, uy, area.length * ARM // 2, area.width * ARM // 2)
        return [self.members[number] for number in numbers]

    def meeting(self, others: "Crowd[T]", reach: int) -> list[T]:
        """Those within `reach` of any of the others."""
        return [self.members[number] for number in crowds.meeting(self._xy, others._xy, reach)]

    def chains_with(self, others: "Crowd[T]", reach: int) -> list[list[T]]:
        """Those of either crowd that meet the other, in groups in which each is within `reach` of another.

        In a group, this crowd's come first. The groups are in the order of their last members."""
        if not (met := crowds.meeting(self._xy, others._xy, reach)):
            return []
        met += [len(self.members) + number for number in crowds.meeting(others._xy, self._xy, reach)]
        members, xy = self.members + others.members, self._xy + others._xy
        chains = _chains([(xy[2 * number], xy[2 * number + 1]) for number in met], reach)
        return [[members[met[n]] for n in chain] for chain in chains]

    def count_near(self, nodes: Ints, chosen: Ints, reach: int) -> Ints:
        """For each chosen node, how many are within `reach` of it."""
        return crowds.count_near(self._xy, nodes, chosen, reach)

    def bases(self, gap: int) -> Ints:
        """These as bases that a path must keep `gap` from, center to center."""
        if self._bases is None or self._bases[0] != gap:
            self._bases = gap, crowds.bases(self._xy, gap)
        return self._bases[1]


def _crowd(members: list[T], xy: "array[int]") -> Crowd[T]:
    """From parts that are ready."""
    crowd: Crowd[T] = object.__new__(Crowd)
    crowd.members, crowd._xy = members, xy
    crowd._places = crowd._bases = None
    return crowd


def _chains(spots: list[Point], reach: int) -> list[list[int]]:
    """The spots' numbers. Each in turn joins up every chain that it touches."""
    chains: list[list[int]] = []
    for number, at in enumerate(spots):
        apart, joined = [], [number]
        for chain in chains:
            for other in chain:
                if within(spots[other], at, reach):
                    joined += chain
                    break
            else:
                apart.append(chain)
        chains = [*apart, sorted(joined)]
    return chains
