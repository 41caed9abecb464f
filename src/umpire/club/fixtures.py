"""One game between members, from its pairing to its result. What is stored here needs a default, or a migration."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from umpire.core.names import listing

Kind = Literal["win", "draw", "void", "double-forfeit"]
How = Literal["played", "forfeit", "adjudicated", "walkover", "bye"]
"""A walkover is a game that was never to be played, since a player had left before it was paired."""


class Verdict(BaseModel, frozen=True):
    kind: Kind
    winner: str = ""

    def __str__(self) -> str:
        words = {"draw": "a draw", "void": "void (no result)", "double-forfeit": "both lose by forfeit"}
        return words.get(self.kind, f"{self.winner} won")


def won_by(name: str) -> Verdict:
    """If nobody is there to win, both forfeit."""
    return Verdict(kind="win", winner=name) if name else Verdict(kind="double-forfeit")


class Offer(BaseModel, frozen=True):
    """A scenario that may be played, in its `rounds` or else in any. Each side may have a `balance` option.

    One for our own board has its whole `setup`, rules and all, so that nothing can change under an event."""

    name: str
    sides: tuple[str, str]
    balance: tuple[str, str] = ("", "")
    rounds: tuple[int, ...] = ()
    rules: str = ""
    setup: str = ""


class Fixture(BaseModel):
    """Once it `has_sides`, the first of the `players` plays the first side. A bye has one player.

    `offers` are its scenarios, and the one at `chosen` is played. `wishes` are secret until all are in.
    A `claim` is a result that some have `agreed` to. In a knockout, whoever `advances` need not be the winner.
    One that is set `aside` is still rated, but no longer counts in its event."""

    number: int
    players: list[str]
    round: int = 0
    stage: str = ""
    slot: str = ""
    offers: list[int] = Field(default_factory=list)
    chosen: int | None = None
    has_sides: bool = False
    wishes: dict[str, int] = Field(default_factory=dict)
    balance_for: str = ""
    party_id: str = ""
    has_begun: bool = False
    deadline: date | None = None
    warned: Literal["", "soon", "late"] = ""
    claim: Verdict | None = None
    agreed: list[str] = Field(default_factory=list)
    is_disputed: bool = False
    verdict: Verdict | None = None
    how: How = "played"
    decided_on: date | None = None
    advances: str | None = None
    status: Literal["live", "aside", "cancelled"] = "live"

    def __str__(self) -> str:
        return " v ".join(self.players) if len(self.players) == 2 else listing(self.players)

    @property
    def is_open(self) -> bool:
        return self.status == "live" and self.verdict is None

    @property
    def is_a_formality(self) -> bool:
        return self.how in ("walkover", "bye")

    @property
    def is_untouched(self) -> bool:
        """Can it be paired anew with nothing lost?"""
        return self.is_a_formality or not (self.verdict or self.claim or self.has_begun)

    @property
    def is_agreed(self) -> bool:
        return self.claim is not None and set(self.agreed) >= set(self.players)

    def others(self, name: str) -> list[str]:
        return [player for player in self.players if player != name]

    @property
    def result(self) -> str:
        if self.verdict is None:
            return ""
        if self.how == "bye":
            return "bye" if self.verdict.winner else "left"
        how = {"forfeit": " by forfeit", "walkover": " without playing", "adjudicated": ", as the director decided"}
        return f"{self.verdict}{how.get(self.how, '') * (self.verdict.kind in ('win', 'draw'))}"
