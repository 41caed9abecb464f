"""Listening on a port until the user stops it."""

import errno
import socket
import sys
import webbrowser
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread

import segno

from umpire.core.errors import UmpireError
from umpire.core.names import quote
from umpire.store import open_store
from umpire.web.crew import run_crew
from umpire.web.hosting import Hosting, http_site, is_wildcard, own_address
from umpire.web.worker import work

USUAL_PORT = 8765
PORTS_TO_TRY = 100


def serve(
    hosting: Hosting,
    port: int | None,
    data: Path | None,
    database: str | None = None,
    *,
    open_browser: bool = False,
    workers: int = 1,
) -> None:
    """With no `port`, take the usual one or the next that is free."""
    with _listen(hosting.host, port) as listener:
        open_store(data, database).close()  # a fault is explained, and a migration is run, once
        port = listener.getsockname()[1]
        named = own_address() if is_wildcard(hosting.host) else hosting.host
        hosting = replace(hosting, site=hosting.site or http_site(named, port))
        here = _address_from_here(hosting.host, port)
        _announce(hosting, here)
        if open_browser:
            Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        job = partial(work, hosting, data, database)
        with suppress(KeyboardInterrupt):
            run_crew(job, listener, workers) if workers > 1 else job(listener)


def _announce(hosting: Hosting, here: str) -> None:
    print(f"Umpire is at {here}", flush=True)
    if hosting.is_public:
        print(f"Others can reach it at {hosting.site}")
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make(hosting.site, micro=False).terminal(compact=blocks)
        sys.stdout.flush()


def _address_from_here(host: str, port: int) -> str:
    return http_site(("::1" if ":" in host else "127.0.0.1") if is_wildcard(host) else host, port)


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
