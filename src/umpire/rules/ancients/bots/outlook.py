"""What a unit may expect at a place: the charges and shots that it could make from there, and those that it invites."""

from functools import cached_property

from umpire.ground.blocks import Footprint
from umpire.ground.measure import Point, ahead, distance, hundredths, in_arc, offsets, within
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle.going import is_deep
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.bots.stances import Field, Stance

FOES_MINDED = 4
CAUTION = 0.6
"""What danger counts for: an enemy charges only one unit, and may never get the order."""
COMES = 1.0, 0.5, 0.15
"""How likely an enemy is to charge home from one, two and three moves away."""
COMES_ROUND = 0.4
"""How likely it is to move to an open flank first."""
HINDERED = 0.3
"""What is left of those chances when another unit is in the way, or the enemy must fight first."""
OTHERS = 0.35
"""What the lesser threats count for, beside the worst."""
UNDER_FIRE = 0.4
SECOND = 0.6
"""What is left of a charge on an enemy who may have given way to another by then."""
FRONT_ARC = 55
ALL_BUT = 0.97
"""In moves: an estimate that is nearer a whole move than this may prove too far."""


class Outlook:
    """One unit's view of the enemies that are near enough to matter."""

    def __init__(self, field: Field, unit: Unit) -> None:
        self._field, self._battle, self.here = field, field.battle, field.stance(unit)
        gaps = {foe: distance(self.here.pose.at, block.at) for foe, block in field.battle.foes_of(unit).items()}
        near = [foe for foe in gaps if gaps[foe] <= 100 * (unit.type.move + max(_reach(foe), _reach(unit)))]
        self.foes = [field.stance(foe) for foe in sorted(near, key=gaps.__getitem__)[:FOES_MINDED]]

    def at(self, pose: Pose) -> Stance:
        return self._field.moved(self.here.unit, pose, self.here.worth)

    def danger(self, stance: Stance, but: Unit | None = None) -> float:
        foes = [foe for foe in self.foes if foe.unit is not but]
        threats = [self._threat(foe, stance) for foe in foes if not foe.unit.type.artillery]
        shots = [self._field.volley(foe, stance) for foe in foes if _is_in_range(foe, stance, foe.unit.type.move / 2)]
        worst = max(threats, default=0)
        return CAUTION * (worst + OTHERS * (sum(threats) - worst) + UNDER_FIRE * sum(shots))

    def best_charge(self, stance: Stance) -> float:
        best, battle, troops = 0.0, self._battle, stance.unit.type
        reach = hundredths(troops.move) + 2 * battle.setting.stand
        for foe in () if troops.artillery else self.foes:
            if within(stance.pose.at, foe.pose.at, reach) and _faces(stance, foe) and self._has_room(stance, foe):
                moves, wet = self._field.approach(stance, foe)
                worth = moves <= ALL_BUT and self._field.charge(stance, foe, wet=wet, flank=foe.is_flanked_from(stance))
                worth *= SECOND if foe.unit.id in battle.engaged else 1
                if worth > best and self._sees(stance, foe) and not self._is_screened(stance, foe):
                    best = worth
        return best

    def best_shot(self, stance: Stance) -> float:
        best = 0.0
        for foe in () if is_deep(stance.ground, stance.pose.column) else self.foes:
            if foe.unit.id not in self._battle.engaged and _is_in_range(stance, foe, 0) and _faces(stance, foe):
                worth, is_high = self._field.volley(stance, foe), "hill" in stance.ground or "hill" in foe.ground
                if worth > best and self._sees(stance, foe) and (is_high or not self._is_screened(stance, foe)):
                    best = worth
        return best

    def _threat(self, foe: Stance, stance: Stance) -> float:
        field, (moves, wet) = self._field, self._field.approach(foe, stance)
        if (moves := max(moves, 1.0 - _faces(foe, stance))) >= len(COMES):
            return 0
        is_flanked = stance.is_flanked_from(foe) and self._has_room(foe, stance)
        worth = max(COMES[int(moves)] * field.charge(foe, stance, wet=wet, flank=is_flanked), 0)
        if worth and self._is_screened(foe, stance):
            worth *= HINDERED
        if not (is_flanked or wet) and self._can_come_round(foe, stance):
            worth = max(worth, COMES_ROUND * field.charge(foe, stance, wet=False, flank=True))
        return worth * (HINDERED if foe.unit.id in self._battle.engaged else 1)

    def _can_come_round(self, foe: Stance, stance: Stance) -> bool:
        """Could it get to the nearer flank in one move, and find it open?"""
        pose, stand = stance.pose, self._battle.setting.stand
        hand = 90 if offsets(pose.at, pose.facing, foe.pose.at)[1] > 0 else -90
        flank = ahead(pose.at, pose.facing + hand, stance.block.width // 2 + stand)
        is_in_reach = within(foe.pose.at, flank, hundredths(foe.unit.type.move) - stand)
        return is_in_reach and self._is_clear(flank, (foe.unit, stance.unit))

    def _has_room(self, attacker: Stance, target: Stance) -> bool:
        """A11: is the side that it would strike free?"""
        face = target.block.face_toward(attacker.pose.at)
        if any(contact.defender == target.unit.id and contact.face == face for contact in self._battle.contacts):
            return False
        return face in ("front", "rear") or self._is_clear(target.block.middle_of(face), (attacker.unit, target.unit))

    def _is_clear(self, at: Point, but: tuple[Unit, Unit]) -> bool:
        reach = self._battle.setting.stand * 7 // 4
        return not any(within(at, middle, reach) and unit not in but for unit, middle, _, _ in self._spines)

    def _sees(self, one: Stance, other: Stance) -> bool:
        return self._battle.setting.table.sees(one.pose.at, other.pose.at)

    def _is_screened(self, one: Stance, other: Stance) -> bool:
        (ax, ay), (bx, by) = one.pose.at, other.pose.at
        dx, dy = bx - ax, by - ay
        for unit, _, (px, py), (qx, qy) in self._spines:
            if (dx * (py - ay) > dy * (px - ax)) != (dx * (qy - ay) > dy * (qx - ax)):
                is_between = ((qx - px) * (ay - py) > (qy - py) * (ax - px)) != (
                    (qx - px) * (by - py) > (qy - py) * (bx - px)
                )
                if is_between and unit is not one.unit and unit is not other.unit:
                    return True
        return False

    @cached_property
    def _spines(self) -> list[tuple[Unit, Point, Point, Point]]:
        """The other units nearby, each as its middle and its two ends: a line is far quicker to test than a block."""
        at, stand = self.here.pose.at, self._battle.setting.stand
        span = max(distance(at, self.foes[-1].pose.at), hundredths(self.here.unit.type.move)) + 2 * stand
        near = ((u, b) for u, b in self._battle.blocks.items() if u is not self.here.unit and within(at, b.at, span))
        return [(unit, block.at, *_ends(block)) for unit, block in near]


def _ends(block: Footprint) -> tuple[Point, Point]:
    if block.width > block.depth:
        return block.middle_of("left"), block.middle_of("right")
    return block.middle_of("front"), block.middle_of("rear")


def _reach(unit: Unit) -> float:
    return max(2 * unit.type.move, unit.type.range + 2)


def _faces(one: Stance, other: Stance) -> bool:
    return one.unit.type.light or in_arc(one.pose.at, one.pose.facing, FRONT_ARC, other.pose.at)


def _is_in_range(shooter: Stance, target: Stance, step: float) -> bool:
    troops, depths = shooter.unit.type, (shooter.block.depth + target.block.depth) // 2
    return troops.shoots and within(shooter.pose.at, target.pose.at, hundredths(troops.range + step) + depths)
