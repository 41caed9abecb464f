"""Which charges `strong` announces, which attacks it makes, and what it fires at."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import assaults, command, measuring, volleys
from umpire.rules.wellington.battle.gallops import Gallop
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack
from umpire.rules.wellington.bots import strikes
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.odds import Onset
from umpire.rules.wellington.bots.strong.stakes import Stakes
from umpire.rules.wellington.bots.worth import harm, harm_of_failing, shaken, size_of
from umpire.rules.wellington.fighters import Fighter


def announce(battle: Battle, stack: Stack) -> act.Action | None:
    """A charge is worth the checks that it forces in its zone, and what it may do to its target."""
    if not (targets := command.charge_targets(battle, stack)):
        return None
    stakes, charger = Stakes(battle), measuring.fighter(battle, measuring.attackers(battle, stack))
    gallop, checks, rides = Gallop(battle, stack.top, battle.rules.charges.points), 0.0, dict[str, float]()
    for target in targets:
        fighter, nearest = measuring.standing(battle, target), command.nearest_charger(battle, target)
        fails = stakes.outlook.worth.to_fail_a_charge(fighter, battle.ground.distance(stack.at, target.at))
        anyway = stakes.outlook.worth.to_fail_a_charge(fighter, nearest[0]) if nearest else 0
        checks += max(fails - anyway, 0) * stakes.theirs * harm_of_failing(fighter)
        rides[target.top.id] = 0 if gallop.to(target) is None else _of_riding(stakes, charger, target, fails)
    best = max(rides, key=rides.__getitem__)
    cost = weights.BLOWN * stakes.ours * size_of(charger) * (stakes.halves_left > 1)
    return act.Announce(stack.top.id, best) if checks + weights.CAUGHT * rides[best] > cost else None


def _of_riding(stakes: Stakes, charger: Fighter, target: Stack, fails: float) -> float:
    """Infantry that passes its check will form square."""
    foe = stakes.outlook.foes[target.at]
    steady = replace(foe.fighter, formation="square") if foe.fighter.type.arm == "infantry" else foe.fighter
    onsets = (stakes.odds.of_attack(charger, defender, False, False) for defender in (shaken(foe.fighter), steady))
    failed, passed = (stakes.of_onset(onset, stakes.prize(foe)) for onset in onsets)
    return fails * failed + (1 - fails) * passed


def attack(battle: Battle) -> act.Action | None:
    """Charges come first. Then the best attack by infantry, while any is worth making."""
    if ride := strikes.ride(battle):
        return ride
    worth, action = max(_attacks(Stakes(battle)), key=lambda pair: pair[0], default=(0, None))
    return action if worth > 0 else None


def _attacks(stakes: Stakes) -> Iterator[tuple[float, act.Action]]:
    """By their exact odds. The winner must advance (W22), so what it would leave counts against what it would take."""
    battle, cover = stakes.battle, stakes.ground.cover
    for stack in strikes.own_stacks(battle):
        for target in assaults.targets_of(battle, stack):
            units = assaults.fit_to_attack(battle, stack)
            assault, _ = measuring.assault(battle, units, target)
            clashes = battle.setting.chances.of_attack(assault).items()
            dealt = sum(chance * harm(assault.defender, clash.defender) for clash, chance in clashes)
            taken = sum(chance * harm(assault.attacker, clash.attacker) for clash, chance in clashes)
            onset = Onset(dealt, taken, battle.setting.chances.to_carry(assault))
            shelter = strikes.SHELTER * ((target.at in cover) - (stack.at in cover))
            left = stakes.in_hex.get(stack.at, 0) * (0.5 if stakes.halves_left > 1 else stakes.halves_left / 4)
            prize = stakes.prize(stakes.outlook.foes[target.at]) - left + shelter
            yield stakes.of_onset(onset, prize), act.Attack(stack.top.id, target.top.id)


def shoot(battle: Battle, stakes: Stakes) -> act.Action:
    """The best shot that is left, if it is worth its ammunition."""
    shots = (
        (_of_volley(battle, stakes, volley) - _of_ammunition(battle, firer), volley)
        for firer in filter(battle.commands, volleys.loaded(battle, battle.side))
        for volley in volleys.volleys_of(battle, firer)
    )
    worth, best = max(shots, key=lambda pair: pair[0], default=(0, None))
    return act.Fire(best.firer.id, best.target.top.id) if best and worth > 0 else act.EndPhase()


def _of_volley(battle: Battle, stakes: Stakes, volley: volleys.Volley) -> float:
    foe, is_flanking = (
        stakes.outlook.foes[volley.target.at],
        measuring.is_flanked(battle, volley.target, volley.line.start),
    )
    toll = stakes.odds.of_shot(measuring.fighter(battle, [volley.firer]), foe.fighter, volley.line.hexes, is_flanking)
    return stakes.of_toll(toll, foe)


def _of_ammunition(battle: Battle, firer: Unit) -> float:
    """W21: a marker comes off only after a half-turn with no firing."""
    markers = battle.conditions[firer.id].ammunition * (firer.id not in battle.has_fired)
    return weights.DRY + weights.LOW_ON_AMMUNITION * markers
