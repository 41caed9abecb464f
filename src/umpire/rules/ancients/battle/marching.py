"""A7 to A10: moving, wheeling and changing formation."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import percent
from umpire.ground.measure import distance, in_arc, turn_between
from umpire.ground.table import CLOSED, WHOLE_MOVE
from umpire.rules.ancients.actions import March, Pose
from umpire.rules.ancients.battle import orders, room
from umpire.rules.ancients.battle.events import Event
from umpire.rules.ancients.battle.going import is_deep
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle


def march(battle: Battle, action: March, dice: Dice) -> list[Event]:
    units = orders.movers(battle, (route.unit for route in action.routes))
    going = {unit: route.legs for unit, route in zip(units, action.routes, strict=True) if route.legs}
    if not going:
        raise Refused("Give at least one of the units somewhere to go.")
    blocks = room.others(battle, going)
    for unit, legs in going.items():
        if refusal := cannot_go(battle, unit, legs) or cannot_stop(battle, unit, legs[-1], blocks):
            raise refusal
        blocks[unit] = battle.setting.footprint(legs[-1])
    return orders.carry_out(battle, action.commander, "marches", action.routes, dice)


def cannot_go(battle: Battle, unit: Unit, legs: Sequence[Pose]) -> Refused | None:
    """What is true of a route here is true of any longer one."""
    if not all(battle.setting.plan.holds(leg.at) for leg in legs):
        return Refused(f"{unit} would leave the table.", "A10")
    if (cost := cost_of(battle, unit, legs)) >= CLOSED:
        return _closed(battle, unit, legs)
    if cost > (allowed := orders.allowance(battle, unit)):
        has = "" if allowed == WHOLE_MOVE else f", and it has {percent(allowed / WHOLE_MOVE)}"
        return Refused(f"That would take {-(-100 * cost // WHOLE_MOVE)}% of the move of {unit}{has}.", "A7")
    for start, leg in pairwise((battle.poses[unit.id], *legs)):
        if foe := room.foe_in_the_way(battle, unit, replace(leg, at=start.at), leg.at):
            return Refused(f"{foe} is in the way of {unit}.", "A10")
    return None


def cannot_stop(battle: Battle, unit: Unit, pose: Pose, blocks: room.Blocks) -> Refused | None:
    return (
        room.strays(battle, unit, pose.at)
        or room.no_room(battle, unit, pose, blocks)
        or room.too_near(battle, unit, pose)
    )


def cost_of(battle: Battle, unit: Unit, legs: Sequence[Pose], *, may_wade: bool = False) -> int:
    """The share of `WHOLE_MOVE` that the legs take, or `CLOSED`."""
    chart, wading, cost = battle.rules.movement, may_wade or room.is_wading(battle, unit), 0
    for start, leg in pairwise((battle.poses[unit.id], *legs)):
        ground = room.ground_cost(battle, unit, start.at, leg.at, leg.column, wading=wading)
        is_ahead = in_arc(start.at, leg.facing, chart.incline, leg.at)
        cost += ground if is_ahead else round(ground / chart.sidestep)
        cost += round(chart.forming * WHOLE_MOVE) * (leg.column != start.column) + _wheel_cost(battle, unit, start, leg)
    return min(cost, CLOSED)


def length_of(start: Pose, legs: Sequence[Pose]) -> int:
    return sum(distance(a.at, b.at) for a, b in pairwise((start, *legs)))


def _wheel_cost(battle: Battle, unit: Unit, start: Pose, leg: Pose) -> int:
    if unit.type.light or start.column or leg.column:
        return 0
    inches = abs(turn_between(start.facing, leg.facing)) / battle.rules.movement.wheel
    return round(WHOLE_MOVE * inches / unit.type.move)


def meets_deep_water(battle: Battle, unit: Unit, legs: Sequence[Pose]) -> bool:
    table, steps = battle.grid_for(unit.side).table, list(pairwise((battle.poses[unit.id], *legs)))
    on_the_way = (
        is_deep(kinds, leg.column) for start, leg in steps for _, kinds in table.stretches([start.at, leg.at])
    )
    return any(on_the_way) or any(is_deep(table.kinds_at(leg.at), leg.column) for leg in legs)


def _closed(battle: Battle, unit: Unit, legs: Sequence[Pose]) -> Refused:
    if meets_deep_water(battle, unit, legs) and not room.is_wading(battle, unit):
        return Refused(
            f"{unit} must stop at the bank, and cross next turn; or use a ford, or a bridge in column.", "E2"
        )
    return Refused(f"That ground is closed to {unit}.", "A9")
