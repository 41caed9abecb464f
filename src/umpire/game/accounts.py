"""What happened in a game, in terms that hold no rule. The lab adds these up. A `side` is 0 or 1."""

from dataclasses import dataclass

from umpire.game.victory import Result
from umpire.ground.measure import Point


@dataclass(frozen=True, slots=True)
class Fighter:
    """A unit; or, with no `formation`, something off the table that can destroy one."""

    side: int
    formation: str
    name: str


@dataclass(frozen=True, slots=True)
class Loss:
    """Those that it was lost `to` share the kill."""

    unit: str
    turn: int
    to: tuple[str, ...]
    board: str | None
    at: Point | None


@dataclass(frozen=True, slots=True)
class Track:
    """The way that a unit went, or the one point at which it was put down."""

    unit: str
    board: str | None
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Capture:
    objective: str
    board: str | None
    side: int
    turn: int


@dataclass(frozen=True)
class Account:
    """Losses and tracks name `fighters` by their keys."""

    fighters: dict[str, Fighter]
    turns: int = 0
    losses: tuple[Loss, ...] = ()
    tracks: tuple[Track, ...] = ()
    captures: tuple[Capture, ...] = ()


@dataclass(frozen=True, slots=True)
class PeoplesGame:
    """A finished game in which `people` had these sides. Unless it `is_the_same`, its scenario or rules differed."""

    people: tuple[str, ...]
    result: Result
    is_the_same: bool
