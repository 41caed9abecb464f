"""Each side's roster sheet: its armies' morale, and a box for every strength point."""

from collections.abc import Iterator, Mapping

from umpire.core.names import counted
from umpire.game.aids import BOX, DASH, Force, Panel, boxes
from umpire.game.timetable import Group
from umpire.rules.wellington.aids.counters import counters
from umpire.rules.wellington.battle.setting import Key, Setting, Unit
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.scenario import Forces

COLUMNS = {"": 6, "Unit": 27, "Morale": 8, "Class": 7, "Hex": 7, "SP": 5, "Losses": 29, "Ammo": 11}


def forces(rules: Rules, scenario: Forces) -> list[Force]:
    setting = Setting(scenario, rules)
    return [_force(setting, side) for side in scenario.seats]


def _force(setting: Setting, side: str) -> Force:
    armies = (_army(setting, army) for army in setting.armies if army[0] == side)
    part = f"{'Moves' if side == setting.first else 'Strikes'} in the first half of each turn."
    points = setting.scenario.demoralising
    return Force(
        counters=tuple(counters(setting, side)),
        roster=(*armies, *(_brigade(setting, group) for group in setting.groups[side])),
        notes=(part + f" Scores {points} for demoralising an enemy army." * bool(points),),
        track=tuple(_track(setting)),
    )


def _track(setting: Setting) -> Iterator[tuple[str, Mapping[int, str]]]:
    turns = range(1, setting.scenario.turns + 1)
    hours = [turn for turn in turns if setting.is_on_the_hour(turn)]
    yield "Time", {turn: setting.time_of(turn)[0 if turn in (1, *hours) else 2 :] for turn in turns}
    yield "Pay for active brigades", dict.fromkeys(hours, BOX)
    if setting.rules.options.low_ammunition == "on":
        yield "Ammunition is short", {turn: "\N{BULLET}" for turn in turns if setting.is_late(turn)}


def _army(setting: Setting, key: Key) -> Panel:
    army, markers = setting.armies[key], setting.reserve_markers(key, frozenset())
    leaders = "; ".join(f"{leader.name} (rating {leader.rating}), lost {BOX}" for leader in army.leaders)
    return Panel(
        f"{army.name} army",
        (counted(markers, "reserve marker"),) * bool(markers),
        notes=(f"Morale {army.morale}: {boxes(army.morale)}", *[f"Leaders: {leaders}"] * bool(leaders)),
    )


def _brigade(setting: Setting, group: Group) -> Panel:
    units = [setting.units[unit.id] for unit in group.units]
    brigade, columns = units[0].brigade, _columns(setting)
    facts = (
        f"Leader: {brigade.leader.name} (rating {brigade.leader.rating}), lost {BOX}." if brigade.leader else "",
        "Starts inactive." * (not brigade.active),
        brigade.anchor and f"Hidden on sheet {brigade.anchor}.",
        brigade.entry,
    )
    return Panel(
        brigade.name,
        (units[0].army[1],),
        head=tuple(columns),
        rows=tuple(tuple(cell for name, cell in _line(unit).items() if name in columns) for unit in units),
        notes=tuple(filter(None, [" ".join(filter(None, facts))])),
        prose=(1, list(columns).index("Losses")),
        widths=tuple(columns.values()),
    )


def _columns(setting: Setting) -> dict[str, int]:
    is_idle = {"Hex": not setting.scenario.map, "Ammo": setting.rules.options.low_ammunition == "off"}
    return {name: width for name, width in COLUMNS.items() if not is_idle.get(name)}


def _line(unit: Unit) -> dict[str, str]:
    arm, is_marked_light = unit.type.arm, unit.is_light and "light" not in unit.name.lower()
    cells = (
        unit.id,
        unit.name + " (light)" * is_marked_light,
        str(unit.morale),
        {"infantry": str(unit.type.fires), "cavalry": DASH, "artillery": "guns"}[arm],
        unit.troops.at or "",
        str(unit.strength),
        boxes(unit.strength),
        BOX * 3 * (arm != "cavalry"),
    )
    return dict(zip(COLUMNS, cells, strict=True))
