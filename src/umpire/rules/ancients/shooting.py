"""A12: shooting."""

from dataclasses import dataclass
from typing import Literal

from umpire.core.charts import those_that_count
from umpire.core.dice import Dice
from umpire.rules.ancients.hits import Handful
from umpire.rules.ancients.rules import Rules, UnitType

Shelter = Literal["open", "cover", "fort"]


@dataclass(frozen=True, slots=True)
class Volley:
    """A column shoots with one of its `stands`."""

    shooter: UnitType
    stands: int
    target: UnitType
    shelter: Shelter = "open"
    column: bool = False


def missiles(volley: Volley, rules: Rules) -> Handful:
    chart, shooter, target = rules.shooting, volley.shooter, volley.target
    aim = {
        "armor": chart.armored * (target.armored and not shooter.pierces),
        "light troops": chart.light * target.light,
        "cover": chart.cover * (volley.shelter == "cover"),
        "fort": chart.fort * (volley.shelter == "fort"),
    }
    return Handful(shooter.shoot * (1 if volley.column else volley.stands), shooter.aim, aim=those_that_count(aim))


def shoot(volley: Volley, rules: Rules, dice: Dice) -> int:
    """The hits scored."""
    return missiles(volley, rules).roll(dice, what="Shooting", rule="A12")
