"""Previews of moves: the wheel, the way, and where each block would end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.core.placeholders import share_of_a_move
from umpire.game.scene import Figure, Gesture, Preview
from umpire.game.scenery import spot_on
from umpire.ground.measure import Point, ahead, along, as_far_toward, distance, hundredths, offset, turn_between
from umpire.rules.ancients.actions import Cross, March, Pose, Ride, Route
from umpire.rules.ancients.battle import marching, rivers, steering
from umpire.rules.ancients.battle.events import Moved
from umpire.rules.ancients.battle.fitting import NUDGE
from umpire.rules.ancients.battle.going import fordings, is_deep
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.battle.steering import Wish
from umpire.rules.ancients.show.pieces import commander_piece, piece
from umpire.rules.ancients.show.selections import Selection
from umpire.rules.ancients.show.words import length, names, order_words

FORMATIONS = {"move": None, "in-column": True, "in-line": False}
"""For each offer of a move, whether it is made in column."""
ARC_STEPS = 12
SHORT_BY = 40


def move(battle: Battle, gesture: Gesture) -> Preview:
    selection = Selection(battle, gesture.selected)
    units = selection.to_move()
    wish = _wish(battle, units, gesture)
    if _means_to_wade(battle, units, wish):
        return cross(battle, gesture)
    action = steering.march_to(battle, units, wish, selection.giver)
    return march(battle, action, units, *_left_over(action.routes, units[0], wish.points[-1]))


def march(battle: Battle, action: March, asked: Sequence[Unit], *more: Figure) -> Preview:
    routes, ordered = [route for route in action.routes if route.legs], [battle.unit(r.unit) for r in action.routes]
    text = f"{_march_words(battle, routes, asked)} {order_words(battle, action.commander, ordered)}"
    return shown(battle, action, text, routes, *more)


def _wish(battle: Battle, units: Sequence[Unit], gesture: Gesture) -> Wish:
    goal, plan = spot_on(battle.setting.plan, gesture), battle.setting.plan
    waypoints, facing = tuple(map(plan.nearest_on, gesture.points[:-1])), gesture.angle and gesture.angle % 360
    is_lone_line = len(units) == 1 and not battle.poses[units[0].id].column and facing is None
    is_a_nudge = distance(battle.at(units[0]), goal) <= steering.SNAP
    if is_lone_line and not is_a_nudge and (dressed := steering.dressed_on_a_friend(battle, units[0], goal)):
        goal, facing = dressed.at, dressed.facing
    return Wish((*waypoints, goal), facing, FORMATIONS[gesture.offer])


def _means_to_wade(battle: Battle, units: Sequence[Unit], wish: Wish) -> bool:
    """Is a unit at the bank being dragged into the river or over it, away from any ford or bridge?"""
    first = battle.poses[units[0].id]
    grounds = [kinds for _, kinds in battle.grid_for(battle.side).table.stretches([first.at, wish.points[0]])]
    has_a_way = any(kinds & {"ford", "bridge"} for kinds in grounds)
    is_wet = marching.meets_deep_water(battle, units[0], [replace(first, at=wish.points[0])])
    return wish.column is None and is_wet and not has_a_way and bool(rivers.able_to_cross(battle, units[:1]))


def cross(battle: Battle, gesture: Gesture) -> Preview:
    units = Selection(battle, gesture.selected).to_move()
    units = rivers.able_to_cross(battle, units) or units[:1]
    return crossing(battle, Cross(tuple(unit.id for unit in units)))


def crossing(battle: Battle, action: Cross) -> Preview:
    units = [battle.unit(unit) for unit in action.units]
    [moved] = rivers.cross(battle, action, Seeded(""))
    assert isinstance(moved, Moved)
    text = (
        f"Cross the river with {names(units)}. It takes the whole turn, and no order; next turn's move is at half rate."
    )
    return shown(battle, action, text, moved.routes)


def ride(battle: Battle, gesture: Gesture) -> Preview:
    if not (commander := Selection(battle, gesture.selected).commander):
        raise Refused("Select one of your commanders first.")
    start, goal = battle.posts[commander.id], spot_on(battle.setting.plan, gesture)
    return riding(battle, Ride(commander.id, as_far_toward(start, goal, hundredths(battle.rules.command.ride))))


def riding(battle: Battle, action: Ride) -> Preview:
    commander, start, to = battle.setting.commanders[action.commander], battle.posts[action.commander], action.to
    text = f"{commander} rides {length(battle, distance(start, to))}."
    return Preview(action, text, (Figure("path", ((start, to),)),), (commander_piece(battle, commander, to),))


def shown(battle: Battle, action: object, text: str, routes: Sequence[Route], *more: Figure) -> Preview:
    ghosts = tuple(piece(battle, battle.unit(route.unit), route.legs[-1], is_ghost=True) for route in routes)
    paths = tuple((battle.poses[route.unit].at, *(leg.at for leg in route.legs)) for route in routes)
    return Preview(action, text, (Figure("path", paths), *_wheels(battle, routes), *more), ghosts)


def _wheels(battle: Battle, routes: Sequence[Route]) -> Iterator[Figure]:
    """A lone block's outer corner as it wheels, or the outer corner of a whole line."""
    steps = [(a, b) for route in routes for a, b in pairwise((battle.poses[route.unit], *route.legs))]
    wheels = [(a, b) for a, b in steps if a.facing != b.facing and not (a.column or b.column)]
    if len(routes) == 1:
        yield from (_arc(battle, start, replace(end, at=start.at)) for start, end in wheels)
    elif wheels:
        yield _arc(battle, *max(wheels, key=lambda wheel: distance(wheel[0].at, wheel[1].at)))


