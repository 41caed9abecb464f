"""One Day Campaigns on paper. Every number comes from the `Rules`, and the charts load without the geometry."""

from umpire.game.aids import Aids, Panel
from umpire.rules.odc.aids import fighting, optional, support, table
from umpire.rules.odc.rules import Rules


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
        table.sight(rules),
        table.bases(rules),
        table.transport(rules),
    ]


AIDS = Aids(panels)
