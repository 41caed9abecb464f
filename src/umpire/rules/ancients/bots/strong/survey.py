"""The places that one unit might take, and the enemies that are near enough to matter."""

from contextlib import suppress
from functools import cached_property

import numpy as np

from umpire.core.errors import Refused
from umpire.ground.blocks import TURNS
from umpire.ground.kernels import Ints
from umpire.ground.measure import hundredths
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import rivers
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.bots.strong.arrays import Blocks, Bools, rows_of
from umpire.rules.ancients.bots.strong.odds import Plight
from umpire.rules.ancients.bots.strong.position import Position
from umpire.rules.ancients.bots.strong.reach import reach_of

FOES_MINDED = 8
SLIDES = 0, -0.4, 0.4, -0.95, 0.95
"""The shares of its longest slide at which a charger looks for room."""
SNUG = 8
"""How far a charger may seem to overlap a block that it only touches."""
FACES = tuple(TURNS)
HERE, OVER_THE_RIVER, NOWHERE = 0, 1, -1


class Survey:
    """Its `places` are `HERE`; then `OVER_THE_RIVER`, if the unit can cross; then the `landings` of its charges;
    and then the ends of its `marches`. `landing` has the place for each foe and face, or `NOWHERE`.

    Places that differ only in facing share one of the `spots`, and `spot` says which."""

    def __init__(self, position: Position, unit: Unit) -> None:
        self.position, self.battle, self.unit = position, position.battle, unit
        self._two_moves, self._stand = 2 * hundredths(unit.type.move), position.setting.stand
        self.foe_rows = self._foes_minded()
        self.foes = [position.units[row] for row in self.foe_rows]
        self.foe_blocks = position.blocks.only(self.foe_rows)
        self.near_rows = position.around(unit, self._two_moves + 6 * self._stand)
        self.near = position.blocks.only(self.near_rows)
        own = rows_of([self.battle.poses[unit.id], *self._crossing()])
        self.can_cross = len(own) > OVER_THE_RIVER
        landings, self.landing = self._landings(len(own))
        first_march = len(own) + len(landings)
        self.landings, self.marches = slice(len(own), first_march), slice(first_march, None)
        self._lay_out(np.concatenate([own, landings]))

    @cached_property
    def plights(self) -> Plight:
        support = self.beside(self.position.gives_support)
        return Plight.of(self.position.mixes(self.spots)[self.spot], self.places.column, support)

    @cached_property
    def foe_plights(self) -> Plight:
        return self.position.plights.only(self.foe_rows[:, None])

    def beside(self, among: Bools) -> Ints:
        """By place: how many of those units are friends near enough to support it."""
        is_friend = (among & ~self.position.is_foe)[self.near_rows]
        return np.asarray((self._gaps[is_friend] <= self.position.setting.touching).sum(axis=0))

    def is_open(self, hand: int) -> Bools:
        """By place: is there room for a charger on its right (1) or its left (-1)?"""
        places = self.places
        out = hand * (places.half_width + self._stand * 3 / 4)
        gaps = self.near.gaps_to(places.x - out * places.south, places.y + out * places.east)
        return np.asarray((gaps[~self.position.is_foe[self.near_rows]] > self._stand / 4).all(axis=0))

    def _foes_minded(self) -> Ints:
        position, own = self.position, self.unit.type
        gaps, remoteness = position.blocks.distances(self.battle.at(self.unit)), {}
        for row in np.flatnonzero(position.is_foe).tolist():
            other = position.units[row].type
            reach = max(2 * other.move, other.range + other.move / 2, own.move, own.range)
            remoteness[row] = gaps[row] / (hundredths(own.move + reach) + 2 * self._stand)
        minded = sorted((row for row in remoteness if remoteness[row] <= 1), key=remoteness.__getitem__)
        return np.array(minded[:FOES_MINDED], np.int64)

    def _crossing(self) -> list[Pose]:
        battle, rules = self.battle, self.battle.rules.table
        if rivers.is_at_the_bank(battle, self.unit):
            rows = self.position.around(self.unit, hundredths(rules.bank + rules.widest_river) + 5 * self._stand)
            others = (self.position.units[row] for row in rows)
            with suppress(Refused):
                return [rivers.crossing(battle, self.unit, {other: battle.blocks[other] for other in others})]
        return []

    def _landings(self, first: int) -> tuple[Ints, Ints]:
        """A11: for each free face within two moves, the least slide that has room."""
        stand, numbers = self._stand, np.full((len(self.foes), len(FACES)), NOWHERE)
        is_near = (
            self.position.blocks.distances(self.battle.at(self.unit))[self.foe_rows] <= self._two_moves + 3 * stand
        )
        if self.unit.type.artillery or not is_near.any():
            return rows_of([]), numbers
        taken = {(contact.defender, contact.face) for contact in self.battle.contacts}
        foe, face = np.nonzero(is_near[:, None] & [[(f.id, face) not in taken for face in FACES] for f in self.foes])
        poses = _against(self.foe_blocks.only(foe), face)
        has_room = (self.near.gaps(Blocks(poses.reshape(-1, 4), stand)) > -SNUG).all(axis=0).reshape(poses.shape[:2])
        found = np.flatnonzero(has_room.any(axis=0))
        numbers[foe[found], face[found]] = first + np.arange(len(found))
        return poses[has_room.argmax(axis=0)[found], found], numbers

    def _lay_out(self, fixed: Ints) -> None:
        """A10: a march ends on the table, clear of friends, and further from the enemy."""
        setting, reach = self.position.setting, reach_of(self.position, self.unit, self.foe_blocks)
        places = Blocks(np.concatenate([fixed, reach.poses]), self._stand)
        gaps = self.near.gaps(places)
        least = hundredths(setting.rules.movement.keep_off) * self.position.is_foe[self.near_rows, None]
        is_kept = (gaps >= least).all(axis=0) & places.lie_within(setting.plan.extent)
        is_kept[: len(fixed)] = True
        self.places, self._gaps = places.only(is_kept), gaps[:, is_kept]
        spot = np.concatenate([np.arange(len(fixed)), len(fixed) + reach.spot])
        used, self.spot = np.unique(spot[is_kept], return_inverse=True)
        self.spots = np.concatenate([fixed[:, :2], reach.spots])[used]


def _against(targets: Blocks, face: Ints) -> Ints:
    """By slide and target: the pose of a line that has charged that face."""
    outward = (targets.facing + 90 * face) % 360
    sides = Blocks(np.column_stack([targets.poses[:, :2], outward, targets.column ^ face % 2]), targets.stand)
    out, slide = sides.half_depth + sides.stand / 2, np.outer(SLIDES, sides.half_width + sides.stand)
    x, y = sides.x + out * sides.east - slide * sides.south, sides.y + out * sides.south + slide * sides.east
    facing = np.broadcast_to((outward + 180) % 360, x.shape)
    return np.stack([np.rint(x), np.rint(y), facing, np.zeros_like(x)], axis=-1).astype(np.int64)
