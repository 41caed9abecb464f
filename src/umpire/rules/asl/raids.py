"""S3 and S4: a raid on a building at Salamaua, and what it wakes there."""

from collections.abc import Sequence

from umpire.core.charts import Modifier, Row
from umpire.core.dice import Dice
from umpire.rules.asl.rules import DIE, Rules

NOTHING, ON_A_SIX = "nothing", "second dr"


def raid(modifiers: Sequence[Modifier], rules: Rules, dice: Dice) -> str:
    return dice.roll_on(Row("Raid", rules.raid.results, DIE), modifiers, what="Raid", rule="S3")


def activation(rules: Rules, dice: Dice) -> str:
    """`NOTHING`, or the names of the counters that appear, with spaces between them."""
    first = dice.roll_on(Row("Activation", (*rules.activation.first, ON_A_SIX), DIE), what="Activation", rule="S4")
    if first != ON_A_SIX:
        return first
    return dice.roll_on(Row("After a 6", rules.activation.second, DIE), what="Activation, second dr", rule="S4")
