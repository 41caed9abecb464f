"""The panels that depend on the scenario: its kinds of unit, and the campaign rules."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from umpire.core.names import counted, key
from umpire.game.aids import DASH, Panel
from umpire.rules.odc.aids.cells import notes, under
from umpire.rules.odc.aids.fighting import MISSILES, missiles
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.units import BASIC_MOVER, Mover, UnitType, Weapon

if TYPE_CHECKING:
    from umpire.game.scenario import Scenario

A_FEW = 10
MOST_LISTED = 78
LONGEST_NAME = 22
MODERN_NATIONS = {"NATO", "Warsaw Pact"}
ARMOR_WORDS = {"gun": "0", "infantry": DASH, "helicopter": "heli"}
WEAPON_WORDS: dict[Weapon | None, str] = {
    None: DASH, "infantry": "Inf", "mg": "MG", "at-a": "AT (a)", "at-b": "AT (b)",
    "atgm-old": "old ATGM", "atgm-new": "new ATGM", "sam": "SAM",
}  # fmt: skip
PACES: dict[Mover, str] = {"wheeled": "wheels", "fast-tracked": "fast", "slow-tracked": "slow", "heavy-weapon": "heavy"}


def appendix(rules: Rules, scenario: "Scenario | None") -> list[Panel]:
    units = _fielded(rules, scenario) if scenario else _of_the_period(rules)
    has_missiles = any({unit.weapon, unit.anti_tank} & MISSILES.keys() for unit in units.values())
    return [
        *([_campaign(rules)] if scenario and scenario.boards else []),
        *([missiles(rules)] if has_missiles and not rules.is_modern else []),
        _units(rules, units),
    ]


def _fielded(rules: Rules, scenario: "Scenario") -> dict[str, UnitType]:
    lines = [troops for side in scenario.sides for formation in side.formations for troops in formation.units]
    loads = [load for troops in lines if (load := getattr(troops, "carries", None))]
    named = {key(entry.type) for entry in (*lines, *loads)}
    return {name: unit for name, unit in rules.units.items() if named & set(map(key, (name, *unit.aliases)))}


def _of_the_period(rules: Rules) -> dict[str, UnitType]:
    """A unit of no nation serves in both periods, but for towed guns and anti-aircraft missiles."""

    def serves(unit: UnitType) -> bool:
        if unit.nations:
            return bool(MODERN_NATIONS.intersection(unit.nations)) == rules.is_modern
        return unit.symbol != "gun" if rules.is_modern else unit.weapon != "sam"

    return {name: unit for name, unit in rules.units.items() if serves(unit)}


def _units(rules: Rules, units: dict[str, UnitType]) -> Panel:
    rows = [
        (_clipped(name), armor_of(unit), arm(unit.weapon), ", ".join(traits(rules, unit, unit.anti_tank)))
        for name, unit in units.items()
    ]
    left_out = len(rows) - MOST_LISTED
    strips = 1 if len(rows) <= A_FEW else 2 if len(rows) <= 2 * A_FEW else 3
    return Panel(
        "Units",
        ("OH1",),
        head=("Unit", "Armor", "Fire", "Notes"),
        rows=tuple(rows[:MOST_LISTED]),
        notes=notes(left_out > 0 and f"There is no room for {left_out} more. A roster has every unit in its game."),
        words=under("OH1", "ratings, units"),
        back=True,
        wide=strips > 1,
        strips=strips,
        prose=(3,),
    )


def _clipped(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "\N{HORIZONTAL ELLIPSIS}"


def armor_of(unit: UnitType) -> str:
    return ARMOR_WORDS.get(unit.armor, unit.armor)


def arm(weapon: Weapon | None) -> str:
    return WEAPON_WORDS.get(weapon, str(weapon))


def traits(rules: Rules, unit: UnitType, anti_tank: Weapon | None = None) -> Iterator[str]:
    mover = unit.mover if rules.options.movement_classes == "on" else BASIC_MOVER.get(unit.mover, unit.mover)
    yield from notes(
        anti_tank is not None and arm(anti_tank),
        PACES.get(mover, False),
        unit.open_top and "open top",
        unit.transport and "carrier",
        unit.anti_aircraft is not None and f"{unit.anti_aircraft} AA",
        unit.fire_control and "fire control",
        unit.second_save and "2 saves",
        unit.dice > 1 and f"melee {unit.dice}",
    )


def _campaign(rules: Rules) -> Panel:
    chart = rules.campaign
    return Panel(
        "Campaign",
        ("O4", "OH10", "OH11"),
        notes=(
            "Boards: share one clock and one initiative roll. Hold more of a board's objectives to hold it.",
            f"Roads: leave by a road's edge. After its turns, enter the next board within {chart.entry:g} of the edge.",
            f"Operational Turn: every {counted(chart.turns, 'turn')}, in secret. Send reserves, assign batteries and "
            "air points, and merge formations at half strength or less.",
            f"Replacement points: repair {chart.repair}, restore a stand {chart.restore_stand} or a vehicle "
            f"{chart.restore_vehicle}. The formation needs friendly boards back to its base.",
        ),
        words=under("OH10", "boards, campaign")
        | under("OH11", "replacements, reserves, supply")
        | {"Operational Turn": "O4"},
        back=True,
    )
