"""A study of a scenario: its games, its variants on the same seeds, and the search for an even game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import perf_counter

from umpire.core.errors import UmpireError
from umpire.game.accounts import PeoplesGame
from umpire.game.catalog import Setup
from umpire.game.players import bot_named
from umpire.game.scenario import Scenario
from umpire.lab.bench import Bench
from umpire.lab.findings import Findings
from umpire.lab.rates import Rate, shift
from umpire.lab.replays import Replay, replay
from umpire.lab.search import Step, search
from umpire.lab.trials import Played, Trial, packed, play, unpacked
from umpire.lab.variants import Variant, for_download

MOST_GAMES = 1_000_000
MOST_VARIANTS = 8


@dataclass(frozen=True)
class Question:
    """What is asked of the lab. `variants` has each one's name, and its packed set-up."""

    trial: Trial
    games: int
    variants: tuple[tuple[str, str], ...] = ()
    searches: bool = False
    people: tuple[PeoplesGame, ...] = ()

    @property
    def setup(self) -> Setup:
        return unpacked(self.trial.setup)


@dataclass(frozen=True)
class Comparison:
    name: str
    findings: Findings
    shift: Rate


@dataclass
class Study:
    question: Question
    findings: Findings
    comparisons: list[Comparison] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    replays: list[Replay] = field(default_factory=list)
    seconds: float = 0

    @property
    def balanced(self) -> Scenario:
        """The scenario as the last of the `steps` leaves it."""
        return for_download(self.steps[-1].chosen.setup, self.question.setup)


def trial_of(setup: Setup, bots: Sequence[str], seed: int, *, swap: bool = False) -> Trial:
    if isinstance(bots, str) or len(bots) not in (1, 2):
        raise UmpireError("Name one bot for both sides, or one for each, as in standard,rush.")
    seated = tuple(bot_named(setup.ruleset, bot) for bot in bots) * (2 // len(bots))
    return Trial(packed(setup), seated, str(seed), swap)


def question_about(trial: Trial, games: int, variants: Sequence[Variant] = (), *, searches: bool = False) -> Question:
    check_range("games", games, MOST_GAMES)
    if len(variants) > MOST_VARIANTS:
        raise UmpireError(f"That is more variants than the limit of {MOST_VARIANTS}.")
    return Question(trial, games, tuple((variant.name, packed(variant.setup)) for variant in variants), searches)


def check_range(name: str, value: int, most: int) -> None:
    if not (isinstance(value, int) and 1 <= value <= most):
        raise UmpireError(f"'{name}' should be a whole number from 1 to {most:,}, not {value}.")


def study(question: Question, bench: Bench, after_each: Callable[[Played], None] = lambda played: None) -> Study:
    """`after_each` is shown each game of the scenario itself."""
    trial, games, started = question.trial, range(question.games), perf_counter()
    made = Study(question, Findings(trial))
    for played in bench.each("Playing", play, [trial], games):
        made.findings.add(played)
        after_each(played)
    made.seconds = perf_counter() - started
    for name, setup in question.variants:
        findings = Findings(trial.of(unpacked(setup)))
        for played in bench.each(f"Playing the variant {name}", play, [findings.trial], games):
            findings.add(played)
        made.comparisons.append(Comparison(name, findings, shift(made.findings.halves, findings.halves)))
    if question.searches:
        made.steps = search(bench, trial, question.setup, made.findings.balance, question.games)
    if trial.follows_course:
        made.replays = [*bench.each("Replaying typical games", replay, [trial], made.findings.typical())]
    return made
