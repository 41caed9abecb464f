"""The legs of one move toward a place. Unlike `steering`, it keeps enough of the move to end facing the right way."""

from collections.abc import Iterator
from itertools import pairwise

from umpire.ground.measure import Point, along, bearing, distance, turn_between
from umpire.rules.ancients.actions import MOST_LEGS, Pose
from umpire.rules.ancients.battle import marching, orders
from umpire.rules.ancients.battle.fitting import Legs
from umpire.rules.ancients.battle.going import is_deep
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.aims import Aim

CLOSE_ENOUGH = 25
SHARES = 0.7, 0.4


def straight_to(battle: Battle, unit: Unit, pose: Pose) -> Legs | None:
    """The whole way in one move: wheeling as little as it can, or else stepping aside or back."""
    allowed = orders.allowance(battle, unit)
    ways = _legs(battle, unit, [pose.at], pose.facing, battle.poses[unit.id].column), (pose,)
    return next((legs for legs in ways if legs[-1] == pose and marching.cost_of(battle, unit, legs) <= allowed), None)


def toward(battle: Battle, unit: Unit, aim: Aim) -> Iterator[Legs]:
    """As far as the unit can go, and then some shorter moves. Over a bridge, each also stays in column."""
    points = [battle.at(unit), *aim.by[: MOST_LEGS - 2], aim.pose.at]
    length = sum(distance(a, b) for a, b in pairwise(points))
    if not (aim.by or aim.column) and (whole := straight_to(battle, unit, aim.pose)):
        yield whole
        yield from (_part(battle, unit, aim, points, int(length * share), aim.pose.facing) for share in SHARES)
        return
    is_far = aim.by or aim.column or abs(turn_between(aim.pose.facing, bearing(points[0], points[1]))) > 45
    for facing in (aim.pose.facing, None) if is_far else (aim.pose.facing,):
        if most := _farthest(battle, unit, aim, points, length, facing):
            yield from (_part(battle, unit, aim, points, int(most * share), facing) for share in (1, *SHARES))


def _farthest(battle: Battle, unit: Unit, aim: Aim, points: list[Point], length: int, facing: int | None) -> int:
    allowed = orders.allowance(battle, unit)
    fastest = max(1, *battle.rules.movement.rates[unit.type.moves].values()) if aim.column else 1
    low, high = 0, min(length, int(100 * unit.type.move * fastest))
    guess = high
    while high - low > CLOSE_ENOUGH:
        if marching.cost_of(battle, unit, _part(battle, unit, aim, points, guess, facing)) <= allowed:
            low = guess
        else:
            high = guess
        guess = (low + high) // 2
    return low


def _part(battle: Battle, unit: Unit, aim: Aim, points: list[Point], length: int, facing: int | None) -> Legs:
    kept = []
    for start, end in pairwise(points):
        kept.append(end if distance(start, end) <= length else along(start, end, length))
        if (length := length - distance(start, end)) <= 0:
            break
    return _legs(battle, unit, kept, facing, aim.column or battle.poses[unit.id].column)


def _legs(battle: Battle, unit: Unit, points: list[Point], facing: int | None, column: bool) -> Legs:
    """With a `facing`, it ends in line and facing that way, unless it is still on a bridge."""
    pose, legs, incline = battle.poses[unit.id], [], battle.rules.movement.incline - 1
    for at in points:
        heading = bearing(pose.at, at) if at != pose.at else pose.facing
        off = 0 if column else turn_between(heading, pose.facing if facing is None else facing)
        legs.append(pose := Pose(at, (heading + max(min(off, incline), -incline)) % 360, column))
    is_on_a_bridge = column and is_deep(battle.setting.table.kinds_at(pose.at), False)
    if facing is None or is_on_a_bridge or (pose.facing, column) == (facing, False):
        return tuple(legs)
    return *legs, Pose(pose.at, facing)
