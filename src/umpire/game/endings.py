"""Ending a game by the players' word instead of by its rules."""

from collections.abc import Sequence

from umpire.game.victory import Result

RESIGN, FORFEIT, DRAW = "resign", "forfeit", "draw"
ENDINGS = RESIGN, FORFEIT, DRAW


def result_of(ending: str, side: str, sides: Sequence[str]) -> Result:
    """`side` resigns, has run out of time, or has its offer of a draw accepted."""
    if ending == DRAW:
        return Result(None, "Draw", "The players agreed a draw.")
    winner = next(other for other in sides if other != side)
    if ending == RESIGN:
        return Result(winner, "Victory by resignation", f"{side} resigned.")
    return Result(winner, "Victory on time", f"{side} ran out of time.")
