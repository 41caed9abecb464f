"""At whom to shoot, and from where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from umpire.ground.measure import ahead, bearing, distance, hundredths
from umpire.rules.ancients.actions import Pose, Shoot
from umpire.rules.ancients.battle import marching, room, volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.outlook import Outlook
from umpire.rules.ancients.bots.posts import front_at
from umpire.rules.ancients.bots.stances import Field
from umpire.rules.ancients.bots.ways import is_dry
from umpire.rules.ancients.bots.worth import stand_worth

SCANT = 0.15
"""The share of its hits that even a thin volley is reckoned to make tell."""
ROUND_THE_TARGET = 0, -25, 25, -50, 50, -70, 70
WALK = 0.2
"""What each move to a firing place takes from its worth."""


@dataclass(frozen=True, slots=True)
class Aimed:
    """`worth` is that of every shot that can be had at the target."""

    shooter: Unit
    target: Unit
    worth: float

    @property
    def action(self) -> Shoot:
        return Shoot((self.shooter.id,), self.target.id)


def best_volley(battle: Battle, targets: Mapping[Unit, Sequence[Unit]], to_be_charged: Sequence[Unit]) -> Aimed | None:
    """The next shot at the enemy that the shooters can hurt most together. The one with least choice shoots first.

    A16: loose hits are lost, unless more shots or a charge follow."""
    hits: dict[Unit, float] = {}
    for unit, foes in targets.items():
        for foe in filter(battle.is_in_play, foes):
            hits[foe] = hits.get(foe, 0) + volleys.damage_of(battle, unit, foe).hits

    def worth(foe: Unit) -> float:
        strength, to_a_stand = battle.strength(foe), battle.rules.losses.hits
        wasted = 0 if foe in to_be_charged else (to_a_stand - 1) / 2
        stands = max(hits[foe] + strength.loose_hits - wasted, hits[foe] * SCANT) / to_a_stand
        return min(stands, strength.stands) * stand_worth(battle, foe)

    if not (target := max(hits, key=worth, default=None)):
        return None
    shooter = min((unit for unit in targets if target in targets[unit]), key=lambda unit: len(targets[unit]))
    return Aimed(shooter, target, worth(target))


def firing_place(field: Field, unit: Unit) -> Pose | None:
    """For a shooter: where it is, if it has a shot there; or else the edge of its range, on this side of a river."""
    battle, outlook = field.battle, Outlook(field, unit)
    if outlook.best_shot(outlook.here):
        is_free_to_turn = unit.type.light and not outlook.here.pose.column
        return Pose(battle.at(unit), front_at(battle, battle.at(unit))) if is_free_to_turn else outlook.here.pose
    start, reach, blocks, merits = battle.at(unit), hundredths(unit.type.range), room.others(battle, [unit]), {}
    for foe in outlook.foes[:2]:
        for turn in ROUND_THE_TARGET:
            at = ahead(foe.pose.at, bearing(foe.pose.at, start) + turn, reach)
            stance = outlook.at(pose := Pose(at, bearing(at, foe.pose.at)))
            shot = is_dry(battle, start, at) and outlook.best_shot(stance)
            if shot and not marching.cannot_stop(battle, unit, pose, blocks):
                walk = distance(start, at) / hundredths(unit.type.move)
                merits[pose] = shot - outlook.danger(stance) - WALK * walk
    return max(merits, key=merits.__getitem__, default=None)
