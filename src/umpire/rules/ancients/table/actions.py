"""What the players at a real table tell the umpire. Each action brings whatever they have measured."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from umpire.game.action_parts import UnitId
from umpire.game.scenario import MOST_UNITS
from umpire.game.table_staging import BringOn
from umpire.rules.ancients.melee import Holder
from umpire.rules.ancients.shooting import Shelter

Combat = Literal["ancients", "own"]
Units = Annotated[tuple[UnitId, ...], Field(max_length=MOST_UNITS)]
Holders = Annotated[dict[str, str], Field(max_length=100)]
Few = Annotated[int, Field(ge=0, le=20)]


@dataclass(frozen=True, slots=True)
class FightBy:
    """Which combat rules the group uses. It is both the action and its event."""

    combat: Combat
    kind: Literal["fight-by"] = "fight-by"


@dataclass(frozen=True, slots=True)
class Take:
    holders: Holders
    kind: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Lose:
    """Under the group's own rules, a unit is lost or is back. It is both the action and its event."""

    unit: UnitId
    is_lost: bool = True
    kind: Literal["lose"] = "lose"


@dataclass(frozen=True, slots=True)
class ShowFord:
    """ER6: the side that knows says what its note has for one place."""

    ford: str
    is_real: bool
    kind: Literal["show-ford"] = "show-ford"


@dataclass(frozen=True, slots=True)
class Wade:
    """E2: the units spend this turn in the river."""

    units: Annotated[Units, Field(min_length=1)]
    kind: Literal["wade"] = "wade"


@dataclass(frozen=True, slots=True)
class Command:
    """The brigade's `units` need not be named. If they are, the books count their orders."""

    commander: UnitId
    distance: Annotated[int, Field(ge=0, le=600)] = 0
    earlier: Few = 0
    units: Units = ()
    kind: Literal["command"] = "command"


@dataclass(frozen=True, slots=True)
class Shoot:
    unit: UnitId
    target: UnitId
    shelter: Shelter = "open"
    column: bool = False
    kind: Literal["shoot"] = "shoot"


@dataclass(frozen=True, slots=True)
class Footing:
    """How a unit stands in a bout. Only a defender has `shelter`."""

    shelter: Shelter = "open"
    rough: bool = False
    column: bool = False
    support: Few = 0


@dataclass(frozen=True, slots=True)
class Fight:
    """A charge and its bout. Two that are locked fight on with the `flank`, `hill` and `bank` of their charge."""

    attacker: UnitId
    defender: UnitId
    footings: tuple[Footing, Footing] = (Footing(), Footing())
    flank: bool = False
    hill: Holder = "nobody"
    bank: Holder = "nobody"
    kind: Literal["fight"] = "fight"


@dataclass(frozen=True, slots=True)
class FallBack:
    is_trapped: bool = False
    kind: Literal["fall-back"] = "fall-back"


@dataclass(frozen=True, slots=True)
class Proceed:
    """End the phase, or the `whole` half-turn. `holders` has the side that is said to hold each objective."""

    holders: Holders = field(default_factory=dict)
    whole: bool = False
    kind: Literal["proceed"] = "proceed"


Action = FightBy | BringOn | Take | Lose | ShowFord | Wade | Command | Shoot | Fight | FallBack | Proceed
