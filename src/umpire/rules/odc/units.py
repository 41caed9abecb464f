"""Kinds of unit, and how each looks to someone attacking it."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name

Armor = Literal["I", "II", "III", "IV", "0", "gun", "infantry", "helicopter"]
Weapon = Literal["A", "B", "C", "D", "infantry", "mg", "at-a", "at-b", "atgm-old", "atgm-new", "sam"]
AntiTank = Literal["at-a", "at-b", "atgm-old", "atgm-new"]
Quality = Literal["green", "regular", "elite"]
Weight = Literal["light", "medium", "heavy"]
Mover = Literal["tracked", "wheeled", "foot", "manhandled", "fast-tracked", "slow-tracked", "heavy-weapon", "flying"]

ARMORED = frozenset({"I", "II", "III", "IV"})
ON_FOOT = frozenset({"gun", "infantry"})
USUAL_MOVER: dict[Armor, Mover] = {"0": "wheeled", "gun": "manhandled", "infantry": "foot", "helicopter": "flying"}
BASIC_MOVER: dict[Mover, Mover] = {"fast-tracked": "tracked", "slow-tracked": "tracked", "heavy-weapon": "foot"}
"""O24: what each of the extra classes is without its switch."""


class UnitType(Model):
    """`melee` is its dice in close combat: one if armed, unless given. `symbol` picks its counter."""

    armor: Armor
    weapon: Weapon | None = None
    anti_tank: AntiTank | None = None
    moves: Mover | None = None
    tank: bool = False
    fire_control: bool = False
    second_save: bool = False
    open_top: bool = False
    transport: bool = False
    anti_aircraft: Weight | None = None
    role: Literal["command", "observer"] | None = None
    melee: Annotated[int, Field(ge=0, le=10)] | None = None
    symbol: Name | None = None
    nations: tuple[Name, ...] = ()
    aliases: tuple[Name, ...] = ()

    @model_validator(mode="after")
    def _only_vehicles_carry(self) -> Self:
        if self.transport and (self.on_foot or self.flies):
            raise Misplaced("Only a ground vehicle can be a 'transport'.", "transport")
        return self

    @cached_property
    def on_foot(self) -> bool:
        """Gun crews count: they are carried, fired at and fought like any other stand."""
        return self.armor in ON_FOOT

    @cached_property
    def armored(self) -> bool:
        return self.armor in ARMORED

    @cached_property
    def flies(self) -> bool:
        return self.armor == "helicopter"

    @cached_property
    def mover(self) -> Mover:
        return self.moves or USUAL_MOVER.get(self.armor, "tracked")

    @cached_property
    def dice(self) -> int:
        if self.flies:
            return 0
        return int(self.weapon is not None) if self.melee is None else self.melee

    def weapon_against(self, armor: Armor, issued: AntiTank | None = None) -> Weapon | None:
        """OR9: an anti-tank weapon, its own or one `issued` by the scenario, is used on ground vehicles."""
        anti_tank = issued or self.anti_tank
        return anti_tank if anti_tank and armor not in ON_FOOT and armor != "helicopter" else self.weapon

    def as_target(self, *, cover: bool = False, damaged: bool = False) -> "Target":
        return Target(self.armor, self.open_top, cover and not self.flies, damaged, self.second_save)


class Target(NamedTuple):
    armor: Armor
    open_top: bool = False
    cover: bool = False
    damaged: bool = False
    second_save: bool = False
