"""The lab: its memory, its use of two cores, what it costs a game on the same server, and what it finds."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

import umpire
from benchmarks.figures import SCENARIO, Figure
from benchmarks.server import Client, serving
from umpire.lab.crews import usable_cores

FEW, MANY = 200, 2000
WARM_UP, TIMED, ROUNDS = 40, 160, 3
BALANCED, BALANCE_GAMES = ("odc/crossroads", "odc/three-bridges", "odc/modern-gap"), 500


def lab_memory() -> Iterator[Figure]:
    """One process plays every game and writes the report, so that nothing can grow out of sight."""
    few, many = _peak_megabytes(FEW), _peak_megabytes(MANY)
    baseline = f"{many:.0f} MB for {MANY:,} games, {few:.0f} MB for {FEW}"
    yield Figure(f"peak memory for {MANY:,} games", many / few, f"times that for {FEW}", baseline, at_most=1.1)


def _peak_megabytes(games: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        flags = "--games", str(games), "--jobs", "1", "--report", f"{folder}/report.html", "--data", folder
        process = subprocess.Popen(
            [sys.executable, "-m", "umpire", "simulate", SCENARIO, *flags], stdout=subprocess.PIPE
        )
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def lab_cores() -> Iterator[Figure]:
    """The same games on one core and on two, in turn. The first few of each run are its start-up."""
    rounds = [(_games_a_second(1), _games_a_second(2)) for _ in range(ROUNDS)]
    baseline = "; ".join(f"{two:.1f} games/s against {one:.1f}" for one, two in rounds)
    yield Figure("two cores play", median(two / one for one, two in rounds), "times as many", baseline, at_least=1.7)


def _games_a_second(jobs: int) -> float:
    times: list[float] = []
    umpire.simulate(SCENARIO, games=WARM_UP + TIMED, jobs=jobs, progress=lambda: times.append(time.perf_counter()))
    return TIMED / (times[-1] - times[WARM_UP - 1])


def lab_waits() -> Iterator[Figure]:
    """Whole games against the computer over HTTP, on an idle server and while its lab has every core."""
    with tempfile.TemporaryDirectory() as folder, serving(folder) as http:
        client = Client(http)
        _answers(client, Path(folder), range(3, 5))
        idle = _answers(client, Path(folder), range(3))
        run = http.post(f"/lab/{SCENARIO}", data={"games": MANY}).headers["location"]
        while not http.get(f"/api{run}").json()["done"]:
            time.sleep(0.2)
        busy = _answers(client, Path(folder), range(3))
        assert http.get(f"/api{run}").json()["status"] == "going"
    slow, usual = (quantiles(times, n=20)[-1] for times in (busy, idle))
    baseline = f"{slow:.0f} ms against {usual:.0f} ms; the slowest {max(busy):.0f} ms against {max(idle):.0f} ms"
    yield Figure("the 95th percentile of a game's answers", slow / usual, "times as long", baseline, at_most=2)


def _answers(client: Client, folder: Path, seeds: range) -> list[float]:
    times = []
    for seed in seeds:
        client.open(
            umpire.new_game(SCENARIO, seed=seed, players={"British": "standard", "Germans": "standard"}), folder
        )
        is_due = True
        while is_due:
            position, took = client.ask("computer")
            times.append(took)
            is_due = position["computer_due"]
    return times


def balance() -> Iterator[Figure]:
    for scenario in BALANCED:
        run = umpire.simulate(scenario, games=BALANCE_GAMES, jobs=usable_cores())
        low, high = (f"{run.balance[end]:.0%}" for end in ("low", "high"))
        baseline = f"{low} to {high}; wins {run.wins}, {run.draws} drawn, {run.unfinished} unfinished"
        share = 100 * run.balance["value"]
        yield Figure(f"the first side of {scenario}", share, f"% of {run.games}", baseline, at_least=40, at_most=60)
