"""W22, W27, H14: shock attacks on the map."""

from collections.abc import Sequence

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.core.names import counted
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import shock
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle import going, measuring, retreats, sheets, stacking, suffering, volleys
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, ids
from umpire.rules.wellington.battle.tasks import Advance, Contact
from umpire.rules.wellington.morale import Cause


def unfit_to_attack(battle: Battle, unit: Unit) -> Refused | None:
    """What keeps any troops from an attack or a charge. Nothing here measures."""
    if battle.order(unit) != "good":
        return Refused(f"{unit} is {battle.order(unit)}, and cannot attack.", "H8")
    if not battle.is_active(unit):
        return Refused(f"{unit.brigade.name} is not active.", "H15")
    if battle.is_demoralised(unit):
        return Refused(f"The {unit.army[1]} army is demoralised, and cannot attack.", "H15")
    if battle.turn < unit.brigade.moves_from:
        return Refused(f"{unit} cannot move before turn {unit.brigade.moves_from}.", "Arrivals")
    return None


def fit_to_attack(battle: Battle, stack: Stack) -> list[Unit]:
    return [unit for unit in measuring.attackers(battle, stack) if not unfit_to_attack(battle, unit)]


def hex_attacked(battle: Battle, stack: Stack, target: Stack) -> Hex | None:
    """One of the target's that is beside the stack and in its arc."""
    ground, pairs = battle.ground, ((start, end) for end in target.pose.hexes for start in stack.pose.hexes)
    return next((b for a, b in pairs if ground.distance(a, b) == 1 and measuring.bears(battle, stack.top, a, b)), None)


def cannot_attack(battle: Battle, stack: Stack, target: Stack) -> Refused | None:
    """For infantry."""
    if refusal := has_no_attack(battle, stack, target):
        return refusal
    if not hex_attacked(battle, stack, target):
        return Refused(f"{target.top} is not in a front hex of {stack.top}.", "H4")
    return None


def has_no_attack(battle: Battle, stack: Stack, target: Stack) -> Refused | None:
    """Wherever the two may stand."""
    top, is_repeated = stack.top, battle.rules.options.repeated_attacks == "on"
    if top.type.arm != "infantry":
        return Refused("Cavalry attacks only by an announced charge, and guns never attack.", "H11")
    if refusal := unfit_to_attack(battle, top):
        return refusal
    most = battle.rules.shock.attacks["skirmishers" if stack.pose.formation == "skirmish" else "formed"]
    has_more = is_repeated and top.type.old_guard and target.top.id in battle.shaken
    if (made := battle.attacks.get(top.id, 0)) >= (most if is_repeated else 1) and not has_more:
        return Refused(f"{top} has made its {counted(made, 'attack')} for this phase.", "W27")
    return None


def targets_of(battle: Battle, stack: Stack) -> list[Stack]:
    return [foe for foe in measuring.foes_within(battle, stack, 1) if not cannot_attack(battle, stack, foe)]


def attack(play: Play, stack: Stack, target: Stack) -> None:
    if refusal := cannot_attack(play.battle, stack, target):
        raise refusal
    declare(play, fit_to_attack(play.battle, stack), hex_attacked(play.battle, stack, target) or target.at)


def declare(play: Play, units: Sequence[Unit], at: Hex) -> None:
    target, start = play.battle.foes[units[0].side][at], play.battle.poses[units[0].id].at
    play.note(ev.Declared(ids(units), target.top.id))
    play.then(Contact(target.side, ids(units), at), Advance(ids(units), start, at))


def parties(battle: Battle, task: Contact) -> tuple[list[Unit], Stack]:
    return suffering.still_there(battle, task.units), battle.stacks[task.side][task.at]


def withdrawals(battle: Battle, task: Contact) -> retreats.Paths:
    units, target = parties(battle, task)
    return retreats.withdrawals(battle, target, units[0])


def contact(play: Play, task: Contact) -> None:
    """W25 comes before the defender's choice."""
    units, target = parties(play.battle, task)
    is_foregone = shock.foregone(measuring.assault(play.battle, units, target)[0], play.rules, Seeded(""))
    if not is_foregone and withdrawals(play.battle, task):
        sheets.search(play, task.side, target.at, play.rules.movement.withdrawal)
    if not is_foregone and withdrawals(play.battle, task):
        play.ask(task)
    else:
        fight(play, task)


def withdraw(play: Play, task: Contact, to: Hex) -> None:
    """W36: a crew that leaves before infantry fires first."""
    (attacker, *_), target = parties(play.battle, task)
    is_battery, stack = target.pose.formation == "deployed", play.battle.stack_of(attacker)
    path = retreats.chosen(withdrawals(play.battle, task), to, "W36" if is_battery else "W31")
    line = is_battery and attacker.type.arm == "infantry" and measuring.sightline(play.battle, target.top, stack)
    if line:
        volleys.shoot(play, volleys.Volley(target.top, stack, line), is_reaction=True)
    retreats.give_way(play, target.units, path, "withdraws")


def fight(play: Play, task: Contact) -> None:
    resolve(play, task, *measuring.assault(play.battle, *parties(play.battle, task)))


def resolve(play: Play, task: Contact, assault: shock.Assault, firers: Sequence[Unit]) -> None:
    """The `firers` go with the assault's reactions. Nothing here measures."""
    units, target = parties(play.battle, task)
    start, clash = play.battle.poses[units[0].id].at, shock.attack(assault, play.rules, play.dice)
    fired = firers[: len(clash.shots)]
    play.note(ev.Attacked(ids(units), target.top.id, clash, ids(fired), play.dice.take_steps()))
    for firer, shot in zip(fired, clash.shots, strict=True):
        volleys.spend_ammunition(play, firer, shot)
    suffering.suffer(play, target.units, clash.defender, start, "shock")
    suffering.suffer(play, units, clash.attacker, task.at, "shock")


def advance(play: Play, task: Advance) -> None:
    """As many enter as the hex has room for, and the top unit always does."""
    battle, path = play.battle, (task.start, task.to)
    units = [unit for unit in suffering.still_there(battle, task.units) if battle.order(unit) != "routed"]
    if not units or battle.poses[units[0].id].at != task.start or task.to in battle.foes[units[0].side]:
        return
    poses = {unit: going.driven(battle, unit, path) for unit in units}
    while len(poses) > 1 and stacking.no_room(battle, poses):
        left, _ = poses.popitem()
        if battle.poses[left.id].wing:
            play.note(ev.Moved("forms", {left.id: going.driven(battle, left, path[:1])}))
    suffering.relocate(play, ev.Moved("advances", {unit.id: pose for unit, pose in poses.items()}, path))
    if units[0].type.old_guard:
        for foe in measuring.foes_within(play.battle, play.battle.stack_of(units[0]), 1):
            suffering.check(play, foe, Cause("H14"), task.to)
