"""O3, O5, O24, OH2: moving."""

from collections.abc import Collection, Iterator, Sequence

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import listing, quote, spelled
from umpire.game.action_parts import check_each_once
from umpire.game.boards import Road
from umpire.ground.measure import Point
from umpire.ground.table import CLOSED, WHOLE_MOVE, base_in_the_way
from umpire.rules.odc.actions import MarchOff, Move, Order
from umpire.rules.odc.battle.command import strays
from umpire.rules.odc.battle.events import Bound, Event, Left, Moved, Paced, Secret
from umpire.rules.odc.battle.measuring import Places, bad_ground, closed_to, crowded, enemies_touching, enemy_bases
from umpire.rules.odc.battle.morale import will_not_advance
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle

OFF_THE_TABLE = -100_000, -100_000


def roll_for_pace(battle: Battle, dice: Dice) -> Iterator[Paced]:
    """O24: as Move/Fire opens, each formation on the table rolls for its move."""
    if battle.setting.options.movement_dice == "off":
        return
    shares = {f"{share:.0%} of a move": share for share in battle.setting.rules.movement.dice}
    row = Row("Movement", tuple(f"{share:.0%} of a move" for share in battle.setting.rules.movement.dice))
    here = (battle.unit(unit) for carrier in battle.poses for unit in (carrier, battle.loads.get(carrier, carrier)))
    for _, name in sorted({battle.formation_id(unit) for unit in here if unit.side == battle.side}):
        dice.concerning(name)
        share = shares[dice.roll_on(row, what="Movement", rule="O24")]
        yield Paced(name, round(share * WHOLE_MOVE), dice.take_steps())


def move(battle: Battle, action: Move, dice: Dice) -> Sequence[Event]:
    events = _moves(battle, action.orders, leaving=())
    if not battle.bound:
        return events
    return [*events, *_bound(battle, tuple(moved.unit for moved in events if moved.unit in battle.bound), None)]


def march_off(battle: Battle, action: MarchOff, dice: Dice) -> list[Event]:
    """OH10: a unit that ends its move at the road's edge leaves by it."""
    road = road_to(battle, action.to)
    ends = {o.unit: o.path[-1] if o.path else battle.at(battle.own(o.unit)) for o in action.orders}
    leaving = {unit for unit, at in ends.items() if battle.setting.is_at_edge(at, road.edge)}
    events: list[Event] = []
    for moved in _moves(battle, action.orders, leaving):
        events.append(moved)
        if moved.unit in leaving:
            events.append(Left(moved.unit, battle.loads.get(moved.unit), road.end))
    setting_out = tuple(unit for unit in ends if unit not in leaving and battle.bound.get(unit) != road.end)
    return [*events, *_bound(battle, setting_out, road.end)]


def _bound(battle: Battle, units: tuple[str, ...], to: str | None) -> list[Event]:
    return [Secret(battle.side, Bound(units, to))] if units else []


def road_to(battle: Battle, board: str) -> Road:
    roads = battle.setting.roads
    if name := spelled(board, roads):
        return roads[name]
    raise Refused(f"No road leads from here to {quote(board)}. Roads lead to: {listing(roads) or 'nowhere'}.", "OH10")


def _moves(battle: Battle, orders: Sequence[Order], leaving: Collection[str]) -> list[Moved]:
    """Units ordered together may end on places that others of them leave. Those `leaving` need no place."""
    if len(orders) > 1:
        check_each_once([order.unit for order in orders])
    events, places = [], {}
    for order in orders:
        events.append(march(battle, order))
        if order.path:
            places[order.unit] = OFF_THE_TABLE if order.unit in leaving else order.path[-1]
    for order in orders:
        if order.path:  # as `cannot_stop`, but the path is known to end on open ground
            unit, at = battle.setting.units[order.unit], order.path[-1]
            refusal = None if order.unit in leaving else _others_in_the_way(battle, unit, at, places)
            if refusal := refusal or will_not_go(battle, unit, at):
                raise refusal
    return events


def march(battle: Battle, order: Order) -> Moved:
    unit = battle.own(order.unit)
    if not (left := battle.move_left(unit)) or unit.id in battle.fired:
        check_may_move(battle, unit)
    before, cost = battle.spent.get(unit.id, 0), path_cost(battle, unit, order.path)
    if cost > left:
        needs, has = -(-100 * (before + cost) // WHOLE_MOVE), 100 * (before + left) // WHOLE_MOVE
        limit = "" if has == 100 else f", and has {has}%"
        raise Refused(f"That is too far for {unit}: it would use {needs}% of a move{limit}.", "O5")
    return Moved(unit.id, order.path, order.facing, before + cost)


def check_may_move(battle: Battle, unit: Unit) -> None:
    if refusal := cannot_move(battle, unit):
        raise refusal


def cannot_move(battle: Battle, unit: Unit) -> Refused | None:
    if unit.id in battle.suppressed:
        return Refused(f"{unit} is suppressed, so it cannot move.", "O20")
    if unit.id in battle.fired and not (unit.id in battle.fired_first and battle.firing_move(unit)):
        return Refused(f"{unit} has fired, so it cannot move this turn.", "O3")
    if battle.spirit(unit) == "retreat" and not battle.move_left(unit):
        return Refused(f"{unit} is in retreat, and takes no orders.", "O22")
    return None


def path_cost(battle: Battle, unit: Unit, path: Sequence[Point]) -> int:
    """O5: the share of a move that a path from the unit's place takes."""
    table, whole = battle.setting.table, (battle.at(unit), *path)
    for at in path:
        if not table.holds(at):
            raise Refused(f"{unit} must stay on the table.", "OH2")
    cost = table.cost(whole, battle.setting.going(unit), enemy_bases(battle, unit.side))
    if cost == CLOSED:
        raise _what_closes(battle, unit, whole)
    return cost


def cannot_stop(battle: Battle, unit: Unit, at: Point, moved: Places | None = None) -> Refused | None:
    return cannot_stand(battle, unit, at, moved) or will_not_go(battle, unit, at)


def cannot_stand(battle: Battle, unit: Unit, at: Point, moved: Places | None = None) -> Refused | None:
    return bad_ground(battle, unit, at) or _others_in_the_way(battle, unit, at, moved or {})


def _others_in_the_way(battle: Battle, unit: Unit, at: Point, moved: Places) -> Refused | None:
    if touched := enemies_touching(battle, unit.side, at):
        if unit.type.flies or any(other.type.flies for other in touched):
            return Refused("A helicopter fights no close combat. Stop clear of contact.", "O25")
        if not unit.type.dice:
            return Refused(f"{unit} is unarmed, and cannot move into contact.", "OH1")
    return crowded(battle, unit, at, touched, moved)


def will_not_go(battle: Battle, unit: Unit, at: Point) -> Refused | None:
    if not (battle.adrift or battle.setting.has_morale):
        return None
    return strays(battle, unit, at) or will_not_advance(battle, unit, at)


def _what_closes(battle: Battle, unit: Unit, path: Sequence[Point]) -> Refused:
    table = battle.setting.table
    if (met := base_in_the_way(path, enemy_bases(battle, unit.side))) is not None:
        return Refused(f"{unit} cannot pass through {battle.enemies(unit.side)[met]}.", "OH2")
    crossed = [kinds for _, kinds in table.stretches(path)] + [table.kinds_at(at) for at in path]
    refusals = (closed_to(unit, kinds, battle.setting.rules) for kinds in crossed)
    return next(filter(None, refusals), Refused(f"That is much too far for {unit}.", "O5"))
