"""`standard` weighs each unit's best shot against the best post that it could move to.

A post is good for the shots that it offers next turn, flanks included, and for its cover and its nearness to the
unit's objective; it is bad for the fire that it draws. Shots are chosen one at a time by expected toll, so fire
gathers on what is already damaged.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.frozen.bots.assaults import plan_assault, within_stride
from benchmarks.frozen.bots.foes import Foes
from benchmarks.frozen.bots.gauntlet import gauntlet
from benchmarks.frozen.bots.plans import Task, assign, within_command
from benchmarks.frozen.bots.player import Player
from benchmarks.frozen.bots.scouting import Suspicions
from benchmarks.frozen.bots.survey import survey_of
from benchmarks.frozen.bots.worth import toll, worth
from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, bearing, distance
from umpire.rules.odc.actions import Action, Fire, Mount, Move, Watch
from umpire.rules.odc.battle import shooting, ways
from umpire.rules.odc.battle.command import headquarters
from umpire.rules.odc.battle.measuring import enemies_touching
from umpire.rules.odc.battle.roster import Unit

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
    overwatch: float = 0.8
    ambush: int = 10
    concealment: float = 0.04
    scouting: float = 0.1
    wariness: float = 0.06
    leash: float = 0.25
    stragglers: float = 0.03


class Standard(Player):
    temper = Temper()
    _foes: Foes
    _suspicions: Suspicions | None = None

    def move_and_fire(self, units: list[Unit]) -> Iterator[Action]:
        """Assaults; then scouts and HQs; then foot, while its transports can still take it aboard; then vehicles."""
        battle, options = self.battle, self.battle.setting.options
        self._foes = Foes(battle, battle.side)
        if options.hidden == "on":
            self._suspicions = self._suspicions or Suspicions(battle)
            self._suspicions.look_around(battle)
        tasks = assign(battle, {unit: battle.at(unit) for unit in units})
        tasks = within_command(battle, tasks) if options.command == "on" else tasks
        yield from self._assaults(units)
        for unit in sorted(tasks, key=lambda u: (not (self._is_scout(u) or battle.is_hq(u)), not u.type.on_foot)):
            if unit.id in self.battle.poses and not enemies_touching(self.battle, unit.side, self.battle.at(unit)):
                yield from (self._carry if self._is_carrying(unit) else self._fight)(unit, tasks[unit])

    def watch(self, unit: Unit) -> Watch:
        """A hidden unit waits for a shot that is worth being found for."""
        return Watch("best", least=self.temper.ambush if unit.id in self.battle.hidden else 0)

    def toll_of(self, unit: Unit, path: Sequence[Point]) -> float:
        return self.temper.overwatch * gauntlet(self.battle, unit, path) * worth(self.battle, unit)

    @property
    def foes(self) -> Foes:
        if not self._foes.are_those_of(self.battle):
            self._foes = Foes(self.battle, self.battle.side)
        return self._foes

    def _is_scout(self, unit: Unit) -> bool:
        return bool(self._suspicions and self._suspicions.is_scout(self.battle, unit))

    def _is_carrying(self, unit: Unit) -> bool:
        """A carrier with a missile fights, load and all, while it has a good shot."""
        if unit.id not in self.battle.loads or not self.can_move(unit):
            return False
        return not unit.anti_tank or self._best_shot(unit)[0] < self.temper.good_shot

    def _assaults(self, units: list[Unit]) -> Iterator[Action]:
        for enemy, near in within_stride(self.battle).items():
            if assault := plan_assault(self.battle, enemy, [unit for unit in near if unit in units]):
                yield assault

    def _fight(self, unit: Unit, task: Task) -> Iterator[Action]:
        battle = self.battle
        gain, target = self._best_shot(unit)
        if battle.firing_move(unit):
            yield from self._fight_on_the_move(unit, task, gain)
        elif target and gain >= self.temper.good_shot * (1 + 2 * task.urgency + task.prize):
            yield Fire(unit.id, target.id)
        elif not target and (mount := self._ride(unit, task)):
            yield mount
        elif move := self._better_post(unit, task, battle.move_left(unit), gain):
            yield move
        elif target:
            yield Fire(unit.id, target.id)

    def _fight_on_the_move(self, unit: Unit, task: Task, gain: float) -> Iterator[Action]:
        """O25: with a good shot, fire and then move. Otherwise move to where there is one, if that is near enough."""
        short = min(self.battle.firing_move(unit), self.battle.move_left(unit))
        if gain < self.temper.good_shot and short:
            shots = self.foes.weigh(unit, self.posts(unit, short), 0.0)[1] * (unit.id not in self.battle.adrift)
            near = self._better_post(unit, task, short, 0, shots) if shots.max() > 0 else None
            yield from filter(None, [near or self._better_post(unit, task, self.battle.move_left(unit), gain)])
        while unit.id in self.battle.poses and (target := self._best_shot(unit)[1]):
            yield Fire(unit.id, target.id)
        if unit.id in self.battle.fired_first:
            yield from filter(None, [self._better_post(unit, task, self.battle.move_left(unit), 0)])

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
        if not (unit.type.on_foot and self.can_move(unit)) or self.battle.has_acted(unit):
            return None
        if self._trip(unit, task) < self.temper.long_walk:
            return None
        return self.boarding(unit, lambda carrier: self._trip(carrier, task) > 2 * self.temper.unload_within)

    def _trip(self, unit: Unit, task: Task) -> float:
        """The moves between the unit and the goal."""
        return survey_of(self.battle.setting).trips(unit, self.battle.at(unit), [task.goal])[0]

    def _better_post(
        self, unit: Unit, task: Task, budget: int, gain_here: float, bonus: Floats | float = 0
    ) -> Move | None:
        """A move to the best post in reach, if it beats staying put by more than `gain_here`."""
        if not self.can_move(unit):
            return None
        merit = self._merit(unit, task, self.posts(unit, budget)) + bonus
        inertia = self.temper.inertia + self.temper.concealment * (unit.id in self.battle.hidden and not task.prize)
        path = self.way_to_best(unit, budget, merit, gain_here + inertia)
        return Move((ways.order_for(self.battle, unit, path, self._facing(unit, path[-1])),)) if path else None

    def _merit(self, unit: Unit, task: Task, posts: Ints) -> Floats:
        battle, temper, survey = self.battle, self.temper, survey_of(self.battle.setting)
        risk, best_shot = self.foes.weigh(unit, posts, temper.attention)
        risk += temper.overrun * self.foes.overrun(unit, posts) + temper.bunching * self._bunching(unit, posts)
        merit: Floats = temper.cover * survey.cover[posts] - temper.risk * worth(battle, unit) * risk
        if unit.id not in battle.loads and not self._is_last_turn:
            merit += temper.next_shot * best_shot
        if self._suspicions:
            merit += self._scouting(self._suspicions, unit, posts)
        if battle.setting.options.command == "on":
            merit -= self._disorder(unit, posts)
        return merit - self._drag(unit, task, survey.moves_to(task.goal, unit)[posts])

    def _scouting(self, suspicions: Suspicions, unit: Unit, posts: Ints) -> Floats:
        """Cheap units go and look, and the others keep their distance until they have."""
        if self._is_scout(unit):
            return self.temper.scouting * suspicions.found_from(self.battle, posts)
        return -self.temper.wariness * worth(self.battle, unit) * suspicions.danger_at(self.battle, posts)

    def _disorder(self, unit: Unit, posts: Ints) -> Floats:
        """What it costs to be out of the HQ's range; or for the HQ, to leave its units behind."""
        battle, formation, nodes = self.battle, self.battle.formation_id(unit), self.battle.setting.grid.nodes
        hq, reach = headquarters(battle, formation)
        if unit is not hq:
            return np.where(Crowd({hq: battle.at(hq)}).count_near(nodes, posts, reach), 0.0, self.temper.leash)
        own = {u: at for u, at in battle.troops[unit.side].places.items() if battle.formation_id(u) == formation}
        return -self.temper.stragglers * Crowd(own).count_near(nodes, posts, reach).astype(np.float64)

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
