"""A league's table, with who met whom."""

from dataclasses import dataclass

from umpire.club import standings
from umpire.club.events import Event
from umpire.club.fixtures import Fixture
from umpire.club.standings import Standing
from umpire.core.spreadsheets.writing import Cell

HALF = "\N{VULGAR FRACTION ONE HALF}"
LETTERS = {"1": "W", HALF: "D", "0": "L"}


@dataclass(frozen=True, slots=True)
class Crosstable:
    """A Swiss has a column for each round, and a round robin one for each opponent. A cell has words and a game."""

    group: str
    columns: list[str]
    rows: list[tuple[Standing, list[tuple[str, Fixture | None]]]]
    is_by_round: bool


def of(event: Event, group: str) -> Crosstable:
    table, games = event.table(group), event.league_games(group)
    lines = {row.player: number for number, row in enumerate(table, 1)}
    is_by_round = event.plan.format == "swiss"
    width = max((fixture.round for fixture in games), default=0) if is_by_round else len(table)
    cells: dict[tuple[str, int], tuple[str, Fixture | None]] = {}
    for fixture in games:
        for name in fixture.players:
            against = lines[other[0]] if (other := fixture.others(name)) else 0
            score = _score(fixture, name)
            words = f"{LETTERS.get(score, score)} {against}" if is_by_round else score
            cells[name, fixture.round if is_by_round else against] = (words if against else "bye"), fixture
    columns = range(1, width + 1)
    rows = [(row, [cells.get((row.player, column), ("", None)) for column in columns]) for row in table]
    return Crosstable(group, [f"R{n}" if is_by_round else str(n) for n in columns], rows, is_by_round)


def _score(fixture: Fixture, name: str) -> str:
    if not (verdict := fixture.verdict):
        return "\N{HORIZONTAL ELLIPSIS}"
    return {"draw": HALF, "void": "void"}.get(verdict.kind) or str(int(verdict.winner == name))


def standings_rows(event: Event) -> list[list[Cell]]:
    """A knockout has no table, so its players are listed by their wins."""
    tables = {group: event.table(group) for group in event.groups}
    rows: list[list[Cell]] = []
    for group, table in (tables or {"": standings.standings(event.scored(event.live), event.names())}).items():
        header, *lines = standings.standings_rows(table)
        rows = [*(rows or [["Group", *header]]), *([group, *line] for line in lines)]
    return rows
