"""Which objective each unit makes for, and how badly it needs to get there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from benchmarks.frozen.bots.survey import Goal, survey_of
from benchmarks.frozen.bots.worth import worth
from umpire.game.victory import Objective
from umpire.ground.measure import Point, distance, hundredths, point, within
from umpire.rules.odc.battle.command import headquarters
from umpire.rules.odc.battle.objectives import tallies
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.state import Battle

NEIGHBORHOOD = 16
"""Table units: enemies this near an objective threaten or guard it."""
QUIET = 0.25
"""The share of its worth that a held objective keeps when no enemy is near."""
DELAY = 0.75
"""What each move of distance leaves of an objective's appeal."""
GUARD = 5
"""Table units: an objective with an enemy this near is no errand."""
ERRAND = 3
"""The most moves that an errand takes."""
HUNT = 600
BOARD_TURNS = 6
"""The most turns that a bot allows itself for a campaign's board, since there are others to take."""


@dataclass(frozen=True, slots=True)
class Task:
    """`urgency` runs from 0, with time to spare, to 1, when the unit must go now or be too late. `prize` is the
    points that the unit takes by getting there, if it is sent alone to ground that nobody guards."""

    goal: Goal
    urgency: float
    prize: float = 0


def assign(battle: Battle, places: Mapping[Unit, Point]) -> dict[Unit, Task]:
    """The handiest unit claims each unguarded objective. Each other unit, foot first, goes where it adds most."""
    if not battle.setting.scenario.objectives:
        return {unit: Task(hunt(battle, at), 0) for unit, at in places.items()}
    survey, turns_left = survey_of(battle.setting), battle.setting.scenario.turns - max(battle.turn, 1) + 1
    turns_left = min(turns_left, BOARD_TURNS) if battle.setting.name else turns_left
    prospects = [_Prospect(battle, objective) for objective in battle.setting.scenario.objectives]
    goals = [prospect.goal for prospect in prospects]
    trips = {unit: dict(zip(prospects, survey.trips(unit, at, goals), strict=True)) for unit, at in places.items()}
    errands, hurry, tasks = _errands(battle, prospects, trips, turns_left), 0.5 if _is_winning(battle) else 1.0, {}
    for unit in sorted(
        places, key=lambda unit: (unit not in errands, not (unit.type.on_foot or unit.id in battle.loads))
    ):
        chosen = errands.get(unit) or max(prospects, key=lambda p: p.appeal(trips[unit][p], turns_left))
        chosen.sent += worth(battle, unit) if (battle.load_of(unit) or unit).holds_ground else 0
        moves = trips[unit][chosen]
        pressed = min(1.0, (moves + 1.5) / turns_left) ** 2 if moves <= turns_left else 0.0
        tasks[unit] = Task(chosen.goal, pressed * (1.0 if chosen.held else hurry), chosen.points * (unit in errands))
    return tasks


def within_command(battle: Battle, tasks: Mapping[Unit, Task]) -> dict[Unit, Task]:
    """O23: a formation makes for the objective that most of it was sent to, and for others only if they are near."""
    votes: dict[FormationId, Counter[Goal]] = {}
    for unit, task in tasks.items():
        votes.setdefault(battle.formation_id(unit), Counter())[task.goal] += 1 + int(task.prize)
    together = {}
    for unit, task in tasks.items():
        formation = battle.formation_id(unit)
        goal, (hq, reach) = votes[formation].most_common(1)[0][0], headquarters(battle, formation)
        may_stray = unit is not hq and within(task.goal.at, goal.at, reach + task.goal.radius + goal.radius)
        together[unit] = task if may_stray or task.goal == goal else Task(goal, task.urgency)
    return together


def _errands(
    battle: Battle, prospects: Sequence["_Prospect"], trips: Mapping[Unit, Mapping["_Prospect", float]], turns_left: int
) -> dict[Unit, "_Prospect"]:
    """A unit is handy if it is near, and cheap to spare."""
    able = [unit for unit in trips if (battle.load_of(unit) or unit).holds_ground and unit.type.armor != "gun"]
    pairs = [(unit, p) for p in prospects if p.is_open for unit in able if trips[unit][p] <= min(turns_left, ERRAND)]
    errands: dict[Unit, _Prospect] = {}
    for unit, prospect in sorted(pairs, key=lambda pair: trips[pair[0]][pair[1]] + worth(battle, pair[0])):
        if unit not in errands and prospect not in errands.values():
            errands[unit] = prospect
    return errands


class _Prospect:
    def __init__(self, battle: Battle, objective: Objective) -> None:
        center, reach = point(objective.at), hundredths(objective.radius + NEIGHBORHOOD)
        near = battle.enemy_of(battle.side).near(center, reach)
        self.held = battle.holders.get(objective.name) == battle.side
        self.goal = Goal.of(objective, battle.setting.rules.table.contested - 0.5 if self.held else 0)
        self.points = max(objective.points, 0.5) * (QUIET if self.held and battle.turn and not near else 1)
        guarded = any(
            within(battle.at(e), center, hundredths(objective.radius + GUARD)) for e in near if e.holds_ground
        )
        self.is_open = not (self.held or guarded)
        self.needed = 1 + sum(worth(battle, enemy) for enemy in near)
        self.sent = 0.0

    def appeal(self, moves: float, turns_left: int) -> float:
        in_time = 1.0 if moves <= turns_left else 0.01
        return float(self.points * in_time * DELAY**moves / (1 + 2 * self.sent / self.needed))


def _is_winning(battle: Battle) -> bool:
    if battle.setting.name:
        return False
    result = battle.setting.scenario.victory.judge(tallies(battle), last_turn=True)
    return result is not None and result.winner == battle.side


def hunt(battle: Battle, at: Point) -> Goal:
    """With no ground to take, close on the nearest enemy."""
    enemies = map(battle.at, battle.enemies(battle.side))
    center = battle.setting.scenario.table.center
    grid = battle.setting.grid
    return Goal(grid.points[grid.nearest(min(enemies, key=lambda e: distance(e, at), default=center))], HUNT)
