"""`umpire serve`."""

from typing import Annotated

import typer

from umpire.cli.arguments import Data, Database

MOST_WORKERS = 64

Host = Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 lets in the rest of your network.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="Unless given: 8765, or the next that is free.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Url = Annotated[str, typer.Option(envvar="UMPIRE_URL", help="The address that players use, if it is a proxy's.")]
Workers = Annotated[int, typer.Option(min=1, max=MOST_WORKERS, help="How many processes answer.")]
Password = Annotated[str, typer.Option(envvar="UMPIRE_PASSWORD", help="Needed to start a game, not to join one.")]
Smtp = Annotated[
    str, typer.Option(envvar="UMPIRE_SMTP", metavar="URL", help="The mail server, as smtp://USER:PASSWORD@HOST:587.")
]
MailFrom = Annotated[str, typer.Option(envvar="UMPIRE_MAIL_FROM", metavar="ADDRESS", help="The sender of the mail.")]


def serve(
    host: Host = "127.0.0.1",
    port: Port = None,
    data: Data = None,
    database: Database = None,
    no_browser: NoBrowser = False,
    url: Url = "",
    workers: Workers = 1,
    password: Password = "",
    smtp: Smtp = "",
    mail_from: MailFrom = "",
) -> None:
    """Serve the game to your browser, or to a club."""
    from umpire.post.smtp import Relay
    from umpire.web import server
    from umpire.web.hosting import Hosting, site_at

    hosting = Hosting(host, url and site_at(url), password, Relay.at(smtp, mail_from) if smtp else None)
    server.serve(hosting, port, data, database, open_browser=not no_browser, workers=workers)
