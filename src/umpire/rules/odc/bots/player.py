"""What the bots do alike: everything but Move/Fire."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from random import Random

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point
from umpire.ground.table import base_in_the_way
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import assault, deployment, sequence, ways
from umpire.rules.odc.battle.measuring import enemies_touching, enemy_bases, in_cover, no_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import cannot_land
from umpire.rules.odc.bots.deployment import deploy
from umpire.rules.odc.bots.strikes import best_strike
from umpire.rules.odc.bots.survey import best_first, survey_of
from umpire.rules.odc.bots.worth import cheapest_first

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
            cheapest = cheapest_first(battle, rout.at_risk)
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

    def posts(self, unit: Unit, budget: int) -> Ints:
        """The posts that the unit might reach. The last one stands for staying put."""
        return survey_of(self.battle.setting).posts(self.battle.at(unit), self.battle.setting.going(unit), budget)

    def way_to_best(self, unit: Unit, budget: int, merit: Floats, margin: float) -> tuple[Point, ...]:
        """A path to the best of those posts that is free, and better than staying put by `margin`; or none."""
        posts = self.posts(unit, budget)
        for best in islice(best_first(merit, merit.item(-1) + margin), POSTS_TRIED):
            if path := self._way_to(unit, budget, posts.item(best)):
                return path
        return ()

    def _way_to(self, unit: Unit, budget: int, post: int) -> tuple[Point, ...]:
        battle, setting = self.battle, self.battle.setting
        start, end, going = battle.at(unit), setting.grid.points[post], setting.going(unit)
        if no_room(battle, unit, end) or enemies_touching(battle, unit.side, end):
            return ()
        path, others = survey_of(setting).way(start, going, budget, post), enemy_bases(battle, unit.side)
        if base_in_the_way([start, *path], others) is None:
            return path
        reach = setting.grid.reach(start, going, budget, others)
        return tuple(reach.path_to_node(post)) if reach.cost[post] <= budget else ()

    def dismount(self, carrier: Unit, toward: Point) -> Iterator[act.Action]:
        """Let the load out, into cover if there is any, and not into a fight."""
        battle, load = self.battle, self.battle.load_of(carrier)
        if load is None or min(battle.move_left(carrier), battle.move_left(load)) < battle.setting.mounting:
            return
        for at in sorted(ways.places_touching(battle, carrier, toward), key=lambda at: not in_cover(battle, at)):
            if not (cannot_land(battle, load, at, carrier) or enemies_touching(battle, load.side, at)):
                yield act.Dismount(carrier.id, at)
                return
