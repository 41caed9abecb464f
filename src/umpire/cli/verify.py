"""`umpire verify`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import umpire
from umpire.cli.arguments import AsJson, print_json
from umpire.core.files import MOST_YAML_BYTES, read_start
from umpire.core.house_rules import refuse_as_a_record

FAILED = 1

Record = Annotated[Path, typer.Argument(help="The JSON record of a game or a dice room.")]
Against = Annotated[Path | None, typer.Option(metavar="TRANSCRIPT", help="A download from during play, to compare.")]


def verify(record: Record, against: Against = None, as_json: AsJson = False) -> None:
    """Replay a game, and check its rulings and dice."""
    if record.suffix.lower() in (".yaml", ".yml"):
        refuse_as_a_record(read_start(record, MOST_YAML_BYTES), str(record))
    verdict = umpire.verify(record, against)
    if as_json:
        print_json(asdict(verdict))
    else:
        print(verdict.message, file=sys.stdout if verdict.ok else sys.stderr)
    if not verdict.ok:
        raise typer.Exit(FAILED)
