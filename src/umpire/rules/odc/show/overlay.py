"""What is drawn around a selected unit, and the ruler."""

from collections.abc import Iterator, Sequence

from umpire.game.scene import Figure, Preview
from umpire.ground.measure import Point, ahead, distance, hundredths
from umpire.ground.outlines import hidden_outline, reach_outline
from umpire.rules.odc.battle import command, support
from umpire.rules.odc.battle.measuring import enemy_bases
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.words import length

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
    setting, (at, facing) = battle.setting, battle.poses[unit.id]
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


def ruler(battle: Battle, start: Point, end: Point) -> Preview:
    start, end = on_the_table(battle, start), on_the_table(battle, end)
    blocker = battle.setting.table.blocker(start, end)
    verdict = f"sight is blocked by {blocker.title} (OH4)" if blocker else "sight is clear"
    return Preview(None, f"Range {length(battle, distance(start, end))}: {verdict}.", sight_line(battle, start, end))


def sight_line(battle: Battle, start: Point, end: Point) -> tuple[Figure, ...]:
    label = length(battle, distance(start, end))
    if blocker := battle.setting.table.blocker(start, end):
        return Figure("blocker", (blocker.outline,)), Figure("blocked", ((start, end),), label=label)
    return (Figure("sight", ((start, end),), label=label),)


def on_the_table(battle: Battle, at: Point) -> Point:
    width, depth = battle.setting.scenario.table.extent
    return min(max(at[0], 0), width), min(max(at[1], 0), depth)
