"""W34, W38, WR23: what a hex has room for."""

from collections.abc import Mapping

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack
from umpire.rules.wellington.fighters import LOOSE, stacking_limit

Poses = Mapping[Unit, Pose]


def no_room(battle: Battle, poses: Poses, *, in_passing: bool = False) -> str:
    """Why units that share their hexes cannot stand so, if they cannot. `in_passing` only the limits count."""
    first, pose = next(iter(poses.items()))
    for at in pose.hexes:
        if at in battle.foes[first.side]:
            return f"The enemy holds {at}."
        stack = battle.stacks[first.side].get(at)
        others = {unit: battle.poses[unit.id] for unit in (stack.units if stack else ()) if unit not in poses}
        if stack and others and not in_passing and (reason := _not_admitted(battle, stack, poses)):
            return reason
        if reason := over_the_limit(battle, at, {**others, **poses}):
            return reason
    return ""


def _not_admitted(battle: Battle, stack: Stack, poses: Poses) -> str:
    if stack.pose.wing or any(pose.wing for pose in poses.values()):
        return "A two-hex formation shares its hexes with nobody."
    newcomers = (unit for unit in poses if unit not in stack.units)
    if stack.pose.formation == "square" and not all(_finds_shelter(battle, u, poses[u]) for u in newcomers):
        disordered = "disordered units, " * (battle.rules.options.squares_shelter == "on")
        return f"A square takes in only {disordered}skirmishers and gun crews."
    return ""


def _finds_shelter(battle: Battle, unit: Unit, pose: Pose) -> bool:
    if battle.order(unit) == "good":
        return pose.formation in LOOSE
    return battle.order(unit) == "disordered" and battle.rules.options.squares_shelter == "on"


def over_the_limit(battle: Battle, at: Hex, poses: Poses) -> str:
    """Infantry and cavalry share the lowest limit that applies, and batteries count apart."""
    terrain, chart = battle.ground.terrain[at], battle.rules.stacking
    for formation, limits in (("limbered", chart.limbered), ("deployed", chart.deployed)):
        if sum(pose.formation == formation for pose in poses.values()) > limits[terrain]:
            return f"{at} has room for {f'only {limits[terrain]}' if limits[terrain] else 'no'} {formation} guns."
    troops = {unit: pose for unit, pose in poses.items() if unit.type.arm != "artillery"}
    limit = min((stacking_limit(u.type, p.formation, terrain, battle.rules) for u, p in troops.items()), default=0)
    strength = sum(battle.strength(unit) / len(pose.hexes) for unit, pose in troops.items())
    is_one_regiment = limit and terrain != "clear" and [unit.type.arm for unit in troops] == ["cavalry"]
    if strength > limit and not is_one_regiment:
        return f"{at} has room for only {limit} SP of such troops." if limit else f"Cavalry cannot enter {at}."
    return ""
