"""O22: the morale check."""

from umpire.core.charts import Modifier, Row
from umpire.core.dice import Dice
from umpire.rules.odc.rules import Grade, Rules

STATES = ("good", "wavering", "retreat")


def morale_check(grade: Grade, rules: Rules, dice: Dice, *, defensive: bool, wavering: bool) -> str:
    chart, cells = rules.morale, rules.morale.grades[grade]
    row = Row.of(f"Grade {grade}", "good", (cells.wavering, "wavering"), (cells.retreat, "retreat"))
    possible = ((defensive, "defensive positions", chart.defensive), (wavering, "wavering", chart.wavering))
    modifiers = [Modifier(name, value) for applies, name, value in possible if applies]
    return dice.roll_on(row, modifiers, what="Morale", rule="O22")
