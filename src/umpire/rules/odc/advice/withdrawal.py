"""Units with no covered way back."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from umpire.game.scene import Figure
from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, ahead, bearing, hundredths
from umpire.ground.outlines import area_outline
from umpire.ground.table import CLOSED, WHOLE_MOVE, Going
from umpire.rules.odc.advice.lie import Area
from umpire.rules.odc.advice.situation import Finding, Situation
from umpire.rules.odc.advice.words import agreeing
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.show.words import names
from umpire.rules.odc.units import Armor

BOUNDS = 2
"""A way back is so many moves, each ending in cover or out of the enemy's fire."""
FAR_ENOUGH = 800


def no_way_back(situation: Situation) -> Iterator[Finding]:
    @cache
    def legs(going: Going, armor: Armor) -> Ints:
        """O19: with opportunity fire a unit cannot dash across the open."""
        is_watched = situation.setting.options.opportunity_fire == "on"
        return situation.lie.legs(going, _swept(situation, armor)) if is_watched else situation.grid.legs(going)

    stuck = [
        unit
        for unit in situation.fighters
        if _may_have_to_go(situation, unit)
        and not _gets_back(situation, unit, legs(situation.setting.going(unit), unit.type.armor))
    ]
    if stuck:
        yield _finding(situation, stuck)


def _swept(situation: Situation, armor: Armor) -> Area:
    return situation.under_fire(armor) & ~situation.lie.cover


def _may_have_to_go(situation: Situation, unit: Unit) -> bool:
    """An attack goes forward, guns fight where they stand, and at the table's edge there is nowhere to go."""
    if not (situation.defends or situation.defended) or unit.type.armor == "gun" or not situation.is_pressed(unit):
        return False
    return situation.setting.scenario.table.holds(_behind(situation, unit))


def _behind(situation: Situation, unit: Unit) -> Point:
    at, attack = situation.places[unit], situation.attack_on(unit)
    assert attack
    return ahead(at, bearing(attack.way[0], at), FAR_ENOUGH)


def _gets_back(situation: Situation, unit: Unit, legs: Ints) -> bool:
    """A slow unit has to gain only as much ground as one of its moves covers in the open."""
    at, sheltered = situation.places[unit], ~_swept(situation, unit.type.armor)
    pace = hundredths(situation.setting.going(unit).rate(frozenset()))
    rear = situation.depth >= situation.depth_at(at) + min(FAR_ENOUGH, pace)
    halts = np.array([situation.grid.nearest(at)], np.int64)
    for _ in range(BOUNDS):
        halts = np.flatnonzero((situation.lie.march(halts, legs, WHOLE_MOVE).cost < CLOSED) & sheltered)
        if not len(halts) or rear[halts].any():
            break
    return bool(rear[halts].any())


def _finding(situation: Situation, units: list[Unit]) -> Finding:
    count, lie = len(units), situation.lie
    behind = np.any(
        [lie.around(_behind(situation, unit), FAR_ENOUGH) & _swept(situation, unit.type.armor) for unit in units],
        axis=0,
    )
    trouble = "open to the enemy's fire, or impassable" if behind.any() else "impassable"
    text = (
        f"{names(units)} {agreeing(count, 'has', 'have')} no covered way back: "
        f"the ground behind {agreeing(count, 'it', 'them')} is {trouble}. "
        f"Choose a post with cover or dead ground at its back, or plan to hold to the end."
    )
    ways = Figure("too-far", tuple((situation.places[unit], _behind(situation, unit)) for unit in units))
    figures = situation.rings(units), Figure("bad-ground", area_outline(situation.grid, behind)), ways
    return Finding("no-way-back", 0.4 * situation.worth_of(units), text, figures)
