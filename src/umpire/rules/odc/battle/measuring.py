"""OH2, OH5, OH6: turning where units stand into the inputs of procedures."""

from collections.abc import Mapping

from umpire.core.errors import Refused
from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, closer, distance, in_arc
from umpire.ground.table import Kinds
from umpire.rules.odc.battle.going import CLOSE_COMBAT_COVER, COVER, deciding_ground
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.close_combat import Stand
from umpire.rules.odc.fire import Shot
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.units import Target

Places = Mapping[str, Point]


def in_cover(battle: Battle, at: Point) -> bool:
    return not COVER.isdisjoint(battle.setting.table.kinds_at(at))


def as_target(battle: Battle, unit: Unit) -> Target:
    return Target(unit.type.armor, unit.type.open_top, in_cover(battle, battle.at(unit)), unit.id in battle.damaged)


def as_stand(battle: Battle, unit: Unit, at: Point) -> Stand:
    return Stand(
        str(unit),
        unit.type,
        unit.quality,
        not CLOSE_COMBAT_COVER.isdisjoint(battle.setting.table.kinds_at(at)),
    )


def measure_shot(battle: Battle, firer: Unit, start: Point, target: Unit) -> Shot:
    """The shot from a place, sight aside."""
    weapon = firer.weapon_against(target.type.armor)
    if weapon is None:
        raise Refused(f"{firer} is unarmed.", "OH1")
    at, facing = battle.poses[target.id]
    flank = target.type.armored and not in_arc(at, facing, battle.setting.rules.table.front, start)
    return Shot(weapon, as_target(battle, target), distance(start, at) / 100, firer.quality, flank)


def enemy_bases(battle: Battle, side: str) -> Ints:
    return battle.enemy_of(side).bases(battle.setting.base)


def enemies_touching(battle: Battle, side: str, at: Point) -> list[Unit]:
    return battle.enemy_of(side).near(at, battle.setting.contact)


def no_room(battle: Battle, unit: Unit, at: Point, moved: Places | None = None) -> Refused | None:
    """Why the unit cannot stand at a place, if it cannot. `moved` gives new places for other units."""
    setting = battle.setting
    if not setting.scenario.table.holds(at):
        return Refused(f"{unit} must stay on the table.", "OH2")
    if not setting.going(unit).rate(kinds := setting.table.kinds_at(at)):
        return closed_to(unit, kinds, setting.rules)
    near = {other.id: crowd.places[other] for crowd in battle.troops.values() for other in crowd.near(at, setting.base)}
    for other, place in ({**near, **moved} if moved else near).items():
        if other != unit.id and closer(at, place, setting.base):
            return Refused(f"{unit} cannot stop on top of {setting.units[other]}.", "OH2")
    return None


def closed_to(unit: Unit, kinds: Kinds, rules: Rules) -> Refused | None:
    rates = rules.movement.rates[unit.type.mover]
    ground = deciding_ground(rates, kinds)
    if ground is None:
        return Refused(f"{unit} can cross water only by a bridge or a ford.", "OH3")
    if rates[ground]:
        return None
    words = "an urban area" if ground == "urban" else ground.replace("-", " ")
    return Refused(
        f"{unit} cannot enter {words}{'' if ground == 'road' else ' except by road'}.",
        "OH3" if ground == "marsh" else "O5",
    )
