"""Arguments and output that several commands share."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from umpire.core.errors import Misplaced, Refused, UmpireError
from umpire.core.names import key, quote

ProcedureName = Annotated[str, typer.Argument(metavar="PROCEDURE", help="Such as odc.fire.")]
Inputs = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="KEY=VALUE...", help="Such as range=22 cover=true. Give none to list the inputs, if any is needed."
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="Set a rules option, or a scenario's variant. May be repeated."),
]
HouseRulesFile = Annotated[
    Path | None,
    typer.Option("--house-rules", metavar="FILE", help="A YAML file of your own charts, units and options."),
]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder for saved games.")]
Database = Annotated[
    str | None, typer.Option(envvar="UMPIRE_DATABASE", metavar="URL", help="A database to use in place of SQLite.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def pairs(typed: Sequence[str] | None) -> dict[str, str]:
    result: dict[str, str] = {}
    for item in typed or ():
        name, equals, value = (part.strip() for part in item.partition("="))
        if not (name and equals and value):
            raise UmpireError(f"Write {quote(item)} as key=value, with no spaces around the =, as in cover=true.")
        if key(name) in map(key, result):
            raise UmpireError(f"{quote(name)} is given twice. Keep one.")
        result[name] = value
    return result


@contextmanager
def inputs_for(procedure: str, typed: Sequence[str] | None, described: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """The typed inputs. If the procedure cannot do without any, the error lists those that it takes."""
    try:
        yield pairs(typed)
    except (Misplaced, Refused):
        if typed or not described:
            raise
        raise UmpireError(f"{procedure} needs inputs, as key=value:\n{columns(list(described.items()))}") from None


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def print_json(value: object) -> None:
    print(json.dumps(value))
