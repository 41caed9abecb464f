"""What each kind of unit can expect to do to each other kind, as tables for the kernels."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from umpire.ground.kernels import Floats
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.bots.worth import toll
from umpire.rules.odc.fire import Shot, cannot_harm


class Kinds(NamedTuple):
    """One of each kind of unit that a side has, and for each unit the number of its kind."""

    examples: list[Unit]
    numbers: dict[Unit, int]


def _kinds(units: Sequence[Unit]) -> Kinds:
    examples = {(unit.name, unit.quality, unit.anti_tank): unit for unit in units}
    numbers = {kind: number for number, kind in enumerate(examples)}
    return Kinds(list(examples.values()), {unit: numbers[unit.name, unit.quality, unit.anti_tank] for unit in units})


class Tolls:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.kinds = {side: _kinds(units) for side, units in setting.forces.items()}
        self.of_strikes: dict[object, Floats] = {}
        self.on_and_by = cache(self._tolls_of)
        self.by = cache(self._tolls_in_plight)
        self.shelling = cache(self._shelling)
        self._tolls = cache(self._toll_table)
        self._on = cache(self._tolls_on)
        self._by = cache(self._tolls_by)

    def _tolls_of(self, unit: Unit, damaged: bool) -> tuple[Floats, Floats]:
        """The tolls on the unit, and by it. Units of one kind share them."""
        return self._on(self._like(unit), damaged), self.by(unit, False, False)

    def _tolls_in_plight(self, unit: Unit, suppressed: bool, hasty: bool) -> Floats:
        return self._by(self._like(unit), suppressed, hasty)

    def _like(self, unit: Unit) -> Unit:
        return self.kinds[unit.side].examples[self.kinds[unit.side].numbers[unit]]

    def _tolls_on(self, target: Unit, damaged: bool) -> Floats:
        """The expected toll of each kind of enemy's shot at the unit's front, by the unit's cover and by range band."""
        return np.array([self._toll(firer, target, damaged)[:, 0] for firer in self._enemies(target)])

    def _tolls_by(self, firer: Unit, *plight: bool) -> Floats:
        """The expected toll of the unit's shot at each kind of enemy, by its damage, cover, flank and range band."""
        return np.array([[self._toll(firer, t, hit, *plight) for hit in (False, True)] for t in self._enemies(firer)])

    def _enemies(self, unit: Unit) -> list[Unit]:
        return self.kinds[self.setting.enemy_of[unit.side]].examples

    def _toll(self, firer: Unit, target: Unit, damaged: bool, suppressed: bool = False, hasty: bool = False) -> Floats:
        weapon, aimed_at = firer.weapon_against(target.type.armor), target.type.as_target(damaged=damaged)
        return self._tolls(
            weapon and Shot(weapon, aimed_at, 0, firer.quality, False, suppressed, hasty, firer.type.fire_control)
        )

    def _shelling(self, unit: Unit, damaged: bool) -> Floats:
        """The expected toll of all the enemy's batteries on the unit, in the open and in cover."""
        batteries = () if unit.type.flies else self.setting.sides[self.setting.enemy_of[unit.side]].batteries
        targets, barrage = (unit.as_target[cover, damaged] for cover in (False, True)), self.setting.chances.barrage
        return np.array(
            [sum(toll(barrage(battery.weight, False, target)) for battery in batteries) for target in targets]
        )

    def _toll_table(self, shot: Shot | None) -> Floats:
        chart, table = self.setting.rules.fire_chart, np.zeros((2, 2, len(self.setting.rules.fire_chart.bands)))
        if shot and not cannot_harm(shot.weapon, shot.target.armor, self.setting.rules):
            for cover, flank, band in product((0, 1), (0, 1), range(len(chart.weapons[shot.weapon]))):
                target = shot.target._replace(cover=bool(cover) and shot.target.armor != "helicopter")
                varied = shot._replace(target=target, range=chart.bands[band], flank=bool(flank))
                table[cover, flank, band] = toll(self.setting.chances.shot(varied))
        return table
