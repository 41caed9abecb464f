"""A move cut into short strides, at each of which something may happen to it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, along, bearing, distance, within
from umpire.rules.odc.battle.events import Moved
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle, Pose

STRIDE = 50


class Strides:
    """`poses` runs from where the unit stands to where the move ends. On its way it faces the way that it goes."""

    def __init__(self, battle: Battle, move: Moved) -> None:
        self._battle, self._move = battle, move
        self.unit: Unit = battle.unit(move.unit)
        start = battle.poses[move.unit]
        walk = [(0, start), *_walk((start.at, *move.path))]
        self._corners = [corners for corners, _ in walk]
        self.poses = [pose for _, pose in walk]
        self.poses[-1] = Pose(self.poses[-1].at, move.facing)
        self.places: Ints = np.array([pose.at for pose in self.poses], np.int64)
        self.last = len(self.poses) - 1

    def may_pass(self, at: Point, reach: int) -> bool:
        """A quick test, which is true at least whenever a stride is within reach of the point."""
        return within(at, self.poses[self.last // 2].at, reach + (STRIDE + 2) * (self.last // 2 + 1))

    def within(self, at: Point, reach: int) -> Ints:
        """1 for each stride within reach of a point."""
        near: Ints = (((self.places - at) ** 2).sum(axis=1) <= reach * reach).astype(np.int64)
        return near

    def seen_from(self, at: Point) -> Ints:
        return self._battle.setting.table.seen_from(at, self.places)

    def up_to(self, stride: int) -> Moved:
        if stride == self.last:
            return self._move
        battle, at, facing = self._battle, self.poses[stride].at, self.poses[stride].facing
        path = (*self._move.path[: self._corners[stride]], at) if stride else ()
        cost = battle.setting.table.cost([self.poses[0].at, *path], battle.setting.going(self.unit))
        return Moved(self.unit.id, path, facing, min(battle.spent.get(self.unit.id, 0) + cost, self._move.spent))

    def ending_at(self, stride: int) -> Moved:
        """With nothing left of the unit's move."""
        spent = self._battle.spent.get(self.unit.id, 0) + self._battle.move_left(self.unit)
        return replace(self.up_to(stride), spent=spent)

    def on_from(self, stride: int) -> Moved:
        ahead = self._move.path[self._corners[stride] :]
        return replace(self._move, path=ahead[1:] if ahead[:1] == (self.poses[stride].at,) else ahead)


def _walk(path: tuple[Point, ...]) -> Iterator[tuple[int, Pose]]:
    """Each stride after the start, with the number of corners before it."""
    for corners, (a, b) in enumerate(pairwise(path)):
        facing = bearing(a, b)
        yield from ((corners, Pose(along(a, b, gone), facing)) for gone in range(STRIDE, distance(a, b), STRIDE))
        yield corners, Pose(b, facing)
