"""Roster sheets: a side's own panels, and its turn track."""

from collections.abc import Iterator, Mapping

from umpire.aids.order import Order
from umpire.core.errors import UmpireError
from umpire.game.aids import BOX, Force, Panel
from umpire.game.scenario import Side

MOST_TURNS_ACROSS = 20
MOST_CELLS = 12_000
"""Room for the most units that a scenario may have. Each cell costs the layout time and memory."""


def rosters(order: Order) -> list[dict[str, object]]:
    scenario = order.scenario
    assert scenario
    sides = zip(scenario.sides, order.forces, strict=True)
    sheets = {
        side.name: [*_turn_track(force.last_turn or scenario.last_turn, side, force), *force.roster]
        for side, force in sides
    }
    if sum(len(row) for panels in sheets.values() for panel in panels for row in panel.rows) > MOST_CELLS:
        raise UmpireError(f"These rosters would have more than {MOST_CELLS:,} cells. Leave out the rosters.")
    return [{"name": name, "panels": panels} for name, panels in sheets.items()]


def _turn_track(turns: int, side: Side, force: Force) -> Iterator[Panel]:
    """A long game's is cut into stretches of equal length."""
    lines = [("Turn played", dict.fromkeys(range(1, turns + 1), BOX)), *_arrivals(turns, side), *force.track]
    across = -(-turns // -(-turns // MOST_TURNS_ACROSS))
    for first in range(1, turns + 1, across):
        shown = range(first, min(first + across, turns + 1))
        rows = ((name, *(cells.get(turn, "") for turn in shown)) for name, cells in lines)
        yield Panel(
            "Turn track" if across == turns else f"Turns {first} to {shown[-1]}",
            (),
            head=("", *map(str, shown)),
            rows=tuple(row for row in rows if any(row[1:])),
            widths=(24, *[76 / len(shown)] * len(shown)),
        )


def _arrivals(turns: int, side: Side) -> Iterator[tuple[str, Mapping[int, str]]]:
    for formation in side.formations:
        if formation.arrives:
            heading, sizes = formation.arrives.track(sum(troops.size for troops in formation.units), turns)
            yield f"{heading}: {formation.name}", {turn: f"{size or ''}{BOX}" for turn, size in sizes.items()}
