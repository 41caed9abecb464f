"""Troops as a player describes them."""

from typing import Any, Literal

from pydantic import Field

from umpire.core.errors import Refused
from umpire.core.names import listing
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.rules import BEST_MORALE, MOST_STRENGTH, Arm, Formation, Rules

MOST_MARKERS = 10

Stance = Literal[
    "line", "extended-line", "four-ranks", "column", "square", "skirmish", "mixte", "deployed", "limbered", "crew"
]
"""A formation, with a line of two hexes told apart from a line of one."""

TWO_HEXES: tuple[Stance, ...] = "extended-line", "mixte"
FORMATIONS: dict[Arm, dict[Stance, Formation]] = {
    "infantry": {
        "line": "line",
        "extended-line": "line",
        "four-ranks": "four-ranks",
        "column": "column",
        "square": "square",
        "skirmish": "skirmish",
        "mixte": "mixte",
    },
    "cavalry": {"line": "line", "column": "column"},
    "artillery": {
        "deployed": "deployed",
        "limbered": "limbered",
        "crew": "crew",
        "line": "deployed",
        "column": "limbered",
    },
}


def strength_of(whose: str) -> Any:
    return Field(None, ge=1, le=MOST_STRENGTH, description=f"{whose} SP, if not its type's.")


def morale_of(whose: str) -> Any:
    return Field(None, ge=1, le=BEST_MORALE, description=f"{whose} morale when formed (d10 scale), if not its type's.")


def markers_of(whose: str) -> Any:
    return Field(0, ge=0, le=MOST_MARKERS, description=f"{whose} ammunition markers.")


def lateness() -> Any:
    return Field(False, description="It is turn 32 or later, when ammunition runs low sooner.")


def troops(name: str, stance: Stance, strength: int | None, morale: int | None, rules: Rules) -> Fighter:
    """In good order and in the clear. For guns, line means deployed and column limbered."""
    kind = rules.unit(name)
    if not (formation := FORMATIONS[kind.arm].get(stance)):
        choices = listing(FORMATIONS[kind.arm], "or")
        raise Refused(f"{rules.unit_name(name)} cannot be in {stance} formation. Choose {choices}.", "H2")
    return Fighter(kind, strength or kind.strength, morale or kind.morale, formation, is_extended=stance in TWO_HEXES)


def can_fire(fighter: Fighter) -> bool:
    """H6, H9."""
    return fighter.order != "routed" and (fighter.type.arm == "infantry" or fighter.formation == "deployed")


def has_flanks(fighter: Fighter) -> bool:
    """H3."""
    return not (fighter.is_open_order or fighter.formation == "square")
