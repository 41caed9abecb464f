"""`rush` heads for the nearest objective that its side does not hold, and fires whenever it has a target."""

from collections.abc import Iterator

from umpire.ground.measure import distance, point
from umpire.rules.odc.actions import Action, Fire, Move, Watch
from umpire.rules.odc.battle import shooting, ways
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.bots.plans import hunt
from umpire.rules.odc.bots.player import Player
from umpire.rules.odc.bots.survey import Goal, survey_of

NEARLY_THERE = 0.4
"""Moves from the goal at which a carrier lets its load out."""


class Rush(Player):
    def move_and_fire(self, units: list[Unit]) -> Iterator[Action]:
        for unit in units:
            target = self._target(unit)
            if self.can_move(unit) and (not target or unit.id in self.battle.loads):
                yield from self._advance(unit, under_fire=bool(target))
                target = self._target(unit)
            while target and unit.id not in self.battle.loads:
                yield Fire(unit.id, target.id)
                target = self._target(unit)

    def watch(self, unit: Unit) -> Watch:
        return Watch("first")

    def _target(self, unit: Unit) -> Unit | None:
        battle, chances = self.battle, self.battle.setting.chances
        shots = shooting.shots(battle, unit) if unit.id in battle.poses and battle.shots_left(unit) else ()
        return max(shots, key=lambda each: chances.shot(each[1])[::-1], default=(None,))[0]

    def _advance(self, unit: Unit, *, under_fire: bool) -> Iterator[Action]:
        battle, goal = self.battle, self._goal(unit)
        survey = survey_of(battle.setting)
        moves_to = survey.moves_to(goal, unit)
        here = float(moves_to[survey.grid.nearest(battle.at(unit))])
        if under_fire or here < NEARLY_THERE:
            yield from self.dismount(unit, goal.at)
        budget = self.battle.move_left(unit)
        posts = self.posts(unit, budget)
        if path := self.way_to_best(unit, budget, posts, -moves_to[posts], 0):
            yield Move((ways.order_for(self.battle, unit, path),))

    def _goal(self, unit: Unit) -> Goal:
        battle, at = self.battle, self.battle.at(unit)
        objectives = battle.setting.scenario.objectives
        wanted = [o for o in objectives if battle.holders.get(o.name) != unit.side] or objectives
        return Goal.of(min(wanted, key=lambda o: distance(at, point(o.at)))) if wanted else hunt(battle, at)
