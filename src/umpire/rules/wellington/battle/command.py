"""W2, W3, W5, H12, H15: the command, morale and rally phases."""

from dataclasses import replace

from umpire.core.errors import Misplaced, Refused
from umpire.core.names import counted, find
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import actions as act
from umpire.rules.wellington import morale
from umpire.rules.wellington.battle import armies, assaults, charges, measuring, retreats, suffering
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Key
from umpire.rules.wellington.battle.state import Battle, Stack, each, ids
from umpire.rules.wellington.battle.tasks import Menace
from umpire.rules.wellington.morale import Cause


def brigades_at_hand(battle: Battle) -> list[Key]:
    brigades = armies.brigades_in_play(battle, battle.side)
    return [brigade for brigade in brigades if battle.commands(armies.units_of(battle, brigade)[0])]


def _brigade_named(battle: Battle, name: str) -> Key:
    try:
        return battle.side, find(name, [name for _, name in brigades_at_hand(battle)], "brigade")
    except Misplaced as fault:
        raise Refused(str(fault)) from None


def activate(play: Play, action: act.Activate) -> None:
    if (brigade := _brigade_named(play.battle, action.brigade)) in play.battle.active:
        raise Refused(f"{brigade[1]} is active already.", "W2")
    play.note(ev.Activated(*brigade, is_active=True))


def cannot_stand_down(battle: Battle, brigade: Key) -> Refused | None:
    units, far = armies.units_of(battle, brigade), battle.rules.armies.stand_down_distance
    if brigade not in battle.active:
        return Refused(f"{brigade[1]} is not active.", "W2")
    if not battle.setting.is_on_the_hour(battle.turn):
        return Refused("Brigades are stood down only on the hour.", "W2")
    if brigade in battle.roused or not battle.done.isdisjoint(ids(units)):
        return Refused("Brigades are stood down before they charge or are activated.", "W2")
    if not battle.is_clear_of_foes(brigade[0], (at for unit in units for at in battle.poses[unit.id].hexes), far):
        return Refused(f"Part of {brigade[1]} is less than {counted(far, 'hex', 'hexes')} from the enemy.", "H15")
    return None


def stand_down(play: Play, action: act.StandDown) -> None:
    if refusal := cannot_stand_down(play.battle, brigade := _brigade_named(play.battle, action.brigade)):
        raise refusal
    play.note(ev.Activated(*brigade, is_active=False))


def cannot_announce(battle: Battle, stack: Stack) -> Refused | None:
    if stack.top.id in battle.done:
        return Refused(f"{stack.top} has rolled for a charge in this phase.", "H12")
    if stack.top.brigade_key in battle.roused:
        return Refused("Charges are announced before brigades are activated, so this one must wait a turn.", "W2")
    return charges.unfit_to_charge(battle, stack)


def zone_of(battle: Battle, stack: Stack) -> tuple[Hex, ...]:
    """H12: its visible arc, less cover."""
    arc = measuring.visible_arc(battle, stack.top, battle.rules.charges.zone)
    return tuple(at for at in arc if at not in battle.ground.cover)


def charge_targets(battle: Battle, stack: Stack) -> list[Stack]:
    if cannot_announce(battle, stack) or not (foes := measuring.foes_within(battle, stack, battle.rules.charges.zone)):
        return []
    zone = set(zone_of(battle, stack))
    return [foe for foe in foes if not zone.isdisjoint(foe.pose.hexes)]


def announce(play: Play, action: act.Announce) -> None:
    """A failed check only cancels the charge."""
    battle = play.battle
    stack, target = battle.stack_of(*battle.own([action.unit])), battle.foe(action.target)
    if refusal := cannot_announce(battle, stack):
        raise refusal
    if target not in charge_targets(battle, stack):
        raise Refused(f"{target.top} is not in the open, and in the charge zone of {stack.top}.", "H12")
    units = assaults.fit_to_attack(battle, stack)
    has_passed = morale.passes(measuring.fighter(battle, units), Cause("H12"), play.rules, play.dice, "The charge")
    charge = ev.Charge(ids(units), target.top.id, stack.at, zone_of(battle, stack)) if has_passed else None
    play.note(ev.Announced(stack.top.id, target.top.id, charge, play.dice.take_steps()))


def has_commands(battle: Battle) -> bool:
    """On the hour it does not ask where a brigade is, since that may be a secret."""
    brigades = brigades_at_hand(battle)
    if any(brigade not in battle.active or battle.setting.is_on_the_hour(battle.turn) for brigade in brigades):
        return True
    return any(charge_targets(battle, s) for s in each(battle.stacks[battle.side]) if battle.commands(s.top))


def nearest_charger(battle: Battle, stack: Stack) -> tuple[int, Hex] | None:
    """How far off it is, and where, if the stack is in an enemy's charge zone."""
    charges = (charge for unit, charge in battle.charges.items() if battle.unit(unit).side != stack.side)
    spans = ((battle.ground.distance(c.at, at), c.at) for c in charges for at in stack.pose.hexes if at in c.zone)
    return min(spans, default=None)


def morale_phase(play: Play) -> None:
    """W3."""
    for stack in each(play.battle.stacks[play.battle.mover]):
        if nearest_charger(play.battle, stack):
            idle = dict.fromkeys(unit.brigade_key for unit in stack.units if not play.battle.is_active(unit))
            play.note(*(ev.Activated(*brigade, is_active=True) for brigade in idle))
            play.then(Menace(stack.top.id))


def menace_on(battle: Battle, stack: Stack) -> tuple[Cause, Hex] | None:
    """WR17: the check that it owes to the nearest charger, and where that is."""
    fighter, nearest = measuring.standing(battle, stack), nearest_charger(battle, stack)
    if not nearest or morale.ignores_charges(fighter, battle.rules):
        return None
    return morale.charged(fighter, nearest[0], bool(retreats.refuges(battle, stack)), battle.rules), nearest[1]


def menace(play: Play, task: Menace) -> None:
    if task.unit in play.battle.poses:
        stack = play.battle.stack_of(play.battle.unit(task.unit))
        if due := menace_on(play.battle, stack):
            suffering.check(play, stack, *due)


def rally(play: Play) -> None:
    """W5."""
    battle = play.battle
    for stack in each(battle.stacks[battle.striker]):
        for unit in (unit for unit in stack.units if battle.order(unit) != "good"):
            condition = battle.conditions[unit.id]
            if condition.order == "disordered" and not any(measuring.close_fire_on(battle, stack)):
                play.note(ev.Changed(unit.id, replace(condition, order="good"), "rally"))
            elif condition.order == "routed" and _can_be_rallied(battle, stack):
                play.note(ev.Changed(unit.id, replace(condition, order="disordered"), "rally"))


def _can_be_rallied(battle: Battle, stack: Stack) -> bool:
    is_far = battle.is_clear_of_foes(stack.side, stack.pose.hexes, battle.rules.morale.rally_distance)
    return is_far and bool(battle.leaders_with(stack.units))
