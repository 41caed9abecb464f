"""A table that can be measured: what is at a point, what blocks a line, and what a move costs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from umpire.ground.kernels import Ints, march, polygons, sight
from umpire.ground.measure import Point, hundredths, middle
from umpire.ground.terrain import KINDS, Feature, Kind, Polygon, TablePlan

WHOLE_MOVE = 27_720_000
"""Costs are shares of this. Every usual rate divides it, so pro-rating a move rounds nothing."""
CLOSED = march.CLOSED
SCREENS: frozenset[Kind] = frozenset({"light-woods", "heavy-woods", "village", "urban"})
REMEMBERED = 1 << 14
"""How many points and lines a table keeps its answers for. Units stand still through many questions."""
NOBODY: Ints = np.empty((0, 3), np.int64)

Kinds = frozenset[Kind]


@dataclass(frozen=True)
class SightLimits:
    """In hundredths: how deep one sees `into` a screen or `inside` one, how near a crest sees over it, and how
    long a `shadow` a screen casts when seen from a hill."""

    into: int
    inside: int
    near_crest: int
    shadow: int


class Going:
    """How one class of unit moves: its rate in each mix of terrain (0 is closed), and the tolls that it pays."""

    def __init__(self, rate: Callable[[Kinds], float], tolls: Mapping[Kind, float]) -> None:
        self.rate = cache(rate)
        self.tolls = tolls

    def table_for(self, mixes: list[int]) -> Ints:
        rates = [self.rate(kinds_in(mix)) for mix in mixes]
        paces = {rate: WHOLE_MOVE // hundredths(rate) if rate else CLOSED for rate in set(rates)}
        tolls = sum(toll * (np.array(mixes) & mix_of([kind]) > 0) for kind, toll in self.tolls.items())
        rows = np.zeros((1 << len(KINDS), 2), np.int64)
        rows[mixes, march.PACE] = [paces[rate] for rate in rates]
        rows[mixes, march.TOLL] = np.rint(tolls * WHOLE_MOVE)
        return rows


class Shape(NamedTuple):
    """A polygon, or for a crest an open line, with the numbers of its kind, its role in sight and its feature."""

    corners: Polygon
    kind: int = 0
    role: int = sight.HILL
    feature: int = 0


class Shapes:
    """Shapes packed into the two arrays that the kernels read."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        rows, first = [], 0
        for corners, kind, role, feature in shapes:
            (xs, ys), last = zip(*corners, strict=True), first + len(corners) - 1
            before = first if role == sight.CREST else last
            rows.append((first, last, before, min(xs), min(ys), max(xs), max(ys), kind, role, feature))
            first = last + 1
        self.corners: Ints = np.array([at for shape in shapes for at in shape.corners], np.int64).reshape(-1, 2)
        self.rows: Ints = np.array(rows, np.int64).reshape(-1, polygons.FEATURE + 1)

    def holds(self, at: Point) -> bool:
        """Is the point in any of them, or on an edge?"""
        return polygons.kinds_at(self.corners, self.rows, *at) != 0

    def comes_near(self, at: Point, reach: int, kind: Kind | None = None) -> bool:
        """Is any of them, or any of one kind, within reach of the point?"""
        rows = self.rows if kind is None else self.rows[self.rows[:, polygons.KIND] == KINDS.index(kind)]
        return polygons.any_within(self.corners, rows, *at, reach)

    def meets(self, start: Point, end: Point) -> bool:
        """Does a straight line run into any of them?"""
        return self.holds(end) or bool(march.stretches(self.corners, self.rows, *start, *end)[:, 1].any())


@lru_cache(maxsize=256)
def region(*outlines: Polygon) -> Shapes:
    return Shapes([Shape(outline) for outline in outlines])


