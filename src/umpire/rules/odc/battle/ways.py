"""Proposing legal moves, for a player's gesture or a bot's wish. `movement` still decides."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from umpire.ground.measure import Point, ahead, along, bearing, distance, within
from umpire.ground.routes import as_far_as
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.odc.actions import Order
from umpire.rules.odc.battle.measuring import Places, enemy_bases
from umpire.rules.odc.battle.movement import cannot_stop
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import not_alongside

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


def this_turn(battle: Battle, unit: Unit, path: Sequence[Point], moved: Places | None = None) -> list[Point]:
    """As much of a path, start included, as the unit can go now and have room to stop."""
    setting, others = battle.setting, enemy_bases(battle, unit.side)
    going, budget = setting.going(unit), battle.move_left(unit)
    done = as_far_as(setting.table, path, going, budget, others)
    while len(done) > 1 and (
        cannot_stop(battle, unit, done[-1], moved) or setting.table.cost(done, going, others) > budget
    ):
        length = distance(done[-2], done[-1]) - BACK_OFF
        done[-1:] = [along(done[-2], done[-1], length)] if length > 0 else []
    return done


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
    farthest = max(setting.rules.movement.rates[unit.type.mover].values()) * 100 * budget // WHOLE_MOVE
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
    return None if path is None or not_alongside(battle, unit, [battle.at(unit), *path][-1], carrier) else path


def order_for(battle: Battle, unit: Unit, path: Sequence[Point], facing: int | None = None) -> Order:
    """An order along a path that leaves out its start. Unless told, the unit ends facing the way it was going."""
    whole = [battle.at(unit), *path]
    if facing is None:
        facing = bearing(whole[-2], whole[-1]) if path else battle.poses[unit.id].facing
    return Order(unit.id, tuple(path), facing % 360)
