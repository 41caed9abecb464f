"""Draws that are the same on any machine."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises a seed's sequence only for `random()`, so every draw is made from that."""

    def __init__(self, *seed: object) -> None:
        self._random = Random("/".join(map(str, seed))).random

    def between(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def about(self, middle: int, spread: int) -> int:
        return self.between(middle - spread, middle + spread)

    def percent(self, chance: int) -> bool:
        return self.between(1, 100) <= chance

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
