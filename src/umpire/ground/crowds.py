"""Things that stand on a table, and which of them are near a place."""

from collections.abc import Mapping
from typing import Generic, TypeVar

import numpy as np

from umpire.ground.kernels import Ints, crowds
from umpire.ground.measure import Point, Template
from umpire.ground.table import bases

T = TypeVar("T")


class Crowd(Generic[T]):
    """It never changes. Answers keep the order of `places`."""

    def __init__(self, places: Mapping[T, Point], centers: Ints | None = None) -> None:
        self.places = places
        self.members = list(places)
        self._centers = np.array(list(places.values()), np.int64).reshape(-1, 2) if centers is None else centers
        self._bases: dict[int, Ints] = {}

    def moved(self, member: T, at: Point) -> "Crowd[T]":
        centers = self._centers.copy()
        centers[self.members.index(member)] = at
        return Crowd({**self.places, member: at}, centers)

    def near(self, at: Point, reach: int) -> list[T]:
        return [self.members[i] for i in crowds.near(self._centers, at[0], at[1], reach)]

    def under(self, area: Template) -> list[T]:
        near = self.near(area.at, (area.length + area.width) // 2)
        return [member for member in near if area.covers(self.places[member])]

    def meeting(self, others: "Crowd[T]", reach: int) -> list[T]:
        """Those within `reach` of any of the others."""
        return [self.members[i] for i in crowds.meeting(self._centers, others._centers, reach)]

    def count_near(self, nodes: Ints, chosen: Ints, reach: int) -> Ints:
        """For each chosen node, how many are within `reach` of it."""
        return crowds.count_near(self._centers, nodes, chosen, reach)

    def bases(self, gap: int) -> Ints:
        """These as bases that a path must keep `gap` from."""
        if gap not in self._bases:
            self._bases[gap] = bases(self.places.values(), gap)
        return self._bases[gap]
