"""Opening a very long online game that the server does not have in memory."""

import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from random import Random
from statistics import median
from timeit import timeit

import httpx2

import umpire
from benchmarks.figures import Figure
from benchmarks.matches import begun, stored
from benchmarks.server import serving
from umpire.game.random_bot import RandomBot
from umpire.online.match import Match
from umpire.store import open_store

STEPS = 5000
FIGHTING_STEPS = 250
COPIES = 5


def long_game() -> Iterator[Figure]:
    while (match := _long_match()).game.result:
        pass  # its dice are sealed, and now and then they wipe a side out early
    record = match.record()
    parsing = 1000 * timeit(lambda: json.loads(record), number=1)
    with tempfile.TemporaryDirectory() as folder:
        with closing(open_store(folder)) as store:
            copies = [stored(store, match) for _ in range(COPIES)]
        with serving(folder) as http:
            times = [_opening_time(http, party_id, tokens["1"]) for party_id, tokens in copies]
    baseline = f"median {median(times):.0f} ms; parsing its {len(record) / 1e6:.1f} MB record as JSON {parsing:.0f} ms"
    yield Figure(f"opening a game of {STEPS:,} steps, slowest of {COPIES}", max(times), "ms", baseline, at_most=1000)


def _long_match() -> Match:
    """The largest battle, played at random with all the turns that it needs. Fire is held until late, so it lasts."""
    setup = umpire.load_scenario("odc/three-bridges")
    endless = setup.scenario.model_copy(update={"turns": 200, "victory": type(setup.scenario.victory)()})
    match = begun(replace(setup, written=endless))
    game, bots = match.game, {seat: RandomBot(setup.ruleset, Random(seat)) for seat in match.game.seats}
    while (steps := len(game.log.entries)) < STEPS and not game.result:
        seat = game.due[0]
        action = bots[seat].choose(game.view(seat), seat)
        if action.kind not in ("fire", "strike") or steps > STEPS - FIGHTING_STEPS:
            game.act(seat, action)
    return match


def _opening_time(http: httpx2.Client, party_id: str, token: str) -> float:
    """The board's page, and then the position with its whole history."""
    here, cookie, started = f"/online/{party_id}/1", {"Cookie": f"umpire={token}"}, time.perf_counter()
    http.get(here, headers=cookie).raise_for_status()
    http.post(f"/api{here}/position", json={}, headers=cookie).raise_for_status()
    return 1000 * (time.perf_counter() - started)
