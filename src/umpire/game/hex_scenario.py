"""Scenarios on a hex `map`, where every place is a hex in place of a point.

A ruleset builds on these models as it would on those of `staging`, whose keys they all have.
"""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.game import staging
from umpire.game.palette import Hint
from umpire.game.scenario import MOST_UNITS, formations_of
from umpire.game.victory import Count
from umpire.ground.hex_maps import Blocks, Hex, HexMap, TypedHex, check_not_too_many, hexes_in
from umpire.ground.terrain import Polygon


class Zone(Model):
    name: Name
    hexes: Blocks

    @cached_property
    def inside(self) -> tuple[Hex, ...]:
        return hexes_in(self.hexes)


class Objective(Zone):
    """Its `points` go to the side that holds it. The ruleset says what that takes."""

    points: Count = 1
    held_by: Name | None = None


class Troops(staging.Troops):
    """A `facing` in degrees is taken as the nearest corner."""

    at: TypedHex | None = None  # type: ignore[assignment]


class Formation(staging.Formation):
    units: Annotated[tuple[Troops, ...], Field(min_length=1, max_length=MOST_UNITS)]


class Side(staging.Side):
    formations: Annotated[tuple[Formation, ...], Field(min_length=1, max_length=100)]


class Scenario(staging.Scenario):
    """A roster for a real table has no `map`."""

    map: HexMap | None = None
    zones: Annotated[tuple[Zone, ...], Field(max_length=100)] = ()  # type: ignore[assignment]
    objectives: Annotated[tuple[Objective, ...], Field(max_length=100)] = ()  # type: ignore[assignment]
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]

    @cached_property
    def hexes_of(self) -> dict[str, tuple[Hex, ...]]:
        """Those of each zone."""
        return {zone.name: zone.inside for zone in self.zones}

    @property
    def battlefield(self) -> HexMap | None:
        return self.map

    def rings_of(self, zone: str) -> tuple[Polygon, ...]:
        return self.outline(self.hexes_in_zone(zone))

    def outline(self, hexes: tuple[Hex, ...]) -> tuple[Polygon, ...]:
        return self.map.outline(hexes) if self.map else ()

    def hexes_in_zone(self, name: str) -> tuple[Hex, ...]:
        return self.hexes_of[self.zone_named(name).name]

    def check(self) -> None:
        if stray := next((part for part in ("table", "boards") if getattr(self, part)), None):
            raise Misplaced(f"These rules are played on one 'map' of hexes. Remove '{stray}'.", stray)
        super().check()
        if self.map:
            self._check_hexes(self.map)

    def _check_hexes(self, plan: HexMap) -> None:
        for part, places in (("zones", self.zones), ("objectives", self.objectives)):
            check_not_too_many((place.hexes for place in places), part, part)
            for number, place in enumerate(places):
                plan.check_has(place.hexes, part, number, "hexes")
        for where, formation in formations_of(self.sides):
            for number, troops in enumerate(formation.units):
                if troops.at:
                    plan.check_has((troops.at,), *where, "units", number, "at")
                elif not formation.zones:
                    raise Misplaced("Give this unit a hex ('at'), or its formation a 'zone'.", *where, "units", number)


_HEXES = Hint(description="Each as its column and row, such as 0712. 0101-0304 is a block of them.")
HEX_HINTS = {
    "HexMap.size": Hint(description="Columns, then rows."),
    "HexMap.grain": Hint(description="Which of them run straight."),
    "HexFeature": Hint("Feature"),
    "HexFeature.hexes": Hint(description=f"{_HEXES.description} A road or a stream runs from each to the next."),
    "HexFeature.level": Hint(unset="1"),
    "Zone.hexes": _HEXES,
    "Objective.hexes": _HEXES,
    "Troops.at": Hint("In hex"),
    "Formation.facing": Hint(description="Degrees clockwise from north, taken as the nearest corner."),
}
