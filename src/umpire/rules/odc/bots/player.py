"""What the bots do alike: everything but Move/Fire."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point
from umpire.ground.routes import Reach
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import assault, deployment, sequence, ways
from umpire.rules.odc.battle.measuring import enemies_touching, enemy_bases, in_cover, no_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import cannot_land
from umpire.rules.odc.bots.deployment import deploy
from umpire.rules.odc.bots.strikes import best_strike
from umpire.rules.odc.bots.worth import worth

POSTS_TRIED = 12


class Player(ABC):
    """`move_and_fire` yields a phase's actions one by one; `battle` is the latest view whenever it resumes."""

    battle: Battle

    def __init__(self, chance: Random) -> None:
        self._turn = 0
        self._orders: Iterator[act.Action] = iter(())

    @abstractmethod
    def move_and_fire(self) -> Iterator[act.Action]: ...

    def choose(self, view: Battle, seat: str) -> act.Action:
        self.battle = view
        return self._choice(view) or sequence.fallback(view)

    def _choice(self, battle: Battle) -> act.Action | None:
        if rout := battle.rout:
            cheapest = sorted(rout.at_risk, key=lambda unit: worth(battle, battle.unit(unit)))
            lose = act.Lose(tuple(cheapest[: rout.owed]))
            return lose if rout.owed else act.TakeGround(tuple(assault.advances(battle, rout.winners)))
        match battle.phase:
            case "set-up" | "reinforcements" if deployment.waiting(battle):
                return deploy(battle)
            case "move-fire":
                if self._turn != battle.turn:
                    self._turn, self._orders = battle.turn, self.move_and_fire()
                return next(self._orders, None)
            case "artillery" | "air":
                return best_strike(battle)
        return None

    def reach(self, unit: Unit, budget: int) -> Reach:
        battle = self.battle
        return battle.setting.grid.reach(
            battle.at(unit), battle.setting.going(unit), budget, enemy_bases(battle, unit.side)
        )

    def way_to_best(self, unit: Unit, reach: Reach, posts: Ints, merit: Floats, least: float) -> list[Point]:
        """A path to the best free post that is better than `least`, or none."""
        battle = self.battle
        for choice in np.argsort(-merit, kind="stable")[:POSTS_TRIED].tolist():
            at = reach.grid.points[posts[choice]]
            if merit[choice] <= least or at == battle.at(unit):
                break
            if not (no_room(battle, unit, at) or enemies_touching(battle, unit.side, at)):
                return reach.path_to_node(int(posts[choice]))
        return []

    def dismount(self, carrier: Unit, toward: Point) -> Iterator[act.Action]:
        """Let the load out, into cover if there is any, and not into a fight."""
        battle, load = self.battle, self.battle.load_of(carrier)
        if load is None or min(battle.move_left(carrier), battle.move_left(load)) < battle.setting.mounting:
            return
        for at in sorted(ways.places_touching(battle, carrier, toward), key=lambda at: not in_cover(battle, at)):
            if not (cannot_land(battle, load, at, carrier) or enemies_touching(battle, load.side, at)):
                yield act.Dismount(carrier.id, at)
                return
