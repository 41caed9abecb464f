"""O7-O19: shots, barrages and close combats, as the players have measured them."""

from collections.abc import Iterable, Sequence
from functools import partial

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.game.action_parts import check_each_once
from umpire.ground.measure import hundredths
from umpire.rules.odc.battle import assault, shooting, support
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.harm import aftermath
from umpire.rules.odc.battle.measuring import shot_by
from umpire.rules.odc.battle.movement import cannot_move
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import bail_out
from umpire.rules.odc.close_combat import Stand
from umpire.rules.odc.fire import Shot, direct_fire
from umpire.rules.odc.table import actions as act
from umpire.rules.odc.table.moving import SOMEWHERE, has_moved, moved, sheltering
from umpire.rules.odc.units import Target


def shoot(battle: Battle, action: act.Shoot, dice: Dice) -> list[ev.Event]:
    firer, target, shot = battle.unit(action.unit), battle.unit(action.target), aim(battle, action)
    effect = direct_fire(shot, battle.setting.rules, dice)
    fired = ev.Fired(firer.id, target.id, hundredths(action.range), effect, dice.take_steps())
    is_caught = firer.side != battle.side and not has_moved(battle, target)
    marks = moved(battle, target, short=True) if is_caught else sheltering(battle, target, cover=shot.target.cover)
    return [*marks, fired, *aftermath(battle, target, effect, dice)]


def aim(battle: Battle, action: act.Shoot) -> Shot:
    firer, target = battle.standing(battle.unit(action.unit)), battle.standing(battle.unit(action.target))
    if refusal := cannot_fire(battle, firer):
        raise refusal
    if target.side == firer.side:
        raise Refused(f"{target} is on the firer's own side.")
    if firer.side != battle.side and cannot_move(battle, target) and not has_moved(battle, target):
        raise Refused(f"Opportunity fire is only at a unit that moves, and {target} cannot.", "O19")
    shooting.check_gun(battle, firer, target)
    aimed_at = as_target(battle, target, cover=action.cover)
    return shot_by(battle, firer, aimed_at, action.range, flank=action.flank and target.type.armored)


def cannot_fire(battle: Battle, firer: Unit) -> Refused | None:
    if not (firer.type.weapon or firer.anti_tank):
        return Refused(f"{firer} is unarmed.", "OH1")
    if firer.side == battle.side or battle.spirit(firer) == "retreat":
        return shooting.not_ready(battle, firer)
    if battle.setting.options.opportunity_fire == "off":
        return Refused(f"{firer} fires in its own side's half of the turn.", "O2")
    return Refused(f"{firer} has taken its opportunity fire.", "O19") if firer.id in battle.fired else None


def as_target(battle: Battle, unit: Unit, *, cover: bool) -> Target:
    return unit.type.as_target(cover=cover, damaged=unit.id in battle.damaged)


def bombard(battle: Battle, action: act.Bombard, dice: Dice) -> list[ev.Event]:
    name = support.named(battle, action.name)
    units = _picked(battle, action.targets, under_the_sky(battle), "cannot be struck")
    guns = _picked(battle, action.guns, flak(battle), "cannot fire at this attack")
    if all(unit.side == battle.side for unit in units):
        raise Refused("No enemy unit has its center in the impact area.", "OR13")
    targets = [(unit, as_target(battle, unit, cover=unit.id in action.covered)) for unit in units]
    marks = [mark for unit, target in targets for mark in sheltering(battle, unit, cover=target.cover)]
    call = partial(ev.Called, name, None, support.impact_area(battle, name, SOMEWHERE.at, SOMEWHERE.facing))
    if battle.phase == "air":
        return [*marks, *support.sortie(battle, name, call, guns, targets, dice)]
    return [*marks, *support.fire_mission(battle, name, call, targets, dice)]


def under_the_sky(battle: Battle) -> list[Unit]:
    """OR13: the units that an impact area may hold, enemies first."""
    friends = battle.on_table(battle.side) if battle.setting.options.friendly_fire == "on" else []
    return [unit for unit in battle.enemies(battle.side) + friends if not unit.type.flies]


def flak(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.enemies(battle.side) if unit.type.anti_aircraft and battle.phase == "air"]


def fight(battle: Battle, action: act.Assault, dice: Dice) -> list[ev.Event]:
    return [settle(battle, action, dice)]


def settle(battle: Battle, action: act.Assault, dice: Dice) -> ev.Fought:
    attackers = _picked(battle, action.attackers, able_to_attack(battle), "cannot attack now")
    defenders = _picked(battle, action.defenders, able_to_defend(battle), "cannot be attacked")
    if stray := next((u for u in attackers if battle.bearer(u.id) not in action.attackers), None):
        raise Refused(f"{stray} attacks only along with its carrier.", "O16")
    if not (
        attackers and defenders and any(unit.type.on_foot and unit.id in battle.poses for unit in attackers + defenders)
    ):
        raise Refused("An engagement needs a dismounted foot stand on one side at least.", "OR17")
    return assault.settle(battle, _stands(attackers, action.attacker_cover), _stands(defenders, action.cover), dice)


def able_to_attack(battle: Battle) -> list[Unit]:
    """O16: infantry may attack from its vehicles."""
    units = (unit for carrier in battle.on_table(battle.side) for unit in (carrier, battle.load_of(carrier)) if unit)
    fit = (unit for unit in units if unit.id in battle.poses or (unit.type.armor == "infantry" and unit.type.dice))
    return [unit for unit in fit if not unit.type.flies and battle.bearer(unit.id) not in battle.used]


def able_to_defend(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.enemies(battle.side) if not unit.type.flies]


def _stands(units: Iterable[Unit], cover: bool) -> dict[Unit, Stand]:
    return {unit: Stand(str(unit), unit.type, unit.quality, cover) for unit in units}


def fall_back(battle: Battle, action: act.FallBack, dice: Dice) -> list[ev.Event]:
    assert battle.rout
    units = _picked(battle, action.cut_off, [*map(battle.unit, battle.rout.losers)], "is not falling back")
    bailing = [event for unit in units for event in bail_out(battle, unit, dice)]
    marks = (mark for unit in battle.rout.losers for mark in sheltering(battle, battle.unit(unit), cover=False))
    return [*(ev.Lost(unit.id, cut_off=True) for unit in units), *bailing, *marks, ev.RoutEnded()]


def _picked(battle: Battle, ids: Sequence[str], allowed: Sequence[Unit], objection: str) -> list[Unit]:
    """In the order of `allowed`, which is the order in which their dice are asked for."""
    check_each_once(ids)
    if wrong := next((unit for unit in map(battle.unit, ids) if unit not in allowed), None):
        raise Refused(f"{wrong} {objection}.")
    return [unit for unit in allowed if unit.id in ids]
