"""What is drawn around a selected unit."""

from collections.abc import Iterator, Sequence

from umpire.game.scene import Figure
from umpire.ground.measure import ahead, hundredths
from umpire.ground.outlines import hidden_outline, reach_outline
from umpire.rules.odc.battle import command, support
from umpire.rules.odc.battle.measuring import enemy_bases
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle

ARC_LENGTH = 400
LONGEST_RING = 24


def overlay(battle: Battle, selected: Sequence[str]) -> list[Figure]:
    units = [battle.unit(unit) for unit in selected if unit in battle.poses]
    if len(units) == 1:
        return list(_around(battle, units[0]))
    if battle.phase == "air":
        return [ring for unit in battle.enemies(battle.side) for ring in _flak_ring(battle, unit)]
    return []


def _around(battle: Battle, unit: Unit) -> Iterator[Figure]:
    setting, at, facing = battle.setting, battle.at(unit), battle.poses[unit.id].facing
    yield Figure("hidden", hidden_outline(setting.grid, at))
    if battle.phase == "move-fire" and not battle.halt and (left := battle.move_left(unit)):
        yield Figure(
            "reach",
            reach_outline(setting.grid, at, setting.going(unit), left, enemy_bases(battle, unit.side)),
        )
    if unit.type.armored:
        left_edge, right_edge = (ahead(at, facing + way * setting.rules.table.front, ARC_LENGTH) for way in (-1, 1))
        yield Figure("arc", ((left_edge, at, right_edge),))
    if unit.type.weapon and (reach := setting.rules.fire_chart.reach(unit.type.weapon)) <= LONGEST_RING:
        yield Figure("range", ((at,),), hundredths(reach), f"range {reach:g}")
    yield from _flak_ring(battle, unit)
    yield from _command_ring(battle, unit)


def _command_ring(battle: Battle, unit: Unit) -> Iterator[Figure]:
    """There is none around an HQ that is hidden from the viewer."""
    formation = battle.formation_id(unit)
    is_unseen = battle.formations[formation].hq in battle.hidden.difference(battle.poses, battle.loads.values())
    if battle.setting.options.command == "on" and not is_unseen:
        hq, reach = command.headquarters(battle, formation)
        yield Figure("range", ((battle.at(hq),),), reach, "command")


def _flak_ring(battle: Battle, unit: Unit) -> Iterator[Figure]:
    if unit.type.anti_aircraft:
        yield Figure("range", ((battle.at(unit),),), support.flak_range(battle, unit), "anti-aircraft")
