"""Things that stand on a table, and which of them are near a place."""

import itertools
from bisect import bisect_left, insort
from collections.abc import Collection, Mapping
from operator import itemgetter
from typing import Final, Generic, TypeVar

import numpy as np

from umpire.ground.kernels import Ints, crowds
from umpire.ground.measure import Point, Template

T = TypeVar("T")
NUMBER: Final = 2
MEMBER: Final = 3
"""After x and y, in a line of a crowd's list."""
_number, _member = itemgetter(NUMBER), itemgetter(MEMBER)


class Crowd(Generic[T]):
    """It never changes. Answers keep the order of `places`.

    One is made at every move, so its arrays wait until they are needed. Its members are also listed from west to east,
    so that a question about one place looks at only a strip of the table."""

    __slots__ = "_bases", "_centers", "_west_to_east", "places"

    def __init__(self, places: Mapping[T, Point], west_to_east: list[tuple[int, int, int, T]] | None = None) -> None:
        self.places = places
        self._west_to_east = west_to_east or sorted([(*at, n, member) for n, (member, at) in enumerate(places.items())])
        self._centers: Ints | None = None
        self._bases: tuple[int, Ints] | None = None

    @property
    def members(self) -> Collection[T]:
        return self.places.keys()

    @property
    def centers(self) -> Ints:
        if self._centers is None:
            self._centers = np.fromiter(itertools.chain.from_iterable(self.places.values()), np.int64).reshape(-1, 2)
        return self._centers

    def moved(self, member: T, at: Point) -> "Crowd[T]":
        listed = self._west_to_east.copy()
        insort(listed, (at[0], at[1], self._unlist(member, listed), member))
        return Crowd({**self.places, member: at}, listed)

    def without(self, member: T) -> "Crowd[T]":
        places, listed = dict(self.places), self._west_to_east.copy()
        self._unlist(member, listed)
        del places[member]
        return Crowd(places, listed)

    def _unlist(self, member: T, listed: list[tuple[int, int, int, T]]) -> int:
        """Take a member out of a copy of the list, and return its number."""
        line = bisect_left(listed, self.places[member])
        while listed[line][MEMBER] != member:
            line += 1
        return listed.pop(line)[NUMBER]

    def near(self, at: Point, reach: int) -> list[T]:
        (x, y), listed, found = at, self._west_to_east, []
        for line in listed[bisect_left(listed, (x - reach,)) : bisect_left(listed, (x + reach + 1,))]:
            if -reach <= (dy := line[1] - y) <= reach and (line[0] - x) ** 2 + dy * dy <= reach * reach:
                found.append(line)
        if len(found) < 2:
            return [found[0][MEMBER]] if found else []
        return list(map(_member, sorted(found, key=_number)))

    def under(self, area: Template) -> list[T]:
        near = self.near(area.at, (area.length + area.width) // 2)
        return [member for member in near if area.covers(self.places[member])]

    def meeting(self, others: "Crowd[T]", reach: int) -> list[T]:
        """Those within `reach` of any of the others."""
        met = crowds.meeting(self.centers, others.centers, reach)
        return list(map(list(self.places).__getitem__, met)) if met else []

    def chains(self, reach: int) -> list[list[T]]:
        """Groups in which each is within `reach` of another, in the order of their last members."""
        chains: list[set[T]] = []
        for member, at in self.places.items():
            touched, apart, chain = self.near(at, reach), [], {member}
            for other in chains:
                if other.isdisjoint(touched):
                    apart.append(other)
                else:
                    chain |= other
            chains = [*apart, chain]
        return [[member for member in self.places if member in chain] for chain in chains]

    def count_near(self, nodes: Ints, chosen: Ints, reach: int) -> Ints:
        """For each chosen node, how many are within `reach` of it."""
        return crowds.count_near(self.centers, nodes, chosen, reach)

    def bases(self, gap: int) -> Ints:
        """These as bases that a path must keep `gap` from."""
        if self._bases is None or self._bases[0] != gap:
            rows = np.empty((len(self.places), 3), np.int64)
            rows[:, :2], rows[:, 2] = self.centers, gap
            self._bases = gap, rows
        return self._bases[1]
