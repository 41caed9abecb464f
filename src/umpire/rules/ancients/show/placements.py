"""Previews for the set-up and for arrivals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.game.scene import Gesture, Preview
from umpire.game.scenery import spot_on
from umpire.game.timetable import RULE
from umpire.ground.measure import Point, offset, offsets
from umpire.rules.ancients.actions import Place, Placement, Pose
from umpire.rules.ancients.battle import placing, room, steering
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.deployment import deploy
from umpire.rules.ancients.show.pieces import piece
from umpire.rules.ancients.show.words import names


def place(battle: Battle, gesture: Gesture) -> Preview:
    units = _selected(battle, gesture)
    lead = _pose_of_first(battle, units, spot_on(battle.setting.plan, gesture), gesture.angle)
    return placed(battle, dict(zip(units, _following(battle, units, lead), strict=True)))


def reform(battle: Battle, gesture: Gesture) -> Preview:
    unit = battle.standing(_selected(battle, gesture)[0].id)
    return placed(battle, {unit: replace(battle.poses[unit.id], column=not battle.poses[unit.id].column)})


def place_all(battle: Battle, gesture: Gesture) -> Preview:
    if action := deploy(battle):
        return Preview(action, "Let the umpire place the waiting units.")
    raise Refused("Every unit is placed.", RULE)


def _selected(battle: Battle, gesture: Gesture) -> list[Unit]:
    deployable = {unit.id: unit for unit in placing.deployable(battle)}
    if units := [deployable[unit] for unit in dict.fromkeys(gesture.selected) if unit in deployable]:
        return units
    raise Refused("Select a unit that is to be placed.")


def _pose_of_first(battle: Battle, units: Sequence[Unit], at: Point, angle: int | None) -> Pose:
    """By itself, it joins a line that it is put beside. It is nudged in from the table's edge."""
    unit = units[0]
    pose = replace(battle.poses.get(unit.id) or placing.usual_pose(battle, unit, at), at=at)
    dressed = angle is None and not (units[1:] or pose.column) and steering.dressed_on_a_friend(battle, unit, at)
    if dressed and not placing.cannot_place(battle, unit, dressed, room.others(battle, [unit])):
        return dressed
    pose = pose if angle is None else replace(pose, facing=angle % 360)
    corners, plan = battle.setting.footprint(pose).corners, battle.setting.plan
    dx, dy = (max((plan.nearest_on(c)[axis] - c[axis] for c in corners), key=abs) for axis in (0, 1))
    return replace(pose, at=(at[0] + dx, at[1] + dy))


def _following(battle: Battle, units: Sequence[Unit], lead: Pose) -> Iterator[Pose]:
    """Units that are all on the table keep their places in the group. Others line up to the right of the first."""
    if all(unit.id in battle.poses for unit in units):
        was = battle.poses[units[0].id]
        for pose in (battle.poses[unit.id] for unit in units):
            at = offset(lead.at, lead.facing, *offsets(was.at, was.facing, pose.at))
            yield Pose(at, (pose.facing + lead.facing - was.facing) % 360, pose.column)
    else:
        width = battle.setting.footprint(lead).width
        yield from (replace(lead, at=offset(lead.at, lead.facing, 0, n * width)) for n in range(len(units)))


def placed(battle: Battle, poses: dict[Unit, Pose]) -> Preview:
    action = Place(tuple(Placement(unit.id, pose) for unit, pose in poses.items()))
    ghosts = tuple(piece(battle, unit, pose, is_ghost=True) for unit, pose in poses.items())
    return Preview(action, f"Place {names(poses)} here.", ghosts=ghosts)
