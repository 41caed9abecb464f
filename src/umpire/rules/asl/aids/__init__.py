"""Break Contact on paper. The reference sheet and the pocket cards have the same charts."""

from dataclasses import replace
from typing import TYPE_CHECKING

from umpire.game.aids import Aids, Force, Panel
from umpire.rules.asl.aids import checks, firing, night, salamaua, variants
from umpire.rules.asl.rules import Rules

if TYPE_CHECKING:
    from umpire.rules.asl.scenario import Scenario


def panels(rules: Rules) -> list[Panel]:
    """What every turn needs is on the front."""
    front = (
        night.sequence(),
        night.hexes(),
        checks.recovery(rules),
        checks.sniper(rules),
        night.night_lite(rules),
        firing.modifiers(rules),
        *firing.tables(rules),
    )
    back = (
        checks.heat_of_battle(rules),
        checks.leader_creation(rules),
        checks.paatc(),
        checks.ambush(rules),
        variants.danzig(rules),
        checks.casualties(rules),
        variants.mortar(rules),
        variants.primosole(rules),
        *salamaua.panels(rules),
    )
    return [*front, *(replace(panel, back=True) for panel in back)]


def pocket(rules: Rules) -> list[tuple[Panel, ...]]:
    return [
        (night.sequence(), night.hexes()),
        (night.night_lite(rules), checks.recovery(rules), checks.ambush(rules)),
        (firing.modifiers(rules), checks.sniper(rules), checks.casualties(rules)),
        *((table,) for table in firing.tables(rules)),
        (checks.heat_of_battle(rules), checks.leader_creation(rules)),
        (variants.danzig(rules), checks.paatc()),
        (variants.mortar(rules), variants.primosole(rules)),
        salamaua.panels(rules),
    ]


def forces(rules: Rules, scenario: "Scenario") -> list[Force]:
    from umpire.rules.asl.aids import rosters  # which loads the geometry

    return [rosters.force(scenario, side, rules) for side in scenario.sides]


def card(rules: Rules, scenario: "Scenario") -> list[Panel]:
    from umpire.rules.asl.aids import cards

    return list(cards.panels(scenario))


AIDS = Aids(panels, forces=forces, pocket=pocket, card=card)
