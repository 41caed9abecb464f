"""Rosters: the forces of two sides, as a table or as a typed list."""

from collections.abc import Iterable, Iterator
from typing import Any

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.models import parse
from umpire.core.procedures import BaseRules
from umpire.core.spreadsheets import NoHeader, Row, read_table
from umpire.core.spreadsheets.grids import is_workbook, lines_in
from umpire.game.roster_muster import Muster
from umpire.game.roster_phrases import Phrases
from umpire.game.roster_style import Entry, RosterStyle
from umpire.game.roster_typed import typed_rows
from umpire.game.scenario import MOST_TURNS, Scenario, Side


def read_roster(content: bytes, source: str, model: type[Scenario], rules: BaseRules) -> list[dict[str, Any]]:
    """The `sides` of a scenario that has no table. Any fault names its row."""
    phrases = Phrases(model.roster_style, rules)
    muster = Muster(model.roster_style, phrases)
    for row in _rows(content, source, model.roster_style, phrases):
        muster.add(row)
    sides = muster.sides(source)
    try:
        scenario = parse(model, {"ruleset": "any", "title": "Roster", "turns": MOST_TURNS, "sides": sides})
        scenario.check()
        scenario.check_forces(rules)
    except Misplaced as fault:
        blamed = muster.row_of(fault.path)
        raise (blamed.fault(fault) if blamed else UmpireError(f"{source}: {fault}")) from None
    return sides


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
    style = scenario.roster_style
    names = [column.name for column in style.columns]
    rows = [{"side": side.name, **cells} for side in style.in_order(scenario) for cells in _cells_of(side, style)]
    return [[*names], *([row.get(name) or "" for name in names] for row in rows)]


def _cells_of(side: Side, style: RosterStyle) -> Iterator[Entry]:
    for formation in side.formations:
        for number, troops in enumerate(formation.units):
            settings = {} if number else style.formation_cells(formation)
            yield {"formation": formation.name, **settings, **style.troops_cells(troops, formation)}
    yield from style.support_cells(side)
