"""Results from elsewhere, which count in the ratings."""

from typing import Literal

from pydantic import Field

from umpire.club.contests import Contest
from umpire.club.games import Played
from umpire.core.names import counted


class Sheet(Contest):
    """Its players need not be members. One who is has the same name. `doubts` are of rows that may be slips."""

    kind: Literal["sheet"] = "sheet"
    games: list[Played]
    doubts: list[str] = Field(default_factory=list)

    @property
    def standing(self) -> str:
        return counted(len(self.games), "result")

    def results(self) -> list[Played]:
        return self.games
