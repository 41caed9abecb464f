"""The facts that any table game lets its players put right: the clock, the result and the objectives."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from umpire.game.corrections import Corrected, Fact, Subject
from umpire.game.scenario import Scenario
from umpire.game.victory import Result

S = TypeVar("S")
T = TypeVar("T")

GAME, OBJECTIVES = "game", "objectives"
NOBODY, PLAYING, DRAW = "nobody", "playing on", "a draw"
YES_OR_NO = "no", "yes"


@dataclass(frozen=True)
class Entry(Generic[S]):
    """A fact, and how the books are changed to say something else."""

    fact: Fact
    change: Callable[[str], S]


def entry(name: str, now: T, values: Mapping[str, T], change: Callable[[T], S]) -> Entry[S]:
    """`values` has what each choice stands for."""
    value = next(words for words, meant in values.items() if meant == now)
    return Entry(Fact(name, value, tuple(values)), lambda words: change(values[words]))


def word(name: str, now: str, choices: Iterable[str], change: Callable[[str], S]) -> Entry[S]:
    return Entry(Fact(name, now, tuple(choices)), change)


def number(name: str, now: int, choices: Iterable[int], change: Callable[[int], S]) -> Entry[S]:
    return word(name, str(now), map(str, choices), lambda words: change(int(words)))


def whether(name: str, now: bool, change: Callable[[bool], S]) -> Entry[S]:
    return word(name, YES_OR_NO[now], YES_OR_NO, lambda words: change(words == "yes"))


def put_right(entries: Iterable[Entry[S]], correction: Corrected) -> S:
    return {each.fact.name: each for each in entries}[correction.fact].change(correction.now)


def common_subjects(scenario: Scenario) -> Iterator[Subject]:
    yield Subject(GAME, "The game", "The clock and the result")
    if scenario.objectives:
        yield Subject(OBJECTIVES, "Objectives", "The clock and the result")


def turn_entry(scenario: Scenario, turn: int, change: Callable[[int], S]) -> Entry[S]:
    return number("turn", turn, range(1, scenario.last_turn + 1), change)


def result_entry(scenario: Scenario, result: Result | None, change: Callable[[Result | None], S]) -> Entry[S]:
    now = PLAYING if not result else f"won by {result.winner}" if result.winner else DRAW
    verdicts = PLAYING, *(f"won by {side}" for side in scenario.seats), DRAW
    return word("result", now, verdicts, lambda words: change(_result_for(words)))


def _result_for(words: str) -> Result | None:
    winner = None if words == DRAW else words.removeprefix("won by ")
    return None if words == PLAYING else Result(winner, "Victory" if winner else "Draw", "The players decided it.")


def holder_entries(
    scenario: Scenario, holders: Mapping[str, str], change: Callable[[dict[str, str]], S]
) -> Iterator[Entry[S]]:
    for name in (objective.name for objective in scenario.objectives):
        others = {other: side for other, side in holders.items() if other != name}
        choices = {NOBODY: others} | {side: {**holders, name: side} for side in scenario.seats}
        yield entry(name, dict(holders), choices, change)
