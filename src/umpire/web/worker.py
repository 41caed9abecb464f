"""One process of a server: its own store, and the threads that serve the process rather than any game."""

import multiprocessing
import socket
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Thread

import uvicorn
from fastapi import FastAPI

from umpire.game.ruleset import AnyRuleset, rulesets
from umpire.store import open_store
from umpire.web.app import create_app
from umpire.web.hosting import Hosting
from umpire.web.tidying import tidy_in_lulls

KEEP_ALIVE_SECONDS = 75
STOPPING_SECONDS = 3


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        quiet = uvicorn.Config(app, log_level="warning", access_log=False, server_header=False)
        quiet.timeout_keep_alive, quiet.timeout_graceful_shutdown = KEEP_ALIVE_SECONDS, STOPPING_SECONDS
        super().__init__(quiet)
        self._news = app.state.room.news

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvicorn waits for open answers before it stops, and a stream of news would never end."""
        self._news.close()
        await super().shutdown(sockets)


def work(hosting: Hosting, data: Path | None, database: str | None, listener: socket.socket) -> None:
    with closing(open_store(data, database)) as store, suppress(KeyboardInterrupt):
        prepared = Event()
        server = _Server(create_app(store, hosting, prepared))
        Thread(target=_behind_the_scenes, args=([*rulesets().values()], prepared, server), daemon=True).start()
        Thread(target=_stop_with_parent, args=(server,), daemon=True).start()
        server.run([listener])


def _behind_the_scenes(playable: list[AnyRuleset], prepared: Event, server: uvicorn.Server) -> None:
    try:
        for ruleset in playable:
            ruleset.warm_up()
    finally:
        prepared.set()
    tidy_in_lulls(lambda: server.server_state.total_requests)


def _stop_with_parent(server: uvicorn.Server) -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        server.should_exit = True
