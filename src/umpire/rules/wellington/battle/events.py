"""What happens in a battle. Events state results, so that the books need no chart and no map."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.core.rulings import Step
from umpire.game.timetable import Called, Scheduled
from umpire.game.victory import Result
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle.tasks import Task
from umpire.rules.wellington.fire import Shot
from umpire.rules.wellington.rules import Formation, Order
from umpire.rules.wellington.shock import Clash

REVISION = 1

Phase = Literal[
    "start", "set-up", "command", "morale", "formation", "rally", "movement", "shock", "artillery", "infantry",
    "reserves",
]  # fmt: skip
Manner = Literal[
    "sets up", "arrives", "forms", "marches", "charges", "intercepts", "advances", "retreats", "withdraws", "flees"
]  # fmt: skip
Reason = Literal[
    "fire", "shock", "check", "charge", "rally", "steadied", "ammunition", "no way back", "fled", "overrun"
]


@dataclass(frozen=True, slots=True)
class Pose:
    """A two-hex formation also covers its `wing`. A crew has left its `guns` in a hex.

    The three battalions of l'ordre mixte have the same pose: the top one is the line, and the last is on the wing."""

    at: Hex
    facing: int
    formation: Formation
    wing: Hex | None = None
    guns: Hex | None = None

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (self.at, self.wing) if self.wing else (self.at,)


@dataclass(frozen=True, slots=True)
class Condition:
    """A unit with no `strength` is eliminated. `ammunition` counts its markers."""

    strength: int
    order: Order = "good"
    ammunition: int = 0


@dataclass(frozen=True, slots=True)
class Charge:
    """H12: as it was announced, from a hex."""

    units: tuple[str, ...]
    target: str
    at: Hex
    zone: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    """The other side is the striker. In the set-up the `mover` is the side that sets up."""

    turn: int
    mover: str
    phase: Phase
    kind: Literal["phase-began"] = "phase-began"


@dataclass(frozen=True, slots=True)
class Paid:
    """H15: an army pays for so many active `brigades`, or for a `unit`, and has some morale `left`."""

    side: str
    army: str
    left: int
    brigades: int = 0
    unit: str | None = None
    kind: Literal["paid"] = "paid"


@dataclass(frozen=True, slots=True)
class Activated:
    side: str
    brigade: str
    is_active: bool
    kind: Literal["activated"] = "activated"


@dataclass(frozen=True, slots=True)
class Announced:
    """There is no `charge` if its check failed."""

    unit: str
    target: str
    charge: Charge | None
    steps: tuple[Step, ...]
    kind: Literal["announced"] = "announced"


@dataclass(frozen=True, slots=True)
class ChargeEnded:
    units: tuple[str, ...]
    kind: Literal["charge-ended"] = "charge-ended"


@dataclass(frozen=True, slots=True)
class Checked:
    """`rule` says why: W3, W10 (a leader lost), W13, W19, W24, W29, W34, H13 or H14. What it costs follows."""

    unit: str
    rule: str
    has_passed: bool
    steps: tuple[Step, ...]
    kind: Literal["checked"] = "checked"


@dataclass(frozen=True, slots=True)
class Reined:
    """W30."""

    unit: str
    goes_on: bool
    steps: tuple[Step, ...]
    kind: Literal["reined"] = "reined"


@dataclass(frozen=True, slots=True)
class Moved:
    """Units that change hexes go to the bottom of the stack there. `path` is from the first one's old hex.

    A march leaves them some `points`. It `scouts` if the enemy has hidden units that it might have found."""

    manner: Manner
    poses: Mapping[str, Pose]
    path: tuple[Hex, ...] = ()
    points: int | None = None
    is_strategic: bool = False
    scouts: bool = False
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Stacked:
    """These go to the top of their stack, in this order."""

    units: tuple[str, ...]
    kind: Literal["stacked"] = "stacked"


@dataclass(frozen=True, slots=True)
class Reserved:
    units: tuple[str, ...]
    is_marked: bool
    kind: Literal["reserved"] = "reserved"


@dataclass(frozen=True, slots=True)
class Rode:
    """A leader joins a unit: by his own move, or because he has just come on or has lost his own."""

    leader: str
    unit: str
    is_a_move: bool = False
    kind: Literal["rode"] = "rode"


@dataclass(frozen=True, slots=True)
class Risked:
    """H16: a leader is `unhurt`, `wounded` or `killed`; or `captured`, with no unit left to go to."""

    leader: str
    fate: str
    steps: tuple[Step, ...] = ()
    kind: Literal["risked"] = "risked"


@dataclass(frozen=True, slots=True)
class Fired:
    """What it costs the target follows. A battery's shot at an attacker `is_reaction`."""

    unit: str
    target: str
    shot: Shot
    steps: tuple[Step, ...]
    is_reaction: bool = False
    kind: Literal["fired"] = "fired"


@dataclass(frozen=True, slots=True)
class FireOrdered:
    """For the rest of this phase."""

    side: str
    order: Literal["at-will", "close", "hold"]
    kind: Literal["fire-ordered"] = "fire-ordered"


@dataclass(frozen=True, slots=True)
class FirePassed:
    """The other side has no shot to take, so this one is to fire."""

    to: str
    kind: Literal["fire-passed"] = "fire-passed"


@dataclass(frozen=True, slots=True)
class Declared:
    """W22, step 1."""

    units: tuple[str, ...]
    target: str
    kind: Literal["declared"] = "declared"


@dataclass(frozen=True, slots=True)
class Attacked:
    """The `firers` go with the clash's shots. What it costs either side follows."""

    units: tuple[str, ...]
    target: str
    clash: Clash
    firers: tuple[str, ...]
    steps: tuple[Step, ...]
    kind: Literal["attacked"] = "attacked"


@dataclass(frozen=True, slots=True)
class Changed:
    unit: str
    now: Condition
    reason: Reason
    steps: tuple[Step, ...] = ()
    kind: Literal["changed"] = "changed"


@dataclass(frozen=True, slots=True)
class Revealed:
    """W8: a sheet goes on the map, with the unit that each of its leaders rides with."""

    anchor: str
    poses: Mapping[str, Pose]
    escorts: Mapping[str, str]
    kind: Literal["revealed"] = "revealed"


@dataclass(frozen=True, slots=True)
class Secret:
    """Something done on a hidden sheet. Only its side is told."""

    side: str
    event: Annotated[Moved | Stacked | Rode, Field(discriminator="kind")]
    kind: Literal["secret"] = "secret"


@dataclass(frozen=True, slots=True)
class Awaited:
    """The first of the `tasks` is a question, unless there are none."""

    tasks: tuple[Task, ...]
    kind: Literal["awaited"] = "awaited"


@dataclass(frozen=True, slots=True)
class Taken:
    """A `place` is an objective, or one hex of it. With no `side` it is given up."""

    place: str
    side: str | None
    kind: Literal["taken"] = "taken"


@dataclass(frozen=True, slots=True)
class Ended:
    result: Result
    kind: Literal["ended"] = "ended"


Event = (
    PhaseBegan | Scheduled | Called | Paid | Activated | Announced | ChargeEnded | Checked | Reined | Moved | Stacked
    | Reserved | Rode | Risked | Fired | FireOrdered | FirePassed | Declared | Attacked | Changed | Revealed | Secret
    | Awaited | Taken | Ended
)  # fmt: skip
