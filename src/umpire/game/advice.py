"""Advice on a set-up, in terms that hold no rule."""

from dataclasses import dataclass

from umpire.game.scene import Figure


@dataclass(frozen=True, slots=True)
class Advice:
    """A weakness in how `side` stands, and the `figures` that show it. In a campaign it is on a `board`."""

    kind: str
    side: str
    text: str
    figures: tuple[Figure, ...] = ()
    board: str | None = None