class Table:
    def __init__(self, plan: TablePlan, limits: SightLimits) -> None:
        self.plan = plan
        self._width, self._depth = plan.extent
        self.limits: Ints = np.array(astuple(limits), np.int64)
        self.ground = Shapes([Shape(p, KINDS.index(f.kind)) for f in plan.terrain for p in f.polygons()])
        self.skyline = Shapes(_skyline(plan.terrain))
        self.kinds_at = lru_cache(REMEMBERED)(self._kinds_at)
        self.sees = lru_cache(REMEMBERED)(self._sees)
        self.best_pace = cache(self._best_pace)
        self._costs: dict[Going, Ints] = {}

    def holds(self, at: Point) -> bool:
        return 0 <= at[0] <= self._width and 0 <= at[1] <= self._depth

    def _kinds_at(self, at: Point) -> Kinds:
        return kinds_in(polygons.kinds_at(self.ground.corners, self.ground.rows, at[0], at[1]))

    def _sees(self, a: Point, b: Point) -> bool:
        return sight.blocker(self.skyline.corners, self.skyline.rows, self.limits, *a, *b) == sight.CLEAR

    def seen_from(self, at: Point, places: Ints) -> Ints:
        return sight.seen_from(self.skyline.corners, self.skyline.rows, self.limits, *at, places)

    def first_to_see(self, at: Point, places: Ints) -> int | None:
        number = sight.first_to_see(self.skyline.corners, self.skyline.rows, self.limits, at[0], at[1], places)
        return None if number < 0 else number

    def blocker(self, a: Point, b: Point) -> Feature | None:
        """What blocks the line of sight, if anything does."""
        shape = sight.blocker(self.skyline.corners, self.skyline.rows, self.limits, a[0], a[1], b[0], b[1])
        return None if shape == sight.CLEAR else self.plan.terrain[int(self.skyline.rows[shape, polygons.FEATURE])]

    def stretches(self, path: Sequence[Point]) -> list[tuple[int, Kinds]]:
        """The path cut wherever the terrain changes, as lengths and kinds."""
        legs = (march.stretches(self.ground.corners, self.ground.rows, *a, *b) for a, b in pairwise(path))
        return [(length, kinds_in(mix)) for leg in legs for length, mix in leg.tolist()]

    def cost(self, path: Sequence[Point], going: Going, others: Ints = NOBODY) -> int:
        """The share of `WHOLE_MOVE` that the path takes, or `CLOSED`."""
        ground, costs, total = self.ground, self.costs_for(going), 0
        ax, ay = path[0]
        for bx, by in path[1:]:
            total += march.free_cost(ground.corners, ground.rows, costs, others, ax, ay, bx, by)
            ax, ay = bx, by
        return total if total < CLOSED else CLOSED

    def _best_pace(self, going: Going) -> int:
        """The least that a hundredth can cost on this table."""
        paces = self.costs_for(going)[:, march.PACE]
        return int(paces[paces > 0].min())

    def costs_for(self, going: Going) -> Ints:
        if going not in self._costs:
            self._costs[going] = going.table_for(_mixes({feature.kind for feature in self.plan.terrain}))
        return self._costs[going]


def base_in_the_way(path: Sequence[Point], others: Ints) -> int | None:
    for (ax, ay), (bx, by) in pairwise(path):
        if (number := march.in_the_way(others, ax, ay, bx, by)) >= 0:
            return number
    return None


@cache
def kinds_in(mix: int) -> Kinds:
    return frozenset(kind for bit, kind in enumerate(KINDS) if mix >> bit & 1)


def mix_of(kinds: Iterable[Kind]) -> int:
    return sum(1 << KINDS.index(kind) for kind in set(kinds))


def _mixes(kinds: set[Kind]) -> list[int]:
    mixes = [0]
    for bit in (mix_of([kind]) for kind in kinds):
        mixes += [mix | bit for mix in mixes]
    return mixes


def _skyline(terrain: Sequence[Feature]) -> list[Shape]:
    """Whatever can block sight, hills first."""
    hills = [(n, feature) for n, feature in enumerate(terrain) if feature.kind == "hill"]
    high_ground = region(*(hill.outline for _, hill in hills))

    def screen(outline: Polygon, feature: int) -> Shape:
        role = sight.HIGH_SCREEN if high_ground.holds(middle(outline)) else sight.LOW_SCREEN
        return Shape(outline, role=role, feature=feature)

    return [
        *(Shape(hill.outline, role=sight.HILL, feature=n) for n, hill in hills),
        *(Shape(hill.crest_path, role=sight.CREST, feature=n) for n, hill in hills if hill.crest),
        *(screen(feature.outline, n) for n, feature in enumerate(terrain) if feature.kind in SCREENS),
    ]
