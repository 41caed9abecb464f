"""Many online games at once. The players share the two cores with the server and the database.

Each game has two open pages, as in real play. A page listens for news and fetches the position when it has some.
Actions are sent on a fixed timetable, and each is timed from when it should have gone, so falling behind counts.
"""

import asyncio
import gc
import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import orjson

import umpire
from benchmarks.figures import SCENARIO, Figure
from benchmarks.matches import begun, stored
from benchmarks.postgres import postgres_server, programs
from benchmarks.server import serving
from umpire.game.records import game_from_json
from umpire.store import Store, open_store

GAMES = 200
PERIOD_SECONDS = 2
ACTIONS = 30
LATEST_START = 150
STARTING_SECONDS = 5
"""Only one worker has said that it is ready."""
SITE = "http://umpire.test"

Script = list[tuple[str, dict[str, Any]]]


@dataclass
class Times:
    acting: list[float] = field(default_factory=list)
    showing: list[float] = field(default_factory=list)
    idle: list[float] = field(default_factory=list)
    stolen: float = 0


def crowd() -> Iterator[Figure]:
    yield _measure("SQLite, 2 workers", None)
    if installed := programs():
        with postgres_server(installed) as database:
            yield _measure("PostgreSQL, 2 workers", database)


def _measure(name: str, database: str | None) -> Figure:
    with tempfile.TemporaryDirectory() as folder:
        with closing(open_store(folder, database)) as store:
            games = [_scripted(store, Random(seed)) for seed in range(GAMES)]
        gc.collect()
        gc.freeze()
        with serving(folder, "--workers", "2", "--url", SITE, *(["--database", database] if database else [])) as http:
            times = asyncio.run(_play_all(http.base_url.port or 0, games))
    baseline = (
        f"median {median(times.acting):.0f} ms of {len(times.acting):,}; on the opponent's page "
        f"{_p95(times.showing):.0f} ms; an empty request meanwhile {_p95(times.idle):.0f} ms; "
        f"{times.stolen:.1f} s of processor time taken by other virtual machines"
    )
    return Figure(f"{GAMES} games, {name}: an action, 95th percentile", _p95(times.acting), "ms", baseline, at_most=100)


def _scripted(store: Store, chance: Random) -> tuple[str, dict[str, str], Script]:
    """A stored game, some way in, and the actions that `standard` would take next."""
    while True:
        match = begun(umpire.load_scenario(SCENARIO))
        match.game.players = dict.fromkeys(match.game.seats, "standard")
        computer = umpire.Computer(match.game)
        for _ in range(chance.randrange(LATEST_START)):
            computer.step()
        script = _script(game_from_json(json.loads(match.record())))
        if len(script) == ACTIONS:
            return *stored(store, match), script


def _script(game: umpire.Game) -> Script:
    computer, script = umpire.Computer(game), Script()
    while len(script) < ACTIONS and (entry := computer.step()):
        seat = str(entry.seat)
        order = {"action": game.action_json(entry.action), "prompt": game.log.answered[seat][0]}
        script.append((str(game.seats.index(seat) + 1), order))
    return script


class Connection:
    """The least of HTTP, so that the players take little of the processor."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, headers: str) -> None:
        self.reader, self.writer, self.headers = reader, writer, headers

    async def send(self, line: str, body: bytes = b"") -> bytes:
        """Returns the head of the answer."""
        self.writer.write(f"{line} HTTP/1.1\r\n{self.headers}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{line}: {head.decode()}")
        return head

    async def ask(self, line: str, body: bytes = b"") -> Any:
        head = await self.send(line, body)
        return orjson.loads(await self.reader.readexactly(int(head.partition(b"content-length:")[2].split()[0])))


async def _connect(port: int, token: str, client: int) -> Connection:
    headers = f"Host: umpire.test\r\nCookie: umpire={token}\r\nContent-Type: application/json\r\n"
    forwarded = f"X-Forwarded-For: 10.0.{client // 250}.{client % 250}\r\n"
    return Connection(*await asyncio.open_connection("127.0.0.1", port), headers + forwarded)


class Page:
    def __init__(self, here: str, requests: Connection, news: Connection) -> None:
        self.here, self.requests, self.news = here, requests, news
        self.known: dict[str, Any] = {"since": 0, "heard": 0}
        self.mark, self.turn = "", asyncio.Lock()
        self.sent_by_opponent: float | None = None

    async def follow(self, route: str, **body: object) -> None:
        """As `seat.js` does it."""
        position = await self.requests.ask(f"POST {self.here}/{route}", orjson.dumps(body | self.known))
        scene, company = position["scene"], position["company"]
        self.known["has"] = [
            sent if isinstance(sent, str) else sent["key"] for sent in scene["pieces"] + scene["figures"]
        ]
        self.known["since"] += len(position["moments"])
        self.known["heard"] += len(company["talk"])
        self.mark = company["mark"]

    async def listen(self, times: Times) -> None:
        await self.news.send(f"GET {self.here}/news")
        while line := await self.news.reader.readline():
            async with self.turn:
                if line.startswith(b"data: ") and line[6:].strip().decode() not in ("", self.mark):
                    sent, self.sent_by_opponent = self.sent_by_opponent, None
                    await self.follow("position")
                    times.showing += [1000 * (time.perf_counter() - sent)] if sent else []


async def _play_all(port: int, games: list[tuple[str, dict[str, str], Script]]) -> Times:
    times, tables = Times(), []
    await asyncio.sleep(STARTING_SECONDS)
    for client, (party_id, tokens, _) in enumerate(games):
        tables.append({role: await _open_page(port, party_id, role, token, client) for role, token in tokens.items()})
    async with asyncio.TaskGroup() as tasks:
        endless = [tasks.create_task(page.listen(times)) for pages in tables for page in pages.values()]
        await asyncio.sleep(2)
        endless.append(tasks.create_task(_ping(await _connect(port, "", GAMES), times)))
        chance, now, stolen = Random(0), time.perf_counter(), _stolen_seconds()
        plays = zip(tables, (script for _, _, script in games), strict=True)
        await asyncio.gather(*(_play(*play, now + chance.uniform(0, PERIOD_SECONDS), times) for play in plays))
        times.stolen = _stolen_seconds() - stolen
        for task in endless:
            task.cancel()
    return times


async def _open_page(port: int, party_id: str, role: str, token: str, client: int) -> Page:
    page = Page(f"/api/online/{party_id}/{role}", *[await _connect(port, token, client) for _ in range(2)])
    await page.follow("position")
    return page


async def _play(pages: dict[str, Page], script: Script, start: float, times: Times) -> None:
    for number, (role, order) in enumerate(script):
        due = start + number * PERIOD_SECONDS
        await asyncio.sleep(due - time.perf_counter())
        for other in pages.keys() - {role}:
            pages[other].sent_by_opponent = due
        async with pages[role].turn:
            await pages[role].follow("act", **order)
        times.acting.append(1000 * (time.perf_counter() - due))


async def _ping(connection: Connection, times: Times) -> None:
    while True:
        started = time.perf_counter()
        await connection.ask("GET /api/prepared")
        times.idle.append(1000 * (time.perf_counter() - started))
        await asyncio.sleep(0.2)


def _stolen_seconds() -> float:
    """Linux's count of the time that a virtual machine was kept waiting by its host."""
    counts = Path("/proc/stat")
    return int(counts.read_text().split()[8]) / os.sysconf("SC_CLK_TCK") if counts.exists() else 0


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
