"""A counter in the books."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from umpire.rules.asl.boards import Hex
from umpire.rules.asl.counters import INFANTRY, MULTI_MAN, Counter, Kind, counter_named
from umpire.rules.asl.forces import Edge
from umpire.rules.asl.rules import Rules

Fate = Literal["waiting", "in play", "eliminated", "captured", "abandoned", "recalled", "exited", "removed"]
Mark = Literal[
    "broken", "pinned", "CX", "fired", "raided", "malfunctioned", "immobilized", "no HE", "no smoke", "tried smoke"
]
Size = Literal["whole", "reduced", "deployed"]
"""A squad is `reduced` by a loss. Each half of one that is `deployed` is a unit of its own."""

LOST: tuple[Fate, ...] = "eliminated", "captured"
OUT: tuple[Fate, ...] = *LOST, "abandoned", "recalled"


@dataclass(frozen=True, slots=True)
class Unit:
    """One that is in play need not be `at` a hex: the players put on the map only what they care to.

    In a corner it may have `entered_by` either of two edges."""

    id: str
    side: str
    group: str
    name: str
    fate: Fate = "in play"
    at: Hex | None = None
    marks: tuple[Mark, ...] = ()
    size: Size = "whole"
    entered_by: tuple[Edge, ...] = ()
    has_moved: bool = False

    def __str__(self) -> str:
        return f"{self.title} {self.id}"

    @property
    def title(self) -> str:
        return f"Half of {self.name}" if self.size != "whole" and self.counter.kind == "squad" else self.name

    @property
    def counter(self) -> Counter:
        return counter_named(self.name)

    @property
    def kind(self) -> Kind:
        return self.counter.kind if self.size == "whole" else "half-squad"

    @property
    def firepower(self) -> int:
        return self.counter.firepower // (1 if self.kind == self.counter.kind else 2)

    @property
    def is_in_play(self) -> bool:
        return self.fate == "in play"

    @property
    def is_infantry(self) -> bool:
        return self.kind in INFANTRY

    @property
    def can_hold_ground(self) -> bool:
        return self.is_in_play and self.kind in MULTI_MAN and "broken" not in self.marks

    @property
    def is_knocked_out(self) -> bool:
        return self.fate in OUT or bool({"malfunctioned", "immobilized"} & {*self.marks})

    def is_any_of(self, words: Iterable[str]) -> bool:
        return any(map(self.counter.is_a, words))

    def marked(self, mark: Mark, *, on: bool = True) -> tuple[Mark, ...]:
        """Its marks, with or without this one."""
        return (*(other for other in self.marks if other != mark), *([mark] * on))

    def worth(self, rules: Rules) -> int:
        """B12: its casualty points as it stands."""
        chart = rules.casualties
        if self.kind == "leader":
            return chart.leader + max(-self.counter.leadership, 0)
        return {"squad": chart.squad, "crew": chart.crew, "half-squad": chart.half_squad, "gun": chart.gun}.get(
            self.kind, 0
        )

    def conceded(self, rules: Rules) -> int:
        """The casualty points that it has given the enemy."""
        for_a_half = (rules.casualties.squad - rules.casualties.half_squad) * (self.size == "reduced")
        return for_a_half + self.worth(rules) * (self.fate in LOST)
