"""One process of a server: its own store, and the threads that serve the process rather than any game."""

import asyncio
import multiprocessing
import signal
from collections.abc import Callable
from pathlib import Path
from threading import Event, Thread
from types import FrameType

from starlette.types import ASGIApp, Receive, Scope, Send

from umpire.game.ruleset import AnyRuleset, rulesets
from umpire.store import open_store
from umpire.web.app import create_app
from umpire.web.hosting import Hosting
from umpire.web.tidying import tidy_in_lulls


def worker_app(hosting: Hosting, data: Path | None, database: str | None) -> ASGIApp:
    """Uvicorn calls this on its event loop, once it has taken over the signals."""
    requests, prepared = 0, Event()

    async def counting(scope: Scope, receive: Receive, send: Send) -> None:
        nonlocal requests
        requests += 1
        await app(scope, receive, send)

    app = create_app(open_store(data, database), hosting, prepared)
    _before_stopping(app.state.room.news.close)
    Thread(target=_behind_the_scenes, args=([*rulesets().values()], prepared, lambda: requests), daemon=True).start()
    Thread(target=_stop_with_parent, daemon=True).start()
    return counting


def _behind_the_scenes(playable: list[AnyRuleset], prepared: Event, requests_so_far: Callable[[], int]) -> None:
    try:
        for ruleset in playable:
            ruleset.warm_up()
    finally:
        prepared.set()
    tidy_in_lulls(requests_so_far)


def _before_stopping(end_streams: Callable[[], None]) -> None:
    """Uvicorn waits for open answers before it stops, and a stream of news would never end."""

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(end_streams)
        if callable(handler := usual[number]):
            handler(number, frame)

    loop = asyncio.get_running_loop()
    usual = {int(number): signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
