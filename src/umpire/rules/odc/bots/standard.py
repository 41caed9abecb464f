"""`standard` weighs each unit's best shot against the best post that it could move to.

Shots are chosen one at a time by expected toll, so fire gathers on what is already damaged.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from umpire.rules.odc.actions import Action, Fire, Mount, Watch
from umpire.rules.odc.battle import shooting
from umpire.rules.odc.battle.engagements import is_engaged
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.assaults import plan_assault, within_stride
from umpire.rules.odc.bots.plans import Task, assign, within_command
from umpire.rules.odc.bots.posts import PostFinder
from umpire.rules.odc.bots.scouting import Suspicions
from umpire.rules.odc.bots.temper import USUAL, Temper


class Standard(PostFinder):
    def __init__(self, chance: Random, temper: Temper = USUAL, *, together: bool = True) -> None:
        """Unless it may send them `together`, each move is an action of its own."""
        super().__init__(chance, temper)
        self._together = together

    def move_and_fire(self, units: list[Unit]) -> Iterator[Action]:
        """Assaults; then scouts and HQs; then foot, while its transports can still take it aboard; then vehicles."""
        battle, options = self.battle, self.battle.setting.options
        if options.hidden == "on":
            self._suspicions = self._suspicions or Suspicions(battle)
            self._suspicions.look_around(battle)
        tasks = assign(battle, self.foes, {unit: battle.at(unit) for unit in units}, self.temper)
        tasks = within_command(battle, tasks) if options.command == "on" else tasks
        one_by_one = not self._together or _moves_bear_on_each_other(battle)
        yield from self._assaults(units, one_by_one=one_by_one)
        busy = self.battle.troops[battle.side].meeting(self.battle.enemy_of(battle.side), battle.setting.contact)
        for unit in self._in_order([unit for unit in tasks if unit not in busy]):
            if unit.id in self.battle.poses:
                yield from (self._carry if self._is_carrying(unit) else self._fight)(unit, tasks[unit])
            if one_by_one:
                yield from self.dispatches.send()
        yield from self.dispatches.send()

    def _in_order(self, units: list[Unit]) -> list[Unit]:
        units.sort(key=lambda unit: not unit.type.on_foot)
        if self._suspicions or self.battle.setting.options.command == "on":
            units.sort(key=lambda unit: not (self._is_scout(unit) or self.battle.is_hq(unit)))
        return units

    def watch(self, unit: Unit) -> Watch:
        """A hidden unit waits for a shot that is worth being found for."""
        return Watch("best", least=self.temper.ambush if unit.id in self.battle.hidden else 0)

    def _is_carrying(self, unit: Unit) -> bool:
        """A carrier with a missile fights, load and all, while it has a good shot."""
        if unit.id not in self.battle.loads or not self.can_move(unit):
            return False
        return not unit.anti_tank or self._best_shot(unit)[0] < self.temper.good_shot

    def _assaults(self, units: list[Unit], *, one_by_one: bool) -> Iterator[Action]:
        sent = set[Unit]()
        for enemy, near in within_stride(self.battle, self.dispatches.lineup(self.battle), self.foes, units):
            battle, own = self.battle, self.dispatches.lineup(self.battle)
            if near := [unit for unit in near if unit not in sent]:
                for unit, order in plan_assault(battle, own, self.foes, enemy, near, self.temper).items():
                    self.dispatches.add(unit, order)
                    sent.add(unit)
            if one_by_one:
                yield from self.dispatches.send()
        yield from self.dispatches.send()

    def _fight(self, unit: Unit, task: Task) -> Iterator[Action]:
        battle = self.battle
        gain, target = self._best_shot(unit)
        if battle.firing_move(unit):
            yield from self._fight_on_the_move(unit, task, gain)
        elif target and gain >= self.temper.good_shot * (1 + self.temper.impatience * task.urgency + task.prize):
            yield Fire(unit.id, target.id)
        elif not target and (mount := self._ride(unit, task)):
            yield mount
        elif not self._shift(unit, task, battle.move_left(unit), gain) and target:
            yield Fire(unit.id, target.id)

    def _fight_on_the_move(self, unit: Unit, task: Task, gain: float) -> Iterator[Action]:
        """O25: with a good shot, fire and then move. Otherwise move to where there is one, if that is near enough."""
        short = min(self.battle.firing_move(unit), self.battle.move_left(unit))
        if gain < self.temper.good_shot and short:
            shots = self.foes.weigh(unit, self.posts(unit, short), 0.0)[1] * (unit.id not in self.battle.adrift)
            is_near = shots.max() > 0 and self._shift(unit, task, short, 0, shots)
            if is_near or self._shift(unit, task, self.battle.move_left(unit), gain):
                yield from self.dispatches.send()
        while unit.id in self.battle.poses and (target := self._best_shot(unit)[1]):
            yield Fire(unit.id, target.id)
        if unit.id in self.battle.fired_first:
            self._shift(unit, task, self.battle.move_left(unit), 0)

    def _carry(self, carrier: Unit, task: Task) -> Iterator[Action]:
        """Drive on; or, near the goal or under fire, keep half a move to let the load out."""
        battle, load = self.battle, self.battle.unit(self.battle.loads[carrier.id])
        here, temper = np.array([battle.setting.grid.nearest(battle.at(carrier))]), self.temper
        is_gun = load.type.armor == "gun"
        has_targets = is_gun and self.foes.weigh(load, here, 0.0)[1][0] > temper.good_shot / 2
        near = self._trip(carrier, task) < temper.unload_within * (temper.gun_stand_off if is_gun else 1)
        unloads = has_targets or near or self.foes.weigh(carrier, here, temper.attention)[0][0] > temper.unload_risk
        budget = battle.move_left(carrier)
        if not unloads or budget < battle.setting.mounting:
            self._shift(carrier, task, budget, 0)
            return
        if not has_targets:
            self._shift(carrier, task, budget - battle.setting.mounting, 0)
        yield from self.dispatches.send()
        yield from self.dismount(carrier, task.goal.at)
        if load.id in self.battle.poses and self.battle.move_left(load):
            yield from self._fight(load, task)

    def _best_shot(self, unit: Unit) -> tuple[float, Unit | None]:
        """Not at an enemy in close combat, nor twice with a helicopter's gun."""
        battle, barred = self.battle, list[Unit]()
        if not battle.shots_left(unit) or unit.id in battle.adrift:
            return 0, None
        while (shot := self.foes.best_shot(battle, unit, barred))[1]:
            if not (is_engaged(battle, shot[1]) or shooting.gun_is_spent(battle, unit, shot[1])):
                return (0, None) if is_engaged(battle, unit) else shot
            barred.append(shot[1])
        return shot

    def _ride(self, unit: Unit, task: Task) -> Mount | None:
        """Board a transport that is at hand, when the objective is a long walk away."""
        if not (unit.type.on_foot and self.can_move(unit)) or self.battle.has_acted(unit):
            return None
        if self._trip(unit, task) < self.temper.long_walk:
            return None
        return self.boarding(unit, lambda carrier: self._trip(carrier, task) > 2 * self.temper.unload_within)

    def _trip(self, unit: Unit, task: Task) -> float:
        """The moves between the unit and the goal."""
        return self.foes.survey.trips(self.battle.setting.going(unit), self.battle.at(unit), (task.goal,))[0]


def _moves_bear_on_each_other(battle: Battle) -> bool:
    """A move may be cut short, a teammate may take its place, an HQ's decides who is in range, and a shaken unit's
    depends on who is left to fear."""
    setting = battle.setting
    return setting.has_interruptions or bool(battle.hands_off) or setting.options.command == "on" or setting.has_morale
