"""Many blocks at once, measured with arrays. These are estimates: the rules measure whatever is then done."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import ARM, Point, direction
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.rules import STANDS

Bools = NDArray[np.bool_]

_EAST, _SOUTH = np.array([direction(angle) for angle in range(360)]).T / ARM
ENDS_ON = 3
"""A line that stops short of a block is so many times clearer of it than one that passes by."""


class Blocks:
    """A row of `poses` is x, y, facing, and 1 for a column. Most answers have a row for each block."""

    def __init__(self, poses: Ints, stand: int) -> None:
        self.poses, self.stand = poses, stand
        self.x, self.y = poses[:, 0].astype(float), poses[:, 1].astype(float)
        self.facing, self.column = poses[:, 2], poses[:, 3]
        self.east, self.south = _EAST[self.facing], _SOUTH[self.facing]
        self.half_depth: Floats = np.where(self.column, STANDS * stand / 2, stand / 2)
        self.half_width: Floats = stand / 2 * (STANDS + 1) - self.half_depth

    def __len__(self) -> int:
        return len(self.poses)

    def only(self, rows: Ints | Bools) -> "Blocks":
        return Blocks(self.poses[rows], self.stand)

    def pose(self, row: int) -> Pose:
        x, y, facing, column = self.poses[row].tolist()
        return Pose((x, y), facing, bool(column))

    def distances(self, at: Point) -> Floats:
        """From their middles."""
        return length(self.x - at[0], self.y - at[1])

    def lie_within(self, extent: Point) -> Bools:
        across = abs(self.east) * self.half_depth + abs(self.south) * self.half_width
        down = abs(self.south) * self.half_depth + abs(self.east) * self.half_width
        return np.asarray(
            (np.minimum(self.x, extent[0] - self.x) >= across) & (np.minimum(self.y, extent[1] - self.y) >= down)
        )

    def offsets(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """How far each point is ahead of each block's middle, and how far to its right."""
        dx, dy, east, south = x - self.x[:, None], y - self.y[:, None], self.east[:, None], self.south[:, None]
        return dx * east + dy * south, dy * east - dx * south

    def gaps_to(self, x: Floats, y: Floats) -> Floats:
        forward, right = self.offsets(x, y)
        beyond, beside = abs(forward) - self.half_depth[:, None], abs(right) - self.half_width[:, None]
        return length(np.maximum(beyond, 0), np.maximum(beside, 0))

    def gaps(self, others: "Blocks") -> Floats:
        """Never more than the true gap, and negative where two overlap."""
        cos = abs(self.east[:, None] * others.east + self.south[:, None] * others.south)
        sin = abs(self.east[:, None] * others.south - self.south[:, None] * others.east)
        return np.maximum(self._clear_of(others, cos, sin), others._clear_of(self, cos.T, sin.T).T)

    def _clear_of(self, others: "Blocks", cos: Floats, sin: Floats) -> Floats:
        forward, right = self.offsets(others.x, others.y)
        beyond = abs(forward) - self.half_depth[:, None] - others.half_depth * cos - others.half_width * sin
        beside = abs(right) - self.half_width[:, None] - others.half_depth * sin - others.half_width * cos
        return np.asarray(np.maximum(beyond, beside))

    def clearances(self, x: Floats, y: Floats, to_x: Floats, to_y: Floats) -> Floats:
        """By block, start and end: how far a straight line keeps from it. Negative if it passes through."""
        (a, b), (c, d) = self.offsets(x, y), self.offsets(to_x, to_y)
        a, b, c, d = a[:, :, None], b[:, :, None], c[:, None], d[:, None]
        deep, wide = self.half_depth[:, None, None], self.half_width[:, None, None]
        ahead, aside = abs(c - a), abs(d - b)
        short = np.maximum(abs(a + c) - ahead - 2 * deep, abs(b + d) - aside - 2 * wide)
        past = (abs(a * d - b * c) - deep * aside - wide * ahead) / (length(to_x - x[:, None], to_y - y[:, None]) + 1)
        return np.asarray(np.maximum(short * (ENDS_ON / 2), past))


def rows_of(poses: Sequence[Pose]) -> Ints:
    return np.array([(*pose.at, pose.facing % 360, pose.column) for pose in poses], np.int64).reshape(-1, 4)


def length(dx: Floats, dy: Floats) -> Floats:
    return np.sqrt(dx * dx + dy * dy)


def bearings(dx: Floats, dy: Floats) -> Ints:
    return np.rint(np.degrees(np.arctan2(dx, -dy))).astype(np.int64) % 360


def turns(facing: Ints | int, other: Ints | int) -> Ints:
    """The shorter way round: positive if it is clockwise."""
    return np.asarray((other - facing + 180) % 360 - 180)
