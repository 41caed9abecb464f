"""What bots work out once about a scenario's ground and forces. It follows from the setting alone."""

import math
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from umpire.game.victory import Objective
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, hundredths, point
from umpire.ground.table import WHOLE_MOVE, Going, bases, mix_of
from umpire.rules.odc.battle.going import COVER, ROADS
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.exposure import Memo, count_near, weigh_posts
from umpire.rules.odc.bots.worth import toll, worth
from umpire.rules.odc.fire import Shot, cannot_harm
from umpire.rules.odc.units import Armor, Quality, Target, Weapon

MEMO_BYTES = 32_000_000
CHARGE = 1400
FAR = 50.0
"""Moves: stands for a goal that cannot be reached."""


class Goal(NamedTuple):
    at: Point
    radius: int

    @classmethod
    def of(cls, objective: Objective, margin: float = 0) -> "Goal":
        return cls(point(objective.at), hundredths(objective.radius + margin))


class Survey:
    """`is_post` marks the nodes that bots consider stopping on: a thin lattice, thicker in cover and on roads."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.grid = setting, setting.grid
        grid, table = setting.grid, setting.table
        self.cover: Ints = (grid.kinds & mix_of(COVER) != 0).astype(np.int64)
        row, column = np.divmod(np.arange(len(grid.nodes)), grid.columns)
        inland = (row > 0) & (column > 0) & (row < grid.rows - 1) & (column < grid.columns - 1)
        useful = grid.kinds & mix_of(COVER | ROADS) != 0
        self.is_post = inland & ((row + column) % 2 == 0) & (useful | (row % 2 == 0))
        self.bands: Ints = np.array([hundredths(limit) ** 2 for limit in setting.rules.direct_fire.bands])
        self.skyline = table.skyline.corners, table.skyline.rows, table.limits
        rows = min(len(grid.nodes), MEMO_BYTES // len(grid.nodes))
        self.memo: Memo = np.zeros((rows, len(grid.nodes)), np.int8)
        self.owners: Ints = np.arange(rows, dtype=np.int64)
        self._moves_to = lru_cache(maxsize=512)(self._field)
        self.lookouts = lru_cache(maxsize=256)(self._lookouts)
        self._tolls = cache(self._toll_table)

    def moves_to(self, goal: Goal, unit: Unit) -> Floats:
        """How many of the unit's moves each node is from the goal."""
        return self._moves_to(goal, self.setting.going(unit))

    def tolls(self, firer: Unit, target: Unit, damaged: bool) -> Floats:
        """The expected toll of a shot, by the target's cover, by flank and by range band."""
        armor = target.type.armor
        return self._tolls(firer.weapon_against(armor), firer.quality, armor, damaged)

    def _lookouts(self, at: Point) -> Ints:
        """1 for each node that sees the point."""
        return self.setting.table.seen_from(at, self.grid.nodes)

    def _field(self, goal: Goal, going: Going) -> Floats:
        """Where the goal itself is closed to the unit, the nearest open ground stands in for it."""
        gaps = np.hypot(*(self.grid.nodes - goal.at).T)
        gaps[~self.grid.open_to(going)] = np.inf
        inside = np.flatnonzero(gaps <= max(goal.radius, gaps.min()))
        return np.minimum(self.grid.costs_to(inside, going) / WHOLE_MOVE, FAR)

    def _toll_table(self, weapon: Weapon | None, quality: Quality, armor: Armor, damaged: bool) -> Floats:
        rules = self.setting.rules
        table = np.zeros((2, 2, len(self.bands)))
        if weapon and not cannot_harm(weapon, armor, rules):
            for cover, flank, band in product((0, 1), (0, 1), range(len(rules.direct_fire.weapons[weapon]))):
                target = Target(armor, cover=bool(cover), damaged=damaged)
                shot = Shot(weapon, target, rules.direct_fire.bands[band], quality, bool(flank))
                table[cover, flank, band] = toll(self.setting.chances.shot(shot))
        return table


@lru_cache(maxsize=8)
def survey_of(setting: Setting) -> Survey:
    return Survey(setting)


class Foes:
    """The enemy as it stands, packed for weighing posts against."""

    def __init__(self, battle: Battle, side: str) -> None:
        self.survey = survey = survey_of(battle.setting)
        self.units = battle.enemies(side)
        self.as_of = battle.destroyed, battle.damaged
        front = math.cos(math.radians(battle.setting.rules.table.front))
        poses = [battle.poses[unit.id] for unit in self.units]
        nodes = [survey.grid.nearest(pose.at) for pose in poses]
        angles = [math.radians(pose.facing) for pose in poses]
        rows = [(node, math.sin(angle), -math.cos(angle), front) for node, angle in zip(nodes, angles, strict=True)]
        self._rows: Floats = np.array(rows, np.float64).reshape(-1, 4)
        self._cover: list[int] = survey.cover[nodes].tolist()
        self._worths: Floats = np.array([worth(battle, unit) for unit in self.units]).reshape(-1, 1, 1)
        self._armor = bases((battle.at(unit) for unit in self.units if unit.type.armored), CHARGE)
        self._harms: dict[object, tuple[Floats, Floats]] = {}

    def weigh(self, unit: Unit, posts: Ints, attention: float) -> tuple[Floats, Floats]:
        """Each post's risk and its best shot. `attention` is the chance that a foe that sees the unit picks it."""
        survey, (theirs, own) = self.survey, self._harm_tables(unit)
        ground = survey.skyline, survey.memo, survey.owners, survey.grid.nodes, survey.cover, survey.bands
        safety, best_shot = weigh_posts(*ground, posts, self._rows, theirs * attention, own)
        return 1 - safety, best_shot

    def overrun(self, unit: Unit, posts: Ints) -> Floats:
        """1 for each post where a stand would be in the open within a charge of enemy armor."""
        if not unit.type.on_foot:
            return np.zeros(len(posts))
        return np.minimum(count_near(self.survey.grid.nodes, posts, self._armor), 1.0) * (1 - self.survey.cover[posts])

    def _harm_tables(self, unit: Unit) -> tuple[Floats, Floats]:
        tolls, damaged = self.survey.tolls, self.as_of[1]
        alike = unit.name, unit.quality, unit.anti_tank, unit.id in damaged
        if alike not in self._harms:
            theirs = [tolls(foe, unit, unit.id in damaged)[:, 0] for foe in self.units]
            own = [tolls(unit, foe, foe.id in damaged)[c] for foe, c in zip(self.units, self._cover, strict=True)]
            shape = -1, 2, len(self.survey.bands)
            self._harms[alike] = np.array(theirs).reshape(shape), np.array(own).reshape(shape) * self._worths
        return self._harms[alike]
