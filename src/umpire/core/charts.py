"""Chart rows, and the modifiers that shift a roll along one."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self


@dataclass(frozen=True, slots=True)
class Modifier:
    name: str
    value: int

    def __str__(self) -> str:
        return f"{self.value:+d} {self.name}"


@dataclass(frozen=True, slots=True)
class Row:
    """One line of a chart: the result of every total that its dice can show, lowest first."""

    name: str
    results: tuple[str, ...]
    sides: int = 10
    dice: int = 1

    @classmethod
    def of(cls, name: str, lowest: str, *steps: tuple[int | None, str], sides: int = 10) -> Self:
        """A one-die row from `(least roll, result)` pairs, rising. A least roll of None is never reached."""
        results = [lowest] * sides
        for least, result in steps:
            if least is not None:
                results[least - 1 :] = [result] * (sides - least + 1)
        return cls(name, tuple(results), sides)

    def held(self, total: int) -> int:
        """A modified total counts as no less and no more than the dice can show."""
        return min(max(total, self.dice), self.dice * self.sides)

    def result(self, total: int) -> str:
        return self.results[self.held(total) - self.dice]

    def shifted(self, shift: int) -> Self:
        """The row as the dice fall, with a modifier worked in."""
        totals = range(self.dice, self.dice + len(self.results))
        return replace(self, results=tuple(self.result(total + shift) for total in totals))

    def __str__(self) -> str:
        return f"{self.name}: {self.spans}"

    @property
    def spans(self) -> str:
        """`1-6 miss, 7-9 H, 10 X`."""
        runs = groupby(range(self.dice, self.dice + len(self.results)), key=lambda n: self.results[n - self.dice])
        spans = ((result, list(totals)) for result, totals in runs)
        return ", ".join(f"{t[0]}{f'-{t[-1]}' if len(t) > 1 else ''} {result}" for result, t in spans)
