"""A large Swiss round, and a rating site's whole history. The players and their results are made up."""

import csv
import datetime
import io
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import TypeVar

import rustworkx

from benchmarks.figures import Figure
from umpire.club.games import Outcome, Played
from umpire.club.ratings import SYSTEMS, rate
from umpire.club.results_files import read_results, results_rows
from umpire.club.swiss import pair
from umpire.core.spreadsheets import csv_bytes, xlsx_bytes

FIELD, ROUNDS = 512, 12
RESULTS, MEMBERS = 40_000, 2000
OUTCOMES: list[Outcome] = ["win", "lost", "draw"]
T = TypeVar("T")


def club() -> Iterator[Figure]:
    yield _swiss(random.Random(1))
    yield from _ratings(_history(random.Random(2)))


def _swiss(chance: random.Random) -> Figure:
    players = [f"Player {number}" for number in range(FIELD)]
    games: list[Played] = []
    times = []
    for number in range(1, ROUNDS + 1):
        seconds, pairing = _timed(partial(pair, players, games))
        times.append(seconds)
        games += [_game(chance, p1, p2, None, number) for p1, p2 in pairing.pairs]
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(FIELD))
    graph.add_edges_from([(one, other, chance.randrange(10**6)) for one, other in combinations(range(FIELD), 2)])
    bare, _ = _timed(partial(rustworkx.max_weight_matching, graph, max_cardinality=True, weight_fn=int))
    beside = f"the last round: {times[-1]:.2f} s; rustworkx alone, on random weights: {bare:.2f} s"
    return Figure(f"pairing {FIELD} players, slowest of {ROUNDS} rounds", max(times), "s", beside, at_most=2)


def _ratings(games: list[Played]) -> Iterator[Figure]:
    rows = results_rows(games)
    text, workbook = csv_bytes(rows), xlsx_bytes({"Results": rows})
    from_text, read = _timed(partial(read_results, text, "results.csv"))
    from_workbook, _ = _timed(partial(read_results, workbook, "results.xlsx"))
    bare, _ = _timed(lambda: list(csv.DictReader(io.StringIO(text.decode()))))
    beside = f"reading them: {from_text:.2f} s as CSV, {from_workbook:.2f} s as xlsx; csv.DictReader: {bare:.2f} s"
    for system, title in SYSTEMS.items():
        seconds, _ = _timed(partial(rate, read, system))
        yield Figure(f"rating {len(read):,} results by {title}", seconds, "s", beside, at_most=2)


def _history(chance: random.Random) -> list[Played]:
    members = [f"Member {number}" for number in range(MEMBERS)]
    games = []
    for _ in range(RESULTS):
        p1, p2 = chance.sample(members, 2)
        date = datetime.date(1998, 1, 1) + datetime.timedelta(chance.randrange(9000))
        games.append(_game(chance, p1, p2, date, chance.randint(1, 6)))
    return games


def _game(chance: random.Random, p1: str, p2: str, date: datetime.date | None, number: int) -> Played:
    first, second = chance.sample(["Allies", "Axis"], 2)
    outcome = chance.choices(OUTCOMES, [9, 9, 2])[0]
    return Played(p1, p2, outcome, date, number, first, second, f"Scenario {chance.randrange(3000)}")


def _timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result
