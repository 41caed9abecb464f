"""The procedures as users call them: typed inputs in, an outcome out. Nothing here needs a map."""

from pathlib import Path

from umpire.core.procedures import Rulebook
from umpire.rules.wellington.rules import Rules

RULEBOOK = Rulebook(
    name="wellington",
    title="Wellington's Victory on a d10",
    credit=(
        "The d10 variant is Charles Sutherland's, from The Kommandeur (AHIKS, December 2018), for SPI's "
        "Wellington's Victory (1976). The base rules under it, the maps and the scenarios are our own."
    ),
    folder=Path(__file__).parent,
    model=Rules,
    place=3,
    procedures=(),
)
