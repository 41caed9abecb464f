"""`umpire simulate`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from umpire.cli.arguments import AsJson, HouseRulesFile, Options, columns, pairs, print_json
from umpire.core.names import counted

if TYPE_CHECKING:
    from umpire.lab.simulation import Summary

GAMES_WORTH_A_PROCESS = 20


def simulate(
    scenario: Annotated[str, typer.Argument(help="A scenario file, or an id such as odc/crossroads.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    bots: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Each side's bot. Unless given: standard.")
    ] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Exchange the bots' sides in every second game.")] = False,
    option: Options = None,
    house_rules: HouseRulesFile = None,
    jobs: Annotated[int | None, typer.Option(help="Processes to use. Unless given: up to one a core.")] = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a scenario many times between bots, and count the results."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from umpire.lab import simulation

    if jobs is None:
        jobs = max(1, min(simulation.usable_cores(), games // GAMES_WORTH_A_PROCESS))
    console = Console(stderr=True)
    parts = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*parts, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        summary = simulation.simulate(
            scenario,
            games=games,
            seed=seed,
            bots=",".join(bots or ["standard"]).split(","),
            swap=swap,
            options=pairs(option),
            house_rules=house_rules,
            jobs=jobs,
            records=records,
            progress=lambda: bar.advance(task),
        )
    if as_json:
        print_json(asdict(summary))
    else:
        print(_report(summary))


def _report(summary: "Summary") -> str:
    counts = [(f"Won by {side}", wins) for side, wins in summary.wins.items()]
    counts += [("Drawn", summary.draws), ("Unfinished", summary.unfinished)]
    if len(summary.bot_wins) > 1:
        counts += [(f"Won by the {bot} bot", wins) for bot, wins in summary.bot_wins.items()]
    rows = [(name, f"{count:>{len(str(summary.games))}}", f"{count / summary.games:6.1%}") for name, count in counts]
    totals = f"{counted(summary.games, 'game')} and {summary.actions:,} actions in {summary.seconds:.1f} s."
    failures = f"\nA bot failed {counted(summary.fallbacks, 'time')}, and a fallback was played." * bool(
        summary.fallbacks
    )
    return f"{totals}\n{columns(rows)}{failures}"
