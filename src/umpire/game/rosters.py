"""Rosters: the forces of two sides, as a table or as a typed list."""

from collections.abc import Iterable

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.models import parse
from umpire.core.procedures import BaseRules
from umpire.core.spreadsheets import NoHeader, Row, read_table
from umpire.core.spreadsheets.grids import is_workbook, lines_in
from umpire.game.roster_muster import Muster
from umpire.game.roster_phrases import Phrases
from umpire.game.roster_style import Entry, RosterStyle
from umpire.game.roster_typed import typed_rows
from umpire.game.scenario import MOST_TURNS, Scenario


def read_roster(content: bytes, source: str, model: type[Scenario], rules: BaseRules, turns: int = MOST_TURNS) -> Entry:
    """The `sides` of a scenario that has no table, and whatever else the roster says. Any fault names its row."""

    def gather(rows: Iterable[Row]) -> list[Entry]:
        for row in rows:
            muster.add(row)
        return muster.sides(source)

    style = model.roster_style
    muster = Muster(style, phrases := Phrases(style, rules))
    forces = style.forces(_rows(content, source, style, phrases), rules, phrases.read, gather)
    try:
        scenario = parse(model, {"ruleset": "any", "title": "Roster", "turns": turns, **forces})
        scenario.check()
        scenario.check_forces(rules)
    except Misplaced as fault:
        blamed = muster.row_of(fault.path)
        raise (blamed.fault(fault) if blamed else UmpireError(f"{source}: {fault}")) from None
    return forces


def _rows(content: bytes, source: str, style: RosterStyle, phrases: Phrases) -> Iterable[Row]:
    try:
        rows = read_table(content, source, style.columns)
    except NoHeader:
        if is_workbook(content):
            raise
        return typed_rows(lines_in(content, source), source, phrases)
    while rows and rows[-1].cells.keys() == {"side"}:  # a note under the table
        rows.pop()
    return rows


def roster_rows(scenario: Scenario) -> list[list[str | int]]:
    """A header and rows that read back to the scenario's forces. The attacker comes first."""
    names, rows = scenario.roster_style.written(scenario)
    return [[*names], *([row.get(name) or "" for name in names] for row in rows)]
