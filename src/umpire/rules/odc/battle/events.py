"""What can happen. Events state results, and are stored in records: a change here needs a migration."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.core.rulings import Step
from umpire.game.victory import Result
from umpire.ground.measure import Point, Template
from umpire.rules.odc.actions import Watch
from umpire.rules.odc.close_combat import Outcome
from umpire.rules.odc.damage import Effect
from umpire.rules.odc.morale import Spirit
from umpire.rules.odc.rules import Rating

REVISION = 2
"""Raised whenever the same action and dice could give different events, in a battle or a campaign."""

Steps = tuple[Step, ...]
Phase = Literal[
    "start", "set-up", "initiative", "reinforcements", "move-fire", "artillery", "air", "close-combat", "morale", "end"
]


@dataclass(frozen=True, slots=True)
class Rout:
    """What is left to do after a close combat: `owed` losses from `at_risk`, then `losers` fall back `distance`,
    then attackers who won may move up to the `vacated` places."""

    loser: str
    owed: int
    at_risk: tuple[str, ...]
    losers: tuple[str, ...]
    winners: tuple[str, ...]
    distance: int
    vacated: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    """In the initiative phase, `side` won the roll in `steps`."""

    turn: int
    side: str
    phase: Phase
    steps: Steps = ()
    kind: Literal["phase-began"] = "phase-began"


@dataclass(frozen=True, slots=True)
class Summoned:
    side: str
    formation: str
    arrived: bool
    steps: Steps
    kind: Literal["summoned"] = "summoned"


@dataclass(frozen=True, slots=True)
class Placed:
    unit: str
    at: Point
    facing: int
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class Moved:
    """`spent` is all that the unit has now used of its move."""

    unit: str
    path: tuple[Point, ...]
    facing: int
    spent: int
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Mounted:
    """`spent` is empty during set-up, when it is free."""

    unit: str
    carrier: str
    spent: dict[str, int]
    kind: Literal["mounted"] = "mounted"


@dataclass(frozen=True, slots=True)
class Dismounted:
    unit: str
    carrier: str
    at: Point
    facing: int
    spent: dict[str, int]
    kind: Literal["dismounted"] = "dismounted"


@dataclass(frozen=True, slots=True)
class Fired:
    unit: str
    target: str
    range: int
    effect: Effect
    steps: Steps
    kind: Literal["fired"] = "fired"


@dataclass(frozen=True, slots=True)
class Called:
    """A battery or an air point attacks an area. `Struck` follows for each unit there, if it is on target.

    A hidden `spotter` is not named."""

    name: str
    spotter: str | None
    area: Template
    outcome: Literal["on target", "off target", "no contact", "aborted", "shot down"]
    steps: Steps
    kind: Literal["called"] = "called"


@dataclass(frozen=True, slots=True)
class Struck:
    unit: str
    area: Template
    effect: Effect
    steps: Steps
    kind: Literal["struck"] = "struck"


@dataclass(frozen=True, slots=True)
class Bailed:
    """The fate of a load whose carrier was destroyed `at` a place."""

    unit: str
    carrier: str
    at: Point
    facing: int
    survived: bool
    steps: Steps
    kind: Literal["bailed"] = "bailed"


@dataclass(frozen=True, slots=True)
class Fought:
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    outcome: Outcome
    rout: Rout
    steps: Steps
    kind: Literal["fought"] = "fought"


@dataclass(frozen=True, slots=True)
class Lost:
    """A unit given up after a close combat, or `cut_off` as it fell back."""

    unit: str
    cut_off: bool
    kind: Literal["lost"] = "lost"


@dataclass(frozen=True, slots=True)
class FellBack:
    unit: str
    to: Point
    kind: Literal["fell-back"] = "fell-back"


@dataclass(frozen=True, slots=True)
class TookGround:
    unit: str
    to: Point
    kind: Literal["took-ground"] = "took-ground"


@dataclass(frozen=True, slots=True)
class RoutEnded:
    kind: Literal["rout-ended"] = "rout-ended"


@dataclass(frozen=True, slots=True)
class ObjectiveTaken:
    objective: str
    side: str
    kind: Literal["objective-taken"] = "objective-taken"


@dataclass(frozen=True, slots=True)
class Ended:
    result: Result
    kind: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class Left:
    """A unit leaves with its `load`, by the road `to` another board, or with none for good."""

    unit: str
    load: str | None
    to: str | None
    kind: Literal["left"] = "left"


@dataclass(frozen=True, slots=True)
class Leg:
    """A move still to be made, and what its unit will `then` do. `asked`: the enemy has let it go by."""

    move: Moved
    then: Annotated[Mounted | Left, Field(discriminator="kind")] | None = None
    asked: bool = False


@dataclass(frozen=True, slots=True)
class Underway:
    """All that is left of an order to move, which may yet be interrupted."""

    legs: tuple[Leg, ...]
    kind: Literal["underway"] = "underway"


@dataclass(frozen=True, slots=True)
class Halted:
    """The enemy is asked whether to fire at this move."""

    move: Moved
    kind: Literal["halted"] = "halted"


@dataclass(frozen=True, slots=True)
class Resumed:
    """The enemy has answered, and may be holding its fire `until` the move or the phase ends."""

    until: Literal["move", "phase"] | None
    kind: Literal["resumed"] = "resumed"


@dataclass(frozen=True, slots=True)
class Watching:
    units: tuple[str, ...]
    order: Watch
    kind: Literal["watching"] = "watching"


@dataclass(frozen=True, slots=True)
class Suppressed:
    """For this many Move/Fire `phases`, counting one that is under way."""

    unit: str
    phases: int
    kind: Literal["suppressed"] = "suppressed"


@dataclass(frozen=True, slots=True)
class Paced:
    """A formation's roll for the share of a move that it has this turn."""

    formation: str
    allowance: int
    steps: Steps
    kind: Literal["paced"] = "paced"


