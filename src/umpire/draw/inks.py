"""The colors that counters and markers share."""

from dataclasses import dataclass

BLACK = "#1c1e22"
WHITE = "#fffdf5"
RED = "#c8281e"
AMBER = "#f6b41e"
BLUE = "#17549c"
PURPLE = "#6a2c91"
MAGENTA = "#b0126b"
GREEN = "#17703a"


@dataclass(frozen=True, slots=True)
class Livery:
    """How a side looks. The two differ in lightness and in the rim, so that color is never needed."""

    face: str
    ink: str
    color: str
    notched: bool


LIVERIES = (
    Livery(face="#fdf6dd", ink="#14213a", color="#1f5cab", notched=False),
    Livery(face="#2a2d33", ink="#fbf7ea", color="#8f2a22", notched=True),
)
