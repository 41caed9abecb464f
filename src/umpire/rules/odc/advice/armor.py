"""Armor exposed on turn 1."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from umpire.core.names import percent
from umpire.game.scene import Figure
from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, distance, within
from umpire.ground.table import CLOSED
from umpire.rules.odc.advice.enemy import Force
from umpire.rules.odc.advice.situation import Finding, Situation
from umpire.rules.odc.advice.words import about, agreeing
from umpire.rules.odc.battle.measuring import in_cover, measure_shot
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.shooting import targets
from umpire.rules.odc.chances import Harm
from umpire.rules.odc.fire import Shot
from umpire.rules.odc.show.words import names

DANGEROUS = 0.25
"""The chance of a hit that gets through the armor."""
OF_A_ZONE = 0.15
"""A shot from a zone counts if this much of the zone has it."""


class Menace(NamedTuple):
    target: Unit
    force: Force
    firer: Unit
    start: Point
    shot: Shot
    harm: Harm


def exposed(situation: Situation) -> Iterator[Finding]:
    armor = (unit for unit in situation.fighters if unit.type.armored)
    worst = (max(_menaces(situation, unit), key=lambda each: each.harm, default=None) for unit in armor)
    menaces = [each for each in worst if each and each.harm.hit >= DANGEROUS and not _shoots_first(situation, each)]
    if menaces:
        yield _finding(situation, sorted(menaces, key=lambda each: each.harm, reverse=True))


def _menaces(situation: Situation, target: Unit) -> Iterator[Menace]:
    """Cover is protection enough, unless the flank shows; and with OH9 it hides the unit altogether.

    The attacker moves first, so it is not warned of guns that it cannot see, or that have to move."""
    view, setting = situation.view, situation.setting
    is_covered = in_cover(view, situation.places[target])
    if is_covered and setting.options.hidden == "on":
        return
    for force in (force for force in situation.forces if force.may_fire and (force.at or situation.defends)):
        for firer in {(unit.name, unit.quality, unit.anti_tank): unit for unit in force.units}.values():
            if start := _firing_place(situation, force, firer, target):
                shot = measure_shot(view, firer, start, target)
                if shot.flank or not is_covered:
                    yield Menace(target, force, firer, start, shot, setting.chances.shot(shot))


def _firing_place(situation: Situation, force: Force, firer: Unit, target: Unit) -> Point | None:
    """The nearest place that gives the firer a shot on its first turn."""
    grid, at, reach = situation.grid, situation.places[target], situation.range_of(firer, target.type.armor)
    if not reach:
        return None
    if force.at and not (situation.defends and situation.view.firing_move(firer)):
        return force.at if within(force.at, at, reach) and situation.setting.table.sees(force.at, at) else None
    nodes = _within_its_move(situation, force, firer)
    seeing = nodes[situation.lie.field_of_fire(at, situation.setting.armies.longest_reach[firer])[nodes]]
    gaps = ((grid.nodes[seeing] - at) ** 2).sum(axis=1)
    if (gaps <= reach * reach).sum() <= (0 if force.at else OF_A_ZONE * len(nodes)):
        return None
    return grid.points[int(seeing[gaps.argmin()])]


def _within_its_move(situation: Situation, force: Force, firer: Unit) -> Ints:
    """O25: where it may start, and wherever it can go from there and still fire."""
    going = situation.setting.going(firer)
    march = situation.lie.march_from(force.nodes, going, situation.view.firing_move(firer))
    nodes = np.flatnonzero(march.cost < CLOSED)
    return nodes[situation.grid.open_to(going)[nodes]]


def _shoots_first(situation: Situation, menace: Menace) -> bool:
    """O1: the attacker opens, so a duel that favors it is no fault."""
    if situation.defends:
        return False
    replies = (situation.setting.chances.shot(shot) for _, shot in targets(situation.view, menace.target))
    return not menace.shot.flank and any(reply.hit >= menace.harm.hit for reply in replies)


def _finding(situation: Situation, menaces: list[Menace]) -> Finding:
    setting, units = situation.setting, [menace.target for menace in menaces]
    target, force, firer, start, shot, harm = menaces[0]
    moves = start != force.at if force.at else situation.grid.nearest(start) not in force.nodes
    them = agreeing(len(units), "it", "them")
    whose = agreeing(len(units), "it", str(target))
    when = "before it can move" if situation.defends else "unless it moves first"
    text = (
        f"{names(units)} {agreeing(len(units), 'is', 'are')} exposed on turn 1. "
        f"{force.title(firer)} can {'move and ' * moves}fire at {whose} "
        f"{'in the flank ' * shot.flank}at {about(setting, distance(start, situation.places[target]))}, {when}: "
        f"{percent(harm.hit)} to hit, {percent(harm.kill)} to kill. "
        f"Start {them} {'facing the enemy, and ' * shot.flank}in cover or out of sight."
    )
    shots = Figure("shot", tuple((menace.start, situation.places[menace.target]) for menace in menaces))
    weight = sum(situation.worth_of([menace.target]) * (menace.harm.hit + menace.harm.kill) for menace in menaces)
    return Finding("exposed-armor", 2 * weight, text, (situation.rings(units), shots))
