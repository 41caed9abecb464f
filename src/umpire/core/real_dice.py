"""Dice on a real table, tapped in one at a time: the rules run again with each, until they ask for no more."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any, Generic, NamedTuple, TypeVar

from umpire.core.charts import Modifier, Row
from umpire.core.dice import HIT, Contest, Die, NeedsDie, Typed
from umpire.core.errors import UmpireError
from umpire.core.names import counted, quote
from umpire.core.rulings import Step

MOST_THROWS = 2000

T = TypeVar("T")


class Total(NamedTuple):
    """A handful's sum, or its hits, in place of its faces. It is recorded as one die with all of their sides."""

    sum: int

    def __str__(self) -> str:
        return f"t{self.sum}"


Throw = int | Total | Die


@dataclass(frozen=True, slots=True)
class Wanted:
    """The next die of a handful of `count`, of which `faces` are down. It is on a `row`, or else part of a sum.

    If each die is read by itself, the handful `counts_hits`, and their number may stand for it."""

    what: str
    rule: str
    row: Row | None = None
    modifiers: tuple[Modifier, ...] = ()
    whose: str = ""
    sides: int = 10
    count: int = 1
    faces: tuple[int, ...] = ()
    counts_hits: bool = False

    def result(self, face: int) -> str:
        """What this face would give, if it settles the roll."""
        if self.row and self.counts_hits:
            return self.row.result(face)
        if not self.row or len(self.faces) + 1 < self.count:
            return ""
        faces = *self.faces, face
        return self.row.read_for(faces).result(sum(faces) + sum(modifier.value for modifier in self.modifiers))

    @property
    def takes_a_total(self) -> bool:
        """A total would not tell of doubles."""
        return self.count > 1 and not self.faces and not (self.row and self.row.doubles)

    @property
    def totals(self) -> dict[int, str]:
        """What may be entered for the whole handful in one tap, with the result of each."""
        if not (self.row and self.takes_a_total):
            return {}
        if self.counts_hits:
            return {hits: HIT if hits == 1 else f"{HIT}s" for hits in range(self.count + 1)}
        shift, sums = sum(m.value for m in self.modifiers), range(self.count, self.count * self.sides + 1)
        return {total: self.row.result(total + shift) for total in sums}

    def rank(self, result: str) -> int:
        """Which of a row's two or three results this is, from 0 for the lowest. A longer row is a scale, with none."""
        results = [*dict.fromkeys(self.row.results if self.row else ())]
        return results.index(result) if result in results and len(results) <= 3 else 0


class Hands:
    """The dice of a game at a real table. Nothing is fixed in advance, so each action must bring its own."""

    seed = ""

    def face(self, thrown: int, sides: int) -> int:
        raise UmpireError("This game is played with real dice, from its own page.")


