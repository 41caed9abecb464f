"""Which objective each unit makes for, and how badly it needs to get there."""

from collections.abc import Mapping
from dataclasses import dataclass

from umpire.game.victory import Objective
from umpire.ground.measure import Point, distance, hundredths, middle, point, within
from umpire.rules.odc.battle.objectives import tallies
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.survey import Goal, survey_of
from umpire.rules.odc.bots.worth import worth

NEIGHBORHOOD = 16
"""Table units: enemies this near an objective threaten or guard it."""
QUIET = 0.25
"""The share of its worth that a held objective keeps when no enemy is near."""
DELAY = 0.75
"""What each move of distance leaves of an objective's appeal."""
HUNT = 600


@dataclass(frozen=True, slots=True)
class Task:
    """`urgency` runs from 0, with time to spare, to 1, when the unit must go now or be too late."""

    goal: Goal
    urgency: float


def assign(battle: Battle, places: Mapping[Unit, Point]) -> dict[Unit, Task]:
    """Each unit takes the objective where it adds most, after those that chose before it. Foot chooses first."""
    if not battle.setting.scenario.objectives:
        return {unit: Task(hunt(battle, at), 0.5) for unit, at in places.items()}
    survey, turns_left = survey_of(battle.setting), battle.setting.scenario.turns - max(battle.turn, 1) + 1
    prospects = [_Prospect(battle, objective) for objective in battle.setting.scenario.objectives]
    hurry = 0.5 if _is_winning(battle) else 1.0
    tasks = {}
    for unit in sorted(places, key=lambda unit: not (unit.type.on_foot or unit.id in battle.loads)):
        node = survey.grid.nearest(places[unit])
        trips = [(float(survey.moves_to(prospect.goal, unit)[node]), prospect) for prospect in prospects]
        moves, chosen = max(trips, key=lambda trip: trip[1].appeal(trip[0], turns_left))
        chosen.sent += worth(battle, unit) if (battle.load_of(unit) or unit).holds_ground else 0
        pressed = min(1.0, (moves + 1.5) / turns_left) ** 2 if moves <= turns_left else 0.0
        tasks[unit] = Task(chosen.goal, pressed * (1.0 if chosen.held else hurry))
    return tasks


class _Prospect:
    def __init__(self, battle: Battle, objective: Objective) -> None:
        center, reach = point(objective.at), hundredths(objective.radius + NEIGHBORHOOD)
        near = [enemy for enemy in battle.enemies(battle.side) if within(battle.at(enemy), center, reach)]
        self.held = battle.board.holders.get(objective.name) == battle.side
        self.goal = Goal.of(objective, battle.setting.rules.table.contested - 0.5 if self.held else 0)
        self.points = max(objective.points, 0.5) * (QUIET if self.held and battle.turn and not near else 1)
        self.needed = 1 + sum(worth(battle, enemy) for enemy in near)
        self.sent = 0.0

    def appeal(self, moves: float, turns_left: int) -> float:
        in_time = 1.0 if moves <= turns_left else 0.01
        return float(self.points * in_time * DELAY**moves / (1 + 2 * self.sent / self.needed))


def _is_winning(battle: Battle) -> bool:
    result = battle.setting.scenario.victory.judge(tallies(battle), last_turn=True)
    return result is not None and result.winner == battle.side


def hunt(battle: Battle, at: Point) -> Goal:
    """With no ground to take, close on the nearest enemy."""
    enemies = map(battle.at, battle.enemies(battle.side))
    center = middle([(0, 0), battle.setting.scenario.table.extent])
    grid = battle.setting.grid
    return Goal(grid.points[grid.nearest(min(enemies, key=lambda e: distance(e, at), default=center))], HUNT)


def starting_place(battle: Battle, unit: Unit) -> Point:
    """Where the scenario puts the unit, or the middle of its zone."""
    start = battle.unit(unit.carrier or unit.id).start
    return start or middle(battle.setting.scenario.zone_named(str(unit.formation.zone)).outline)
