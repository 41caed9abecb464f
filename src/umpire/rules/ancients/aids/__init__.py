"""The ancients rules on paper. The two pages hold every rule in the manual's own words, and the charts."""

from typing import TYPE_CHECKING

from umpire.game.aids import Aids, Force, Marker, Panel, rules_in_full
from umpire.rules.ancients.aids import charts
from umpire.rules.ancients.rulebook import RULEBOOK
from umpire.rules.ancients.rules import Rules

if TYPE_CHECKING:
    from umpire.rules.ancients.scenario import Forces


def panels(rules: Rules) -> list[Panel]:
    def text(title: str, numbers: str, *, back: bool = False) -> Panel:
        return rules_in_full(title, RULEBOOK.manual, numbers.split(), rules, back=back)

    return [
        text("Armies and the turn", "A1 A2 A16 A17 ER1"),
        text("Command", "A3 A4 A5 A6"),
        text("Moving", "A7 A8 A9 A10"),
        charts.terrain(rules),
        text("Rivers", "E2 E3"),
        text("Charging and shooting", "A11 A12", back=True),
        charts.melee_dice(rules),
        text("Melee", "A13 A14 A15", back=True),
    ]


def forces(rules: Rules, scenario: "Forces") -> list[Force]:
    from umpire.rules.ancients.aids import rosters  # which loads the geometry

    return rosters.forces(rules, scenario)


def markers(rules: Rules) -> list[Marker]:
    return [Marker("damaged", "Loose hit", 12), Marker("halted", "Failed", 6), Marker("wading", "Crossing", 8)]


AIDS = Aids(panels, charts.troops, forces, markers)
