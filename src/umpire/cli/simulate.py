"""`umpire simulate`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from umpire.cli.arguments import AsJson, Data, Database, HouseRulesFile, Options, columns, pairs, print_json
from umpire.core.names import counted

if TYPE_CHECKING:
    from umpire.game.accounts import PeoplesGame
    from umpire.game.catalog import Setup
    from umpire.lab.bench import Progress
    from umpire.lab.simulation import Summary

GAMES_WORTH_A_PROCESS = 4
LEVELS = "random (has no plan), rush (charges in), standard (plays well), strong (thinks ahead, and is far slower)"

Bots = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help=f"Each side's bot, from the weakest: {LEVELS}. Unless given: standard."),
]
Variants = Annotated[
    list[str] | None,
    typer.Option(metavar="SCENARIO|KEY=VALUE", help="Also play this, on the same seeds. May be repeated."),
]
Balance = Annotated[bool, typer.Option("--balance", help="Search for a small change that makes the game even.")]


def simulate(
    scenario: Annotated[str, typer.Argument(help="A scenario file, or an id such as odc/crossroads.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    bots: Bots = None,
    swap: Annotated[bool, typer.Option("--swap", help="Exchange the bots' sides in every second game.")] = False,
    option: Options = None,
    house_rules: HouseRulesFile = None,
    variant: Variants = None,
    balance: Balance = False,
    jobs: Annotated[int | None, typer.Option(help="Processes to use. Unless given: one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the balance report here, as HTML.")] = None,
    data: Data = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Play a scenario many times between bots, and measure its balance."""
    from umpire.lab import crews, simulation

    with _progress_bar() as stages:
        summary = simulation.simulate(
            scenario,
            games=games,
            seed=seed,
            bots=",".join(bots or ["standard"]).split(","),
            swap=swap,
            options=pairs(option),
            house_rules=house_rules,
            variants=variant or (),
            balance=balance,
            jobs=max(1, min(crews.usable_cores(), ceil(games / GAMES_WORTH_A_PROCESS))) if jobs is None else jobs,
            scheduler=scheduler,
            records=records,
            report=report,
            people=partial(_peoples_games, data, database),
            stages=stages,
        )
    if as_json:
        print_json(asdict(summary))
    else:
        print(_counts(summary), *_balances(summary, searched=balance), *[f"Wrote {report}."] * bool(report), sep="\n")


@contextmanager
def _progress_bar() -> Iterator[Callable[["Progress"], None]]:
    from rich import progress
    from rich.console import Console

    console, stage = Console(stderr=True), progress.TextColumn("{task.description}", markup=False)
    parts = stage, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(*parts, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda now: (bar.update if now.done else bar.reset)(
            task, description=now.stage, completed=now.done, total=now.games
        )


def _peoples_games(data: Path | None, database: str | None, setup: "Setup") -> list["PeoplesGame"]:
    """No database is made where there is none."""
    from umpire.store import open_store
    from umpire.store.database import FILE_NAME, folder_for
    from umpire.store.results import peoples_games

    if not (database or (folder_for(data) / FILE_NAME).is_file()):
        return []
    with closing(open_store(data, database)) as store:
        return peoples_games(store.engine, setup)


def _counts(summary: "Summary") -> str:
    counts = [(f"Won by {side}", wins) for side, wins in summary.wins.items()]
    counts += [("Drawn", summary.draws), ("Unfinished", summary.unfinished)]
    if len(summary.bot_wins) > 1:
        counts += [(f"Won by the {bot} bot", wins) for bot, wins in summary.bot_wins.items()]
    rows = [(name, f"{count:>{len(str(summary.games))}}", f"{count / summary.games:6.1%}") for name, count in counts]
    totals = f"{counted(summary.games, 'game')} and {summary.actions:,} actions in {summary.seconds:.1f} s."
    failures = f"\nA bot failed {counted(summary.fallbacks, 'time')}, and a fallback was played."
    return f"{totals}\n{columns(rows)}{failures * bool(summary.fallbacks)}"


def _balances(summary: "Summary", *, searched: bool) -> Iterator[str]:
    rows = [("As it is", _rate(summary.balance), "")]
    rows += [(f"Variant {v['name']}", _rate(v["balance"]), _rate(v["shift"], "+")) for v in summary.variants]
    for number, change in enumerate(summary.changes):
        rows.append((f"{'Also, ' * bool(number)}{change['name']}", _rate(change["balance"]), "on fresh seeds"))
    yield f"\nThe share of {next(iter(summary.wins))} with these bots (95% interval), a draw counting half:"
    yield columns(rows)
    last = summary.changes[-1]["balance"] if summary.changes else summary.balance
    if searched and not last["low"] <= 0.5 <= last["high"]:
        yield "No small change made it even."
    elif searched and not summary.changes:
        yield "It may be even already, so nothing was changed."


def _rate(rate: Mapping[str, float], sign: str = "") -> str:
    return f"{rate['value']:{sign}.0%} ({rate['low']:{sign}.0%} to {rate['high']:{sign}.0%})"
