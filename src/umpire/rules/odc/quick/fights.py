"""The sizes of a quick battle, and the kinds of fight."""

from dataclasses import dataclass
from typing import Literal

Stance = Literal["meeting", "attacking", "defending", "delaying"]


@dataclass(frozen=True)
class Size:
    """`budget` is the defender's, in points, and `prize` the victory points of a lesser objective."""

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
        Size("small", "About 15 units a side, on 48 by 36.", (48, 36), 520, 7, 3, 0),
        Size("medium", "About 22 units a side, on 60 by 48.", (60, 48), 950, 8, 4, 1),
        Size("large", "About 32 units a side, on 72 by 48.", (72, 48), 1450, 9, 6, 2),
    )
}
MEETING = Fight("meeting", "Meeting engagement", "Both sides race for the same ground.", ("meeting", "meeting"))
ATTACK = Fight("attack", "Attack and defense", "The first attacks a dug-in line.", ("attacking", "defending"), 55)
RIVER = Fight("river", "River crossing", "The first must force a river.", ("attacking", "defending"), 56)
BREAKTHROUGH = Fight(
    "breakthrough", "Breakthrough", "The first drives down a road; the second delays.", ("attacking", "delaying"), 40
)
FIGHTS = {fight.name: fight for fight in (MEETING, ATTACK, RIVER, BREAKTHROUGH)}
