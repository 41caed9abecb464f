"""`wellington.shock-table`: the roll on the shock table, and nothing else of an attack."""

from fractions import Fraction

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.models import Model
from umpire.core.names import counted
from umpire.rules.wellington import shock
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.tables import CELLS, EFFECTS


def _harm(cell: str) -> list[int]:
    return [EFFECTS.index(effect) for effect in cell.split("/")]


def verdict(cell: str) -> int:
    """How badly the loser is beaten: above 0 if that is the defender. It serves only to put results in order."""
    attacker, defender = _harm(cell)
    return defender if defender > attacker else -attacker


OUTCOMES = tuple(sorted(CELLS, key=lambda cell: (verdict(cell), _harm(cell)[1] - _harm(cell)[0])))
"""From the attacker's rout to the defender's."""


class TableInputs(Model):
    attack: float = Field(gt=0, le=1000, description="The attacker's SP, after any doubling or halving.")
    defense: float = Field(gt=0, le=1000, description="The defender's, likewise.")
    differential: int = Field(0, ge=-20, le=20, description="The attacker's morale, less the defender's.")


def run(inputs: TableInputs, rules: Rules, dice: Dice) -> str:
    ratio = shock.ratio_of(Fraction(str(inputs.attack)), Fraction(str(inputs.defense)))
    cell = shock.on_the_table(shock.Odds(ratio, inputs.differential), rules, dice)
    for who, effect in zip(("The attacker", "The defender"), cell.split("/"), strict=True):
        dice.note(meanings(rules)[effect], what=who, rule="W24")
    return cell


def meanings(rules: Rules) -> dict[str, str]:
    """W24: what each half of a cell does."""
    chart = rules.shock
    retreats = f"retreats {counted(chart.retreat, 'hex', 'hexes')}"
    return {
        "*": "is unharmed",
        "B2": f"{retreats}, and then checks",
        "D1": "loses 1 SP, and takes a disorder",
        "DR": f"takes a disorder, and {retreats}",
        "DR1": f"loses 1 SP, takes a disorder, and {retreats}",
        "R": f"loses {chart.rout_loss} SP, routs, and retreats {counted(chart.rout, 'hex', 'hexes')}",
    }
