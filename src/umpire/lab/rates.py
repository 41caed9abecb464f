"""Shares of games, and how far to trust them. Every interval is at 95%."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
EVEN = 0.5


class Rate(NamedTuple):
    value: float
    low: float
    high: float

    def allows(self, value: float) -> bool:
        return self.low <= value <= self.high


def rate(count: float, games: int) -> Rate:
    """With Wilson's interval, which stays sound near 0 and 1."""
    share, pull = count / games, Z * Z / games
    middle = (share + pull / 2) / (1 + pull)
    reach = Z * sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return Rate(share, min(share, max(0, middle - reach)), max(share, min(1, middle + reach)))


def balance(halves: Sequence[int]) -> Rate:
    """The first side's share, with half for a game that nobody won. Draws make the interval a little too wide."""
    return rate(sum(halves) / 2, len(halves))


def shift(before: Sequence[int], after: Sequence[int]) -> Rate:
    """The change in balance, game by game on the same seeds.

    As in Bonett and Price's interval, one game is added each way, so that few games never make a certain answer."""
    changes = [(new - old) / 2 for old, new in zip(before, after, strict=True)]
    padded = [*changes, 1, -1]
    middle, reach = fmean(padded), Z * stdev(padded) / sqrt(len(padded))
    return Rate(fmean(changes), max(-1, middle - reach), min(1, middle + reach))
