"""Setting up in a line."""

from umpire.ground.measure import distance, middle, offset, point
from umpire.rules.ancients.actions import Place, Placement, Pose
from umpire.rules.ancients.battle import placing
from umpire.rules.ancients.battle.state import Battle


def deploy(battle: Battle) -> Place | None:
    """Every waiting unit that has room, as near as it can be to the nearest objective, and beside a friend."""
    blocks, placements = dict(battle.blocks), []
    for group in dict.fromkeys(unit.group for unit in placing.waiting(battle)):
        zone = placing.zone_of(battle, group)
        goals = [point(o.at) for o in battle.setting.scenario.objectives] or [battle.setting.plan.center]
        goal = min(goals, key=lambda at: distance(at, middle(zone.outline)))
        spots = sorted(placing.spots_in(battle, zone), key=lambda at: distance(at, goal))
        beside: list[Pose] = []
        for unit in [u for u in placing.waiting(battle) if u.group is group][: battle.timetable.places_open(group)]:
            poses = (*beside, *(placing.usual_pose(battle, unit, at) for at in spots))
            if pose := next((pose for pose in poses if not placing.cannot_place(battle, unit, pose, blocks)), None):
                block = blocks[unit] = battle.setting.footprint(pose)
                beside += [
                    Pose(offset(pose.at, pose.facing, 0, way * block.width), pose.facing, pose.column)
                    for way in (1, -1)
                ]
                placements.append(Placement(unit.id, pose))
    return Place(tuple(placements)) if placements else None
