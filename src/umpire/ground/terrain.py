"""A table as a scenario describes it, and the polygons that its features stand for."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, get_args

import shapely
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import key
from umpire.ground.measure import Point, ahead, bearing, hundredths, middle, point

LONGEST_SIDE = 400
OVERHANG = 20
MOST_FEATURES = 500
MOST_POINTS = 500
MOST_POINTS_IN_ALL = 5000

Kind = Literal[
    "field", "hill", "marsh", "light-woods", "heavy-woods", "village", "urban", "entrenchment",
    "lake", "river", "ford", "road", "bridge", "fortification", "beach", "fort",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
USUAL_WIDTH: dict[Kind, float] = {
    "road": 2, "river": 2, "bridge": 2, "ford": 3, "fortification": 0.5, "entrenchment": 2,
}  # fmt: skip
"""The kinds that may be drawn as a line, and how wide each is unless the scenario says."""
MEASURE_WORDS = {"in": "inches", "inch": "inches", "cm": "centimeters", "centimetres": "centimeters"}

Coordinate = Annotated[float, Field(ge=-OVERHANG, le=LONGEST_SIDE + OVERHANG)]
Edge = Literal["north", "east", "south", "west"]
Spot = tuple[Coordinate, Coordinate]
Polygon = tuple[Point, ...]


def _simple(spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
    _check_simple(_points(spots))
    return spots


Area = Annotated[tuple[Spot, ...], Field(min_length=3, max_length=MOST_POINTS), AfterValidator(_simple)]
Line = Annotated[tuple[Spot, ...], Field(min_length=2, max_length=MOST_POINTS)]


class Feature(Model):
    """A piece of terrain: an `area`, or a `line` with a `width`. `curved` rounds it through its points."""

    kind: Kind
    name: Name | None = None
    area: Area | None = None
    line: Line | None = None
    width: Annotated[float, Field(ge=0.2, le=20)] | None = None
    crest: Line | None = None
    curved: bool = False

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if (self.area is None) == (self.line is None):
            raise Misplaced(f"Give this {self.kind} either an 'area' or a 'line'.")
        if self.line and self.kind not in USUAL_WIDTH:
            raise Misplaced(f"A {self.kind} needs an 'area', not a 'line'.", "line")
        if self.line and len(_points(self.line)) < 2:
            raise Misplaced("A line needs two different points.", "line")
        if self.area and self.width:
            raise Misplaced("Only a 'line' has a 'width'. Remove it.", "width")
        if self.crest and self.kind != "hill":
            raise Misplaced("Only a hill has a 'crest'. Remove it.", "crest")
        if self.area and self.curved:
            _check_simple(self.outline, "area")
        return self

    @property
    def title(self) -> str:
        """`the light woods 'Birch Wood'`, or `the light woods`."""
        words = "urban area" if self.kind == "urban" else self.kind.replace("-", " ")
        return f"the {words} '{self.name}'" if self.name else f"the {words}"

    @cached_property
    def outline(self) -> Polygon:
        """An area's corners in hundredths, as measured and as drawn."""
        return self._trace(self.area, closed=True)

    @cached_property
    def path(self) -> tuple[Point, ...]:
        """A line's middle, in hundredths."""
        return self._trace(self.line, closed=False)

    @cached_property
    def crest_path(self) -> tuple[Point, ...]:
        return self._trace(self.crest, closed=False)

    @property
    def breadth(self) -> int:
        """A line's width in hundredths."""
        return hundredths(self.width or USUAL_WIDTH[self.kind])

    def polygons(self) -> list[Polygon]:
        """The ground that it covers: the outline, or a strip with rounded ends for each leg of the line."""
        if self.area:
            return [self.outline]
        return [_strip(a, b, self.breadth // 2) for a, b in pairwise(self.path)]

    def _trace(self, spots: tuple[Spot, ...] | None, *, closed: bool) -> tuple[Point, ...]:
        points = _points(spots or ())
        if closed and points and points[0] == points[-1]:
            points = points[:-1]
        return _rounder(_rounder(points, closed), closed) if self.curved and len(points) > 2 else points


def typed_size(typed: Any) -> Any:
    """Accept `72 x 48` as well as `[72, 48]`."""
    return (
        [part.strip() for part in typed.lower().replace("\N{MULTIPLICATION SIGN}", "x").split("x")]
        if isinstance(typed, str)
        else typed
    )


Span = Annotated[float, Field(ge=6, le=LONGEST_SIDE)]


class TablePlan(Model):
    size: Annotated[tuple[Span, Span], BeforeValidator(typed_size)]
    measure: Literal["inches", "centimeters"] = "inches"
    terrain: Annotated[tuple[Feature, ...], Field(max_length=MOST_FEATURES)] = ()

    @model_validator(mode="before")
    @classmethod
    def _spell_out_measure(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        return {k: MEASURE_WORDS.get(key(str(v)), v) if key(str(k)) == "measure" else v for k, v in typed.items()}

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if sum(len(f.area or f.line or ()) + len(f.crest or ()) for f in self.terrain) > MOST_POINTS_IN_ALL:
            raise Misplaced(f"The terrain has more points than the limit of {MOST_POINTS_IN_ALL}.", "terrain")
        for number, feature in enumerate(self.terrain):
            self.check_reaches(feature.area or feature.line or (), "terrain", number)
        return self

    @property
    def extent(self) -> Point:
        """The south-east corner."""
        return point(self.size)

    @property
    def center(self) -> Point:
        return middle([(0, 0), self.extent])

    @property
    def unit(self) -> str:
        return "in" if self.measure == "inches" else "cm"

    def holds(self, at: Point) -> bool:
        width, depth = self.extent
        return 0 <= at[0] <= width and 0 <= at[1] <= depth

    def nearest_on(self, at: Point, margin: int = 0) -> Point:
        """The nearest point that is on the table, by a margin."""
        width, depth = self.extent
        return min(max(at[0], margin), width - margin), min(max(at[1], margin), depth - margin)

    def check_reaches(self, spots: tuple[Spot, ...], *path: str | int) -> None:
        """A shape may hang over the edge, but some of it must be on the table."""
        shape = shapely.MultiPoint(spots).convex_hull
        if not shape.intersects(shapely.box(0, 0, *self.size)):
            width, depth = self.size
            raise Misplaced(f"This is off the table, which runs from [0, 0] to [{width:g}, {depth:g}].", *path)


def _points(spots: tuple[Spot, ...]) -> tuple[Point, ...]:
    points = [point(spot) for spot in spots]
    return tuple(p for i, p in enumerate(points) if i == 0 or p != points[i - 1])


def _check_simple(corners: Polygon, *path: str) -> None:
    if len(set(corners)) < 3 or not shapely.Polygon(corners).is_valid:
        raise Misplaced("This area crosses itself or has no inside. List its corners in order around it.", *path)


def _rounder(points: tuple[Point, ...], closed: bool) -> tuple[Point, ...]:
    """Put a point between each pair, on the curve through its four neighbors, in whole numbers."""
    padded = (points[-1], *points, *points[:2]) if closed else (points[0], *points, points[-1])
    result: list[Point] = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        x, y = ((9 * (b[axis] + c[axis]) - a[axis] - d[axis] + 8) // 16 for axis in (0, 1))
        result += [b] if (x, y) in (b, c) else [b, (x, y)]
    return tuple(result) if closed else (*result, points[-1])


def _strip(a: Point, b: Point, reach: int) -> Polygon:
    heading = bearing(a, b)
    turns = (-90, -45, 0, 45, 90)
    ends = ((b, heading), (a, heading + 180))
    return tuple(ahead(end, outward + turn, reach) for end, outward in ends for turn in turns)
