"""No reserve."""

from collections.abc import Iterator

import numpy as np

from umpire.game.scene import Figure
from umpire.ground.measure import Point, middle
from umpire.ground.table import CLOSED, WHOLE_MOVE
from umpire.rules.odc.advice.forward import is_key
from umpire.rules.odc.advice.situation import Finding, Situation
from umpire.rules.odc.advice.words import about, whereabouts
from umpire.rules.odc.battle.roster import Unit

ENOUGH_TO_SPARE = 5
HELD_BACK = 600
"""How far a reserve stands behind the line, which is the foremost third of the side."""
IN_TIME = 3 * WHOLE_MOVE
WEIGHT = 1.0


def no_reserve(situation: Situation) -> Iterator[Finding]:
    """Only where there is a place to keep one."""
    movers = [unit for unit in situation.fighters if not is_key(situation, unit)]
    if not (movers and _needs_one(situation)):
        return
    depths = sorted(situation.depth_at(situation.places[unit]) for unit in situation.fighters)
    rear = depths[(len(depths) - 1) // 3] + HELD_BACK
    if any(situation.depth_at(situation.places[unit]) >= rear for unit in movers):
        return
    going_of = situation.setting.going
    unit = max(movers, key=lambda unit: (going_of(unit).rate(frozenset()), situation.worth_of([unit])))
    if place := _place_for(situation, unit, rear):
        yield _finding(situation, unit, place)


def _needs_one(situation: Situation) -> bool:
    """A side that stands on the defensive does, unless more troops are on their way."""
    setting, side = situation.setting, situation.side
    expects_help = situation.is_backed or any(owner == side and f.arrives for owner, f in setting.formations)
    if expects_help or not situation.is_complete or len(situation.fighters) < ENOUGH_TO_SPARE:
        return False
    is_attacked = situation.defends and any(map(situation.is_pressed, situation.fighters))
    return is_attacked or (bool(situation.defended) and any(map(situation.attack_on, situation.fighters)))


def _place_for(situation: Situation, unit: Unit, rear: int) -> Point | None:
    """Far enough back, in its zone, sheltered if it can be, and as near as it can be to the middle of the line."""
    grid, setting, going = situation.grid, situation.setting, situation.setting.going(unit)
    zone = unit.formation.zone
    nodes = setting.zone_nodes(setting.scenario.zone_named(zone).name) if zone else np.arange(len(grid.nodes))
    line = situation.lie.around(middle(situation.places[each] for each in situation.fighters), HELD_BACK // 2)
    costs = grid.costs_to(np.flatnonzero(line), going)
    nodes = nodes[(situation.depth[nodes] >= rear) & grid.open_to(going)[nodes] & (costs[nodes] < CLOSED)]
    is_swept = (situation.under_fire(unit.type.armor) & ~situation.lie.cover)[nodes]
    return grid.points[nodes[(costs[nodes] + IN_TIME * is_swept).argmin()]] if len(nodes) else None


def _finding(situation: Situation, unit: Unit, place: Point) -> Finding:
    setting = situation.setting
    text = (
        f"There is no reserve: no infantry or armor stands {about(setting, HELD_BACK)} or more behind the line, "
        f"and none is on its way. Hold back {unit}, say {whereabouts(setting, place)}, to meet a breakthrough."
    )
    figures = (
        Figure("weak-spot", ((place,),), setting.base * 3 // 2),
        Figure("path", ((situation.places[unit], place),)),
    )
    return Finding("no-reserve", WEIGHT, text, figures)
