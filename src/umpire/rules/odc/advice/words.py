"""Places and lengths, as advice gives them."""

from collections.abc import Sequence

from umpire.ground.measure import Point, bearing, distance, middle, point
from umpire.ground.table import region
from umpire.rules.odc.battle.setting import Setting

COMPASS = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"


def about(setting: Setting, hundredths: float) -> str:
    return f"{round(hundredths / 100)} {setting.scenario.table.unit}"


def direction(start: Point, end: Point) -> str:
    return COMPASS[round(bearing(start, end) / 45) % 8]


def landmark(setting: Setting, way: Sequence[Point]) -> str | None:
    """The named wood, hill or village that holds the most of the way, if that is a quarter or more."""
    areas = ((f.name, region(f.outline)) for f in setting.scenario.table.terrain if f.name and f.area)
    count, name = max(((sum(map(area.holds, way)), name) for name, area in areas), default=(0, None))
    return name if 4 * count >= len(way) else None


def whereabouts(setting: Setting, at: Point) -> str:
    """`at Hazel Wood`, or `9 in west of Bridge`."""
    if name := landmark(setting, [at]):
        return f"at {name}"
    scenario = setting.scenario
    marks = [(objective.name, point(objective.at)) for objective in scenario.objectives]
    marks += [(f.name, middle(f.outline)) for f in scenario.table.terrain if f.name and f.area]
    center = "the middle of the table", scenario.table.center
    name, there = min(marks, key=lambda mark: distance(mark[1], at), default=center)
    return f"{about(setting, distance(there, at))} {direction(there, at)} of {name}" if there != at else f"at {name}"


def agreeing(count: int, one: str, many: str) -> str:
    return one if count == 1 else many
