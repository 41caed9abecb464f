"""The enemy as it stands, packed for weighing posts against."""

import math

import numpy as np

from benchmarks.frozen.bots.exposure import weigh_posts
from benchmarks.frozen.bots.survey import survey_of
from benchmarks.frozen.bots.worth import worth
from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle, Pose

CHARGE = 1400
TANK_KILLERS = "A", "B", "C", "atgm-old", "atgm-new"


class Foes:
    """`guns` is where those that threaten a tank stand. One that was last seen somewhere is feared there."""

    def __init__(self, battle: Battle, side: str) -> None:
        self.survey = survey_of(battle.setting)
        self._as_of = battle.destroyed, battle.damaged, battle.hidden
        places = battle.enemy_of(side).places
        self.guns: list[Point] = [at for unit, at in places.items() if unit.weapon_against("IV") in TANK_KILLERS]
        self._armor = Crowd({unit: at for unit, at in places.items() if unit.type.armored})
        self._front = math.cos(math.radians(battle.setting.rules.table.front))
        rows = [self._row(battle, unit, battle.poses[unit.id], worth(battle, unit)) for unit in places]
        rows += [self._row(battle, battle.unit(unit), Pose(at, 0), 0) for unit, (at, _) in battle.last_seen.items()]
        self._rows: Floats = np.array(rows, np.float64).reshape(-1, 6)

    def are_those_of(self, battle: Battle) -> bool:
        """In one's own half of a turn the enemy does not move, so these are all that can change it."""
        destroyed, damaged, hidden = self._as_of
        return battle.destroyed is destroyed and battle.damaged is damaged and battle.hidden is hidden

    def _row(self, battle: Battle, unit: Unit, pose: Pose, prize: float) -> tuple[float, ...]:
        kind, angle = self.survey.kinds[unit.side].numbers[unit], math.radians(pose.facing)
        return (
            kind,
            self.survey.grid.nearest(pose.at),
            unit.id in battle.damaged,
            prize,
            math.sin(angle),
            -math.cos(angle),
        )

    def weigh(self, unit: Unit, posts: Ints, attention: float) -> tuple[Floats, Floats]:
        """Each post's risk and its best shot. `attention` is the chance that a foe that sees the unit picks it."""
        survey = self.survey
        ground = *survey.skyline, survey.memo, survey.owners, survey.grid.nodes, survey.cover, survey.bands
        tolls = survey.tolls(unit, unit.id in self._as_of[1])
        return weigh_posts(*ground, posts, self._rows, self._front, attention, *tolls)

    def overrun(self, unit: Unit, posts: Ints) -> Ints | int:
        """1 for each post where a stand would be in the open within a charge of enemy armor."""
        if not unit.type.on_foot:
            return 0
        tanks = self._armor.count_near(self.survey.grid.nodes, posts, CHARGE)
        exposed: Ints = np.minimum(tanks, self.survey.in_the_open[posts])
        return exposed
