"""Seeded games between two bots, frozen or not, with the time that each takes over its half-turns."""

import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random
from typing import NamedTuple

import umpire
from benchmarks.frozen import FROZEN
from umpire.game.bots import Computer
from umpire.game.catalog import Setup
from umpire.game.game import Game
from umpire.game.players import bots_of
from umpire.lab.crews import usable_cores


class Duel(NamedTuple):
    """One game. `scenario` is an id or a file, and `bots` are by side."""

    scenario: str
    bots: tuple[str, str]
    seed: str


class Outcome(NamedTuple):
    """`winner` is a bot's name. `half_turns` has each bot's processor seconds in each turn, the rules' own included."""

    winner: str | None
    fallbacks: int
    half_turns: dict[str, list[float]]


def swapped(scenarios: Sequence[str], bot: str, opponent: str, games: int, seed: object) -> list[Duel]:
    """The scenarios share the games evenly, and the bots change sides after each."""
    pairings = (bot, opponent), (opponent, bot)
    return [Duel(scenarios[n * len(scenarios) // games], pairings[n % 2], f"{seed}/{n}") for n in range(games)]


def fought(duels: Sequence[Duel]) -> list[Outcome]:
    with ProcessPoolExecutor(usable_cores()) as pool:
        return list(pool.map(outcome_of, duels, chunksize=2))


def seated(duel: Duel) -> tuple[Game, Computer]:
    setup = _warm(duel.scenario)
    game, makers = umpire.new_game(setup, seed=duel.seed), {**bots_of(setup.ruleset), **FROZEN}
    bots = {seat: makers[bot](Random(f"{duel.seed}:{seat}")) for seat, bot in zip(game.seats, duel.bots, strict=True)}
    return game, Computer(game, bots)


def outcome_of(duel: Duel) -> Outcome:
    game, computer = seated(duel)
    names = dict(zip(game.seats, duel.bots, strict=True))
    spent: dict[str, dict[int, float]] = {seat: defaultdict(float) for seat in game.seats}
    while seat := computer.due:
        turn, started = game.log.state.turn, time.process_time()
        computer.step()
        spent[seat][turn] += time.process_time() - started
    winner = game.result and game.result.winner
    half_turns = {names[seat]: list(turns.values()) for seat, turns in spent.items()}
    return Outcome(names[winner] if winner else None, computer.fallbacks, half_turns)


@cache
def _warm(scenario: str) -> Setup:
    setup = umpire.load_scenario(scenario)
    setup.ruleset.warm_up()
    return setup
