"""How fast games are played and decided, beside python-chess in the same run. All times are processor time."""

import gc
import json
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean
from typing import Any

import chess

import umpire
from benchmarks.duels import Duel, fought, seated, swapped
from benchmarks.figures import Figure
from benchmarks.frozen import CROSSROADS
from umpire.core.dice import Seed
from umpire.game.bots import Computer
from umpire.game.catalog import Setup, parse_scenario
from umpire.game.game import Game, laid_out
from umpire.game.log import Entry
from umpire.rules.odc.battle.setting import forget_settings

FROZEN = "frozen standard"
GAMES, FROZEN_GAMES, MATCH_GAMES, RECORDS = 1000, 100, 2000, 200
ROUNDS, CHESS_MOVES = 10, 5000
SIZES, GROWTH_GAMES = (1, 2, 3, 5, 10), 10
STRIP = 40


class Chess:
    """Random legal moves. They are made in rounds between ours, so that both meet the same load on the machine."""

    def __init__(self) -> None:
        self._board, self._chance, self._moves = chess.Board(), Random(0), 0
        self.seconds = 0.0

    def play_a_round(self) -> None:
        board, started = self._board, time.process_time()
        for _ in range(CHESS_MOVES):
            if board.is_game_over():
                board.reset()
            board.push(self._chance.choice(list(board.legal_moves)))
        self._moves, self.seconds = self._moves + CHESS_MOVES, self.seconds + time.process_time() - started

    @property
    def rate(self) -> float:
        return self._moves / self.seconds


