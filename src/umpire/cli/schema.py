"""`umpire schema`."""

from typing import Annotated

import typer


def schema(
    ruleset: Annotated[str | None, typer.Argument(help="Unless named, the first that is installed.")] = None,
) -> None:
    """Print the JSON Schema of a ruleset's scenario files."""
    from umpire.game.ruleset import find_ruleset, rulesets
    from umpire.game.scenario_schema import schema_json

    print(schema_json(find_ruleset(ruleset or next(iter(rulesets())))), end="")
