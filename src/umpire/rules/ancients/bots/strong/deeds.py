"""One unit's best deed. The places that are judged best are tried through the rules, with what would follow."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from umpire.core.errors import Refused
from umpire.ground.kernels import Floats
from umpire.rules.ancients.actions import Pose, Route
from umpire.rules.ancients.battle import bouts, charges, orders
from umpire.rules.ancients.battle.bookkeeping import apply
from umpire.rules.ancients.battle.charges import Onset
from umpire.rules.ancients.battle.events import Moved
from umpire.rules.ancients.battle.fitting import Legs
from umpire.rules.ancients.battle.giving_ground import retreat
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.strong.appraisal import Appraisal, Exposure
from umpire.rules.ancients.bots.strong.openings import share_left
from umpire.rules.ancients.bots.strong.reach import legs_to
from umpire.rules.ancients.bots.strong.survey import FACES, HERE, NOWHERE, OVER_THE_RIVER
from umpire.rules.ancients.bots.worth import gain

TRIFLE = 0.05
TRIES = 10
WORTH_MEASURING = 1.25
"""In moves: a charge that looks longer is not tried."""
ONWARD = 0.6
"""The share of a march's progress that a further order would add."""
SAFE = 0.3
"""No march is counted on to go further, from a place where charges threaten more than this."""
AS_HOPED = 0.9
"""A plan that proves to be worth this share of its estimate ends the search."""


@dataclass(frozen=True, slots=True)
class Deed:
    """A march by `legs`, a charge, or with neither a crossing. It is `better` than standing still by so much."""

    unit: Unit
    better: float
    pose: Pose
    exposure: Exposure
    legs: Legs = ()
    onset: Onset | None = None
    needs_order: bool = False
    shoots: bool = False


class Command(NamedTuple):
    """The chances of an order and of one after it, and what it costs to risk a commander on the first."""

    first: float
    second: float
    price: float

    def worth(self, deed: Deed) -> float:
        return self.first * deed.better - self.price if deed.needs_order else deed.better


class Choice:
    def __init__(self, appraisal: Appraisal, values: Floats) -> None:
        self._appraisal, self._values, self._survey = appraisal, values, appraisal.survey
        self._battle, self._unit = appraisal.survey.battle, appraisal.survey.unit

    def best(self, command: Command) -> Deed | None:
        """A5: a unit near the enemy is sure of one move, or may stake it on an order, in the hope of two."""
        needs_order = not orders.may_act_unordered(self._battle, self._unit)
        deeds = [replace(deed, needs_order=needs_order) for deed in (*self._charges(), *self._march())]
        if self._survey.can_cross:
            deeds.append(self._deed(OVER_THE_RIVER, self._values[OVER_THE_RIVER]))
        if command.first and command.second:
            to_beat = (max([TRIFLE, *map(command.worth, deeds)]) + command.price) / command.first
            deeds += self._two_orders(command.second, to_beat)
        return max((deed for deed in deeds if command.worth(deed) > TRIFLE), key=command.worth, default=None)

    def _deed(self, place: int, better: float) -> Deed:
        return Deed(self._unit, float(better), self._survey.places.pose(place), self._appraisal.exposure(place))

    def _charges(self) -> Iterator[Deed]:
        survey, moves = self._survey, self._appraisal.charges.moves[:, HERE]
        is_near = (survey.landing != NOWHERE).any(axis=1) & (moves <= WORTH_MEASURING)
        return filter(None, (self._charge(self._battle, number) for number in np.flatnonzero(is_near).tolist()))

    def _charge(self, battle: Battle, number: int) -> Deed | None:
        """At exact odds. A15: a loser with no way back loses another stand."""
        unit, foe, worths = self._unit, self._survey.foes[number], self._survey.position.worths
        with suppress(Refused):
            onset = charges.line_up(battle, unit, foe)
            charged = apply(battle, Moved("charges", (Route(unit.id, (onset.pose,)),), contacts=(onset.contact,)))
            prospect = battle.setting.chances.of_bout(bouts.bout_of(charged, onset.contact))
            if not retreat(charged, foe, onset.contact):
                prospect = replace(prospect, harm=min(prospect.harm + prospect.wins, battle.strength(foe).stands))
            place = max(int(self._survey.landing[number, FACES.index(onset.contact.face)]), HERE)
            better = gain(prospect, worths[unit], worths[foe]) * share_left(battle, foe) + self._values[place]
            return replace(self._deed(place, better), pose=onset.pose, onset=onset)
        return None

    def _march(self) -> list[Deed]:
        marches = (self._march_to(place, self._values[place]) for place in self._ranked(self._values, TRIFLE))
        return [best] if (best := next(filter(None, marches), None)) else []

    def _two_orders(self, chance: float, to_beat: float) -> Iterator[Deed]:
        """Better and better marches that a second order would follow up, with a charge or with more of the way."""
        values, (gains, landing, _) = self._values, self._appraisal.charges
        onward = values + chance * self._further()
        after = np.where(landing != NOWHERE, gains + values[landing], -np.inf)
        hopes = np.maximum(onward, values + chance * (after.max(axis=0, initial=-np.inf) - values))
        for place in self._ranked(hopes, to_beat):
            if not (march := self._march_to(place, onward[place])):
                continue
            if hopes[place] > onward[place]:
                charge = self._charge(marched(self._battle, march), int(after[:, place].argmax()))
                if charge and (better := values[place] + chance * (charge.better - values[place])) > march.better:
                    march = replace(march, better=float(better), shoots=False)
            yield replace(march, needs_order=True)
            if march.better >= AS_HOPED * hopes[place]:
                return

    def _further(self) -> Floats:
        """By place: what one more march would be worth, if it went as well as this one."""
        appraisal, left = self._appraisal, self._appraisal.moves_left
        is_free = (appraisal.threats[0].sum(axis=0) < SAFE) & (appraisal.shots == 0)
        return np.asarray(is_free * ONWARD * appraisal.urge * np.minimum(left[HERE] - left, left).clip(0, 1))

    def _ranked(self, values: Floats, to_beat: float) -> list[int]:
        marches = self._survey.marches
        places = marches.start + np.argsort(-values[marches].round(6), kind="stable")[:TRIES]
        return [place for place in places.tolist() if values[place] > to_beat]

    def _march_to(self, place: int, better: float) -> Deed | None:
        legs, shoots = legs_to(self._battle, self._unit, self._survey.places.pose(place)), self._appraisal.shots[place]
        return replace(self._deed(place, better), legs=legs, shoots=bool(shoots)) if legs else None


def marched(battle: Battle, deed: Deed) -> Battle:
    return apply(battle, Moved("marches", (Route(deed.unit.id, deed.legs),)))
