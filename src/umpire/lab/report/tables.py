"""The rows of the report's tables and the bars of its charts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from umpire.game.accounts import Fighter, PeoplesGame
from umpire.game.scenario import Scenario
from umpire.lab.course import Prize
from umpire.lab.findings import Findings

MOST_BARS = 15


class Bar(NamedTuple):
    label: str
    games: int
    side: int | None = None


class UnitRow(NamedTuple):
    """`strength` is how many came on in an average game, and `kills` are those of one unit in one game."""

    fighter: Fighter
    strength: float
    share_lost: float
    turn_lost: float | None
    kills: float


class ObjectiveRow(NamedTuple):
    """For each side: in how many games it first took the objective on each turn, and held it at the end."""

    name: str
    falls: list[list[int]]
    held: list[int]


class PeopleRow(NamedTuple):
    label: str
    wins: list[int]
    draws: int
    games: int


def levels(findings: Findings, scenario: Scenario) -> list[Bar]:
    """From the first side's best to the second's, with those that never came up."""

    def open_to(side: int) -> list[Bar]:
        names = [level.name for level in scenario.victory.levels if level.is_a_win_for(scenario.seats[side])]
        names += [name for winner, name in findings.levels if winner == side]
        return [Bar(name, findings.levels[side, name], side) for name in dict.fromkeys(names)]

    named = dict.fromkeys(level.name for level in scenario.victory.levels if level.draw and level.name != "Draw")
    draws = [Bar(name, findings.levels[None, name]) for name in named]
    draws.append(Bar("Draw", findings.draws - sum(bar.games for bar in draws)))
    return [*open_to(0), *draws, Bar("Unfinished", findings.unfinished.total()), *open_to(1)[::-1]]


def leads(findings: Findings) -> list[Bar]:
    """From the first side's biggest lead in points to the second's."""
    reach = max((abs(lead) for _, lead in findings.leads), default=0)
    width, counts = max(1, ceil(reach / (MOST_BARS // 2))), Counter[int]()
    for (_, lead), count in findings.leads.items():
        counts[ceil(abs(lead) / width) * (1 if lead > 0 else -1)] += count
    bars = range(max([0, *counts]), min([0, *counts]) - 1, -1)
    return [Bar(str(abs(bar) * width), counts[bar], int(bar < 0) if bar else None) for bar in bars]


def lengths(findings: Findings, scenario: Scenario) -> list[Bar]:
    width, turns = ceil(scenario.turns / MOST_BARS), findings.course.turns
    ends = range(scenario.turns, 0, -width)[::-1] if any(turns) else range(0)
    return [Bar(str(end), sum(turns[turn] for turn in range(end - width + 1, end + 1))) for end in ends]


def units(findings: Findings, scenario: Scenario) -> list[UnitRow]:
    """By formation, in the scenario's order, whichever came on first."""
    course = findings.course
    places = {formation: place for place, formation in enumerate(_formations(scenario))}

    def row(fighter: Fighter, fielded: int) -> UnitRow:
        lost = course.lost[fighter]
        turn = course.turns_lost[fighter] / lost if lost else None
        return UnitRow(fighter, fielded / findings.games, lost / fielded, turn, float(course.kills[fighter] / fielded))

    rows = (row(*line) for line in course.fielded.items())
    return sorted(rows, key=lambda row: places.get((row.fighter.side, row.fighter.formation), len(places)))


def absent(findings: Findings, scenario: Scenario) -> list[tuple[int, str]]:
    """The formations that came on in no game, each with its side."""
    seen = {(fighter.side, fighter.formation) for fighter in findings.course.fielded}
    return [formation for formation in _formations(scenario) if formation not in seen]


def _formations(scenario: Scenario) -> list[tuple[int, str]]:
    return [(number, formation.name) for number, side in enumerate(scenario.sides) for formation in side.formations]


def objectives(findings: Findings, scenario: Scenario) -> list[ObjectiveRow]:
    course = findings.course

    def row(prize: Prize, holder: int | None) -> ObjectiveRow:
        falls = [[course.falls[prize, side, turn] for turn in range(1, scenario.turns + 1)] for side in (0, 1)]
        held = [course.last_taken[prize, side] for side in (0, 1)]
        if holder is not None:
            held[holder] = findings.games - held[1 - holder]
        return ObjectiveRow(": ".join(filter(None, prize)), falls, held)

    return [row(*objective) for objective in _prizes(scenario)] if course.fielded else []


def _prizes(scenario: Scenario) -> Iterator[tuple[Prize, int | None]]:
    boards: list[str | None] = [board.name for board in scenario.boards] or [None]
    for board, ground in zip(boards, scenario.grounds, strict=True):
        for objective in ground.objectives:
            holder = scenario.seats.index(scenario.side_named(objective.held_by)) if objective.held_by else None
            yield (board, objective.name), holder


def people(games: Sequence[PeoplesGame], sides: tuple[str, ...]) -> list[PeopleRow]:
    kinds = [(sides, "People on both sides"), *(((s,), f"{s}: a person, against the computer") for s in sides)]
    groups = {label: [g for g in games if g.is_the_same and g.people == kind] for kind, label in kinds}
    groups["Another version, or other options"] = [game for game in games if not game.is_the_same]
    winners = ((label, Counter(game.result.winner for game in group)) for label, group in groups.items() if group)
    return [PeopleRow(label, [won[side] for side in sides], won[None], won.total()) for label, won in winners]
