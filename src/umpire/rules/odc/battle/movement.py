"""O3, O5, OH2: moving."""

from collections.abc import Sequence

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.ground.measure import Point
from umpire.ground.table import CLOSED, WHOLE_MOVE, base_in_the_way
from umpire.rules.odc.actions import Move, Order
from umpire.rules.odc.battle.events import Event, Moved
from umpire.rules.odc.battle.measuring import Places, closed_to, enemies_touching, enemy_bases, no_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle


def move(battle: Battle, action: Move, dice: Dice) -> list[Event]:
    """Units ordered together may end on places that others of them leave."""
    check_each_once([order.unit for order in action.orders])
    events = [march(battle, order) for order in action.orders]
    ends = {order.unit: order.path[-1] for order in action.orders if order.path}
    for unit_id, at in ends.items():
        if refusal := cannot_stop(battle, battle.unit(unit_id), at, ends):
            raise refusal
    return list(events)


def march(battle: Battle, order: Order) -> Moved:
    unit = battle.own(order.unit)
    check_may_move(battle, unit)
    spent = battle.spent.get(unit.id, 0) + path_cost(battle, unit, order.path)
    if spent > WHOLE_MOVE:
        raise Refused(f"That is too far for {unit}: it would use {-(-100 * spent // WHOLE_MOVE)}% of a move.", "O5")
    return Moved(unit.id, order.path, order.facing, spent)


def check_may_move(battle: Battle, unit: Unit) -> None:
    if unit.id in battle.fired:
        raise Refused(f"{unit} has fired, so it cannot move this turn.", "O3")


def path_cost(battle: Battle, unit: Unit, path: Sequence[Point]) -> int:
    """O5: the share of a move that a path from the unit's place takes."""
    setting, whole = battle.setting, [battle.at(unit), *path]
    if not all(map(setting.scenario.table.holds, path)):
        raise Refused(f"{unit} must stay on the table.", "OH2")
    cost = setting.table.cost(whole, setting.going(unit), enemy_bases(battle, unit.side))
    if cost == CLOSED:
        raise _what_closes(battle, unit, whole)
    return cost


def cannot_stop(battle: Battle, unit: Unit, at: Point, moved: Places | None = None) -> Refused | None:
    if not unit.type.dice and enemies_touching(battle, unit.side, at):
        return Refused(f"{unit} is unarmed, and cannot move into contact.", "OH1")
    return no_room(battle, unit, at, moved)


def check_each_once(units: Sequence[str]) -> None:
    if len(set(units)) < len(units):
        raise Refused("A unit is listed twice.")


def _what_closes(battle: Battle, unit: Unit, path: Sequence[Point]) -> Refused:
    table = battle.setting.table
    if (met := base_in_the_way(path, enemy_bases(battle, unit.side))) is not None:
        return Refused(f"{unit} cannot pass through {battle.enemies(unit.side)[met]}.", "OH2")
    crossed = [kinds for _, kinds in table.stretches(path)] + [table.kinds_at(at) for at in path]
    refusals = (closed_to(unit, kinds, battle.setting.rules) for kinds in crossed)
    return next(filter(None, refusals), Refused(f"That is much too far for {unit}.", "O5"))
