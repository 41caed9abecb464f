"""What the players at a real table tell the umpire. Each action brings whatever they have measured."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from umpire.game.action_parts import UnitId
from umpire.rules.odc.actions import GoFirst, Lose, Names, Operations, Units


@dataclass(frozen=True, slots=True)
class Shoot:
    """By a unit of the side whose turn it is not, this is opportunity fire. `range` is in the table's own units."""

    unit: UnitId
    target: UnitId
    range: Annotated[float, Field(ge=0, le=1000)]
    cover: bool = False
    flank: bool = False
    kind: Literal["shoot"] = "shoot"


@dataclass(frozen=True, slots=True)
class March:
    """O25: after a `short` move, a modern tank or a helicopter may still fire."""

    units: Annotated[Units, Field(min_length=1)]
    short: bool = False
    kind: Literal["march"] = "march"


@dataclass(frozen=True, slots=True)
class Load:
    unit: UnitId
    carrier: UnitId
    kind: Literal["load"] = "load"


@dataclass(frozen=True, slots=True)
class Unload:
    carrier: UnitId
    kind: Literal["unload"] = "unload"


@dataclass(frozen=True, slots=True)
class Leave:
    """By the road `to` another table of a campaign, or with none for good."""

    units: Annotated[Units, Field(min_length=1)]
    to: str | None = None
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Stray:
    """O23: the unit has been measured to be out of its HQ's range."""

    unit: UnitId
    kind: Literal["stray"] = "stray"


@dataclass(frozen=True, slots=True)
class Bombard:
    """A battery or an air point attacks `targets`, of which some are `covered`, with enemy `guns` in range of it."""

    name: str
    targets: Annotated[Units, Field(min_length=1)]
    covered: Units = ()
    guns: Units = ()
    kind: Literal["bombard"] = "bombard"


@dataclass(frozen=True, slots=True)
class Assault:
    attackers: Annotated[Units, Field(min_length=1)]
    defenders: Annotated[Units, Field(min_length=1)]
    cover: bool = False
    attacker_cover: bool = False
    kind: Literal["assault"] = "assault"


@dataclass(frozen=True, slots=True)
class FallBack:
    """The losers of a close combat have been moved, but for those that are `cut_off`."""

    cut_off: Units = ()
    kind: Literal["fall-back"] = "fall-back"


@dataclass(frozen=True, slots=True)
class Rally:
    formation: str
    kind: Literal["rally"] = "rally"


@dataclass(frozen=True, slots=True)
class Check:
    """All the morale checks that a formation owes."""

    side: str
    formation: str
    defensive: bool = False
    kind: Literal["check"] = "check"


@dataclass(frozen=True, slots=True)
class Proceed:
    """End the phase. `taken` gives the side that now holds each objective that has changed hands."""

    taken: Names = field(default_factory=dict)
    kind: Literal["proceed"] = "proceed"


Action = (
    Shoot | March | Load | Unload | Leave | Stray | Bombard | Assault | Lose | FallBack | Rally | Check
    | GoFirst | Proceed
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class AtTable:
    """In a campaign: an action at one table."""

    board: str
    action: Annotated[Action, Field(discriminator="kind")]
    kind: Literal["at-table"] = "at-table"


@dataclass(frozen=True, slots=True)
class HandIn:
    """In a campaign: one side's plan for the Operational Turn."""

    side: str
    plan: Operations
    kind: Literal["hand-in"] = "hand-in"
