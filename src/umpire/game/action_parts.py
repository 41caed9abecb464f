"""What the actions of any ruleset are made of. Each is checked when an action comes in."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from umpire.core.errors import Refused

Coordinate = Annotated[int, Field(ge=-100_000, le=100_000)]
Spot = tuple[Coordinate, Coordinate]
Angle = Annotated[int, Field(ge=0, lt=360)]
UnitId = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]


def check_each_once(units: Sequence[str]) -> None:
    if len(set(units)) < len(units):
        raise Refused("A unit is listed twice.")
