"""What the figures come to, in a sentence."""

from collections.abc import Sequence

from umpire.lab.rates import EVEN, Rate

FAIR = 0.4, 0.6
PLAYABLE = 0.3, 0.7


def headline(balance: Rate, sides: Sequence[str]) -> str:
    if balance.allows(EVEN):
        return "Even, as far as these games can tell" if _within(balance, PLAYABLE) else "Too few games to tell"
    degree = "A slight edge" if FAIR[0] <= balance.value <= FAIR[1] else "A clear edge"
    return f"{degree if PLAYABLE[0] <= balance.value <= PLAYABLE[1] else 'One-sided'}: {sides[balance.value < EVEN]}"


def shift_in_words(shift: Rate, sides: Sequence[str]) -> str:
    return "No clear difference" if shift.allows(0) else f"Better for {sides[shift.value < 0]}"


def _within(balance: Rate, bounds: tuple[float, float]) -> bool:
    return bounds[0] <= balance.low and balance.high <= bounds[1]
