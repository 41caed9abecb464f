"""`umpire print`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from umpire.cli.arguments import HouseRulesFile, Options, pairs
from umpire.core.errors import UmpireError
from umpire.core.files import write_file
from umpire.core.house_rules import rules_under
from umpire.core.names import listing, quote, spelled
from umpire.core.procedures import BaseRules, Rulebook, rulebooks

if TYPE_CHECKING:
    from umpire.game.scenario import Scenario

PARTS_HELP = "Some of reference, pocket, card, rosters, counters, markers and templates. Unless given: all that apply."


def print_aids(
    what: Annotated[
        str, typer.Argument(metavar="RULESET|SCENARIO", help="Such as odc or odc/crossroads, or a scenario file.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The PDF to write.")],
    parts: Annotated[list[str] | None, typer.Option("--parts", "--part", metavar="A,B", help=PARTS_HELP)] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    measure: Annotated[
        str | None,
        typer.Option(metavar="inches|centimeters", help="For counters and templates. Unless given: the table's."),
    ] = None,
    option: Options = None,
    house_rules: HouseRulesFile = None,
) -> None:
    """Make a PDF of play aids.

    They are a reference sheet, pocket charts, a scenario card, rosters, counters and templates."""
    from umpire.aids.order import PARTS, Order, measure_named, paper_named
    from umpire.aids.press import pdf

    if output.suffix.lower() != ".pdf":
        raise UmpireError(f"Give the output a name that ends in .pdf, not {quote(output.name)}.")
    order = Order(*_rules_of(what, house_rules, pairs(option)), paper_named(paper), measure_named(measure))
    chosen = order.parts_named(name for typed in parts or () for name in typed.split(",") if name.strip())
    write_file(output, pdf(order, chosen))
    print(f"Wrote {output} for {order.paper.name} paper: {listing(PARTS[part].lower() for part in chosen)}.")


def _rules_of(
    what: str, house_rules: Path | None, options: dict[str, str]
) -> tuple[Rulebook[Any], BaseRules, "Scenario | None"]:
    if name := spelled(what, rulebooks()):
        return rulebooks()[name], rules_under(rulebooks()[name], house_rules, options), None
    from umpire.game.catalog import load_scenario

    setup = load_scenario(what, options, house_rules=house_rules)
    return setup.ruleset.rulebook, setup.rules, setup.scenario
