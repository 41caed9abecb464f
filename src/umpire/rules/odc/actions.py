"""What a player can do. Places are `(x, y)` in hundredths of a table unit; angles are degrees from north."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from umpire.game.action_parts import Angle, Spot, UnitId
from umpire.game.scenario import MOST_UNITS

MOST_WAYPOINTS = 200

Path = Annotated[tuple[Spot, ...], Field(max_length=MOST_WAYPOINTS)]
Units = Annotated[tuple[UnitId, ...], Field(max_length=MOST_UNITS)]


@dataclass(frozen=True, slots=True)
class Placement:
    unit: UnitId
    at: Spot
    facing: Angle


@dataclass(frozen=True, slots=True)
class Place:
    """Set units up, or bring them on, in their zones. Placing a load takes it out of its carrier."""

    placements: Annotated[tuple[Placement, ...], Field(min_length=1, max_length=MOST_UNITS)]
    kind: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class Order:
    """`path` leaves out the starting point. An empty one turns the unit on the spot."""

    unit: UnitId
    path: Path
    facing: Angle


@dataclass(frozen=True, slots=True)
class Move:
    orders: Annotated[tuple[Order, ...], Field(min_length=1, max_length=MOST_UNITS)]
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class MarchOff:
    """A move after which each unit that has reached the edge of the road `to` another board leaves by it."""

    orders: Annotated[tuple[Order, ...], Field(min_length=1, max_length=MOST_UNITS)]
    to: str
    kind: Literal["march-off"] = "march-off"


@dataclass(frozen=True, slots=True)
class Fire:
    unit: UnitId
    target: UnitId
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True, slots=True)
class OpportunityFire:
    """Fire at the enemy that is moving, as it passes `at` a point of its path."""

    unit: UnitId
    at: Spot
    kind: Literal["opportunity-fire"] = "opportunity-fire"


@dataclass(frozen=True, slots=True)
class HoldFire:
    """Let this mover go by, or every mover in this phase. Units with a standing order still follow it."""

    until: Literal["move", "phase"] = "move"
    kind: Literal["hold-fire"] = "hold-fire"


@dataclass(frozen=True, slots=True)
class Watch:
    """A standing order for opportunity fire: `when` to fire, at what `targets`, and at what `least` percent to kill."""

    when: Literal["ask", "hold", "first", "best"] = "ask"
    targets: Literal["any", "armor", "vehicles", "foot"] = "any"
    least: Annotated[int, Field(ge=0, le=100)] = 0


@dataclass(frozen=True, slots=True)
class Overwatch:
    units: Annotated[tuple[UnitId, ...], Field(min_length=1, max_length=MOST_UNITS)]
    order: Watch
    kind: Literal["overwatch"] = "overwatch"


@dataclass(frozen=True, slots=True)
class Mount:
    """Walk `path` to the carrier, then climb aboard."""

    unit: UnitId
    carrier: UnitId
    path: Path = ()
    kind: Literal["mount"] = "mount"


@dataclass(frozen=True, slots=True)
class Dismount:
    carrier: UnitId
    at: Spot
    kind: Literal["dismount"] = "dismount"


@dataclass(frozen=True, slots=True)
class Strike:
    """Call a battery or an air point, by name, on the impact area centered `at` a place."""

    name: str
    at: Spot
    angle: Angle = 0
    kind: Literal["strike"] = "strike"


@dataclass(frozen=True, slots=True)
class Fight:
    """Fight one engagement, between these units of both sides."""

    units: Units
    kind: Literal["fight"] = "fight"


@dataclass(frozen=True, slots=True)
class Lose:
    units: Units
    kind: Literal["lose"] = "lose"


@dataclass(frozen=True, slots=True)
class TakeGround:
    """Move these winners up. With none, all stay."""

    units: Units = ()
    kind: Literal["take-ground"] = "take-ground"


@dataclass(frozen=True, slots=True)
class GoFirst:
    side: str
    kind: Literal["go-first"] = "go-first"


@dataclass(frozen=True, slots=True)
class EndPhase:
    kind: Literal["end-phase"] = "end-phase"


Action = (
    Place | Move | MarchOff | Fire | OpportunityFire | HoldFire | Overwatch | Mount | Dismount | Strike
    | Fight | Lose | TakeGround | GoFirst | EndPhase
)  # fmt: skip


Names = Annotated[dict[str, str], Field(max_length=200)]


@dataclass(frozen=True, slots=True)
class OnBoard:
    """In a campaign: an action on one board."""

    board: str
    action: Annotated[Action, Field(discriminator="kind")]
    kind: Literal["on-board"] = "on-board"


@dataclass(frozen=True, slots=True)
class Operations:
    """A side's whole plan for the Operational Turn.

    It `merges` each weak formation into another, `assigns` batteries and air points to a board or a formation, and
    `sends` reserves to a board."""

    repairs: Units = ()
    restores: Units = ()
    merges: Names = field(default_factory=dict)
    assigns: Names = field(default_factory=dict)
    sends: Names = field(default_factory=dict)
    kind: Literal["operations"] = "operations"


CampaignAction = OnBoard | Operations | GoFirst | EndPhase
"""Here `EndPhase` ends Move/Fire on every board that the player commands."""
