"""Where a unit should stand.

A post is good for the shots that it offers next turn, flanks included, and for its cover and its nearness to the
unit's objective. It is bad for the fire that it draws.
"""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, bearing
from umpire.rules.odc.actions import Order
from umpire.rules.odc.battle.command import headquarters
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.bots.gauntlet import gauntlet
from umpire.rules.odc.bots.kernels.merit import Weights, add_merit
from umpire.rules.odc.bots.plans import Task
from umpire.rules.odc.bots.player import Player
from umpire.rules.odc.bots.scouting import Suspicions
from umpire.rules.odc.bots.temper import Temper
from umpire.rules.odc.bots.worth import worth


class PostFinder(Player):
    def __init__(self, chance: Random, temper: Temper) -> None:
        super().__init__(chance)
        self.temper = temper
        self._suspicions: Suspicions | None = None

    def toll_of(self, unit: Unit, path: Sequence[Point]) -> float:
        if not self.battle.setting.has_interruptions:
            return 0
        return self.temper.overwatch * gauntlet(self.battle, unit, path) * worth(self.battle, unit)

    def _is_scout(self, unit: Unit) -> bool:
        return bool(self._suspicions and self._suspicions.is_scout(self.battle, unit))

    def _shift(self, unit: Unit, task: Task, budget: int, gain_here: float, bonus: Floats | None = None) -> bool:
        """Order a move to the best post in reach, if it beats staying put by more than `gain_here`."""
        battle = self.battle
        if budget <= 0 or unit.id not in battle.poses:
            return False
        posts = self.posts(unit, budget)
        inertia = self.temper.inertia + self.temper.concealment * (unit.id in battle.hidden and not task.prize)
        merit = self._merit(unit, task, posts, np.zeros(len(posts)) if bonus is None else bonus)
        if path := self.way_to_best(unit, budget, posts, merit, gain_here + inertia):
            self.dispatches.add(unit, Order(unit.id, path, self._facing(unit, path)))
        return bool(path)

    def _merit(self, unit: Unit, task: Task, posts: Ints, merit: Floats) -> Floats:
        battle, foes, own = self.battle, self.foes, self.dispatches.lineup(self.battle)
        tolls, moves_to = (
            foes.survey.tolls.on_and_by(unit, unit.id in battle.damaged),
            foes.survey.moves_to(task.goal, unit),
        )
        forces = own.rows, own.numbers[unit], foes.rows
        add_merit(foes.survey.land, posts, *forces, tolls, moves_to, self._weights(unit, task), merit)
        if self._suspicions:
            merit += self._scouting(self._suspicions, unit, posts)
        if battle.setting.options.command == "on":
            merit -= self._disorder(unit, posts)
        return merit

    def _weights(self, unit: Unit, task: Task) -> Weights:
        battle, temper = self.battle, self.temper
        return Weights(
            temper.attention,
            temper.risk * worth(battle, unit),
            temper.overrun if unit.type.on_foot else 0.0,
            temper.bunching if battle.setting.sides[battle.enemy].batteries else 0.0,
            temper.cover,
            0.0 if unit.id in battle.loads or self._is_last_turn else temper.next_shot,
            *self._drag(unit, task),
        )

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

    def _drag(self, unit: Unit, task: Task) -> tuple[float, float]:
        """What each move from the goal costs, and how many not being there counts as.

        A unit that takes no ground only follows the others."""
        temper = self.temper
        if not (self.battle.load_of(unit) or unit).holds_ground:
            return temper.pull / 4 if unit.type.weapon or unit.type.role else 0.0, 0.0
        pull = temper.pull * (temper.foot_pull if unit.type.on_foot else 1)
        short_of_it = temper.arrival * (5 if self._is_last_turn or task.prize else 1)
        return pull + temper.hurry * task.urgency + temper.prize * task.prize, short_of_it

    @property
    def _is_last_turn(self) -> bool:
        return self.battle.turn == self.battle.setting.scenario.turns

    def _facing(self, unit: Unit, path: Sequence[Point]) -> int:
        """Toward the nearest enemy with a gun, or else the way that it was going."""
        if unit.type.armored and (guns := self.foes.guns.values()):
            return bearing(path[-1], min(guns, key=partial(math.dist, path[-1])))
        return bearing(path[-2] if len(path) > 1 else self.battle.at(unit), path[-1])
