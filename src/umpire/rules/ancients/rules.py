"""The shape of the numbers in `data/`, and the switches of a game."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from umpire.core.models import Model, Name
from umpire.core.procedures import Chart
from umpire.core.unit_lists import RulesWithUnits

STANDS = 3
DIE = 6

Face = Annotated[int, Field(ge=1, le=DIE)]
Shift = Annotated[int, Field(ge=-10, le=10)]
Handful = Annotated[int, Field(ge=0, le=6)]
Count = Annotated[int, Field(ge=1, le=20)]
Length = Annotated[float, Field(ge=0, le=100)]
Size = Annotated[float, Field(ge=0.5, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]
SomeShare = Annotated[float, Field(ge=0.1, le=1)]

Rank = Literal["general", "leader"]
Mover = Literal["foot", "light-foot", "mounted", "wheeled"]
Terrain = Literal["road", "woods", "town", "marsh", "fort"]
Figure = Literal[
    "swordsmen", "pikemen", "archers", "skirmishers", "light-cavalry", "medium-cavalry", "heavy-cavalry", "chariot",
    "elephant", "musketeers", "cannon",
]  # fmt: skip


class UnitType(Model):
    """`fight`, `brace` and `shoot` are dice for each stand, and `charge` for the whole unit."""

    moves: Mover = "foot"
    move: Size
    fight: Annotated[int, Field(ge=1, le=6)]
    charge: Handful = 0
    brace: Handful = 0
    shoot: Handful = 0
    range: Length = 0
    aim: Face = 5
    armored: bool = False
    light: bool = False
    needs_room: bool = False
    stops_horses: bool = False
    pierces: bool = False
    artillery: bool = False
    symbol: Figure = "swordsmen"
    aliases: Annotated[tuple[Name, ...], Field(max_length=20)] = ()

    @cached_property
    def shoots(self) -> bool:
        return bool(self.shoot and self.range)

    @property
    def traits(self) -> list[str]:
        """What sets it apart, besides its numbers."""
        all_traits = {
            "armored": self.armored,
            "light": self.light,
            "needs room": self.needs_room,
            "stops horses": self.stops_horses,
            "pierces armor": self.pierces,
            "artillery": self.artillery,
        }
        return [trait for trait, has in all_traits.items() if has]


class Command(Chart):
    needs: dict[Rank, Annotated[int, Field(ge=3, le=12)]]
    span: Size
    distance: Shift
    earlier_order: Shift
    most_orders: Count
    brigade: Count
    touching: Size
    initiative: Length
    ride: Size
    blunder: Length


class Movement(Chart):
    rates: dict[Mover, dict[Terrain, Annotated[float, Field(ge=0, le=4)]]]
    wheel: Annotated[int, Field(ge=1, le=360)]
    incline: Annotated[int, Field(ge=1, le=90)]
    sidestep: SomeShare
    forming: Share
    ford: Share
    wall: Share
    wading: SomeShare
    keep_off: Length


class Shooting(Chart):
    armored: Shift
    light: Shift
    cover: Shift
    fort: Shift


class Melee(Chart):
    needs: Face
    armored: Shift
    walls: Shift
    flank: Shift
    hill: Shift
    bank: Shift
    cover: Shift
    fort: Shift
    support: Shift
    most_support: Handful
    earlier_bout: Shift
    no_room: Shift
    broken_by: Count
    fall_back: Size


class Losses(Chart):
    hits: Count
    break_point: SomeShare


class TableRules(Chart):
    stand: Annotated[float, Field(ge=0.5, le=6)]
    bank: Size
    widest_river: Size
    search: Length
    contested: Length
    see_into: Length
    hill_shadow: Length


class Options(Model):
    blunders: Literal["on", "off"] = Field(
        "on", title="Optional rules", description="A double 1 on a command roll makes the brigade fall back (A4)."
    )
    break_point: Literal["on", "off"] = Field(
        "on", title="Optional rules", description="An army that reaches its break point withdraws, and loses (A17)."
    )


class Rules(RulesWithUnits[UnitType]):
    essential = "fight"

    options: Options = Options()
    command: Command
    movement: Movement
    shooting: Shooting
    melee: Melee
    losses: Losses
    table: TableRules
    units: Annotated[dict[Name, UnitType], Field(max_length=2000)]
