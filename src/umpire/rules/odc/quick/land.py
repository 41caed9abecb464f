"""A table as it is being laid out. The attacker comes from the west; the finished map may be turned over."""

from dataclasses import dataclass, field

from umpire.ground.measure import Point
from umpire.ground.terrain import Kind
from umpire.rules.odc.quick.chance import Chance
from umpire.rules.odc.quick.fights import Fight
from umpire.rules.odc.quick.shapes import Patch

BEYOND = 100
"""How far a road or a river runs on past the table's edge."""


@dataclass(frozen=True)
class Prize:
    """An objective, and the piece of terrain that it is named after."""

    at: Point
    patch: Patch
    is_main: bool = False


@dataclass
class Land:
    fight: Fight
    width: int
    depth: int
    chance: Chance
    patches: list[Patch] = field(default_factory=list)
    prizes: list[Prize] = field(default_factory=list)

    def at(self, across: int, down: int) -> Point:
        """The place so many hundredths of the way across the table, and down it."""
        return self.width * across // 100, self.depth * down // 100

    def opposite(self, at: Point) -> Point:
        return self.width - at[0], self.depth - at[1]

    def holds(self, at: Point) -> bool:
        return 0 <= at[0] <= self.width and 0 <= at[1] <= self.depth

    def add(self, patch: Patch) -> Patch:
        self.patches.append(patch)
        return patch

    def all(self, *kinds: Kind) -> list[Patch]:
        return [patch for patch in self.patches if patch.kind in kinds]

    def is_clear(self, patch: Patch, gap: int, *kinds: Kind) -> bool:
        return not any(patch.is_near(other, gap) for other in self.all(*kinds))
