"""What the bots do alike: everything but Move/Fire."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from random import Random

import numpy as np

from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, distance
from umpire.ground.table import base_in_the_way
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import assault, deployment, sequence, ways
from umpire.rules.odc.battle.measuring import enemies_touching, enemy_bases, in_cover
from umpire.rules.odc.battle.movement import will_not_go
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import cannot_land
from umpire.rules.odc.bots.deployment import deploy
from umpire.rules.odc.bots.dispatches import Dispatches
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.kernels import NONE
from umpire.rules.odc.bots.kernels.merit import take_best
from umpire.rules.odc.bots.strikes import best_strike
from umpire.rules.odc.bots.worth import cheapest_first

POSTS_TRIED = 12
FIGHTING = "move-fire", "artillery", "air"


class Player(ABC):
    """`move_and_fire` yields a phase's actions one by one; `battle` is the latest view whenever it resumes.

    In a campaign, `marching` gives the next board of each formation that is to leave this one."""

    battle: Battle
    foes: Foes
    lays_finely = False

    def __init__(self, chance: Random) -> None:
        self.marching: Mapping[str, str] = {}
        self.dispatches = Dispatches()
        self._foes_turn = self._turn = 0
        self._orders: Iterator[act.Action] = iter(())

    @abstractmethod
    def move_and_fire(self, units: list[Unit]) -> Iterator[act.Action]: ...

    @abstractmethod
    def watch(self, unit: Unit) -> act.Watch:
        """The unit's standing order for opportunity fire."""

    def choose(self, view: Battle, seat: str) -> act.Action:
        self.battle = view
        if view.phase in FIGHTING and not (view.rout or view.halt):
            self.foes = self.foes.catch_up(view) if self._foes_turn == view.turn else Foes(view)
            self._foes_turn = view.turn
        return self._choice(view) or sequence.fallback(view)

    def _choice(self, battle: Battle) -> act.Action | None:
        if rout := battle.rout:
            cheapest = cheapest_first(battle, rout.at_risk)
            lose = act.Lose(tuple(cheapest[: rout.owed]))
            return lose if rout.owed else act.TakeGround(tuple(assault.advances(battle, rout.winners)))
        if battle.halt:
            return self._overwatch([unit for unit in battle.on_table(battle.enemy) if unit.id not in battle.watches])
        match battle.phase:
            case "set-up" | "reinforcements":
                return deploy(battle) if deployment.waiting(battle) else self._overwatch(battle.at_hand())
            case "move-fire":
                if self._turn != battle.turn:
                    self._turn, self._orders = battle.turn, self._phase()
                return next(self._orders, None) or self._overwatch(battle.at_hand())
            case "artillery" | "air":
                return best_strike(battle, self.foes, finely=self.lays_finely)
        return None

    def _overwatch(self, units: list[Unit]) -> act.Overwatch | None:
        """The next order that any of these units lacks."""
        battle = self.battle
        if battle.setting.options.opportunity_fire == "off":
            return None
        lacking = {unit.id: order for unit in units if (order := self.watch(unit)) != battle.watches.get(unit.id)}
        first = next(iter(lacking.values()), None)
        return act.Overwatch(tuple(unit for unit in lacking if lacking[unit] == first), first) if first else None

    def _phase(self) -> Iterator[act.Action]:
        battle = self.battle
        units = [unit for unit in battle.at_hand() if battle.spirit(unit) != "retreat"]
        return self._with_marches(units) if self.marching else self.move_and_fire(units)

    def _with_marches(self, units: list[Unit]) -> Iterator[act.Action]:
        bound_for = {unit: self.marching.get(self.battle.formation_id(unit)[1]) for unit in units}
        for board in dict.fromkeys(filter(None, bound_for.values())):
            yield from self._march([unit for unit in units if bound_for[unit] == board], board)
        yield from self.move_and_fire([unit for unit in units if not bound_for[unit]])

    def _march(self, units: list[Unit], board: str) -> Iterator[act.Action]:
        """Stands board any transport that they can reach, and all make for the road."""
        for unit in units:
            if self.can_move(unit) and (mount := self.boarding(unit, lambda carrier: carrier in units)):
                yield mount
        edge = self.battle.setting.roads[board].edge
        for unit in sorted(units, key=self.battle.is_hq, reverse=True):
            if self.can_move(unit) and (orders := ways.off_by(self.battle, [unit], edge)):
                yield act.MarchOff(tuple(orders), board)

    def can_move(self, unit: Unit) -> bool:
        return unit.id in self.battle.poses and self.battle.move_left(unit) > 0

    def boarding(self, unit: Unit, suits: Callable[[Unit], bool]) -> act.Mount | None:
        for carrier in ways.empty_transports(self.battle, unit):
            if suits(carrier) and (path := ways.way_aboard(self.battle, unit, carrier)) is not None:
                return act.Mount(unit.id, carrier.id, tuple(path))
        return None

    def posts(self, unit: Unit, budget: int) -> Ints:
        """The posts that the unit might reach. The last one stands for staying put."""
        return self.foes.survey.posts(self.battle.at(unit), self.battle.setting.going(unit), budget)

    def way_to_best(self, unit: Unit, budget: int, posts: Ints, merit: Floats, margin: float) -> tuple[Point, ...]:
        """A path to the best of those posts that is free, and better than staying put by `margin`; or none."""
        battle, setting = self.battle, self.battle.setting
        own, least, chosen = self.dispatches.lineup(battle), merit.item(-1) + margin, tuple[Point, ...]()
        crowds = own.rows, own.numbers[unit], self.foes.rows, setting.base, setting.contact
        merit = self._heeding(unit, posts, merit) if setting.has_morale or battle.adrift else merit
        for _ in range(POSTS_TRIED):
            post, value = take_best(setting.grid.nodes, posts, merit, least, *crowds)
            if post == NONE:
                break
            if path := self._way_to(unit, budget, post):
                if not (toll := self.toll_of(unit, path)):
                    return path
                least, chosen = max((least, chosen), (value - toll, path), key=itemgetter(0))
        return chosen

    def toll_of(self, unit: Unit, path: Sequence[Point]) -> float:
        """What the bot reckons that it costs to take a path."""
        return 0

    def _heeding(self, unit: Unit, posts: Ints, merit: Floats) -> Floats:
        """With no merit for posts that a shaken unit, or one that is out of command, will not go to."""
        battle, nodes = self.battle, self.battle.setting.grid.nodes
        at, enemies = battle.at(unit), battle.enemy_of(unit.side)
        if battle.spirit(unit) != "good" and enemies.members:
            nearest = min(distance(at, enemy) for enemy in enemies.places.values())
            merit = np.where(enemies.count_near(nodes, posts, nearest - 1) > 0, -np.inf, merit)
        if unit.id in battle.adrift and (hq := battle.poses.get(battle.bearer(battle.adrift[unit.id][0]))):
            reach = max(battle.adrift[unit.id][1], distance(at, hq.at) - 1)
            merit = np.where(Crowd({unit: hq.at}).count_near(nodes, posts, reach) > 0, merit, -np.inf)
        return merit

    def _way_to(self, unit: Unit, budget: int, post: int) -> tuple[Point, ...]:
        battle, setting = self.battle, self.battle.setting
        start, going, others = battle.at(unit), setting.going(unit), enemy_bases(battle, unit.side)
        if will_not_go(battle, unit, setting.grid.points[post]):
            return ()
        path = self.foes.survey.way(start, going, budget, post)
        if base_in_the_way([start, *path], others) is None:
            return path
        return tuple(setting.grid.way_to(start, post, going, budget, others))

    def dismount(self, carrier: Unit, toward: Point) -> Iterator[act.Action]:
        """Let the load out, into cover if there is any, and not into a fight."""
        battle, load = self.battle, self.battle.load_of(carrier)
        if (
            load is None
            or carrier.id not in battle.poses
            or min(battle.move_left(carrier), battle.move_left(load)) < battle.setting.mounting
        ):
            return
        for at in sorted(ways.places_touching(battle, carrier, toward), key=lambda at: not in_cover(battle, at)):
            if not (cannot_land(battle, load, at, carrier) or enemies_touching(battle, load.side, at)):
                yield act.Dismount(carrier.id, at)
                return
