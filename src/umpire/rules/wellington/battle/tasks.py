"""The stages of a rule that are still to come. The state keeps them while a `Question` waits for its `side`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.ground.hex_maps import Hex


@dataclass(frozen=True, slots=True)
class Menace:
    """W3: the unit's stack checks, if it is in a charge zone."""

    unit: str
    kind: Literal["menace"] = "menace"


@dataclass(frozen=True, slots=True)
class Retreat:
    """H10: so many hexes away from a `cause`. It `checks` afterward, for a B2."""

    side: str
    units: tuple[str, ...]
    cause: Hex
    hexes: int
    checks: bool = False
    kind: Literal["retreat"] = "retreat"


@dataclass(frozen=True, slots=True)
class Run:
    """A charge under way: the `points` it has left, and the hexes that it has `covered`.

    It `is_forced` by W30, and then may have no `target`. The enemy cavalry in `passed` has had its chance at it."""

    units: tuple[str, ...]
    target: str | None
    points: int
    covered: int = 0
    is_forced: bool = False
    passed: tuple[str, ...] = ()
    has_drawn_fire: bool = False
    kind: Literal["run"] = "run"


@dataclass(frozen=True, slots=True)
class Interception:
    """H13: one of these `units` may meet the charge."""

    side: str
    units: tuple[str, ...]
    run: Run
    kind: Literal["interception"] = "interception"


@dataclass(frozen=True, slots=True)
class Contact:
    """An attack on a hex is declared. The `side` that defends may withdraw, if W31 or W36 lets it."""

    side: str
    units: tuple[str, ...]
    at: Hex
    kind: Literal["contact"] = "contact"


@dataclass(frozen=True, slots=True)
class Advance:
    """W22, step 6."""

    units: tuple[str, ...]
    start: Hex
    to: Hex
    kind: Literal["advance"] = "advance"


@dataclass(frozen=True, slots=True)
class Pursuit:
    """W27, W30: a charger has attacked a hex, and may go on if it has carried it."""

    side: str
    run: Run
    at: Hex
    kind: Literal["pursuit"] = "pursuit"


@dataclass(frozen=True, slots=True)
class Onward:
    """The shock phase is ended: charges that are left are ridden, and then the next phase begins."""

    kind: Literal["onward"] = "onward"


Question = Retreat | Interception | Contact | Pursuit
Task = Annotated[Menace | Run | Advance | Onward | Question, Field(discriminator="kind")]
