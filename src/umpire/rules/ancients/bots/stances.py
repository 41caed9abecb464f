"""Quick estimates of a charge or a volley between two units, wherever they might stand.

They measure from middle to middle. The rules measure whatever is then done.
"""

from dataclasses import dataclass
from functools import cached_property

from umpire.ground.blocks import Footprint
from umpire.ground.measure import Point, within
from umpire.ground.table import Kinds
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle.going import is_deep, is_rough, is_wet, shelter_of
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.worth import gain, stand_worth
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.melee import Bout, Fighter, Holder
from umpire.rules.ancients.rules import DIE
from umpire.rules.ancients.shooting import Volley, missiles

OVER_A_BRIDGE, BARRED = 2, 10
"""The moves that a line is reckoned to need for a bridge, and for closed ground."""


@dataclass(frozen=True, slots=True)
class Stance:
    """A unit at a place. `worth` is that of one of its stands."""

    unit: Unit
    pose: Pose
    block: Footprint
    ground: Kinds
    strength: Strength
    worth: float
    support: int

    def is_flanked_from(self, other: "Stance") -> bool:
        return self.block.face_toward(other.pose.at) != "front"


class Field:
    """The table as it stands, for one choice."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._stances: dict[Unit, Stance] = {}

    def stance(self, unit: Unit) -> Stance:
        if unit not in self._stances:
            self._stances[unit] = self.moved(unit, self.battle.poses[unit.id], stand_worth(self.battle, unit))
        return self._stances[unit]

    def moved(self, unit: Unit, pose: Pose, worth: float) -> Stance:
        battle, setting = self.battle, self.battle.setting
        block = setting.footprint(pose)
        reach = setting.touching + max(block.width, block.depth) - setting.stand // 2
        friends = [at for other, at in self._supports[unit.side] if other is not unit and within(pose.at, at, reach)]
        support = min(len(friends), battle.rules.melee.most_support)
        return Stance(unit, pose, block, setting.table.kinds_at(pose.at), battle.strength(unit), worth, support)

    @cached_property
    def _supports(self) -> dict[str, list[tuple[Unit, Point]]]:
        busy = self.battle.engaged
        return {
            side: [(unit, block.at) for unit, block in troops.items() if not (unit.type.light or unit.id in busy)]
            for side, troops in self.battle.troops.items()
        }

    def approach(self, attacker: Stance, target: Stance) -> tuple[float, bool]:
        """The moves that a straight charge takes, and whether it goes through water."""
        setting, chart, column = self.battle.setting, self.battle.rules.movement, attacker.pose.column
        is_end_on = (target.block.face_toward(attacker.pose.at) in ("left", "right")) != target.pose.column
        stretches = self.battle.grid_for(attacker.unit.side).table.stretches([attacker.pose.at, target.pose.at])
        left = sum(length for length, _ in stretches) - setting.stand * (1 + is_end_on)
        is_wading, wet = is_deep(attacker.ground, column), is_wet(attacker.ground, column)
        going, moves = setting.going(attacker.unit.name, column, is_wading), column * chart.forming
        for length, kinds in stretches:
            if left > 0:
                rate = going.rate(kinds)
                moves += min(length, left) / (100 * rate) if rate else OVER_A_BRIDGE if "bridge" in kinds else BARRED
                if not wet and is_wet(kinds, column):
                    wet, moves = True, moves + chart.ford
                left -= length
        return moves / (chart.wading if is_wading else 1), wet

    def charge(self, attacker: Stance, target: Stance, *, wet: bool, flank: bool) -> float:
        """What the attacker gains. A charge leaves all but one of its supports behind."""
        setting, support, is_high = self.battle.setting, min(attacker.support, 1), "hill" in attacker.ground
        first = attacker.unit.name, attacker.strength.stands, support, is_high, wet
        second = target.unit.name, target.strength.stands, target.support, target.pose.column, target.ground
        if (key := (Bout, first, second, flank)) not in setting.answers:
            setting.answers[key] = setting.chances.of_bout(_bout(attacker, target, support, wet, flank))
        return gain(setting.answers[key], attacker.worth, target.worth)

    def volley(self, shooter: Stance, target: Stance) -> float:
        """The worth of its hits, if they all told."""
        answers, rules = self.battle.setting.answers, self.battle.rules
        if (key := (Volley, shooter.unit.name, target.unit.name, target.ground)) not in answers:
            dice = missiles(Volley(shooter.unit.type, 1, target.unit.type, shelter_of(target.ground)), rules)
            answers[key] = dice.count * (DIE + 1 - dice.needs) / DIE / rules.losses.hits
        return float(answers[key] * (1 if shooter.pose.column else shooter.strength.stands) * target.worth)


def _bout(attacker: Stance, target: Stance, support: int, wet: bool, flank: bool) -> Bout:
    rough = is_rough(target.ground)
    first = Fighter(attacker.unit.type, Strength(attacker.strength.stands), False, rough, support)
    second = Fighter(target.unit.type, Strength(target.strength.stands), target.pose.column, rough, target.support)
    hill = _holder("hill" in attacker.ground, "hill" in target.ground)
    bank = _holder(not wet, not is_wet(target.ground, target.pose.column))
    return Bout(first, second, True, flank, hill, bank, shelter_of(target.ground))


def _holder(attacker: bool, defender: bool) -> Holder:
    holders: tuple[Holder, ...] = "nobody", "attacker", "defender"
    return holders[attacker - defender]
