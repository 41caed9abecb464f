"""O3, O7, O25: who may fire at whom."""

from collections.abc import Iterator

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.ground.measure import Point, distance, within
from umpire.rules.odc.actions import Fire
from umpire.rules.odc.battle.command import out_of_command
from umpire.rules.odc.battle.engagements import engaged, in_close_combat, is_engaged
from umpire.rules.odc.battle.events import Event, Fired
from umpire.rules.odc.battle.harm import aftermath
from umpire.rules.odc.battle.measuring import measure_shot
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.fire import Shot, direct_fire


def fire(battle: Battle, action: Fire, dice: Dice) -> list[Event]:
    firer, target = battle.own(action.unit), battle.unit(action.target)
    return shoot(battle, firer, target, aim(battle, firer, target), dice)


def shoot(battle: Battle, firer: Unit, target: Unit, shot: Shot, dice: Dice) -> list[Event]:
    effect = direct_fire(shot, battle.setting.rules, dice)
    fired = Fired(firer.id, target.id, distance(battle.at(firer), battle.at(target)), effect, dice.take_steps())
    return [fired, *aftermath(battle, target, effect, dice)]


def aim(battle: Battle, firer: Unit, target: Unit) -> Shot:
    """The shot, if the table allows it. The fire chart has the last word on range and kind of target."""
    if refusal := cannot_fire(battle, firer):
        raise refusal
    if target.side == firer.side:
        raise Refused(f"{target} is on your own side.")
    shot = measure_shot(battle, firer, start := battle.at(firer), battle.standing(target))
    if blocker := battle.setting.table.blocker(start, battle.at(target)):
        raise Refused(f"{firer} cannot see {target}: blocked by {blocker.title}.", "OH4")
    if is_engaged(battle, target):
        raise Refused(f"{target} is in close combat, and nobody fires into one.", "OR17")
    check_gun(battle, firer, target)
    return shot


def check_gun(battle: Battle, firer: Unit, target: Unit) -> None:
    if gun_is_spent(battle, firer, target):
        raise Refused(f"{firer} has used its gun. Its other attack is by ATGM, at a ground vehicle.", "O25")


def cannot_fire(battle: Battle, firer: Unit) -> Refused | None:
    if refusal := not_ready(battle, firer):
        return refusal
    if is_engaged(battle, firer):
        return Refused(f"{firer} is in close combat, and nobody fires out of one.", "OR17")
    return None


def not_ready(battle: Battle, firer: Unit) -> Refused | None:
    if battle.spirit(firer) == "retreat":
        return Refused(f"{firer} is in retreat, and does not fire.", "O22")
    if battle.shots_left(firer):
        return out_of_command(battle, firer)
    if firer.id in battle.fired:
        return Refused(f"{firer} has already fired this turn.", "O3")
    if battle.firing_move(firer):
        return Refused(f"{firer} has moved too far to fire this turn.", "O25")
    return Refused(f"{firer} has moved, so it cannot fire this turn.", "O3")


def gun_is_spent(battle: Battle, firer: Unit, target: Unit) -> bool:
    """O25: of a helicopter's attacks, only one is by its gun."""
    if firer.id not in battle.fired:
        return False
    targets = target, *map(battle.unit, battle.fired[firer.id])
    by_gun = [firer.weapon_against(each.type.armor) != firer.anti_tank for each in targets]
    return by_gun[0] and any(by_gun[1:])


def shots(battle: Battle, firer: Unit) -> Iterator[tuple[Unit, Shot]]:
    """Every shot that the unit may take now."""
    if not cannot_fire(battle, firer):
        yield from (each for each in targets(battle, firer) if not gun_is_spent(battle, firer, each[0]))


def targets(battle: Battle, firer: Unit) -> Iterator[tuple[Unit, Shot]]:
    """Every shot that the unit has from where it stands, whether or not it has acted."""
    start, open_to_fire = battle.at(firer), list(_open_to_fire(battle, firer))
    fighting = engaged(battle, open_to_fire)
    return ((target, measure_shot(battle, firer, start, target)) for target in open_to_fire if target not in fighting)


def _open_to_fire(battle: Battle, firer: Unit) -> Iterator[Unit]:
    start, enemies = battle.at(firer), battle.enemy_of(firer.side)
    in_range = enemies.near(start, battle.setting.armies.longest_reach[firer])
    return (target for target in in_range if _bears_on(battle, firer, start, target, enemies.places[target]))


def _bears_on(battle: Battle, firer: Unit, start: Point, target: Unit, at: Point) -> bool:
    reach = battle.setting.armies.reach.get((firer.weapon_against(target.type.armor), target.type.armor))
    return reach is not None and within(start, at, reach) and battle.setting.table.sees(start, at)


def able_to_fire(battle: Battle) -> list[Unit]:
    """The scene, the prompt and the offers all ask."""
    if "able to fire" not in battle.answers:
        battle.answers["able to fire"] = _able_to_fire(battle)
    return list(battle.answers["able to fire"])


def _able_to_fire(battle: Battle) -> list[Unit]:
    fighting = in_close_combat(battle)
    ready = (u for u in battle.at_hand() if battle.shots_left(u) and u not in fighting and not not_ready(battle, u))
    return [
        unit
        for unit in ready
        if any(t not in fighting and not gun_is_spent(battle, unit, t) for t in _open_to_fire(battle, unit))
    ]