@dataclass(frozen=True, slots=True)
class Checked:
    """A morale check, which answers for the formation's first `losses`; or with none, an attempt to rally."""

    side: str
    formation: str
    spirit: Spirit
    losses: int | None
    steps: Steps
    kind: Literal["checked"] = "checked"


@dataclass(frozen=True, slots=True)
class Promoted:
    """A unit takes over as its formation's HQ."""

    unit: str
    rating: Rating
    kind: Literal["promoted"] = "promoted"


@dataclass(frozen=True, slots=True)
class OutOfCommand:
    """Each of these units, with the HQ that it must get back to and that HQ's range."""

    units: dict[str, tuple[str, int]]
    kind: Literal["out-of-command"] = "out-of-command"


@dataclass(frozen=True, slots=True)
class Spotted:
    """A hidden unit becomes known. `why` completes a sentence about it."""

    unit: str
    at: Point
    facing: int
    load: str | None
    why: str
    kind: Literal["spotted"] = "spotted"


@dataclass(frozen=True, slots=True)
class Hid:
    unit: str
    kind: Literal["hid"] = "hid"


@dataclass(frozen=True, slots=True)
class Searched:
    """The place where an enemy unit was last seen proves empty."""

    unit: str
    kind: Literal["searched"] = "searched"


@dataclass(frozen=True, slots=True)
class Looked:
    """Nothing changes, but what came before has told something of hidden units, and cannot be taken back."""

    kind: Literal["looked"] = "looked"


@dataclass(frozen=True, slots=True)
class Briefed:
    """In a campaign: the batteries and air points on call here this half-turn, and the board to retreat to."""

    support: tuple[str, ...]
    refuge: str | None
    kind: Literal["briefed"] = "briefed"


@dataclass(frozen=True, slots=True)
class Entering:
    """In a campaign: units come on by a `zone`. `loads` maps each carrier among them to its load."""

    units: tuple[str, ...]
    loads: dict[str, str]
    zone: str
    kind: Literal["entering"] = "entering"


@dataclass(frozen=True, slots=True)
class Bound:
    """These units are on their way `to` another board, or with none no longer are. It only serves to remind."""

    units: tuple[str, ...]
    to: str | None
    kind: Literal["bound"] = "bound"


@dataclass(frozen=True, slots=True)
class Sheltered:
    """At a real table: the players say that a unit is, or is not, in `cover`. It only serves to fill in forms."""

    unit: str
    cover: bool
    kind: Literal["sheltered"] = "sheltered"


Private = (
    Bound | Placed | Moved | Mounted | Dismounted | Underway | Watching | OutOfCommand | Searched | Looked | Briefed
)


@dataclass(frozen=True, slots=True)
class Secret:
    """An event that only one side is told of."""

    side: str
    event: Annotated[Private, Field(discriminator="kind")]
    kind: Literal["secret"] = "secret"


Event = (
    PhaseBegan | Summoned | Fired | Called | Struck | Bailed | Fought | Lost | FellBack | TookGround | RoutEnded
    | ObjectiveTaken | Ended | Left | Halted | Resumed | Suppressed | Paced | Checked | Promoted | Spotted | Hid
    | Entering | Sheltered | Secret | Private
)  # fmt: skip
