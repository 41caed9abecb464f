"""`standard` with more craft, for `strong` to plan with. Its figures were tuned by self-play."""

from random import Random

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.bots.kernels.exposure import in_sight
from umpire.rules.odc.bots.kernels.merit import Weights, friends_near
from umpire.rules.odc.bots.plans import Task
from umpire.rules.odc.bots.standard import Standard
from umpire.rules.odc.bots.temper import Temper
from umpire.rules.odc.bots.worth import worth

SEASONED = Temper(
    next_shot=1.15, risk=1.0, attention=0.26, cover=0.095, pull=0.23, foot_pull=2.1, hurry=1.35, bunching=0.1,
    inertia=0.01, arrival=0.1,
    good_shot=0.07, impatience=1.1, long_walk=1.25, unload_within=0.75, unload_risk=0.21,
    good_odds=0.72, sure_odds=0.89, caution=4.0, party=4, widest=160,
    delay=0.64, quiet=0.3, spread=3.5, coasting=1.0,
)  # fmt: skip
FOOT_RISK, FOOT_SHOT = 1.55, 0.8
WARINESS = 1.7
"""The side that opens a turn may next face two enemy half-turns running, and the other may have two of its own."""
SHELLING, UNSEEN, NEIGHBOR = 0.7, 0.6, 0.2
"""The share of a barrage that a unit in sight expects; of that, out of sight; and more for each friend nearby."""
NEARBY = 600


class Veteran(Standard):
    """It fears artillery, minds who moves next, charges round flanks, and lays its own barrages with care."""

    lays_finely = True

    def __init__(self, chance: Random, temper: Temper = SEASONED, *, together: bool = True) -> None:
        super().__init__(chance, temper, together=together)

    def _weights(self, unit: Unit, task: Task) -> Weights:
        weights = super()._weights(unit, task)
        wariness = WARINESS if self.battle.first == unit.side else 1 / WARINESS
        risk, shot = (FOOT_RISK, FOOT_SHOT) if unit.type.on_foot else (1, 1)
        return weights._replace(risk=weights.risk * risk * wariness, next_shot=weights.next_shot * shot / wariness)

    def _merit(self, unit: Unit, task: Task, posts: Ints, merit: Floats) -> Floats:
        return super()._merit(unit, task, posts, merit) - SHELLING * worth(self.battle, unit) * self._shelling(
            unit, posts
        )

    def _shelling(self, unit: Unit, posts: Ints) -> Floats | float:
        survey, own = self.foes.survey, self.dispatches.lineup(self.battle)
        if not (tolls := survey.tolls.shelling(unit, unit.id in self.battle.damaged)).any():
            return 0
        seen = np.maximum(in_sight(survey.land, posts, self.foes.rows), UNSEEN)
        friends = friends_near(survey.grid.nodes, posts, own.rows, own.numbers[unit], NEARBY)
        shelling: Floats = tolls[survey.cover[posts]] * seen * (1 + NEIGHBOR * friends)
        return shelling
