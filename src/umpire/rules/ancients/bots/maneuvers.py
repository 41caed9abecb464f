"""Choosing one unit's move: its place in the line, weighed against what the enemy offers and threatens."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from umpire.ground.blocks import TURNS
from umpire.ground.measure import ahead, along, bearing, distance, hundredths, offset, turn_between, within
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import marching, room, volleys
from umpire.rules.ancients.battle.fitting import Legs
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.bots import steps
from umpire.rules.ancients.bots.aims import Aim
from umpire.rules.ancients.bots.outlook import Outlook
from umpire.rules.ancients.bots.stances import Field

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
        self._fighting = [
            block for friend, block in friends.items() if friend.id in field.battle.engaged and not unit.type.light
        ]
        self._beside = [
            Pose(offset(block.at, block.facing, 0, hand * block.width), block.facing)
            for friend, block in friends.items()
            if block.width > block.depth and friend.type.light == unit.type.light
            for hand in (-1, 1)
        ]

    def best(self, to_beat: float = 0) -> Maneuver | None:
        """The best legal move, if it improves on standing still by more than `to_beat`.

        Danger and legality are slow to work out, so they are left for the places that could still be the best."""
        battle, unit, found = self._battle, self._unit, None
        can_shoot = not volleys.cannot_shoot(battle, unit)
        still = self._hope(self._start, can_shoot, NEXT_TURN)[0] - self._danger(self._start)
        can_shoot &= not (unit.id in battle.moves or unit.type.artillery)
        options, bar = self._options(), still + to_beat + TRIFLE
        hopes = {pose: self._hope(pose, can_shoot, self._follow_up) for pose in options}
        for pose in sorted(options, key=lambda pose: -hopes[pose][0]):
            hope, sets_up = hopes[pose]
            if hope > bar and not marching.cannot_stop(battle, unit, pose, self._blocks):
                merit = hope - self._danger(pose) * (1 - sets_up * self._follow_up / 2)
                legs = merit > bar and (options[pose] or steps.straight_to(battle, unit, pose))
                if legs and not marching.cannot_go(battle, unit, legs):
                    found, bar = Maneuver(legs, merit - still, sets_up), merit
        return found

    def _hope(self, pose: Pose, can_shoot: bool, follow_up: float) -> tuple[float, bool]:
        """What the place is worth, danger aside, and whether it sets up a charge in this turn."""
        is_dressed = any(_is_same(pose, spot) for spot in (self._aim.pose, *self._beside))
        hope, outlook = DRESSED * is_dressed - self._urge * self._left(pose), self._outlook
        if not outlook.foes:
            return hope, False
        stance, touching = outlook.at(pose), self._battle.setting.touching
        charge = outlook.best_charge(stance) * follow_up
        hope += charge + (can_shoot and outlook.best_shot(stance))
        hope += SUPPORT * sum(stance.block.is_near(friend, touching) for friend in self._fighting)
        return hope, charge > TRIFLE and follow_up > NEXT_TURN

    def _danger(self, pose: Pose) -> float:
        return self._outlook.danger(self._outlook.at(pose)) if self._outlook.foes else 0

    def _left(self, pose: Pose) -> float:
        """In moves, to the aim."""
        aim, points = self._aim, (*self._aim.by, self._aim.pose.at)
        rest = [distance(a, b) for a, b in pairwise(points)]
        length = min(distance(pose.at, at) + sum(rest[number:]) for number, at in enumerate(points))
        askew = abs(turn_between(pose.facing, aim.pose.facing)) / 90
        return length / self._move + ASKEW * (askew + (pose.column and not aim.column))

    def _options(self) -> dict[Pose, Legs]:
        """The places to weigh, with the legs to each if they are known yet."""
        battle, start = self._battle, self._start
        furthest = self._left(start) + OUT_OF_THE_WAY
        beside = (
            pose for pose in self._beside if within(start.at, pose.at, self._move) and self._left(pose) <= furthest
        )
        others = (*beside, *self._about_the_aim(), *self._near_the_enemy())
        options: dict[Pose, Legs] = {pose: () for pose in others if within(start.at, pose.at, self._move)}
        if start != self._aim.pose:
            options |= {legs[-1]: legs for legs in steps.toward(battle, self._unit, self._aim)}
        return {pose: legs for pose, legs in options.items() if pose != start and not self._is_crowded(pose)}

    def _is_crowded(self, pose: Pose) -> bool:
        """Is its middle so near another's that they must overlap?"""
        reach = self._battle.setting.stand * 9 // 10
        return any(within(pose.at, block.at, reach) for block in self._blocks.values())

    def _about_the_aim(self) -> Iterator[Pose]:
        """Ways round whatever stands there."""
        start, aim = self._start, self._aim.pose
        if start != aim and (start.column or room.no_room(self._battle, self._unit, aim, self._blocks)):
            heading = bearing(start.at, aim.at)
            for turn, share in ((-40, 0.8), (40, 0.8), (-80, 0.45), (80, 0.45), (0, 0)):
                yield Pose(ahead(start.at, heading + turn, int(self._move * share)), aim.facing)

    def _near_the_enemy(self) -> Iterator[Pose]:
        """Facing it, backing off, at the edge of range, off its flanks, and behind a friend who is fighting."""
        start, troops, stand = self._start, self._unit.type, self._battle.setting.stand
        for number, foe in enumerate(self._outlook.foes[:2]):
            facing, gap = bearing(start.at, foe.pose.at), distance(start.at, foe.pose.at)
            if abs(turn_between(start.facing, facing)) > 20 and not troops.light:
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
        for block in self._fighting:
            yield Pose(ahead(block.at, block.facing, -stand - 20), block.facing)
            for hand in (-1, 1):
                yield Pose(offset(block.at, block.facing, -stand * 3 // 4, hand * block.width), block.facing)


def _is_same(pose: Pose, other: Pose) -> bool:
    return pose.facing == other.facing and not pose.column and within(pose.at, other.at, 20)
