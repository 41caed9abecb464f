"""From a place on the table to legal routes for a unit or a brigade: as much of the way there as it can go.

The page and the bots both steer through here. It only proposes; `marching` decides.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from umpire.ground.measure import Point, along, bearing, distance, hundredths, offset, offsets, turn_between
from umpire.ground.table import CLOSED
from umpire.rules.ancients.actions import MOST_LEGS, March, Pose, Route
from umpire.rules.ancients.battle import marching, orders, room
from umpire.rules.ancients.battle.fitting import NUDGE, Legs, fitted, most, part_of
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle

STRAIGHT_ON = 8
"""Degrees: a line inclines by so little without wheeling, and so stays dressed."""
SIDEWAYS = 60
ABOUT = 120
SNAP = 80


@dataclass(frozen=True, slots=True)
class Wish:
    """Where the first unit is to go, by any waypoints. Unless given, the `facing` follows from the way there, and the
    formation is kept or is that which a bridge needs."""

    points: tuple[Point, ...]
    facing: int | None = None
    column: bool | None = None


def steer(battle: Battle, units: Sequence[Unit], wish: Wish) -> tuple[Route, ...]:
    """Routes for those of the units that can move at all. If none can, the reason is raised."""
    stretches = battle.grid_for(units[0].side).table.stretches([battle.at(units[0]), *wish.points])
    crossed = {kind for _, kinds in stretches if "river" in kinds for kind in kinds}
    is_column = battle.poses[units[0].id].column
    column = (is_column or "bridge" in crossed) if wish.column is None else wish.column
    if is_column and not column:
        return fitted(battle, _deploying(battle, units, wish))
    if column or ("ford" in crossed and len(units) > 1):
        return fitted(battle, _in_file(battle, units, wish, column))
    return fitted(battle, _in_line(battle, units, wish))


def straight_to(battle: Battle, units: Sequence[Unit], goal: Point) -> dict[Unit, Legs]:
    """The legs that the units would want, with no search for a better way and no change of formation."""
    if (start := battle.poses[units[0].id]).column:
        return {units[0]: (Pose(goal, bearing(start.at, goal), column=True),)}
    return _in_line(battle, units, Wish((goal,)))


def _in_line(battle: Battle, units: Sequence[Unit], wish: Wish) -> dict[Unit, Legs]:
    """The brigade keeps its shape, and so the pace of its slowest unit and of the outside of its wheel."""
    if len(units) == 1:
        return {units[0]: _course(battle, units[0], wish)}
    leader = battle.poses[units[0].id]
    reach = min(hundredths(unit.type.move) for unit in units)
    course = _course(battle, units[0], replace(wish, points=_shortened((leader.at, *wish.points), reach)))
    abreast = [offsets(leader.at, leader.facing, battle.at(unit))[1] for unit in units]
    stages = tuple(_on_the_inner_flank(leader, stage, abreast, is_set=stage.facing == wish.facing) for stage in course)

    def dressed(share: float) -> dict[Unit, Legs]:
        part = part_of(leader, stages, share, wheels_first=False)
        return {
            unit: tuple(_in_step(battle.poses[unit.id], leader, stage, stages[-1]) for stage in part) for unit in units
        }

    def is_affordable(share: float) -> bool:
        costs = ((unit, marching.cost_of(battle, unit, legs, may_wade=True)) for unit, legs in dressed(share).items())
        return all(cost <= orders.allowance(battle, unit) or cost >= CLOSED for unit, cost in costs)

    return dressed(most(is_affordable))


def _shortened(points: Sequence[Point], reach: int) -> tuple[Point, ...]:
    """The way without its start, and no longer than `reach`."""
    kept = []
    for start, end in pairwise(points):
        kept.append(end if distance(start, end) <= reach else along(start, end, reach))
        if (reach := reach - distance(start, end)) <= 0:
            break
    return tuple(kept)


def _on_the_inner_flank(leader: Pose, stage: Pose, abreast: Sequence[int], *, is_set: bool) -> Pose:
    """No unit of a wheeling line goes backward. So it wheels less; or if its facing `is_set`, it goes further."""
    turn, (forward, right) = turn_between(leader.facing, stage.facing), offsets(leader.at, leader.facing, stage.at)
    inner = max(abreast) if turn > 0 else -min(abreast)
    if abs(turn) > ABOUT or forward < -NUDGE:
        return stage if abs(turn) > ABOUT or is_set else replace(stage, facing=leader.facing)
    if is_set:
        needed = round(inner * math.sin(math.radians(min(abs(turn), 90))))
        return replace(stage, at=offset(leader.at, leader.facing, max(forward, needed), right))
    limit = int(math.degrees(math.asin(min(max(forward, 0) / (inner or 1), 1)))) * (abs(turn) <= SIDEWAYS)
    return replace(stage, facing=(leader.facing + max(-limit, min(turn, limit))) % 360)


def _course(battle: Battle, unit: Unit, wish: Wish) -> Legs:
    """A unit wheels toward each point; but it steps back or aside to one that is close by."""
    pose, legs = replace(battle.poses[unit.id], column=False), []
    sidestep = hundredths(unit.type.move * battle.rules.movement.sidestep)
    for at in wish.points:
        length, turn = distance(pose.at, at), abs(turn_between(pose.facing, bearing(pose.at, at)))
        holds_facing = length < NUDGE or turn <= STRAIGHT_ON or (turn > SIDEWAYS and length <= sidestep)
        legs.append(pose := Pose(at, pose.facing if holds_facing else bearing(pose.at, at)))
    if wish.facing is None or wish.facing == pose.facing:
        return tuple(legs)
    end = replace(pose, facing=wish.facing)
    straight, by_wheeling = (*legs[:-1], end), (*legs, end)
    return min(straight, by_wheeling, key=lambda way: marching.cost_of(battle, unit, way, may_wade=True))


def _in_step(pose: Pose, leader: Pose, stage: Pose, last: Pose) -> Pose:
    """Where a unit is when the leader has got so far. To face about, each turns where it stands."""
    turn = turn_between(leader.facing, stage.facing)
    is_about = abs(turn_between(leader.facing, last.facing)) > ABOUT
    at = offset(stage.at, leader.facing if is_about else stage.facing, *offsets(leader.at, leader.facing, pose.at))
    return Pose(at, (pose.facing + turn) % 360)


def _in_file(battle: Battle, units: Sequence[Unit], wish: Wish, column: bool) -> dict[Unit, Legs]:
    """Each finds its own best way, the foremost first, and closes up behind the last."""
    goal = _goal_of_head(battle, units, wish.points[-1])
    ways = {unit: _way(battle, unit, (*wish.points[:-1], goal), column) for unit in units}
    ranked = sorted(units, key=lambda unit: marching.length_of(battle.poses[unit.id], ways[unit]))
    if wish.facing is not None:
        ways[ranked[0]] += (replace(ways[ranked[0]][-1], facing=wish.facing),)
    return {unit: ways[unit] for unit in ranked}


def _goal_of_head(battle: Battle, units: Sequence[Unit], goal: Point) -> Point:
    """A column that is dragged by its tail goes as far as one that is dragged by its head."""
    start = battle.at(units[0])
    lead = distance(start, goal) - min(distance(battle.at(unit), goal) for unit in units)
    further = battle.setting.plan.nearest_on(along(start, goal, distance(start, goal) + lead))
    is_trailing = battle.poses[units[0].id].column and not battle.setting.table.kinds_at(further) & {"river", "lake"}
    return further if is_trailing else goal


def _way(battle: Battle, unit: Unit, points: Sequence[Point], column: bool) -> Legs:
    grid, going = battle.grid_for(unit.side), room.going_of(battle, unit, column)
    pose, legs = replace(battle.poses[unit.id], column=column), []
    for goal in points:
        for at in (distance(pose.at, goal) >= NUDGE and grid.route(pose.at, goal, going)) or [goal]:
            legs.append(
                pose := Pose(at, bearing(pose.at, at) if distance(pose.at, at) >= NUDGE else pose.facing, column)
            )
    return tuple(legs[: MOST_LEGS - 2])


def _deploying(battle: Battle, units: Sequence[Unit], wish: Wish) -> dict[Unit, Legs]:
    """Columns march to the nearest free places in a line, the foremost to its middle, and form up there."""
    goal, start = wish.points[-1], battle.poses[units[0].id]
    heading = bearing(start.at, goal) if distance(start.at, goal) >= battle.setting.stand else start.facing
    facing = heading if wish.facing is None else wish.facing
    blocks, routes = room.others(battle, units), dict[Unit, Legs]()
    for unit in sorted(units, key=lambda unit: distance(battle.at(unit), goal)):
        places = _ends_of_the_line(battle, [legs[-1].at for legs in routes.values()], facing) or [goal]
        place = min(places, key=lambda at: distance(battle.at(unit), at))
        way = _way(battle, unit, (*wish.points[:-1], place), battle.poses[unit.id].column)
        routes[unit] = _formed_up(battle, unit, way, facing, blocks)
        blocks[unit] = battle.setting.footprint(routes[unit][-1])
    return routes


def _ends_of_the_line(battle: Battle, taken: Sequence[Point], facing: int) -> list[Point]:
    """The places on either hand of the first unit that are nearest to it, and still free."""
    frontage = battle.setting.footprint(Pose((0, 0), 0)).width
    steps = sorted(range(-len(taken), len(taken) + 1), key=abs)
    places = [(abs(n), offset(taken[0], facing, 0, frontage * n)) for n in steps if taken]
    free = [(n, at) for n, at in places if all(distance(at, other) > frontage // 2 for other in taken)]
    return [battle.setting.plan.nearest_on(at) for n, at in free if n == free[0][0]]


def _formed_up(battle: Battle, unit: Unit, way: Legs, facing: int, blocks: room.Blocks) -> Legs:
    """As much of the way as leaves enough of the move to form line, with room for it. Failing that, all of it."""
    for tenths in range(10, -1, -1):
        part = part_of(battle.poses[unit.id], way, tenths / 10)
        legs = *part, Pose(part[-1].at, facing)
        if not (marching.cannot_go(battle, unit, legs) or marching.cannot_stop(battle, unit, legs[-1], blocks)):
            return legs
    return way


def dressed_on_a_friend(battle: Battle, unit: Unit, at: Point) -> Pose | None:
    """The place in line beside a friend, if one is very near the point."""
    friends = (
        block for friend, block in battle.troops[unit.side].items() if friend is not unit and block.width > block.depth
    )
    places = (Pose(offset(b.at, b.facing, 0, hand * b.width), b.facing) for b in friends for hand in (-1, 1))
    near = (pose for pose in places if distance(pose.at, at) <= SNAP)
    return next((pose for pose in near if not room.no_room(battle, unit, pose, room.others(battle, [unit]))), None)


def march_to(battle: Battle, units: Sequence[Unit], wish: Wish, commander: str | None = None) -> March:
    """With no commander named, it is unordered if it may be, and else ordered by the best one."""
    routes = steer(battle, units, wish)
    moving = [battle.unit(route.unit) for route in routes]
    commander = commander or orders.giver_of(battle, moving)
    if commander and len(list(orders.brigades(battle, moving))) > 1:
        routes += tuple(Route(unit.id, ()) for unit in units if unit not in moving)
    orders.check_order(battle, commander, [battle.unit(route.unit) for route in routes])
    return March(routes, commander)
