"""W14, W21, WR15, WR16: the fire phases."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from umpire.core.errors import Refused
from umpire.rules.wellington import actions as act
from umpire.rules.wellington import fire, morale
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle import measuring, suffering
from umpire.rules.wellington.battle.measuring import Sightline
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.fighters import Blow
from umpire.rules.wellington.fire import Shot

WORTH_OF_A_CHECK = {"good": 0.7, "disordered": 1.5, "routed": 0}
"""In strength points, to a side that fires at will."""


class Volley(NamedTuple):
    firer: Unit
    target: Stack
    line: Sightline


def loaded(battle: Battle, side: str) -> Iterator[Unit]:
    """Its units that fire in this phase, and have yet to."""
    for stack in each(battle.stacks[side]):
        yield from (
            u for u in measuring.firers(battle, stack) if u.type.arm == battle.phase and u.id not in battle.done
        )


def volleys_of(battle: Battle, firer: Unit) -> Iterator[Volley]:
    for target in measuring.foes_within(battle, battle.stack_of(firer), measuring.ranges(battle, firer)[1]):
        if line := measuring.sightline(battle, firer, target):
            yield Volley(firer, target, line)


def open_to(battle: Battle, side: str) -> Iterator[Volley]:
    """The shots that its order for this phase still allows."""
    order, ranges = battle.fire_orders.get(side), battle.rules.ranges
    close = ranges.guns_medium if battle.phase == "artillery" else ranges.infantry_minimum
    for firer in loaded(battle, side) if order != "hold" else ():
        yield from (volley for volley in volleys_of(battle, firer) if order != "close" or volley.line.hexes <= close)


def worth(battle: Battle, volley: Volley) -> float:
    aim, chances, order = measuring.aim(battle, *volley), battle.setting.chances, battle.order(volley.target.top)
    return chances.loss(aim) * (0.5 if order == "routed" else 1) + chances.to_hit(aim) * WORTH_OF_A_CHECK[order]


def go_on(play: Play) -> bool:
    """The next shot that needs nobody's choice, if there is one. Is the phase still open?"""
    battle, side = play.battle, play.battle.to_fire
    if any(open_to(battle, side)):
        if side in battle.fire_orders:
            shoot(play, max(open_to(battle, side), key=lambda volley: worth(battle, volley)))
    elif any(open_to(battle, enemy := battle.setting.enemy_of[side])):
        play.note(ev.FirePassed(enemy))
    else:
        return False
    return True


def volley_for(battle: Battle, action: act.Fire) -> Volley:
    (firer,), target = battle.own([action.unit]), battle.foe(action.target)
    if firer.id in battle.done:
        raise Refused(f"{firer} has fired in this phase.", "WR15")
    if firer not in loaded(battle, firer.side):
        who = "a deployed battery" if battle.phase == "artillery" else "the top battalion of a stack"
        raise Refused(f"Only {who} fires in this phase, and not while it is routed.", "W14")
    if not (line := measuring.sightline(battle, firer, target)):
        reach = measuring.ranges(battle, firer)[1]
        if target not in measuring.foes_within(battle, battle.stack_of(firer), reach):
            raise Refused(f"{target.top} is beyond the {reach} hexes that {firer} can fire.", "H6")
        raise Refused(f"{target.top} is outside the arc of {firer}, or out of its sight.", "H3")
    return Volley(firer, target, line)


def fire_at(play: Play, action: act.Fire) -> None:
    shoot(play, volley_for(play.battle, action))


def fire_at_will(play: Play, action: act.FireAtWill) -> None:
    play.note(ev.FireOrdered(play.battle.side, "at-will" if action.at_maximum_range else "close"))


def shoot(play: Play, volley: Volley, *, is_reaction: bool = False) -> None:
    is_flanking = measuring.is_flanked(play.battle, volley.target, volley.line.start)
    discharge(play, volley, is_flanking=is_flanking, is_reaction=is_reaction)


def discharge(play: Play, volley: Volley, *, is_flanking: bool, is_reaction: bool) -> None:
    """WR24: the check for a battery's shot at an attacker waits for the attack. Nothing here measures."""
    firer, target, line = volley
    shot = fire.fire(measuring.aim(play.battle, *volley), play.rules, play.dice)
    play.note(ev.Fired(firer.id, target.top.id, shot, play.dice.take_steps(), is_reaction))
    spend_ammunition(play, firer, shot)
    cause = morale.under_fire(is_flanking, play.rules)
    due = cause if shot.is_hit and not is_reaction else None
    suffering.suffer(play, target.units, Blow(shot.loss), line.start, "fire", due)


def spend_ammunition(play: Play, firer: Unit, shot: Shot) -> None:
    if shot.runs_low:
        condition = play.battle.conditions[firer.id]
        play.note(ev.Changed(firer.id, replace(condition, ammunition=condition.ammunition + 1), "ammunition"))


def refill(play: Play) -> None:
    """At the end of a half-turn, for each unit that has not fired in it. Nothing here measures."""
    battle = play.battle
    for unit, was in battle.conditions.items():
        if was.ammunition and was.strength and unit not in battle.has_fired:
            play.dice.concerning(str(battle.unit(unit)))
            left = was.ammunition - fire.refills(battle.setting.is_late(battle.turn), play.rules, play.dice)
            play.note(ev.Changed(unit, replace(was, ammunition=left), "ammunition", play.dice.take_steps()))
