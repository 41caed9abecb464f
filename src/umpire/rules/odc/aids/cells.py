"""Numbers as a chart prints them."""

from itertools import pairwise

from umpire.core.charts import Modifier
from umpire.game.aids import DASH
from umpire.rules.odc.rules import Areas

TIMES = "\N{MULTIPLICATION SIGN}"
FACES = 10


def at_least(face: int) -> str:
    return f"{face}+" if face < FACES else str(face)


def spans(*least: int) -> tuple[str, ...]:
    """The faces of a d10, cut at each least roll: `6, 9` gives `1-5`, `6-8` and `9-10`."""
    cuts = pairwise((1, *least, FACES + 1))
    return tuple(DASH if low >= end else str(low) if low == end - 1 else f"{low}{DASH}{end - 1}" for low, end in cuts)


def of_a_move(share: float) -> str:
    return "half a move" if share == 0.5 else f"{share:.0%} of a move"


def area(areas: Areas) -> str:
    inches, centimeters = (f"{wide:g} {TIMES} {long:g}" for wide, long in (areas["inches"], areas["centimeters"]))
    return f"{inches} in ({centimeters} cm)"


def modifiers(*possible: tuple[bool, str, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(name, value) for applies, name, value in possible if applies)


def notes(*possible: str | bool) -> tuple[str, ...]:
    """A note that depends on a switch is written `is_on and "..."`."""
    return tuple(note for note in possible if isinstance(note, str))


def under(rule: str, words: str) -> dict[str, str]:
    """Entries for the index, separated by commas."""
    return dict.fromkeys(words.split(", "), rule)
