"""What the figures come to, in a sentence."""

from collections.abc import Sequence

from umpire.lab.rates import EVEN, Rate

DEGREES = (0.1, "A slight edge"), (0.2, "A clear edge"), (0.5, "One-sided")
NARROW = 0.35, 0.65


def headline(balance: Rate, sides: Sequence[str]) -> str:
    if balance.allows(EVEN):
        is_narrow = NARROW[0] <= balance.low and balance.high <= NARROW[1]
        return "Even, as far as these games can tell" if is_narrow else "No clear edge, on too few games"
    degree = next(words for tilt, words in DEGREES if abs(balance.value - EVEN) <= tilt)
    return f"{degree}: {sides[balance.value < EVEN]}"


def shift_in_words(shift: Rate, sides: Sequence[str]) -> str:
    return "No clear difference" if shift.allows(0) else f"Better for {sides[shift.value < 0]}"
