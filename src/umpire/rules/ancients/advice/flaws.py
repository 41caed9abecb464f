"""What spoils a scenario in play, though it loads. None of it depends on the dice or on the bot's set-up."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

from umpire.core.names import counted, quote
from umpire.game.advice import Flaw
from umpire.game.boards import Zone
from umpire.game.timetable import Group, Timetable
from umpire.game.victory import Objective
from umpire.ground.table import region
from umpire.rules.ancients.advice.starts import Approach, Start, first_turn, starts_of
from umpire.rules.ancients.battle import placing, room
from umpire.rules.ancients.battle.bookkeeping import opening
from umpire.rules.ancients.battle.setting import Setting, Unit


def bad_places(setting: Setting) -> Iterator[Flaw]:
    battle = opening(setting)
    for unit, block in battle.blocks.items():
        if not room.is_open(
            battle, unit, block.at, block.at, room.going_of(battle, unit, battle.poses[unit.id].column)
        ):
            yield Flaw(f"{unit} stands on ground that is closed to it, and can never move. Move it.", is_error=True)
        elif room.is_wading(battle, unit):
            yield Flaw(f"{unit} starts in the river. Move it to a bank: only a column can stand on a bridge.")
    starts = (start for side in setting.scenario.seats for start in starts_of(battle, side))
    yield from dict.fromkeys(flaw for start in starts for flaw in _out_of_bounds(setting, start))


def crowded_zones(setting: Setting) -> Iterator[Flaw]:
    for side, groups in setting.groups.items():
        due = defaultdict[tuple[Zone, int], list[Unit]](list)
        for group in groups:
            for zone in dict.fromkeys(map(setting.scenario.zone_named, group.formation.zones)):
                for turn, wave in _waves(setting, group):
                    due[zone, turn] += wave
        for (zone, turn), units in due.items():
            yield from _crowded(setting, zone, turn, units, side)


def objectives_out_of_reach(setting: Setting) -> Iterator[Flaw]:
    battle = opening(setting)
    for objective in setting.scenario.objectives:
        approach = Approach(setting, objective, wading=_can_be_waded(setting))
        for side in (side for side in setting.scenario.seats if battle.holders.get(objective.name) != side):
            most = setting.rules.command.most_orders
            turn = min(start.time_for(approach.moves(start), most) for start in starts_of(battle, side))
            yield from _out_of_reach(setting, side, objective, turn)


def _out_of_bounds(setting: Setting, start: Start) -> Iterator[Flaw]:
    formation = start.unit.group.formation
    if formation.keeps_to:
        bounds = setting.scenario.zone_named(formation.keeps_to)
        if not any(map(region(bounds.outline).holds, start.spots)):
            who = f"{formation.name}, in {quote(start.zone.name)}," if start.zone else start.unit
            yield Flaw(f"{who} starts outside {quote(bounds.name)}, the zone that it keeps to, and so may roam.")


def _waves(setting: Setting, group: Group) -> Iterator[tuple[int, list[Unit]]]:
    """The units for each turn, in the order of the list. One that is rolled for is taken to roll a 1."""
    formation, lines = group.formation, [unit for unit in group.units if not unit.troops.at]
    units = (setting.unit(unit.id, (*unit.troops.type_by_die, unit.troops.type)[0]) for unit in lines)
    sizes = formation.arrives.sizes(len(lines)) if formation.arrives else [len(lines)]
    return ((turn, list(islice(units, size))) for turn, size in enumerate(sizes, first_turn(formation)))


def _crowded(setting: Setting, zone: Zone, turn: int, units: Sequence[Unit], side: str) -> Iterator[Flaw]:
    name, when = quote(zone.name), f"on turn {turn}" if turn else "at the start"
    if turn > setting.scenario.turns and units:
        yield Flaw(f"{side} has {counted(len(units), 'unit')} due in {name} {when}, after the last turn.")
    elif (fitting := _room_in(setting, zone, turn, units)) < len(units):
        cure = "Enlarge it." if fitting else "Move it to open ground, clear of the table's edge."
        text = (
            f"The zone {name} has room for {fitting or 'none'} of the {counted(len(units), 'unit')} due there {when}."
        )
        yield Flaw(f"{text} {cure}", is_error=not fitting)


def _room_in(setting: Setting, zone: Zone, turn: int, units: Sequence[Unit]) -> int:
    """How many fit, row by row. After the set-up, whatever stood there is taken to have gone."""
    battle = opening(setting)
    timetable = Timetable(zones={unit.group.key: zone.name for unit in units})
    battle = replace(battle, timetable=timetable, poses={} if turn else battle.poses)
    blocks = dict(battle.blocks)
    for _, alike in groupby(units, lambda unit: (unit.group, unit.name)):
        spots = iter(placing.spots_in(battle, zone))
        for unit in alike:
            poses = (placing.usual_pose(battle, unit, at) for at in spots)
            if pose := next((pose for pose in poses if not placing.cannot_place(battle, unit, pose, blocks)), None):
                blocks[unit] = setting.footprint(pose)
    return len(blocks) - len(battle.blocks)


def _can_be_waded(setting: Setting) -> bool:
    """E2, ER5: at the start, and anywhere."""
    flood, widest = setting.scenario.flood, setting.rules.table.widest_river
    is_flooded = flood and flood.turn == 1 and (flood.roll or 1) == 1
    return not is_flooded and any((f.width or 0) <= widest for f in setting.plan.terrain if f.kind == "river")


def _out_of_reach(setting: Setting, side: str, objective: Objective, turn: float) -> Iterator[Flaw]:
    fault, turns = f"{side} cannot reach the objective {quote(objective.name)}", setting.scenario.turns
    if math.isinf(turn):
        cure = "Add a bridge or a ford, or free a formation from the zone that it keeps to."
        yield Flaw(f"{fault}: no unit has a way there. {cure}", is_error=True)
    elif turn > turns:
        soonest = f"even if every order is obeyed, it needs {math.ceil(turn)}"
        yield Flaw(f"{fault} in {counted(turns, 'turn')}: {soonest}. Move it, or play more turns.")
