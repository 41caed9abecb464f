"""Choosing one unit's move: its place in the line, weighed against what the enemy offers and threatens."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from umpire.ground.blocks import TURNS
from umpire.ground.measure import ahead, along, bearing, distance, hundredths, offset, turn_between, within
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import marching, room, volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.steering import Legs
from umpire.rules.ancients.bots import steps
from umpire.rules.ancients.bots.aims import Aim
from umpire.rules.ancients.bots.outlook import Field, Outlook

CAUTION = 0.6
"""An enemy charges only one unit, and may never get the order."""
SHOT = 1.0
SUPPORT = 0.35
"""What it is worth to stand by a friend who is in melee."""
DRESSED = 0.12
ASKEW = 0.25
"""In moves: what it counts for to face a right angle off the aim."""
NEXT_TURN = 0.15
"""What a charge is worth that has to wait, since the enemy moves first."""
TRIFLE = 0.04


@dataclass(frozen=True, slots=True)
class Maneuver:
    """It is `better` than standing still by so much. If it `sets_up` a charge, it needs an order."""

    legs: Legs
    better: float
    sets_up: bool = False


class Choice:
    """`blocks` are the other units, as they will stand. `follow_up` is the chance of a further order this turn."""

    def __init__(self, field: Field, unit: Unit, aim: Aim, urge: float, blocks: room.Blocks, follow_up: float) -> None:
        self._battle, self._unit, self._aim, self._urge = field.battle, unit, aim, urge
        self._blocks, self._follow_up = blocks, max(follow_up, NEXT_TURN)
        self._outlook, self._start = Outlook(field, unit), field.battle.poses[unit.id]
        self._move = hundredths(unit.type.move)
        reach = self._move + 4 * field.battle.setting.stand
        friends = {u: b for u, b in blocks.items() if u.side == unit.side and within(b.at, self._start.at, reach)}
        self._fighting = [block for friend, block in friends.items() if friend.id in field.battle.engaged]
        self._beside = [
            Pose(offset(block.at, block.facing, 0, hand * block.width), block.facing)
            for friend, block in friends.items()
            if block.width > block.depth and friend.type.light == unit.type.light
            for hand in (-1, 1)
        ]

    def best(self, to_beat: float = 0) -> Maneuver | None:
        """The best legal move, if it improves on standing still by more than `to_beat`."""
        battle, unit = self._battle, self._unit
        can_shoot = not volleys.cannot_shoot(battle, unit)
        still = self._merit(self._start, can_shoot, NEXT_TURN)[0]
        can_shoot &= not (unit.id in battle.moves or unit.type.artillery)
        found = []
        for legs in self._options():
            if legs[-1] != self._start and not marching.cannot_stop(battle, unit, legs[-1], self._blocks):
                merit, charge = self._merit(legs[-1], can_shoot, self._follow_up)
                found.append(Maneuver(legs, merit - still, charge > TRIFLE and self._follow_up > NEXT_TURN))
        good = sorted((m for m in found if m.better > to_beat + TRIFLE), key=lambda m: -m.better)
        return next((m for m in good if not marching.cannot_go(battle, unit, m.legs)), None)

    def _merit(self, pose: Pose, can_shoot: bool, follow_up: float) -> tuple[float, float]:
        """What the place is worth in all, and what of that comes from a charge."""
        merit = -self._urge * self._left(pose) + DRESSED * any(_is_same(pose, spot) for spot in self._beside)
        if not (outlook := self._outlook).foes:
            return merit, 0
        stance = outlook.at(pose)
        charge = outlook.best_charge(stance) * follow_up
        merit += charge - CAUTION * outlook.danger(stance) * (1 - follow_up / 2 * (charge > TRIFLE))
        if can_shoot:
            merit += SHOT * outlook.best_shot(stance)
        if not self._unit.type.light:
            merit += SUPPORT * sum(stance.block.is_near(b, self._battle.setting.touching) for b in self._fighting)
        return merit, charge

    def _left(self, pose: Pose) -> float:
        """In moves, to the aim."""
        aim, points = self._aim, (*self._aim.by, self._aim.pose.at)
        rest = [distance(a, b) for a, b in pairwise(points)]
        length = min(distance(pose.at, at) + sum(rest[number:]) for number, at in enumerate(points))
        askew = 0 if self._unit.type.light else abs(turn_between(pose.facing, aim.pose.facing)) / 90
        return length / self._move + ASKEW * (askew + (pose.column and not aim.column))

    def _options(self) -> Iterator[Legs]:
        battle, unit, start = self._battle, self._unit, self._start
        if start != self._aim.pose:
            yield from steps.toward(battle, unit, self._aim)
        for pose in dict.fromkeys((*self._beside, *self._about_the_aim(), *self._near_the_enemy())):
            if within(start.at, pose.at, self._move) and (legs := steps.straight_to(battle, unit, pose)):
                yield legs

    def _about_the_aim(self) -> Iterator[Pose]:
        """Ways round whatever stands there."""
        battle, start, aim = self._battle, self._start, self._aim.pose
        if marching.cannot_stop(battle, self._unit, aim, self._blocks) or start.column:
            heading = bearing(start.at, aim.at)
            for turn, share in ((-40, 0.8), (40, 0.8), (-80, 0.45), (80, 0.45), (0, 0)):
                yield Pose(ahead(start.at, heading + turn, int(self._move * share)), aim.facing)

    def _near_the_enemy(self) -> Iterator[Pose]:
        """Facing it, backing off, at the edge of range, off its flanks, and behind a friend who is fighting."""
        start, troops, stand = self._start, self._unit.type, self._battle.setting.stand
        for number, foe in enumerate(self._outlook.foes[:3]):
            facing, gap = bearing(start.at, foe.pose.at), distance(start.at, foe.pose.at)
            if abs(turn_between(start.facing, facing)) > 20 and not troops.light and number < 2:
                yield Pose(start.at, facing)
            if number == 0:
                yield Pose(ahead(start.at, facing, -self._move + 5 if troops.light else -self._move // 3), facing)
            if troops.shoots:
                at = along(foe.pose.at, start.at, max(hundredths(troops.range) + stand - 20, gap - self._move * 4 // 5))
                yield Pose(at, facing)
            for face in () if troops.artillery else ("left", "right"):
                turn = TURNS[face] + foe.pose.facing
                for slant in (0, 25, -25):
                    at = ahead(foe.block.middle_of(face), turn + slant * 3 // 2, 2 * stand + abs(slant) * 4)
                    yield Pose(at, bearing(at, foe.pose.at))
        for block in () if troops.light else self._fighting:
            yield Pose(ahead(block.at, block.facing, -stand - 20), block.facing)
            for hand in (-1, 1):
                yield Pose(offset(block.at, block.facing, -stand * 3 // 4, hand * block.width), block.facing)


def _is_same(pose: Pose, other: Pose) -> bool:
    return pose.facing == other.facing and not pose.column and within(pose.at, other.at, 20)
