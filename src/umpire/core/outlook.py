"""What a player wants to know before rolling: the odds, and what each die must show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from umpire.core.charts import Modifier, Row
from umpire.core.dice import HIT, Contest, Dice, Result
from umpire.core.names import counted
from umpire.core.odds import exact_odds


@dataclass(frozen=True, slots=True)
class Need:
    """A roll that may be called for, with its results by the dice as they fall. Or a count that has `modifiers`.

    A `handful` is so many dice, and the least face that hits."""

    what: str
    rule: str
    text: str
    modifiers: tuple[Modifier, ...]
    handful: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Outlook:
    odds: dict[str, Fraction]
    needs: tuple[Need, ...]

    @property
    def modifiers(self) -> list[Modifier]:
        return [modifier for need in self.needs for modifier in need.modifiers]


def outlook(procedure: Callable[[Dice], str], outcomes: Sequence[str]) -> Outlook:
    """The odds come in the order of `outcomes`."""
    needs: dict[object, Need] = {}
    odds = exact_odds(lambda dice: procedure(_Watched(dice, needs)))
    return Outlook({outcome: odds[outcome] for outcome in outcomes if outcome in odds}, tuple(needs.values()))


class _Watched(Dice):
    """Other dice, with a note kept of each different thing that they are rolled for."""

    def __init__(self, dice: Dice, needs: dict[object, Need]) -> None:
        super().__init__()
        self._dice = dice
        self._needs = needs
        self._noted: list[str] = []

    def roll_on(self, row: Row, modifiers: Sequence[Modifier] = (), *, what: str, rule: str) -> str:
        self._noted.clear()
        if (roll := (rule, row, tuple(modifiers))) not in self._needs:
            faces = row.shifted(sum(modifier.value for modifier in modifiers)).spans
            self._needs[roll] = Need(what, rule, faces, tuple(modifiers))
        return self._dice.roll_on(row, modifiers, what=what, rule=rule)

    def hits_on(self, row: Row, count: int, *, what: str, rule: str) -> int:
        """The notes just before a handful are its working, and are shown as part of it."""
        working = tuple(modifier for note in self._noted for modifier in self._needs.pop(note).modifiers)
        self._noted.clear()
        if what not in self._needs:
            least = row.results.index(HIT) + 1
            text = f"{counted(count, 'die', 'dice')} at {least}+"
            self._needs[what] = Need(what, rule, text, working, (count, least))
        return self._dice.hits_on(row, count, what=what, rule=rule)

    def contest(self, contest: Contest, *, what: str, rule: str) -> str:
        return self._dice.contest(contest, what=what, rule=rule)

    def as_one(self, rolls: Callable[[Dice], Result]) -> Result:
        return self._dice.as_one(lambda dice: rolls(_Watched(dice, self._needs)))

    def note(self, result: str, modifiers: Sequence[Modifier] = (), *, what: str, rule: str) -> None:
        if modifiers:
            self._needs[what] = Need(what, rule, result, tuple(modifiers))
            self._noted.append(what)
