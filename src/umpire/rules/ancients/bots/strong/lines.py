"""What lies between each foe of a survey and each of its places. Arrays have a row for each foe."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from umpire.ground.blocks import SEAM
from umpire.ground.kernels import Floats, Ints
from umpire.ground.table import Going
from umpire.rules.ancients.bots.strong.arrays import Bools, length
from umpire.rules.ancients.bots.strong.odds import is_wet
from umpire.rules.ancients.bots.strong.survey import Survey

SCREENS_MINDED = 14
SAMPLES = (np.arange(7) + 0.5)[:, None, None] / 7
"""Where the ground is tried along a line."""
PASSAGE = 0.8
"""In stands: the room that a charger needs on either hand of its middle."""
FRONT, RIGHT, REAR, LEFT = range(4)


class Aspect(NamedTuple):
    """Where others are to blocks that reach so `deep` and `wide` from their middles."""

    forward: Floats
    right: Floats
    deep: Floats
    wide: Floats
    stand: int

    @property
    def is_ahead(self) -> Bools:
        """Is some of the other to the front?"""
        return (self.forward > 0) & (self.forward - self.deep + self.stand >= abs(self.right) - self.wide)

    @property
    def breadth(self) -> Floats:
        """How far the block reaches toward the other."""
        return (abs(self.forward) * self.deep + abs(self.right) * self.wide) / (length(self.forward, self.right) + 1)

    def charge(self) -> tuple[Ints, Floats]:
        """A11: the face that the other would strike, and how far it would go."""
        beyond, beside = abs(self.forward) - self.deep, abs(self.right) - self.wide
        is_aside = (self.forward <= self.deep) & (beside > beyond)
        face = np.where(is_aside, np.where(self.right > 0, RIGHT, LEFT), np.where(self.forward >= 0, FRONT, REAR))
        out, along = np.where(is_aside, beside, beyond), np.where(is_aside, beyond, beside)
        return face, length(out - self.stand / 2, np.maximum(along - self.stand / 2, 0))

    def way_round(self, hand: int) -> Floats:
        """How far the other would go, to be off the right (1) or the left (-1) flank."""
        beside = self.wide + 1.5 * self.stand - hand * self.right
        return length(np.maximum(self.forward - self.deep, 0), np.maximum(beside, 0)) + self.stand / 2


class Lines:
    """`theirs` is how the places lie to the foes, and `own` how the foes lie to the places."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self._position = survey, survey.position
        foes, places = survey.foe_blocks, survey.places
        forward, right = foes.offsets(places.x, places.y)
        self.theirs = Aspect(forward, right, foes.half_depth[:, None], foes.half_width[:, None], foes.stand)
        forward, right = places.offsets(foes.x, foes.y)
        self.own = Aspect(forward.T, right.T, places.half_depth, places.half_width, foes.stand)
        self.is_faced = self.theirs.is_ahead | self._position.is_light[survey.foe_rows, None]
        self.faces = self.own.is_ahead | survey.unit.type.light
        by_middles = length(self.own.forward, self.own.right) - self.own.breadth - self.theirs.breadth
        self.gaps = np.maximum(foes.gaps(places), by_middles)

    def paces(self, goings: Sequence[Going]) -> Floats:
        """The moves that a hundredth of each line takes, given a going for each foe."""
        sums = [self._position.paces(going)[self._nodes[:, n]].sum(axis=0) for n, going in enumerate(goings)]
        return np.asarray(np.array(sums)[:, self.survey.spot] / len(SAMPLES))

    def is_wet(self, column: Ints | int) -> Bools:
        return np.asarray(is_wet(self._position.grid.kinds[self._nodes], column).any(axis=0))[:, self.survey.spot]

    @cached_property
    def is_seen(self) -> Bools:
        survey, table = self.survey, self._position.grid.table
        return np.array([table.seen_from(survey.battle.at(f), survey.spots) for f in survey.foes], bool)[:, survey.spot]

    @cached_property
    def is_clear_shot(self) -> Bools:
        """A12: either way."""
        is_high = (self.survey.plights.high | self.survey.foe_plights.high) > 0
        return self.is_seen & (is_high | ~self._passes(np.ones_like(self._position.is_foe), SEAM / 2))

    def is_barred(self, hostile: Bools) -> Bools:
        """A11: the units that are hostile to a charger bar its front, and its formed friends its middle."""
        formed_friends = ~hostile & ~self._position.is_light
        return self._passes(hostile, PASSAGE * self.own.stand) | self._passes(formed_friends, SEAM / 2)

    def _passes(self, among: Bools, margin: float) -> Bools:
        rows, clearances = self._screens
        return np.asarray((clearances[among[rows]] < margin).any(axis=0))[:, self.survey.spot]

    @cached_property
    def _screens(self) -> tuple[Ints, Floats]:
        survey, foes = self.survey, self.survey.foe_blocks
        rows = np.union1d(self._position.around(survey.unit, np.inf)[:SCREENS_MINDED], survey.foe_rows)
        clearances = self._position.blocks.only(rows).clearances(foes.x, foes.y, *survey.spots.T.astype(float))
        clearances[rows[:, None] == survey.foe_rows] = np.inf
        return rows, clearances

    @cached_property
    def _nodes(self) -> Ints:
        """By sample, foe and spot. The ground under the two blocks is left out."""
        foes, (x, y) = self.survey.foe_blocks, self.survey.spots.T
        dx, dy = x - foes.x[:, None], y - foes.y[:, None]
        under = np.minimum(foes.stand / (length(dx, dy) + 1), 0.5)
        shares = under + SAMPLES * (1 - 2 * under)
        return self._position.nodes(foes.x[:, None] + dx * shares, foes.y[:, None] + dy * shares)
