"""What a player waits for, timed over HTTP against a real server that stores every action."""

import gc
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import httpx2

import umpire
from benchmarks.figures import SCENARIO, Figure

GAMES = 3


class Client:
    def __init__(self, http: httpx2.Client) -> None:
        self.http = http
        self.game = ""

    def open(self, game: umpire.Game, folder: Path) -> None:
        game.save(folder / "game.json")
        page = self.http.post("/records", files={"file": (folder / "game.json").read_bytes()})
        self.game = f"/api{page.headers['location']}"

    def ask(self, route: str, **body: object) -> tuple[Any, float]:
        """The answer, and the milliseconds that it took."""
        gc.disable()  # as `timeit` does: this process's pauses are not the server's
        started = time.perf_counter()
        answer = self.http.post(f"{self.game}/{route}", json=body).raise_for_status().json()
        took = time.perf_counter() - started
        gc.enable()
        return answer, 1000 * took


def waits() -> Iterator[Figure]:
    """At the start of every half-turn of a few games: select each unit of the side to move, or let a bot play it."""
    with tempfile.TemporaryDirectory() as folder, serving(folder) as http:
        client = Client(http)
        selecting, idle, thinking = list[float](), list[float](), {"standard": list[float](), "rush": list[float]()}
        for game in _half_turns():
            seat = game.due[0]
            for bot, times in thinking.items():
                game.players = dict.fromkeys(game.seats, "human") | {seat: bot}
                client.open(game, Path(folder))
                times.append(_computer_time(client))
            game.players = dict.fromkeys(game.seats, "human")
            client.open(game, Path(folder))
            idle.append(client.ask("position", seat=seat)[1])
            selecting += [client.ask("select", seat=seat, selected=[p])[1] for p in game.seat(seat).prompt().pieces]
    baseline = f"median {median(selecting):.0f} ms of {len(selecting)}; fetching the position {median(idle):.0f} ms"
    yield Figure("selecting a unit, slowest", max(selecting), "ms", baseline, at_most=100)
    standard, rush = thinking.values()
    baseline = f"median {median(standard):.0f} ms of {len(standard)}; rush's slowest {max(rush):.0f} ms"
    yield Figure("the computer's half-turn, slowest", max(standard), "ms", baseline, at_most=1000)


def _half_turns() -> Iterator[umpire.Game]:
    for seed in range(GAMES):
        game = umpire.new_game(SCENARIO, seed=seed, players={"British": "standard", "Germans": "standard"})
        computer, players, last = umpire.Computer(game), game.players, None
        while game.due:
            view = game.view(None)
            if view.phase in ("set-up", "reinforcements", "move-fire") and (view.turn, view.side) != last:
                last = view.turn, view.side
                yield game
                game.players = players
            computer.step()


def _computer_time(client: Client) -> float:
    total, due = 0.0, True
    while due:
        position, took = client.ask("computer")
        total, due = total + took, position["computer_due"]
    return total


@contextmanager
def serving(folder: str, *flags: str) -> Iterator[httpx2.Client]:
    command = [sys.executable, "-m", "umpire", "serve", "--port", "0", "--data", folder, "--no-browser", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            with httpx2.Client(base_url=server.stdout.readline().split()[-1], timeout=120, trust_env=False) as http:
                while not http.get("/api/prepared").json():
                    time.sleep(0.2)
                yield http
        finally:
            server.terminate()
