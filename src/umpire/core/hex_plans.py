"""A plain map of labelled hexes, to be tapped on a phone. It holds no rule and measures nothing."""

from dataclasses import dataclass, field
from typing import Literal

from umpire.core.forms import Answers, Question

BRUSH = "brush"
"""The answer that says what a tap on the plan does."""

Ground = Literal["open", "building", "rubble", "closed"]
Shade = Literal["plain", "seen", "lit", "flashing", "dim", "dark", "offered"]
Sign = Literal["objective", "flame", "blaze", "gunflash", "melee"]


@dataclass(frozen=True, slots=True)
class Stack:
    """A side's counters in one hex, with the name of the `top` one."""

    side: int
    top: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class PlanHex:
    """Hexes lie in straight columns, `down` so many half-hexes. A building `joins` its other hexes by direction.

    A tap gives its `name`, unless it has another `value`."""

    name: str
    label: str
    column: int
    down: int
    ground: Ground = "open"
    shade: Shade = "plain"
    signs: tuple[Sign, ...] = ()
    holder: int | None = None
    joins: tuple[int, ...] = ()
    stacks: tuple[Stack, ...] = ()
    is_chosen: bool = False
    value: str | None = None


@dataclass(frozen=True, slots=True)
class Frame:
    """The outline of a board, in columns and half-hexes."""

    label: str
    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True, slots=True)
class HexPlan:
    """A tap sends the `answers`, and the hex as the one named `into`. The plan opens on its `focus`.

    `key` puts each ground, shade and sign that needs it into words. A `brush` chooses what a tap does.
    `lacks` says which hex a form still needs."""

    hexes: tuple[PlanHex, ...]
    frames: tuple[Frame, ...] = ()
    key: dict[Ground | Shade | Sign, str] = field(default_factory=dict)
    caption: str = ""
    answers: Answers = field(default_factory=dict)
    into: str = "hex"
    focus: str = ""
    brush: Question | None = None
    lacks: str = ""
