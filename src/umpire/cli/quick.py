"""`umpire quick` and `umpire points`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from umpire.cli.arguments import AsJson, HouseRulesFile, Options, columns, pairs, print_json
from umpire.core.errors import UmpireError
from umpire.core.names import quote

if TYPE_CHECKING:
    from umpire.game.quick import QuickBattle

RulesetName = Annotated[str, typer.Argument(metavar="RULESET", help="Such as odc.")]


def quick(
    ruleset: RulesetName,
    first: Annotated[str | None, typer.Argument(metavar="NATION", help="The attacker. Give none to list them.")] = None,
    second: Annotated[str | None, typer.Argument(metavar="NATION", help="Its enemy.")] = None,
    size: Annotated[str | None, typer.Option("--size", metavar="SIZE", help="Such as small or large.")] = None,
    kind: Annotated[str | None, typer.Option("--kind", metavar="KIND", help="Such as meeting or river.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="N", help="The same seed gives the same battle.")] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.yaml", help="Unless given: a file named after the choices."),
    ] = None,
    card: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help="Write the scenario card too.")] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the card's paper.")] = "a4",
) -> None:
    """Make a quick battle: a map, fair forces and a briefing."""
    from umpire.game.quick_orders import quick_battle

    if not first:
        raise UmpireError(f"Name two nations of one period, and perhaps a --size and a --kind.\n\n{_menu(ruleset)}")
    _check_ending(output, ".yaml", ".yml")
    _check_ending(card, ".pdf")
    battle = quick_battle(ruleset, first, second, size=size, kind=kind, seed=seed)
    files = {output or Path(f"{battle.name}.yaml"): battle.yaml.encode()}
    if card:
        files[card] = _card(battle, paper)
    for path, content in files.items():
        _write(path, content)
    print(f"{battle.scenario.title} (seed {battle.choices.seed})\n{battle.scenario.briefing}\n")
    print(_forces(battle))
    print(f"Wrote {' and '.join(map(str, files))}.")


def points(
    ruleset: RulesetName, option: Options = None, house_rules: HouseRulesFile = None, as_json: AsJson = False
) -> None:
    """List each unit's points, your own units included."""
    from umpire.game.quick_orders import price_list

    prices = price_list(ruleset, options=pairs(option), house_rules=house_rules)
    if as_json:
        print_json(prices)
    else:
        print(columns([(name, f"{price:4}") for name, price in prices.items()]))


def _menu(ruleset: str) -> str:
    from umpire.game.quick_orders import maker_for
    from umpire.game.ruleset import find_ruleset

    maker = maker_for(find_ruleset(ruleset))
    return columns(
        [
            *((period, ", ".join(nations)) for period, nations in maker.periods.items()),
            *((f"--size {name}", size.about) for name, size in maker.sizes.items()),
            *((f"--kind {name}", f"{kind.title}. {kind.about}") for name, kind in maker.kinds.items()),
        ]
    )


def _forces(battle: "QuickBattle") -> str:
    lines = []
    for side, bill in zip(battle.scenario.seats, battle.bills, strict=True):
        parts = (f"  {heading}: {', '.join(item.what for item in items)}" for heading, items in bill.parts.items())
        lines += [f"{side}, {bill.points} points", *parts, ""]
    return "\n".join(lines)


def _card(battle: "QuickBattle", paper: str) -> bytes:
    from umpire.aids.order import Order, paper_named
    from umpire.aids.press import pdf
    from umpire.game.quick_orders import setup_of

    setup = setup_of(battle)
    return pdf(Order(setup.ruleset.rulebook, setup.rules, setup.scenario, paper_named(paper)), ["card"])


def _check_ending(path: Path | None, *endings: str) -> None:
    if path and path.suffix.lower() not in endings:
        raise UmpireError(f"Give that file a name that ends in {endings[0]}, not {quote(path.name)}.")


def _write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise UmpireError(f"Cannot write {path}: {error.strerror}.") from None
