"""Where a study's games are played, and counted off for whoever is waiting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from umpire.lab.crews import Crew
from umpire.lab.trials import Trial, play

T = TypeVar("T")


class Progress(NamedTuple):
    stage: str
    done: int
    games: int


class Ending(NamedTuple):
    """A verdict and a zip of files, or else a fault."""

    words: str
    files: bytes | None = None


@dataclass(frozen=True)
class Bench:
    crew: Crew
    tell: Callable[[Progress], None]

    def each(
        self, stage: str, job: Callable[[Trial, int], T], trials: Sequence[Trial], games: Sequence[int]
    ) -> Iterator[T]:
        """A trial at a time, so that a worker prepares each scenario once."""
        self.tell(Progress(stage, 0, total := len(trials) * len(games)))
        for done, made in enumerate(self.crew.each(job, ((trial, n) for trial in trials for n in games)), 1):
            yield made
            self.tell(Progress(stage, done, total))

    def scores(self, stage: str, trials: Sequence[Trial], games: range) -> list[bytes]:
        """For each trial, the `halves` of its games."""
        halves = bytes(played.halves for played in self.each(stage, play, trials, games))
        return [halves[start : start + len(games)] for start in range(0, len(halves), len(games))]
