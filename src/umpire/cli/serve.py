"""`umpire serve`."""

from pathlib import Path
from typing import Annotated

import typer

Host = Annotated[str, typer.Option(help="The address to listen on. Anyone who can reach it can play your games.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="Unless given: 8765, or the next that is free.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder for saved games.")]
Database = Annotated[str | None, typer.Option(metavar="URL", help="A database to use in place of SQLite.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def serve(
    host: Host = "127.0.0.1",
    port: Port = None,
    data: Data = None,
    database: Database = None,
    no_browser: NoBrowser = False,
) -> None:
    """Serve the game to your browser."""
    from umpire.web import server

    server.serve(host, port, data, database, open_browser=not no_browser)
