"""The report of a game at a real table, as the sheets of a workbook."""

from umpire.game.table_game import Table

Rows = list[list[str | int]]


def report_sheets(table: Table) -> dict[str, Rows]:
    return {"Units": _units(table), "Result": _result(table), "Log": _log(table)}


def _units(table: Table) -> Rows:
    rows: Rows = [[fate.side, fate.formation, fate.id, fate.name, fate.state, fate.kills] for fate in table.fates()]
    return [["side", "formation", "id", "unit", "state", "kills"], *rows]


def _result(table: Table) -> Rows:
    rows: Rows = [["side", "result", "points", "objectives", "destroyed", "lost"]]
    for side, tally in table.seat.tallies().items():
        result = table.game.result
        verdict = "unfinished" if not result else result.level if result.winner in (side, None) else "Defeat"
        rows.append([side, verdict, tally.points, tally.objectives, tally.destroyed, tally.lost])
    return rows


def _log(table: Table) -> Rows:
    rows: Rows = [[line.board or "", line.text, "; ".join(map(str, line.steps))] for line in table.chronicle()]
    return [["table", "what happened", "dice and rulings"], *rows]
