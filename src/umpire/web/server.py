"""Listening on a port until the user stops it."""

import errno
import socket
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Thread

import uvicorn

from umpire.core.errors import UmpireError
from umpire.core.names import quote
from umpire.game.ruleset import AnyRuleset, rulesets
from umpire.store import open_store
from umpire.web.app import create_app
from umpire.web.guards import is_wildcard
from umpire.web.tidying import tidy_in_lulls

USUAL_PORT = 8765
PORTS_TO_TRY = 100


def serve(host: str, port: int | None, data: Path | None, database: str | None, open_browser: bool) -> None:
    """With no `port`, take the usual one or the next that is free."""
    with _listen(host, port) as listener, closing(open_store(data, database)) as store:
        prepared = Event()
        app = create_app(store, host, prepared)
        server = uvicorn.Server(
            uvicorn.Config(app, log_level="warning", server_header=False, timeout_graceful_shutdown=3)
        )
        Thread(target=_behind_the_scenes, args=(list(rulesets().values()), prepared, server), daemon=True).start()
        address = _address(host, listener.getsockname()[1])
        print(f"Umpire is at {address}", flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _behind_the_scenes(playable: list[AnyRuleset], prepared: Event, server: uvicorn.Server) -> None:
    try:
        for ruleset in playable:
            ruleset.warm_up()
    finally:
        prepared.set()
    tidy_in_lulls(lambda: server.server_state.total_requests)


def _listen(host: str, port: int | None) -> socket.socket:
    if port is not None and not 0 <= port <= 65535:
        raise UmpireError(f"There is no port {port}. Choose one from 1 to 65535.")
    for candidate in range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY) if port is None else (port,):
        if listener := _bind(host, candidate):
            return listener
    raise UmpireError(f"Port {port or USUAL_PORT} is in use. Is umpire already running? Choose another port.")


def _bind(host: str, port: int) -> socket.socket | None:
    """A listening socket, or None if the port is taken."""
    advice = "Give an address of this computer, such as 127.0.0.1."
    if not host.strip():
        raise UmpireError(f"The host is empty. {advice}")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except PermissionError:
        raise UmpireError(f"This user may not listen on port {port}. Choose one above 1023.") from None
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return None
        raise UmpireError(f"Cannot listen on {quote(host)}. {advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each small answer waits 40 ms
    return listener


def _address(host: str, port: int) -> str:
    if is_wildcard(host):
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
