"""Calling time on a game at a real table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from umpire.core.forms import Answers
from umpire.game.slips import Slip
from umpire.game.victory import Result, Tally, Victory


@dataclass(frozen=True, slots=True)
class CallTime:
    """End the game as if this were the end of its last turn."""

    kind: Literal["call-time"] = "call-time"


def time_called(victory: Victory, tallies: Mapping[str, Tally]) -> Result:
    result = victory.judge(tallies, last_turn=True)
    assert result
    return result


def time_slip(_: object, answers: Answers, what: str = "game") -> Slip:
    text = f"The {what} is judged as it stands, as if its last turn had just ended. This can be undone."
    return Slip("Call time", text, action=CallTime(), verb=f"End the {what}")
