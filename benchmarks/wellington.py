"""The Wellington scenarios: how quick and how strong `standard` is, and whether either side can win."""

import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

import umpire
from benchmarks.engagements import against_rush, shares
from benchmarks.figures import Figure
from umpire.game.bots import Computer
from umpire.lab.crews import usable_cores

FARM, PLANCENOIT = "wellington/farm", "wellington/plancenoit"
GAMES = {FARM: 200, PLANCENOIT: 60}
TIMED_GAMES = 3
SEED = 1815
"""It had no part in shaping the maps or the bot."""
CLOCKS = {"processor": time.process_time, "wall": time.perf_counter}


def wellington() -> Iterator[Figure]:
    """The timed games come first, so that the slowest phase can be one in which nothing is yet remembered."""
    yield from _slowest_phases()
    for scenario, games in GAMES.items():
        yield against_rush(scenario, games, SEED)
        yield from shares(scenario, umpire.simulate(scenario, games=games, seed=SEED, jobs=usable_cores()))


def _slowest_phases() -> Iterator[Figure]:
    standard, rush = _phase_times("standard"), _phase_times("rush")
    for clock, times in standard.items():
        rest = f"median {median(times):.0f} ms of {len(times)} phases; rush's slowest {max(rush[clock]):.0f} ms"
        yield Figure(f"standard's slowest phase at Plancenoit, {clock} time", max(times), "ms", rest, at_most=1000)


def _phase_times(bot: str) -> dict[str, list[float]]:
    """All of one side's actions in one phase, with the rules' own time for them and for what follows by itself."""
    spent: dict[str, dict[object, float]] = {clock: defaultdict(float) for clock in CLOCKS}
    for number in range(TIMED_GAMES):
        game = umpire.new_game(PLANCENOIT, players={"French": bot, "Prussian": bot}, seed=f"{SEED}:{number}")
        computer = Computer(game)
        while seat := computer.due:
            view, started = game.view(seat), {clock: now() for clock, now in CLOCKS.items()}
            computer.step()
            for clock, now in CLOCKS.items():
                spent[clock][number, seat, view.turn, view.mover, view.phase] += 1000 * (now() - started[clock])
    return {clock: list(times.values()) for clock, times in spent.items()}
