"""Where each unit of a brigade would be after its next move, if there were no enemy to mind."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from umpire.ground.measure import Point, ahead, along, bearing, distance, hundredths, middle, offset, turn_between
from umpire.ground.table import CLOSED, WHOLE_MOVE, region
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import orders, placing, room
from umpire.rules.ancients.battle.going import is_rough
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.plans import Task
from umpire.rules.ancients.bots.posts import front_at, matched
from umpire.rules.ancients.bots.ways import WATERS, Water, is_dry, ways_of
from umpire.rules.ancients.bots.worth import precedence

NEAR_THE_POST = 1300
NEAR_THE_ENEMY = 1600
FAR_AHEAD = 2000
OBLIQUE = 35
"""Degrees: a line inclines by so much before it wheels."""
SCREEN = 300
"""How far light troops go ahead of the line."""
PACES = 1, 0.85, 0.7, 0.55
"""The shares of its move that a line may make, while it wheels or dresses."""


@dataclass(frozen=True, slots=True)
class Aim:
    """The way there is `by` these points, and is made in `column` if it leads over a bridge."""

    pose: Pose
    by: tuple[Point, ...] = ()
    column: bool = False


def aims_of(battle: Battle, brigade: Sequence[Unit], tasks: Mapping[Unit, Task]) -> dict[Unit, Aim]:
    own = {unit: _own_aim(battle, unit, tasks[unit]) for unit in brigade}
    marching = [unit for unit in brigade if not own[unit]]
    aims = {unit: aim for unit, aim in own.items() if aim}
    for units in _by_heading(battle, marching, tasks):
        aims |= _in_line(battle, units, tasks[units[0]])
    return {unit: _within_bounds(battle, unit, aim) for unit, aim in aims.items()}


def _by_heading(battle: Battle, units: Sequence[Unit], tasks: Mapping[Unit, Task]) -> Iterator[list[Unit]]:
    """Units whose ways part do not try to keep one line."""
    ways, left = ways_of(battle), list(units)
    marks = {unit: ways.landmark(unit, battle.at(unit), tasks[unit].goal, FAR_AHEAD) for unit in units}
    while left:
        yield (together := [unit for unit in left if distance(marks[unit], marks[left[0]]) <= FAR_AHEAD * 3 // 4])
        left = [unit for unit in left if unit not in together]


def water_ahead(battle: Battle, unit: Unit, task: Task) -> Water | None:
    """A column stays one for a bridge that is further off than a line would form it for."""
    sight = hundredths(unit.type.move) * (3 if battle.poses[unit.id].column else 1)
    is_there = task.post and is_dry(battle, battle.at(unit), task.post.at)
    return None if is_there else ways_of(battle).water(unit, battle.at(unit), task.goal, sight)


def _own_aim(battle: Battle, unit: Unit, task: Task) -> Aim | None:
    """A unit leaves the line to take up its post, and to get over a river."""
    if not (water := water_ahead(battle, unit, task)):
        is_near = task.post and distance(battle.at(unit), task.post.at) <= NEAR_THE_POST
        return Aim(task.post) if task.post and is_near else None
    across = bearing(water.near, water.far)
    if water.kind == "deep" and room.is_wading(battle, unit):
        across = battle.poses[unit.id].facing
        return Aim(Pose(ahead(battle.at(unit), across, hundredths(unit.type.move) // 2), across))
    if water.kind == "deep":
        return None
    return _over(battle, unit, water, task)


def _over(battle: Battle, unit: Unit, water: Water, task: Task) -> Aim:
    """By a bridge in column, or by a ford; or up to a ford that has yet to be searched."""
    column, across = water.kind == "bridge", bearing(water.near, water.far)
    beyond = battle.setting.plan.nearest_on(ahead(water.far, across, 2 * battle.setting.stand))
    grid, going = battle.grid_for(unit.side), room.going_of(battle, unit, column)
    if grid.table.cost([battle.at(unit), beyond], going) < CLOSED:
        return Aim(Pose(beyond, across), (), column)
    if way := grid.reach(battle.at(unit), going, 4 * WHOLE_MOVE).path_to(beyond):
        return Aim(Pose(beyond, across), tuple(way[:-1]), column)
    return Aim(Pose(water.near, across))


def _in_line(battle: Battle, units: Sequence[Unit], task: Task) -> dict[Unit, Aim]:
    """The formed units side by side, at the pace of the slowest, and the light troops out in front."""
    formed = [unit for unit in units if not unit.type.light] or list(units)
    center = middle(map(battle.at, formed))
    guide = min(formed, key=lambda unit: distance(battle.at(unit), center))
    if "river" in battle.setting.table.kinds_at(center):
        center = battle.at(guide)
    reach = min(hundredths(unit.type.move) * orders.allowance(battle, unit) // WHOLE_MOVE for unit in formed)
    furthest = _next_front(battle, guide, center, task, reach)
    for pace in PACES:
        front = replace(furthest, at=along(center, furthest.at, int(pace * distance(center, furthest.at))))
        spots = _abreast(battle, formed, front)
        if len(formed) == 1 or all(_is_in_reach(battle, unit, spot) for unit, spot in spots.items()):
            break
    screen = replace(front, at=ahead(front.at, front.facing, SCREEN))
    spots |= _abreast(battle, [unit for unit in units if unit not in formed], screen)
    return {unit: Aim(spot) for unit, spot in spots.items()}


def _is_in_reach(battle: Battle, unit: Unit, spot: Pose) -> bool:
    """Over open ground."""
    start = battle.poses[unit.id]
    wheel = 100 * abs(turn_between(start.facing, spot.facing)) / battle.rules.movement.wheel
    return distance(start.at, spot.at) + wheel <= 100 * unit.type.move * orders.allowance(battle, unit) / WHOLE_MOVE


def _next_front(battle: Battle, guide: Unit, center: Point, task: Task, reach: int) -> Pose:
    ways, facing = ways_of(battle), battle.poses[guide.id].facing
    water = ways.water(guide, center, task.goal, reach)
    if water and water.kind == "deep":
        return Pose(water.near, bearing(water.near, water.far))
    mark = ways.landmark(guide, center, task.goal, FAR_AHEAD)
    if any(is_rough(kinds) or kinds & WATERS for _, kinds in battle.setting.table.stretches([center, mark])):
        mark = ways.landmark(guide, center, task.goal, reach + reach // 2)
    if water and distance(center, water.near) >= battle.setting.stand:
        mark = water.near
    heading = wanted = bearing(center, mark)
    if any(distance(center, foe.at) <= NEAR_THE_ENEMY for foe in battle.foes_of(guide).values()):
        wanted += max(min(turn_between(heading, front_at(battle, center)), 40), -40)
    is_near_enough = abs(turn_between(facing, wanted)) <= OBLIQUE and abs(turn_between(facing, heading)) < 45
    return Pose(along(center, mark, min(reach - 3, distance(center, mark))), facing if is_near_enough else wanted % 360)


def _abreast(battle: Battle, units: Sequence[Unit], front: Pose) -> dict[Unit, Pose]:
    frontage = battle.setting.footprint(front).width
    rights = (frontage * (2 * number + 1 - len(units)) // 2 for number in range(len(units)))
    spots = [Pose(offset(front.at, front.facing, 0, right), front.facing) for right in rights]
    return matched({unit: battle.at(unit) for unit in sorted(units, key=precedence)}, spots)


def _within_bounds(battle: Battle, unit: Unit, aim: Aim) -> Aim:
    """On the table, and in the zone that the unit keeps to."""
    at = battle.setting.plan.nearest_on(aim.pose.at, battle.setting.stand // 2)
    if name := unit.group.formation.keeps_to:
        zone = battle.setting.scenario.zone_named(name)
        if not region(zone.outline).holds(at):
            nearest = min(placing.spots_in(battle, zone), key=lambda spot: distance(spot, at), default=at)
            return Aim(Pose(nearest, aim.pose.facing))
    return replace(aim, pose=Pose(at, aim.pose.facing))
