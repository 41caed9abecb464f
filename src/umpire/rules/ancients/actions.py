"""What a player can do. Places are `(x, y)` in hundredths of an inch; angles are degrees from north."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.game.action_parts import Angle, Spot, UnitId
from umpire.game.scenario import MOST_UNITS
from umpire.rules.ancients.scenario import MOST_HIDDEN_FORDS

MOST_LEGS = 60
Several = Field(min_length=1, max_length=MOST_UNITS)


@dataclass(frozen=True, slots=True)
class Pose:
    """Where the middle of a unit is, which way it faces, and whether it is in column or in line."""

    at: Spot
    facing: Angle
    column: bool = False


@dataclass(frozen=True, slots=True)
class Placement:
    unit: UnitId
    pose: Pose


@dataclass(frozen=True, slots=True)
class Place:
    """Set units up, or bring them on, in their zones."""

    placements: Annotated[tuple[Placement, ...], Several]
    kind: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class HideFords:
    """Choose which fords are the real ones."""

    real: Annotated[tuple[str, ...], Field(max_length=MOST_HIDDEN_FORDS)]
    kind: Literal["hide-fords"] = "hide-fords"


@dataclass(frozen=True, slots=True)
class Route:
    """For each of its `legs` the unit takes that formation, wheels to that facing, and goes straight to that place.

    With none it stands still, and links the brigade."""

    unit: UnitId
    legs: Annotated[tuple[Pose, ...], Field(max_length=MOST_LEGS)]


@dataclass(frozen=True, slots=True)
class March:
    """With no `commander`, the units act unordered."""

    routes: Annotated[tuple[Route, ...], Several]
    commander: UnitId | None = None
    kind: Literal["march"] = "march"


@dataclass(frozen=True, slots=True)
class Attack:
    unit: UnitId
    target: UnitId


@dataclass(frozen=True, slots=True)
class Charge:
    """The units line up on their targets in this order. With no `commander`, they act unordered."""

    attacks: Annotated[tuple[Attack, ...], Several]
    commander: UnitId | None = None
    kind: Literal["charge"] = "charge"


@dataclass(frozen=True, slots=True)
class Cross:
    """Units at the bank spend the turn in the river."""

    units: Annotated[tuple[UnitId, ...], Several]
    kind: Literal["cross"] = "cross"


@dataclass(frozen=True, slots=True)
class Shoot:
    units: Annotated[tuple[UnitId, ...], Several]
    target: UnitId
    kind: Literal["shoot"] = "shoot"


@dataclass(frozen=True, slots=True)
class Ride:
    commander: UnitId
    to: Spot
    kind: Literal["ride"] = "ride"


@dataclass(frozen=True, slots=True)
class EndPhase:
    kind: Literal["end-phase"] = "end-phase"


Action = Place | HideFords | March | Charge | Cross | Shoot | Ride | EndPhase
