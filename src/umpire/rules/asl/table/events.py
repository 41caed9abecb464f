"""What goes in the books. `Told` has the log's words, and every other event one change."""

from dataclasses import dataclass
from typing import Literal

from umpire.core.rulings import Step
from umpire.game.victory import Result
from umpire.rules.asl.boards import Hex, Rim
from umpire.rules.asl.features import Phase
from umpire.rules.asl.table.units import Unit

REVISION = 1

Tone = Literal["heading", "plain", "miss", "hit", "kill"]
HexMark = Literal["closed", "rubble", "flame", "blaze", "gunflash", "melee", "raided"]


@dataclass(frozen=True, slots=True)
class Told:
    text: str
    side: str | None = None
    tone: Tone = "plain"
    steps: tuple[Step, ...] = ()
    kind: Literal["told"] = "told"


@dataclass(frozen=True, slots=True)
class Began:
    turn: int
    side: str
    phase: Phase
    kind: Literal["began"] = "began"


@dataclass(frozen=True, slots=True)
class UnitsNow:
    """New units, or old ones as they now are."""

    units: tuple[Unit, ...]
    kind: Literal["units"] = "units"


@dataclass(frozen=True, slots=True)
class Marked:
    mark: HexMark
    hexes: tuple[Hex, ...]
    on: bool = True
    kind: Literal["marked"] = "marked"


@dataclass(frozen=True, slots=True)
class Built:
    """Every building, as the hexes of each."""

    buildings: tuple[tuple[Hex, ...], ...]
    kind: Literal["built"] = "built"


@dataclass(frozen=True, slots=True)
class Held:
    hexes: tuple[Hex, ...]
    side: str | None
    kind: Literal["held"] = "held"


@dataclass(frozen=True, slots=True)
class Laid:
    """`renamed` has the new name of each hex that is in the books."""

    layout: str
    north: Rim
    renamed: dict[Hex, Hex]
    kind: Literal["laid"] = "laid"


@dataclass(frozen=True, slots=True)
class Ledger:
    """What is kept for a side. The other points are those that B12 does not give, as for a vehicle."""

    side: str
    san: int
    snipes_owed: int = 0
    other_points: int = 0
    other_exit_points: int = 0
    is_elite: bool = False
    kind: Literal["ledger"] = "ledger"


@dataclass(frozen=True, slots=True)
class Claimed:
    """The players say whether a condition in the card's own words is met. It is both the action and its event."""

    number: int
    is_met: bool
    kind: Literal["claimed"] = "claimed"


@dataclass(frozen=True, slots=True)
class Ended:
    result: Result
    kind: Literal["ended"] = "ended"


Event = Told | Began | UnitsNow | Marked | Built | Held | Laid | Ledger | Claimed | Ended
