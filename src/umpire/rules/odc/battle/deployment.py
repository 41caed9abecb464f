"""O1: setting up, and bringing reinforcements on."""

from collections.abc import Iterator

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import key
from umpire.game.action_parts import check_each_once
from umpire.ground.measure import Point, bearing
from umpire.rules.odc.actions import Mount, Place, Placement
from umpire.rules.odc.battle.events import Event, Mounted, Placed, Summoned
from umpire.rules.odc.battle.measuring import Places, enemies_touching, no_clear_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import check_fits

RULE = "Set-up"


def summon(battle: Battle, side: str, turn: int, dice: Dice) -> Iterator[Summoned]:
    """Each formation that is due arrives, or rolls to."""
    for owner, formation in battle.setting.formations:
        due = formation.arrives
        if owner == side and due and due.turn <= turn and (side, formation.name) not in battle.arrived:
            row = due.roll and Row.of(formation.name, "delayed", (due.roll, "arrives"))
            dice.concerning(formation.name)
            result = dice.roll_on(row, what="Reinforcements", rule=RULE) if row else "arrives"
            yield Summoned(side, formation.name, result == "arrives", dice.take_steps())


def waiting(battle: Battle) -> list[Unit]:
    """The phasing side's units that are due on the table and not yet on it."""
    if not battle.zones:
        return []
    accounted_for = {*battle.poses, *battle.loads.values(), *battle.hands_off}
    units = (battle.setting.units[unit] for unit in battle.zones if unit not in accounted_for)
    return [unit for unit in units if unit.side == battle.side]


def deployable(battle: Battle) -> list[Unit]:
    """The units, loads aside, that may be placed or placed again in this phase."""
    return waiting(battle) + [unit for unit in battle.at_hand() if unit.id in battle.zones] if battle.zones else []


def still_to_place(battle: Battle) -> list[Unit]:
    """Those that wait, or touch an enemy that has since been found. One with no room comes on when there is some."""
    units = (
        u for u in deployable(battle) if u.id not in battle.poses or enemies_touching(battle, u.side, battle.at(u))
    )
    return [unit for unit in units if any(open_places(battle, unit, {}))]


def open_places(battle: Battle, unit: Unit, taken: Places) -> Iterator[Point]:
    nodes = battle.setting.zone_nodes(battle.zones[unit.id])
    places = (battle.setting.grid.points[node] for node in nodes.tolist())
    return (at for at in places if not cannot_place(battle, unit, at, taken))


def cannot_place(battle: Battle, unit: Unit, at: Point, taken: Places) -> Refused | None:
    if not battle.setting.zone(zone := battle.zones[unit.id]).holds(at):
        return Refused(f"{unit} must start inside its zone, {zone}.", RULE)
    if enemies_touching(battle, unit.side, at):
        return Refused(f"{unit} cannot start in contact with the enemy.", RULE)
    return no_clear_room(battle, unit, at, taken)


def usual_facing(battle: Battle, unit: Unit, at: Point) -> int:
    """As the scenario says for the unit's own zone, or else toward the middle of the table."""
    as_listed = unit.facing is not None and key(battle.zones[unit.id]) == key(unit.formation.zone or "")
    return (unit.facing or 0) if as_listed else bearing(at, battle.setting.scenario.table.center)


def place(battle: Battle, action: Place, dice: Dice) -> list[Event]:
    check_each_once([p.unit for p in action.placements])
    allowed = {unit.id for unit in deployable(battle)}
    allowed |= {load for carrier, load in battle.loads.items() if carrier in allowed}
    taken = {p.unit: p.at for p in action.placements if battle.unit(p.unit)}
    for placement in action.placements:
        unit = battle.unit(placement.unit)
        if unit.id not in allowed:
            raise Refused(f"{unit} cannot be placed now.", RULE)
        if refusal := cannot_place(battle, unit, placement.at, taken):
            raise refusal
    return [Placed(p.unit, p.at, p.facing) for p in action.placements]


def load_up(battle: Battle, action: Mount, dice: Dice) -> list[Event]:
    """Units that share a zone may start mounted, at no cost."""
    unit, carrier = battle.unit(action.unit), battle.unit(action.carrier)
    allowed = deployable(battle)
    if unit not in allowed or carrier not in allowed or not share_a_zone(battle, unit, carrier):
        raise Refused("A unit starts aboard only a transport that is being placed in the same zone.", RULE)
    check_fits(battle, unit, carrier)
    return [Mounted(unit.id, carrier.id, {})]


def share_a_zone(battle: Battle, first: Unit, second: Unit) -> bool:
    return battle.zones[first.id] == battle.zones[second.id]


def anywhere(battle: Battle, unit: Unit) -> Place:
    """The first legal place for a unit that is still to be placed."""
    at = next(open_places(battle, unit, {}))
    return Place((Placement(unit.id, at, usual_facing(battle, unit, at)),))
