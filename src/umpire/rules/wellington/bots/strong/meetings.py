"""What a stack and an enemy would do to each other before its side moves again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import fire
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import Foe
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.garrisons import Garrisons
from umpire.rules.wellington.bots.strong.stakes import Stakes
from umpire.rules.wellington.bots.strong.troops import Troop
from umpire.rules.wellington.bots.worth import harm_of_failing, shaken
from umpire.rules.wellington.chances import REMEMBERED
from umpire.rules.wellington.fighters import Fighter


class Bearing(NamedTuple):
    """How an enemy lies from a hex. It `bears` on the hex if that is in its arc."""

    foe: Foe
    hexes: int
    is_seen: bool
    bears: bool
    is_in_its_zone: bool


class Meeting(NamedTuple):
    """What the enemy could do to the stack: by `fire` and by a `blow` in this half of the turn, and `later`.

    What the stack could do to him: by a `shot` now, by a `reply` later, by the checks that the `menace` of a charge
    forces, and as `support` for a friend whom he attacks, which may `enfilade` him."""

    fire: float
    blow: float
    later: float
    menace: float = 0
    reply: float = 0
    shot: float = 0
    support: float = 0
    enfilade: float = 0


Storm = tuple[tuple[float, float], ...]
"""The worth of an attack and its chance to carry the hex, against each garrison that it might find there."""


@lru_cache(REMEMBERED)
def _in_line(fighter: Fighter) -> Fighter:
    return replace(fighter, formation="line") if fighter.formation in ("column", "square") else fighter


class Meetings:
    """It counts what is to happen `now`, in this half of the turn, and what may happen `later`, or only one of them."""

    def __init__(self, stakes: Stakes, *, now: bool, later: bool) -> None:
        self.stakes, self.odds, self.worth = stakes, stakes.odds, stakes.outlook.worth
        self.now, self.later = now, later and stakes.halves_left > 0
        self.garrisons, self._rules = Garrisons(stakes), stakes.battle.rules

    @remembered
    def of(self, troop: Troop, bearing: Bearing, is_ahead: bool) -> Meeting:
        foe, hexes, is_seen, bears, _ = bearing
        fire_on_it = self._fire_on(troop, foe, hexes, not is_ahead) if is_seen and bears and self.now else 0
        blow = self._blow(troop, bearing, not is_ahead) if self.now else 0
        later = self._later(troop, bearing, not is_ahead) if self.later else 0
        if not is_ahead:
            return Meeting(fire_on_it, blow, later)
        menace = self._menace(troop, foe, hexes) if is_seen and self.later else 0
        reply = self._reply(troop, bearing) if self.later else 0
        return Meeting(fire_on_it, blow, later, menace, reply, *self._volley(troop, bearing))

    def _volley(self, troop: Troop, bearing: Bearing) -> tuple[float, float, float]:
        """Its shot, its support and its enfilade."""
        firer, (foe, hexes, is_seen, bears, _) = troop.firer, bearing
        least, most = fire.ranges_of(troop.fighter.type, self._rules)
        if not (firer and self.now and is_seen and hexes <= most) or troop.fighter.formation == "limbered":
            return 0, 0, 0
        toll, is_close = self.odds.of_shot(firer, foe.fighter, hexes, not bears), hexes <= least
        return self.stakes.of_toll(toll, foe), toll.loss * is_close, toll.hits * (is_close and not bears)

    def _shots_at(self, troop: Troop, foe: Foe, hexes: int, is_flanked: bool) -> Iterator[tuple[Fighter, float]]:
        for _, firer in foe.firers:
            if hexes <= fire.ranges_of(firer.type, self._rules)[1]:
                yield firer, self.stakes.ours * self.odds.of_shot(firer, troop.fighter, hexes, is_flanked).harm

    def _fire_on(self, troop: Troop, foe: Foe, hexes: int, is_flanked: bool) -> float:
        return sum(harm for _, harm in self._shots_at(troop, foe, hexes, is_flanked))

    def is_struck(self, bearing: Bearing) -> bool:
        """Could his infantry attack the hex in the shock phase that is about to come?"""
        attacker = bearing.foe.attacker
        return bool(self.now and attacker and attacker.type.arm == "infantry" and bearing.hexes == 1 and bearing.bears)

    def _blow(self, troop: Troop, bearing: Bearing, is_flanked: bool) -> float:
        """A charger follows the target that it named out of its zone, if it can."""
        foe, chance = bearing.foe, float(self.is_struck(bearing))
        if foe.charge and not troop.fighter.is_in_cover and bearing.hexes <= self._rules.charges.points:
            chance = weights.IN_THE_ZONE if bearing.is_in_its_zone else weights.HUNTED * troop.is_hunted
        if not (chance and foe.attacker):
            return 0
        onset = self.odds.of_attack(foe.attacker, troop.fighter, is_flanked, False)
        return chance * max(self.stakes.ours * onset.dealt - self.stakes.theirs * onset.taken, 0)

    def _later(self, troop: Troop, bearing: Bearing, is_flanked: bool) -> float:
        """Once he has formed and moved."""
        foe, hexes, ours = bearing.foe, bearing.hexes, self.stakes.ours
        shots = self._shots_at(troop, foe, hexes, is_flanked) if bearing.is_seen else ()
        harm = weights.STILL_IN_RANGE * sum(harm for firer, harm in shots if firer.type.arm == "artillery")
        if foe.firers and foe.fighter.type.arm == "infantry" and hexes < len(weights.CLOSES):
            toll = self.odds.of_shot(_in_line(foe.firers[0][1]), troop.fighter, 1, is_flanked)
            harm += weights.CLOSES[hexes] * ours * toll.harm
        horse = foe.attacker if foe.fighter.type.arm == "cavalry" and not foe.charge else None
        if horse and hexes < len(weights.CHARGES) and self.stakes.halves_left > 1:
            harm += weights.CHARGES[hexes] * ours * self.worth.of_a_charge(horse, troop.fighter, min(hexes, 4))
        return harm

    def _reply(self, troop: Troop, bearing: Bearing) -> float:
        """A battery's is for as long as it may stay there."""
        firer, (foe, hexes, is_seen, *_) = troop.firer, bearing
        if firer and firer.type.arm == "infantry" and hexes < len(weights.CLOSES):
            stays = hexes == 1 or not self.stakes.prize(foe)
            toll = self.odds.of_shot(firer, foe.fighter, 1, False)
            return stays * weights.CLOSES[hexes] * self.stakes.of_toll(toll, foe)
        if not (firer and is_seen and hexes <= fire.ranges_of(firer.type, self._rules)[1]):
            return 0
        shots = min(weights.BATTERY_TURNS, (self.stakes.halves_left - 1) / 2)
        shots += weights.STILL_IN_RANGE * (troop.fighter.formation == "deployed")
        return shots * self.stakes.of_toll(self.odds.of_shot(firer, foe.fighter, hexes, False), foe)

    def _menace(self, troop: Troop, foe: Foe, hexes: int) -> float:
        """W3: he checks before he can move."""
        horse, target = troop.attacker, foe.fighter
        is_charger = horse and horse.type.arm == "cavalry" and not horse.is_open_order
        if not (horse and is_charger) or target.is_in_cover or hexes > self._rules.charges.zone:
            return 0
        fails = self.worth.to_fail_a_charge(target, hexes)
        ridden_down = max(self.stakes.of_onset(self.odds.of_attack(horse, shaken(target), False, False), 0), 0)
        return weights.MENACE * fails * (self.stakes.theirs * harm_of_failing(target) + ridden_down / 3)

    def storm(self, troop: Troop, foe: Foe, start: Hex) -> Storm:
        """The winner must advance (W22), so what it would leave counts against what it would take."""
        if not (self.later and troop.attacker and troop.attacker.type.arm == "infantry"):
            return ()
        return self._storm(troop, foe, self.stakes.prize(foe) - self.stakes.in_hex.get(start, 0) / 2)

    @remembered
    def _storm(self, troop: Troop, foe: Foe, prize: float) -> Storm:
        storm = []
        for garrison in self.garrisons.of(foe).fighters:
            assert troop.attacker
            onset = self.odds.of_attack(troop.attacker, garrison, False, False)
            worth = weights.READY * self.stakes.of_onset(onset, prize)
            storm.append((worth, weights.READY * onset.carries) if worth > 0 else (0, 0))
        return tuple(storm) if any(worth for worth, _ in storm) else ()
