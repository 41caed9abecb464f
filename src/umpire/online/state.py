"""What is stored of a party besides its game. A change here needs a default, or a migration."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from umpire.game.rolls import Roll

MOST_DAYS_A_TURN = 60
MOST_VACATION_DAYS = 120

Pace = Literal["live", "email"]
ProposalKind = Literal["draw", "resign", "take-back"]
LetterKind = Literal["confirm", "move", "reminder", "late", "claim", "proposal", "end", "roll", "unseated"]


class Terms(BaseModel, frozen=True):
    """With no `days_a_turn` there are no deadlines."""

    pace: Pace = "live"
    days_a_turn: Annotated[int, Field(ge=0, le=MOST_DAYS_A_TURN)] = 0
    vacation_days: Annotated[int, Field(ge=0, le=MOST_VACATION_DAYS)] = 0


class Move(BaseModel):
    """A stretch in which a player is due. `number` counts that player's, and `turn` is the game's own clock."""

    number: int
    turn: str
    deadline: datetime | None = None
    reminded: bool = False
    late: bool = False


class Player(BaseModel):
    """A seat is open while it has neither a `name` nor a `computer`.

    `seen` and `heard` are how much of the history and of the talk there was when the player last acted.
    Private talk is shown from line `newcomer_at` on. `stopped` is the last move, which an undo may resume. Standing
    orders leave alone the prompt numbered `asked_again`."""

    number: int
    seat: str
    name: str = ""
    computer: str = ""
    phrase: str = ""
    address: str = ""
    confirmed: bool = False
    orders: dict[str, str] = Field(default_factory=dict)
    seen: int = 0
    heard: int = 0
    moves: int = 0
    move: Move | None = None
    stopped: Move | None = None
    asked_again: int | None = None
    proposals: int = 0
    newcomer_at: int = 0
    vacation_taken: int = 0
    away_until: datetime | None = None

    @property
    def role(self) -> str:
        return str(self.number)

    @property
    def confirming_role(self) -> str:
        return f"confirm-{self.number}"

    @property
    def is_open(self) -> bool:
        return not (self.name or self.computer)

    @property
    def is_late(self) -> bool:
        return bool(self.move and self.move.late)

    def __str__(self) -> str:
        return self.name or (f"the computer ({self.seat})" if self.computer else self.seat)


class Proposal(BaseModel):
    """`waiting` holds the players who have yet to agree. `number` counts those of the player `by`."""

    number: int
    kind: ProposalKind
    by: int
    waiting: list[int]


class State(BaseModel):
    """`issues` changes at random when a role's keys are cancelled. `last_mover` is the last person to act.

    A game that `is_the_clubs` counts for its members, so the computer cannot take a seat in it. Once it
    `is_closed_by_the_club` it counts no longer, but may be played out."""

    kind: Literal["match", "dice"]
    title: str
    commitment: str
    secret: str = Field(repr=False)
    players: list[Player]
    phrases: list[str] = Field(default_factory=list)
    terms: Terms = Terms()
    issues: dict[str, int] = Field(default_factory=dict)
    proposals: list[Proposal] = Field(default_factory=list)
    last_mover: int | None = None
    last_moved_at: datetime | None = None
    is_over: bool = False
    is_the_clubs: bool = False
    is_closed_by_the_club: bool = False


class Remark(BaseModel, frozen=True):
    """A line of talk. It is shown `to` those players, or else to everyone. `nonce` tells a repeat from a new line."""

    kind: Literal["chat", "team", "notice", "roll"]
    at: datetime
    text: str
    by: int | None = None
    name: str = ""
    to: tuple[int, ...] | None = None
    nonce: str = ""
    roll: Roll | None = None


class Letter(BaseModel, frozen=True):
    """Mail that is owed. It is worded when it is sent. `about` numbers a move, a roll or another player."""

    kind: LetterKind
    to: int
    address: str
    about: int = 0


def utc_now() -> datetime:
    return datetime.now(UTC)


def in_words(moment: datetime) -> str:
    return f"{moment:%A} {moment.day} {moment:%B %Y, %H:%M} UTC"
