"""What a unit may expect at a place: the charges and shots that it could make from there, and those that it invites.

These are estimates from middle to middle. The rules measure whatever is then done.
"""

from dataclasses import dataclass
from functools import cached_property

from umpire.ground.blocks import Footprint
from umpire.ground.measure import distance, hundredths, in_arc, within
from umpire.ground.table import Kinds
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle.going import is_deep, is_rough, is_wet, shelter_of
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.worth import stand_worth
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.melee import Bout, Fighter, Holder
from umpire.rules.ancients.shooting import Volley, missiles

FOES_MINDED = 4
CAUTION = 0.6
"""What danger counts for: an enemy charges only one unit, and may never get the order."""
COMES = 1.0, 0.45, 0.15
"""How likely an enemy is to charge home from one, two and three moves away."""
SCREENED = 0.3
"""What is left of that when another unit is in the way, or the enemy must turn or fight first."""
OTHERS = 0.35
"""What the lesser threats count for, beside the worst."""
UNDER_FIRE = 0.3
FRONT_ARC = 55


@dataclass(frozen=True, slots=True)
class Stance:
    """A unit at a place."""

    unit: Unit
    pose: Pose
    block: Footprint
    ground: Kinds
    strength: Strength
    worth: float
    support: int


class Field:
    """The table as it stands, for one choice."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._stances: dict[Unit, Stance] = {}

    def stance(self, unit: Unit) -> Stance:
        if unit not in self._stances:
            battle = self.battle
            self._stances[unit] = self.moved(unit, battle.poses[unit.id], stand_worth(battle, unit))
        return self._stances[unit]

    def moved(self, unit: Unit, pose: Pose, worth: float) -> Stance:
        battle, setting = self.battle, self.battle.setting
        block = setting.footprint(pose)
        reach = setting.touching + max(block.width, block.depth) - setting.stand // 2
        friends = sum(other is not unit and within(pose.at, at, reach) for other, at in self._formed[unit.side])
        support = min(friends, battle.rules.melee.most_support)
        return Stance(unit, pose, block, setting.table.kinds_at(pose.at), battle.strength(unit), worth, support)

    @cached_property
    def _formed(self) -> dict[str, list[tuple[Unit, tuple[int, int]]]]:
        busy = self.battle.engaged
        return {
            side: [(unit, block.at) for unit, block in troops.items() if not (unit.type.light or unit.id in busy)]
            for side, troops in self.battle.troops.items()
        }

    def approach(self, attacker: Stance, target: Stance) -> tuple[float, bool]:
        """The moves that a straight charge takes, and whether it goes through water."""
        setting, unit, column = self.battle.setting, attacker.unit, attacker.pose.column
        is_end_on = (target.block.face_toward(attacker.pose.at) in ("left", "right")) != target.pose.column
        stretches = self.battle.grid_for(unit.side).table.stretches([attacker.pose.at, target.pose.at])
        left = sum(length for length, _ in stretches) - setting.stand * (1 + is_end_on)
        is_wading = is_deep(attacker.ground, column)
        going, moves, wet = setting.going(unit.name, column, is_wading), 0.0, is_wet(attacker.ground, column)
        for length, kinds in stretches:
            if left > 0:
                rate = going.rate(kinds)
                moves += min(length, left) / (100 * rate) if rate else 2 if "bridge" in kinds else len(COMES)
                if not wet and is_wet(kinds, column):
                    wet, moves = True, moves + setting.rules.movement.ford
                left -= length
        return moves / (
            setting.rules.movement.wading if is_wading else 1
        ) + column * setting.rules.movement.forming, wet

    def charge(self, attacker: Stance, target: Stance, wet: bool, support: int) -> float:
        flank = target.block.face_toward(attacker.pose.at) != "front"
        hill = _holder("hill" in attacker.ground, "hill" in target.ground)
        bank = _holder(not wet, not is_wet(target.ground, target.pose.column))
        sides = attacker.unit.name, attacker.strength, support, target.unit.name, target.strength, target.support
        key = Bout, sides, target.pose.column, flank, hill, bank, target.ground
        answers = self.battle.setting.answers
        if key not in answers:
            rough = is_rough(target.ground)
            first = Fighter(attacker.unit.type, attacker.strength, False, rough, support)
            second = Fighter(target.unit.type, target.strength, target.pose.column, rough, target.support)
            bout = Bout(first, second, True, flank, hill, bank, shelter_of(target.ground))
            answers[key] = self.battle.setting.chances.of_bout(bout)
        return float(answers[key].harm * target.worth - answers[key].cost * attacker.worth)

    def volley(self, shooter: Stance, target: Stance) -> float:
        """The worth of its hits, if they all told."""
        key = Volley, shooter.unit.name, target.unit.name, target.ground
        answers, rules = self.battle.setting.answers, self.battle.rules
        if key not in answers:
            dice = missiles(Volley(shooter.unit.type, 1, target.unit.type, shelter_of(target.ground)), rules)
            answers[key] = dice.count * (7 - dice.needs) / 6 / rules.losses.hits
        return float(answers[key] * (1 if shooter.pose.column else shooter.strength.stands) * target.worth)


class Outlook:
    """One unit's view of the enemies that are near enough to matter."""

    def __init__(self, field: Field, unit: Unit) -> None:
        battle, at = field.battle, field.battle.at(unit)
        self._field, self.here = field, field.stance(unit)
        gaps = {foe: distance(at, block.at) for foe, block in battle.foes_of(unit).items()}
        near = [foe for foe in gaps if gaps[foe] <= 100 * (unit.type.move + max(_reach(foe), _reach(unit))) + 200]
        self.foes = [field.stance(foe) for foe in sorted(near, key=gaps.__getitem__)[:FOES_MINDED]]
        span = max((gaps[foe.unit] for foe in self.foes), default=0)
        self._screens = [(u, b) for u, b in battle.blocks.items() if u is not unit and within(at, b.at, span + 200)]

    def at(self, pose: Pose) -> Stance:
        return self._field.moved(self.here.unit, pose, self.here.worth)

    def danger(self, stance: Stance, but: Unit | None = None) -> float:
        foes = [foe for foe in self.foes if foe.unit is not but]
        charges = [self._threat(foe, stance) for foe in foes]
        worst = max(charges, default=0)
        return worst + OTHERS * (sum(charges) - worst) + UNDER_FIRE * sum(self._fire(foe, stance) for foe in foes)

    def best_charge(self, stance: Stance) -> float:
        best, unit, taken = 0.0, stance.unit, {(c.defender, c.face) for c in self._field.battle.contacts}
        for foe in () if unit.type.artillery else self.foes:
            if not within(stance.pose.at, foe.pose.at, hundredths(unit.type.move) + 320) or not _faces(stance, foe):
                continue
            moves, wet = self._field.approach(stance, foe)
            if moves <= 0.97 and (foe.unit.id, foe.block.face_toward(stance.pose.at)) not in taken:
                worth = self._field.charge(stance, foe, wet, min(stance.support, 1))
                worth *= 0.5 if foe.unit.id in self._field.battle.engaged else 1
                if worth > best and self._sees(stance, foe) and not self._is_screened(stance, foe):
                    best = worth
        return best

    def best_shot(self, stance: Stance) -> float:
        best, engaged = 0.0, self._field.battle.engaged
        for foe in () if is_deep(stance.ground, stance.pose.column) else self.foes:
            if foe.unit.id not in engaged and _is_in_range(stance, foe, 0) and _faces(stance, foe):
                worth = self._field.volley(stance, foe)
                is_high = "hill" in stance.ground or "hill" in foe.ground
                if worth > best and self._sees(stance, foe) and (is_high or not self._is_screened(stance, foe)):
                    best = worth
        return best

    def _threat(self, foe: Stance, stance: Stance) -> float:
        if foe.unit.type.artillery or not within(foe.pose.at, stance.pose.at, int(250 * foe.unit.type.move)):
            return 0
        moves, wet = self._field.approach(foe, stance)
        if (moves := max(moves, 1.0 - _faces(foe, stance))) >= len(COMES):
            return 0
        if (worth := self._field.charge(foe, stance, wet, min(foe.support, 1))) <= 0:
            return 0
        is_hindered = foe.unit.id in self._field.battle.engaged or self._is_screened(foe, stance)
        return worth * COMES[int(moves)] * (SCREENED if is_hindered else 1)

    def _fire(self, foe: Stance, stance: Stance) -> float:
        if not foe.unit.type.shoots or not _is_in_range(foe, stance, hundredths(foe.unit.type.move) // 2):
            return 0
        return self._field.volley(foe, stance)

    def _sees(self, one: Stance, other: Stance) -> bool:
        return self._field.battle.setting.table.sees(one.pose.at, other.pose.at)

    def _is_screened(self, one: Stance, other: Stance) -> bool:
        ends, start, end = (one.unit, other.unit), one.pose.at, other.pose.at
        return any(unit not in ends and block.cuts(start, end) for unit, block in self._screens)


def _reach(unit: Unit) -> float:
    return max(2 * unit.type.move, unit.type.range)


def _faces(one: Stance, other: Stance) -> bool:
    return one.unit.type.light or in_arc(one.pose.at, one.pose.facing, FRONT_ARC, other.pose.at)


def _is_in_range(shooter: Stance, target: Stance, step: int) -> bool:
    depths = (shooter.block.depth + target.block.depth) // 2
    return within(shooter.pose.at, target.pose.at, hundredths(shooter.unit.type.range) + depths + step)


def _holder(attacker: bool, defender: bool) -> Holder:
    return "nobody" if attacker == defender else "attacker" if attacker else "defender"
