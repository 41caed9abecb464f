"""`umpire check`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from umpire.cli.arguments import AsJson, HouseRulesFile, Options, pairs, print_json
from umpire.core.errors import UmpireError
from umpire.core.names import quote

if TYPE_CHECKING:
    from umpire.game.advice import Advice, Flaw, Review
    from umpire.game.catalog import Setup

FAILED = 1

MapFile = Annotated[Path | None, typer.Option("--map", metavar="FILE.svg", help="Draw the advice on the map.")]


def check(
    scenario: Annotated[str, typer.Argument(help="A scenario file, or an id such as odc/crossroads.")],
    option: Options = None,
    house_rules: HouseRulesFile = None,
    map_file: MapFile = None,
    as_json: AsJson = False,
) -> None:
    """Find a scenario's errors, and advise on its set-up."""
    from umpire.game.advice import Flaw, Review, review
    from umpire.game.catalog import load_scenario

    if map_file and map_file.suffix.lower() != ".svg":
        raise UmpireError(f"Give the map a name that ends in .svg, not {quote(map_file.name)}.")
    setup: Setup | None = None
    try:
        setup = load_scenario(scenario, pairs(option), house_rules=house_rules)
    except UmpireError as error:
        if not _is_in_the_file(error, scenario):
            raise
        found = Review([Flaw(str(error), is_error=True)], [], [], {})
    else:
        found = review(setup)
        if map_file:
            _write_map(map_file, setup, found)
    if as_json:
        print_json(_as_json(found))
    else:
        _report(found, setup)
    if any(flaw.is_error for flaw in found.flaws):
        raise typer.Exit(FAILED)


def _is_in_the_file(error: UmpireError, scenario: str) -> bool:
    """A fault in a file opens with its line. Anything else is bad input: a missing file, an option, house rules."""
    return str(error).startswith(f"{Path(scenario)}, line ")


def _as_json(found: "Review") -> dict[str, object]:
    return {
        "errors": [_placed(flaw) for flaw in found.flaws if flaw.is_error],
        "warnings": [_placed(flaw) for flaw in found.flaws if not flaw.is_error],
        "caveat": found.caveat,
        "set_up_by_bot": found.set_by_bot,
        "advice": [{"number": number} | asdict(advice) for number, advice in enumerate(found.advice, 1)],
    }


def _report(found: "Review", setup: "Setup | None") -> None:
    for flaw in found.flaws:
        print(f"{'Error' if flaw.is_error else 'Warning'}: {_placed(flaw)}", file=sys.stderr)
    if setup is None:
        return
    if not found.flaws:
        print(f"{setup.scenario.title}: no errors.")
    print(found.caveat or "\n".join(_for_side(found, *seat) for seat in enumerate(setup.scenario.seats)))


def _for_side(found: "Review", number: int, side: str) -> str:
    if not found.has_troops(number):
        return f"\n{side}: nothing is on the table at the start."
    lines = [f"{n}. {_placed(advice)}" for n, advice in enumerate(found.advice, 1) if advice.side == side]
    by = "as the standard bot set them up" if side in found.set_by_bot else "as the scenario places them"
    return "\n  ".join([f"\n{side}, {by}:", *(lines or ["Nothing to advise."])])


def _placed(found: "Advice | Flaw") -> str:
    return f"{found.board}: {found.text}" if found.board else found.text


def _write_map(path: Path, setup: "Setup", found: "Review") -> None:
    from umpire.draw.advice import advice_svg

    drawn = advice_svg(setup.scenario, found)
    try:
        path.write_text(drawn, "utf-8")
    except OSError as error:
        raise UmpireError(f"Cannot write {path}: {error.strerror}.") from None
