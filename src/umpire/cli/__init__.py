"""The command line. Each command imports its heavy libraries only when it runs.

Exit status: 0 done, 1 a check or a verification failed, 2 bad input.
"""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from umpire.cli import (
    backup,
    check,
    club,
    members,
    odds,
    printing,
    quick,
    resolve,
    scenarios,
    schema,
    serve,
    simulate,
    verify,
)
from umpire.core.errors import UmpireError

BAD_INPUT = 2

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (
    serve.serve,
    scenarios.scenarios,
    schema.schema,
    odds.odds,
    resolve.resolve,
    quick.quick,
    quick.points,
    simulate.simulate,
    check.check,
    verify.verify,
    backup.backup,
    backup.restore,
):
    app.command()(command)
app.command("print")(printing.print_aids)
app.add_typer(club.app, name="club")
club.app.command()(members.admin)
club.app.command()(members.password)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An umpire for tabletop wargames. With no command, it serves the game and opens your browser."""
    if show_version:
        print(f"umpire {version('wargame-umpire')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="umpire")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may lack the letters of a name
    try:
        app(prog_name="umpire")
    except UmpireError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
