"""Which charges are worth making."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from umpire.core.errors import Refused
from umpire.ground.measure import distance, hundredths, within
from umpire.rules.ancients.actions import Charge
from umpire.rules.ancients.battle import bouts, charges, orders, volleys
from umpire.rules.ancients.battle.charges import Onset
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.outlook import SECOND, Outlook
from umpire.rules.ancients.bots.plans import CALM, Task
from umpire.rules.ancients.bots.stances import Field
from umpire.rules.ancients.bots.worth import gain

NEARLY = 1.15
HOPELESS = -0.6
"""A charge that looks longer or worse than these, in moves and in stands, is not measured."""
GROUND = 0.9
"""What it is worth to drive an enemy off the goal, for each point of urge."""
AT_THE_GOAL = 900
OFF_POST = 0.25
EXPOSED = 0.8
"""What the danger after a charge counts for, since the fight may carry the unit elsewhere."""


@dataclass(frozen=True, slots=True)
class Assault:
    onset: Onset
    worth: float


def best_assault(field: Field, unit: Unit, task: Task) -> Assault | None:
    """The unit's best charge, if any is better than standing still."""
    battle, found = field.battle, []
    for foe in battle.foes_of(unit):
        if _is_worth_measuring(field, unit, foe, task):
            with suppress(Refused):
                onset = charges.line_up(battle, unit, foe)
                found.append(Assault(onset, _worth(field, onset, task)))
    return max((assault for assault in found if assault.worth > 0), key=lambda assault: assault.worth, default=None)


def _is_worth_measuring(field: Field, unit: Unit, foe: Unit, task: Task) -> bool:
    battle = field.battle
    if not within(battle.at(unit), battle.at(foe), hundredths(NEARLY * unit.type.move) + 2 * battle.setting.stand):
        return False
    here, there = field.stance(unit), field.stance(foe)
    moves, wet = field.approach(here, there)
    least = HOPELESS - (0 if task.post else GROUND * task.urge / 2)
    return moves < NEARLY and field.charge(here, there, wet=wet, flank=there.is_flanked_from(here)) > least


def _worth(field: Field, onset: Onset, task: Task) -> float:
    battle, outlook = field.battle, Outlook(field, onset.unit)
    bout, is_second = bouts.bouts_after(battle, [onset])[0], onset.target.id in battle.engaged
    prospect = battle.setting.chances.of_bout(replace(bout, defender=replace(bout.defender, earlier=int(is_second))))
    worth = gain(prospect, outlook.here.worth, field.stance(onset.target).worth)
    if task.post:
        worth -= OFF_POST * (distance(onset.pose.at, task.post.at) > distance(battle.at(onset.unit), task.post.at))
    elif within(battle.at(onset.target), task.goal.at, AT_THE_GOAL):
        worth += GROUND * (task.urge - CALM / 2) * prospect.wins
    exposure = outlook.danger(outlook.at(onset.pose), but=onset.target) - outlook.danger(outlook.here)
    shot = 0 if volleys.cannot_shoot(battle, onset.unit) else outlook.best_shot(outlook.here)
    return worth * (SECOND if is_second else 1) - EXPOSED * exposure - shot / 2


def charge_with_neighbors(battle: Battle, assault: Assault, others: Mapping[Unit, Assault]) -> Charge:
    """If it takes an order, neighbors that need one for targets of their own go in with it."""
    onsets = [assault.onset]
    for unit, other in () if orders.may_act_unordered(battle, assault.onset.unit) else others.items():
        units, target = [onset.unit for onset in onsets], other.onset.target
        is_apart = unit in units or target in [o.target for o in onsets] or orders.may_act_unordered(battle, unit)
        if not is_apart and len(list(orders.brigades(battle, [*units, unit]))) == 1:
            with suppress(Refused):
                onsets.append(charges.line_up(battle, unit, target, onsets))
    return charges.charge_of(battle, onsets)
