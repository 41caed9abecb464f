"""A3, A4: the command roll."""

from dataclasses import dataclass
from functools import cache

from umpire.core.charts import Row, those_that_count
from umpire.core.dice import Dice
from umpire.rules.ancients.rules import DIE, Rank, Rules

BLUNDER, FAILED, OBEYED = OUTCOMES = "blunder", "failed", "obeyed"


@dataclass(frozen=True, slots=True)
class Order:
    """The `distance` and the `earlier` orders are those of the worst placed unit in the brigade."""

    rank: Rank
    distance: float = 0
    earlier: int = 0


def command_roll(order: Order, rules: Rules, dice: Dice) -> str:
    """A double 6 is always obeyed, and a double 1 never."""
    chart = rules.command
    spans = int(order.distance // chart.span)
    shifts = {"distance": spans * chart.distance, "earlier orders": order.earlier * chart.earlier_order}
    modifiers = those_that_count(shifts)
    needs = min(max(chart.needs[order.rank] - sum(shifts.values()), 3), 2 * DIE)
    if modifiers:
        dice.note(f"{needs} or more", modifiers, what=f"The {order.rank} needs", rule="A3")
    return dice.roll_on(_row(needs, rules.options.blunders == "on"), what="Command", rule="A3")


@cache
def _row(needs: int, blunders: bool) -> Row:
    others = (OBEYED if total >= needs else FAILED for total in range(3, 2 * DIE + 1))
    return Row(f"Needing {needs}", (BLUNDER if blunders else FAILED, *others), DIE, dice=2)
