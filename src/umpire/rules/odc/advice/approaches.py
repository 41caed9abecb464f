"""Approaches that no fire covers."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from umpire.core.names import listing
from umpire.game.scene import Figure
from umpire.game.victory import Objective
from umpire.ground.measure import Point, distance, point, within
from umpire.ground.outlines import area_outline
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.odc.advice.enemy import Column
from umpire.rules.odc.advice.situation import Attack, Finding, Situation
from umpire.rules.odc.advice.words import about, direction, landmark

LONG_RUN = 3 * WHOLE_MOVE // 2
"""The enemy must get so far without a shot at it, or else all the way from where it starts."""
DETOUR = WHOLE_MOVE
BESIDE_THE_WAY = 500


class Approach(NamedTuple):
    """The `run` is the part that no fire covers, and `cost` that of the whole way."""

    objective: Objective
    entry: Attack
    run: tuple[Point, ...]
    cost: int


def uncovered(situation: Situation) -> Iterator[Finding]:
    """Objectives that lie open along the same ground make one finding."""
    quickest = (_quickest(situation, objective) for objective in situation.defended)
    avenues: list[list[Approach]] = []
    for way in sorted(filter(None, quickest), key=lambda way: way.cost):
        if shared := next((avenue for avenue in avenues if _run_together(avenue[0], way)), None):
            shared.append(way)
        else:
            avenues.append([way])
    return (_finding(situation, avenue) for avenue in avenues)


def _run_together(one: Approach, other: Approach) -> bool:
    near = (at for at in other.run if any(within(at, beside, BESIDE_THE_WAY) for beside in one.run))
    return one.entry.column is other.entry.column and 2 * len(list(near)) >= len(other.run)


def _quickest(situation: Situation, objective: Objective) -> Approach | None:
    ways = (_approach(situation, objective, column) for column in situation.columns)
    return min(filter(None, ways), key=lambda way: way.cost, default=None)


def _approach(situation: Situation, objective: Objective, column: Column) -> Approach | None:
    lie, ring, covered = situation.lie, situation.ring_of(objective), situation.covered(column.armor)
    goals, nearest = np.flatnonzero(ring & ~covered), column.march.nearest(ring)
    if nearest is None or not len(goals) or not (direct := int(column.march.cost[nearest])):
        return None
    longest = min(direct + DETOUR, (situation.setting.scenario.turns - column.delay) * WHOLE_MOVE)
    unseen = lie.march(goals, lie.legs(column.going, avoiding=covered), longest)
    before, whole = column.march.cost, column.march.cost + unseen.cost
    entries = np.flatnonzero((whole <= longest) & ((unseen.cost >= LONG_RUN) | (before == 0)))
    if not len(entries):
        return None
    entry = int(entries[(whole + before)[entries].argmin()])
    cost = int(whole[entry]) + column.delay * WHOLE_MOVE
    return Approach(objective, Attack(column, entry), unseen.way_to(entry)[::-1], cost)


def _finding(situation: Situation, ways: list[Approach]) -> Finding:
    setting, (objective, entry, run, cost) = situation.setting, ways[0]
    quarter = direction(point(objective.at), run[0])
    through = f", through {name}" if (name := landmark(setting, run)) and name != objective.name else ""
    length = about(setting, sum(distance(*leg) for leg in pairwise(run)))
    gap = about(setting, distance(run[-1], point(objective.at)))
    weapon = "a machine gun or rifles" if entry.column.armor == "infantry" else "a gun or a tank"
    text = (
        f"No fire covers the approach to {listing(way.objective.name for way in ways)} from the {quarter}{through}. "
        f"{entry.by} can be within {gap} of {objective.name} on turn {-(-cost // WHOLE_MOVE)}, "
        f"with no shot at it for the last {length}. Site {weapon} to watch that ground."
    )
    beside = np.any([situation.lie.around(at, BESIDE_THE_WAY) for way in ways for at in way.run], axis=0)
    figures = (
        Figure("weak-spot", (tuple(way.run[-1] for way in ways),), setting.base // 2),
        Figure("bad-ground", area_outline(situation.grid, beside & ~situation.covered(entry.column.armor))),
        Figure("threat", tuple(way.run for way in ways)),
    )
    stake = sum(way.objective.points for way in ways) / (sum(o.points for o in setting.scenario.objectives) or 1)
    return Finding("uncovered-approach", 1.5 + 2 * stake, text, figures)
