"""Playing a scenario many times between bots."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

from umpire.core.errors import UmpireError
from umpire.game.bots import Computer
from umpire.game.catalog import Setup, load_scenario
from umpire.game.game import new_game
from umpire.game.players import bot_named
from umpire.game.records import MOST_STEPS

MOST_GAMES = 1_000_000
MOST_JOBS = 256
GAMES_A_BATCH = 4


@dataclass(frozen=True)
class Match:
    """What a worker needs in order to play any one game of a run."""

    scenario: str | Path
    house_rules: str | Path | None
    options: tuple[tuple[str, str], ...]
    bots: tuple[str, ...]
    seed: int
    swap: bool
    records: Path | None


@dataclass(frozen=True)
class Played:
    finished: bool
    winner: str | None
    winning_bot: str | None
    actions: int
    fallbacks: int


@dataclass(frozen=True)
class Summary:
    """`wins` is by side and `bot_wins` by bot. `fallbacks` counts actions taken for a bot that failed."""

    games: int
    wins: dict[str, int]
    bot_wins: dict[str, int]
    draws: int
    unfinished: int
    actions: int
    fallbacks: int
    seconds: float


def simulate(
    scenario: str | Path,
    *,
    games: int = 100,
    seed: int = 0,
    bots: Sequence[str] = ("standard", "standard"),
    swap: bool = False,
    options: Mapping[str, object] | None = None,
    house_rules: str | Path | None = None,
    jobs: int = 1,
    records: str | Path | None = None,
    progress: Callable[[], None] | None = None,
) -> Summary:
    """Play `games` games; with `swap`, the bots change sides for every second one.

    A game depends only on the seed and its number, so `jobs` changes no result. `progress` is called after each.
    """
    _check_range("games", games, MOST_GAMES)
    _check_range("jobs", jobs, MOST_JOBS)
    setup = load_scenario(scenario, options, house_rules=house_rules)
    chosen = tuple(setup.rules.options.model_dump().items())
    match = Match(scenario, house_rules, chosen, _seat_bots(setup, bots), seed, swap, _folder(records))
    started, results = time.perf_counter(), []
    for played in _play_all(match, setup, games, min(jobs, games)):
        results.append(played)
        if progress:
            progress()
    return _summary(setup, match, results, time.perf_counter() - started)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play_all(match: Match, setup: Setup, games: int, jobs: int) -> Iterator[Played]:
    if jobs == 1:
        yield from (_play(match, setup, number) for number in range(games))
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        yield from pool.map(partial(_play_in_worker, match), range(games), chunksize=GAMES_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_in_worker(match: Match, number: int) -> Played:
    return _play(match, _worker_setup(match), number)


@cache
def _worker_setup(match: Match) -> Setup:
    return load_scenario(match.scenario, dict(match.options), house_rules=match.house_rules)


def _play(match: Match, setup: Setup, number: int) -> Played:
    bots = match.bots[::-1] if match.swap and number % 2 else match.bots
    players = dict(zip(setup.scenario.seats, bots, strict=True))
    game = new_game(setup, players=players, seed=f"{match.seed}/{number}")
    computer = Computer(game)
    while len(game.log.entries) < MOST_STEPS and computer.step():
        pass
    if match.records:
        game.save(match.records / f"game-{number + 1:04}.json")
    winner = game.result.winner if game.result else None
    return Played(bool(game.result), winner, winner and players[winner], len(game.log.entries) - 1, computer.fallbacks)


def _summary(setup: Setup, match: Match, results: Sequence[Played], seconds: float) -> Summary:
    sides, bots = Counter(game.winner for game in results), Counter(game.winning_bot for game in results)
    return Summary(
        games=len(results),
        wins={side: sides[side] for side in setup.scenario.seats},
        bot_wins={bot: bots[bot] for bot in match.bots},
        draws=sum(game.finished and not game.winner for game in results),
        unfinished=sum(not game.finished for game in results),
        actions=sum(game.actions for game in results),
        fallbacks=sum(game.fallbacks for game in results),
        seconds=round(seconds, 3),
    )


def _seat_bots(setup: Setup, bots: Sequence[str]) -> tuple[str, ...]:
    seats = len(setup.scenario.seats)
    if isinstance(bots, str) or len(bots) not in (1, seats):
        raise UmpireError("Name one bot for both sides, or one for each, as in standard,rush.")
    return tuple(bot_named(setup.ruleset, bot) for bot in bots) * (seats // len(bots))


def _check_range(name: str, value: int, most: int) -> None:
    if not (isinstance(value, int) and 1 <= value <= most):
        raise UmpireError(f"'{name}' should be a whole number from 1 to {most:,}, not {value}.")


def _folder(records: str | Path | None) -> Path | None:
    if records is None:
        return None
    try:
        Path(records).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UmpireError(f"Cannot make the folder {records}: {error.strerror}.") from None
    return Path(records)
