"""What a blow or a failed check does to a stack: H4, H8, H9, H15 and H16."""

from collections.abc import Sequence
from dataclasses import replace

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import morale
from umpire.rules.wellington.battle import armies, measuring, sheets
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Leader, Unit
from umpire.rules.wellington.battle.state import Battle, Stack, ids
from umpire.rules.wellington.battle.tasks import Retreat
from umpire.rules.wellington.fighters import Blow, disorders_between, worsened
from umpire.rules.wellington.morale import Cause


def check(play: Play, stack: Stack, cause: Cause, threat: Hex | None = None) -> bool:
    """Does it pass? If not it takes a disorder, and if that routs it, it runs from the `threat`."""
    disorders = _failure(play, stack, cause)
    suffer(play, stack.units, Blow(disorders=disorders), threat, "check")
    return not disorders


def _failure(play: Play, stack: Stack, cause: Cause) -> int:
    """The disorders that a check brings. The routed take none."""
    sheets.reveal(play, stack.units)
    fighter = measuring.standing(play.battle, stack)
    if fighter.order == "routed":
        return 0
    play.dice.concerning(str(stack.top))
    has_passed = morale.passes(fighter, cause, play.rules, play.dice)
    play.note(ev.Checked(stack.top.id, cause.rule, has_passed, play.dice.take_steps()))
    return 0 if has_passed else disorders_between(fighter, fighter.disordered())


def suffer(
    play: Play, units: Sequence[Unit], blow: Blow, threat: Hex | None, reason: ev.Reason, then: Cause | None = None
) -> None:
    """Units of one stack take a blow, and `then` any check that comes with it. Any retreat is left as a task."""
    if not (blow or then):
        return
    at, side = play.battle.poses[units[0].id].at, units[0].side
    disorders = blow.disorders
    for cause in (*_take_losses(play, units, blow.loss, reason), *filter(None, [then])):
        stack = play.battle.stacks[side].get(at)
        if stack and worsened(play.battle.order(stack.top), disorders) != "routed":
            disorders += _failure(play, stack, cause)
    left = still_there(play.battle, ids(units))
    routed = [unit for unit in left if _disorder(play, unit, disorders, reason) == "routed"]
    threat = threat or play.battle.nearest_foe(side, at) or at
    if routed:
        play.then(Retreat(side, ids(routed), threat, play.rules.shock.rout))
    if blow.retreat and (others := [unit for unit in left if unit not in routed]):
        play.then(Retreat(side, ids(others), threat, blow.retreat, blow.checks))


def still_there(battle: Battle, unit_ids: Sequence[str]) -> list[Unit]:
    """Those that are on the map, and with the first of them."""
    left = [unit for unit in unit_ids if unit in battle.poses]
    return [battle.unit(unit) for unit in left if battle.poses[unit].at == battle.poses[left[0]].at]


def _disorder(play: Play, unit: Unit, disorders: int, reason: ev.Reason) -> str | None:
    """Its new order, if that changes. W12 goes by the unit, wherever it is in its stack."""
    if disorders and measuring.fighter(play.battle, [unit]).disordered().order == "routed":
        disorders = 2
    condition = play.battle.conditions[unit.id]
    if (order := worsened(condition.order, disorders)) == condition.order:
        return None
    play.note(ev.Changed(unit.id, replace(condition, order=order), reason))
    return order


def _take_losses(play: Play, units: Sequence[Unit], loss: int, reason: ev.Reason) -> list[Cause]:
    """From the top down. The checks that are then due, for leaders who fall."""
    if not loss:
        return []
    leaders = play.battle.leaders_with(play.battle.stack_of(units[0]).units)
    posts = {leader: play.battle.poses[play.battle.escorts[leader.id]].at for leader in leaders}
    for unit in units:
        if taken := min(loss, play.battle.strength(unit)):
            _weaken(play, unit, taken, reason)
            loss -= taken
    fallen = [leader for leader in leaders if not _survives(play, leader)]
    for leader in leaders:
        _find_escort(play, leader, posts[leader])
    return [morale.leader_lost(leader.rating) for leader in fallen]


def _weaken(play: Play, unit: Unit, loss: int, reason: ev.Reason) -> None:
    battle = play.battle
    condition, stack = battle.conditions[unit.id], battle.stack_of(unit)
    play.note(ev.Changed(unit.id, replace(condition, strength=condition.strength - loss), reason))
    if loss == condition.strength:
        play.note(*armies.paying_for(play.battle, unit))
        if stack.pose.formation == "mixte":
            column = replace(stack.pose, formation="column", wing=None)
            play.note(ev.Moved("forms", {other.id: column for other in stack.units if other is not unit}))


def eliminate(play: Play, unit: Unit, reason: ev.Reason) -> None:
    """With no shot fired, so that its leaders are not at risk."""
    at, leaders = play.battle.poses[unit.id].at, play.battle.leaders_with([unit])
    _weaken(play, unit, play.battle.strength(unit), reason)
    for leader in leaders:
        _find_escort(play, leader, at)


def _survives(play: Play, leader: Leader) -> bool:
    play.dice.concerning(leader.name)
    fate = morale.leaders_fate(play.rules, play.dice)
    play.note(ev.Risked(leader.id, fate, play.dice.take_steps()))
    return fate == "unhurt"


def _find_escort(play: Play, leader: Leader, at: Hex) -> None:
    """H16: one who has lost his unit goes to the nearest that is on the map."""
    battle = play.battle
    if leader.id in battle.fallen or battle.escorts[leader.id] in battle.poses:
        return
    nearest = battle.nearest_friend(battle.unit(battle.escorts[leader.id]), at)
    play.note(ev.Rode(leader.id, nearest.id) if nearest else ev.Risked(leader.id, "captured"))


def relocate(play: Play, event: ev.Moved) -> None:
    """Note a move. U12: guns that it passes over are lost. W34: a square that it enters checks."""
    units = [play.battle.unit(unit) for unit in event.poses]
    play.note_of(event.poses, event)
    is_swept_on = event.manner == "advances" and units[0].type.arm == "cavalry"
    side, entered = units[0].side, () if is_swept_on else (*event.path[1:], *event.poses[units[0].id].hexes)
    for crew in [play.battle.unit(unit) for unit, pose in play.battle.poses.items() if pose.guns in entered]:
        if crew.side != side:
            eliminate(play, crew, "overrun")
    for unit in units if event.path[1:] else ():
        stack = play.battle.stack_of(unit)
        if stack.pose.formation == "square" and stack.top not in units and play.battle.order(unit) == "disordered":
            check(play, stack, Cause("W34"))
