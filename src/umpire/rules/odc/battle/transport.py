"""O6, OH7: mounting, dismounting, and getting out of a wreck."""

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.ground.measure import Point, bearing, within
from umpire.ground.table import CLOSED
from umpire.rules.odc.actions import Dismount, Mount, Order
from umpire.rules.odc.battle.command import out_of_command
from umpire.rules.odc.battle.events import Bailed, Dismounted, Event, Mounted
from umpire.rules.odc.battle.measuring import enemies_touching
from umpire.rules.odc.battle.morale import shaken_words
from umpire.rules.odc.battle.movement import cannot_stand, check_may_move, march, will_not_go
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle


def mount(battle: Battle, action: Mount, dice: Dice) -> list[Event]:
    unit, carrier = battle.own(action.unit), battle.own(action.carrier)
    check_fits(battle, unit, carrier)
    walk = march(battle, Order(unit.id, action.path, battle.poses[unit.id].facing))
    if refusal := cannot_board(battle, unit, action.path[-1] if action.path else battle.at(unit), carrier):
        raise refusal
    spent = {unit.id: after_paying(battle, unit, walk.spent), carrier.id: after_paying(battle, carrier)}
    return [*([walk] if action.path else []), Mounted(unit.id, carrier.id, spent)]


def dismount(battle: Battle, action: Dismount, dice: Dice) -> list[Event]:
    carrier = battle.own(action.carrier)
    unit, spent = unloading(battle, carrier)
    if refusal := cannot_land(battle, unit, action.at, carrier):
        raise refusal
    return [Dismounted(unit.id, carrier.id, action.at, bearing(battle.at(carrier), action.at), spent)]


def unloading(battle: Battle, carrier: Unit) -> tuple[Unit, dict[str, int]]:
    """The load, and what both will have spent. It is left with no larger share of its move than its carrier."""
    unit = battle.load_of(carrier)
    if unit is None:
        raise Refused(f"{carrier} is carrying nothing.", "OH7")
    carrier_spent = after_paying(battle, carrier)
    return unit, {unit.id: max(after_paying(battle, unit), carrier_spent), carrier.id: carrier_spent}


def bail_out(battle: Battle, carrier: Unit, dice: Dice) -> list[Bailed]:
    """The roll for a destroyed carrier's load, if it has one. A survivor stands where the carrier stood."""
    unit = battle.load_of(carrier)
    if unit is None:
        return []
    row = Row.of("Load of a destroyed carrier", "lost", (battle.setting.rules.table.load_survives, "gets out"))
    dice.concerning(str(unit))
    result = dice.roll_on(row, what="Bailing out", rule="OH7")
    pose = battle.poses[carrier.id]
    return [Bailed(unit.id, carrier.id, pose.at, pose.facing, result != "lost", dice.take_steps())]


def check_fits(battle: Battle, unit: Unit, carrier: Unit) -> None:
    if not unit.type.on_foot:
        raise Refused(f"{unit} cannot be carried: only stands and guns can.", "OH7")
    if not carrier.type.transport:
        raise Refused(f"{carrier} is not a transport.", "OH7")
    if load := battle.load_of(carrier):
        raise Refused(f"{carrier} already carries {load}.", "OH7")


def cannot_land(battle: Battle, unit: Unit, at: Point, carrier: Unit) -> Refused | None:
    if battle.spirit(unit) != "good" and enemies_touching(battle, unit.side, at):
        return Refused(f"{unit} is {shaken_words(battle, unit)}, and starts no fight.", "O22")
    return out_of_command(battle, carrier) or cannot_stand(battle, unit, at) or not_alongside(battle, unit, at, carrier)


def cannot_board(battle: Battle, unit: Unit, at: Point, carrier: Unit) -> Refused | None:
    reluctance = will_not_go(battle, unit, at) if at != battle.at(unit) else None
    return reluctance or not_alongside(battle, unit, at, carrier)


def not_alongside(battle: Battle, unit: Unit, at: Point, carrier: Unit) -> Refused | None:
    setting = battle.setting
    if not within(at, battle.at(carrier), setting.contact):
        return Refused(f"{unit} must be touching {carrier}.", "OH7")
    going, between = setting.going(unit), [battle.at(carrier), at]
    if setting.table.cost(between, going) == CLOSED:
        return Refused(f"Ground that {unit} cannot cross lies between it and {carrier}.", "OH3")
    mixes = [*(kinds for _, kinds in setting.table.stretches(between)), *map(setting.table.kinds_at, between)]
    if obstacle := next((kind for kind in going.tolls if len({kind in mix for mix in mixes}) > 1), None):
        return Refused(f"{unit} cannot get in or out across the edge of a {obstacle}.", "O6")
    return None


def after_paying(battle: Battle, unit: Unit, spent: int = 0) -> int:
    check_may_move(battle, unit)
    total = max(spent, battle.spent.get(unit.id, 0)) + battle.setting.mounting
    if total - battle.spent.get(unit.id, 0) > battle.move_left(unit):
        raise Refused(f"{unit} has too little of its move left to mount or dismount.", "O6")
    return total
