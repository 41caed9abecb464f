"""What a side knows of the enemy and the objectives, and how each hex lies toward them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES, Cell, is_in_arc
from umpire.rules.wellington.battle import assaults, going, measuring
from umpire.rules.wellington.battle.events import Charge
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.ways import FAR
from umpire.rules.wellington.bots.worth import worth_in
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.scenario import Objective

ALL_STAKES, GREATEST_STAKE = 60, 20
"""In strength points: what the objectives are worth together, and the most that one is."""
HORSE_REACH = 6
"""Cavalry farther off than this is little threat."""
NEAR = 8
"""Within so many hexes of the enemy, troops get ready to fight."""
MOST_TARGETS = 4


@dataclass(frozen=True, slots=True, eq=False)
class Foe:
    """An enemy stack as it defends, and as it attacks if it can. It can do no harm beyond its `reach`."""

    stack: Stack
    fighter: Fighter
    attacker: Fighter | None
    firers: tuple[tuple[Unit, Fighter], ...]
    charge: Charge | None
    reach: int


class Sighting(NamedTuple):
    """An enemy `at` a hex of its own, so many `hexes` away. It `bears` on the viewer if he is in its arc."""

    foe: Foe
    at: Hex
    hexes: int
    bears: bool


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
        self.zones = going.charge_zones(battle, self.side)

    @cached_property
    def foes(self) -> dict[Hex, Foe]:
        """By every hex that they cover."""
        foes = map(self._foe, each(self.battle.foes[self.side]))
        return {at: foe for foe in foes for at in foe.stack.pose.hexes}

    @cached_property
    def fronts(self) -> frozenset[Hex]:
        return going.enemy_fronts(self.battle, self.side)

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
    def main_body(self) -> list[Hex]:
        """The threats, less the cavalry if that is not all."""
        return [at for at in self.threats if at not in self._horse] or self.threats

    @cached_property
    def places(self) -> list[Place]:
        setting = self.battle.setting
        points = sum(objective.points for objective in setting.places.values()) or 1
        return [self._place(name, objective, points) for name, objective in setting.places.items()]

    @cached_property
    def place_at(self) -> dict[Hex, Place]:
        return {at: place for place in sorted(self.places, key=lambda place: place.stake) for at in place.hexes}

    @cached_property
    def bombarded(self) -> dict[Hex, Hex]:
        """For each of its batteries that is in action, the hex that it would best fire on."""
        battle, found = self.battle, {}
        for at in (pose.at for unit in battle.at_hand if (pose := battle.poses[unit.id]).formation == "deployed"):
            near = [span for span in self._spans(at) if span[0] <= battle.rules.ranges.guns_medium]
            if open_to := [there for _, there in near if self.ground.sees(at, there)]:
                found[at] = max(open_to, key=self.stake_in)
        return found

    @cached_property
    def lanes(self) -> set[Hex]:
        """Where formed troops would mask those batteries (H7)."""
        ground, lines = self.ground, self.bombarded.items()
        between = ((a, b, at) for a, b in lines for at in ground.within(a, ground.distance(a, b)))
        return {at for a, b, at in between if not ground.sees(a, b, (at,))}

    def stake_in(self, at: Hex) -> float:
        """What it is worth to drive the enemy from a hex."""
        place = self.place_at.get(at)
        return place.stake if place and place.only_for != self.side else 0

    def urgency(self, at: Hex) -> float:
        """How much more it is worth to fire on a hex, for the sake of an attack to come."""
        return 1 + self.stake_in(at) / 5

    @cached_property
    def _horse(self) -> list[Hex]:
        return [at for at in self.threats if at in self.foes and self.foes[at].fighter.type.arm == "cavalry"]

    def has_horse_within(self, at: Hex, hexes: int) -> bool:
        return any(self.ground.distance(at, there) <= hexes for there in self._horse)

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
        charge = battle.charges.get(top.id)
        rides = battle.rules.charges.points + 1 if charge else HORSE_REACH * (is_fit and top.type.arm == "cavalry")
        reach = max([rides, *(measuring.ranges(battle, unit)[1] for unit, _ in firers)])
        return Foe(stack, measuring.standing(battle, stack), attacker, firers, charge, reach)

    @remembered
    def _spans(self, at: Hex) -> list[tuple[int, Hex]]:
        return sorted([(self.ground.distance(at, there), there) for there in self.foes])

    def _sightings(self, at: Hex, spans: Iterable[tuple[int, Hex]]) -> Iterator[Sighting]:
        for hexes, there in spans:
            if self.battle.sees(at, there):
                foe = self.foes[there]
                is_all_round = foe.fighter.is_open_order or foe.fighter.formation == "square"
                yield Sighting(
                    foe, there, hexes, is_all_round or self.ground.is_in_arc(there, foe.stack.pose.facing, at)
                )

    @remembered
    def targets(self, at: Hex, reach: int) -> list[Sighting]:
        """The nearest few that are in sight."""
        near = [span for span in self._spans(at)[: 3 * MOST_TARGETS] if span[0] <= reach]
        return list(islice(self._sightings(at, near), MOST_TARGETS))

    @remembered
    def dangers(self, at: Hex) -> list[Sighting]:
        """Those that could fire on a hex or attack it, if they faced that way."""
        return list(self._sightings(at, (span for span in self._spans(at) if span[0] <= self.foes[span[1]].reach)))

    @remembered
    def gap(self, at: Hex) -> int:
        """To the nearest threat."""
        return min([self.ground.distance(at, there) for there in self.threats], default=FAR)

    @remembered
    def front(self, at: Hex) -> int | None:
        """The corner that faces most of the nearest threats."""
        spans = sorted([(self.ground.distance(at, there), there) for there in self.threats if there != at])
        near = [(corners_toward(self.ground.offset(at, there)), hexes**-2) for hexes, there in spans[:MOST_TARGETS]]
        return (
            max(range(SIDES), key=lambda c: sum(weight for corners, weight in near if c in corners)) if near else None
        )


@cache
def corners_toward(offset: Cell) -> tuple[int, ...]:
    """The facings that have it in their arc."""
    return tuple(corner for corner in range(SIDES) if is_in_arc(offset, corner))
