"""Each side's counters and roster sheet."""

from collections.abc import Iterator, Mapping, Sequence

from umpire.core.names import counted, listing
from umpire.game.aids import BOX, DASH, Counter, Force, Panel
from umpire.game.scene import Mark, Piece
from umpire.ground.measure import hundredths
from umpire.rules.odc.aids.appendix import arm, armor_of, traits
from umpire.rules.odc.aids.cells import at_least, notes
from umpire.rules.odc.battle.bookkeeping import _mustered
from umpire.rules.odc.battle.roster import Unit, roster_of
from umpire.rules.odc.campaign import plan
from umpire.rules.odc.damage import SURVIVES_A_HIT
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import AirPoint, Battery, Forces, Formation, Side
from umpire.rules.odc.show.pieces import rating_of, symbol_of

COLUMNS = {"": 5, "Unit": 18, "Armor": 7, "Save": 6, "Fire": 14, "Range": 8, "Move (road)": 12, "Notes": 23, "Hits": 7}
QUALITY_MARKS: dict[str, tuple[Mark, ...]] = {"elite": ("elite",), "green": ("green",)}


def forces(rules: Rules, scenario: Forces) -> list[Force]:
    everyone = roster_of(scenario, rules).values()
    return [
        _force(rules, scenario, number, [unit for unit in everyone if unit.side == name])
        for number, name in enumerate(scenario.seats)
    ]


def _force(rules: Rules, scenario: Forces, number: int, units: Sequence[Unit]) -> Force:
    side = scenario.sides[number]
    formations = (_formation(rules, f, [unit for unit in units if unit.formation is f]) for f in side.formations)
    return Force(
        counters=tuple(_counter(rules, unit, number) for unit in units),
        roster=(*formations, *([_support(rules, side)] if side.batteries or side.air else [])),
        notes=notes(
            "Attacker: goes first on turn 1." if side.name == scenario.attacker else "Defender: sets up first.",
            isinstance(side, plan.Side) and f"Base: {side.base}.",
            *(f"{q.capitalize()}: {listing(names)}." for q in QUALITY_MARKS if (names := _of_quality(side, q))),
        ),
        track=tuple(_track(rules, scenario, side)),
    )


def _of_quality(side: Side, quality: str) -> list[str]:
    return [formation.name for formation in side.formations if formation.quality == quality]


def _counter(rules: Rules, unit: Unit, side: int) -> Counter:
    radius, marks = hundredths(rules.table.base) // 2, QUALITY_MARKS.get(unit.quality, ())
    piece = Piece(unit.id, side, str(unit), symbol_of(unit), rating_of(unit), radius, unit.start, unit.facing, marks)
    return Counter(piece, unit.name, unit.formation.name, None if unit.type.on_foot else rules.table.front)


def _formation(rules: Rules, formation: Formation, units: Sequence[Unit]) -> Panel:
    options, half = rules.options, -(-len(units) // 2)
    hq = _mustered(units).hq if options.command == "on" else None
    return Panel(
        formation.name,
        (counted(len(units), "unit"), formation.quality),
        head=tuple(COLUMNS),
        rows=tuple(_line(rules, unit, is_hq=unit.id == hq) for unit in units),
        notes=notes(
            options.morale == "on"
            and f"Morale {formation.grade}: check at {half} lost, and for each loss after. "
            f"Checks taken {BOX * (len(units) - half)}   Wavering {BOX}   Retreat {BOX}",
            options.command == "on"
            and f"Command {formation.command}: within {rules.command.ranges[formation.command]:g} of the HQ, {hq}.",
        ),
        prose=(1, 7),
        widths=tuple(COLUMNS.values()),
    )


def _line(rules: Rules, unit: Unit, *, is_hq: bool) -> tuple[str, ...]:
    kind, rates = unit.type, rules.rates[unit.type.mover]
    weapons = [weapon for weapon in (kind.weapon, unit.anti_tank) if weapon]
    particulars = notes(
        is_hq and "HQ",
        unit.quality != unit.formation.quality and unit.quality,
        *traits(rules, kind),
        unit.carrier is not None and f"starts on {unit.carrier}",
    )
    return (
        unit.id,
        unit.name,
        armor_of(kind),
        _save(rules, unit),
        ", ".join(map(arm, weapons)) or DASH,
        ", ".join(f"{rules.fire_chart.reach(weapon):g}" for weapon in weapons) or DASH,
        f"{rates['clear']:g} ({rates['road']:g})",
        ", ".join(particulars),
        BOX * (2 if kind.armor in SURVIVES_A_HIT else 1),
    )


def _save(rules: Rules, unit: Unit) -> str:
    needed = next((face for armor, face in rules.saves.needs.items() if armor == unit.type.armor), None)
    return DASH if not needed or (unit.type.armor == "I" and rules.options.armor_i_save == "off") else at_least(needed)


def _support(rules: Rules, side: Side) -> Panel:
    rows = [(b.name, _kind_of_battery(rules, b) + _posting(side, b), "") for b in side.batteries]
    rows += [(p.name, _kind_of_aircraft(rules, p) + _posting(side, p), f"Shot down {BOX}") for p in side.air]
    refit = isinstance(side, plan.Side) and side.replacements
    return Panel(
        "Artillery and air",
        (),
        rows=tuple(rows),
        notes=notes(bool(refit) and f"Replacement points: {refit} in each Operational Turn."),
        prose=(1, 2),
        widths=(24, 62, 14),
    )


def _kind_of_battery(rules: Rules, battery: Battery) -> str:
    return f"{battery.weight} {'rockets' if battery.rockets and rules.options.rockets == 'on' else 'battery'}"


def _kind_of_aircraft(rules: Rules, point: AirPoint) -> str:
    if rules.options.aircraft_types == "off":
        return "air point"
    return f"{point.type.replace('ground-', 'ground ')}, {counted(rules.air.dice[point.type], 'die', 'dice')}"


def _posting(side: Side, support: Battery | AirPoint) -> str:
    if isinstance(side, plan.Side) and isinstance(support, plan.Battery | plan.AirPoint):
        return f", first assigned to {support.assigned or side.base}"
    return ""


def _track(rules: Rules, scenario: Forces, side: Side) -> Iterator[tuple[str, Mapping[int, str]]]:
    turns = range(1, scenario.turns + 1)
    yield from ((battery.name, dict.fromkeys(turns, BOX)) for battery in side.batteries)
    yield from ((point.name, dict.fromkeys(point.turns or turns, BOX)) for point in side.air)
    if scenario.boards:
        every = rules.campaign.turns
        yield "Operational Turn follows", dict.fromkeys(range(every, scenario.turns, every), BOX)
