"""What a campaign's file adds to a battle's: where each formation starts, bases, replacements and assignments."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Name
from umpire.core.names import find, key, quote
from umpire.game import scenario as shared
from umpire.game.boards import MOST_BOARDS, Atlas, Board
from umpire.game.victory import Count
from umpire.rules.odc import scenario as battle
from umpire.rules.odc.rules import Rules

REAR = "the rear"


def entry_zone(start: str | None) -> str:
    return f"From {start or REAR}"


class Formation(battle.Formation):
    """With no `board` it is a reserve, sent from the base in the Operational Turn before it `arrives`."""

    board: Name | None = None

    @model_validator(mode="after")
    def _starts_somewhere(self) -> Self:
        if not self.board and not self.arrives:
            raise Misplaced("Give this formation a 'board'; or, for a reserve, the turn on which it 'arrives'.")
        if not self.board and (self.zone or (self.arrives and self.arrives.roll)):
            raise Misplaced("A reserve has no 'zone' and no 'roll'. Remove that, or give it a 'board'.")
        return self

    @property
    def entry(self) -> str:
        if self.arrives and not self.board:
            return f"In reserve for turn {self.arrives.turn}."
        return self._entry_in(", ".join(filter(None, (self.board, self.zone))))


class Battery(battle.Battery):
    """It is `assigned` to a board or a formation: unless given, to the base."""

    assigned: Name | None = None


class AirPoint(battle.AirPoint):
    assigned: Name | None = None


class Side(battle.Side):
    """It gets its `replacements` in each Operational Turn. What comes to its `base` comes by its `edge`."""

    base: Name
    replacements: Count = 0
    batteries: Annotated[tuple[Battery, ...], Field(max_length=50)] = ()
    air: Annotated[tuple[AirPoint, ...], Field(max_length=50)] = ()
    formations: Annotated[tuple[Formation, ...], Field(min_length=1, max_length=100)]

    @property
    def on_call(self) -> tuple[Battery | AirPoint, ...]:
        return *self.batteries, *self.air

    @property
    def support(self) -> list[str]:
        refit = [f"{self.replacements} replacement points each Operational Turn"] if self.replacements else []
        return [*super().support, *refit]


class Plan(battle.Forces):
    boards: Annotated[tuple[Board, ...], Field(min_length=1, max_length=MOST_BOARDS)]
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]

    @property
    def map(self) -> Atlas:
        assert self.atlas
        return self.atlas

    def start_of(self, formation: shared.Formation) -> Board | None:
        assert isinstance(formation, Formation)
        return self.map.boards[self.map.board_named(formation.board)] if formation.board else None

    def posting_named(self, side: Side, name: str, *path: str | int) -> str:
        return find(name, [*self.map.boards, *(f.name for f in side.formations)], "board or formation", *path)

    def check(self) -> None:
        self._check_boards()
        for number, side in enumerate(self.sides):
            self._check_side(side, ("sides", number))
        super().check()
        for number, board in enumerate(self.boards):
            self._check_board(board, ("boards", number))

    def _check_side(self, side: Side, where: shared.Where) -> None:
        self.map.board_named(side.base, *where, "base")
        shared.check_unique(side.on_call, *where, "air")
        for number, formation in enumerate(side.formations):
            if key(formation.name) in map(key, self.map.boards):
                message = f"{quote(formation.name)} is also a board's name. Rename one."
                raise Misplaced(message, *where, "formations", number, "name")
            if formation.board:
                self.map.board_named(formation.board, *where, "formations", number, "board")
        parts: dict[str, Sequence[Battery | AirPoint]] = {"batteries": side.batteries, "air": side.air}
        for part, arms in parts.items():
            for number, arm in enumerate(arms):
                self.posting_named(side, arm.assigned or side.base, *where, part, number, "assigned")

    def _check_board(self, board: Board, where: shared.Where) -> None:
        if not board.objectives:
            raise Misplaced("A board needs 'objectives': whoever holds most of them holds it.", *where)
        if len(self.boards) > 1 and not self.map.roads[board.name]:
            raise Misplaced(f"No link leads to {board.name}. Add one under 'links'.", *where)
        entries = {key(entry_zone(start)) for start in (None, *self.map.roads[board.name])}
        for number, zone in enumerate(board.zones):
            if key(zone.name) in entries:
                raise Misplaced("The umpire has a zone of this name for arrivals. Rename it.", *where, "zones", number)

    def check_reserves(self, rules: Rules) -> None:
        """A reserve that is due before the first Operational Turn waits for it, if there is one."""
        for where, formation in shared.formations_of(self.sides):
            if not formation.board and self.turns <= rules.campaign.turns:
                message = f"A reserve comes in an Operational Turn, and the first follows turn {rules.campaign.turns}."
                raise Misplaced(f"{message} Give it a 'board', or play more turns.", *where)
