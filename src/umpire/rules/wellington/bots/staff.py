"""The staff's work: the set-up, which brigades are active, who leads each stack, and where leaders ride."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import armies, command, forming, marching, placing, stacking
from umpire.rules.wellington.battle.setting import Key, Leader, Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.bots.duties import Duty, Plan
from umpire.rules.wellington.bots.outlook import Outlook

QUIET = 10
"""A brigade at its post has nothing to do while the enemy is farther off than this."""
SCATTER = 3
"""In hexes: how far from the front of its zone chance may put a unit."""


def set_up(battle: Battle, unit: Unit, duty: Duty, chance: Random) -> act.Action | None:
    """Somewhere toward the front of its zone."""
    pose, friends = battle.poses[unit.id], battle.stacks[unit.side]
    empty = [at for at in placing.zone_of(battle, unit) if at not in friends]
    fitting = [at for at in empty if not stacking.no_room(battle, {unit: replace(pose, at=at, wing=None)})]
    hexes = [pose.at, *fitting] if pose.formation != "square" else [pose.at]
    to = min(hexes, key=lambda at: battle.ground.distance(at, duty.goal) + chance.uniform(0, SCATTER))
    return act.Place((unit.id,), to) if to != pose.at else None


def rouse_or_rest(battle: Battle, plan: Plan, brigade: Key) -> act.Action | None:
    is_idle = _morale_matters(battle, brigade) and all(_is_idle(plan, u) for u in armies.units_of(battle, brigade))
    if brigade not in battle.active:
        return None if is_idle else act.Activate(brigade[1])
    return act.StandDown(brigade[1]) if is_idle and not command.cannot_stand_down(battle, brigade) else None


def still_to_pay(battle: Battle, side: str) -> int:
    """H15: the army morale that the hours to come would take, with every brigade active."""
    hours = sum(map(battle.setting.is_on_the_hour, range(battle.turn + 1, battle.setting.scenario.turns + 1)))
    return hours * len(armies.brigades_in_play(battle, side)) * battle.rules.armies.brigade


def _morale_matters(battle: Battle, brigade: Key) -> bool:
    """Would those hours take a quarter of what the army has left?"""
    return 0 < battle.morale[armies.units_of(battle, brigade)[0].army] <= 4 * still_to_pay(battle, brigade[0])


def _is_idle(plan: Plan, unit: Unit) -> bool:
    duty, at = plan.duties.get(unit), plan.battle.poses[unit.id].at
    if not duty or duty.role == "rest":
        return not duty or plan.outlook.gap(at) >= duty.keeps_off - 2
    return plan.ground.distance(at, duty.goal) <= duty.leash and plan.outlook.gap(at) > QUIET


def best_on_top(battle: Battle, stack: Stack) -> act.Action | None:
    """The top unit checks for all and takes the losses, so it should be steady and have men to lose."""
    able = [unit for unit in stack.units if unit is stack.top or not forming.cannot_top(battle, unit)]
    alike = [unit for unit in able if battle.commands(unit) and unit.type.arm == stack.top.type.arm]

    def fitness(unit: Unit) -> tuple[bool, bool, int]:
        return battle.order(unit) == "good", battle.strength(unit) > 1, unit.morale

    best = max(alike, key=fitness, default=stack.top)
    return act.PutOnTop(best.id) if best is not stack.top and not stack.pose.wing else None


def ride(battle: Battle, outlook: Outlook, duties: Mapping[Unit, Duty], leader: Leader) -> act.Action | None:
    """To routed troops that he could rally (W5), or else to the head of a storming column or a garrison."""

    def need(stack: Stack) -> float:
        if any(other is not leader for other in battle.leaders_with(stack.units)):
            return -1
        if routed := sum(battle.strength(unit) for unit in stack.units if battle.order(unit) == "routed"):
            is_clear = outlook.gap(stack.at) >= battle.rules.morale.rally_distance - 2
            return 3 + routed if is_clear else -1
        role = duties[stack.top].role if stack.top in duties else "rest"
        return {"storm": 3, "garrison": 2, "line": 1}.get(role, 0) * (outlook.gap(stack.at) <= 4)

    if leader not in marching.able_to_ride(battle):
        return None
    own, most = battle.stack_of(battle.unit(battle.escorts[leader.id])), battle.rules.movement.gaits["leader"].points
    near = (s for s in each(battle.stacks[leader.side]) if battle.ground.distance(own.at, s.at) <= most)
    least = need(own)
    needy = [stack for stack in near if battle.commands(stack.top) and need(stack) > max(least, 0)]
    within = marching.within_a_ride(battle, leader) if needy else []
    best = max((stack for stack in needy if stack.top in within), key=need, default=None)
    return act.Ride(leader.id, best.top.id) if best else None
