"""What the unit could do to the enemy from each place of a survey."""

from typing import NamedTuple

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import hundredths
from umpire.rules.ancients.battle import volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.strong import odds
from umpire.rules.ancients.bots.strong.lines import FRONT, Lines
from umpire.rules.ancients.bots.strong.survey import NOWHERE, SNUG
from umpire.rules.ancients.rules import STANDS

SECOND, RESCUE = 0.35, 0.9
"""What is left of a charge on a foe that a friend has just charged, and on one that is locked with a friend."""
JOINS_IN = 0.7
"""How likely another shooter in range is to take the same target."""
TELLING = (0, 1 / 3, 2 / 3, 100), (0, 0.03, 1 / 3, 100 - 1 / 3)
"""A16: the stands that are lost, by the hits to expect, counted in stands."""
OVERKILL = 0.3
"""In stands: what is still worth adding to a volley that should destroy its target."""


class Charges(NamedTuple):
    """By foe and place: the gain, the place that the unit would end at or else `NOWHERE`, and the moves it takes."""

    gains: Floats
    landing: Ints
    moves: Floats


def charges_along(lines: Lines) -> Charges:
    survey, (face, way) = lines.survey, lines.theirs.charge()
    battle, unit, own, chart = survey.battle, survey.unit, survey.plights, survey.battle.rules.movement
    crosses, gains = lines.is_wet(0), np.zeros_like(way)
    moves = way * lines.paces([battle.setting.going(unit.name, False)] * len(survey.foes))
    moves += chart.ford * (crosses > own.wet) + chart.forming * own.column
    is_possible = (moves <= 1) & lines.faces & lines.is_seen & ~lines.is_barred(survey.position.is_foe)
    landing = np.where(is_possible, np.take_along_axis(survey.landing, face, axis=1), NOWHERE)
    cases = odds.cases(survey.foe_plights, own.support[landing], own.high, crosses | (own.wet > 0), face != FRONT)
    for n, foe in enumerate(survey.foes):
        if (is_able := landing[n] != NOWHERE).any():
            gains[n, is_able] = survey.position.gains(unit, foe, cases[n, is_able]) * share_left(battle, foe)
    return Charges(gains, landing, moves)


def share_left(battle: Battle, foe: Unit) -> float:
    """Of a charge on a foe that may be in melee already."""
    others = [contact for contact in battle.contacts if foe.id in contact.units]
    return 1 if not others else SECOND if any(contact.attacker in battle.charged for contact in others) else RESCUE


def shots_along(lines: Lines) -> Floats:
    """By place: what the best shot adds to those that friends have at the same foe."""
    survey = lines.survey
    battle, unit, own, best = survey.battle, survey.unit, survey.plights, np.zeros(len(survey.places))
    is_possible = (lines.gaps <= hundredths(unit.type.range) - SNUG) & lines.faces & lines.is_clear_shot
    is_possible &= (own.wet == 0) & ~survey.position.is_engaged[survey.foe_rows, None]
    for n, foe in enumerate(survey.foes):
        if is_possible[n].any():
            footing = survey.foe_plights.footing[n, 0]
            others, hits = _other_hits(battle, unit, foe, footing), odds.hits(battle, unit, foe)[footing]
            without, in_line, in_column = _lost(battle, foe, others + np.array([0, hits, hits / STANDS]))
            added = np.where(own.column, in_column, in_line) - without
            best = np.maximum(best, is_possible[n] * added * survey.position.worths[foe])
    return best


def _other_hits(battle: Battle, unit: Unit, foe: Unit, footing: int) -> float:
    friends = (u for u in battle.troops[unit.side] if u.type.shoots and u is not unit)
    near = (u for u in friends if battle.blocks[u].is_near(battle.blocks[foe], hundredths(u.type.range)))
    hits = sum(odds.hits(battle, u, foe)[footing] for u in near if not volleys.cannot_shoot(battle, u))
    return float(battle.strength(foe).loose_hits + JOINS_IN * hits)


def _lost(battle: Battle, foe: Unit, hits: Floats) -> Floats:
    stands = np.interp(hits / battle.rules.losses.hits, *TELLING)
    return np.asarray(np.minimum(stands, battle.strength(foe).stands + OVERKILL))
