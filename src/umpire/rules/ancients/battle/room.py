"""A10: where there is room for a unit."""

from collections.abc import Collection, Mapping

from umpire.core.errors import Refused
from umpire.ground.blocks import Footprint
from umpire.ground.measure import Point, hundredths
from umpire.ground.table import CLOSED, WHOLE_MOVE, Going, region
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle.going import fordings, is_deep
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle

Blocks = Mapping[Unit, Footprint]


def others(battle: Battle, movers: Collection[Unit]) -> dict[Unit, Footprint]:
    """The blocks that stay where they are."""
    return {unit: block for unit, block in battle.blocks.items() if unit not in movers}


def no_room(battle: Battle, unit: Unit, pose: Pose, blocks: Blocks) -> Refused | None:
    block = battle.setting.footprint(pose)
    if not block.lies_within(battle.setting.plan.extent):
        return Refused(f"{unit} would be off the table.", "A10")
    if other := next((other for other, there in blocks.items() if block.overlaps(there)), None):
        return Refused(f"{unit} would end on top of {other}.", "A10")
    return None


def too_near(battle: Battle, unit: Unit, pose: Pose) -> Refused | None:
    block, keep_off = battle.setting.footprint(pose), battle.rules.movement.keep_off
    if foe := next(
        (f for f, there in battle.foes_of(unit).items() if block.is_near(there, hundredths(keep_off) - 1)), None
    ):
        return Refused(f"{unit} may come within {keep_off:g} of {foe} only by charging.", "A10")
    return None


def strays(battle: Battle, unit: Unit, to: Point) -> Refused | None:
    """A unit that has been driven out of the zone that it keeps to is free until it is back."""
    if name := unit.group.formation.keeps_to:
        zone = battle.setting.scenario.zone_named(name)
        if region(zone.outline).holds(battle.at(unit)) and not region(zone.outline).holds(to):
            return Refused(f"{unit} may not leave the zone '{zone.name}'.", "Arrivals")
    return None


def foe_in_the_way(battle: Battle, unit: Unit, start: Pose, to: Point) -> Unit | None:
    block = battle.setting.footprint(start)
    return next((foe for foe, there in battle.foes_of(unit).items() if block.sweeps(to, there)), None)


def is_wading(battle: Battle, unit: Unit) -> bool:
    return is_deep(battle.ground_under(unit), battle.poses[unit.id].column)


def going_of(battle: Battle, unit: Unit, column: bool) -> Going:
    return battle.setting.going(unit.name, column, is_wading(battle, unit))


def ground_cost(battle: Battle, unit: Unit, start: Point, end: Point, column: bool, *, wading: bool) -> int:
    """A9, E3: the share of `WHOLE_MOVE` that a straight line takes, or `CLOSED`."""
    table = battle.grid_for(unit.side).table
    cost = table.cost([start, end], battle.setting.going(unit.name, column, wading))
    if cost < CLOSED and battle.setting.near_a_ford(start, end):
        cost += round(battle.rules.movement.ford * WHOLE_MOVE) * fordings(table, start, end, column)
    return cost


def is_open(battle: Battle, unit: Unit, start: Point, to: Point, going: Going) -> bool:
    return battle.grid_for(unit.side).table.cost([start, to], going) < CLOSED
