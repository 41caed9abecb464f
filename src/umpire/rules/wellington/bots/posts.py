"""Where a unit had best stand, and how: what it could do from there, what it would suffer, and what its duty asks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import fire
from umpire.rules.wellington.battle import assaults, going, measuring
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.duties import Duty, Role
from umpire.rules.wellington.bots.outlook import HORSE_REACH, Foe, Outlook, Sighting
from umpire.rules.wellington.bots.ways import FAR, going_for
from umpire.rules.wellington.bots.worth import harm_of_failing, size_of
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.rules import Formation, Terrain

PULL: Mapping[Role, float] = {
    "garrison": 0.3, "storm": 0.12, "follow": 0.2, "screen": 0.08, "line": 0.08, "second line": 0.06, "horse": 0.05,
    "raid": 0.3, "guns": 0.03, "rest": 0.02,
}  # fmt: skip
"""For each movement point that it is short of its goal, as a share of the unit's worth."""
TOO_NEAR = 0.2
"""Likewise, for each hex that it is nearer to the enemy than it should be."""
CROWDING, FOOTSORE, STYLE, HIGH_GROUND, COVER = 3, 0.1, 0.4, 0.1, 0.4
VOLLEYS = 1.6
"""There are two fire phases before it moves again, though the enemy may have gone by the second."""
SHARE_OF_MUSKETRY, SHARE_OF_GUNFIRE = 0.6, 0.25
"""The enemy has other targets."""
STAYS_IN_THE_OPEN, STAYS_IN_COVER, CHARGES = 0.6, 0.9, 0.35
"""The chances that an enemy waits to be attacked, and that cavalry charges a unit which it could."""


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
        mates = [mate for mate in duty.mates if mate.id in battle.poses]
        with_it = sum(
            battle.strength(m) for m in mates if self.ground.distance(self.pose.at, battle.poses[m.id].at) < 2
        )
        self._fighter = replace(measuring.fighter(battle, [unit]), beneath=with_it, crowd=0, is_extended=False)
        self._size, self._can_attack = size_of(self._fighter), not assaults.unfit_to_attack(battle, unit)
        self._to_go = going_for(battle.setting, going.gait_of(unit.type, "column", rules)).costs_from(duty.goal)
        self._as, self._fire_at, self._shot_at = cache(self._standing), cache(self._fire_from), cache(self._shot)
        self._reach = max(rules.ranges.guns_maximum, rules.charges.zone)

    def of(self, post: Post) -> float:
        return self.of_hex(post.at) + self._of_style(post) + self._of_fighting(post)

    def of_hex(self, at: Hex) -> float:
        """Whatever the enemy does."""
        duty, gap = self.duty, self.outlook.gap(at)
        astray = max(self._to_go.get(at, FAR) - duty.leash, 0) * PULL[duty.role]
        too_near = max(duty.keeps_off - gap, 0) * TOO_NEAR
        ground = HIGH_GROUND * self.ground.levels[at] + COVER * (at in self.ground.cover) * self._likes_cover(gap)
        company = self._of_company(at) - FOOTSORE * (at != self.pose.at)
        return ground + company + self._of_objective(at) - self._size * (astray + too_near)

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
        if gap > HORSE_REACH + 2:
            return FOOTSORE / 2 * (post.formation == self.pose.formation)
        proper = "skirmish" if role == "screen" else "column" if role in ("storm", "second line") else "line"
        is_facing = post.facing == self.outlook.front(post.at) or post.at in self.ground.cover
        return STYLE * ((post.formation == proper) * (1 + 2 * (role == "screen")) + is_facing / 2)

    def _of_fighting(self, post: Post) -> float:
        if not (seen := self.outlook.seen_from(post.at, self._reach)):
            return 0
        key = post.formation, self.ground.terrain[post.at], post.is_strategic
        fighter = self._as(*key)
        is_all_round = fighter.is_open_order or post.formation == "square"
        ahead = [s for s in seen if is_all_round or self.ground.is_in_arc(post.at, post.facing, s.at)]
        danger = sum(self._fire_on(post.at, key, s) + self._shock_on(post.at, fighter, s, s not in ahead) for s in seen)
        shot = max((self._shot_at(key, s.foe, s.hexes) * self._urgency(s) for s in ahead), default=0)
        return VOLLEYS * shot + max(self._attacks(fighter, ahead), default=0) - danger

    def _urgency(self, target: Sighting) -> float:
        """Fire on an objective prepares an attack."""
        return 1 + self.outlook.stake_in(target.at) / 10

    def _standing(self, formation: Formation, terrain: Terrain, is_strategic: bool) -> Fighter:
        return replace(self._fighter, formation=formation, terrain=terrain, is_strategic=is_strategic)

    def _shot(self, key: tuple[Formation, Terrain, bool], foe: Foe, hexes: int) -> float:
        """Limbered guns will fire a turn later."""
        if hexes > fire.ranges_of(self.unit.type, self.battle.rules)[1] or key[0] == "crew":
            return 0
        if key[0] == "limbered":
            return self._shot_at(("deployed", *key[1:]), foe, hexes) * 0.6 * bool(self.outlook.turns_left)
        return self.worth.of_shot(self._as(*key), foe.fighter, hexes)

    def _fire_on(self, at: Hex, key: tuple[Formation, Terrain, bool], seen: Sighting) -> float:
        """Within minimum range, disorder cannot be rallied (W5)."""
        danger = 0.0
        for unit, firer in seen.foe.firers:
            least, most = fire.ranges_of(unit.type, self.battle.rules)
            if seen.hexes <= most:
                share = SHARE_OF_MUSKETRY if seen.hexes <= 2 else SHARE_OF_GUNFIRE
                volleys = VOLLEYS if measuring.bears(self.battle, unit, seen.at, at) else VOLLEYS - 1
                danger += share * volleys * self._fire_at(key, firer, seen.hexes)
                danger += (seen.hexes <= least and self._fighter.order != "good") * self._size * TOO_NEAR
        return danger

    def _fire_from(self, key: tuple[Formation, Terrain, bool], firer: Fighter, hexes: int) -> float:
        return self.worth.of_shot(firer, self._as(*key), hexes)

    def _shock_on(self, at: Hex, fighter: Fighter, seen: Sighting, is_flanked: bool) -> float:
        foe, is_spared = seen.foe, self.battle.is_in_reserve(self.unit)
        if not foe.attacker:
            return 0
        if foe.attacker.type.arm == "infantry":
            if seen.hexes > 1 or is_spared or not measuring.bears(self.battle, foe.stack.top, seen.at, at):
                return 0
            return max(self.worth.of_meeting(foe.attacker, fighter, is_flanked).gain, 0)
        if fighter.is_in_cover:
            return 0
        if foe.charge and not is_spared and (at in foe.charge.zone or foe.charge.target == self.unit.id):
            return max(self.worth.of_meeting(foe.attacker, fighter, is_flanked).gain, 0)
        return 0 if foe.charge else CHARGES * self._of_a_charge(foe.attacker, fighter, seen.hexes)

    def _of_a_charge(self, charger: Fighter, target: Fighter, hexes: int) -> float:
        """One that is yet to be announced. Infantry that passes its check will form square."""
        if hexes > HORSE_REACH or target.is_in_cover or charger.is_open_order:
            return 0
        fails = self.worth.to_fail_a_charge(target, hexes)
        broken = harm_of_failing(target) + max(self.worth.of_meeting(charger, target.disordered()).gain, 0)
        steady = 0 if target.type.arm == "infantry" else max(self.worth.of_meeting(charger, target).gain, 0)
        return fails * broken + (1 - fails) * steady

    def _attacks(self, fighter: Fighter, ahead: list[Sighting]) -> Iterator[float]:
        """What each is worth that it could make in its next shock phase."""
        for seen in ahead if self._can_attack and self.unit.type.arm != "artillery" else ():
            target = seen.foe.fighter
            if self.unit.type.arm == "cavalry":
                yield CHARGES * self._of_a_charge(fighter, target, seen.hexes)
            elif seen.hexes == 1:
                worth = self.worth.of_meeting(fighter, target).with_stake(self.outlook.stake_in(seen.at))
                yield max(worth, 0) * (STAYS_IN_COVER if target.is_in_cover else STAYS_IN_THE_OPEN)
