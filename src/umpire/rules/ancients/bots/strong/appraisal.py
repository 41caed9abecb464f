"""What each place of a survey is worth, when the plan, the unit's chances and the enemy's reply are all counted."""

from collections.abc import Mapping

import numpy as np

from umpire.ground.kernels import Floats
from umpire.rules.ancients.battle import volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.bots.strong import openings
from umpire.rules.ancients.bots.strong.lines import Lines
from umpire.rules.ancients.bots.strong.purpose import Purpose
from umpire.rules.ancients.bots.strong.survey import HERE, NOWHERE, Survey
from umpire.rules.ancients.bots.strong.threats import threats_along
from umpire.rules.ancients.bots.worth import is_line_troops, might

CAUTION = 1.2
"""What the enemy's reply counts for."""
SHARED = 0.6
"""How much of a threat is excused if the foe has as good a target elsewhere."""
LESSER = 0.4
"""What the lesser charges count for, beside the worst."""
ALONE = 0.4
"""How much worse a charge is with no friend in reach to avenge it."""
AVENGES = (1, 2), (1, 0)
"""What a friend counts for in that, by the moves between them."""
NEXT_TURN = 0.15
"""What a charge or a shot is worth that has to wait, since the enemy moves first."""
SUPPORT, COMPANY = 0.2, 0.07
"""What it is worth to stand by a friend who is in melee, and by each of two others."""
MOST_PROGRESS = 1.3
"""In moves: a crossing counts for no more, or no danger would ever put a unit off it."""
CARRIED = 0.6
"""The share of the ground gained by a charge that counts as progress."""

Exposure = Mapping[Unit, Floats]
"""What each foe could gain from one unit, by a charge and by a shot."""


class Appraisal:
    """`threats` are by weapon, foe and place. `shots` are those that can be had in this turn."""

    def __init__(self, survey: Survey, purpose: Purpose) -> None:
        self.survey, self._purpose, shape = survey, purpose, (len(survey.foes), len(survey.places))
        self.urge, self.moves_left = purpose.urge(survey.unit), purpose.moves_left(survey)
        self.threats, self.shots = np.zeros((2, *shape)), np.zeros(len(survey.places))
        self.charges = openings.Charges(np.zeros(shape), np.full(shape, NOWHERE), np.zeros(shape))
        self._later_shots = self.shots
        if survey.foes:
            self._look_along(Lines(survey))

    def exposure(self, place: int) -> Exposure:
        return {foe: self.threats[:, n, place] for n, foe in enumerate(self.survey.foes)}

    def values(self, others: list[Exposure]) -> Floats:
        """By place, given the exposures of the other units. Standing still is worth 0."""
        survey, position = self.survey, self.survey.position
        progress = self.urge * np.minimum(self.moves_left[HERE] - self.moves_left, MOST_PROGRESS)
        progress[survey.landings] *= CARRIED
        company = COMPANY * np.minimum(survey.beside(~position.is_foe), 2)
        hopes = SUPPORT * survey.beside(position.is_engaged) * (not survey.unit.type.light)
        hopes += NEXT_TURN * (self.charges.gains.max(axis=0, initial=0) + self._later_shots) * self._purpose.has_reply
        hopes[survey.landings] = 0
        values = self._purpose.merits(survey) + progress + company + hopes + self.shots - self._danger(others)
        return np.asarray(values - values[HERE])

    def _look_along(self, lines: Lines) -> None:
        survey, unit = self.survey, self.survey.unit
        if self._purpose.has_reply:
            self.threats = threats_along(lines)
        if (survey.landing != NOWHERE).any():
            self.charges = openings.charges_along(lines)
        if unit.type.shoots:
            may_shoot = np.zeros(len(survey.places), bool)
            if not volleys.cannot_shoot(survey.battle, unit):
                may_shoot[HERE] = True
                may_shoot[survey.marches] = not (unit.id in survey.battle.moves or unit.type.artillery)
            self._later_shots = openings.shots_along(lines)
            self.shots = self._later_shots * may_shoot

    def _danger(self, others: list[Exposure]) -> Floats | float:
        """A foe has one target a turn, so a threat matters most if it is the best that the foe has."""
        if not self.threats.any():
            return 0
        none = np.zeros(2)
        elsewhere = [np.max([none, *(e[foe] for e in others if foe in e)], axis=0) for foe in self.survey.foes]
        struck, shot = self.threats - SHARED * np.minimum(self.threats, np.array(elsewhere).T[:, :, None])
        charged = (1 - LESSER) * struck.max(axis=0) + LESSER * struck.sum(axis=0)
        return np.asarray(
            CAUTION * (charged * (1 + ALONE * np.maximum(1 - self._avengers() / 2, 0)) + shot.sum(axis=0))
        )

    def _avengers(self) -> Floats:
        survey, battle, total = self.survey, self.survey.battle, np.zeros(len(self.survey.places))
        for friend, block in battle.troops[battle.side].items():
            if is_line_troops(friend) and friend is not survey.unit:
                moves = survey.places.distances(block.at) / (100 * friend.type.move)
                total += might(battle, friend) * np.interp(moves, *AVENGES)
        return total
