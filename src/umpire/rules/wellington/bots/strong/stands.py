"""A stack in a hex, with all that can be said of it without knowing where its friends are."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES
from umpire.rules.wellington import fire
from umpire.rules.wellington.battle import measuring
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import NEAR, Foe, corners_toward
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.meetings import Bearing, Meeting, Meetings, Storm
from umpire.rules.wellington.bots.strong.troops import Troop
from umpire.rules.wellington.bots.worth import size_of

MOST_BEARINGS = 10
SHARED = 0.6
"""The share of an enemy's attention that a stack should expect, when nothing is known of its friends."""
MASKED = 0.5
"""What is left of a battery's worth where friends now stand in its way."""


class Attack(NamedTuple):
    foe: Foe
    storm: Storm
    worth: float


@dataclass(frozen=True, slots=True, eq=False)
class Stand:
    """`own` is the part of its worth that no friend can change, and `alone` a guess at the whole.

    It `bars` the hexes in which it would stop a move."""

    troop: Troop
    facing: int
    own: float
    alone: float
    meetings: Mapping[Foe, Meeting]
    attack: Attack | None
    bars: tuple[Hex, ...]


class Stands:
    def __init__(self, meetings: Meetings) -> None:
        self.meetings, self.stakes = meetings, meetings.stakes
        self.outlook, self.battle, self.ground = self.stakes.outlook, self.stakes.battle, self.stakes.ground
        self._screens = self.battle.screens & self.outlook.foes.keys()
        self._sphere = {foe: self._sphere_of(foe) for foe in self.outlook.foes.values()}

    def _sphere_of(self, foe: Foe) -> int:
        """It could do no harm farther off."""
        arm = foe.fighter.type.arm
        closes = len(weights.CLOSES) if arm == "infantry" and foe.firers else len(weights.CHARGES) * bool(foe.attacker)
        return max(foe.reach, closes - 1)

    @remembered
    def _spans(self, at: Hex) -> list[tuple[int, Hex]]:
        most, distance = self.battle.rules.ranges.guns_maximum, self.ground.distance
        return sorted([(hexes, there) for there in self.outlook.foes if (hexes := distance(at, there)) <= most])

    @remembered
    def bearings(self, at: Hex, reach: int) -> list[tuple[Bearing, tuple[int, ...]]]:
        """The nearest enemies that matter to a stack with this reach, with the facings that have each ahead."""
        ground, found = self.ground, dict[Foe, tuple[Bearing, tuple[int, ...]]]()
        for hexes, there in self._spans(at):
            foe = self.outlook.foes[there]
            if foe in found or hexes > max(reach, self._sphere[foe]):
                continue
            is_seen = hexes == 1 or ground.sees(at, there, self._screens)
            if is_seen or hexes < len(weights.CLOSES) or foe.fighter.type.arm == "cavalry":
                is_all_round = foe.fighter.is_open_order or foe.fighter.formation == "square"
                bears = is_all_round or foe.stack.pose.facing in corners_toward(ground.offset(there, at))
                bearing = Bearing(foe, hexes, is_seen, bears, bool(foe.charge and at in foe.charge.zone))
                found[foe] = bearing, corners_toward(ground.offset(at, there))
                if len(found) == MOST_BEARINGS:
                    break
        return list(found.values())

    def reach_of(self, arm: str) -> int:
        rules = self.battle.rules
        return 1 if arm == "infantry" else rules.charges.zone if arm == "cavalry" else rules.ranges.guns_maximum

    @remembered
    def of(self, troop: Troop, at: Hex, facing: int) -> Stand:
        meetings, attack, meet = {}, None, self.meetings.of
        for bearing, corners in self.bearings(at, self.reach_of(troop.fighter.type.arm)):
            is_ahead = troop.is_all_round or facing in corners
            meetings[bearing.foe] = meet(troop, bearing, is_ahead)
            if is_ahead and bearing.hexes == 1 and (other := self._attack(troop, bearing.foe, at)):
                attack = other if not attack or other.worth > attack.worth else attack
        own = self._of_posture(troop, at, facing) if self.meetings.later else 0
        if not meetings:
            return Stand(troop, facing, own, own, meetings, None, ())
        fires, blows, later, menaces, replies, shots, *_ = zip(*meetings.values(), strict=True)
        own += self._of_gunnery(at, meetings) if troop.fighter.type.arm == "artillery" else max(shots) + max(replies)
        alone = own + sum(menaces) + (attack.worth if attack else 0) - SHARED * (sum(fires) + sum(later)) - sum(blows)
        return Stand(troop, facing, own, alone, meetings, attack, self._bars(troop, at, facing))

    def _attack(self, troop: Troop, foe: Foe, at: Hex) -> Attack | None:
        if not (storm := self.meetings.storm(troop, foe, at)):
            return None
        chances = self.meetings.garrisons.of(foe).open
        return Attack(foe, storm, sum(chance * worth for chance, (worth, _) in zip(chances, storm, strict=True)))

    def _bars(self, troop: Troop, at: Hex, facing: int) -> tuple[Hex, ...]:
        if self.outlook.gap(at) > 2 or troop.fighter.formation in ("limbered", "crew"):
            return ()
        beside = self.ground.beside[at]
        return (at, *filter(None, beside if troop.is_all_round else (beside[facing], beside[(facing + 1) % SIDES])))

    def _of_gunnery(self, at: Hex, meetings: Mapping[Foe, Meeting]) -> float:
        sees = self.battle.sees
        worths = ((foe, meeting.shot + meeting.reply) for foe, meeting in meetings.items())
        return max([worth * (1 if sees(at, foe.stack.at) else MASKED) for foe, worth in worths if worth], default=0)

    def _of_posture(self, troop: Troop, at: Hex, facing: int) -> float:
        fighter, gap = troop.fighter, self.outlook.gap(at)
        worth = weights.FACING * (gap <= NEAR and (troop.is_all_round or facing == self.outlook.front(at)))
        if fighter.order == "disordered" and self._is_under_close_fire(at):
            worth -= weights.PINNED * self.stakes.ours * size_of(fighter)
        return worth - self._lanes.get(at, 0) * (not fighter.is_open_order)

    @remembered
    def _is_under_close_fire(self, at: Hex) -> bool:
        near = (bearing for bearing, _ in self.bearings(at, 1) if bearing.is_seen)
        return any(b.hexes <= fire.ranges_of(unit.type, self.battle.rules)[0] for b in near for unit, _ in b.foe.firers)

    @cached_property
    def _lanes(self) -> dict[Hex, float]:
        """H7: what formed troops in each hex would cost its batteries, if those were in action where they are."""
        battle, ground, lanes = self.battle, self.ground, dict[Hex, float]()
        for battery in (unit for unit in battle.at_hand if unit.type.arm == "artillery"):
            at, guns = battle.poses[battery.id].at, replace(measuring.fighter(battle, [battery]), formation="deployed")
            near = self.bearings(at, self.reach_of("artillery")) if guns.order != "routed" else ()
            seen = (b for b, _ in near if b.is_seen and b.hexes <= battle.rules.ranges.guns_medium)
            tolls = ((b.foe, self.stakes.odds.of_shot(guns, b.foe.fighter, b.hexes, False)) for b in seen)
            marks = sorted(((self.stakes.of_toll(toll, foe), foe.stack.at) for foe, toll in tolls), reverse=True)
            for worth, mark in marks[:1]:
                between = ground.within(at, ground.distance(at, mark) - 1)
                for there in (there for there in between if not ground.sees(at, mark, (there,))):
                    left = next((other for other, end in marks if ground.sees(at, end, (there,))), 0)
                    lanes[there] = lanes.get(there, 0) + (1 + weights.STILL_IN_RANGE) * (worth - left / 2)
        return lanes
