"""The units of a scenario, numbered A1, A2... for the first side and B1, B2... for the second."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from umpire.ground.measure import Point, point
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Formation, Load, Scenario, Side, Troops
from umpire.rules.odc.units import ON_FOOT, Armor, Quality, UnitType, Weapon


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    """What never changes about a unit. `start`, `facing` and `carrier` are how the scenario opens."""

    id: str
    side: str
    formation: Formation
    name: str
    type: UnitType
    quality: Quality
    anti_tank: Weapon | None
    start: Point | None = None
    facing: int | None = None
    carrier: str | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.id}"

    @property
    def holds_ground(self) -> bool:
        """OH8: transports and observers neither take nor contest an objective."""
        return not self.type.transport and self.type.role != "observer"

    def weapon_against(self, armor: Armor) -> Weapon | None:
        """OR9: a stand with an anti-tank weapon uses it on vehicles."""
        return self.anti_tank if self.anti_tank and armor not in ON_FOOT else self.type.weapon


def roster_of(scenario: Scenario, rules: Rules) -> dict[str, Unit]:
    lettered = zip("AB", scenario.sides, strict=True)
    return {unit.id: unit for letter, side in lettered for unit in _side_units(letter, side, rules)}


def _side_units(letter: str, side: Side, rules: Rules) -> Iterator[Unit]:
    ids = (f"{letter}{number}" for number in count(1))

    def enlist(entry: Troops | Load, troops: Troops, formation: Formation, carrier: str | None = None) -> Unit:
        name, quality = rules.unit_name(entry.type), troops.quality or formation.quality
        start = point(troops.at) if troops.at and not carrier else None
        facing = formation.facing if troops.facing is None else troops.facing
        kit = name, rules.units[name], quality, entry.anti_tank
        return Unit(next(ids), side.name, formation, *kit, start, facing and facing % 360, carrier)

    for formation in side.formations:
        for troops in formation.units:
            for _ in range(troops.count):
                yield (unit := enlist(troops, troops, formation))
                if troops.carries:
                    yield enlist(troops.carries, troops, formation, carrier=unit.id)
