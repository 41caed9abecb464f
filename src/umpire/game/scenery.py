"""The parts of a scene that are the same under any rules: the clock, the objectives and the ruler."""

from collections.abc import Iterator, Mapping

from umpire.core.errors import Refused
from umpire.game import hex_scenario
from umpire.game.boards import Board
from umpire.game.scenario import Scenario
from umpire.game.scene import Figure, Gesture, Preview
from umpire.ground.measure import Point, distance, hundredths, point, shown
from umpire.ground.table import Table
from umpire.ground.terrain import TablePlan


def clock_of(scenario: Scenario, turn: int, *, is_over: bool) -> str:
    if is_over:
        return f"Ended on turn {turn}"
    return f"Turn {turn} of {scenario.turns}" if turn else "Before the battle"


def objective_figures(scenario: Scenario, ground: Scenario | Board, holders: Mapping[str, str]) -> Iterator[Figure]:
    for objective in ground.objectives:
        label, side = _label_and_side(scenario, objective.name, objective.points, holders)
        yield Figure("objective", ((point(objective.at),),), hundredths(objective.radius), label, side)


def prize_figures(scenario: hex_scenario.Scenario, holders: Mapping[str, str]) -> Iterator[Figure]:
    for objective in scenario.objectives:
        label, side = _label_and_side(scenario, objective.name, objective.points, holders)
        yield Figure("prize", scenario.outline(objective.inside), label=label, side=side)


def _label_and_side(scenario: Scenario, name: str, points: int, holders: Mapping[str, str]) -> tuple[str, int | None]:
    holder = holders.get(name)
    return f"{name} ({points})" if scenario.victory.is_scored else name, scenario.seats.index(
        holder
    ) if holder else None


def length_on(plan: TablePlan, length: int) -> str:
    return f"{shown(length)} {plan.unit}"


def ruler_on(table: Table, start: Point, end: Point, rule: str) -> Preview:
    """`rule` is the number of the rule on sight."""
    start, end = table.plan.nearest_on(start), table.plan.nearest_on(end)
    blocker = table.blocker(start, end)
    verdict = f"sight is blocked by {blocker.title} ({rule})" if blocker else "sight is clear"
    return Preview(
        None, f"Range {length_on(table.plan, distance(start, end))}: {verdict}.", sight_line(table, start, end)
    )


def sight_line(table: Table, start: Point, end: Point) -> tuple[Figure, ...]:
    label = length_on(table.plan, distance(start, end))
    if blocker := table.blocker(start, end):
        return Figure("blocker", (blocker.outline,)), Figure("blocked", ((start, end),), label=label)
    return (Figure("sight", ((start, end),), label=label),)


def spot_on(plan: TablePlan, gesture: Gesture) -> Point:
    """The gesture's last point, brought on to the table."""
    if not gesture.points:
        raise Refused("Choose a spot on the table.")
    return plan.nearest_on(gesture.points[-1])
