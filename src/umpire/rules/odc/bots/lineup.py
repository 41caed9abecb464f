"""One side's units, packed for the kernels."""

from collections.abc import Mapping

import numpy as np

from umpire.ground.kernels import Floats
from umpire.ground.measure import Point
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.kernels import DAMAGED, FACING, WORTH, X, Y
from umpire.rules.odc.bots.kernels.sides import locate
from umpire.rules.odc.bots.survey import survey_of
from umpire.rules.odc.bots.worth import worth


class Lineup:
    """`numbers` gives each unit's place among the `rows`. After the `units` come those that are only `remembered`."""

    def __init__(self, battle: Battle, side: str, remembered: Mapping[Unit, Point] | None = None) -> None:
        survey, crowd, poses = survey_of(battle.setting), battle.troops[side], battle.poses
        self.units = list(crowd.places)
        self.numbers = dict(zip(self.units, range(len(self.units)), strict=True))
        rows: Floats = survey.profiles[side].take([unit.number for unit in (*self.units, *(remembered or ()))], 0)
        here = rows[: len(self.units)]
        here[:, X : Y + 1], here[:, FACING] = crowd.centers, [poses[unit.id].facing for unit in self.units]
        for unit in map(battle.setting.units.__getitem__, (*battle.damaged, *battle.loads)):
            if (number := self.numbers.get(unit)) is not None:
                rows[number, DAMAGED], rows[number, WORTH] = unit.id in battle.damaged, worth(battle, unit)
        if remembered:
            rows[len(here) :, X : Y + 1], rows[len(here) :, WORTH] = np.array([*remembered.values()]), 0
        locate(*survey.chart, rows)
        self.rows = rows
