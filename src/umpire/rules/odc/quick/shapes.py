"""Natural-looking lines and outlines, in whole hundredths so that they are the same on any machine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, pairwise

import shapely

from umpire.ground.measure import Point, ahead, along, bearing, distance
from umpire.ground.terrain import Feature, Kind, Spot
from umpire.rules.odc.quick.chance import Chance

PACE = 50


@dataclass(frozen=True)
class Patch:
    """A piece of terrain in the making: an area, or a line if it has a `width`."""

    kind: Kind
    points: tuple[Point, ...]
    width: int = 0
    curved: bool = False
    crest: tuple[Point, ...] = ()

    def feature(self, name: str | None = None, mirror: int | None = None) -> Feature:
        shape = {"line" if self.width else "area": spots(self.points, mirror)}
        rest = {"width": self.width / 100 or None, "crest": spots(self.crest, mirror) or None}
        return Feature.model_validate({"kind": self.kind, "name": name, "curved": self.curved, **shape, **rest})

    @cached_property
    def paces(self) -> list[Point]:
        """Points along a line, about `PACE` apart."""
        path = self.feature().path
        return [*(p for a, b in pairwise(path) for p in _steps(a, b, distance(a, b) // PACE + 1)), path[-1]]

    @cached_property
    def shape(self) -> shapely.LineString | shapely.Polygon:
        return shapely.LineString(self.feature().path) if self.width else shapely.Polygon(self.points)

    def is_near(self, other: "Patch", gap: int) -> bool:
        """The odd quarter keeps the answer from hanging on how a library rounds."""
        return bool(self.shape.distance(other.shape) < gap + (self.width + other.width) // 2 + 0.25)

    def covers(self, at: Point, margin: int = 0) -> bool:
        return bool(self.shape.distance(shapely.Point(at)) < margin + self.width // 2 + 0.25)


def spots(points: Iterable[Point], mirror: int | None = None) -> tuple[Spot, ...]:
    """To a tenth of a table unit, as a person would type them. `mirror` is the width of a table to be turned over."""
    return tuple((((x if mirror is None else mirror - x) + 5) // 10 / 10, (y + 5) // 10 / 10) for x, y in points)


def winding(stops: Sequence[Point], chance: Chance, sway: int, bend: int = 900) -> tuple[Point, ...]:
    """A line through the stops, with a bend about every `bend`."""
    points, sides = [], cycle(chance.shuffled((-1, 1)))
    for a, b in pairwise(stops):
        start, *between = _steps(a, b, max(1, (distance(a, b) + bend // 2) // bend))
        points += [
            start,
            *(ahead(p, bearing(a, b) + 90, chance.between(sway // 3, sway) * next(sides)) for p in between),
        ]
    return (*points, stops[-1])


def blob(center: Point, length: int, breadth: int, angle: int, chance: Chance) -> tuple[Point, ...]:
    """A lobed oval that reaches about `length` along the angle, and `breadth` across it."""
    corners, count = [], 7 + min(4, length // 160)
    lobes, phase = chance.between(2, 3), chance.between(0, 359)
    for number in range(count):
        turn = 360 * number // count + chance.about(0, 5)
        swell = ahead((0, 0), lobes * turn + phase, 14)[0]
        x, y = ahead((0, 0), turn, chance.about(96, 10) + swell)
        corners.append(ahead(ahead(center, angle, -y * length // 100), angle + 90, x * breadth // 100))
    return tuple(corners)


def built_up(center: Point, streets: Iterable[int], reach: int, chance: Chance) -> tuple[Point, ...]:
    """A village that straggles out along each street. Its corners go round the center, so it cannot cross itself."""
    arms, corners = sorted(set(streets)), {}
    for arm, following in pairwise([*arms, arms[0] + 360]):
        gap, spread = following - arm, min(chance.about(28 if reach > 500 else 40, 4), (following - arm) // 3)
        corners[arm + spread] = reach * chance.between(100, 122) // 100
        corners[following - spread] = reach * chance.between(100, 122) // 100
        if gap > 130:
            corners |= {arm + gap * n // 100: reach * chance.between(86, 104) // 100 for n in (36, 64)}
        elif gap > 70:
            corners[arm + gap // 2] = reach * chance.between(76, 90) // 100
    return tuple(ahead(center, angle, corners[angle]) for angle in sorted(corners))


def _steps(a: Point, b: Point, count: int) -> list[Point]:
    return [along(a, b, distance(a, b) * number // count) for number in range(count)]
