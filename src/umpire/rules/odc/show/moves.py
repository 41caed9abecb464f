"""Previews for moving, turning, assaulting, mounting and dismounting."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.core.names import counted
from umpire.game.scene import Figure, Gesture, Piece, Preview
from umpire.ground.measure import Point, bearing, distance, within
from umpire.rules.odc.actions import Dismount, MarchOff, Mount, Move, Order
from umpire.rules.odc.battle import bookkeeping, movement, shooting, transport, ways
from umpire.rules.odc.battle.engagements import engagements
from umpire.rules.odc.battle.measuring import closed_to, in_cover
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle, Pose
from umpire.rules.odc.show.gestures import picked_unit, selected_unit, selected_units, spot
from umpire.rules.odc.show.offers import on_the_march, own_selection
from umpire.rules.odc.show.pieces import piece
from umpire.rules.odc.show.words import fight_odds, length, names, share

SNAP = 30
"""A move aimed this far short of contact is taken to mean contact."""


def move(battle: Battle, gesture: Gesture) -> Preview:
    units, goal = _movers(battle, gesture), spot(battle, gesture)
    near = (e for e in battle.enemies(battle.side) if within(battle.at(e), goal, battle.setting.contact + SNAP))
    enemy = min(near, key=lambda enemy: distance(battle.at(enemy), goal), default=None)
    if enemy and len(gesture.points) == 1 and (orders := _closing_in(battle, units, enemy, goal)):
        return orders_preview(battle, orders)
    if len(units) > 1:
        return orders_preview(battle, _in_formation(battle, units, gesture))
    return _one_move(
        battle, units[0], [battle.setting.scenario.table.nearest_on(at) for at in gesture.points], gesture.angle
    )


def face(battle: Battle, gesture: Gesture) -> Preview:
    goal, vehicles = (
        spot(battle, gesture),
        [unit for unit in _movers(battle, gesture) if not unit.type.on_foot],
    )
    if not vehicles:
        raise Refused("Only vehicles have a facing.", "OH6")
    return orders_preview(battle, [Order(unit.id, (), bearing(battle.at(unit), goal)) for unit in vehicles])


def assault(battle: Battle, gesture: Gesture) -> Preview:
    enemy = battle.standing(picked_unit(battle, gesture))
    if orders := _closing_in(battle, _movers(battle, gesture), enemy, None):
        return orders_preview(battle, orders)
    raise Refused(f"{enemy} is out of reach this turn.", "O5")


def leave(battle: Battle, gesture: Gesture) -> Preview:
    road = movement.road_to(battle, gesture.offer.partition(":")[2])
    units = (
        _movers(battle, gesture) if own_selection(battle, gesture.selected) else on_the_march(battle).get(road.end, [])
    )
    if not (orders := ways.off_by(battle, units, road.edge)):
        raise Refused(f"None of these units can get any nearer to the road to {road.end} this turn.", "OH10")
    return marching_off(battle, MarchOff(tuple(orders), road.end))


def marching_off(battle: Battle, action: MarchOff) -> Preview:
    road, who = movement.road_to(battle, action.to), names(battle.unit(order.unit) for order in action.orders)
    paths = [(battle.poses[order.unit].at, *order.path) for order in action.orders]
    leaving = sum(battle.setting.is_at_edge(path[-1], road.edge) for path in paths)
    goes = [f"{counted(leaving, 'unit')} will leave, and come on there on turn {battle.turn + road.turns}."] * bool(
        leaving
    )
    rest = [f"{counted(len(paths) - leaving, 'unit')} will not reach the {road.edge} edge this turn."] * (
        leaving < len(paths)
    )
    figures = tuple(Figure("path", (path,)) for path in paths if len(path) > 1)
    return Preview(action, " ".join([f"March for {road.end} with {who}.", *goes, *rest]), figures)


def mount(battle: Battle, gesture: Gesture) -> Preview:
    unit, carrier = _movers(battle, gesture)[0], battle.standing(picked_unit(battle, gesture))
    transport.check_fits(battle, unit, carrier)
    path = ways.way_aboard(battle, unit, carrier)
    if path is None:
        raise Refused(f"{unit} must reach {carrier} while both have half a move left.", "O6")
    return mounting(battle, Mount(unit.id, carrier.id, tuple(path)))


def mounting(battle: Battle, action: Mount) -> Preview:
    unit, carrier = battle.unit(action.unit), battle.unit(action.carrier)
    figures = (Figure("path", ((battle.at(unit), *action.path, battle.at(carrier)),)),)
    return Preview(action, f"Mount {unit} on {carrier}.", figures)


def dismount(battle: Battle, gesture: Gesture) -> Preview:
    carrier = battle.standing(selected_unit(battle, gesture))
    unit = battle.load_of(carrier)
    if unit is None:
        raise Refused(f"{carrier} is carrying nothing.", "OH7")
    places = list(ways.places_touching(battle, carrier, spot(battle, gesture)))
    at = next((at for at in places if not transport.cannot_land(battle, unit, at, carrier)), places[0])
    return dismounting(battle, Dismount(carrier.id, at))


def dismounting(battle: Battle, action: Dismount) -> Preview:
    unit, at = battle.unit(battle.loads[action.carrier]), action.at
    text = f"Dismount {unit} here{', in cover' if in_cover(battle, at) else ''}."
    return Preview(action, text, ghosts=(piece(battle, unit, Pose(at, 0)),))


def _movers(battle: Battle, gesture: Gesture) -> list[Unit]:
    units = [battle.standing(unit) for unit in selected_units(battle, gesture)]
    movers = [unit for unit in units if not movement.cannot_move(battle, unit)]
    if not movers:
        movement.check_may_move(battle, units[0])
    return movers


def _one_move(battle: Battle, unit: Unit, waypoints: Sequence[Point], facing: int | None) -> Preview:
    setting = battle.setting
    for at in waypoints:
        if refusal := closed_to(unit, setting.table.kinds_at(at), setting.rules):
            raise refusal
    wanted = ways.best_way(battle, unit, waypoints)
    path = ways.this_turn(battle, unit, wanted)
    if len(path) == 1 and not (facing is not None and within(waypoints[-1], path[0], setting.base // 2)):
        raise _why_stuck(battle, unit, wanted)
    shown = orders_preview(battle, [ways.order_for(battle, unit, path[1:], facing)])
    if within(path[-1], wanted[-1], setting.base):
        return shown
    rest = Figure("too-far", ((path[-1], *wanted[len(path) - 1 :]),))
    return replace(shown, text=f"As far as it can go (O5). {shown.text}", figures=(*shown.figures, rest))


def _why_stuck(battle: Battle, unit: Unit, wanted: Sequence[Point]) -> Refused:
    if refusal := movement.cannot_stop(battle, unit, wanted[-1]):
        return refusal
    movement.path_cost(battle, unit, wanted[1:])
    return Refused(f"{unit} cannot get any nearer with {share(battle.move_left(unit))} of its move left.", "O5")


def _in_formation(battle: Battle, units: Sequence[Unit], gesture: Gesture) -> list[Order]:
    """Each unit keeps its place beside the first selected. Those in front go first, to leave room."""
    lead_x, lead_y = battle.at(selected_unit(battle, gesture))
    goal_x, goal_y = spot(battle, gesture)
    offsets = {unit: (battle.at(unit)[0] - lead_x, battle.at(unit)[1] - lead_y) for unit in units}
    ahead = {unit: dx * (goal_x - lead_x) + dy * (goal_y - lead_y) for unit, (dx, dy) in offsets.items()}
    orders, moved = [], dict[str, Point]()
    for unit in sorted(units, key=lambda unit: -ahead[unit]):
        waypoints = [
            battle.setting.scenario.table.nearest_on((x + offsets[unit][0], y + offsets[unit][1]))
            for x, y in gesture.points
        ]
        path = ways.this_turn(battle, unit, ways.best_way(battle, unit, waypoints), moved)
        if len(path) > 1:
            orders.append(ways.order_for(battle, unit, path[1:], gesture.angle))
            moved[unit.id] = path[-1]
    if not orders:
        raise Refused("None of these units can move that way.", "O5")
    return orders


def _closing_in(battle: Battle, units: Sequence[Unit], enemy: Unit, toward: Point | None) -> list[Order]:
    """Orders for those of the units that can reach the enemy and fight it."""
    orders, moved = [], dict[str, Point]()
    side = toward if toward and not within(toward, battle.at(enemy), battle.setting.base // 2) else None
    for unit in sorted(units, key=lambda unit: distance(battle.at(unit), battle.at(enemy))):
        if (unit.type.on_foot or enemy.type.on_foot) and (
            path := ways.approach(battle, unit, enemy, battle.move_left(unit), moved, side)
        ):
            orders.append(ways.order_for(battle, unit, path, bearing(path[-1], battle.at(enemy))))
            moved[unit.id] = path[-1]
    return orders


def orders_preview(battle: Battle, orders: Sequence[Order], *, named: bool = False) -> Preview:
    """A lone unit is `named` for a player who has not selected it."""
    action = Move(tuple(orders))
    after = bookkeeping.after(battle, movement.move(battle, action, Seeded("")))
    units = [battle.unit(order.unit) for order in orders]
    paths = [(battle.poses[order.unit].at, *order.path) for order in orders]
    figures = tuple(Figure("path", (path,)) for path in paths if len(path) > 1)
    text = _one_text(after, units[0], paths[0], named) if len(units) == 1 else f"Move {counted(len(units), 'unit')}."
    fights = [fight for fight in engagements(after) if set(units) & {*fight.attackers, *fight.support}]
    text += "".join(f" Close combat with {names(f.defenders)}: {fight_odds(after, f)}." for f in fights)
    return Preview(action, text, figures, tuple(_ghost(after, unit) for unit in units))


def _one_text(after: Battle, unit: Unit, path: Sequence[Point], named: bool) -> str:
    if len(path) == 1:
        return f"Turn {unit} on the spot."
    gone = length(after, sum(distance(a, b) for a, b in pairwise(path)))
    threats = [e for e in after.enemies(unit.side) if any(target is unit for target, _ in shooting.targets(after, e))]
    exposure = (
        f"{counted(len(threats), 'enemy', 'enemies')} could fire at it"
        if threats
        else f"no {'known ' * bool(after.hidden)}enemy has a shot at it"
    )
    cover = "in cover" if in_cover(after, path[-1]) and not unit.type.flies else "in the open"
    may_fire = ", and may still fire" if after.shots_left(unit) else ""
    who = f"{unit} by " * named
    return f"Move {who}{gone}, {share(after.move_left(unit))} left{may_fire}. Ends {cover}; {exposure}."


def _ghost(after: Battle, unit: Unit) -> Piece:
    return replace(piece(after, unit, after.poses[unit.id]), marks=(), details=())
