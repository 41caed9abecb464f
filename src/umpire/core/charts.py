"""Chart rows, and the modifiers that shift a roll along one."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from operator import not_
from typing import Annotated, Self

from pydantic import Field

from umpire.core.values import value

_FIGURES = re.compile("[0-9]+-[0-9]")
"""A result such as `4-6-7`, which could be taken for a span of totals."""


@value
class Modifier:
    name: str
    value: int

    def __str__(self) -> str:
        return f"{self.value:+d} {self.name}"


def those_that_count(shifts: Mapping[str, int]) -> tuple[Modifier, ...]:
    """A modifier for each that is not 0."""
    return tuple(Modifier(name, value) for name, value in shifts.items() if value)


@dataclass(frozen=True, slots=True)
class Row:
    """One line of a chart: the result of every total that its dice can show, lowest first.

    A chart may go on past those totals: it then starts so many `below` the lowest, and may end above the highest.
    Dice that all show the same face are read on the row for `doubles`, if there is one."""

    name: str
    results: tuple[str, ...]
    sides: int = 10
    dice: int = 1
    below: Annotated[int, Field(exclude_if=not_)] = 0
    doubles: Annotated["Row | None", Field(exclude_if=not_)] = None

    @classmethod
    @lru_cache(maxsize=4096)
    def of(cls, name: str, lowest: str, *steps: tuple[int | None, str], sides: int = 10) -> Self:
        """A one-die row from `(least roll, result)` pairs, rising. A least roll of None is never reached."""
        results = [lowest] * sides
        for least, result in steps:
            if least is not None:
                results[least - 1 :] = [result] * (sides - least + 1)
        return cls(name, tuple(results), sides)

    @classmethod
    def over(cls, totals: range, name: str, result: Callable[[int], str], *, sides: int, dice: int = 1) -> Self:
        """A row with a `result` for each of these modified totals."""
        return cls(name, tuple(map(result, totals)), sides, dice, dice - totals[0])

    @property
    def totals(self) -> range:
        return range(self.dice - self.below, self.dice - self.below + len(self.results))

    def held(self, total: int) -> int:
        """A modified total counts as no less and no more than the row has."""
        least = self.dice - self.below
        return min(max(total, least), least + len(self.results) - 1)

    def result(self, total: int) -> str:
        place = total - self.dice + self.below
        return self.results[0 if place < 0 else place if place < len(self.results) else -1]

    def read_for(self, faces: Sequence[int]) -> "Row":
        return self.doubles if self.doubles and len(set(faces)) == 1 else self

    def shifted(self, shift: int) -> Self:
        """The row as the dice fall, with a modifier worked in."""
        totals = range(self.dice, self.dice * self.sides + 1)
        results = tuple(self.result(total + shift) for total in totals)
        return replace(self, results=results, below=0, doubles=self.doubles and self.doubles.shifted(shift))

    def __str__(self) -> str:
        return f"{self.name}: {self.spans}"

    @property
    def spans(self) -> str:
        """`1-6 miss, 7-9 H, 10 X`."""
        spans = ((result, list(totals)) for result, totals in groupby(self.totals, key=self.result))
        colon = ":" * any(_FIGURES.match(result) for result in self.results)
        text = ", ".join(f"{t[0]}{f'-{t[-1]}' if len(t) > 1 else ''}{colon} {result}" for result, t in spans)
        return f"{text}; on doubles, {self.doubles.name}" if self.doubles else text