def _arc(battle: Battle, start: Pose, end: Pose) -> Figure:
    block, turn = battle.setting.footprint(start), turn_between(start.facing, end.facing)
    outside, gone = (-1 if turn > 0 else 1) * block.width // 2, distance(start.at, end.at)
    middles = ((along(start.at, end.at, gone * n // ARC_STEPS), turn * n // ARC_STEPS) for n in range(ARC_STEPS + 1))
    corners = tuple(offset(at, start.facing + turned, block.depth // 2, outside) for at, turned in middles)
    return Figure("wheel", (corners,), label=f"{abs(turn)}\N{DEGREE SIGN}")


def _left_over(routes: Sequence[Route], first: Unit, goal: Point) -> Iterator[Figure]:
    ends = (route.legs[-1] for route in routes if route.unit == first.id and route.legs)
    yield from (Figure("too-far", ((end.at, goal),)) for end in ends if distance(end.at, goal) > SHORT_BY)


def _march_words(battle: Battle, routes: Sequence[Route], asked: Sequence[Unit]) -> str:
    gone = {battle.unit(r.unit): marching.length_of(battle.poses[r.unit], r.legs) for r in routes}
    furthest, is_a_line = max(gone.values()), not any(leg.column for route in routes for leg in route.legs)
    short = [unit for unit in asked if unit not in gone or (is_a_line and _is_checked(battle, unit, routes, furthest))]
    how = "".join(f", {part}" for part, holds in _manner(battle, routes[0]).items() if holds)
    far = f" by {length(battle, furthest)}" if furthest >= NUDGE else " on the spot"
    return f"Move {names(gone)}{far}{how}.{f' Held up: {names(short)}.' if short else ''}"


def _is_checked(battle: Battle, unit: Unit, routes: Sequence[Route], furthest: int) -> bool:
    """Does it fall far behind, other than on the inside of a wheel?"""
    start, legs = battle.poses[unit.id], next(route.legs for route in routes if route.unit == unit.id)
    return legs[-1].facing == start.facing and furthest - marching.length_of(start, legs) > battle.setting.stand


def _manner(battle: Battle, route: Route) -> dict[str, object]:
    unit, start, end = battle.unit(route.unit), battle.poses[route.unit], route.legs[-1]
    turn, table = turn_between(start.facing, end.facing), battle.grid_for(unit.side).table
    before_it = [kinds for _, kinds in table.stretches([end.at, ahead(end.at, end.facing, battle.setting.stand)])]
    fords = any(fordings(table, a.at, b.at, b.column) for a, b in pairwise((start, *route.legs)))
    return {
        f"wheeling {abs(turn)}\N{DEGREE SIGN} {'right' if turn > 0 else 'left'}": turn and not end.column,
        "in column": end.column,
        "forming line": start.column and not end.column,
        f"with {share_of_a_move(battle.rules.movement.ford)} for the ford": fords,
        "to the bank": "river" not in table.kinds_at(end.at) and any(is_deep(kinds, end.column) for kinds in before_it),
    }
