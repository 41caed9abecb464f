"""One Day Campaigns on paper. Every number comes from the `Rules`, and the charts load without the geometry."""

from typing import TYPE_CHECKING

from umpire.game.aids import Aids, Force, Panel
from umpire.rules.odc.aids import appendix, fighting, optional, support, table
from umpire.rules.odc.rules import Rules

if TYPE_CHECKING:
    from umpire.rules.odc.scenario import Forces


def panels(rules: Rules) -> list[Panel]:
    return [
        table.sequence(rules),
        table.movement(rules),
        fighting.direct_fire(rules),
        fighting.saves(rules),
        support.accuracy(rules),
        support.shelling(rules),
        support.flak(rules),
        support.air_attack(rules),
        fighting.close_combat_dice(rules),
        fighting.close_combat_result(rules),
        *optional.switched_on(rules),
        table.transport(rules),
        table.sight(rules),
        table.bases(rules),
        table.objectives(rules),
    ]


def forces(rules: Rules, scenario: "Forces") -> list[Force]:
    from umpire.rules.odc.aids import rosters  # which loads the geometry

    return rosters.forces(rules, scenario)


AIDS = Aids(panels, appendix.appendix, forces, optional.markers, support.templates)
