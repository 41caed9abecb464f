"""What a card may have besides its forces: buildings, closed ground, objectives, a fugitive and special rules."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from umpire.core.models import Model, Name, Text
from umpire.core.names import find
from umpire.game.scenario import Turn
from umpire.rules.asl.forces import Edge, TypedHex
from umpire.rules.asl.terms import Amount

MOST_BUILDINGS = 200

Phase = Literal[
    "set-up", "rally", "prep-fire", "movement", "defensive-fire", "advancing-fire", "rout", "advance", "close-combat"
]
PHASES: tuple[Phase, ...] = get_args(Phase)[1:]
"""B4: those of each side's turn."""


def _on_one_line(typed: Any) -> Any:
    return " ".join(map(str, typed)) if isinstance(typed, list) else typed


def _as_a_list(typed: Any) -> Any:
    return typed.split(",") if isinstance(typed, str) else typed


def _phase_named(typed: Any) -> Phase | str:
    return find(typed, get_args(Phase), "phase")


HexList = Annotated[Text, BeforeValidator(_on_one_line)]
"""`K8 L8`, in which `A8-Q20` is a straight line."""


class Buildings(Model):
    """The players mark them, but for those already `marked`: each entry has the hexes of one building.

    With `by_location` each hex stands alone. Those with fewer than `least_hexes` do not count toward victory."""

    material: Literal["wooden", "stone"] = "wooden"
    held_by: Name | None = None
    by_location: bool = False
    count: Amount | None = None
    least_hexes: Annotated[int, Field(ge=1, le=20)] = 1
    marked: Annotated[tuple[HexList, ...], Field(max_length=MOST_BUILDINGS)] = ()

    @property
    def noun(self) -> str:
        return "building location" if self.by_location else f"{'multi-hex ' * (self.least_hexes > 1)}building"


class Closed(Model):
    """Ground that nobody may enter. The players mark whatever is not `marked` already."""

    name: Name = "closed ground"
    marked: HexList = ""


class Objective(Model):
    name: Name
    hex: TypedHex
    held_by: Name | None = None


class Fugitive(Model):
    """S5: he appears near his side's sniper, and makes for an edge."""

    name: Name
    type: Name
    side: Name
    by_turn: Turn
    edge: Edge

    @property
    def counter_name(self) -> str:
        return f"{self.type} {self.name}"


class SpecialRule(Model):
    """It is on the card, and is raised `when` those phases come: in the turn of its `side`, if it names one."""

    text: Annotated[Text, Field(min_length=1, max_length=600)]
    when: Annotated[
        tuple[Annotated[Phase, BeforeValidator(_phase_named)], ...], BeforeValidator(_as_a_list), Field(max_length=9)
    ] = ()
    side: Name | None = None
    turn: Turn | None = None
