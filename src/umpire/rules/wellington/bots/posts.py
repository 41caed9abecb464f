"""Where a unit had best stand, and how: what it could do from there, what it would suffer, and what its duty asks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import assaults, going, measuring
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.duties import Duty, Role
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import HORSE_REACH, NEAR, Foe, Outlook, Sighting, corners_toward
from umpire.rules.wellington.bots.ways import FAR, going_for
from umpire.rules.wellington.bots.worth import size_of
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.rules import Formation, Terrain

PULL: Mapping[Role, float] = {
    "garrison": 0.3, "storm": 0.16, "follow": 0.2, "screen": 0.08, "line": 0.12, "second line": 0.08, "horse": 0.05,
    "raid": 0.3, "guns": 0.03, "rest": 0.02,
}  # fmt: skip
"""For each movement point that it is short of its goal, as a share of the unit's worth."""
TOO_NEAR = 0.2
"""Likewise, for each hex that it is nearer to the enemy than it should be."""
CROWDING, MASKING, FOOTSORE = 3, 1.5, 0.15
"""In strength points: the cost of sharing a hex, of standing in front of its own guns, and of moving at all."""
STYLE, HIGH_GROUND, COVER, IN_ACTION = 0.4, 0.3, 0.4, 0.9
"""Likewise, the worth of the proper formation, of a level of height, of cover, and of guns that are ready to fire."""
VOLLEYS = 1.6
"""There are two fire phases before it moves again, though the enemy may have gone by the second."""
SHARE_OF_MUSKETRY, SHARE_OF_GUNFIRE = 0.6, 0.25
"""The enemy has other targets."""
STAYS_IN_THE_OPEN, STAYS_IN_COVER, CHARGES = 0.6, 0.9, 0.35
"""The chances that an enemy waits to be attacked, and that cavalry charges a unit which it could."""
LATER = 0.6
"""The worth of what must wait for a turn, or may not come at all."""

Bearing = tuple[Formation, Terrain, bool]
"""All of a post that the dice rules ask: formation, terrain, and whether the move to it is strategic."""


class Post(NamedTuple):
    at: Hex
    facing: int
    formation: Formation
    is_strategic: bool = False


