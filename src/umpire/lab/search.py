"""Looking for a small change that makes a game even."""

from dataclasses import dataclass, replace
from itertools import islice

from umpire.game.catalog import Setup
from umpire.lab.bench import Bench
from umpire.lab.rates import EVEN, Rate, balance
from umpire.lab.trials import Trial
from umpire.lab.variants import Variant, sound_changes

MOST_CHANGES = 3
MOST_CANDIDATES = 24
HEATS = (1 / 8, 8), (1 / 3, 3), (1, 1)
"""The share of the run's games that each candidate has had by the end of a heat, and how many go on."""


@dataclass(frozen=True)
class Candidate:
    variant: Variant
    halves: bytes = b""

    @property
    def balance(self) -> Rate:
        return balance(self.halves)


@dataclass(frozen=True)
class Step:
    """The `candidates` come best first. The best was played again on fresh seeds, with the balance `confirmed`."""

    candidates: list[Candidate]
    confirmed: Rate

    @property
    def chosen(self) -> Variant:
        return self.candidates[0].variant


def search(bench: Bench, trial: Trial, setup: Setup, now: Rate, games: int) -> list[Step]:
    """Each step adds a change to those before, until the game cannot be told from an even one."""
    steps: list[Step] = []
    while len(steps) < MOST_CHANGES and not now.allows(EVEN):
        changes = islice(sound_changes(setup, weaker=int(now.value > EVEN)), MOST_CANDIDATES)
        if not (candidates := _raced(bench, trial, [*map(Candidate, changes)], games)):
            break
        setup = candidates[0].variant.setup
        fresh = replace(trial.of(setup), seed=f"{trial.seed} afresh {len(steps) + 1}")
        now = balance(*bench.scores("Confirming the best on fresh seeds", [fresh], range(games)))
        steps.append(Step(candidates, now))
    return steps


def _raced(bench: Bench, trial: Trial, running: list[Candidate], games: int) -> list[Candidate]:
    """All play the same seeds, and after each heat only the nearest to even play on."""
    out: list[Candidate] = []
    for share, places in HEATS if running else ():
        if numbers := range(len(running[0].halves), max(1, round(share * games))):
            trials = [trial.of(candidate.variant.setup) for candidate in running]
            scores = bench.scores(f"Trying {len(running)} small changes", trials, numbers)
            running = [Candidate(c.variant, c.halves + more) for c, more in zip(running, scores, strict=True)]
        running.sort(key=lambda candidate: abs(candidate.balance.value - EVEN))
        running, out = running[:places], running[places:] + out
    return running + out
