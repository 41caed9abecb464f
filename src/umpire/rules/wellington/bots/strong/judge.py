"""The parts of a layout's worth that depend on several stacks: what comes of each enemy, and of each objective."""

from collections.abc import Mapping
from functools import cached_property

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import Foe
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.meetings import Meeting
from umpire.rules.wellington.bots.strong.odds import less
from umpire.rules.wellington.bots.strong.stands import Stand, Stands
from umpire.rules.wellington.bots.strong.troops import Troop

Standing = Mapping[Hex, Stand]
Met = Mapping[Hex, Meeting]
"""An enemy's meetings, by the hex of each stack that he meets."""
Place = tuple[Hex, ...]


class Judge:
    def __init__(self, stands: Stands) -> None:
        self.stands, self.meetings, self.stakes = stands, stands.meetings, stands.stakes
        self.outlook, self.ground = stands.outlook, stands.ground
        self._to_occupy: Mapping[Place, float] = self.stakes.to_occupy(self.stakes.side)
        self._rings = {foe: self._ring(foe) for foe in self.outlook.foes.values()}

    @cached_property
    def places_by(self) -> dict[Hex, list[Place]]:
        """The objectives whose worth a stack in each hex could change, but for those that the enemy is in."""
        places: dict[Hex, list[Place]] = {}
        for at in (at for at in self.stakes.in_hex if at not in self.outlook.foes):
            radius = 2 if self._stormers(at) else int(self.outlook.gap(at) < len(weights.IN_DANGER))
            for near in self.ground.within(at, radius):
                places.setdefault(near, []).append((at,))
        for place in self._to_occupy:
            for at in place:
                places.setdefault(at, []).append(place)
        return places

    def of_foe(self, foe: Foe, met: Met, standing: Standing) -> float:
        """He fires on one stack and attacks one, and checks only for the nearest charger."""
        if not met:
            return 0
        fires, blows, later, menaces, *_ = zip(*met.values(), strict=True)
        worth: float = max(menaces) - weights.WORST * (max(fires) + max(later) + max(blows))
        worth -= weights.EACH * (sum(fires) + sum(later) + sum(blows))
        return worth if met.keys().isdisjoint(self._rings[foe]) else worth + self._of_attacks(foe, standing)

    def _of_attacks(self, foe: Foe, standing: Standing) -> float:
        """They are made one after another, until one carries the hex."""
        beside = (standing[at].attack for at in self._rings[foe] if at in standing)
        if not (attacks := [attack for attack in beside if attack and attack.foe is foe]):
            return 0
        attacks.sort(key=lambda attack: -attack.worth)
        garrison, total = self.meetings.garrisons.of(foe), 0.0
        is_shut = garrison.gates and self._are_shut(garrison.gates, foe.stack.at, standing)
        for number, chance in enumerate(garrison.shut if is_shut else garrison.open):
            for worth, carries in (attack.storm[number] for attack in attacks):
                total += chance * worth
                chance *= 1 - carries
        return total

    def _ring(self, foe: Foe) -> list[Hex]:
        return list(dict.fromkeys(near for at in foe.stack.pose.hexes for near in self.ground.neighbors(at)))

    @remembered
    def _approaches(self, at: Hex) -> list[Hex]:
        return self.ground.within(at, 2)

    def _are_shut(self, gates: frozenset[Hex], at: Hex, standing: Standing) -> bool:
        stands = (standing[near] for near in self._approaches(at) if near in standing)
        return at not in gates and not gates.difference(*(stand.bars for stand in stands))

    def of_place(self, place: Place, standing: Standing, met: Mapping[Foe, Met]) -> float:
        if place in self._to_occupy:
            return self._to_occupy[place] * any(standing[at].troop.fighter.is_formed for at in place if at in standing)
        (at,) = place
        stand, stake = standing.get(at), self.stakes.in_hex[at]
        if not stand and self.outlook.place_at[at].holder != self.stakes.side:
            return 0
        if not stand:
            return stake * (1 - self._danger(at))
        ring = 1 - weights.RING * sum([near in standing for near in self.ground.beside[at]])
        return stake * (1 - self._danger(at) * ring * self._frailty(stand.troop)) * self._to_hold(at, stand, met)

    def _to_hold(self, at: Hex, stand: Stand, met: Mapping[Foe, Met]) -> float:
        """Against those that are beside it now, who must come through the fire of its friends (W22)."""
        kept = 1.0
        for foe, corners in self._stormers(at):
            others = [meeting for there, meeting in met[foe].items() if there != at]
            loss = round(sum(meeting.support for meeting in others))
            is_enfiladed = sum(meeting.enfilade for meeting in others) >= 0.5
            is_flanked = not (stand.troop.is_all_round or stand.facing in corners)
            kept *= 1 - self._to_carry(foe, stand.troop, loss, is_flanked, is_enfiladed)
        return kept

    @remembered
    def _danger(self, at: Hex) -> float:
        return self.meetings.later * weights.IN_DANGER[min(self.outlook.gap(at), len(weights.IN_DANGER) - 1)]

    @remembered
    def _frailty(self, troop: Troop) -> float:
        return self.stakes.frailty(troop.fighter, self.stakes.enemy)

    @remembered
    def _stormers(self, at: Hex) -> list[tuple[Foe, tuple[int, ...]]]:
        return [(b.foe, corners) for b, corners in self.stands.bearings(at, 1) if self.meetings.is_struck(b)]

    @remembered
    def _to_carry(self, foe: Foe, troop: Troop, loss: int, is_flanked: bool, is_enfiladed: bool) -> float:
        assert foe.attacker
        return self.stakes.odds.of_attack(less(foe.attacker, loss), troop.fighter, is_flanked, is_enfiladed).carries
