"""The enemy as it stands, packed for weighing posts against."""

import math

import numpy as np

from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.exposure import weigh_posts
from umpire.rules.odc.bots.survey import survey_of
from umpire.rules.odc.bots.worth import worth

CHARGE = 1400


class Foes:
    """`as_of` is what was destroyed and damaged at the time. `guns` is where those that threaten a tank stand."""

    def __init__(self, battle: Battle, side: str) -> None:
        self.survey = survey_of(battle.setting)
        self.as_of = battle.destroyed, battle.damaged
        places, roster = battle.enemy_of(side).places, battle.setting.forces[battle.setting.enemy_of[side]]
        self.guns: list[Point] = [at for unit, at in places.items() if unit.type.weapon in ("A", "B", "C")]
        self._armor = Crowd({unit: at for unit, at in places.items() if unit.type.armored})
        self._front = math.cos(math.radians(battle.setting.rules.table.front))
        rows = [self._row(battle, number, unit) for number, unit in enumerate(roster) if unit in places]
        self._rows: Floats = np.array(rows, np.float64).reshape(-1, 6)

    def _row(self, battle: Battle, number: int, unit: Unit) -> tuple[float, ...]:
        at, facing = battle.poses[unit.id]
        ahead = math.sin(math.radians(facing)), -math.cos(math.radians(facing))
        return number, self.survey.grid.nearest(at), unit.id in battle.damaged, worth(battle, unit), *ahead

    def weigh(self, unit: Unit, posts: Ints, attention: float) -> tuple[Floats, Floats]:
        """Each post's risk and its best shot. `attention` is the chance that a foe that sees the unit picks it."""
        survey = self.survey
        ground = *survey.skyline, survey.memo, survey.owners, survey.grid.nodes, survey.cover, survey.bands
        tolls = survey.tolls_on(unit, unit.id in self.as_of[1]), survey.tolls_by(unit)
        return weigh_posts(*ground, posts, self._rows, self._front, attention, *tolls)

    def overrun(self, unit: Unit, posts: Ints) -> Ints | int:
        """1 for each post where a stand would be in the open within a charge of enemy armor."""
        if not unit.type.on_foot:
            return 0
        tanks = self._armor.count_near(self.survey.grid.nodes, posts, CHARGE)
        exposed: Ints = np.minimum(tanks, self.survey.in_the_open[posts])
        return exposed
