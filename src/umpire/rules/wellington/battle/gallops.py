"""W28, H12: the way that a charge takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from umpire.ground.hex_ground import Ways
from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES
from umpire.rules.wellington.battle import going
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack

Stance = tuple[Hex, int]


class Stride(NamedTuple):
    """A step into a hex, or a turn of one corner in it."""

    at: Hex
    facing: int
    cost: int


class Gallop:
    """A charge keeps out of cover and of all troops, and goes no farther than an enemy's front hex."""

    def __init__(self, battle: Battle, unit: Unit, points: int) -> None:
        pose = battle.poses[unit.id]
        self.battle, self.ground, self.points = battle, battle.ground, points
        self._start = pose.at, pose.facing
        self._gait = going.gait_of(unit.type, pose.formation, battle.rules)
        self._closed = {*self.ground.cover, *battle.stacks[unit.side], *battle.foes[unit.side]}
        self._fronts = going.enemy_fronts(battle, unit.side) - {pose.at}
        self._ways = Ways([self._start], self._steps, points)

    def to(self, target: Stack) -> list[Stride] | None:
        """The way to a hex from which it has the target to its front, with the fewest turns. None if there is none."""
        ends = (end for at in target.pose.hexes if at not in self.ground.cover for end in self._facing(at))
        ways = [self._strides(self._ways.to(end)) for end in ends if end in self._ways.costs]
        return min(ways, key=lambda way: (self._turns(way), sum(stride.cost for stride in way)), default=None)

    def straight_on(self, covered: int) -> list[Stride]:
        """One hex: to left and right by turns."""
        at, facing = self._start
        ahead = [(stance, cost) for stance, cost in self._steps(self._start) if stance[0] != at and cost <= self.points]
        return [Stride(stance[0], facing, cost) for stance, cost in ahead[covered % 2 :] or ahead][:1]

    def _facing(self, target: Hex) -> Iterator[Stance]:
        for direction, at in enumerate(self.ground.beside[target]):
            if at:
                yield from ((at, (direction + turn) % SIDES) for turn in (2, 3))

    def _strides(self, way: Sequence[Stance]) -> list[Stride]:
        costs = self._ways.costs
        return [Stride(*b, costs[b] - costs[a]) for a, b in zip((self._start, *way), way, strict=False)]

    def _turns(self, way: Sequence[Stride]) -> int:
        return sum(a[1] != b.facing for a, b in zip((self._start, *way), way, strict=False))

    def _steps(self, stance: Stance) -> Iterator[tuple[Stance, int]]:
        at, facing = stance
        for turn in (1, -1):
            yield (at, (facing + turn) % SIDES), self.battle.rules.movement.turn
        for end in () if at in self._fronts else self.ground.on_face(at, facing, "front"):
            if end not in self._closed and (cost := going.cost_of(self.ground, self._gait, at, end)):
                yield (end, facing), cost
