"""What is drawn around the selected pieces."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from umpire.core.errors import Refused
from umpire.game.scene import Figure
from umpire.ground.measure import Point, ahead, distance, hundredths
from umpire.rules.ancients.battle import orders, placing, steering
from umpire.rules.ancients.battle.fitting import fitted
from umpire.rules.ancients.battle.sequence import PLACING
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.show.selections import Selection

ARC_LENGTH = 500
HEADINGS = range(0, 360, 15)
SPANS_SHOWN = 2


def overlay(battle: Battle, selected: Sequence[str]) -> list[Figure]:
    if battle.phase in PLACING:
        waiting = (unit for unit in placing.waiting(battle) if unit.id in selected[:1])
        return [Figure("reach", (placing.zone_of(battle, unit.group).outline,)) for unit in waiting]
    movers = Selection(battle, selected).movers if battle.phase == "orders" else []
    units = [battle.unit(unit) for unit in selected if unit in battle.poses]
    figures = [*(_reach(battle, movers) if movers else ()), *(_around(battle, units[0]) if len(units) == 1 else ())]
    figures += [figure for unit in units[:1] for figure in _limit(battle, unit)]
    return figures + [figure for name in selected[:1] if name in battle.posts for figure in _command(battle, name)]


def _reach(battle: Battle, units: Sequence[Unit]) -> Iterator[Figure]:
    """Where the middle of the first unit can end, going each way with the others in step."""
    start = battle.poses[units[0].id]
    yield Figure("reach", (tuple(_farthest(battle, units, start.at, start.facing + turn) for turn in HEADINGS),))


def _farthest(battle: Battle, units: Sequence[Unit], start: Point, heading: int) -> Point:
    """By wheeling, or by stepping back or aside."""
    move, chart = units[0].type.move, battle.rules.movement
    lengths = move * max(1, *chart.rates[units[0].type.moves].values()), move * chart.sidestep - 0.02
    ends = (_end(battle, units, ahead(start, heading, hundredths(length))) or start for length in lengths)
    return max(ends, key=lambda end: distance(start, end))


def _end(battle: Battle, units: Sequence[Unit], goal: Point) -> Point | None:
    with suppress(Refused):
        wanted = steering.straight_to(battle, units, battle.setting.plan.nearest_on(goal))
        return fitted(battle, {units[0]: wanted[units[0]]}, ignoring=units)[0].legs[-1].at
    return None


def _around(battle: Battle, unit: Unit) -> Iterator[Figure]:
    block = battle.blocks[unit]
    left, right = block.edge("front")
    yield Figure(
        "arc", ((ahead(left, block.facing - 45, ARC_LENGTH), left, right, ahead(right, block.facing + 45, ARC_LENGTH)),)
    )
    if unit.type.shoots:
        yield Figure(
            "range", ((block.at,),), hundredths(unit.type.range) + block.depth // 2, f"range {unit.type.range:g}"
        )


def _limit(battle: Battle, unit: Unit) -> Iterator[Figure]:
    if name := unit.group.formation.keeps_to:
        zone = battle.setting.scenario.zone_named(name)
        yield Figure("zone", (zone.outline,), label=zone.name)


def _command(battle: Battle, name: str) -> Iterator[Figure]:
    chart, at = battle.rules.command, battle.posts[name]
    for spans in range(1, SPANS_SHOWN + 1):
        yield Figure("range", ((at,),), hundredths(chart.span * spans), f"orders {chart.distance * spans:+d}")
    if battle.phase == "orders" and battle.setting.commanders[name] in orders.able_to_ride(battle):
        ring = (ahead(at, heading, hundredths(chart.ride)) for heading in HEADINGS)
        yield Figure("reach", (tuple(map(battle.setting.plan.nearest_on, ring)),))
