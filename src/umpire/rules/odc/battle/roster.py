"""The units of a scenario, numbered A1, A2... for the first side and B1, B2... for the second."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from umpire.ground.measure import Point, point
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Forces, Formation, Load, Side, Troops
from umpire.rules.odc.units import AntiTank, Armor, Quality, Target, UnitType, Weapon

FormationId = tuple[str, str]
"""A side, and the name of one of its formations."""


@dataclass(frozen=True, eq=False, slots=True)
class Unit:
    """What never changes about a unit. `start`, `facing` and `carrier` are how the scenario opens."""

    id: str
    number: int
    side: str
    formation: Formation
    name: str
    type: UnitType
    quality: Quality
    anti_tank: AntiTank | None
    start: Point | None = None
    facing: int | None = None
    carrier: str | None = None
    named_hq: bool = False
    holds_ground: bool = field(init=False)
    """OH8, O25: transports, observers and helicopters neither take nor contest an objective."""
    as_target: dict[tuple[bool, bool], Target] = field(init=False, repr=False)
    """By whether it is in cover, and whether it is damaged."""

    def __post_init__(self) -> None:
        kind, either = self.type, (False, True)
        targets = {(cover, hit): kind.as_target(cover=cover, damaged=hit) for cover in either for hit in either}
        object.__setattr__(self, "holds_ground", not (kind.transport or kind.flies) and kind.role != "observer")
        object.__setattr__(self, "as_target", targets)

    def __str__(self) -> str:
        return f"{self.name} {self.id}"

    def weapon_against(self, armor: Armor) -> Weapon | None:
        return self.type.weapon_against(armor, self.anti_tank)


def roster_of(scenario: Forces, rules: Rules) -> dict[str, Unit]:
    lettered = zip("AB", scenario.sides, strict=True)
    return {unit.id: unit for letter, side in lettered for unit in _side_units(letter, side, rules)}


def _side_units(letter: str, side: Side, rules: Rules) -> Iterator[Unit]:
    numbers = count(1)

    def enlist(entry: Troops | Load, troops: Troops, formation: Formation, carrier: str | None = None) -> Unit:
        name, quality = rules.unit_name(entry.type), troops.quality or formation.quality
        start = point(troops.at) if troops.at and not carrier else None
        facing = formation.facing if troops.facing is None else troops.facing
        kit = name, rules.units[name], quality, entry.anti_tank or rules.units[name].anti_tank
        number, place = next(numbers), (start, facing and facing % 360, carrier)
        return Unit(f"{letter}{number}", number, side.name, formation, *kit, *place, troops.hq and not carrier)

    for formation in side.formations:
        for troops in formation.units:
            for _ in range(troops.count):
                yield (unit := enlist(troops, troops, formation))
                if troops.carries:
                    yield enlist(troops.carries, troops, formation, carrier=unit.id)
