"""What the players can enter. A hex may be spelled in any way that they would type it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from umpire.rules.asl.boards import Rim
from umpire.rules.asl.features import Phase
from umpire.rules.asl.rules import Round
from umpire.rules.asl.table.events import Claimed
from umpire.rules.asl.table.units import Fate, Mark

MOST_OF_A_COUNT = 12
LONGEST_LIST = 2000

Typed = Annotated[str, Field(max_length=LONGEST_LIST)]
Ids = Annotated[tuple[str, ...], Field(max_length=100)]
Brush = Literal["building", "closed", "rubble", "flame", "blaze", "gunflash", "melee"]


@dataclass(frozen=True, slots=True)
class Lay:
    layout: Annotated[str, Field(max_length=200)]
    north: Rim = "top"
    kind: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class Paint:
    """Put a mark on some hexes, or take it off. One that `fills` spreads until it meets the same mark.

    A hex of a building joins a neighbor's, unless it stands `apart`."""

    brush: Brush
    hexes: Typed
    on: bool = True
    fills: bool = False
    apart: bool = False
    kind: Literal["paint"] = "paint"


@dataclass(frozen=True, slots=True)
class Hold:
    hex: Typed
    side: str | None
    kind: Literal["hold"] = "hold"


@dataclass(frozen=True, slots=True)
class Count:
    """Settle a count that the card left unconfirmed."""

    side: str
    group: str
    name: str
    count: Annotated[int, Field(ge=0, le=MOST_OF_A_COUNT)]
    kind: Literal["count"] = "count"


@dataclass(frozen=True, slots=True)
class Add:
    """Counters as a card lists them: `3 4-6-7, 9-1, 2 LMG`."""

    side: str
    counters: Typed
    group: str = ""
    hex: Typed = ""
    kind: Literal["add"] = "add"


@dataclass(frozen=True, slots=True)
class Put:
    """Set units up, bring them on or move them. With no hex they stay in play, but leave the umpire's map."""

    units: Ids
    hex: Typed = ""
    kind: Literal["put"] = "put"


@dataclass(frozen=True, slots=True)
class BringOn:
    """An optional group enters."""

    group: str
    kind: Literal["bring-on"] = "bring-on"


@dataclass(frozen=True, slots=True)
class Flag:
    unit: str
    mark: Mark
    on: bool = True
    kind: Literal["flag"] = "flag"


@dataclass(frozen=True, slots=True)
class Befall:
    unit: str
    fate: Fate | Literal["reduced", "deployed"]
    kind: Literal["befall"] = "befall"


@dataclass(frozen=True, slots=True)
class Become:
    """Another counter takes a unit's place, as after battle hardening."""

    unit: str
    name: Annotated[str, Field(max_length=80)]
    kind: Literal["become"] = "become"


@dataclass(frozen=True, slots=True)
class Fire:
    """`inputs` are those of `asl.fire`, less what the map and the clock say."""

    side: str
    origin: Typed
    target: Typed
    inputs: dict[str, str]
    firers: Ids = ()
    opportunity: bool = False
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True, slots=True)
class Shell:
    mortar: str
    round: Round
    elite: bool = False
    kind: Literal["shell"] = "shell"


@dataclass(frozen=True, slots=True)
class Raid:
    hex: Typed
    attacker: str
    leader: str = ""
    cx: bool = False
    kind: Literal["raid"] = "raid"


@dataclass(frozen=True, slots=True)
class Enter:
    """A multi-man unit that is not on the umpire's map enters one of the garrison's buildings."""

    hex: Typed
    kind: Literal["enter"] = "enter"


@dataclass(frozen=True, slots=True)
class Check:
    """A procedure such as `paatc`, with its inputs less what the card says."""

    what: str
    side: str
    inputs: dict[str, str] = field(default_factory=dict)
    kind: Literal["check"] = "check"


@dataclass(frozen=True, slots=True)
class Proceed:
    """On to the next phase, or `to` a later one. A Rally is always that of the next side's turn."""

    to: Phase | None = None
    kind: Literal["proceed"] = "proceed"


Action = (
    Lay | Paint | Hold | Count | Add | Put | BringOn | Flag | Befall | Become | Fire | Shell | Raid | Enter | Check
    | Claimed | Proceed
)  # fmt: skip
