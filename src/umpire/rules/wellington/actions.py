"""What a player can do. A hex is named as `0712`. A `facing` is a corner, 0 to 5, clockwise from north or just past it.

An action that names one unit of a stack, to fire, attack or charge, stands for the stack.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.game.action_parts import UnitId
from umpire.game.scenario import MOST_UNITS
from umpire.ground.hex_maps import TypedHex
from umpire.rules.wellington.rules import Formation

Corner = Annotated[int, Field(ge=0, le=5)]
Several = Field(min_length=1, max_length=MOST_UNITS)


@dataclass(frozen=True, slots=True)
class Place:
    """Put units elsewhere in their zone, at the set-up or in the formation phase in which they come on."""

    units: Annotated[tuple[UnitId, ...], Several]
    to: TypedHex
    kind: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class Activate:
    brigade: str
    kind: Literal["activate"] = "activate"


@dataclass(frozen=True, slots=True)
class StandDown:
    brigade: str
    kind: Literal["stand-down"] = "stand-down"


@dataclass(frozen=True, slots=True)
class Announce:
    """Announce a charge, and roll for it."""

    unit: UnitId
    target: UnitId
    kind: Literal["announce"] = "announce"


@dataclass(frozen=True, slots=True)
class Form:
    """What is left out stays as it is. A line extends into its `wing`, and closes up if it is given none."""

    units: Annotated[tuple[UnitId, ...], Several]
    formation: Formation | None = None
    facing: Corner | None = None
    wing: TypedHex | None = None
    kind: Literal["form"] = "form"


@dataclass(frozen=True, slots=True)
class FormMixte:
    """Three battalions in two hexes side by side. The first forms the line."""

    units: tuple[UnitId, UnitId, UnitId]
    facing: Corner
    kind: Literal["form-mixte"] = "form-mixte"


@dataclass(frozen=True, slots=True)
class PutOnTop:
    unit: UnitId
    kind: Literal["put-on-top"] = "put-on-top"


@dataclass(frozen=True, slots=True)
class Reserve:
    """Put a reserve marker on the unit's stack, or take it off again."""

    unit: UnitId
    kind: Literal["reserve"] = "reserve"


@dataclass(frozen=True, slots=True)
class Move:
    """By the cheapest way. With no `facing` it ends as that way leaves it. L'ordre mixte goes as one."""

    unit: UnitId
    to: TypedHex
    facing: Corner | None = None
    is_strategic: bool = False


@dataclass(frozen=True, slots=True)
class March:
    """The moves are made in order. Those after one that finds a hidden enemy are not made."""

    moves: Annotated[tuple[Move, ...], Several]
    kind: Literal["march"] = "march"


@dataclass(frozen=True, slots=True)
class Ride:
    """A leader goes to another unit."""

    leader: UnitId
    to: UnitId
    kind: Literal["ride"] = "ride"


@dataclass(frozen=True, slots=True)
class Attack:
    """Infantry attacks a neighbor. Cavalry rides its announced charge, or presses on with it."""

    unit: UnitId
    target: UnitId
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Fire:
    unit: UnitId
    target: UnitId
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True, slots=True)
class FireAtWill:
    """For the rest of this phase the umpire takes the side's best shot, whenever it is its turn."""

    at_maximum_range: bool = True
    kind: Literal["fire-at-will"] = "fire-at-will"


@dataclass(frozen=True, slots=True)
class GiveWay:
    """Where a retreat ends, or where skirmishers or a crew withdraw to."""

    to: TypedHex
    kind: Literal["give-way"] = "give-way"


@dataclass(frozen=True, slots=True)
class Intercept:
    unit: UnitId
    kind: Literal["intercept"] = "intercept"


@dataclass(frozen=True, slots=True)
class Decline:
    """Stand to receive an attack, let a charge pass, or rein in."""

    kind: Literal["decline"] = "decline"


@dataclass(frozen=True, slots=True)
class EndPhase:
    """In a fire phase the side fires no more. In the shock phase any announced charge is ridden first."""

    kind: Literal["end-phase"] = "end-phase"


Action = (
    Place | Activate | StandDown | Announce | Form | FormMixte | PutOnTop | Reserve | March | Ride | Attack | Fire
    | FireAtWill | GiveWay | Intercept | Decline | EndPhase
)  # fmt: skip
