"""Proposing legal moves, for a player's gesture or a bot's wish. `movement` still decides."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from umpire.core.errors import Refused
from umpire.ground.measure import Point, ahead, along, bearing, distance, within
from umpire.ground.routes import as_far_as
from umpire.ground.table import CLOSED, WHOLE_MOVE
from umpire.ground.terrain import Edge
from umpire.rules.odc.actions import Order
from umpire.rules.odc.battle.measuring import Places, enemies_touching, enemy_bases
from umpire.rules.odc.battle.movement import OFF_THE_TABLE, cannot_stand, cannot_stop, will_not_go
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import cannot_board

Objection = Callable[[Battle, Unit, Point, Places | None], Refused | None]

BACK_OFF = 20
PLACES_TRIED = 5
AROUND = [0, *(sign * turn for turn in range(20, 180, 20) for sign in (1, -1)), 180]


def best_way(battle: Battle, unit: Unit, waypoints: Sequence[Point]) -> list[Point]:
    """The cheapest path through the waypoints, from the unit's place. A leg with no way round is left straight."""
    setting, path = battle.setting, [battle.at(unit)]
    others = enemy_bases(battle, unit.side)
    for goal in waypoints:
        path += setting.grid.route(path[-1], goal, setting.going(unit), others) or [goal]
    return path


def this_turn(
    battle: Battle, unit: Unit, path: Sequence[Point], moved: Places | None = None, objection: Objection = cannot_stop
) -> list[Point]:
    """As much of a path, start included, as the unit can go now and have room to stop."""
    setting, others = battle.setting, enemy_bases(battle, unit.side)
    going, budget = setting.going(unit), battle.move_left(unit)
    done = as_far_as(setting.table, path, going, budget, others)
    while len(done) > 1 and (
        objection(battle, unit, done[-1], moved) or setting.table.cost(done, going, others) > budget
    ):
        length = distance(done[-2], done[-1]) - BACK_OFF
        done[-1:] = [along(done[-2], done[-1], length)] if length > 0 else []
    return done


def off_by(battle: Battle, units: Sequence[Unit], edge: Edge) -> list[Order]:
    """Orders for those of the units that can leave by an edge, or get nearer to it. The nearest go first."""
    orders, moved = [], dict[str, Point]()
    for unit in sorted(units, key=lambda unit: battle.setting.gaps_to_edges(battle.at(unit))[edge]):
        path = _to_the_edge(battle, unit, edge, moved)
        if (leaves := battle.setting.is_at_edge(path[-1], edge)) or len(path) > 1:
            orders.append(order_for(battle, unit, path[1:]))
            moved[unit.id] = OFF_THE_TABLE if leaves else path[-1]
    return orders


def _to_the_edge(battle: Battle, unit: Unit, edge: Edge, moved: Places) -> list[Point]:
    """This turn's part of the cheapest way off an edge, start included."""

    def objection(battle: Battle, unit: Unit, at: Point, moved: Places | None) -> Refused | None:
        return (
            will_not_go(battle, unit, at)
            if battle.setting.is_at_edge(at, edge)
            else cannot_stop(battle, unit, at, moved)
        )

    return this_turn(battle, unit, _way_off(battle, unit, edge), moved, objection)


def in_retreat(battle: Battle, unit: Unit, edge: Edge) -> list[Point]:
    """As `_to_the_edge`, for a unit that heeds no HQ, passes the enemy if it must, and starts no fight."""

    def objection(battle: Battle, unit: Unit, at: Point, moved: Places | None) -> Refused | None:
        if battle.setting.is_at_edge(at, edge):
            return None
        return Refused("") if enemies_touching(battle, unit.side, at) else cannot_stand(battle, unit, at)

    return this_turn(battle, unit, _way_off(battle, unit, edge), None, objection)


def _way_off(battle: Battle, unit: Unit, edge: Edge) -> list[Point]:
    setting, start = battle.setting, battle.at(unit)
    if setting.is_at_edge(start, edge):
        return [start]
    reach = setting.grid.reach(start, setting.going(unit), others=enemy_bases(battle, unit.side))
    exits = setting.grid.along(edge)
    nearest = exits.item(reach.cost[exits].argmin())
    return [start, *reach.path_to_node(nearest)] if reach.cost[nearest] < CLOSED else [start]


def places_touching(battle: Battle, other: Unit, toward: Point) -> Iterator[Point]:
    """Places in contact with a unit, starting on the side that faces `toward`."""
    center, gap = battle.at(other), (battle.setting.base + battle.setting.contact) // 2
    side = bearing(center, toward)
    return (ahead(center, side + turn, gap) for turn in AROUND)


def approach(
    battle: Battle, unit: Unit, other: Unit, budget: int, moved: Places | None = None, toward: Point | None = None
) -> list[Point] | None:
    """A path within the budget, without its start, that ends touching another unit."""
    setting, start = battle.setting, battle.at(unit)
    farthest = max(setting.rules.rates[unit.type.mover].values()) * 100 * budget // WHOLE_MOVE
    if not within(start, battle.at(other), int(farthest) + setting.contact):
        return None
    going, others = setting.going(unit), enemy_bases(battle, unit.side)
    reach = cache(lambda: setting.grid.reach(start, going, budget, others))
    places = places_touching(battle, other, toward or start)
    for at in islice((at for at in places if not cannot_stop(battle, unit, at, moved)), PLACES_TRIED):
        if setting.table.cost([start, at], going, others) <= budget:
            return [at]
        if (path := reach().path_to(at)) and setting.table.cost([start, *path], going, others) <= budget:
            return path
    return None


def empty_transports(battle: Battle, load: Unit) -> list[Unit]:
    friends = battle.at_hand() if load.type.on_foot else []
    return [unit for unit in friends if unit.type.transport and unit.id not in battle.loads]


def way_aboard(battle: Battle, unit: Unit, carrier: Unit) -> list[Point] | None:
    """A path, perhaps empty, after which the unit can still mount the carrier."""
    setting = battle.setting
    budget = battle.move_left(unit) - setting.mounting
    if budget < 0 or battle.move_left(carrier) < setting.mounting:
        return None
    path = (
        [] if within(battle.at(unit), battle.at(carrier), setting.contact) else approach(battle, unit, carrier, budget)
    )
    return None if path is None or cannot_board(battle, unit, [battle.at(unit), *path][-1], carrier) else path


def order_for(battle: Battle, unit: Unit, path: Sequence[Point], facing: int | None = None) -> Order:
    """An order along a path that leaves out its start. Unless told, the unit ends facing the way it was going."""
    whole = [battle.at(unit), *path]
    if facing is None:
        facing = bearing(whole[-2], whole[-1]) if path else battle.poses[unit.id].facing
    return Order(unit.id, tuple(path), facing % 360)
