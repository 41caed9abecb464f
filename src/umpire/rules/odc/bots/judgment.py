"""How a battle stands: the lead in points that a side can expect at the end, and from that its chance of winning.

The weights are fitted to games on generated maps, by `python -m benchmarks.judgment`.
"""

import math
from operator import mul

from umpire.rules.odc.battle.objectives import tallies
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.kernels.exposure import best_target
from umpire.rules.odc.bots.lineup import Lineup
from umpire.rules.odc.bots.plans import foreseen
from umpire.rules.odc.bots.survey import Goal, survey_of
from umpire.rules.odc.bots.worth import DAMAGE, own_worth

WEIGHTS = (0.96, 0.67, -0.81, 0.9, 0.47, 0.87, 0.31, -0.13)
DOUBT = 0.15
"""How far the final lead may stray from what is expected, in `stakes`, with a turn to go."""
NEARNESS = 0.5
"""What each move of distance leaves of a unit's weight at an objective."""


def chance_of_winning(battle: Battle, side: str) -> float:
    """A draw counts half. Rehearsals that are all won or all lost still differ a little, by their points."""
    if battle.result:
        return {side: 1.0, None: 0.5}.get(battle.result.winner, 0.0) + final_lead(battle, side) / 10
    lead: float = sum(map(mul, WEIGHTS, signs(battle, side)))
    doubt = DOUBT * math.sqrt(_moves_left(battle, side) + _moves_left(battle, battle.setting.enemy_of[side]))
    return (1 + math.tanh(lead / doubt)) / 2 + lead / 10


def final_lead(battle: Battle, side: str) -> float:
    points = {name: tally.points for name, tally in tallies(battle).items()}
    return (2 * points[side] - sum(points.values())) / stakes(battle)


def stakes(battle: Battle) -> float:
    """About the most points by which a side could lead."""
    scenario = battle.setting.scenario
    return max(
        1, sum(o.points for o in scenario.objectives) + scenario.victory.kill_points * len(battle.setting.units) / 2
    )


def signs(battle: Battle, side: str) -> list[float]:
    """What foretells the side's lead, in `stakes`: kills, strength, the next shots and ground.

    Those that count for more or less toward the end come twice: as they are, and by how late it is."""
    setting, own, other = battle.setting, _Side(battle, side), _Side(battle, battle.setting.enemy_of[side])
    ground, kill_points = sum(o.points for o in setting.scenario.objectives), setting.scenario.victory.kill_points
    price = kill_points + ground / max(sum(map(own_worth, setting.units.values())), 1)
    kills, strength = kill_points * (other.lost - own.lost), price * (own.strength - other.strength)
    shots = price * (own.shots_at(other) if battle.side == side else -other.shots_at(own))
    (held, swing), late = _ground(battle, own, other), 2 / (2 + own.moves_left + other.moves_left)
    found, whole = (kills, strength, strength * late, shots, held, held * late, swing, swing * late), stakes(battle)
    return [sign / whole for sign in found]


def _ground(battle: Battle, own: "_Side", other: "_Side") -> tuple[float, float]:
    """The points for objectives as they are held, and as they are likely to change hands."""
    held = swing = 0.0
    for ground, ours, theirs in zip(battle.setting.objectives, own.presence(), other.presence(), strict=True):
        holder = {own.name: 1, other.name: -1}.get(battle.holders.get(ground.objective.name, ""), 0)
        held += ground.objective.points * holder
        swing += ground.objective.points * (ours * (1 - holder) - theirs * (1 + holder)) / (ours + theirs + 0.3)
    return held, swing


def _moves_left(battle: Battle, side: str) -> int:
    """At the opening of a half-turn, or at the roll for initiative."""
    has_moved = battle.phase != "initiative" and side == battle.first != battle.side
    return foreseen(battle, battle.setting.scenario.turns - battle.turn + (not has_moved))


class _Side:
    def __init__(self, battle: Battle, name: str) -> None:
        self._battle, self._survey, self.name = battle, survey_of(battle.setting), name
        self.lineup, self.moves_left = Lineup(battle, name), _moves_left(battle, name)
        left = [u for u in battle.setting.forces[name] if u.id not in battle.destroyed and u.id not in battle.withdrawn]
        self.lost = len(battle.destroyed & battle.setting.armies.ids[name])
        self.strength = sum(own_worth(unit) * (1 - DAMAGE * (unit.id in battle.damaged)) for unit in left)

    def shots_at(self, enemy: "_Side") -> float:
        """The worth of each unit's best shot."""
        survey, shooters = self._survey, self._battle.troops[self.name].places if self.moves_left else {}
        shots = (
            best_target(*survey.sights, enemy.lineup.rows, survey.tolls.by(u, False, False), *at)
            for u, at in shooters.items()
        )
        return sum(gain for gain, _ in shots)

    def presence(self) -> list[float]:
        """At each objective, the worth of the units that could get there in time, by how near they are."""
        battle, setting = self._battle, self._battle.setting
        goals = tuple(Goal(ground.center, ground.radius) for ground in setting.objectives)
        totals = [0.0] * len(goals)
        for unit, at in battle.troops[self.name].places.items():
            if (holder := battle.load_of(unit) or unit).holds_ground:
                for number, moves in enumerate(self._survey.trips(setting.going(unit), at, goals)):
                    totals[number] += own_worth(holder) * NEARNESS**moves * (moves <= self.moves_left + 0.3)
        return totals
