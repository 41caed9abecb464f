"""What can happen. Events state results, and are stored in records: a change here needs a migration."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.core.rulings import Step
from umpire.core.values import value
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


@value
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

    def without(self, loser: str, *, paid: bool) -> "Rout":
        """Once a loser has fallen back or been lost, which may have `paid` one that was owed."""
        losers, owed = tuple([unit for unit in self.losers if unit != loser]), self.owed - paid
        return Rout(self.loser, owed, self.at_risk, losers, self.winners, self.distance, self.vacated)


@value
class PhaseBegan:
    """In the initiative phase, `side` won the roll in `steps`."""

    turn: int
    side: str
    phase: Phase
    steps: Steps = ()
    kind: Literal["phase-began"] = "phase-began"


@value
class Summoned:
    side: str
    formation: str
    arrived: bool
    steps: Steps
    kind: Literal["summoned"] = "summoned"


@value
class Placed:
    unit: str
    at: Point
    facing: int
    kind: Literal["placed"] = "placed"


@value
class Moved:
    """`spent` is all that the unit has now used of its move."""

    unit: str
    path: tuple[Point, ...]
    facing: int
    spent: int
    kind: Literal["moved"] = "moved"


@value
class Mounted:
    """`spent` is empty during set-up, when it is free."""

    unit: str
    carrier: str
    spent: dict[str, int]
    kind: Literal["mounted"] = "mounted"


@value
class Dismounted:
    unit: str
    carrier: str
    at: Point
    facing: int
    spent: dict[str, int]
    kind: Literal["dismounted"] = "dismounted"


@value
class Fired:
    unit: str
    target: str
    range: int
    effect: Effect
    steps: Steps
    kind: Literal["fired"] = "fired"


@value
class Called:
    """A battery or an air point attacks an area. `Struck` follows for each unit there, if it is on target.

    A hidden `spotter` is not named."""

    name: str
    spotter: str | None
    area: Template
    outcome: Literal["on target", "off target", "no contact", "aborted", "shot down"]
    steps: Steps
    kind: Literal["called"] = "called"


@value
class Struck:
    unit: str
    area: Template
    effect: Effect
    steps: Steps
    kind: Literal["struck"] = "struck"


@value
class Bailed:
    """The fate of a load whose carrier was destroyed `at` a place."""

    unit: str
    carrier: str
    at: Point
    facing: int
    survived: bool
    steps: Steps
    kind: Literal["bailed"] = "bailed"


@value
class Fought:
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    outcome: Outcome
    rout: Rout
    steps: Steps
    kind: Literal["fought"] = "fought"


@value
class Lost:
    """A unit given up after a close combat, or `cut_off` as it fell back."""

    unit: str
    cut_off: bool
    kind: Literal["lost"] = "lost"


@value
class FellBack:
    unit: str
    to: Point
    kind: Literal["fell-back"] = "fell-back"


@value
class TookGround:
    unit: str
    to: Point
    kind: Literal["took-ground"] = "took-ground"


@value
class RoutEnded:
    kind: Literal["rout-ended"] = "rout-ended"


@value
class ObjectiveTaken:
    objective: str
    side: str
    kind: Literal["objective-taken"] = "objective-taken"


@value
class Ended:
    result: Result
    kind: Literal["ended"] = "ended"


@value
class Left:
    """A unit leaves with its `load`, by the road `to` another board, or with none for good."""

    unit: str
    load: str | None
    to: str | None
    kind: Literal["left"] = "left"


@value
class Leg:
    """A move still to be made, and what its unit will `then` do. `asked`: the enemy has let it go by."""

    move: Moved
    then: Annotated[Mounted | Left, Field(discriminator="kind")] | None = None
    asked: bool = False


@value
class Underway:
    """All that is left of an order to move, which may yet be interrupted."""

    legs: tuple[Leg, ...]
    kind: Literal["underway"] = "underway"


@value
class Halted:
    """The enemy is asked whether to fire at this move."""

    move: Moved
    kind: Literal["halted"] = "halted"


@value
class Resumed:
    """The enemy has answered, and may be holding its fire `until` the move or the phase ends."""

    until: Literal["move", "phase"] | None
    kind: Literal["resumed"] = "resumed"


@value
class Watching:
    units: tuple[str, ...]
    order: Watch
    kind: Literal["watching"] = "watching"


@value
class Suppressed:
    """For this many Move/Fire `phases`, counting one that is under way."""

    unit: str
    phases: int
    kind: Literal["suppressed"] = "suppressed"


@value
class Paced:
    """A formation's roll for the share of a move that it has this turn."""

    formation: str
    allowance: int
    steps: Steps
    kind: Literal["paced"] = "paced"


@value
class Checked:
    """A morale check, which answers for the formation's first `losses`; or with none, an attempt to rally."""

    side: str
    formation: str
    spirit: Spirit
    losses: int | None
    steps: Steps
    kind: Literal["checked"] = "checked"


@value
class Promoted:
    """A unit takes over as its formation's HQ."""

    unit: str
    rating: Rating
    kind: Literal["promoted"] = "promoted"


@value
class OutOfCommand:
    """Each of these units, with the HQ that it must get back to and that HQ's range."""

    units: dict[str, tuple[str, int]]
    kind: Literal["out-of-command"] = "out-of-command"


@value
class Spotted:
    """A hidden unit becomes known. `why` completes a sentence about it."""

    unit: str
    at: Point
    facing: int
    load: str | None
    why: str
    kind: Literal["spotted"] = "spotted"


@value
class Hid:
    unit: str
    kind: Literal["hid"] = "hid"


@value
class Searched:
    """The place where an enemy unit was last seen proves empty."""

    unit: str
    kind: Literal["searched"] = "searched"


@value
class Looked:
    """Nothing changes, but what came before has told something of hidden units, and cannot be taken back."""

    kind: Literal["looked"] = "looked"


@value
class Briefed:
    """In a campaign: the batteries and air points on call here this half-turn, and the board to retreat to."""

    support: tuple[str, ...]
    refuge: str | None
    kind: Literal["briefed"] = "briefed"


@value
class Entering:
    """In a campaign: units come on by a `zone`. `loads` maps each carrier among them to its load."""

    units: tuple[str, ...]
    loads: dict[str, str]
    zone: str
    kind: Literal["entering"] = "entering"


@value
class Bound:
    """These units are on their way `to` another board, or with none no longer are. It only serves to remind."""

    units: tuple[str, ...]
    to: str | None
    kind: Literal["bound"] = "bound"


@value
class Sheltered:
    """At a real table: the players say that a unit is, or is not, in `cover`. It only serves to fill in forms."""

    unit: str
    cover: bool
    kind: Literal["sheltered"] = "sheltered"


Private = (
    Bound | Placed | Moved | Mounted | Dismounted | Underway | Watching | OutOfCommand | Searched | Looked | Briefed
)


@value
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
