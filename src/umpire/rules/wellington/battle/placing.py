"""Setting up and arriving. The umpire places each unit in its zone, and its player may then move it about there."""

from collections.abc import Iterable
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.game import timetable
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import sheets, stacking
from umpire.rules.wellington.battle.events import Moved, Pose, Rode
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Setting, Unit
from umpire.rules.wellington.battle.state import Battle

INWARD = {"north": 180, "east": 265, "south": 0, "west": 85}
"""From each edge, in degrees: just off the line where that lies between two corners."""


def first_pose(setting: Setting, unit: Unit, at: Hex) -> Pose:
    angles = unit.troops.facing, unit.brigade.facing, INWARD[setting.sides[unit.side].edge]
    facing = setting.ground.plan.corner_at(next(angle for angle in angles if angle is not None))
    return Pose(at, facing, unit.first_formation)


def zone_of(battle: Battle, unit: Unit) -> tuple[Hex, ...]:
    return battle.setting.scenario.hexes_in_zone(battle.timetable.zones[unit.brigade_key])


def bring_on(play: Play, side: str) -> None:
    """A unit that finds no room comes on when there is some."""
    groups = play.battle.setting.groups[side]
    play.note(*timetable.call(play.battle.timetable, groups, play.battle.turn, play.dice))
    for group in groups:
        due = play.battle.timetable
        units = [play.battle.unit(unit) for unit in due.waiting(group)[: due.places_open(group)]]
        for unit in sorted(units, key=lambda unit: not unit.troops.at):
            if pose := _usual_pose(play.battle, unit):
                play.note_of([unit.id], Moved("arrives" if play.battle.turn else "sets up", {unit.id: pose}))
    _post_leaders(play, side)


def _usual_pose(battle: Battle, unit: Unit) -> Pose | None:
    """In the first empty hex of its zone, or else with friends; and not beside the enemy if that can be helped.

    A hidden unit keeps out of the enemy's sight before all else."""
    if unit.troops.at:
        return first_pose(battle.setting, unit, unit.troops.at)
    friends, enemies = battle.stacks[unit.side], battle.stacks[battle.setting.enemy_of[unit.side]]
    free = (at for at in zone_of(battle, unit) if at not in enemies)
    ranked = sorted(free, key=lambda at: (any(near in enemies for near in battle.ground.neighbors(at)), at in friends))
    if unit.id in battle.hidden:
        ranked.sort(key=lambda at: any(battle.sees(at, foe) for foe in battle.foes[unit.side]))
    return _first_with_room(battle, unit, (first_pose(battle.setting, unit, at) for at in ranked))


def _first_with_room(battle: Battle, unit: Unit, poses: Iterable[Pose]) -> Pose | None:
    fitting = (pose for pose in poses if pose.formation != "square" or pose.at not in battle.ground.cover)
    return next((pose for pose in fitting if not stacking.no_room(battle, {unit: pose})), None)


def _post_leaders(play: Play, side: str) -> None:
    battle = play.battle
    for leader in battle.setting.leaders.values():
        is_waiting = leader.side == side and leader.id not in battle.escorts and leader.id not in battle.fallen
        if is_waiting and (escort := next((unit for unit in leader.units if unit in battle.poses), None)):
            play.note_of([escort], Rode(leader.id, escort))


def is_placeable(battle: Battle, unit: Unit) -> bool:
    is_new = battle.timetable.entered[unit.id] == battle.turn and not battle.is_in_reserve(unit)
    is_free = not unit.troops.at and battle.poses[unit.id].formation != "mixte"
    return battle.phase in ("set-up", "formation") and is_new and is_free and battle.order(unit) == "good"


def placeable(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.at_hand if is_placeable(battle, unit)]


def place(play: Play, action: act.Place) -> None:
    """The first goes to the hex, and any others to the nearest that are empty."""
    units = play.battle.own(action.units)
    for unit in units:
        if not is_placeable(play.battle, unit):
            raise Refused(f"{unit} can be placed only as it sets up or comes on, by itself.", timetable.RULE)
        if action.to not in zone_of(play.battle, unit):
            zone = play.battle.timetable.zones[unit.brigade_key]
            raise Refused(f"{action.to} is outside the zone '{zone}' of {unit}.", timetable.RULE)
    for unit in units:
        pose = _placed(play.battle, unit, action.to, is_first=unit is units[0])
        if lurking := play.battle.stacks[play.battle.setting.enemy_of[unit.side]].get(pose.at):
            sheets.reveal(play, lurking.units)
        elif pose != play.battle.poses[unit.id]:
            scouts = bool(play.battle.turn and sheets.hidden_from(play.battle, unit.side))
            play.note_of([unit.id], Moved("sets up", {unit.id: pose}, scouts=scouts))
    if not play.events:
        raise Refused(f"{units[0]} stands there already.")


def _placed(battle: Battle, unit: Unit, to: Hex, *, is_first: bool) -> Pose:
    pose, friends = replace(battle.poses[unit.id], at=to, wing=None), battle.stacks[unit.side]
    empty = [at for at in zone_of(battle, unit) if at not in friends or at == battle.poses[unit.id].at]
    hexes = [to] if is_first else sorted(empty, key=lambda at: battle.ground.distance(to, at))
    if found := _first_with_room(battle, unit, (replace(pose, at=at) for at in hexes)):
        return found
    raise Refused(stacking.no_room(battle, {unit: pose}) or f"There is no room there for {unit}.", "W38")
