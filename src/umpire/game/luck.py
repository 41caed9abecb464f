"""Each side's dice against expectation, from the rolls that a seat has been shown."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import NormalDist

from umpire.core.rulings import Step

FEWEST_TO_JUDGE = 10


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice that one side wants high, unless it `wants_low`. `step` is given when they were read on a chart row."""

    side: int
    sides: int
    faces: tuple[int, ...]
    step: Step | None = None
    wants_low: bool = False


@dataclass
class Tries:
    """Rolls on one kind of chart. One succeeds when it beats the worst result of its row."""

    rolls: int = 0
    expected: float = 0
    succeeded: int = 0


@dataclass
class Luck:
    """`running` has, after each die, the pips better than expected so far and their standard deviation.

    It `has_lows` if any die was wanted low."""

    faces: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    running: list[tuple[float, float]] = field(default_factory=list)
    tries: defaultdict[str, Tries] = field(default_factory=lambda: defaultdict(Tries))
    has_lows: bool = False

    @property
    def luckier_than(self) -> float | None:
        """The share of fair runs of these dice that total less, by the normal approximation."""
        if len(self.running) < FEWEST_TO_JUDGE:
            return None
        excess, deviation = self.running[-1]
        return NormalDist(0, deviation).cdf(excess)

    def add(self, throw: Throw) -> None:
        self.has_lows |= throw.wants_low
        for face in throw.faces:
            excess, deviation = self.running[-1] if self.running else (0, 0)
            variance = deviation**2 + (throw.sides**2 - 1) / 12
            gain = face - (throw.sides + 1) / 2
            self.running.append((excess + (-gain if throw.wants_low else gain), math.sqrt(variance)))
            self.faces[throw.sides][face] += 1
        if (step := throw.step) and (row := step.row) and row.dice == 1:
            shift, tries = sum(modifier.value for modifier in step.modifiers), self.tries[step.what]
            worst = row.results[-1 if throw.wants_low else 0]
            succeeds = [row.result(face + shift) != worst for face in range(1, row.sides + 1)]
            tries.rolls += len(throw.faces)
            tries.expected += len(throw.faces) * sum(succeeds) / row.sides
            tries.succeeded += sum(succeeds[face - 1] for face in throw.faces)


def luck_of(throws: Iterable[Throw], sides: int) -> list[Luck]:
    lucks = [Luck() for _ in range(sides)]
    for throw in throws:
        lucks[throw.side].add(throw)
    return lucks
