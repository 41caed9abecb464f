"""What the players at a real table tell the umpire. Each action brings whatever they have measured."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.game.action_parts import UnitId
from umpire.game.scenario import MOST_UNITS
from umpire.rules.wellington import actions as on_screen
from umpire.rules.wellington.rules import Formation, Terrain

MOST_FIRERS = 10

Reserve = on_screen.Reserve
Stance = Formation | Literal["extended"]
"""A formation, or a line in two hexes."""
Reason = Literal["W3", "W13", "W29", "W34", "H8", "H13", "H14"]
Units = Annotated[tuple[UnitId, ...], Field(max_length=MOST_UNITS)]
SomeUnits = Annotated[Units, Field(min_length=1)]
Hexes = Annotated[int, Field(ge=0, le=99)]


@dataclass(frozen=True, slots=True)
class Footing:
    """How a unit stands, at the top of its stack. What is left out is as the books have it."""

    formation: Stance | None = None
    terrain: Terrain | None = None


@dataclass(frozen=True, slots=True)
class Commit:
    """Activate brigades, or stand them down. In the set-up either is free."""

    brigades: Annotated[tuple[str, ...], Field(min_length=1, max_length=100)]
    is_active: bool = True
    kind: Literal["commit"] = "commit"


@dataclass(frozen=True, slots=True)
class Stand:
    """A whole stack, top first, with all of its `leaders`."""

    units: SomeUnits
    footing: Footing = Footing()
    leaders: Units = ()
    is_strategic: bool = False
    kind: Literal["stand"] = "stand"


@dataclass(frozen=True, slots=True)
class Announce:
    unit: UnitId
    target: UnitId
    footing: Footing = Footing()
    kind: Literal["announce"] = "announce"


@dataclass(frozen=True, slots=True)
class Check:
    """`hexes` are those to the nearest charger (W3), or those of its own charge so far (W29).

    Cavalry that passes for W13 `steadies` a routed unit."""

    unit: UnitId
    reason: Reason = "H8"
    footing: Footing = Footing()
    hexes: Hexes = 1
    has_refuge: bool = False
    steadies: UnitId = ""
    kind: Literal["check"] = "check"


@dataclass(frozen=True, slots=True)
class Rally:
    units: SomeUnits
    kind: Literal["rally"] = "rally"


@dataclass(frozen=True, slots=True)
class Fire:
    """In the shock phase it is a battery's first shot at a charger (W36)."""

    unit: UnitId
    target: UnitId
    hexes: Hexes = 1
    footings: tuple[Footing, Footing] = (Footing(), Footing())
    is_flanking: bool = False
    is_half_seen: bool = False
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True, slots=True)
class Attack:
    """The `firers` are all who have the attacker in their minimum fire zones. One may catch it `in_the_flank`.

    Skirmishers or a crew may choose to `withdraw`."""

    unit: UnitId
    target: UnitId
    footings: tuple[Footing, Footing] = (Footing(), Footing())
    is_flanking: bool = False
    firers: Units = ()
    in_the_flank: bool = False
    withdraw: bool = False
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class EndCharge:
    unit: UnitId
    kind: Literal["end-charge"] = "end-charge"


@dataclass(frozen=True, slots=True)
class FallBack:
    """The retreat that is due ends in this `terrain`, so many hexes `short`; or else it `leaves_the_map`."""

    terrain: Terrain = "clear"
    short: Hexes = 0
    leaves_the_map: bool = False
    kind: Literal["fall-back"] = "fall-back"


@dataclass(frozen=True, slots=True)
class Eliminate:
    """It has fled the map, or its guns are overrun."""

    unit: UnitId
    kind: Literal["eliminate"] = "eliminate"


@dataclass(frozen=True, slots=True)
class Take:
    """With no `side`, nobody holds the place."""

    place: str
    side: str | None = None
    kind: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Proceed:
    """End the phase; or the `whole` half-turn, as far as any phase in which the books know that something is owed."""

    whole: bool = False
    kind: Literal["proceed"] = "proceed"


Action = (
    Commit | Stand | Reserve | Announce | Check | Rally | Fire | Attack | EndCharge | FallBack | Eliminate | Take
    | Proceed
)  # fmt: skip
