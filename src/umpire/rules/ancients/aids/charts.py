"""The charts of terrain, melee dice and troops."""

from typing import TYPE_CHECKING, get_args

from umpire.core.forms import in_words
from umpire.core.placeholders import signed
from umpire.game.aids import DASH, Panel
from umpire.rules.ancients.rules import Mover, Rules, Terrain, UnitType

if TYPE_CHECKING:
    from umpire.game.scenario import Scenario

MOST_LISTED = 16
NUMBERS = "Move", "Melee", "Charge", "Braced", "Shoots", "Range"


def terrain(rules: Rules) -> Panel:
    movers, rates = get_args(Mover), rules.movement.rates
    rows = (
        (in_words(ground), *(f"{rates[mover][ground]:.0%}" if rates[mover][ground] else DASH for mover in movers))
        for ground in get_args(Terrain)
    )
    return Panel("Rates", ("A9",), head=("", *map(in_words, movers)), rows=tuple(rows), notes=("A dash is closed.",))


def melee_dice(rules: Rules) -> Panel:
    chart = rules.melee
    rows = (
        ("Charging in line, with neither in rough ground, and not out of water", "its own"),
        ("Striking a flank or rear (and the defender rolls half)", signed(chart.flank)),
        ("Braced, for each stand", "its own"),
        ("Uphill", signed(chart.hill)),
        ("On the bank", signed(chart.bank)),
        ("Defending cover", signed(chart.cover)),
        ("Defending a fort", signed(chart.fort)),
        (f"Each supporting friend, up to {chart.most_support}", signed(chart.support)),
        ("Each earlier bout in this phase", signed(chart.earlier_bout)),
        ("Needing room in rough ground, for each stand", signed(chart.no_room)),
    )
    return Panel("More melee dice", ("A13",), rows=rows, back=True, widths=(82, 18))


def troops(rules: Rules, scenario: "Scenario | None") -> list[Panel]:
    """Of a long list, the last: those that house rules have added."""
    listed = list(rules.units.items())[-MOST_LISTED:]
    rows = tuple(
        (name, *numbers_of(unit), ", ".join((unit.moves.replace("-", " "), *unit.traits))) for name, unit in listed
    )
    note = "Melee, Braced and Shoots are dice for each stand, and Charge for the whole unit."
    return [Panel("Troops", ("A1",), ("", *NUMBERS, ""), rows, (note,), back=True, wide=True, prose=(7,))]


def numbers_of(unit: UnitType) -> tuple[str, ...]:
    extras = (signed(dice) if dice else DASH for dice in (unit.charge, unit.brace))
    missiles = (f"{unit.shoot} at {unit.aim}+", f"{unit.range:g}") if unit.shoots else (DASH, DASH)
    return f"{unit.move:g}", str(unit.fight), *extras, *missiles
