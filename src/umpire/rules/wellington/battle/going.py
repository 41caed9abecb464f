"""H5, W6: what it costs to enter a hex, and where the enemy stops a move."""

from dataclasses import replace

from umpire.ground.hex_ground import HexGround
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.fighters import LINES, LOOSE
from umpire.rules.wellington.rules import Formation, Gait, Rules, UnitType


def gait_of(kind: UnitType, formation: Formation, rules: Rules) -> Gait:
    gaits = rules.movement.gaits
    if formation in LOOSE:
        return gaits["skirmish"]
    if kind.arm == "artillery":
        return gaits["horse-limber" if kind.horse else "foot-limber"]
    if kind.arm == "cavalry":
        return gaits["cavalry-line" if formation == "line" else "cavalry-column"]
    return gaits["square" if formation == "square" else "line" if formation in LINES else "column"]


def cost_of(ground: HexGround, gait: Gait, start: Hex, end: Hex) -> int:
    """0 if it is barred."""
    cost: int = getattr(gait, ground.terrain[end])
    if cost and gait.road and (start, end) in ground.roads:
        return gait.road
    kinds = ground.kinds[end]
    obstacles = ("stream" in kinds) + ("sunken-road" in kinds) + (ground.levels[end] > ground.levels[start])
    return cost + obstacles * gait.obstacle if cost and (gait.climbs or not obstacles) else 0


def enemy_fronts(battle: Battle, side: str) -> frozenset[Hex]:
    """The hexes in which a move stops. The routed, crews and limbers stop nobody."""
    ground, fronts = battle.ground, set[Hex]()
    for at, stack in battle.foes[side].items():
        if battle.order(stack.top) != "routed" and stack.pose.formation not in ("crew", "limbered"):
            is_all_round = battle.faces_all_round(stack.top)
            fronts.update(ground.neighbors(at) if is_all_round else ground.on_face(at, stack.pose.facing, "front"))
    return frozenset(fronts)


def charge_zones(battle: Battle, side: str) -> frozenset[Hex]:
    """Those of its enemy."""
    charges = (charge for unit, charge in battle.charges.items() if battle.unit(unit).side != side)
    return frozenset(at for charge in charges for at in charge.zone)


def driven(battle: Battle, unit: Unit, path: tuple[Hex, ...]) -> Pose:
    """How it stands after a move that is no march: in one hex, as a column if it has left cover, and with no guns."""
    pose, cover = battle.poses[unit.id], {at for at in path if battle.terrain_at(at) != "clear"}
    if pose.formation == "deployed":
        return replace(pose, at=path[-1], formation="crew", guns=pose.at)
    has_left_cover = not cover.isdisjoint(path[:-1]) and path[-1] not in cover
    breaks_up = pose.formation == "mixte" or (pose.formation == "square" and not cover.isdisjoint(path))
    is_column = breaks_up or (has_left_cover and unit.type.arm != "artillery" and pose.formation != "skirmish")
    return replace(pose, at=path[-1], formation="column" if is_column else pose.formation, wing=None)
