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
from umpire.rules.ancients.bots.outlook import CAUTION, Field, Outlook

SUPPORT = 0.35
"""What it is worth to stand by a friend who is in melee."""
DRESSED = 0.12
ASKEW = 0.25
"""In moves: what it counts for to face a right angle off the aim."""
NEXT_TURN = 0.15
"""What a charge is worth that has to wait, since the enemy moves first."""
TRIFLE = 0.04
OUT_OF_THE_WAY = 0.2
"""In moves: how much further from its aim a unit goes to stand beside a friend."""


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
        self._follow_up = max(follow_up, NEXT_TURN)
        self._outlook, self._start = Outlook(field, unit), field.battle.poses[unit.id]
        self._move = hundredths(unit.type.move)
        reach = self._move * 3 // 2 + 3 * field.battle.setting.stand
        self._blocks = {other: block for other, block in blocks.items() if within(block.at, self._start.at, reach)}
        friends = {other: block for other, block in self._blocks.items() if other.side == unit.side}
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
            merit, charge = self._merit(legs[-1], can_shoot, self._follow_up)
            if merit - still > to_beat + TRIFLE:
                found.append(Maneuver(legs, merit - still, charge > TRIFLE and self._follow_up > NEXT_TURN))
        found.sort(key=lambda move: -move.better)
        return next((move for move in found if not marching.cannot_go(battle, unit, move.legs)), None)

    def _merit(self, pose: Pose, can_shoot: bool, follow_up: float) -> tuple[float, float]:
        """What the place is worth in all, and what of that comes from a charge."""
        merit = -self._urge * self._left(pose) + DRESSED * any(_is_same(pose, spot) for spot in (self._aim.pose, *self._beside))
        if not (outlook := self._outlook).foes:
            return merit, 0
        stance = outlook.at(pose)
        charge = outlook.best_charge(stance) * follow_up
        merit += charge - CAUTION * outlook.danger(stance) * (1 - follow_up / 2 * (charge > TRIFLE))
        if can_shoot:
            merit += outlook.best_shot(stance)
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
        """With no enemy near, a unit that can get to its aim looks no further."""
        battle, unit, start = self._battle, self._unit, self._start
        for legs in steps.toward(battle, unit, self._aim) if start != self._aim.pose else ():
            if self._has_room(legs[-1]):
                yield legs
                if legs[-1] == self._aim.pose and not self._outlook.foes:
                    return
        beside = (pose for pose in self._beside if self._left(pose) <= self._left(start) + OUT_OF_THE_WAY)
        for pose in dict.fromkeys((*beside, *self._about_the_aim(), *self._near_the_enemy())):
            is_open = within(start.at, pose.at, self._move) and self._has_room(pose)
            if is_open and (whole := steps.straight_to(battle, unit, pose)):
                yield whole

    def _has_room(self, pose: Pose) -> bool:
        stand = self._battle.setting.stand
        is_crowded = pose == self._start or any(within(pose.at, b.at, stand - 10) for b in self._blocks.values())
        return not (is_crowded or marching.cannot_stop(self._battle, self._unit, pose, self._blocks))

    def _about_the_aim(self) -> Iterator[Pose]:
        """Ways round whatever stands there."""
        start, aim = self._start, self._aim.pose
        if start != aim and (start.column or not self._has_room(aim)):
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
