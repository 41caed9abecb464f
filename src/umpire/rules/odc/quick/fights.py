"""The sizes of a quick battle, and the kinds of fight."""

from dataclasses import dataclass
from typing import Literal

Stance = Literal["meeting", "attacking", "defending", "delaying"]

FLANKS = 12
"""Zones leave this many hundredths of the table's depth empty along each long edge."""


@dataclass(frozen=True)
class Size:
    """`budget` is a side's points in an even fight, and `prize` the victory points of a lesser objective."""

    name: str
    about: str
    table: tuple[int, int]
    budget: int
    turns: int
    prize: int
    batteries: int


@dataclass(frozen=True)
class Fight:
    """`front` is how far across the table the defender's zone begins, in hundredths of the way."""

    name: str
    title: str
    about: str
    stances: tuple[Stance, Stance]
    front: int | None = None

    @property
    def is_even(self) -> bool:
        return self.front is None


SIZES = {
    size.name: size
    for size in (
        Size("small", "About 13 units a side, on 48 by 36.", (48, 36), 560, 7, 3, 0),
        Size("medium", "About 20 units a side, on 60 by 48.", (60, 48), 1050, 8, 4, 1),
        Size("large", "About 30 units a side, on 72 by 48.", (72, 48), 1550, 9, 6, 2),
    )
}
MEETING = Fight("meeting", "Meeting engagement", "Both sides race for the same ground.", ("meeting", "meeting"))
ATTACK = Fight("attack", "Attack and defense", "The first attacks a dug-in line.", ("attacking", "defending"), 50)
RIVER = Fight("river", "River crossing", "The first must force a river.", ("attacking", "defending"), 56)
BREAKTHROUGH = Fight(
    "breakthrough", "Breakthrough", "The first drives down a road; the second delays.", ("attacking", "delaying"), 37
)
FIGHTS = {fight.name: fight for fight in (MEETING, ATTACK, RIVER, BREAKTHROUGH)}
