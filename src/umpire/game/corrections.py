"""What the players at a real table put in the log by hand, under any rules."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.core.models import Text
from umpire.game.scene import MAP, Line

LONGEST_NOTE = 500


@dataclass(frozen=True, slots=True)
class Fact:
    """Something in the books, in the players' words. The words are stored in records, so they never change."""

    name: str
    value: str
    choices: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Subject:
    """Whatever has facts: a unit, a formation, the clock. It is listed under its `group`."""

    id: str
    label: str
    group: str
    side: int | None = None


@dataclass(frozen=True, slots=True)
class Correct:
    subject: str
    fact: str
    now: str
    board: str = MAP
    kind: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class Corrected:
    subject: str
    label: str
    fact: str
    was: str
    now: str
    board: str
    kind: Literal["corrected"] = "corrected"

    @property
    def line(self) -> Line:
        return Line(f"Corrected by hand. {self.label}, {self.fact}: {self.now} (was {self.was}).", board=self.board)


@dataclass(frozen=True, slots=True)
class Note:
    """It is both the action and its event."""

    text: Annotated[Text, Field(min_length=1, max_length=LONGEST_NOTE)]
    board: str = MAP
    kind: Literal["note"] = "note"

    @property
    def line(self) -> Line:
        return Line(f"Note: {self.text}", board=self.board)
