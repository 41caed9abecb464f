"""Which objective each unit makes for, and how badly it needs to get there."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter, mul
from typing import NamedTuple

from umpire.ground.measure import Point, distance, within
from umpire.rules.odc.battle.command import headquarters
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.setting import Ground
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.kernels.sides import presence
from umpire.rules.odc.bots.survey import Goal, survey_of
from umpire.rules.odc.bots.temper import USUAL, Temper
from umpire.rules.odc.bots.worth import worth

NEIGHBORHOOD = 1600
"""Enemies this near an objective threaten or guard it."""
GUARD = 500
"""An objective with an enemy this near is no errand."""
MARGIN = 50
"""A garrison keeps this far inside the range at which it contests its objective."""
ERRAND = 3
"""The most moves that an errand takes."""
HUNT = 600
BOARD_TURNS = 6
"""The most turns that a bot allows itself for a campaign's board, since there are others to take."""


class Task(NamedTuple):
    """`urgency` runs from 0, with time to spare, to 1, when the unit must go now or be too late. `prize` is the
    points that the unit takes by getting there, if it is sent alone to ground that nobody guards."""

    goal: Goal
    urgency: float
    prize: float = 0


def assign(battle: Battle, foes: Foes, places: Mapping[Unit, Point], temper: Temper = USUAL) -> dict[Unit, Task]:
    """The handiest unit claims each unguarded objective. Each other unit, foot first, goes where it adds most."""
    if not battle.setting.scenario.objectives:
        return {unit: Task(hunt(battle, at), 0) for unit, at in places.items()}
    prospects, turns_left, going = _prospects(battle, foes, temper), _turns_left(battle), battle.setting.going
    goals, wants = tuple([p.goal for p in prospects]), [p.points for p in prospects]
    trips = {unit: foes.survey.trips(going(unit), at, goals) for unit, at in places.items()}
    errands, tasks = _errands(battle, prospects, trips, turns_left), {}
    hurry = temper.coasting if _is_winning(battle) else 1.0
    for unit in _in_order(battle, places, errands):
        if (number := errands.get(unit)) is None:
            number = _most_appealing(wants, _nearness(trips[unit], turns_left, temper.delay))
        chosen, moves = prospects[number], trips[unit][number]
        if (battle.load_of(unit) or unit).holds_ground:
            wants[number] = chosen.want_after(worth(battle, unit))
        pressed = min(1.0, (moves + 1.5) / turns_left) ** 2 if moves <= turns_left else 0.0
        tasks[unit] = Task(chosen.goal, pressed * (1.0 if chosen.held else hurry), chosen.points * (unit in errands))
    return tasks


def _turns_left(battle: Battle) -> int:
    return foreseen(battle, battle.setting.scenario.turns - max(battle.turn, 1) + 1)


def foreseen(battle: Battle, turns: int) -> int:
    """On a campaign's board, only the next few turns are planned for."""
    return min(turns, BOARD_TURNS) if battle.setting.name else turns


def _prospects(battle: Battle, foes: Foes, temper: Temper) -> list["_Prospect"]:
    threats = zip(
        battle.setting.objectives, presence(foes.rows, foes.survey.objectives, NEIGHBORHOOD, GUARD), strict=True
    )
    prospects = [_Prospect(battle, ground, *threat, temper) for ground, threat in threats]
    for prospect, favor in zip(prospects, temper.favors, strict=False):
        prospect.points *= favor
    return prospects


def _in_order(battle: Battle, units: Collection[Unit], errands: Collection[Unit]) -> Iterable[Unit]:
    """Those with errands, then foot and its carriers, then the rest."""
    foot_first = dict.fromkeys([*(unit for unit in units if unit.type.on_foot or unit.id in battle.loads), *units])
    return dict.fromkeys([*filter(errands.__contains__, foot_first), *foot_first]) if errands else foot_first


@lru_cache(maxsize=16384)
def _nearness(trips: tuple[float, ...], turns_left: int, delay: float) -> list[float]:
    return [delay**moves * (1.0 if moves <= turns_left else 0.01) for moves in trips]


def _most_appealing(wants: list[float], nearness: list[float]) -> int:
    appeals = list(map(mul, wants, nearness))
    return appeals.index(max(appeals))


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
    battle: Battle, prospects: Sequence["_Prospect"], trips: Mapping[Unit, Sequence[float]], turns_left: int
) -> dict[Unit, int]:
    """The number of the prospect that each is sent to. A unit is handy if it is near, and cheap to spare."""
    if not (unguarded := [number for number, prospect in enumerate(prospects) if prospect.is_open]):
        return {}
    able = [unit for unit in trips if (battle.load_of(unit) or unit).holds_ground and unit.type.armor != "gun"]
    farthest, errands = min(turns_left, ERRAND), dict[Unit, int]()
    pairs = [(trips[u][n] + worth(battle, u), u, n) for n in unguarded for u in able if trips[u][n] <= farthest]
    for _, unit, number in sorted(pairs, key=itemgetter(0)):
        if unit not in errands and number not in errands.values():
            errands[unit] = number
    return errands


class _Prospect:
    def __init__(self, battle: Battle, ground: Ground, threat: float, is_guarded: bool, temper: Temper) -> None:
        objective, center, radius, contested = ground
        self.held = battle.holders.get(objective.name) == battle.side
        self.goal = Goal(center, contested - MARGIN if self.held else radius)
        self.points = max(objective.points, 0.5) * (temper.quiet if self.held and battle.turn and not threat else 1)
        self.is_open = not (self.held or is_guarded)
        self._needed = (1 + threat) / temper.spread
        self._sent = 0.0

    def want_after(self, strength: float) -> float:
        """How much it wants another unit, now that this much more has been sent."""
        self._sent += strength
        return self.points / (1 + self._sent / self._needed)


def _is_winning(battle: Battle) -> bool:
    return not battle.setting.name and survey_of(battle.setting).leader(battle) == battle.side


def hunt(battle: Battle, at: Point) -> Goal:
    """With no ground to take, close on the nearest enemy."""
    enemies = map(battle.at, battle.enemies(battle.side))
    center = battle.setting.scenario.table.center
    grid = battle.setting.grid
    return Goal(grid.points[grid.nearest(min(enemies, key=lambda e: distance(e, at), default=center))], HUNT)
