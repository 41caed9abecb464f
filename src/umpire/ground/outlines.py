"""Outlines of where a unit can go and what it can see. They guide the eye; rulings never use them."""

from typing import cast

import contourpy
import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point
from umpire.ground.routes import Grid
from umpire.ground.table import WHOLE_MOVE, Going
from umpire.ground.terrain import Polygon


def reach_outline(grid: Grid, start: Point, going: Going, budget: int, others: Ints) -> tuple[Polygon, ...]:
    beyond = budget + WHOLE_MOVE // 8
    reach = grid.reach(start, going, beyond, others)
    cost = reach.cost.copy()
    straight = grid.straight_costs(start, reach.nodes, going, others)
    cost[reach.nodes] = np.minimum(cost[reach.nodes], straight)
    spare = (budget - cost).clip(budget - beyond, beyond - budget).reshape(grid.rows, grid.columns)
    return _rings(spare.astype(np.float64), grid.step)


def hidden_outline(grid: Grid, at: Point) -> tuple[Polygon, ...]:
    """The ground that cannot be seen from a point."""
    step = grid.step // 2
    width, depth = grid.table.plan.extent
    xs, ys = np.meshgrid(np.arange(0, width + 1, step), np.arange(0, depth + 1, step))
    places = np.column_stack([xs.ravel(), ys.ravel()]).astype(np.int64)
    hidden = 0.5 - grid.table.seen_from(at, places).reshape(xs.shape).astype(np.float64)
    return _rings(_softened(hidden), step)


def area_outline(grid: Grid, area: NDArray[np.bool_]) -> tuple[Polygon, ...]:
    """The ground around the nodes for which `area` is true."""
    return _rings(_softened(np.where(area, 0.5, -0.5).reshape(grid.rows, grid.columns)), grid.step)


def _softened(field: Floats) -> Floats:
    padded = np.pad(field, 1, mode="edge")
    return 2.5 * field + padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]


def _rings(field: Floats, step: int) -> tuple[Polygon, ...]:
    """Rings around the places where the field is positive, to be filled by the even-odd rule."""
    contours = contourpy.contour_generator(z=field, fill_type="OuterOffset")
    points, offsets = cast(tuple[list[Floats], list[Ints]], contours.filled(0, np.inf))
    rings = (r for ps, cuts in zip(points, offsets, strict=True) for r in np.split(ps * step, cuts[1:-1]))
    return tuple(tuple((x, y) for x, y in ring.round().astype(int).tolist()) for ring in rings)
