"""Things that stand on a table, and which of them are near a place."""

import itertools
from collections.abc import Mapping
from typing import Generic, TypeVar

import numpy as np

from umpire.ground.kernels import Ints, crowds
from umpire.ground.measure import ARM, Point, Template, direction, within

T = TypeVar("T")


class Crowd(Generic[T]):
    """It never changes. `members`, their `spots`, the rows of `centers` and every answer keep one order.

    One is made at every move, so whatever else is asked of it is worked out only when needed."""

    __slots__ = "_bases", "_centers", "_places", "members", "spots"

    def __init__(self, places: Mapping[T, Point]) -> None:
        self.members, self.spots = list(places), list(places.values())
        self._places: Mapping[T, Point] | None = places
        self._centers: Ints | None = None
        self._bases: tuple[int, Ints] | None = None

    @property
    def places(self) -> Mapping[T, Point]:
        if self._places is None:
            self._places = dict(zip(self.members, self.spots, strict=True))
        return self._places

    @property
    def centers(self) -> Ints:
        if self._centers is None:
            self._centers = np.fromiter(itertools.chain.from_iterable(self.spots), np.int64).reshape(-1, 2)
        return self._centers

    def moved(self, member: T, at: Point) -> "Crowd[T]":
        number, spots, centers = self.members.index(member), self.spots.copy(), self._centers
        spots[number] = at
        if centers is not None:
            centers = centers.copy()
            centers[number, 0], centers[number, 1] = at
        return _crowd(self.members, spots, centers)

    def joined(self, member: T, at: Point, number: int) -> "Crowd[T]":
        """With a new member, after so many of the others."""
        members, spots = self.members.copy(), self.spots.copy()
        members.insert(number, member)
        spots.insert(number, at)
        return _crowd(members, spots, None)

    def without(self, member: T) -> "Crowd[T]":
        number, members, spots = self.members.index(member), self.members.copy(), self.spots.copy()
        del members[number], spots[number]
        return _crowd(members, spots, None)

    def near(self, at: Point, reach: int) -> list[T]:
        found = []
        for number in crowds.near(self.centers if self._centers is None else self._centers, at[0], at[1], reach):
            found.append(self.members[number])
        return found

    def under(self, area: Template) -> list[T]:
        (x, y), (ux, uy) = area.at, direction(area.angle)
        numbers = crowds.inside(self.centers, x, y, ux, uy, area.length * ARM // 2, area.width * ARM // 2)
        return [self.members[number] for number in numbers]

    def meeting(self, others: "Crowd[T]", reach: int) -> list[T]:
        """Those within `reach` of any of the others."""
        return [self.members[number] for number in crowds.meeting(self.centers, others.centers, reach)]

    def chains_with(self, others: "Crowd[T]", reach: int) -> list[list[T]]:
        """Those of either crowd that meet the other, in groups in which each is within `reach` of another.

        In a group, this crowd's come first. The groups are in the order of their last members."""
        if not (ours := crowds.meeting(self.centers, others.centers, reach)):
            return []
        theirs = crowds.meeting(others.centers, self.centers, reach)
        members = [self.members[n] for n in ours] + [others.members[n] for n in theirs]
        spots = [self.spots[n] for n in ours] + [others.spots[n] for n in theirs]
        return [[members[n] for n in chain] for chain in _chains(spots, reach)]

    def count_near(self, nodes: Ints, chosen: Ints, reach: int) -> Ints:
        """For each chosen node, how many are within `reach` of it."""
        return crowds.count_near(self.centers, nodes, chosen, reach)

    def bases(self, gap: int) -> Ints:
        """These as bases that a path must keep `gap` from, center to center."""
        if self._bases is None or self._bases[0] != gap:
            self._bases = gap, crowds.bases(self.centers, gap)
        return self._bases[1]


def _crowd(members: list[T], spots: list[Point], centers: Ints | None) -> Crowd[T]:
    """From parts that are ready."""
    crowd: Crowd[T] = object.__new__(Crowd)
    crowd.members, crowd.spots, crowd._centers = members, spots, centers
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
