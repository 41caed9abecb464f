"""What the briefing's legend explains."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from umpire.game.scene import Mark, Piece, Style

USUAL_MARKS: tuple[Mark, ...] = (
    "damaged", "moved", "fired", "can fire", "loaded", "engaged", "elite", "green",
    "hidden", "suppressed", "wavering", "retreating", "out of command", "headquarters", "overwatch",
)  # fmt: skip
USUAL_FIGURES: Mapping[Style, str] = {
    "reach": "where it can go",
    "hidden": "what it cannot see",
    "last-seen": "where it was last seen",
    "exit": "the way to another board",
}


@dataclass(frozen=True, slots=True)
class Legend:
    """Words for each of the `marks`, which are shown on the `sample`, and for each style of the `figures`.

    Any `pieces` come first, each beside its words."""

    sample: Piece = field(default=Piece("", 0, "", "tank", "", 100, None, 0))
    marks: Mapping[Mark, str] = field(default_factory=lambda: {mark: mark for mark in USUAL_MARKS})
    figures: Mapping[Style, str] = field(default_factory=lambda: USUAL_FIGURES)
    pieces: Mapping[str, Piece] = field(default_factory=dict)