class Appraisal:
    """Of posts for one unit. `taken` has the hexes where its friends stand or mean to."""

    def __init__(self, outlook: Outlook, unit: Unit, duty: Duty, taken: Mapping[Hex, list[Unit]]) -> None:
        self.outlook, self.unit, self.duty, self.taken = outlook, unit, duty, taken
        self.battle, self.ground, self.worth = outlook.battle, outlook.ground, outlook.worth
        battle, rules = self.battle, outlook.battle.rules
        self.pose = battle.poses[unit.id]
        with_it = sum(battle.strength(mate) for mate in duty.mates if self._can_come_too(mate))
        self._fighter = replace(measuring.fighter(battle, [unit]), beneath=with_it, crowd=0, is_extended=False)
        self._size, self._can_attack = size_of(self._fighter), not assaults.unfit_to_attack(battle, unit)
        self._to_go = going_for(battle.setting, going.gait_of(unit.type, "column", rules)).costs_from(duty.goal)
        self._reach = HORSE_REACH if unit.type.arm == "cavalry" else measuring.ranges(battle, unit)[1]

    def of(self, post: Post) -> float:
        return self.of_hex(post.at) + self._of_style(post) + self._of_fighting(post)

    @remembered
    def of_hex(self, at: Hex) -> float:
        """Whatever the enemy does."""
        duty, gap = self.duty, self.outlook.gap(at)
        astray = max(self._to_go.get(at, FAR) - duty.leash, 0) * PULL[duty.role]
        too_near = max(duty.keeps_off - gap, 0) * TOO_NEAR
        ground = HIGH_GROUND * self.ground.levels[at] + COVER * (at in self.ground.cover) * self._likes_cover(gap)
        company = self._of_company(at) - FOOTSORE * (at != self.pose.at)
        ground -= MASKING * (at in self.outlook.lanes and duty.role not in ("storm", "follow", "screen"))
        return ground + company + self._of_objective(at) - self._size * (astray + too_near)

    def _can_come_too(self, mate: Unit) -> bool:
        battle, pose = self.battle, self.battle.poses.get(mate.id)
        is_near = pose is not None and self.ground.distance(self.pose.at, pose.at) <= 1
        return is_near and battle.is_in_reserve(mate) == battle.is_in_reserve(self.unit)

    def _likes_cover(self, gap: int) -> int:
        return 0 if gap > HORSE_REACH else 1 if self.unit.type.arm == "infantry" else -2

    def _others_in(self, at: Hex) -> list[Unit]:
        return [unit for unit in self.taken.get(at, ()) if unit is not self.unit and unit not in self.duty.mates]

    def _of_company(self, at: Hex) -> float:
        if at == self.duty.goal and self.duty.role in ("follow", "garrison"):
            return self._size
        return -CROWDING * len(self._others_in(at))

    def _of_objective(self, at: Hex) -> float:
        place, side = self.outlook.place_at.get(at), self.outlook.side
        if not place or place.only_for not in (None, side) or self._others_in(at):
            return 0
        if place.only_for:
            return place.stake * (self.duty.role == "raid" or not self.outlook.turns_left)
        is_at_risk = self.outlook.gap(at) <= HORSE_REACH and self.unit.type.arm == "infantry"
        return place.stake * (1 if place.holder != side else 0.5 * is_at_risk)

    def _of_style(self, post: Post) -> float:
        """Near the enemy it faces him, in line or as a screen. Farther off it keeps to its formation."""
        gap, role = self.outlook.gap(post.at), self.duty.role
        if post.formation == "deployed":
            return self._of_action_front(post)
        if gap > NEAR:
            return FOOTSORE / 2 * (post.formation == self.pose.formation)
        proper = "skirmish" if role == "screen" else "column" if role in ("storm", "second line") else "line"
        is_facing = post.facing == self.outlook.front(post.at) or post.at in self.ground.cover
        return STYLE * ((post.formation == proper) * (1 + 3 * (role == "screen")) + is_facing / 2)

    def _of_action_front(self, post: Post) -> float:
        """Guns with a good target stay in action, or they would spend the day in search of a better."""
        ranges, is_facing = self.battle.rules.ranges, post.facing == self.outlook.front(post.at)
        nearest = min((seen.hexes for seen in self.outlook.targets(post.at, self._reach)), default=FAR)
        marks = (nearest <= ranges.guns_medium) + (nearest <= NEAR) + (self.outlook.gap(post.at) <= ranges.guns_medium)
        return IN_ACTION * marks + STYLE * is_facing

    def _of_fighting(self, post: Post) -> float:
        targets, dangers = self.outlook.targets(post.at, self._reach), self.outlook.dangers(post.at)
        if not (targets or dangers):
            return 0
        bearing = post.formation, self.ground.terrain[post.at], post.is_strategic
        is_all_round = self._as(bearing).is_open_order or post.formation == "square"

        def is_ahead(seen: Sighting) -> bool:
            return is_all_round or post.facing in corners_toward(self.ground.offset(post.at, seen.at))

        ahead = [seen for seen in targets if is_ahead(seen)]
        shot = max([self._shot(bearing, seen.foe, seen.hexes) for seen in ahead], default=0)
        attack = max([self._attack(bearing, seen.foe, seen.hexes) for seen in ahead], default=0)
        danger = sum(self._danger(bearing, seen.foe, seen.hexes, seen.bears) for seen in dangers)
        blows = (self._blow(bearing, seen.foe, not is_ahead(seen)) for seen in dangers if self._is_struck(post, seen))
        return VOLLEYS * shot + attack - self.duty.caution * danger - sum(blows)

    @remembered
    def _as(self, bearing: Bearing) -> Fighter:
        formation, terrain, is_strategic = bearing
        return replace(self._fighter, formation=formation, terrain=terrain, is_strategic=is_strategic)

    @remembered
    def _shot(self, bearing: Bearing, foe: Foe, hexes: int) -> float:
        """Limbered guns will fire a turn later. Fire on an objective prepares an attack."""
        if self.unit.type.arm == "cavalry" or bearing[0] == "crew":
            return 0
        if bearing[0] == "limbered":
            return self._shot(("deployed", *bearing[1:]), foe, hexes) * LATER * bool(self.outlook.turns_left)
        return self.worth.of_shot(self._as(bearing), foe.fighter, hexes) * self.outlook.urgency(foe.stack.at)

    @remembered
    def _attack(self, bearing: Bearing, foe: Foe, hexes: int) -> float:
        """In its next shock phase."""
        arm, fighter = self.unit.type.arm, self._as(bearing)
        if self._can_attack and arm == "cavalry":
            return CHARGES * self.worth.of_a_charge(fighter, foe.fighter, hexes)
        if not (self._can_attack and arm == "infantry" and self.duty.keeps_off <= hexes == 1):
            return 0
        worth = self.worth.of_meeting(fighter, foe.fighter).with_stake(self.outlook.stake_in(foe.stack.at))
        return max(worth, 0) * (STAYS_IN_COVER if foe.fighter.is_in_cover else STAYS_IN_THE_OPEN)

    @remembered
    def _danger(self, bearing: Bearing, foe: Foe, hexes: int, bears: bool) -> float:
        """From its fire, which within minimum range forbids a rally (W5), or from a charge that it may announce."""
        fighter, danger = self._as(bearing), 0.0
        if foe.attacker and foe.attacker.type.arm == "cavalry" and not foe.charge:
            danger += CHARGES * self.worth.of_a_charge(foe.attacker, fighter, hexes) * (1 if bears else LATER)
        for unit, firer in foe.firers:
            least, most = measuring.ranges(self.battle, unit)
            share = (hexes <= most) * (SHARE_OF_MUSKETRY if hexes <= 2 else SHARE_OF_GUNFIRE)
            danger += share and share * (VOLLEYS - (not bears)) * self.worth.of_shot(firer, fighter, hexes)
            danger += (hexes <= least and fighter.order != "good") * self._size * TOO_NEAR
        return danger

    def _is_struck(self, post: Post, seen: Sighting) -> bool:
        """Could that enemy attack it there, in the shock phase that is about to come?"""
        foe = seen.foe
        if not foe.attacker or self.battle.phase == "reserves":
            return False
        if charge := foe.charge:
            return post.at not in self.ground.cover and (post.at in charge.zone or charge.target == self.unit.id)
        return seen.hexes == 1 and seen.bears and foe.attacker.type.arm == "infantry"

    @remembered
    def _blow(self, bearing: Bearing, foe: Foe, is_flanked: bool) -> float:
        """A charger is likeliest to keep to the target that it named."""
        gain = self.worth.of_meeting(foe.attacker, self._as(bearing), is_flanked).gain if foe.attacker else 0
        return max(gain, 0) * (LATER if foe.charge and foe.charge.target != self.unit.id else 1)
