"""What units cost. A price is the product of a factor for each of the unit's traits, so any unit can be priced."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from math import prod
from typing import get_args

from umpire.core.files import read_yaml
from umpire.rules.odc.quick.fights import Stance
from umpire.rules.odc.quick.lore import DATA
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Formation, Load, Side, Troops
from umpire.rules.odc.units import AntiTank, Quality, UnitType, Weight

POINTS_FILE = DATA / "points.yaml"

Traits = tuple[str, ...]


@dataclass(frozen=True)
class Purchase:
    """`traits` set its price. Its `use` makes it worth more or less than that in one battle."""

    traits: Traits
    use: Traits
    count: int = 1


@dataclass(frozen=True)
class Points:
    """A trait with no factor changes nothing."""

    factors: Mapping[str, float]

    def factor(self, traits: Iterable[str]) -> float:
        return prod(self.factors.get(trait, 1) for trait in traits)

    def price(self, traits: Traits) -> int:
        return max(1, round(self.factor(traits)))

    def cost(self, purchases: Iterable[Purchase]) -> int:
        return sum(self.price(bought.traits) * bought.count for bought in purchases)

    def strength(self, purchases: Iterable[Purchase]) -> int:
        """Their cost, allowing for their use."""
        return sum(round(self.price(bought.traits) * self.factor(bought.use)) * bought.count for bought in purchases)


@cache
def fitted(period: str) -> Points:
    return Points({trait: float(factor) for trait, factor in read_yaml(POINTS_FILE).data[period].items()})


def price_list(rules: Rules) -> dict[str, int]:
    points = fitted(rules.options.period)
    units = {name: unit_traits(unit) for name, unit in rules.units.items()}
    batteries = {f"{weight.capitalize()} battery": (f"{weight} battery",) for weight in get_args(Weight)}
    return {
        name: points.price(traits) for name, traits in (units | batteries | {"Air attack": ("air attack",)}).items()
    }


def unit_traits(unit: UnitType, issued: AntiTank | None = None, quality: Quality = "regular") -> Traits:
    anti_tank, is_anti_tank = issued or unit.anti_tank, unit.weapon in get_args(AntiTank)
    marks = {
        f"{'anti-tank' if is_anti_tank else 'weapon'} {unit.weapon}": unit.weapon not in (None, "infantry"),
        f"anti-tank {anti_tank}": anti_tank,
        "transport": unit.armored and unit.transport,
        "tank": unit.tank,
        "fire-control": unit.fire_control,
        "second-save": unit.second_save,
        "anti-aircraft": unit.anti_aircraft,
        quality: quality != "regular",
    }
    extra_dice = ("extra melee die",) * (unit.dice - 1)
    return (f"armor {unit.armor}", *(trait for trait, has in marks.items() if has), *extra_dice)


def purchases(side: Side, stance: Stance, rules: Rules) -> Iterator[Purchase]:
    for formation in side.formations:
        for troops in formation.units:
            yield from troops_bought(troops, formation, stance, rules)
    yield from support_bought(side, stance)


def troops_bought(troops: Troops, formation: Formation, stance: Stance, rules: Rules) -> Iterator[Purchase]:
    """A line's units, and then what they carry."""
    late = (f"late when {stance}",) if formation.arrives else ()
    entries: list[Troops | Load] = [troops, troops.carries] if troops.carries else [troops]
    for entry in entries:
        unit = rules.unit(entry.type)
        use = (f"{_arm(unit)} when {stance}", *late, *(() if entry is troops else (f"carried when {stance}",)))
        yield Purchase(unit_traits(unit, entry.anti_tank, formation.quality), use, troops.count)


def support_bought(side: Side, stance: Stance) -> Iterator[Purchase]:
    yield from (Purchase((f"{guns.weight} battery",), (f"artillery when {stance}",)) for guns in side.batteries)
    yield from (Purchase(("air attack",), (f"aircraft when {stance}",), len(point.turns)) for point in side.air)


def _arm(unit: UnitType) -> str:
    return "guns" if unit.armor == "gun" else "foot" if unit.on_foot else "vehicles"
