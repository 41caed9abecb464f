"""A finished game, as ratings, standings and pairings need it."""

import datetime
from dataclasses import dataclass
from typing import Literal

Outcome = Literal["win", "lost", "draw", "bye", "double-forfeit", "void"]
"""For the first player."""

POINTS: dict[Outcome, tuple[float, float]] = {
    "win": (1, 0), "lost": (0, 1), "draw": (0.5, 0.5), "bye": (1, 0), "double-forfeit": (0, 0), "void": (0, 0),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Played:
    """A bye has no `p2`. A game that is `unrated` still scores in its event."""

    p1: str
    p2: str
    outcome: Outcome
    date: datetime.date | None = None
    round: int | None = None
    p1_side: str = ""
    p2_side: str = ""
    scenario: str = ""
    unrated: bool = False

    @property
    def is_rated(self) -> bool:
        """C3."""
        return self.outcome in ("win", "lost", "draw") and not self.unrated
