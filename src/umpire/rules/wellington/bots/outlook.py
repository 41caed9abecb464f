"""What a side knows of the enemy and the objectives, and how each hex lies toward them."""

from dataclasses import dataclass
from functools import cache, cached_property

from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES
from umpire.rules.wellington.battle import assaults, going, measuring
from umpire.rules.wellington.battle.events import Charge
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.bots.ways import FAR
from umpire.rules.wellington.bots.worth import worth_in
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.scenario import Objective

ALL_STAKES, GREATEST_STAKE = 60, 20
"""In strength points: what the objectives are worth together, and the most that one is."""
HORSE_REACH = 6
"""Cavalry farther off than this is little threat."""


@dataclass(frozen=True, slots=True, eq=False)
class Foe:
    """An enemy stack as it defends, and as it attacks if it can."""

    stack: Stack
    fighter: Fighter
    attacker: Fighter | None
    firers: tuple[tuple[Unit, Fighter], ...]
    charge: Charge | None


@dataclass(frozen=True, slots=True)
class Sighting:
    foe: Foe
    at: Hex
    hexes: int


@dataclass(frozen=True, slots=True)
class Place:
    """A part of an objective that is held as one."""

    hexes: tuple[Hex, ...]
    stake: float
    holder: str | None
    only_for: str | None


class Outlook:
    """It holds good for as long as the enemy stands as he does."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.side, self.ground = battle, battle.side, battle.ground
        self.worth, self.turns_left = worth_in(battle.setting), battle.setting.scenario.turns - battle.turn
        self.foes = {stack.at: self._foe(stack) for stack in each(battle.foes[self.side])}
        self.fronts, self.zones = going.enemy_fronts(battle, self.side), going.charge_zones(battle, self.side)
        self._spans, self.seen_from = cache(self._spans_from), cache(self._seen_from)
        self.gap, self.front = cache(self._gap), cache(self._front)

    @cached_property
    def lairs(self) -> list[Hex]:
        """The anchors of the enemy's hidden sheets."""
        setting = self.battle.setting
        hidden = (anchor for anchor in setting.sheets if anchor not in self.battle.revealed)
        return [setting.scenario.anchors[a] for a in hidden if setting.units[setting.sheets[a][0]].side != self.side]

    @cached_property
    def threats(self) -> list[Hex]:
        """Where the enemy has troops that can fight, or may have."""
        return [at for at, s in sorted(self.battle.foes[self.side].items()) if self._is_standing(s)] + self.lairs

    @cached_property
    def places(self) -> list[Place]:
        setting = self.battle.setting
        points = sum(objective.points for objective in setting.places.values()) or 1
        return [self._place(name, objective, points) for name, objective in setting.places.items()]

    @cached_property
    def place_at(self) -> dict[Hex, Place]:
        return {at: place for place in sorted(self.places, key=lambda place: place.stake) for at in place.hexes}

    def stake_in(self, at: Hex) -> float:
        """What it is worth to drive the enemy from a hex."""
        place = self.place_at.get(at)
        return place.stake if place and place.only_for != self.side else 0

    def nearest_threat(self, at: Hex) -> Hex | None:
        return min(self.threats, key=lambda there: self.ground.distance(at, there), default=None)

    def _place(self, name: str, objective: Objective, points: int) -> Place:
        """A stake grows as the end draws near."""
        stake = min(ALL_STAKES * objective.points / points, GREATEST_STAKE) * (1 + 2 / (1 + self.turns_left))
        only_for = objective.occupied_by and self.battle.setting.scenario.side_named(objective.occupied_by)
        return Place(objective.places[name], stake, self.battle.holders.get(name), only_for)

    def _is_standing(self, stack: Stack) -> bool:
        return self.battle.order(stack.top) != "routed"

    def _foe(self, stack: Stack) -> Foe:
        battle, top = self.battle, stack.top
        is_fit = top.type.arm != "artillery" and not assaults.unfit_to_attack(battle, top)
        attacker = measuring.fighter(battle, measuring.attackers(battle, stack)) if is_fit else None
        firers = tuple((unit, measuring.fighter(battle, [unit])) for unit in measuring.firers(battle, stack))
        return Foe(stack, measuring.standing(battle, stack), attacker, firers, battle.charges.get(top.id))

    def _spans_from(self, at: Hex) -> list[tuple[int, Hex]]:
        cells = self.ground.cells
        return sorted((cells[at].distance(cells[there]), there) for there in self.battle.foes[self.side])

    def _seen_from(self, at: Hex, reach: int) -> list[Sighting]:
        """Nearest first."""
        stacks, sees = self.battle.foes[self.side], self.battle.sees
        near = ((hexes, there) for hexes, there in self._spans(at) if hexes <= reach)
        return [Sighting(self.foes[stacks[there].at], there, hexes) for hexes, there in near if sees(at, there)]

    def _gap(self, at: Hex) -> int:
        """To the nearest threat."""
        cells = self.ground.cells
        return min((cells[at].distance(cells[there]) for there in self.threats), default=FAR)

    def _front(self, at: Hex) -> int | None:
        """The corner that faces most of the nearest threats."""
        near = sorted((self.ground.distance(at, there), there) for there in self.threats if there != at)[:4]

        def covered(corner: int) -> float:
            return sum(hexes**-2 for hexes, there in near if self.ground.is_in_arc(at, corner, there))

        return max(range(SIDES), key=covered) if near else None
