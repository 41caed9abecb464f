"""The results of a run, added up as they come in."""

from collections import Counter
from dataclasses import dataclass, field

from umpire.lab.course import Course
from umpire.lab.rates import Rate, balance
from umpire.lab.trials import Played, Trial


@dataclass
class Findings:
    """`halves` has each game's score. `examples` has the first game that each side, or nobody, won by each lead."""

    trial: Trial
    halves: bytearray = field(default_factory=bytearray)
    levels: Counter[tuple[int | None, str]] = field(default_factory=Counter)
    leads: Counter[tuple[int | None, int]] = field(default_factory=Counter)
    examples: dict[tuple[int | None, int], int] = field(default_factory=dict)
    bot_wins: Counter[str] = field(default_factory=Counter)
    unfinished: Counter[str] = field(default_factory=Counter)
    actions: int = 0
    fallbacks: int = 0
    course: Course = field(default_factory=Course)

    def add(self, played: Played) -> None:
        self.halves.append(played.halves)
        self.levels[played.winner, played.level] += 1
        self.actions += played.actions
        self.fallbacks += played.fallbacks
        if played.why_unfinished:
            self.unfinished[played.why_unfinished] += 1
        else:
            self.leads[played.winner, played.lead] += 1
            self.examples.setdefault((played.winner, played.lead), played.number)
        if played.winner is not None:
            self.bot_wins[self.trial.bots_in(played.number)[played.winner]] += 1
        if played.course:
            self.course.add(played.course)

    @property
    def games(self) -> int:
        return len(self.halves)

    @property
    def draws(self) -> int:
        return self.halves.count(1) - self.unfinished.total()

    @property
    def balance(self) -> Rate:
        return balance(self.halves)

    def wins(self, side: int) -> int:
        return self.halves.count(2 - 2 * side)

    def typical(self) -> list[int]:
        """For each side that won any, and for draws, a game with the middle lead of its kind."""
        kinds = ([*Counter({k: n for k, n in self.leads.items() if k[0] == w}).elements()] for w in (0, 1, None))
        return [self.examples[sorted(kind)[len(kind) // 2]] for kind in kinds if kind]
