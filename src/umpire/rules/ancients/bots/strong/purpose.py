"""What the side is after in this half-turn: what each unit is worth to it, and what each place does for its plan."""

from dataclasses import replace

import numpy as np

from umpire.game.victory import Objective
from umpire.ground.kernels import Floats
from umpire.ground.measure import bearing, hundredths, point
from umpire.rules.ancients.battle import objectives
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import fronts, plans, posts
from umpire.rules.ancients.bots.stakes import stakes
from umpire.rules.ancients.bots.strong.arrays import turns
from umpire.rules.ancients.bots.strong.survey import Survey
from umpire.rules.ancients.bots.ways import ways_of
from umpire.rules.ancients.bots.worth import is_line_troops, stand_worth

SIDESHOW = 0.25
"""No troops are sent to an objective with less than this share of the greatest stake."""
HASTE = 0.8
PRESSURE = 0.7
"""What the urge of a task counts for, and what the part of it does that comes of being late."""
LEASH = 0.8
"""In moves: how far a defender may be from the middle of its line, for nothing."""
OFF_ITS_POST, ASKEW = 0.12, 0.08
"""What it costs to be a move from one's post, and to face a right angle away from the enemy."""
CAPTURE, GUARD = 2.5, 4.0
"""What it is worth to take an objective, and to be the only unit that keeps the enemy from one."""
RELIEVED = 0.72
"""What each stand of another guard leaves of that."""
IN_THE_WAY = 0.35
"""How much more a foe is worth if it keeps an objective from the side."""
LAST_TURNS = 5
AT_THE_LAST, SPENT = 4.0, 0.3
"""Over those turns, that grows so many times, and an attacker's own troops come to be worth this share."""
PERIL = (1.5, 4), (1, 0.03)
"""What a guard counts for, by the moves of the nearest enemy from the objective."""
BOWS = 1.15
"""What formed shooters are worth beyond their dice, since they strike at no risk."""


class Purpose:
    def __init__(self, battle: Battle) -> None:
        prizes = stakes(battle.setting, battle.side)
        most = max((stake for _, stake in prizes), default=1)
        self._prizes = [(objective, stake / most) for objective, stake in prizes]
        chief = [(objective, stake) for objective, stake in prizes if stake >= SIDESHOW * most]
        places = {unit: block.at for unit, block in battle.troops[battle.side].items()}
        self.tasks = plans.assign(battle, places, chief)
        self._lateness = max(1 - (fronts.turns_left(battle) - 1) / LAST_TURNS, 0)
        self.has_reply = fronts.turns_left(battle) > 1 or battle.side == battle.setting.first
        wanted = (o for o, _ in chief if battle.holders.get(o.name) != battle.side)
        self._in_the_way = {foe for objective in wanted for foe in _guards(battle, battle.enemy, objective)}

    def worths(self, battle: Battle) -> dict[Unit, float]:
        """Of a stand of each unit. An attacker has less and less use for troops that it saves."""
        return {unit: stand_worth(battle, unit) * self._weight(battle, unit) for unit in battle.blocks}

    def _weight(self, battle: Battle, unit: Unit) -> float:
        weight = BOWS if unit.type.shoots and not unit.type.light else 1
        if unit.side != battle.side:
            return weight * (1 + IN_THE_WAY * (1 + (AT_THE_LAST - 1) * self._lateness) * (unit in self._in_the_way))
        return weight * (1 if self.tasks[unit].post else 1 - (1 - SPENT) * self._lateness)

    def urge(self, unit: Unit) -> float:
        return HASTE * (plans.CALM + PRESSURE * (self.tasks[unit].urge - plans.CALM)) if self.tasks[unit].urge else 0

    def moves_left(self, survey: Survey) -> Floats:
        """By place: how far it is from being of use. A shooter is of use from the edge of its range."""
        unit, task, places = survey.unit, self.tasks[survey.unit], survey.places
        goal = task.goal
        if unit.type.shoots and not (task.post or is_line_troops(unit) or goal.guards):
            goal = replace(goal, radius=hundredths(unit.type.range) * 3 // 4)
        moves = ways_of(survey.battle).trips(unit, survey.position.nodes(places.x, places.y), goal)
        return np.maximum(moves - LEASH * bool(task.post and goal.radius), 0)

    def merits(self, survey: Survey) -> Floats:
        """By place, for its formation, its facing and the ground that it holds."""
        battle, unit, places, task = survey.battle, survey.unit, survey.places, self.tasks[survey.unit]
        merits = -self.urge(unit) * battle.rules.movement.forming * places.column
        at = battle.at(unit)
        front = posts.front_at(battle, at) if survey.foes or task.post else bearing(at, task.goal.at)
        merits -= ASKEW * abs(turns(places.facing, front)) / 90
        if task.post:
            merits -= OFF_ITS_POST * np.sqrt(places.distances(task.post.at) / hundredths(unit.type.move))
        for objective, stake in self._prizes:
            merits += stake * self._control(survey, objective)
        return np.asarray(merits)

    def _control(self, survey: Survey, objective: Objective) -> Floats | float:
        """ER1."""
        battle, (x, y) = survey.battle, np.array([point(objective.at)], float).T
        gaps = survey.places.gaps_to(x, y)[:, 0]
        if gaps.min() > fronts.contested_within(battle, objective):
            return 0
        if battle.holders.get(objective.name) != battle.side:
            is_free = not _guards(battle, battle.enemy, objective)
            return np.where(gaps < hundredths(objective.radius), CAPTURE * is_free, 0)
        others = sum(battle.strength(u).stands for u in _guards(battle, battle.side, objective) if u is not survey.unit)
        trips = (fronts.trip(battle, foe, block.at, objective) for foe, block in battle.troops[battle.enemy].items())
        peril = np.interp(min(trips, default=np.inf), *PERIL)
        return np.asarray(GUARD * peril * RELIEVED**others * (gaps < fronts.contested_within(battle, objective)))


def _guards(battle: Battle, side: str, objective: Objective) -> list[Unit]:
    return objectives.units_at(battle, side, objective, battle.rules.table.contested)
