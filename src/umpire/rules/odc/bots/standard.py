"""`standard` weighs each unit's best shot against the best post that it could move to.

A post is good for the shots that it offers next turn, flanks included, and for its cover and its nearness to the
unit's objective; it is bad for the fire that it draws. Shots are chosen one at a time by expected toll, so fire
gathers on what is already damaged.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, bearing, distance
from umpire.rules.odc.actions import Action, Fire, Mount, Move
from umpire.rules.odc.battle import shooting, ways
from umpire.rules.odc.battle.measuring import enemies_touching
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.bots.assaults import plan_assault, within_stride
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.plans import Task, assign
from umpire.rules.odc.bots.player import Player
from umpire.rules.odc.bots.survey import survey_of
from umpire.rules.odc.bots.worth import toll, worth

BARRAGE = 350
AWAY = -BARRAGE, -BARRAGE


@dataclass(frozen=True)
class Temper:
    """Weights, in the units of `worth`. `pull` and `hurry` are for each move nearer the objective."""

    next_shot: float = 0.7
    risk: float = 0.85
    attention: float = 0.5
    cover: float = 0.08
    pull: float = 0.2
    hurry: float = 0.6
    prize: float = 0.03
    overrun: float = 0.6
    bunching: float = 0.08
    inertia: float = 0.02
    arrival: float = 0.15
    good_shot: float = 0.25
    long_walk: float = 2.5
    unload_within: float = 0.6
    gun_stand_off: float = 1.5
    unload_risk: float = 0.25


class Standard(Player):
    temper = Temper()
    _foes: Foes

    def move_and_fire(self) -> Iterator[Action]:
        """Assaults first; then foot, while its transports can still take it aboard; then vehicles."""
        battle = self.battle
        self._foes = Foes(battle, battle.side)
        tasks = assign(battle, {unit: battle.at(unit) for unit in battle.at_hand()})
        yield from self._assaults()
        for unit in sorted(tasks, key=lambda unit: not unit.type.on_foot):
            if unit.id in self.battle.poses and not enemies_touching(self.battle, unit.side, self.battle.at(unit)):
                yield from (self._carry if unit.id in self.battle.loads else self._fight)(unit, tasks[unit])

    @property
    def foes(self) -> Foes:
        if self._foes.as_of != (self.battle.destroyed, self.battle.damaged):
            self._foes = Foes(self.battle, self.battle.side)
        return self._foes

    def _assaults(self) -> Iterator[Action]:
        for enemy, units in within_stride(self.battle).items():
            if assault := plan_assault(self.battle, enemy, units):
                yield assault

    def _fight(self, unit: Unit, task: Task) -> Iterator[Action]:
        battle = self.battle
        gain, target = self._best_shot(unit)
        if target and gain >= self.temper.good_shot * (1 + 2 * task.urgency + task.prize):
            yield Fire(unit.id, target.id)
        elif not target and (mount := self._ride(unit, task)):
            yield mount
        elif move := self._better_post(unit, task, battle.move_left(unit), gain):
            yield move
        elif target:
            yield Fire(unit.id, target.id)

    def _carry(self, carrier: Unit, task: Task) -> Iterator[Action]:
        """Drive on; or, near the goal or under fire, keep half a move to let the load out."""
        battle, load = self.battle, self.battle.unit(self.battle.loads[carrier.id])
        survey = survey_of(battle.setting)
        here = np.array([survey.grid.nearest(battle.at(carrier))])
        exposed = self.foes.weigh(carrier, here, self.temper.attention)[0][0] > self.temper.unload_risk
        has_targets = load.type.armor == "gun" and self.foes.weigh(load, here, 0.0)[1][0] > self.temper.good_shot / 2
        near = self._trip(carrier, task) < self.temper.unload_within * (
            self.temper.gun_stand_off if load.type.armor == "gun" else 1
        )
        budget = battle.move_left(carrier)
        if not (exposed or has_targets or near) or budget < battle.setting.mounting:
            yield from filter(None, [self._better_post(carrier, task, budget, 0)])
            return
        if not has_targets:
            yield from filter(None, [self._better_post(carrier, task, budget - battle.setting.mounting, 0)])
        yield from self.dismount(carrier, task.goal.at)
        if load.id in self.battle.poses and self.battle.move_left(load):
            yield from self._fight(load, task)

    def _best_shot(self, unit: Unit) -> tuple[float, Unit | None]:
        battle, chances = self.battle, self.battle.setting.chances
        gains = ((toll(chances.shot(shot)) * worth(battle, t), t) for t, shot in shooting.shots(battle, unit))
        return max(gains, key=lambda gain: gain[0], default=(0.0, None))

    def _ride(self, unit: Unit, task: Task) -> Mount | None:
        """Board a transport that is at hand, when the objective is a long walk away."""
        if not unit.type.on_foot or self.battle.has_acted(unit) or self._trip(unit, task) < self.temper.long_walk:
            return None
        for carrier in ways.empty_transports(self.battle, unit):
            worthwhile = self._trip(carrier, task) > 2 * self.temper.unload_within
            if worthwhile and (path := ways.way_aboard(self.battle, unit, carrier)) is not None:
                return Mount(unit.id, carrier.id, tuple(path))
        return None

    def _trip(self, unit: Unit, task: Task) -> float:
        """The moves between the unit and the goal."""
        return survey_of(self.battle.setting).trips(unit, self.battle.at(unit), [task.goal])[0]

    def _better_post(self, unit: Unit, task: Task, budget: int, gain_here: float) -> Move | None:
        """A move to the best post in reach, if it beats staying put by more than `gain_here`."""
        merit = self._merit(unit, task, self.posts(unit, budget))
        path = self.way_to_best(unit, budget, merit, gain_here + self.temper.inertia)
        return Move((ways.order_for(self.battle, unit, path, self._facing(unit, path[-1])),)) if path else None

    def _merit(self, unit: Unit, task: Task, posts: Ints) -> Floats:
        battle, temper, survey = self.battle, self.temper, survey_of(self.battle.setting)
        risk, best_shot = self.foes.weigh(unit, posts, temper.attention)
        risk += temper.overrun * self.foes.overrun(unit, posts) + temper.bunching * self._bunching(unit, posts)
        merit: Floats = temper.cover * survey.cover[posts] - temper.risk * worth(battle, unit) * risk
        if unit.id not in battle.loads and not self._is_last_turn:
            merit += temper.next_shot * best_shot
        return merit - self._drag(unit, task, survey.moves_to(task.goal, unit)[posts])

    def _drag(self, unit: Unit, task: Task, moves_to: Floats) -> Floats:
        """What it costs to be this far from the goal. A unit that takes no ground only follows the others."""
        temper = self.temper
        if not (self.battle.load_of(unit) or unit).holds_ground:
            return moves_to * (temper.pull / 4 if unit.type.weapon or unit.type.role else 0)
        short_of_it = temper.arrival * (5 if self._is_last_turn or task.prize else 1) * (moves_to > 0)
        return (temper.pull + temper.hurry * task.urgency + temper.prize * task.prize) * (moves_to + short_of_it)

    def _bunching(self, unit: Unit, posts: Ints) -> Ints:
        """How many friends would share a barrage with the unit at each post."""
        battle = self.battle
        if not battle.setting.sides[battle.setting.enemy_of[unit.side]].batteries:
            return np.zeros_like(posts)
        return battle.troops[unit.side].moved(unit, AWAY).count_near(battle.setting.grid.nodes, posts, BARRAGE)

    @property
    def _is_last_turn(self) -> bool:
        return self.battle.turn == self.battle.setting.scenario.turns

    def _facing(self, unit: Unit, at: Point) -> int | None:
        """Toward the nearest enemy with a gun."""
        guns = self.foes.guns
        return bearing(at, min(guns, key=lambda gun: distance(gun, at))) if guns and unit.type.armored else None