class RealDice(Typed):
    """When they run out, `wanted` says what the next is for; unless the umpire `rolls_the_rest`."""

    def __init__(self, throws: Sequence[Throw] = (), *, rolls_the_rest: bool = False) -> None:
        super().__init__([_number(throw) for throw in throws])
        self.throws = list(throws)
        self.wanted = Wanted("", "")
        self._rolls_the_rest = rolls_the_rest
        self._taken: list[Step] = []
        self._owners: Iterator[str] = iter(())

    @property
    def so_far(self) -> list[Step]:
        return self._taken + self.steps

    def take_steps(self) -> tuple[Step, ...]:
        self._taken += self.steps
        return super().take_steps()

    def roll_on(self, row: Row, modifiers: Sequence[Modifier] = (), *, what: str, rule: str) -> str:
        self.wanted, self._owners = Wanted(what, rule, row, tuple(modifiers)), iter(())
        return super().roll_on(row, modifiers, what=what, rule=rule)

    def hits_on(self, row: Row, count: int, *, what: str, rule: str) -> int:
        self.wanted, self._owners = Wanted(what, rule, row, counts_hits=True), iter(())
        if count == 1 or not self._is_a_total(row.sides):
            return super().hits_on(row, count, what=what, rule=rule)
        hits = self._typed[len(self.thrown)]
        if not 0 <= hits <= count:
            raise UmpireError(f"{count} dice score 0 to {count} hits, not {hits}.")
        self.thrown.append(Die(count * row.sides, hits))
        self.steps.append(Step(rule, what, counted(hits, HIT), row))
        return hits

    def contest(self, contest: Contest, *, what: str, rule: str) -> str:
        self.wanted, self._owners = Wanted(what, rule), cycle(contest.owners)
        return super().contest(contest, what=what, rule=rule)

    def face(self, sides: int, what: str) -> int:
        if self._rolls_the_rest and len(self.thrown) == len(self.throws):
            self.throws.append(face := secrets.randbelow(sides) + 1)
            self._typed.append(face)
        if self._is_a_total(sides):
            raise UmpireError(f"A total stands for a whole handful of dice, and '{what}' needs one d{sides} here.")
        return super().face(sides, what)

    def _throw(self, count: int, sides: int, what: str) -> tuple[int, ...]:
        whose, first = next(self._owners, self.subject), len(self.thrown)
        if count > 1 and self._is_a_total(sides):
            if self.wanted.row and self.wanted.row.doubles:
                raise UmpireError(f"Doubles matter for '{what}', so give each die and not their total.")
            return (self._total(count, sides),)
        try:
            return super()._throw(count, sides, what)
        except NeedsDie:
            faces = tuple(die.face for die in self.thrown[first:])
            self.wanted = replace(self.wanted, whose=whose, sides=sides, count=count, faces=faces)
            raise

    def _is_a_total(self, sides: int) -> bool:
        throw = self.throws[len(self.thrown)] if len(self.thrown) < len(self.throws) else 0
        return isinstance(throw, Total) or (isinstance(throw, Die) and throw.sides != sides)

    def _total(self, count: int, sides: int) -> int:
        total = self._typed[len(self.thrown)]
        if not count <= total <= count * sides:
            raise UmpireError(f"{counted(count, 'die', 'dice')} show {count} to {count * sides} in all, not {total}.")
        self.thrown.append(Die(count * sides, total))
        return total


def _number(throw: Throw) -> int:
    return throw if isinstance(throw, int) else throw[-1]


def throws_in(text: str) -> list[Throw]:
    """`7,10,t28`: two faces, and a total."""
    words = text.split(",") if text else []
    if len(words) > MOST_THROWS:
        raise UmpireError(f"That is more dice than the limit of {MOST_THROWS:,}.")
    if wrong := [word for word in words if not re.fullmatch("t?[0-9]{1,6}", word)]:
        raise UmpireError(f"{quote(wrong[0].removeprefix('t'))} is neither a die's face nor a total.")
    return [Total(int(word[1:])) if word.startswith("t") else int(word) for word in words]


@dataclass(frozen=True)
class Attempt(Generic[T]):
    """How far some dice went. There is a `result`; or else a die is `wanted`, or there is a `fault`, or both.

    `throws` leaves out any that the rules did not ask for."""

    throws: tuple[Throw, ...] = ()
    steps: tuple[Step, ...] = ()
    result: T | None = None
    wanted: Wanted | None = None
    fault: str = ""


def attempt(run: Callable[[RealDice], T], throws: Sequence[Throw], *, rolls_the_rest: bool = False) -> Attempt[T]:
    dice, ending = RealDice(throws, rolls_the_rest=rolls_the_rest), dict[str, Any]()
    try:
        ending["result"] = run(dice)
    except NeedsDie:
        ending["wanted"] = dice.wanted
    except UmpireError as fault:
        ending["fault"] = str(fault)
        if len(dice.thrown) < len(throws):  # a die that is refused is asked for again
            ending["wanted"] = attempt(run, throws[: len(dice.thrown)]).wanted
    return Attempt(tuple(dice.throws[: len(dice.thrown)]), tuple(dice.so_far), **ending)
