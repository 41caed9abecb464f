"""Exact odds: run a procedure once down every branch of results, carrying each branch's chance."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import TypeVar, cast

from umpire.core.charts import Modifier, Row
from umpire.core.dice import AGAIN, HIT, Contest, Dice

Outcome = TypeVar("Outcome", bound=Hashable)
Branch = tuple[tuple[Hashable, ...], Fraction]


def exact_odds(procedure: Callable[[Dice], Outcome]) -> dict[Outcome, Fraction]:
    """The chance of each outcome that can happen."""
    odds: dict[Outcome, Fraction] = {}
    waiting: list[Branch] = [((), Fraction(1))]
    while waiting:
        dice = Exhaustive(*waiting.pop())
        outcome = procedure(dice)
        odds[outcome] = odds.get(outcome, 0) + dice.chance
        waiting += dice.not_taken
    return odds


class Exhaustive(Dice):
    """Repeats the given results, then takes the first possible one at each roll and lists the others."""

    def __init__(self, results: tuple[Hashable, ...], chance: Fraction) -> None:
        super().__init__()
        self._results = results
        self._rolls = 0
        self.chance = chance
        self.not_taken: list[Branch] = []

    def roll_on(self, row: Row, modifiers: Sequence[Modifier] = (), *, what: str, rule: str) -> str:
        return self._follow(_ways_on_row(row, sum(modifier.value for modifier in modifiers)))

    def hits_on(self, row: Row, count: int, *, what: str, rule: str) -> int:
        return int(self._follow(_ways_to_hit(row, count)))

    def contest(self, contest: Contest, *, what: str, rule: str) -> str:
        return self._follow(_ways_in_contest(contest))

    def as_one(self, rolls: Callable[[Dice], Outcome]) -> Outcome:
        return self._follow(exact_odds(rolls) if self._rolls == len(self._results) else {})

    def _follow(self, ways: Mapping[Outcome, int | Fraction]) -> Outcome:
        if self._rolls == len(self._results):
            self._branch({result: count for result, count in ways.items() if result != AGAIN})
        self._rolls += 1
        return cast(Outcome, self._results[self._rolls - 1])

    def _branch(self, ways: Mapping[Hashable, int | Fraction]) -> None:
        share = self.chance / sum(ways.values())
        first, *others = [((*self._results, result), share * count) for result, count in ways.items()]
        self._results, self.chance = first
        self.not_taken += others


@lru_cache(maxsize=256)
def ways_to_sum(dice: int, sides: int) -> tuple[int, ...]:
    """How many throws give each sum, from the lowest sum (`dice`) up."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, i - sides + 1) : i + 1]) for i in range(len(ways) + sides - 1)]
    return tuple(ways)


@lru_cache(maxsize=4096)
def _ways_on_row(row: Row, shift: int) -> Mapping[str, int]:
    ways: Counter[str] = Counter()
    for total, count in enumerate(ways_to_sum(row.dice, row.sides), row.dice):
        ways[row.result(total + shift)] += count
    if row.doubles:
        totals = [face * row.dice + shift for face in range(1, row.sides + 1)]
        ways.subtract(map(row.result, totals))
        ways.update(map(row.doubles.result, totals))
    return +ways


@lru_cache(maxsize=1024)
def _ways_to_hit(row: Row, count: int) -> Mapping[str, int]:
    hit = row.results.count(HIT)
    ways = {str(n): comb(count, n) * hit**n * (row.sides - hit) ** (count - n) for n in range(count + 1)}
    return {hits: number for hits, number in ways.items() if number}


@lru_cache(maxsize=1024)
def _ways_in_contest(contest: Contest) -> Mapping[str, int]:
    below = [0, *accumulate(ways_to_sum(contest.second, contest.sides))]
    ways: Counter[str] = Counter()
    for first, count in enumerate(ways_to_sum(contest.first, contest.sides), contest.first):
        for result, start, end in _runs(contest, first):
            ways[result] += count * (below[end] - below[start])
    return ways


def _runs(contest: Contest, first: int) -> Iterator[tuple[str, int, int]]:
    """Each result against one first sum, with its run of second sums as offsets from the lowest."""
    sums = range(contest.second, contest.second * contest.sides + 1)
    start = 0
    while start < len(sums):
        result = contest.judge(first, sums[start])
        end = _end_of_run(lambda second: contest.judge(first, second), sums, start)
        yield result, start, end
        start = end


def _end_of_run(judge: Callable[[int], str], sums: range, start: int) -> int:
    result = judge(sums[start])
    return bisect_left(sums, True, start, key=lambda second: judge(second) != result)
