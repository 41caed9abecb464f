"""`rush` heads for the nearest objective that its side does not hold, and fires whenever it has a target."""

from collections.abc import Iterator

from umpire.ground.measure import distance, point
from umpire.rules.odc.actions import Action, Fire, Move
from umpire.rules.odc.battle import shooting, ways
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.bots.plans import hunt
from umpire.rules.odc.bots.player import Player
from umpire.rules.odc.bots.survey import Goal, survey_of

NEARLY_THERE = 0.4
"""Moves from the goal at which a carrier lets its load out."""


class Rush(Player):
    def move_and_fire(self) -> Iterator[Action]:
        for unit in self.battle.at_hand():
            chances = self.battle.setting.chances
            shots = [(chances.shot(shot)[::-1], target) for target, shot in shooting.shots(self.battle, unit)]
            if shots and unit.id not in self.battle.loads:
                yield Fire(unit.id, max(shots, key=lambda shot: shot[0])[1].id)
            else:
                yield from self._advance(unit, under_fire=bool(shots))

    def _advance(self, unit: Unit, *, under_fire: bool) -> Iterator[Action]:
        battle, goal = self.battle, self._goal(unit)
        survey = survey_of(battle.setting)
        moves_to = survey.moves_to(goal, unit)
        here = float(moves_to[survey.grid.nearest(battle.at(unit))])
        if under_fire or here < NEARLY_THERE:
            yield from self.dismount(unit, goal.at)
        budget = self.battle.move_left(unit)
        if path := self.way_to_best(unit, budget, -moves_to[self.posts(unit, budget)], 0):
            yield Move((ways.order_for(self.battle, unit, path),))

    def _goal(self, unit: Unit) -> Goal:
        battle, at = self.battle, self.battle.at(unit)
        objectives = battle.setting.scenario.objectives
        wanted = [o for o in objectives if battle.board.holders.get(o.name) != unit.side] or objectives
        return Goal.of(min(wanted, key=lambda o: distance(at, point(o.at)))) if wanted else hunt(battle, at)
