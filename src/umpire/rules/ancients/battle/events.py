"""What happens in a battle. Events state results, so that the books need no chart and no tape."""

from dataclasses import dataclass
from typing import Literal

from umpire.core.rulings import Step
from umpire.game.timetable import Called, Scheduled
from umpire.game.victory import Result
from umpire.ground.blocks import Face
from umpire.ground.measure import Point
from umpire.rules.ancients.actions import Pose, Route
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.melee import Clash, Holder

REVISION = 1

Phase = Literal["start", "fords", "set-up", "arrivals", "orders", "shooting", "melee", "end"]
Manner = Literal["marches", "charges", "crosses", "blunders", "falls back", "presses on"]


@dataclass(frozen=True, slots=True)
class Contact:
    """Two units in melee. Who has the `hill` and the `bank` is settled by the charge."""

    attacker: str
    defender: str
    face: Face = "front"
    hill: Holder = "nobody"
    bank: Holder = "nobody"

    @property
    def units(self) -> tuple[str, str]:
        return self.attacker, self.defender


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    turn: int
    side: str
    phase: Phase
    kind: Literal["phase-began"] = "phase-began"


@dataclass(frozen=True, slots=True)
class FordsHidden:
    """The other side is told of none."""

    side: str
    real: tuple[str, ...]
    kind: Literal["fords-hidden"] = "fords-hidden"


@dataclass(frozen=True, slots=True)
class FordTried:
    unit: str
    ford: str
    is_real: bool
    kind: Literal["ford-tried"] = "ford-tried"


@dataclass(frozen=True, slots=True)
class RiverWatched:
    has_risen: bool
    steps: tuple[Step, ...] = ()
    kind: Literal["river-watched"] = "river-watched"


@dataclass(frozen=True, slots=True)
class Placed:
    """At a real table there is no `pose`."""

    unit: str
    pose: Pose | None = None
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class Posted:
    """A commander joins his troops, or rides on."""

    commander: str
    at: Point
    kind: Literal["posted"] = "posted"


@dataclass(frozen=True, slots=True)
class Commanded:
    commander: str
    units: tuple[str, ...]
    outcome: str
    steps: tuple[Step, ...]
    kind: Literal["commanded"] = "commanded"


@dataclass(frozen=True, slots=True)
class Moved:
    """Those that have `finished` move no more this turn. A charge makes `contacts`."""

    manner: Manner
    routes: tuple[Route, ...]
    finished: tuple[str, ...] = ()
    contacts: tuple[Contact, ...] = ()
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Shot:
    unit: str
    target: str
    hits: int
    left: Strength
    steps: tuple[Step, ...]
    kind: Literal["shot"] = "shot"


@dataclass(frozen=True, slots=True)
class Fought:
    contact: Contact
    clash: Clash
    steps: tuple[Step, ...]
    kind: Literal["fought"] = "fought"


@dataclass(frozen=True, slots=True)
class Trapped:
    """A loser with nowhere to fall back to."""

    unit: str
    by: str
    left: Strength
    kind: Literal["trapped"] = "trapped"


@dataclass(frozen=True, slots=True)
class Taken:
    objective: str
    side: str
    kind: Literal["taken"] = "taken"


@dataclass(frozen=True, slots=True)
class Ended:
    result: Result
    kind: Literal["ended"] = "ended"


Event = (
    PhaseBegan | Scheduled | Called | FordsHidden | FordTried | RiverWatched | Placed | Posted | Commanded | Moved
    | Shot | Fought | Trapped | Taken | Ended
)  # fmt: skip
