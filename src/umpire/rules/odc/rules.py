"""The shape of the numbers in `data/`: every chart, rating and switch that a scenario can change."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import find
from umpire.core.procedures import BaseRules
from umpire.rules.odc.units import Mover, UnitType, Weapon, Weight

Face = Annotated[int, Field(ge=1, le=10)]
Shift = Annotated[int, Field(ge=-10, le=10)]
Length = Annotated[float, Field(ge=0, le=200)]
Size = Annotated[float, Field(ge=0.1, le=200)]
Share = Annotated[float, Field(ge=0, le=1)]
Areas = dict[Literal["inches", "centimeters"], tuple[Size, Size]]
Aircraft = Literal["fighter", "fighter-bomber", "ground-attack", "bomber"]
Grade = Literal["A", "B", "C"]
ArtilleryRow = Literal["armor", "open-topped armor", "soft vehicle", "infantry in the open", "infantry in cover"]
Ground = Literal["clear", "light-woods", "heavy-woods", "village", "urban", "road", "hill", "marsh"]


class Options(Model):
    armor_i_save: Literal["on", "off"] = Field("on", description="Whether armor I saves a hit on a 10.")
    mg_targets: Literal["any", "light"] = Field(
        "any", description="Machine guns fire at any armor ('any'), or at nothing above armor I ('light')."
    )
    spotting: Literal["any", "command", "contact", "observers"] = Field(
        "any",
        description="Artillery is called by any unit ('any'), a command stand ('command'), a command stand that "
        "rolls 6+ ('contact'), or a command stand or observer ('observers').",
    )
    air_seven: Literal["hit", "miss"] = Field("hit", description="What a 7 does in an air attack.")
    air_accuracy: Literal["off", "on"] = Field("off", description="Whether aircraft roll for accuracy, like guns.")
    friendly_fire: Literal["off", "on"] = Field(
        "off", description="Whether artillery and aircraft also strike their own side's units in the area."
    )
    defeat_losses: Literal["own", "printed"] = Field(
        "own", description="Defeated defenders lose half their own number ('own'), or half the attackers' ('printed')."
    )


class Movement(Model):
    rates: dict[Mover, dict[Ground, Length]]
    mounting: Share
    fortification: Share
    ford: Share


class DirectFire(Model):
    bands: Annotated[tuple[Annotated[float, Field(gt=0, le=1000)], ...], Field(min_length=1, max_length=20)]
    weapons: dict[Weapon, Annotated[tuple[tuple[Face, Face | None], ...], Field(min_length=1)]]
    green: Shift
    elite: Shift
    cover: Shift
    armor_0: Shift
    suppressed: Shift

    @model_validator(mode="after")
    def _rows_fit_bands(self) -> Self:
        if any(near >= far for near, far in pairwise(self.bands)):
            raise Misplaced("List the range bands from nearest to farthest.", "bands")
        for weapon, cells in self.weapons.items():
            if len(cells) > len(self.bands):
                raise Misplaced(f"Weapon {weapon} has more cells than there are range bands.", "weapons", weapon)
        return self

    def reach(self, weapon: Weapon) -> float:
        return self.bands[len(self.weapons[weapon]) - 1]


class Saves(Model):
    needs: dict[Literal["I", "II", "III", "IV"], Face]
    flank: Shift


class Shelling(Model):
    result: Literal["H", "X"]
    light: Face
    medium: Face
    heavy: Face


class Artillery(Model):
    one_die: Face
    two_dice: Face
    contact: Face
    area: Areas
    effect: dict[ArtilleryRow, Shelling]


class Air(Model):
    hit: Face
    kill: Face
    cover: Shift
    area: Areas
    aborted: Face
    shot_down: Face
    anti_aircraft: dict[Weight, Length]
    dice: dict[Aircraft, Annotated[int, Field(ge=0, le=4)]]


class CloseCombat(Model):
    cover: Shift
    elite: Shift
    green: Shift
    overrun: Shift
    decided_from: Annotated[float, Field(ge=1.1, le=2)]
    defeated_from: Annotated[float, Field(ge=1.1, le=100)]
    pushed_back: Size
    defeated: Size
    bend: Annotated[int, Field(ge=0, le=90)]


class MoraleRow(Model):
    wavering: Face
    retreat: Face


class Morale(Model):
    grades: dict[Grade, MoraleRow]
    defensive: Shift
    wavering: Shift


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


class Rules(BaseRules):
    options: Options = Field(default_factory=Options)
    movement: Movement
    direct_fire: DirectFire
    saves: Saves
    artillery: Artillery
    air: Air
    close_combat: CloseCombat
    morale: Morale
    table: TableRules
    units: Annotated[dict[Name, UnitType], Field(max_length=2000)]

    def unit_name(self, typed: str, *path: str | int) -> str:
        """The listed name of a unit, from any spelling of it or of an alias."""
        return self._unit_names[find(typed, self._unit_names, "unit", *path)]

    def unit(self, typed: str) -> UnitType:
        return self.units[self.unit_name(typed)]

    @cached_property
    def _unit_names(self) -> dict[str, str]:
        aliases = {alias: name for name, unit in self.units.items() for alias in unit.aliases}
        return {name: name for name in self.units} | {a: n for a, n in aliases.items() if a not in self.units}
