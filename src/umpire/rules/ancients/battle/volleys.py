"""A12: who may shoot at whom."""

from collections.abc import Iterator

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.ground.measure import hundredths
from umpire.rules.ancients.actions import Shoot
from umpire.rules.ancients.battle import room
from umpire.rules.ancients.battle.bookkeeping import apply
from umpire.rules.ancients.battle.charges import is_ahead
from umpire.rules.ancients.battle.events import Event, Shot
from umpire.rules.ancients.battle.going import is_wet, shelter_of
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.chances import Damage
from umpire.rules.ancients.shooting import Volley, shoot


def cannot_shoot(battle: Battle, unit: Unit) -> Refused | None:
    """All that the books know."""
    if not unit.type.shoots:
        return Refused(f"{unit} has nothing to shoot with.", "A12")
    if unit.id in battle.spent:
        return Refused(f"{unit} can shoot no more this turn.", "A12")
    if unit.id in battle.engaged:
        return Refused(f"{unit} is in melee.", "A12")
    if battle.moves.get(unit.id, 0) > (not unit.type.artillery):
        return Refused(f"{unit} has moved too far to shoot.", "A12")
    return None


def cannot_aim(battle: Battle, unit: Unit, target: Unit) -> Refused | None:
    if target.side == unit.side or target.id in battle.engaged:
        return Refused(f"{target} is {'a friend' if target.side == unit.side else 'in melee'}.", "A12")
    block, there = battle.blocks[unit], battle.blocks[target]
    if not block.is_near(there, hundredths(unit.type.range)):
        return Refused(f"{target} is beyond the range of {unit}, which is {unit.type.range:g}.", "A12")
    if is_wet(battle.ground_under(unit), battle.poses[unit.id].column):
        return Refused(f"{unit} cannot shoot from the river.", "A12")
    if not (unit.type.light or is_ahead(block, there)):
        return Refused(f"{target} is not to the front of {unit}.", "A12")
    if blocker := battle.setting.table.blocker(block.at, there.at):
        return Refused(f"{unit} cannot see {target} for {blocker.title}.", "A12")
    return _is_screened(battle, unit, target)


def _is_screened(battle: Battle, unit: Unit, target: Unit) -> Refused | None:
    if "hill" in battle.ground_under(unit) | battle.ground_under(target):
        return None
    line = battle.at(unit), battle.at(target)
    screen = next((other for other, block in room.others(battle, [unit, target]).items() if block.cuts(*line)), None)
    return Refused(f"{screen} is between {unit} and {target}.", "A12") if screen else None


def targets_of(battle: Battle, unit: Unit) -> list[Unit]:
    if cannot_shoot(battle, unit):
        return []
    block, reach = battle.blocks[unit], hundredths(unit.type.range)
    near = (foe for foe, there in battle.foes_of(unit).items() if block.is_near(there, reach))
    return [foe for foe in near if not cannot_aim(battle, unit, foe)]


def volley_of(battle: Battle, unit: Unit, target: Unit) -> Volley:
    shelter, column = shelter_of(battle.ground_under(target)), battle.poses[unit.id].column
    return Volley(unit.type, battle.strength(unit).stands, target.type, shelter, column)


def damage_of(battle: Battle, unit: Unit, target: Unit) -> Damage:
    return battle.setting.chances.of_volley(volley_of(battle, unit, target), battle.strength(target))


def loose(battle: Battle, unit: Unit, target: Unit, volley: Volley, dice: Dice) -> Shot:
    hits = shoot(volley, battle.rules, dice)
    return Shot(unit.id, target.id, hits, battle.strength(target).after(hits, battle.rules), dice.take_steps())


def shoot_at(battle: Battle, action: Shoot, dice: Dice) -> list[Event]:
    """The units shoot in turn, while the target lasts."""
    units, target = battle.own(action.units), battle.standing(action.target)
    if refusal := next(filter(None, (cannot_shoot(battle, u) or cannot_aim(battle, u, target) for u in units)), None):
        raise refusal
    shots: list[Event] = []
    for unit in units:
        if battle.is_in_play(target):
            shots.append(loose(battle, unit, target, volley_of(battle, unit, target), dice))
            battle = apply(battle, shots[-1])
    return shots


def next_volley(battle: Battle, dice: Dice) -> Iterator[Shot]:
    """A unit that has not shot by the end of the orders shoots at its nearest target."""
    for unit, block in battle.troops[battle.side].items():
        if targets := targets_of(battle, unit):
            target = min(targets, key=lambda foe: block.gap(battle.blocks[foe]))
            yield loose(battle, unit, target, volley_of(battle, unit, target), dice)
            return
