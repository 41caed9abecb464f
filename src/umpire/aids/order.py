"""What is to be printed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from umpire.core.errors import UmpireError
from umpire.core.names import find
from umpire.core.procedures import BaseRules, Rulebook
from umpire.game.aids import Aids, Force, Measure, aids_of

if TYPE_CHECKING:
    from umpire.game.scenario import Scenario


class Paper(NamedTuple):
    """Lengths on paper are in millimeters."""

    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
MILLIMETERS: dict[Measure, float] = {"inches": 25.4, "centimeters": 10}
MEASURES: dict[str, Measure] = {"inches": "inches", "in": "inches", "centimeters": "centimeters", "cm": "centimeters"}
PARTS = {
    "reference": "Reference sheet",
    "pocket": "Pocket charts",
    "card": "Scenario card",
    "rosters": "Rosters",
    "counters": "Counters",
    "markers": "Markers",
    "templates": "Templates",
}
OF_A_SCENARIO = "card", "rosters", "counters"


@dataclass(frozen=True)
class Order:
    """Without a `measure`, it is that of the scenario's table, or else inches."""

    rulebook: Rulebook[Any]
    rules: BaseRules
    scenario: "Scenario | None" = None
    paper: Paper = PAPERS["a4"]
    measure: Measure | None = None

    @property
    def aids(self) -> Aids:
        return aids_of(self.rulebook.name)

    @property
    def title(self) -> str:
        return self.scenario.title if self.scenario else self.rulebook.title

    @cached_property
    def forces(self) -> Sequence[Force]:
        return self.aids.forces(self.rules, self.scenario) if self.scenario else ()

    @property
    def measured_in(self) -> Measure:
        tables = (ground.table for ground in (self.scenario.grounds if self.scenario else ()))
        return self.measure or next((table.measure for table in tables if table), "inches")

    @property
    def parts(self) -> Mapping[str, str]:
        """Those that there is something to print for, with their titles."""
        has = {
            "reference": True,
            "pocket": self.aids.pocket(self.rules),
            "card": self.scenario,
            "rosters": any(force.roster for force in self.forces),
            "counters": any(force.counters for force in self.forces),
            "markers": self.aids.markers(self.rules),
            "templates": self.aids.templates(self.rules, self.measured_in),
        }
        return {part: title for part, title in PARTS.items() if has[part]}

    def parts_named(self, typed: Iterable[str]) -> list[str]:
        """In the order of printing. To name none is to ask for all."""
        asked, offered = {find(name, PARTS, "part") for name in typed}, self.parts
        if lacking := next((part for part in PARTS if part in asked and part not in offered), None):
            if lacking in OF_A_SCENARIO and not self.scenario:
                raise UmpireError(f"The part '{lacking}' needs a scenario. Name one in place of the ruleset.")
            raise UmpireError(f"{self.title} has no {PARTS[lacking].lower()} to print.")
        return [part for part in offered if part in asked or not asked]


def paper_named(typed: str) -> Paper:
    return PAPERS[find(typed, PAPERS, "paper")]


def measure_named(typed: str | None) -> Measure | None:
    if not typed:
        return None
    return MEASURES[find(typed, MEASURES, "measure")]