def speed() -> Iterator[Figure]:
    """One process of the lab. Compiling is done first; filling the map's tables is part of the time."""
    _start_cold()
    peer, times = Chess(), [time.process_time()]

    def after_each() -> None:
        times.append(time.process_time() - peer.seconds)
        if len(times) % (GAMES // ROUNDS) == 1:
            peer.play_a_round()

    umpire.simulate(CROSSROADS, games=GAMES, progress=after_each)
    rate, at_first = GAMES / (times[-1] - times[0]), FROZEN_GAMES / (times[FROZEN_GAMES] - times[0])
    _start_cold()
    started = time.process_time()
    _frozen_games(FROZEN_GAMES)
    beside = (
        f"{rate:.1f} games/s; python-chess {peer.rate:,.0f} random moves/s; in the first {FROZEN_GAMES} games, "
        f"{at_first:.1f} games/s, and the frozen standard {FROZEN_GAMES / (time.process_time() - started):.1f}"
    )
    yield Figure("standard against itself", 1000 * rate / peer.rate, "games per 1,000 chess moves", beside, at_least=1)


def no_weaker() -> Iterator[Figure]:
    winners = [game.winner for game in fought(swapped([CROSSROADS], "standard", FROZEN, MATCH_GAMES, "no weaker"))]
    beside = f"the frozen standard won {winners.count(FROZEN)}, {winners.count(None)} drawn"
    share = 100 * winners.count("standard") / MATCH_GAMES
    yield Figure("standard beats its frozen self", share, f"% of {MATCH_GAMES:,}", beside, at_least=48)


def deciding() -> Iterator[Figure]:
    """The frozen bot's games, since it orders one unit at a time as people do. Nothing measured in them is kept."""
    records = [(game.log.dice.seed, game.log.entries) for game in _frozen_games(RECORDS)]
    _start_cold()
    gc.collect()
    gc.freeze()  # or the collector would go through the records again and again
    setup, peer, deciding, adding = umpire.load_scenario(CROSSROADS), Chess(), 0.0, 0.0
    for number, (seed, entries) in enumerate(records, 1):
        spent = _decide_again(setup, seed, entries)
        deciding, adding = deciding + spent[0], adding + spent[1]
        if number % (RECORDS // ROUNDS) == 0:
            peer.play_a_round()
    gc.unfreeze()
    actions = sum(len(entries) for _, entries in records)
    beside = (
        f"{actions / deciding:,.0f} actions/s, or {actions / (deciding + adding):,.0f} with the log's bookkeeping; "
        f"python-chess {peer.rate:,.0f} random moves/s"
    )
    yield Figure("deciding records again", actions / deciding / peer.rate, "actions per chess move", beside, at_least=1)


def _decide_again(setup: Setup, seed: str, entries: Sequence[Entry]) -> tuple[float, float]:
    """The seconds spent in deciding each action and applying its events, and in adding it to the log.

    These are by the wall clock, which is quicker to read than the processor's."""
    log, deciding, adding = laid_out(setup, Seed(seed), {}).log, 0.0, 0.0
    for entry in entries:
        started = time.perf_counter()
        decided = log.decide(entry.seat, entry.action)
        between = time.perf_counter()
        log.add(*decided)
        deciding, adding = deciding + between - started, adding + time.perf_counter() - between
    if log.entries != entries:
        raise RuntimeError(f"The game with the seed {seed} was decided differently.")
    return deciding, adding


def growth() -> Iterator[Figure]:
    """The frozen scenario, repeated from north to south, so that units stand as thickly however many there are."""
    costs = {copies: _cost_of_a_turn(_repeated(copies)) for copies in SIZES}
    beside = "; ".join(
        f"{20 * n} a side: {whole:.1f} ms, {rules:.1f} of it the rules'" for n, (whole, rules) in costs.items()
    )
    ratio = costs[SIZES[-1]][0] / costs[1][0]
    yield Figure(f"a turn of {SIZES[-1]} times the units", ratio, "times the cost", beside)


def _cost_of_a_turn(setup: Setup) -> tuple[float, float]:
    """In milliseconds: with `standard` on both sides, and for the rules alone. The first game fills the tables."""
    whole, rules = [], []
    for number in range(GROWTH_GAMES + 1):
        game, started = (
            umpire.new_game(setup, seed=number, players=dict.fromkeys(setup.scenario.seats, "standard")),
            time.process_time(),
        )
        Computer(game).play()
        whole.append(1000 * (time.process_time() - started) / game.log.state.turn)
        rules.append(1000 * sum(_decide_again(setup, str(number), game.log.entries)) / game.log.state.turn)
    return mean(whole[1:]), mean(rules[1:])


def _repeated(copies: int) -> Setup:
    """Each copy is squeezed into a strip, so that ten fit a table. The sides keep one battery and air point."""
    typed = umpire.load_scenario(CROSSROADS).written.model_dump(mode="json", exclude_none=True)
    width, depth = typed["table"]["size"]

    def again(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [_shifted(part, copy, depth) for copy in range(copies) for part in parts]

    typed["table"] |= {"size": [width, STRIP * copies], "terrain": again(typed["table"]["terrain"])}
    typed |= {"zones": again(typed["zones"]), "objectives": again(typed["objectives"])}
    for side in typed["sides"]:
        side["formations"] = again(side["formations"])
    return parse_scenario(json.dumps(typed).encode(), "repeated")


def _shifted(part: dict[str, Any], copy: int, depth: float) -> dict[str, Any]:
    def moved(at: list[float]) -> list[float]:
        return [at[0], round((at[1] / depth + copy) * STRIP, 2)]

    names = {key: f"{part[key]} {copy}" for key in ("name", "zone") if part.get(key)}
    lines = {key: list(map(moved, part[key])) for key in ("area", "line", "crest") if part.get(key)}
    return part | names | lines | ({"at": moved(part["at"])} if "at" in part else {})


def _frozen_games(count: int) -> list[Game]:
    seatings = [seated(Duel(CROSSROADS, (FROZEN, FROZEN), str(number))) for number in range(count)]
    for _, computer in seatings:
        computer.play()
    return [game for game, _ in seatings]


def _start_cold() -> None:
    umpire.load_scenario(CROSSROADS).ruleset.warm_up()
    forget_settings()
