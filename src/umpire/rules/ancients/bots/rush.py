"""`rush`: the baseline. It heads for the nearest objective that it does not hold, and attacks whatever it can."""

from contextlib import suppress
from random import Random

from umpire.core.errors import Refused
from umpire.ground.measure import Point, as_far_toward, distance, hundredths, middle, point
from umpire.rules.ancients.actions import Action, Cross, EndPhase, Pose, Ride, Shoot
from umpire.rules.ancients.battle import charges, marching, orders, rivers, steering, volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.deployment import prepare


class Rush:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, battle: Battle, seat: str) -> Action:
        if battle.phase != "orders":
            return prepare(battle, self._chance)
        return _ride(battle) or _shoot(battle) or _charge(battle) or _advance(battle) or EndPhase()


def _ride(battle: Battle) -> Action | None:
    for commander in orders.able_to_ride(battle):
        own = [unit for unit in battle.at_hand if unit.group is commander.group] or battle.at_hand
        start, goal = battle.posts[commander.id], middle(map(battle.at, own))
        return Ride(commander.id, as_far_toward(start, goal, hundredths(battle.rules.command.ride)))
    return None


def _shoot(battle: Battle) -> Action | None:
    shots = (Shoot((unit.id,), target.id) for unit in battle.at_hand for target in volleys.targets_of(battle, unit))
    return next(shots, None)


def _charge(battle: Battle) -> Action | None:
    for unit in orders.able_to_move(battle):
        for onset in charges.onsets_of(battle, unit):
            with suppress(Refused):
                return charges.charge_of(battle, [onset])
    return None


def _advance(battle: Battle) -> Action | None:
    brigades = orders.brigades(battle, orders.able_to_move(battle))
    for brigade in sorted(brigades, key=lambda brigade: battle.moves.get(brigade[0].id, 0)):
        goal = _goal(battle, brigade[0])
        wet = [u for u in brigade if marching.meets_deep_water(battle, u, [Pose(goal, 0)])]
        if crossers := rivers.able_to_cross(battle, wet):
            return Cross(tuple(unit.id for unit in crossers))
        with suppress(Refused):
            return steering.march_to(battle, brigade, steering.Wish((goal,)))
    return None


def _goal(battle: Battle, unit: Unit) -> Point:
    wanted = [point(o.at) for o in battle.setting.scenario.objectives if battle.holders.get(o.name) != unit.side]
    goals = wanted or [block.at for block in battle.foes_of(unit).values()] or [battle.at(unit)]
    return min(goals, key=lambda at: distance(at, battle.at(unit)))
