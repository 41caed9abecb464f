"""The course of games, as counts that add up. However many games there are, they take about the same room."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from itertools import pairwise

from umpire.game.accounts import Account, Fighter
from umpire.game.game import Game
from umpire.game.scenario import Scenario
from umpire.ground.hex_maps import PITCH, HexMap
from umpire.ground.measure import Point, along, distance
from umpire.ground.terrain import TablePlan

CELLS_ACROSS = 48

Cell = tuple[str | None, int, int, int]
"""A board, a side, a column and a row."""
Prize = tuple[str | None, str]
"""A board, and one of its objectives."""


@dataclass
class Course:
    """`visits` counts a unit once in each cell that it entered. `falls` has the turn on which each side first took
    an objective, and `last_taken` the side that took it last."""

    turns: Counter[int] = field(default_factory=Counter)
    fielded: Counter[Fighter] = field(default_factory=Counter)
    lost: Counter[Fighter] = field(default_factory=Counter)
    turns_lost: Counter[Fighter] = field(default_factory=Counter)
    kills: defaultdict[Fighter, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    visits: Counter[Cell] = field(default_factory=Counter)
    deaths: Counter[Cell] = field(default_factory=Counter)
    falls: Counter[tuple[Prize, int, int]] = field(default_factory=Counter)
    last_taken: Counter[tuple[Prize, int]] = field(default_factory=Counter)

    def add(self, other: "Course") -> None:
        for part in fields(self):
            counts = getattr(self, part.name)
            for what, count in getattr(other, part.name).items():
                counts[what] += count


def cell_sizes(scenario: Scenario) -> dict[str | None, int]:
    tables = {board.name: board.table for board in scenario.boards}
    grounds = tables.items() if tables else [(None, scenario.battlefield)]
    return {board: _cell_size(table) for board, table in grounds if table}


def _cell_size(table: TablePlan | HexMap) -> int:
    """A cell smaller than a hex would leave stripes, since units go only through the middles of hexes."""
    return max(PITCH if isinstance(table, HexMap) else 1, max(table.extent) // CELLS_ACROSS)


def course_of(game: Game) -> Course:
    account, sizes = game.setup.ruleset.account(list(game.log.trail)), cell_sizes(game.setup.scenario)
    course = Course(Counter([account.turns]), Counter(account.fighters.values()), visits=_visits(account, sizes))
    _count_losses(course, account, sizes)
    first_taken = {((c.board, c.objective), c.side): c.turn for c in reversed(account.captures)}
    course.falls.update((*taking, turn) for taking, turn in first_taken.items())
    course.last_taken.update([*{(c.board, c.objective): c.side for c in account.captures}.items()])
    return course


def _count_losses(course: Course, account: Account, sizes: dict[str | None, int]) -> None:
    """Friendly fire is a loss, and nobody's kill."""
    for loss in account.losses:
        unit = account.fighters[loss.unit]
        course.lost[unit] += 1
        course.turns_lost[unit] += loss.turn
        for killer in (account.fighters[other] for other in loss.to):
            course.kills[killer] += Fraction(killer.side != unit.side, len(loss.to))
        if loss.at:
            course.deaths[loss.board, unit.side, *_cell(loss.at, sizes[loss.board])] += 1


def _visits(account: Account, sizes: dict[str | None, int]) -> Counter[Cell]:
    entered = {
        (track.unit, track.board, _cell(point, sizes[track.board]))
        for track in set(account.tracks)
        for point in _paced(track.points, sizes[track.board])
    }
    return Counter((board, account.fighters[unit].side, *cell) for unit, board, cell in entered)


def _paced(points: Sequence[Point], pace: int) -> Iterator[Point]:
    for start, end in pairwise(points):
        yield from (along(start, end, gone) for gone in range(0, distance(start, end), pace))
    yield points[-1]


def _cell(point: Point, size: int) -> tuple[int, int]:
    return point[0] // size, point[1] // size
