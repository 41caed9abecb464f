"""Compiling the bots' kernels before a player has to wait for them."""

import numpy as np

from umpire.rules.odc.battle.measuring import enemy_bases
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.kernels import charges, exposure, laying, merit
from umpire.rules.odc.bots.lineup import Lineup


def compile_kernels(battle: Battle) -> None:
    """Call those that a small game may never need, on a battle in which both sides are on the table."""
    foes, own, enemies = Foes(battle), Lineup(battle, battle.side).rows, battle.enemy_of(battle.side).centers
    survey, posts, table = foes.survey, np.zeros(1, np.int64), battle.setting.table
    table.first_to_see((0, 0), enemies)
    table.seen_from((0, 0), enemies)
    foes.weigh(next(iter(battle.troops[battle.side].members)), posts, 0.0)
    exposure.in_sight(survey.land, posts, foes.rows)
    merit.friends_near(survey.grid.nodes, posts, own, 0, 0)
    charges.charge(survey.field, own, 0, 0, foes.rows, 0, enemy_bases(battle, battle.side), 0)
    gains = laying.gains_of(own, np.zeros((len(survey.tolls.kinds[battle.side].examples), 2, 2, 1)), enemies, 0, 1)
    for lay in (laying.best_laying, laying.finest_laying):
        lay(survey.land[:3], enemies, (1, 1), own, gains, np.empty((0, 3), np.int64))
