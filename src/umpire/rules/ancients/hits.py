"""A16: handfuls of dice, and what their hits cost."""

from dataclasses import dataclass
from functools import cache

from umpire.core.charts import Modifier, Row
from umpire.core.dice import HIT, Dice
from umpire.core.names import counted
from umpire.rules.ancients.rules import DIE, Rules


@dataclass(frozen=True, slots=True)
class Handful:
    """`extra` dice come on top of the `basic` ones, and `aim` shifts every die. There is one die at least, and a 6
    always hits."""

    basic: int
    usual_need: int
    extra: tuple[Modifier, ...] = ()
    aim: tuple[Modifier, ...] = ()

    @property
    def count(self) -> int:
        return max(self.basic + sum(modifier.value for modifier in self.extra), 1)

    @property
    def needs(self) -> int:
        return min(max(self.usual_need - sum(modifier.value for modifier in self.aim), 2), DIE)

    def roll(self, dice: Dice, *, what: str, rule: str) -> int:
        if self.extra:
            dice.note(counted(self.count, "die", "dice"), self.extra, what=f"{what}, from {self.basic}", rule=rule)
        if self.aim:
            dice.note(f"{self.needs} or more", self.aim, what=f"{what}, to hit", rule=rule)
        return dice.hits_on(_row(self.needs), self.count, what=what, rule=rule)

    def __str__(self) -> str:
        return f"{counted(self.count, 'die', 'dice')} at {self.needs}+"


@dataclass(frozen=True, slots=True)
class Strength:
    stands: int
    loose_hits: int = 0

    def after(self, hits: int, rules: Rules) -> "Strength":
        lost, loose = divmod(self.loose_hits + hits, rules.losses.hits)
        return Strength(self.stands - lost, loose) if lost < self.stands else GONE

    def less_a_stand(self) -> "Strength":
        return Strength(self.stands - 1, self.loose_hits) if self.stands > 1 else GONE


GONE = Strength(0)


@cache
def _row(needs: int) -> Row:
    return Row.of(f"Needing {needs}", "miss", (needs, HIT), sides=DIE)
