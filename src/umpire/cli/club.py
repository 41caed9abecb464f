"""`umpire club`: ratings, standings and pairings from a results file."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from umpire.cli.arguments import AsJson, columns, print_json
from umpire.core.errors import UmpireError
from umpire.core.files import read_bytes, write_file
from umpire.core.names import counted, find, quote

if TYPE_CHECKING:
    from umpire.club.games import Played
    from umpire.core.spreadsheets import Cell

FILE_HELP = "A CSV file or a workbook with the columns p1, p2 and p1_result."
ResultsFile = Annotated[Path, typer.Argument(metavar="FILE", help=FILE_HELP)]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE.csv|xlsx", help="Write the table too.")]
Added = Annotated[
    list[str] | None, typer.Option("--add", metavar="NAME", help="A player who has no game yet. May be repeated.")
]
PlayersFile = Annotated[
    Path | None, typer.Option("--players", metavar="FILE", help="A text file with a name a line, best seed first.")
]

app = typer.Typer(help="Ratings, standings and pairings for any game.", rich_markup_mode=None, no_args_is_help=True)


@app.command()
def ratings(
    file: ResultsFile,
    system: Annotated[str, typer.Option(metavar="area|asl", help="AREA, or the Elo of ASL Player Ratings.")] = "area",
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Rate the players in a results file."""
    from umpire.club.ratings import SYSTEMS, rate

    name = find(system, SYSTEMS, "rating system")
    rated = rate(_games(file), next(known for known in SYSTEMS if known == name))
    games = Counter(player for change in rated.changes for player in (change.game.p1, change.game.p2))
    places: dict[float, int] = {}
    table: list[list[Cell]] = [["Place", "Player", "Rating", "Games"]]
    for place, (player, rating) in enumerate(rated.now.items(), 1):
        table.append([places.setdefault(rating, place), player, rating, games[player]])
    _export(table, output, file)
    if as_json:
        print_json(rated.now)
    else:
        print(columns([list(map(str, row)) for row in table]))


@app.command()
def standings(
    file: ResultsFile,
    add: Added = None,
    players: PlayersFile = None,
    working: Annotated[bool, typer.Option("--working", help="Show the sum behind each tie-break.")] = False,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Rank the players in a results file, with tie-breaks."""
    from umpire.club import standings as ranking

    games = _games(file)
    lines = ranking.standings(games, _entrants(games, players, add))
    table = ranking.standings_rows(lines)
    _export(table, output, file)
    if as_json:
        print_json([asdict(line) for line in lines])
        return
    print(columns([[ranking.figure(cell) if isinstance(cell, float) else str(cell) for cell in row] for row in table]))
    for line in lines if working else ():
        print(f"\n{line.player}", *(f"  {title}: {figures}" for title, figures in line.working.items()), sep="\n")


@app.command()
def pair(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help=f"{FILE_HELP} Round 1 needs none.")] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A player who has left. May be repeated.")
    ] = None,
    add: Added = None,
    players: PlayersFile = None,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Pair the next round of a Swiss tournament."""
    from umpire.club import swiss
    from umpire.club.results_files import unplayed_rows

    games = _games(file) if file else []
    pairing = swiss.pair(_field(games, _entrants(games, players, add), without or []), games)
    number = _next_round(games)
    _export(unplayed_rows(pairing.pairs, pairing.bye, number), output, file, players)
    if as_json:
        print_json({"pairs": pairing.pairs, "bye": pairing.bye})
        return
    side = swiss.first_side_in(games)
    boards = [(str(board), *names) for board, names in enumerate(pairing.pairs, 1)]
    header = ("Board", f"Due {side}" if side else "Player", "Opponent")
    print(f"Round {number}" if number else "Next round")
    print(columns([header, *boards, *([("Bye", pairing.bye, "")] if pairing.bye else [])]))


def _games(file: Path) -> list["Played"]:
    from umpire.club.results_files import MOST_RESULTS_BYTES, doubts, read_rows

    rows = read_rows(read_bytes(file, MOST_RESULTS_BYTES), str(file))
    for doubt in doubts(rows):
        print(doubt, file=sys.stderr)
    return [game for _, game in rows]


def _entrants(games: list["Played"], file: Path | None, added: list[str] | None) -> list[str]:
    from umpire.club.results_files import MOST_RESULTS_BYTES, as_in_games, read_players

    listed = read_players(read_bytes(file, MOST_RESULTS_BYTES), str(file)) if file else []
    return as_in_games([*listed, *(added or ())], games)


def _field(games: list["Played"], entrants: list[str], without: list[str]) -> list[str]:
    """Those to pair, in the order of the standings."""
    from umpire.club import standings as ranking

    everyone = [line.player for line in ranking.standings(games, entrants)]
    gone = {find(name, everyone, "player") for name in without}
    field = [player for player in everyone if player not in gone]
    if len(field) < 2:
        raise UmpireError(f"That leaves {counted(len(field), 'player')} to pair. Name more with --add or --players.")
    return field


def _next_round(games: list["Played"]) -> int | None:
    numbers = [game.round for game in games if game.round is not None]
    return max(numbers, default=0) + 1 if numbers or not games else None


def _export(table: Sequence[Sequence["Cell"]], output: Path | None, *inputs: Path | None) -> None:
    from umpire.core.spreadsheets import csv_bytes, xlsx_bytes

    if output is None:
        return
    ending = output.suffix.lower()
    if ending not in (".csv", ".xlsx"):
        raise UmpireError(f"Give the output a name that ends in .csv or .xlsx, not {quote(output.name)}.")
    if output.exists() and any(file and output.samefile(file) for file in inputs):
        raise UmpireError(f"That would write over {output}, which is being read. Give the output another name.")
    write_file(output, csv_bytes(table) if ending == ".csv" else xlsx_bytes({output.stem: table}))
    print(f"Wrote {output}.", file=sys.stderr)
