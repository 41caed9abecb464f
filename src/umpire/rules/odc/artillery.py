"""O11-O13: artillery."""

from umpire.core.charts import Modifier, Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.rules.odc.damage import MISS, Effect, suffer_attacks
from umpire.rules.odc.rules import ArtilleryRow, Rules
from umpire.rules.odc.units import ON_FOOT, Target, Weight

ATTACKS = {"off target": 0, "one die each": 1, "two dice each": 2}


def bombard(battery: Weight, target: Target, rules: Rules, dice: Dice, *, rockets: bool = False) -> Effect:
    """A whole fire mission, as it falls on one unit."""
    check_on_the_ground(target)
    attacks = accuracy(rules, dice, rockets=rockets) if make_contact(rules, dice) else 0
    return shell(battery, attacks, target, rules, dice)


def make_contact(rules: Rules, dice: Dice) -> bool:
    """O13: under the `contact` option, the command stand must raise the battery first."""
    if rules.options.spotting != "contact":
        return True
    row = Row.of("Contact", "no contact", (rules.artillery.contact, "contact"))
    return dice.roll_on(row, what="Calling the battery", rule="O13") == "contact"


def accuracy(rules: Rules, dice: Dice, *, rockets: bool = False) -> int:
    """O11: the number of attacks on each unit in the impact area."""
    chart = rules.artillery
    row = Row.of("Accuracy", "off target", (chart.one_die, "one die each"), (chart.two_dice, "two dice each"))
    modifiers = [*modern_edge(rules), *([Modifier("rockets", chart.rockets)] if rockets else [])]
    return ATTACKS[dice.roll_on(row, modifiers, what="Accuracy", rule="O11")]


def shell(battery: Weight, attacks: int, target: Target, rules: Rules, dice: Dice) -> Effect:
    """O12: a battery's attacks on one unit."""
    name = _row_name(target)
    cell = rules.artillery.effect[name]
    row = Row.of(f"{battery.capitalize()} battery at {name}", MISS, (getattr(cell, battery), cell.result))

    def attack() -> str:
        return dice.roll_on(row, modern_edge(rules), what="Shelling", rule="O12")

    return suffer_attacks(attacks, attack, target, rules, dice)


def modern_edge(rules: Rules) -> list[Modifier]:
    """O25: for the accuracy and the effect of artillery and aircraft."""
    return [Modifier("modern", rules.modern.support)] if rules.is_modern else []


def check_on_the_ground(target: Target) -> None:
    if target.armor == "helicopter":
        raise Refused("Artillery and air attacks do not harm a helicopter.", "O25")


def _row_name(target: Target) -> ArtilleryRow:
    if target.armor in ON_FOOT:
        return "infantry in cover" if target.cover else "infantry in the open"
    if target.armor == "0":
        return "soft vehicle"
    return "open-topped armor" if target.open_top else "armor"
