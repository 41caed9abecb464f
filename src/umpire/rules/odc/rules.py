"""The shape of the numbers in `data/`: every chart, rating and switch that a scenario can change."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.procedures import Chart
from umpire.core.unit_lists import RulesWithUnits
from umpire.rules.odc.options import Options, Weather
from umpire.rules.odc.units import BASIC_MOVER, Mover, UnitType, Weapon, Weight

Face = Annotated[int, Field(ge=1, le=10)]
Shift = Annotated[int, Field(ge=-10, le=10)]
Length = Annotated[float, Field(ge=0, le=200)]
Size = Annotated[float, Field(ge=0.1, le=200)]
Rate = Annotated[float, Field(ge=0, le=200), AfterValidator(lambda rate: round(rate, 2))]
Share = Annotated[float, Field(ge=0, le=1)]
Areas = dict[Literal["inches", "centimeters"], tuple[Size, Size]]
Aircraft = Literal["fighter", "fighter-bomber", "ground-attack", "bomber"]
Grade = Literal["A", "B", "C"]
ArtilleryRow = Literal["armor", "open-topped armor", "soft vehicle", "infantry in the open", "infantry in cover"]
Ground = Literal["clear", "light-woods", "heavy-woods", "village", "urban", "road", "hill", "marsh", "water"]
Rating = Literal["A", "B", "C", "D"]
Cell = tuple[Face, Face | None]
Cost = Annotated[int, Field(ge=0, le=100)]


class Movement(Chart):
    rates: dict[Mover, dict[Ground, Rate]]
    weather: dict[Weather, dict[Mover, tuple[Rate, Rate]]]
    dice: Annotated[tuple[Annotated[float, Field(ge=0, le=3)], ...], Field(min_length=10, max_length=10)]
    mounting: Share
    fortification: Share
    ford: Share


class DirectFire(Chart):
    bands: Annotated[tuple[Annotated[float, Field(gt=0, le=1000)], ...], Field(min_length=1, max_length=20)]
    weapons: dict[Weapon, Annotated[tuple[Cell, ...], Field(min_length=1)]]
    green: Shift
    elite: Shift
    cover: Shift
    armor_0: Shift
    suppressed: Shift
    hasty: Shift

    @model_validator(mode="after")
    def _rows_fit_bands(self) -> Self:
        if any(near >= far for near, far in pairwise(self.bands)):
            raise Misplaced("List the range bands from nearest to farthest.", "bands")
        for weapon, cells in self.weapons.items():
            if len(cells) > len(self.bands):
                raise Misplaced(f"Weapon {weapon} has more cells than there are range bands.", "weapons", weapon)
            if any(kill is not None and kill < hit for hit, kill in cells):
                raise Misplaced(
                    "In each cell, give the roll that hits and then the roll that kills.", "weapons", weapon
                )
        return self

    def reach(self, weapon: Weapon) -> float:
        return self.bands[len(self.weapons[weapon]) - 1]


class Saves(Chart):
    needs: dict[Literal["I", "II", "III", "IV"], Face]
    flank: Shift


class Shelling(Model):
    result: Literal["H", "X"]
    light: Face
    medium: Face
    heavy: Face


class Artillery(Chart):
    rising = (("one_die", "two_dice"),)

    one_die: Face
    two_dice: Face
    contact: Face
    area: Areas
    rocket_area: Areas
    rockets: Shift
    effect: dict[ArtilleryRow, Shelling]


class Air(Chart):
    rising = (("hit", "kill"), ("aborted", "shot_down"))

    hit: Face
    kill: Face
    cover: Shift
    area: Areas
    aborted: Face
    shot_down: Face
    anti_aircraft: dict[Weight, Length]
    dice: dict[Aircraft, Annotated[int, Field(ge=0, le=4)]]


class CloseCombat(Chart):
    rising = (("decided_from", "defeated_from"),)

    cover: Shift
    elite: Shift
    green: Shift
    overrun: Shift
    decided_from: Annotated[float, Field(ge=1.1, le=2)]
    defeated_from: Annotated[float, Field(ge=1.1, le=100)]
    pushed_back: Size
    defeated: Size
    bend: Annotated[int, Field(ge=0, le=90)]


class MoraleRow(Chart):
    rising = (("wavering", "retreat"),)

    wavering: Face
    retreat: Face
    rally: Face


class Morale(Chart):
    grades: dict[Grade, MoraleRow]
    defensive: Shift
    wavering: Shift


class Modern(Model):
    band: Annotated[float, Field(gt=0, le=1000)]
    cells: Annotated[dict[Weapon, Cell], Field(max_length=20)]
    fire_control: Shift
    support: Shift
    tank_move: Share
    helicopter_attacks: Annotated[int, Field(ge=1, le=4)]
    harm_helicopters: tuple[Weapon, ...]


class CampaignRules(Model):
    turns: Annotated[int, Field(ge=1, le=200)]
    entry: Annotated[float, Field(ge=2, le=50)]
    repair: Cost
    restore_stand: Cost
    restore_vehicle: Cost


class Command(Chart):
    ranges: dict[Rating, Length]


class TableRules(Model):
    base: Annotated[float, Field(ge=0.2, le=10)]
    touching: Annotated[float, Field(ge=0.05, le=2)]
    front: Annotated[int, Field(ge=1, le=180)]
    see_into: Length
    see_inside: Length
    near_crest: Length
    hill_shadow: Length
    load_survives: Face
    contested: Length
    discovery: Length


class Rules(RulesWithUnits[UnitType]):
    essential = "armor"

    options: Options = Field(default_factory=Options)
    movement: Movement
    direct_fire: DirectFire
    saves: Saves
    artillery: Artillery
    air: Air
    close_combat: CloseCombat
    morale: Morale
    command: Command
    modern: Modern
    campaign: CampaignRules
    table: TableRules
    units: Annotated[dict[Name, UnitType], Field(max_length=2000)]

    @cached_property
    def rates(self) -> dict[Mover, dict[Ground, float]]:
        """O5, O24: each class's rates, under this game's switches."""
        return {mover: self._rates_of(mover) for mover in self.movement.rates}

    def _rates_of(self, mover: Mover) -> dict[Ground, float]:
        mover = mover if self.options.movement_classes == "on" else BASIC_MOVER.get(mover, mover)
        rates = self.movement.rates[mover]
        if self.options.weather == "clear":
            return rates
        off_road, road = self.movement.weather[self.options.weather][mover]
        return {ground: min(rate, road if ground == "road" else off_road) for ground, rate in rates.items()}

    @cached_property
    def fire_chart(self) -> DirectFire:
        """O25: the modern period adds a band, for the weapons that reach the last of the others."""
        chart, modern = self.direct_fire, self.modern
        if not self.is_modern or modern.band <= chart.bands[-1]:
            return chart
        longer = {w: (*row, modern.cells[w]) for w, row in chart.weapons.items() if w in modern.cells}
        weapons = chart.weapons | {w: row for w, row in longer.items() if len(row) > len(chart.bands)}
        return chart.model_copy(update={"bands": (*chart.bands, modern.band), "weapons": weapons})

    @cached_property
    def is_modern(self) -> bool:
        return self.options.period == "modern"
