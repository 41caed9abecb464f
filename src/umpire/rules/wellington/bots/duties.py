"""The plan for a turn: who garrisons, who storms, who screens, who fights in the line and who waits behind it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import measuring
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.outlook import Outlook, Place
from umpire.rules.wellington.bots.ways import FAR
from umpire.rules.wellington.fighters import stacking_limit

Role = Literal["garrison", "storm", "follow", "screen", "line", "second line", "horse", "raid", "guns", "rest"]

ALARM = 8
"""An objective is garrisoned, and skirmishers go out, when the enemy is this near."""
WORTH_TWO = 10
"""The stake that earns a second battalion in the garrison."""
FORMS_UP = 7
"""A storming column makes so good a target that it is formed no farther than this from its goal."""
TURNS_TO_STORM = 4
"""A bombardment must leave so many, and one more for each place that is to be taken."""
PACE = {"cavalry": 4, "infantry": 2}
"""Hexes a turn that a raid can count on."""
GOOD_ODDS, POOR_ODDS = 0.3, 0.15
"""A column with less chance than the first waits for the guns, and with less than the second it waits anyway."""
BATTERED = 0.4
"""The share of its strength at which a unit leaves the fight."""
BOLD = 0.6
"""The caution of troops that must press on, or stand their ground."""
GUNS_STAND_OFF = 6
LAST_TURNS = 2
"""With so few left, nothing is held back."""


@dataclass(frozen=True, slots=True)
class Duty:
    """To be within a `leash` of the `goal`, and no nearer to the enemy than it `keeps_off`.

    A storming column has `mates`, which follow it as their `head`. `caution` is how much it minds being hurt."""

    role: Role
    goal: Hex
    leash: int = 0
    keeps_off: int = 0
    mates: tuple[Unit, ...] = ()
    head: Unit | None = None
    caution: float = 1


class Plan:
    """`duties` are for the player's units that are not routed."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.battle, self.ground = outlook, outlook.battle, outlook.ground
        side, places = outlook.side, [place for place in outlook.places if not place.only_for]
        self._held = [place for place in places if place.holder == side]
        self._wanted = [place for place in places if place.holder != side]
        self.is_attacking = sum(place.stake for place in self._wanted) >= sum(place.stake for place in self._held)
        self.duties: dict[Unit, Duty] = {}
        self._units = [unit for unit in self.battle.at_hand if self.battle.order(unit) != "routed"]
        for step in (self._garrison, self._rest, self._raid, self._form_up, self._deploy):
            step()

    def _form_up(self) -> None:
        self._storm()
        self._screen()
        self._hold_back()

    def _at(self, unit: Unit) -> Hex:
        return self.battle.poses[unit.id].at

    def _span(self, unit: Unit, at: Hex) -> int:
        return self.ground.distance(self._at(unit), at)

    def _free(self, arm: str) -> list[Unit]:
        return [unit for unit in self._units if unit.type.arm == arm and unit not in self.duties]

    def _fresh_foot(self) -> list[Unit]:
        return [unit for unit in self._free("infantry") if self.battle.order(unit) == "good"]

    def _nearest_hex(self, unit: Unit, places: Sequence[Place]) -> Hex:
        return min((at for place in places for at in place.hexes), key=lambda at: self._span(unit, at))

    def _goal(self, unit: Unit) -> Hex:
        """An objective to take; or the one to defend that is most in danger; or else the enemy."""
        if self._wanted and (self.is_attacking or not self.outlook.threats):
            return self._nearest_hex(unit, self._wanted)
        if hexes := [at for place in self._held + self._wanted for at in place.hexes]:
            return min(hexes, key=lambda at: 2 * self.outlook.gap(at) + self._span(unit, at))
        return self.outlook.nearest_threat(self._at(unit)) or self._at(unit)

    def _leash(self, goal: Hex) -> int:
        """Defenders keep nearer to their objective than the enemy's main body is."""
        spans = sorted(self.ground.distance(goal, at) for at in self.outlook.main_body)
        return 0 if self.is_attacking else max(max(spans[:2], default=FAR) - 1, 3)

    def _garrison(self) -> None:
        gap, most = self.outlook.gap, -(-len(self._free("infantry")) // 2)
        posts = [(min(place.hexes, key=gap), place.stake) for place in self._held]
        for at, stake in sorted(posts, key=lambda post: gap(post[0]) - post[1])[:most]:
            for _ in range((gap(at) <= ALARM) * (2 if stake >= WORTH_TWO and at in self.ground.cover else 1)):
                if fitting := [unit for unit in self._free("infantry") if self._fits(unit, at)]:
                    best = min(fitting, key=lambda u: 2 * self._span(u, at) - u.morale - self.battle.strength(u))
                    self.duties[best] = Duty("garrison", at)

    def _fits(self, unit: Unit, at: Hex) -> bool:
        others = [other for other, duty in self.duties.items() if duty.goal == at]
        return sum(map(self.battle.strength, (unit, *others))) <= self._room(unit, at)

    def _room(self, unit: Unit, at: Hex) -> int:
        return stacking_limit(unit.type, "column", self.ground.terrain[at], self.battle.rules)

    def _rest(self) -> None:
        """The army pays for a unit that is lost, so the battered are kept out of the fight."""
        for unit in self._units:
            if unit not in self.duties and self.battle.strength(unit) <= BATTERED * unit.strength:
                self.duties[unit] = Duty("rest", self._at(unit), leash=ALARM, keeps_off=ALARM - 2)

    def _raid(self) -> None:
        """Two units are kept fresh for an objective that must be occupied at the end, and set out in time."""
        for place in (place for place in self.outlook.places if place.only_for == self.outlook.side):
            units = self._free("cavalry") or self._free("infantry")
            for unit in sorted(units, key=lambda unit: -self.battle.strength(unit))[:2]:
                goal = min(place.hexes, key=lambda at: self._span(unit, at) - 2 * min(self.outlook.gap(at), ALARM))
                if self._span(unit, goal) >= (self.outlook.turns_left - 2) * PACE[unit.type.arm]:
                    self.duties[unit] = Duty("raid", goal, keeps_off=3)
                elif unit.type.arm == "cavalry":
                    self.duties[unit] = Duty("horse", self._support(unit), leash=ALARM, keeps_off=ALARM)

    def _support(self, unit: Unit) -> Hex:
        """Where its own infantry is nearest to the enemy, and not far off."""
        foot = (self._at(other) for other in self._units if other.type.arm == "infantry")
        return min(foot, key=lambda at: 3 * self.outlook.gap(at) + self._span(unit, at), default=self._goal(unit))

    def _screen(self) -> None:
        """One light battalion of a brigade goes out in front of it."""
        for unit in (unit for unit in self._fresh_foot() if unit.is_light):
            others = [u for u in self._units if u.brigade is unit.brigade and u is not unit]
            formed = [self._at(u) for u in others if not u.is_light and u.type.arm == "infantry"]
            is_screened = any(self.duties[u].role == "screen" for u in others if u in self.duties)
            if formed and not is_screened and self.outlook.gap(front := min(formed, key=self.outlook.gap)) <= ALARM:
                ahead = self.ground.within(front, 2 + 3 * self.is_attacking)
                post = min(ahead, key=lambda at: (abs(self.outlook.gap(at) - 2), self._span(unit, at)))
                self.duties[unit] = Duty("screen", post, leash=1)

    def _storm(self) -> None:
        """The best battalions each lead a column, with enough behind them to fill the hex that they are to take.

        While the odds are poor one column waits, and the rest are left to shoot."""
        steady = max((unit.morale for unit in self._fresh_foot()), default=0) - 1
        most = min(-(-len(self._fresh_foot()) // 3), len(self._wanted) + 1 + self.is_attacking)
        for _ in range(most if self._wanted else 0):
            near = (u for u in self._fresh_foot() if self._span(u, self._nearest_hex(u, self._wanted)) <= FORMS_UP)
            if not (foot := [unit for unit in near if unit.morale >= steady]):
                return
            head = min(foot, key=self._unfitness_to_lead)
            mates = self._mates(head, self._nearest_hex(head, self._wanted))
            odds = {at: self._to_carry(head, mates, at) for place in self._wanted for at in place.hexes}
            goal = max(odds, key=lambda at: 4 * odds[at] - self._span(head, at))
            waits = odds[goal] < (GOOD_ODDS if self._can_be_softened(goal) else POOR_ODDS)
            duty = Duty("storm", goal, mates=mates)
            self.duties[head] = replace(duty, leash=4, keeps_off=3) if waits else replace(duty, caution=BOLD / 2)
            self.duties |= {mate: Duty("follow", self._at(head), head=head) for mate in mates}
            if waits and len(self._wanted) == 1:
                return

    def _unfitness_to_lead(self, unit: Unit) -> float:
        is_leading = self.battle.stack_of(unit).top is unit and len(self.battle.stack_of(unit).units) > 1
        span = self._span(unit, self._nearest_hex(unit, self._wanted))
        return span - 4 * unit.morale - self.battle.strength(unit) - 2 * is_leading

    def _mates(self, head: Unit, goal: Hex) -> tuple[Unit, ...]:
        near = (u for u in self._fresh_foot() if u is not head and self._span(u, self._at(head)) <= 3)
        mates, strength = list[Unit](), self.battle.strength(head)
        for unit in sorted(near, key=lambda unit: self._span(unit, self._at(head)) + unit.morale)[:2]:
            if goal in self.ground.cover and strength <= self._room(head, goal) + 1 and unit.morale <= head.morale:
                mates.append(unit)
                strength += self.battle.strength(unit)
        return tuple(mates)

    def _to_carry(self, head: Unit, mates: Sequence[Unit], at: Hex) -> float:
        if not (foe := self.outlook.foes.get(at)):
            return 1
        column = replace(measuring.fighter(self.battle, [head, *mates]), formation="column", crowd=0)
        return self.outlook.worth.of_meeting(column, foe.fighter).carries

    def _can_be_softened(self, at: Hex) -> bool:
        """Is there time, and a battery that has it under fire?"""
        has_time = self.outlook.turns_left >= TURNS_TO_STORM + len(self._wanted)
        return has_time and at in self.outlook.bombarded.values()

    def _hold_back(self) -> None:
        """The rearmost third of the rest are the second line."""
        foot = sorted(self._free("infantry"), key=lambda unit: -self.outlook.gap(self._at(unit)))
        for unit in foot[: len(foot) // 3 * (self.outlook.turns_left > LAST_TURNS)]:
            goal = self._goal(unit)
            self.duties[unit] = Duty("second line", goal, self._leash(goal) + 1, keeps_off=4)

    def _deploy(self) -> None:
        for unit in (unit for unit in self._units if unit not in self.duties):
            goal = self._goal(unit)
            if unit.type.arm == "infantry":
                self.duties[unit] = self._in_the_line(unit, goal)
            elif unit.type.arm == "cavalry":
                self.duties[unit] = self._chase(unit) or Duty("horse", self._support(unit), leash=3, keeps_off=4)
            elif guns := self.battle.poses[unit.id].guns:
                self.duties[unit] = Duty("guns", guns)
            else:
                leash = max(self._leash(goal), GUNS_STAND_OFF)
                self.duties[unit] = Duty("guns", goal, leash, keeps_off=2, caution=BOLD)

    def _in_the_line(self, unit: Unit, goal: Hex) -> Duty:
        """The disordered step back to rally (W5)."""
        if self.battle.order(unit) != "good":
            return Duty("line", goal, self._leash(goal), keeps_off=2)
        return Duty("line", goal, self._leash(goal), caution=BOLD if self.is_attacking else 1)

    def _chase(self, unit: Unit) -> Duty | None:
        """After an enemy who is making for an objective that he has only to occupy."""
        places = [place for place in self.outlook.places if place.only_for not in (None, self.outlook.side)]
        near = [at for place in places for at in place.hexes if self.outlook.gap(at) <= 3]
        return Duty("horse", min(near, key=self.outlook.gap), leash=4, keeps_off=2) if near else None
