"""What can happen. Events state results, and are stored in records: a change here needs a migration."""

from dataclasses import dataclass
from typing import Literal

from umpire.core.rulings import Step
from umpire.game.victory import Result
from umpire.ground.measure import Point, Template
from umpire.rules.odc.battle.state import Phase, Rout
from umpire.rules.odc.close_combat import Outcome
from umpire.rules.odc.damage import Effect

Steps = tuple[Step, ...]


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
    """A battery or an air point attacks an area. `Struck` follows for each unit there, if it is on target."""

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


Event = (
    PhaseBegan | Summoned | Placed | Moved | Mounted | Dismounted | Fired | Called | Struck | Bailed
    | Fought | Lost | FellBack | TookGround | RoutEnded | ObjectiveTaken | Ended
)  # fmt: skip
