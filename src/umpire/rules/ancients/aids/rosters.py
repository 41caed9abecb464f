"""Each side's blocks to cut out, and its roster sheet."""

from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import replace

from umpire.core.names import counted
from umpire.game.aids import BOX, Counter, Force, Panel
from umpire.game.scene import Piece
from umpire.game.timetable import Enlisted, Group
from umpire.rules.ancients.aids.charts import NUMBERS, numbers_of
from umpire.rules.ancients.battle.bookkeeping import opening
from umpire.rules.ancients.battle.setting import Setting
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.rules import STANDS, Rules
from umpire.rules.ancients.scenario import Forces
from umpire.rules.ancients.show.pieces import plain_commander, plain_piece

COLUMNS = {"": 7, "Unit": 27, **dict.fromkeys(NUMBERS, 9), "Stands": 12}


def forces(rules: Rules, scenario: Forces) -> list[Force]:
    battle = opening(Setting(scenario, rules))
    return [_force(battle, side) for side in scenario.seats]


def _force(battle: Battle, side: str) -> Force:
    setting = battle.setting
    groups, breaks = setting.groups[side], f"It breaks with {counted(setting.break_point(side), 'unit')} lost."
    return Force(
        counters=(*(counter for group in groups for counter in _blocks(battle, group)), *_commanders(setting, side)),
        roster=tuple(_sheet(setting.rules, group) for group in groups),
        notes=(f"{'Moves first' if side == setting.first else 'Sets up first'}. {breaks}",),
    )


def _blocks(battle: Battle, group: Group) -> Iterator[Counter]:
    """Troops that are rolled for have a block for each face of the die, with no id."""
    side, faces = battle.setting.scenario.seats.index(group.side), Tally[str]()
    for unit in group.units:
        faces |= Tally(unit.troops.type_by_die)
        if not unit.troops.type_by_die:
            name, pose = battle.unit(unit.id).name, battle.poses.get(unit.id)
            piece = replace(_on_paper(battle.rules, name, bool(pose and pose.column)), id=unit.id, side=side)
            yield Counter(replace(piece, at=pose.at, facing=pose.facing) if pose else piece, name, group.formation.name)
    for name in map(battle.rules.unit_name, faces.elements()):
        yield Counter(replace(_on_paper(battle.rules, name), side=side), name, "")


def _on_paper(rules: Rules, name: str, column: bool = False) -> Piece:
    """Each stand is cut out by itself, and so shows its own dice."""
    return replace(plain_piece(rules, name, column=column), rating=plain_piece(rules, name, stands=1).rating)


def _commanders(setting: Setting, side: str) -> Iterator[Counter]:
    for commander in setting.commanders.values():
        if commander.side == side:
            piece = plain_commander(setting.rules, commander.rank)
            yield Counter(replace(piece, id=commander.id, side=setting.scenario.seats.index(side)), piece.label, "")


def _sheet(rules: Rules, group: Group) -> Panel:
    return Panel(
        group.formation.name,
        (counted(len(group.units), "unit"),),
        head=tuple(COLUMNS),
        rows=tuple(_line(rules, unit) for unit in group.units),
        notes=tuple(filter(None, [group.formation.entry])),
        prose=(1,),
        widths=tuple(COLUMNS.values()),
    )


def _line(rules: Rules, unit: Enlisted) -> tuple[str, ...]:
    """One that is still to be rolled for is left blank, to be written in."""
    if unit.troops.type_by_die:
        return unit.id, "", *[""] * len(NUMBERS), BOX * STANDS
    return unit.id, rules.unit_name(unit.troops.type), *numbers_of(rules.unit(unit.troops.type)), BOX * STANDS
