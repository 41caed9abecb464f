"""What can happen in a campaign. As with a battle's events, a change here needs a migration."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.core.values import value
from umpire.rules.odc.actions import Operations
from umpire.rules.odc.battle import events as battle


@value
class Column:
    """Units on the road to a board, which they come on to from `start`, or from the rear. `units` includes `loads`."""

    side: str
    start: str | None
    end: str
    departs: int
    arrives: int
    units: tuple[str, ...]
    loads: dict[str, str]


@value
class There:
    """An event on one board."""

    board: str
    event: Annotated[battle.Event, Field(discriminator="kind")]
    kind: Literal["there"] = "there"


@value
class OperationsBegan:
    """Each side gets these replacement points."""

    replacements: dict[str, int]
    kind: Literal["operations-began"] = "operations-began"


@value
class Planned:
    """The enemy is told of it without the `plan`."""

    side: str
    plan: Operations | None
    kind: Literal["planned"] = "planned"


@value
class Refitted:
    side: str
    repaired: tuple[str, ...]
    restored: tuple[str, ...]
    cost: int
    kind: Literal["refitted"] = "refitted"


@value
class Merged:
    side: str
    formation: str
    into: str
    kind: Literal["merged"] = "merged"


@value
class Assigned:
    """Only this side is told to which board or formation each battery and air point goes."""

    side: str
    postings: dict[str, str]
    kind: Literal["assigned"] = "assigned"


@value
class Dispatched:
    """A `reserve` sets out, or else restored units do."""

    column: Column
    reserve: str | None
    kind: Literal["dispatched"] = "dispatched"


Event = (
    There | OperationsBegan | Planned | Refitted | Merged | Assigned | Dispatched
    | battle.PhaseBegan | battle.Checked | battle.Promoted | battle.Ended
)  # fmt: skip
