"""Turned rectangles: the ground under a house, or under a name."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely

Corner = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Block:
    """Its length lies along `angle`, in radians from east."""

    x: float
    y: float
    angle: float
    length: float
    depth: float

    def at(self, along: float, across: float) -> Corner:
        """A point on it, in shares of the way from the middle to an end and to a side."""
        u, v = along * self.length / 2, across * self.depth / 2
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + u * cos - v * sin, self.y + u * sin + v * cos

    @property
    def corners(self) -> list[Corner]:
        return [self.at(-1, -1), self.at(1, -1), self.at(1, 1), self.at(-1, 1)]


def footprints(blocks: Iterable[Block]) -> list[shapely.Polygon]:
    corners = np.reshape([block.corners for block in blocks], (-1, 4, 2))
    return list(np.asarray(shapely.polygons(corners)))
