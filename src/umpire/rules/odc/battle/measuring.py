"""OH2, OH5, OH6: turning where units stand into the inputs of procedures."""

from collections.abc import Mapping

from umpire.core.errors import Refused
from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, closer, distance, in_arc
from umpire.ground.table import Kinds
from umpire.rules.odc.battle.going import CLOSE_COMBAT_COVER, COVER, deciding_ground
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle, Pose
from umpire.rules.odc.close_combat import Stand
from umpire.rules.odc.fire import Shot
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.units import Target

Places = Mapping[str, Point]


def in_cover(battle: Battle, at: Point) -> bool:
    return not COVER.isdisjoint(battle.setting.table.kinds_at(at))


def as_target(battle: Battle, unit: Unit) -> Target:
    return _target_at(battle, unit, battle.at(unit))


def _target_at(battle: Battle, unit: Unit, at: Point) -> Target:
    return unit.as_target[in_cover(battle, at), unit.id in battle.damaged]


def is_sheltered(battle: Battle, unit: Unit) -> bool:
    """Is the unit on the table and in cover? A load is where its carrier is."""
    pose = battle.poses.get(battle.bearer(unit.id))
    return pose is not None and not unit.type.flies and in_cover(battle, pose.at)


def in_fighting_cover(battle: Battle, at: Point) -> bool:
    return not CLOSE_COMBAT_COVER.isdisjoint(battle.setting.table.kinds_at(at))


def as_stand(battle: Battle, unit: Unit, at: Point) -> Stand:
    return Stand(str(unit), unit.type, unit.quality, in_fighting_cover(battle, at))


def measure_shot(battle: Battle, firer: Unit, start: Point, target: Unit, pose: Pose | None = None) -> Shot:
    """The shot from a place, sight aside, at a target where it stands or in another `pose`."""
    pose = pose or battle.poses[target.id]
    flank = target.type.armored and not in_arc(pose.at, pose.facing, battle.setting.rules.table.front, start)
    return shot_by(battle, firer, _target_at(battle, target, pose.at), distance(start, pose.at) / 100, flank=flank)


def shot_by(battle: Battle, firer: Unit, aimed_at: Target, gap: float, *, flank: bool) -> Shot:
    """What has been measured, with all that the books add to it."""
    weapon = firer.weapon_against(aimed_at.armor)
    if weapon is None:
        raise Refused(f"{firer} is unarmed.", "OH1")
    plight = firer.id in battle.suppressed, firer.id in battle.hasty and firer.side == battle.side
    return Shot(weapon, aimed_at, gap, firer.quality, flank, *plight, firer.type.fire_control)


def enemy_bases(battle: Battle, side: str) -> Ints:
    return battle.troops[battle.setting.enemy_of[side]].bases(battle.setting.base)


def enemies_touching(battle: Battle, side: str, at: Point) -> list[Unit]:
    return battle.troops[battle.setting.enemy_of[side]].near(at, battle.setting.contact)


def no_room(battle: Battle, unit: Unit, at: Point, moved: Places | None = None) -> Refused | None:
    """Why the unit cannot stand at a place, if it cannot. `moved` gives new places for other units."""
    enemies = battle.enemy_of(unit.side).near(at, battle.setting.base)
    return bad_ground(battle, unit, at) or crowded(battle, unit, at, enemies, moved or {})


def no_clear_room(battle: Battle, unit: Unit, at: Point, moved: Places) -> Refused | None:
    """As `no_room`, for a place that is known to touch no enemy."""
    return bad_ground(battle, unit, at) or crowded(battle, unit, at, [], moved)


def bad_ground(battle: Battle, unit: Unit, at: Point) -> Refused | None:
    setting = battle.setting
    if not setting.table.holds(at):
        return Refused(f"{unit} must stay on the table.", "OH2")
    return (
        None if setting.going(unit).rate(kinds := setting.table.kinds_at(at)) else closed_to(unit, kinds, setting.rules)
    )


def crowded(battle: Battle, unit: Unit, at: Point, enemies: list[Unit], moved: Places) -> Refused | None:
    """Is another base in the way? Of the enemy, only those given could be."""
    base = battle.setting.base
    for other in battle.troops[unit.side].near(at, base) + enemies:
        if other.id not in moved and other is not unit and closer(at, battle.at(other), base):
            return _on_top(unit, other)
    north, south = at[1] - base, at[1] + base
    for other_id, place in moved.items():
        if north < place[1] < south and other_id != unit.id and closer(at, place, base):
            return _on_top(unit, battle.setting.units[other_id])
    return None


def _on_top(unit: Unit, other: Unit) -> Refused:
    return Refused(f"{unit} cannot stop on top of {other}.", "OH2")


def closed_to(unit: Unit, kinds: Kinds, rules: Rules) -> Refused | None:
    rates = rules.rates[unit.type.mover]
    ground = deciding_ground(rates, kinds)
    if rates[ground]:
        return None
    if ground == "water":
        return Refused(f"{unit} can cross water only by a bridge or a ford.", "OH3")
    words = "an urban area" if ground == "urban" else ground.replace("-", " ")
    return Refused(
        f"{unit} cannot enter {words}{'' if ground == 'road' else ' except by road'}.",
        "OH3" if ground == "marsh" else "O5",
    )
