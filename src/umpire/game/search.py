"""What a bot needs in order to search: a budget, and a rehearsal of the game on its own view with its own dice."""

import math
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import Any, ClassVar, Generic

from umpire.core.dice import Dice, Seed, Seeded, Thrown
from umpire.game.ruleset import Action, Bot, Ruleset, State

THINKING_SECONDS = 1.5
"""How long a bot goes on searching in one half-turn while people wait. It plays the rest without search."""


class Budget:
    """Work is counted, as a rule in actions rehearsed, so that a seeded game repeats.

    With `seconds`, time counts too."""

    def __init__(self, work: float, seconds: float = math.inf) -> None:
        self.left = work
        self._seconds = seconds

    def spend(self, work: float, seconds: float) -> None:
        self.left -= work
        self._seconds -= seconds

    @property
    def is_spent(self) -> bool:
        return self.left <= 0 or self._seconds <= 0


class Matched(Thrown):
    """Dice for comparing plans. Under one `seed` and `number`, the third shot rolls the same whatever came before it.

    As the number counts up, each such roll shows every face in turn, so a few rehearsals are a fair sample."""

    def __init__(self, seed: object, number: int) -> None:
        super().__init__()
        self._seed, self._number = seed, number
        self._rolls: Counter[str] = Counter()

    def face(self, sides: int, what: str) -> int:
        self._rolls[what] += 1
        turn, first = divmod(Seed(f"{self._seed}:{what}").face(self._rolls[what], sides * sides) - 1, sides)
        strides = _strides(sides)
        return (first + self._number * strides[turn % len(strides)]) % sides + 1


@cache
def _strides(sides: int) -> list[int]:
    """Steps that visit every face. A step of one is a last resort, since it would bring like faces together."""
    steps = [step for step in range(1, sides + 1) if math.gcd(step, sides) == 1]
    return [step for step in steps if 1 < step < sides - 1] or steps


class Rehearsal(Generic[State, Action]):
    """A game that might be, played through the real rules. It keeps no log, and every action is charged to a budget."""

    def __init__(self, ruleset: Ruleset[State, Action, Any], state: State, dice: Dice, budget: Budget) -> None:
        self.state = state
        self._ruleset = ruleset
        self._dice = dice
        self._budget = budget

    @property
    def due(self) -> str | None:
        """A side that must act, unless the game is over."""
        return None if self._ruleset.result(self.state) else next(iter(self._ruleset.due(self.state)), None)

    def play(self, side: str, action: Action) -> None:
        """Raises `Refused`, and changes nothing, if the rules do."""
        self._charged(side, lambda: action)

    def play_on(self, bots: Mapping[str, Bot], until: Callable[[State], bool]) -> bool:
        """Let a bot play each side. False if the budget ran out first: the state is then not fit to be judged."""
        while (side := self.due) and not until(self.state):
            if self._budget.is_spent:
                return False
            self._charged(side, lambda: bots[side].choose(self._ruleset.view(self.state, side), side))
        return True

    def _charged(self, side: str, choose: Callable[[], Action]) -> None:
        started = time.perf_counter()
        try:
            events = self._ruleset.decide(self.state, side, choose(), self._dice)
            self.state = [self.state, *self._ruleset.unfold(self.state, events, self._dice)[1]][-1]
        finally:
            self._budget.spend(1, time.perf_counter() - started)


class Searcher(ABC, Generic[State, Action]):
    """A ruleset's `strong` bot. `work` is what it may spend on one half-turn, and `seconds` is set when people wait."""

    work: ClassVar[float]

    def __init__(self, ruleset: Ruleset[State, Action, Any], chance: Random) -> None:
        self.ruleset = ruleset
        self.chance = chance
        self.seconds = math.inf
        self.budget = Budget(0)

    @abstractmethod
    def choose(self, view: State, seat: str) -> Action: ...

    def begin_half_turn(self, share: float = 1) -> None:
        self.budget = Budget(self.work * share, self.seconds * share) if share else Budget(0)

    def rehearsal(self, guess: State, luck: object) -> Rehearsal[State, Action]:
        """`guess` is a view, with any secrets made up. Rehearsals with the same `luck` roll the same dice."""
        return Rehearsal(self.ruleset, guess, Seeded(f"rehearsal:{luck}"), self.budget)

    def matched_rehearsal(self, guess: State, seed: object, number: int) -> Rehearsal[State, Action]:
        """With `Matched` dice."""
        return Rehearsal(self.ruleset, guess, Matched(seed, number), self.budget)
