"""The enemy's reply: what each foe could gain from the unit in its next turn, at each place of a survey."""

import numpy as np

from umpire.ground.kernels import Floats
from umpire.ground.measure import hundredths
from umpire.rules.ancients.battle import room
from umpire.rules.ancients.bots.strong import odds
from umpire.rules.ancients.bots.strong.arrays import Bools
from umpire.rules.ancients.bots.strong.lines import FRONT, LEFT, REAR, RIGHT, Lines
from umpire.rules.ancients.bots.strong.survey import NOWHERE
from umpire.rules.ancients.rules import STANDS

UNORDERED, ORDERED = 0.95, 0.75
"""How likely a charge is that needs no order, and one that needs one."""
MARCHES_UP, COMES_ROUND = 0.45, 0.42
"""How likely a foe is to march and then charge: straight on, and from off a flank."""
BY_LENGTH = (1, 1.7, 2.1, 2.8, 3), (1, 0.9, 0.3, 0.18, 0)
BY_WAY_ROUND = (0.8, 1.05, 1.7, 1.9), (1, 0.33, 0.2, 0)
"""What is left of those chances at so many moves."""
NEARLY = 1.03
HINDERED = 0.35
"""What is left of a threat when another unit is in the way, or the foe must fight first."""
STEPS_UP = (0, 0.6, 1), (0.6, 0.42, 0)
"""By the moves that it takes: how likely a shooter is to move for its shot."""
TELLS = 0.75
"""A16: the share of hits that are not forgotten."""


def threats_along(lines: Lines) -> Floats:
    """By weapon (a charge, then a shot), foe and place."""
    survey = lines.survey
    hindered = np.ones_like(lines.gaps)
    hindered[survey.position.is_engaged[survey.foe_rows]] = HINDERED
    foe, face = np.nonzero(survey.landing != NOWHERE)
    hindered[foe, survey.landing[foe, face]] = HINDERED
    return np.asarray(hindered * np.array([_charges(lines), _shots(lines)]))


def _charges(lines: Lines) -> Floats:
    survey, foes = lines.survey, lines.survey.foe_plights
    crosses = lines.is_wet(foes.column)
    on_the_front, on_a_flank = _chances(lines, crosses)
    wet, worst = crosses | (foes.wet > 0), np.zeros_like(on_the_front)
    cases = np.array([odds.cases(survey.plights, 1, foes.high, wet, flank) for flank in (0, 1)])
    for n, foe in enumerate(survey.foes):
        if not foe.type.artillery and (on_the_front[n].any() or on_a_flank[n].any()):
            front, flank = survey.position.gains(foe, survey.unit, cases[:, n])
            worst[n] = np.maximum(on_the_front[n] * front, on_a_flank[n] * flank)
    return np.maximum(worst, 0)


def _chances(lines: Lines, crosses: Bools) -> tuple[Floats, Floats]:
    """That the foe charges home on the front, and on a flank or the rear."""
    survey, battle, foes = lines.survey, lines.survey.battle, lines.survey.foe_plights
    chart, (face, way) = battle.rules.movement, lines.own.charge()
    paces = lines.paces([room.going_of(battle, foe, battle.poses[foe.id].column) for foe in survey.foes])
    is_wading = np.array([[room.is_wading(battle, foe)] for foe in survey.foes])
    tolls = chart.ford * (crosses > foes.wet) + chart.forming * foes.column
    moves = (way * paces + tolls) / np.where(is_wading, chart.wading, 1)
    is_barred = lines.is_barred(~survey.position.is_foe)
    is_direct = (moves <= NEARLY) & lines.is_faced & lines.is_seen & ~is_barred
    at_once = np.where(lines.gaps <= hundredths(battle.rules.command.initiative), UNORDERED, ORDERED)
    may_march = ~is_wading * np.where(is_barred, HINDERED, 1)
    straight = np.where(is_direct, at_once, may_march * MARCHES_UP * np.interp(moves, *BY_LENGTH))
    is_flanked, round_about = face == REAR, np.zeros_like(straight)
    for hand, flank in ((1, RIGHT), (-1, LEFT)):
        is_open = survey.is_open(hand)
        is_flanked |= is_open & (face == flank)
        share = np.interp(lines.own.way_round(hand) * paces + tolls, *BY_WAY_ROUND)
        round_about = np.maximum(round_about, is_open * may_march * COMES_ROUND * share)
    return straight * np.where(face == FRONT, 1, HINDERED), np.maximum(straight * is_flanked, round_about)


def _shots(lines: Lines) -> Floats:
    survey, battle, hits = lines.survey, lines.survey.battle, np.zeros_like(lines.gaps)
    for n, foe in enumerate(survey.foes):
        if foe.type.shoots:
            moves = (lines.gaps[n] - hundredths(foe.type.range)) / hundredths(foe.type.move)
            is_clear = lines.is_clear_shot[n]
            stepping = np.interp(moves, *STEPS_UP) * np.where(is_clear, 1, HINDERED) * (not foe.type.artillery)
            chance = np.where(is_clear & lines.is_faced[n] & (moves <= 0), 1, stepping)
            share = 1 / STANDS if battle.poses[foe.id].column else 1
            hits[n] = chance * share * odds.hits(battle, foe, survey.unit)[survey.plights.footing]
    return hits * (TELLS / battle.rules.losses.hits * survey.position.worths[survey.unit])
