"""Which charges to announce, which attacks to make, and what the guns fire at."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import assaults, charges, command, measuring, tasks, volleys
from umpire.rules.wellington.battle.gallops import Gallop
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.bots.outlook import Outlook
from umpire.rules.wellington.bots.worth import harm_of_failing, size_of
from umpire.rules.wellington.fighters import Fighter

FORMS_SQUARE = 0.8
"""The chance that steady infantry will, when it is charged."""
BLOWN, BLOWN_AMONG_FOES = 0.15, 0.06
"""The share of its worth that a charge costs cavalry, and more for each enemy near where it ends."""
SHELTER = 1.5
"""In strength points: the worth of cover."""


def own_stacks(battle: Battle) -> list[Stack]:
    return [stack for stack in each(battle.stacks[battle.side]) if battle.commands(stack.top)]


def announce(battle: Battle, stack: Stack) -> act.Action | None:
    """A charge is worth the checks that it forces in its zone, and what it may do to its target."""
    if not (targets := command.charge_targets(battle, stack)):
        return None
    outlook, charger = Outlook(battle), measuring.fighter(battle, measuring.attackers(battle, stack))
    gallop, shaken = Gallop(battle, stack.top, battle.rules.charges.points), 0.0
    worth: dict[str, float] = {}
    for target in targets:
        fighter = measuring.standing(outlook.battle, target)
        fails = outlook.worth.to_fail_a_charge(fighter, battle.ground.distance(stack.at, target.at))
        shaken += fails * harm_of_failing(fighter) * (not command.nearest_charger(battle, target))
        if gallop.to(target) is not None:
            is_named = any(charge.target == target.top.id for charge in battle.charges.values())
            worth[target.top.id] = _of_charging(outlook, charger, target, fails) - is_named
    best = max(worth, key=worth.__getitem__, default=None)
    is_worth_it = best and worth[best] + shaken / 2 > BLOWN * size_of(charger)
    return act.Announce(stack.top.id, best) if best and is_worth_it else None


def _of_charging(outlook: Outlook, charger: Fighter, target: Stack, fails: float) -> float:
    fighter, stake = measuring.standing(outlook.battle, target), outlook.stake_in(target.at)

    def against(defender: Fighter) -> float:
        return outlook.worth.of_meeting(charger, defender).with_stake(stake)

    steady = against(fighter)
    if fighter.type.arm == "infantry" and fighter.order == "good":
        steady += FORMS_SQUARE * (against(replace(fighter, formation="square")) - steady)
    return fails * against(fighter.disordered()) + (1 - fails) * steady - _exposure(outlook, charger, target)


def _exposure(outlook: Outlook, charger: Fighter, target: Stack) -> float:
    others = sum(0 < outlook.ground.distance(target.at, at) <= 2 for at in outlook.threats)
    return BLOWN_AMONG_FOES * others * size_of(charger)


def attack(battle: Battle) -> act.Action | None:
    """Every charge must be ridden, so those come first. Then the best attack by infantry, while any is worth making."""
    if charge := ride(battle):
        return charge
    worth, action = max(_attacks(Outlook(battle)), key=lambda pair: pair[0], default=(0, None))
    return action if worth > 0 else None


def ride(battle: Battle) -> act.Action | None:
    """The next charge, at its best target."""
    for charge in battle.charges.values():
        riders = charges.riders(battle, charges.first_run(battle, charge))
        if riders and battle.commands(riders[0]) and (targets := charges.targets_of(battle, charge)):
            outlook, gallop = Outlook(battle), Gallop(battle, riders[0], battle.rules.charges.points)
            best = max(targets, key=lambda target: _of_riding(outlook, riders, gallop, target))
            return act.Attack(riders[0].id, best.top.id)
    return None


def _of_riding(outlook: Outlook, riders: Sequence[Unit], gallop: Gallop, target: Stack) -> float:
    """A charge that has no way to its target halts where it is."""
    battle = outlook.battle
    if (way := gallop.to(target)) is None:
        return 0
    charger, last = measuring.fighter(battle, riders), way[-1].at if way else battle.poses[riders[0].id].at
    prospect = outlook.worth.of_meeting(
        charger, measuring.standing(outlook.battle, target), measuring.is_flanked(battle, target, last)
    )
    return prospect.with_stake(outlook.stake_in(target.at)) - _exposure(outlook, charger, target)


def _attacks(outlook: Outlook) -> Iterator[tuple[float, act.Action]]:
    """The winner must advance (W22), so what it would leave counts against what it would take."""
    battle, cover = outlook.battle, outlook.ground.cover
    for stack in own_stacks(battle):
        for target in assaults.targets_of(battle, stack):
            assault, _ = measuring.assault(battle, measuring.attackers(battle, stack), target)
            left = outlook.stake_in(stack.at) * (
                stack.at not in outlook.place_at or not outlook.place_at[stack.at].only_for
            )
            shelter = SHELTER * ((target.at in cover) - (stack.at in cover))
            stake = outlook.stake_in(target.at) - left / 2 + shelter
            yield outlook.worth.of_attack(assault).with_stake(stake), act.Attack(stack.top.id, target.top.id)


def pursue(battle: Battle, asked: tasks.Pursuit) -> act.Action:
    outlook, riders = Outlook(battle), charges.riders(battle, asked.run)
    gallop = Gallop(battle, riders[0], asked.run.points)
    worth = {foe.top.id: _of_riding(outlook, riders, gallop, foe) for foe in charges.next_targets(battle, asked.run)}
    best = max(worth, key=worth.__getitem__)
    return act.Attack(riders[0].id, best) if worth[best] > 0 else act.Decline()


def bombard(battle: Battle) -> act.Action | None:
    """A battery fires on an objective that is to be stormed, unless it has a far better target."""
    outlook = Outlook(battle)

    def worth(volley: volleys.Volley) -> float:
        return volleys.worth(battle, volley) * outlook.urgency(volley.target.at)

    if any(outlook.stake_in(at) for at in battle.foes[battle.side]):
        for battery in filter(battle.commands, volleys.loaded(battle, battle.side)):
            best = max(volleys.volleys_of(battle, battery), key=worth, default=None)
            if best and outlook.stake_in(best.target.at):
                return act.Fire(battery.id, best.target.top.id)
    return None
