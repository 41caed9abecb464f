"""Aiming artillery and air attacks."""

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.rules.odc.actions import Strike
from umpire.rules.odc.battle import support
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.kernels.laying import best_laying, finest_laying, gains_of
from umpire.rules.odc.bots.lineup import Lineup
from umpire.rules.odc.bots.survey import survey_of
from umpire.rules.odc.bots.worth import toll

NOBODY: Ints = np.empty((0, 2), np.int64)


def best_strike(battle: Battle, foes: Foes, *, finely: bool = False) -> Strike | None:
    """The legal attack with the greatest expected toll, friends' losses counting against it."""
    setting, name, flak = battle.setting, support.on_call(battle)[0], _flak(battle)
    lookouts = support.callers(battle).centers if battle.phase == "artillery" else NOBODY
    if battle.phase == "artillery" and not len(lookouts):
        return None
    units, friends = foes.rows, battle.troops[battle.side].centers
    gains = gains_of(units, _tolls(battle, name, battle.enemy, len(flak)), friends, setting.contact, 1)
    if setting.options.friendly_fire == "on":
        own, enemies = Lineup(battle, battle.side).rows, battle.enemy_of(battle.side).centers
        losses = gains_of(own, _tolls(battle, name, battle.side, len(flak)), enemies, setting.contact, -1)
        units, gains = np.concatenate([units, own]), np.concatenate([gains, losses])
    area = support.impact_area(battle, name, (0, 0), 0)
    gain, x, y, angle = (finest_laying if finely else best_laying)(
        foes.survey.land[:3], lookouts, (area.width, area.length), units, gains, flak
    )
    return Strike(name, (x, y), angle) if gain > 0 else None


def _flak(battle: Battle) -> Ints:
    """Where each anti-aircraft unit is, and its range."""
    enemies = battle.enemy_of(battle.side).places if battle.phase == "air" else {}
    guns = [(*at, support.flak_range(battle, unit)) for unit, at in enemies.items() if unit.type.anti_aircraft]
    return np.array(guns, np.int64).reshape(-1, 3)


def _tolls(battle: Battle, name: str, side: str, most_guns: int) -> Floats:
    """On each kind of a side's units, by its damage, its cover and the number of anti-aircraft units in range."""
    survey, attack = survey_of(battle.setting), (battle.side, battle.phase, name, side, most_guns)
    if attack not in survey.tolls.of_strikes:
        tolls = np.zeros((len(survey.tolls.kinds[side].examples), 2, 2, most_guns + 1))
        for kind, damaged, cover, guns in np.ndindex(tolls.shape):
            if not (unit := survey.tolls.kinds[side].examples[kind]).type.flies:
                target = unit.as_target[bool(cover), bool(damaged)]
                tolls[kind, damaged, cover, guns] = toll(support.harm_to(battle, name, unit, guns, target))
        survey.tolls.of_strikes[attack] = tolls
    return survey.tolls.of_strikes[attack]
