"""What the files in `data/` say of armies, theaters and briefings."""

from functools import cache
from pathlib import Path
from typing import Any

from umpire.core.files import read_yaml
from umpire.core.models import Model, parse
from umpire.rules.odc.scenario import Battery
from umpire.rules.odc.units import AntiTank

DATA = Path(__file__).parent / "data"


class Arm(Model):
    """A formation's name, and the types that it may be equipped with."""

    name: str
    types: tuple[str, ...]


class Army(Model):
    """`riders` lists transports, and `foot` support weapons. `stiffening` is the tank that joins troops of another."""

    period: str = "ww2"
    side: str
    adjective: str
    tanks: Arm
    stiffening: dict[str, str] | None = None
    reserves: tuple[Arm, ...]
    scouts: Arm
    riders: Arm
    foot: Arm
    guns: Arm
    anti_aircraft: tuple[str, ...]
    anti_tank: AntiTank | None = None
    batteries: tuple[Battery, ...]
    aircraft: str


class Theater(Model):
    west: tuple[str, ...]
    east: tuple[str, ...]
    region: str
    place: str
    year: int
    months: tuple[str, ...]
    premise: str = ""

    def sees(self, one: str, other: str) -> bool:
        return (one in self.west and other in self.east) or (other in self.west and one in self.east)


class Region(Model):
    stems: tuple[str, ...]
    endings: tuple[str, ...]
    woods: tuple[str, ...]
    hills: tuple[str, ...]
    rivers: tuple[str, ...]


class Briefing(Model):
    titles: tuple[str, ...]
    stories: tuple[str, ...]
    orders: tuple[str, str]


class Lore(Model):
    years: dict[str, tuple[int, int]]
    armies: dict[str, Army]
    theaters: tuple[Theater, ...]
    regions: dict[str, Region]
    briefings: dict[str, Briefing]

    def in_service(self, types: tuple[str, ...], year: int) -> list[str]:
        return [name for name in types if name not in self.years or self.years[name][0] <= year <= self.years[name][1]]


@cache
def lore() -> Lore:
    return parse(Lore, _read("armies") | _read("theaters") | {"briefings": _read("briefings")})


def _read(name: str) -> Any:
    return read_yaml(DATA / f"{name}.yaml").data
