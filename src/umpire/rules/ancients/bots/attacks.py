"""Which charges are worth making, and at whom to shoot."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from umpire.core.errors import Refused
from umpire.ground.measure import distance, hundredths, within
from umpire.rules.ancients.actions import Shoot
from umpire.rules.ancients.battle import bouts, charges, orders, volleys
from umpire.rules.ancients.battle.charges import Onset
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.maneuvers import CAUTION
from umpire.rules.ancients.bots.outlook import Field, Outlook
from umpire.rules.ancients.bots.plans import CALM, Task
from umpire.rules.ancients.bots.worth import gain, stand_worth

HOPELESS = -1.2
"""A charge that looks worse than this is not measured."""
GROUND = 0.9
"""What it is worth to drive an enemy off the goal, for each point of urge."""
AT_THE_GOAL = 900
OFF_POST = 0.25
SECOND = 0.6
"""What is left of a charge on an enemy who may have given way to another by then."""
SOFTENING = 0.15


@dataclass(frozen=True, slots=True)
class Assault:
    onset: Onset
    worth: float


def best_assault(field: Field, unit: Unit, task: Task) -> Assault | None:
    """The unit's best charge, if any is better than standing still."""
    battle = field.battle
    reach = hundredths(
        unit.type.move * battle.rules.movement.rates[unit.type.moves]["road"] ** battle.poses[unit.id].column
    )
    reach += 3 * battle.setting.stand
    near = [foe for foe, block in battle.foes_of(unit).items() if within(battle.at(unit), block.at, reach)]
    found, here = [], field.stance(unit)
    for foe in near:
        moves, wet = field.approach(here, field.stance(foe))
        if moves < 1.3 and field.charge(here, field.stance(foe), wet, here.support) > HOPELESS - GROUND * task.urge:
            with suppress(Refused):
                onset = charges.line_up(battle, unit, foe)
                found.append(Assault(onset, _worth(field, onset, task)))
    return max((assault for assault in found if assault.worth > 0), key=lambda assault: assault.worth, default=None)


def _worth(field: Field, onset: Onset, task: Task) -> float:
    battle, outlook = field.battle, Outlook(field, onset.unit)
    bout, is_second = bouts.bouts_after(battle, [onset])[0], onset.target.id in battle.engaged
    if is_second:
        bout = replace(bout, defender=replace(bout.defender, earlier=1))
    worth = gain(battle, bout, outlook.here.worth, field.stance(onset.target).worth)
    if task.post:
        worth -= OFF_POST * (distance(onset.pose.at, task.post.at) > distance(battle.at(onset.unit), task.post.at))
    elif within(battle.at(onset.target), task.goal.at, AT_THE_GOAL):
        worth += GROUND * (task.urge - CALM / 2) * battle.setting.chances.of_bout(bout).wins
    exposure = outlook.danger(outlook.at(onset.pose), but=onset.target) - outlook.danger(outlook.here)
    forgone = outlook.best_shot(outlook.here) if not volleys.cannot_shoot(battle, onset.unit) else 0
    return worth * (SECOND if is_second else 1) - CAUTION * exposure / 2 - forgone / 2


def best_volley(battle: Battle, shooters: Sequence[Unit], to_be_charged: Sequence[Unit]) -> tuple[Shoot, float] | None:
    """One shot at the target that the shooters can hurt most together, and the worth of all their shots at it.

    A16: loose hits are lost, unless more shots or a charge follow. The shooter with the least choice goes first."""
    targets = {unit: found for unit in shooters if (found := volleys.targets_of(battle, unit))}
    hits: dict[Unit, float] = {}
    for unit, foes in targets.items():
        for foe in foes:
            hits[foe] = hits.get(foe, 0) + volleys.damage_of(battle, unit, foe).hits

    def worth(foe: Unit) -> float:
        strength, per_stand = battle.strength(foe), battle.rules.losses.hits
        wasted = 0 if foe in to_be_charged else (per_stand - 1) / 2
        stands = max(hits[foe] + strength.loose_hits - wasted, hits[foe] * SOFTENING) / per_stand
        return min(stands, strength.stands) * stand_worth(battle, foe)

    if not hits:
        return None
    target = max(hits, key=worth)
    shooter = min((unit for unit in targets if target in targets[unit]), key=lambda unit: len(targets[unit]))
    return Shoot((shooter.id,), target.id), worth(target)


def joining(battle: Battle, assault: Assault | None, onsets: Sequence[Onset]) -> list[Onset]:
    """The charge, if it can still be made after the others of the same order."""
    with suppress(Refused):
        if assault and assault.onset.target not in [onset.target for onset in onsets]:
            units = [*(onset.unit for onset in onsets), assault.onset.unit]
            if len(list(orders.brigades(battle, units))) == 1:
                return [charges.line_up(battle, assault.onset.unit, assault.onset.target, onsets)]
    return []
