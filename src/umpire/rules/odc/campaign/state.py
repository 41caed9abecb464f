"""The state of a campaign. It is frozen: `bookkeeping` makes the next one."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from umpire.game.victory import Result
from umpire.rules.odc.actions import Operations
from umpire.rules.odc.battle.events import Phase
from umpire.rules.odc.battle.morale import survivors
from umpire.rules.odc.battle.roster import FormationId
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.campaign.boards import Boards
from umpire.rules.odc.campaign.events import Column
from umpire.rules.odc.campaign.theater import Theater


class Campaign(Struct, frozen=True, dict=True):
    """All boards play the same `side`'s half of the same `turn`, each at its own pace. Here that whole half is the
    `phase` `reinforcements`, and `asking` has each board that is not through it, with the side and the question there.
    """

    theater: Theater
    battles: Boards
    side: str
    first: str
    turn: int = 0
    phase: Phase | Literal["operations"] = "start"
    result: Result | None = None
    asking: Mapping[str, tuple[str, str]] = {}
    latest: str | None = None  # the board that was last played on
    columns: tuple[Column, ...] = ()
    postings: Mapping[tuple[str, str], str] = {}  # by side, and battery or air point
    replacements: Mapping[str, int] = {}
    restored: Mapping[str, int] = {}  # how many losses each side has made good
    plans: Mapping[str, Operations | None] = {}  # those handed in, this Operational Turn

    # Only in a view
    viewer: str | None = None
    focus: str | None = None
    commands: frozenset[str] | None = None  # the boards of one of several players of a side

    def but(self, **changes: Any) -> "Campaign":
        """The same, with these fields changed and nothing yet worked out."""
        return replace(self, **changes)

    @property
    def books(self) -> Battle:
        """Any board, for what is the same on all of them."""
        return self.battles.books

    def boards_asking(self, side: str | None) -> list[str]:
        """Those with a question for the side, of the boards that this player commands."""
        mine = self.commands
        return [board for board, (asked, _) in self.asking.items() if asked == side and (mine is None or board in mine)]

    @cached_property
    def answers(self) -> dict[Any, Any]:
        """A place to keep what has been worked out about just this state."""
        return {}

    def holder(self, board: str) -> str | None:
        """OH10: the side that holds more of its objectives than the other."""
        return self.holders[board]

    @cached_property
    def holders(self) -> Mapping[str, str | None]:
        first, second = self.theater.sides
        held = {board: [*battle.holders.values()] for board, battle in self.battles.tables().items()}
        leads = {board: sides.count(first) - sides.count(second) for board, sides in held.items()}
        return {board: first if lead > 0 else second if lead < 0 else None for board, lead in leads.items()}

    def held_by(self, side: str) -> list[str]:
        return [board for board, holder in self.holders.items() if holder == side]

    @cached_property
    def whereabouts(self) -> Mapping[str, str]:
        """The board that each unit is on, or on its way to. Both sides know this much of hidden units."""
        on_boards = {unit: board for board, battle in self.battles.tables().items() for unit in units_on(battle)}
        return on_boards | {unit: column.end for column in self.columns for unit in column.units}

    def board_of(self, formation: FormationId) -> str | None:
        """Where most of it is."""
        boards = Counter(self.whereabouts.get(unit.id) for unit in survivors(self.books, formation))
        return next((board for board, _ in boards.most_common() if board), None)


def units_on(battle: Battle) -> set[str]:
    return {*battle.poses, *battle.loads.values(), *battle.zones, *battle.hidden}
