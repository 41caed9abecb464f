"""O3, O6, O23, OH10: marking what has moved. How far it went is the players' business."""

from collections.abc import Iterator

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.game.action_parts import check_each_once
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle import transport
from umpire.rules.odc.battle.command import headquarters, out_of_command
from umpire.rules.odc.battle.movement import check_may_move, road_to
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle, Pose
from umpire.rules.odc.table import actions as act

ANYWHERE = "where you have agreed"
"""The one zone of a game that has no map."""
SOMEWHERE = Pose((0, 0), 0)
"""The books need to know that a unit is on the table, but never where."""


def march(battle: Battle, action: act.March, dice: Dice) -> list[ev.Event]:
    check_each_once(action.units)
    return [event for unit in action.units for event in moved(battle, battle.own(unit), short=action.short)]


def moved(battle: Battle, unit: Unit, *, short: bool) -> Iterator[ev.Event]:
    """It is marked as having spent the least that it can have, which leaves the rest for mounting or dismounting."""
    check_may_move(battle, unit)
    least = 1 if short else min(battle.firing_move(unit) + 1, battle.allowance(unit))
    yield ev.Moved(unit.id, (), SOMEWHERE.facing, max(least, battle.spent.get(unit.id, 0)))
    yield from sheltering(battle, unit, cover=False)


def has_moved(battle: Battle, unit: Unit) -> bool:
    """One that has only just come on has not, though it cannot fire."""
    return battle.spent.get(unit.id, 0) > 0


def sheltering(battle: Battle, unit: Unit, *, cover: bool) -> list[ev.Sheltered]:
    return [] if cover == (unit.id in battle.sheltered) else [ev.Sheltered(unit.id, cover)]


def load(battle: Battle, action: act.Load, dice: Dice) -> list[ev.Event]:
    unit, carrier = battle.own(action.unit), battle.own(action.carrier)
    transport.check_fits(battle, unit, carrier)
    paying = (unit, carrier) if battle.phase == "move-fire" else ()
    spent = {each.id: transport.after_paying(_unmarked(battle, each), each) for each in paying}
    return [ev.Mounted(unit.id, carrier.id, spent), *sheltering(battle, unit, cover=False)]


def unload(battle: Battle, action: act.Unload, dice: Dice) -> list[ev.Event]:
    carrier = battle.own(action.carrier)
    if refusal := out_of_command(battle, carrier):
        raise refusal
    unit, spent = transport.unloading(_unmarked(battle, carrier), carrier)
    if battle.phase != "move-fire":
        return [ev.Placed(unit.id, SOMEWHERE.at, SOMEWHERE.facing)]
    return [ev.Dismounted(unit.id, carrier.id, SOMEWHERE.at, SOMEWHERE.facing, spent)]


def _unmarked(battle: Battle, unit: Unit) -> Battle:
    """A mark for moving says nothing of how much of the move is left."""
    is_a_mark = battle.spent.get(unit.id) in (1, battle.firing_move(unit) + 1)
    return battle.but(spent={**battle.spent, unit.id: 0}) if is_a_mark else battle


def leave(battle: Battle, action: act.Leave, dice: Dice) -> list[ev.Event]:
    check_each_once(action.units)
    units = [battle.own(unit) for unit in action.units]
    for unit in units:
        check_may_move(battle, unit)
    if battle.setting.name and action.to is None:
        raise Refused("In a campaign a unit leaves only by a road. Name the table that it leads to.", "OH10")
    to = None if action.to is None else road_to(battle, action.to).end
    marks = [mark for unit in units for mark in sheltering(battle, unit, cover=False)]
    return [*marks, *(ev.Left(unit.id, battle.loads.get(unit.id), to) for unit in units)]


def stray(battle: Battle, action: act.Stray, dice: Dice) -> list[ev.Event]:
    unit = battle.own(action.unit)
    if not may_stray(battle, unit):
        raise Refused(f"{unit} cannot be marked as out of command now.", "O23")
    return [ev.OutOfCommand({**battle.adrift, unit.id: leash(battle, unit)})]


def may_stray(battle: Battle, unit: Unit) -> bool:
    is_open = battle.setting.options.command == "on" and unit.id not in battle.adrift and unit.id not in battle.fired
    return is_open and leash(battle, unit)[0] != unit.id


def leash(battle: Battle, unit: Unit) -> tuple[str, int]:
    hq, reach = headquarters(battle, battle.formation_id(unit))
    return hq.id, reach
