"""The few posts that are worth weighing, of all that a unit could take."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES, turns_between
from umpire.rules.wellington.battle import forming, going, marching, measuring, stacking
from umpire.rules.wellington.battle.reach import Reach, points_of
from umpire.rules.wellington.bots.outlook import HORSE_REACH, NEAR, Outlook
from umpire.rules.wellington.bots.posts import Appraisal, Post
from umpire.rules.wellington.bots.ways import going_for
from umpire.rules.wellington.rules import Formation

SHORT_LIST = 5
SAFE_FROM_HORSE = 12


def best_post(appraisal: Appraisal) -> Post:
    """In the formation phase, when any formation and facing is to be had."""
    pose = appraisal.pose
    posts = (post for formation in _formations(appraisal) for post in _posts(appraisal, formation))
    return max(posts, key=appraisal.of, default=Post(pose.at, pose.facing, pose.formation))


def best_in_reach(appraisal: Appraisal, reach: Reach) -> Post | None:
    """For a unit that must march as it stands."""
    wanted = ((at, facing) for at in _short_list(appraisal, reach.stances) for facing in _facings(appraisal, at, SIDES))
    posts = (_as_it_can_face(reach, Post(*place, appraisal.pose.formation, reach.is_strategic)) for place in wanted)
    ranked = sorted(dict.fromkeys(posts), key=appraisal.of, reverse=True)
    return next((post for post in ranked if reach.route(post.at, post.facing)), None)


def arrival(reach: Reach, post: Post) -> Post | None:
    """How it would stand there, if it can get there and there is room."""
    post = _as_it_can_face(reach, post)
    return post if reach.route(post.at, post.facing) else None


def _as_it_can_face(reach: Reach, post: Post) -> Post:
    facing = min(reach.facings(post.at), key=lambda corner: turns_between(corner, post.facing), default=post.facing)
    return post._replace(facing=facing)


def _formations(appraisal: Appraisal) -> list[Formation]:
    """A square in a charge zone stays one, since to change takes a check (W35)."""
    battle, outlook, unit, pose = appraisal.battle, appraisal.outlook, appraisal.unit, appraisal.pose
    if pose.formation == "square" and pose.at in outlook.zones:
        return ["square"]
    may_deploy = outlook.gap(pose.at) <= NEAR and appraisal.duty.role not in ("storm", "follow")
    wanted = {
        "line": may_deploy or pose.formation == "line",
        "square": pose.at in outlook.zones or outlook.has_horse_within(pose.at, HORSE_REACH),
        "skirmish": appraisal.duty.role == "screen",
        "four-ranks": False,
    }
    known = (formation for formation in forming.formations_open_to(battle, unit) if wanted.get(formation, True))
    return [f for f in known if not stacking.no_room(battle, {unit: replace(pose, formation=f, wing=None)})]


def _posts(appraisal: Appraisal, formation: Formation) -> Iterator[Post]:
    battle, outlook, unit, start = appraisal.battle, appraisal.outlook, appraisal.unit, appraisal.pose.at
    formed = replace(battle, phase="movement", poses={unit.id: replace(appraisal.pose, formation=formation)})
    points = 0 if formation == "deployed" or marching.held_back(formed, unit) else points_of(formed, unit)
    country = going_for(battle.setting, going.gait_of(unit.type, formation, battle.rules))
    costs = country.within(start, points, outlook.foes, outlook.fronts, outlook.zones)
    for at in _short_list(appraisal, costs):
        spare = 0 if at in outlook.fronts else (points - costs[at]) // battle.rules.movement.turn
        yield from (Post(at, facing, formation) for facing in _facings(appraisal, at, spare))
    if points and formation == "column" and is_safe(outlook, start):
        best = sorted(country.within(start, 2 * points), key=appraisal.of_hex, reverse=True)[:SHORT_LIST]
        far = (at for at in best if at not in costs and is_safe(outlook, at))
        yield from (Post(at, _front(appraisal, at), formation, is_strategic=True) for at in far)


def is_safe(outlook: Outlook, at: Hex) -> bool:
    """For strategic movement, in which one failed check is a rout (W12)."""
    is_far = outlook.gap(at) > outlook.battle.rules.movement.strategic_distance + 2
    return is_far and not (outlook.has_horse_within(at, SAFE_FROM_HORSE) or outlook.dangers(at))


def _short_list(appraisal: Appraisal, hexes: Iterable[Hex]) -> list[Hex]:
    """The best for its duty; and near the enemy, those beside him and the best at each distance from him."""
    gap, start, is_infantry = appraisal.outlook.gap, appraisal.pose.at, appraisal.unit.type.arm == "infantry"
    ranked = sorted(hexes, key=appraisal.of_hex, reverse=True)
    if is_infantry and gap(start) > NEAR:
        return list(dict.fromkeys([start, *ranked[:3]]))
    close = [at for at in ranked if is_infantry and gap(at) == 1]
    by_gap = {min(gap(at), NEAR): at for at in reversed(ranked)}
    return list(dict.fromkeys([start, *ranked[:SHORT_LIST], *close[:SHORT_LIST], *by_gap.values()]))


def _front(appraisal: Appraisal, at: Hex) -> int:
    front = appraisal.outlook.front(at)
    return appraisal.pose.facing if front is None else front


def _facings(appraisal: Appraisal, at: Hex, spare: int) -> list[int]:
    """Toward the enemy, as far as it has turns to `spare` after marching straight there."""
    ground, unit, start, front = appraisal.ground, appraisal.unit, appraisal.pose.at, _front(appraisal, at)
    reach = measuring.ranges(appraisal.battle, unit)[1] if unit.type.arm == "artillery" else 1
    wanted = {front: None} | {ground.corner_toward(at, s.at, front): None for s in appraisal.outlook.targets(at, reach)}
    if at == start or at in ground.cover:
        return list(wanted)
    marching_on = ground.corner_toward(start, at, front)
    able = [corner for corner in range(SIDES) if turns_between(corner, marching_on) <= spare]
    return list(dict.fromkeys(min(able, key=lambda corner: turns_between(corner, one)) for one in wanted))
