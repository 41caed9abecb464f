"""O22: checking morale, and rallying."""

from typing import Literal, get_args

from umpire.core.charts import Modifier, Row
from umpire.core.dice import Dice
from umpire.rules.odc.rules import Grade, Rules

Spirit = Literal["good", "wavering", "retreat"]
SPIRITS: tuple[Spirit, ...] = get_args(Spirit)
RALLIES = "fails", "rallies"


def morale_check(grade: Grade, rules: Rules, dice: Dice, *, defensive: bool, wavering: bool) -> Spirit:
    chart, cells = rules.morale, rules.morale.grades[grade]
    row = Row.of(f"Grade {grade}", "good", (cells.wavering, "wavering"), (cells.retreat, "retreat"))
    possible = ((defensive, "defensive positions", chart.defensive), (wavering, "wavering", chart.wavering))
    modifiers = [Modifier(name, value) for applies, name, value in possible if applies]
    result = dice.roll_on(row, modifiers, what="Morale", rule="O22")
    return next(spirit for spirit in SPIRITS if spirit == result)


def rally(grade: Grade, rules: Rules, dice: Dice) -> str:
    row = Row.of(f"Grade {grade}", "fails", (rules.morale.grades[grade].rally, "rallies"))
    return dice.roll_on(row, what="Rally", rule="O22")
