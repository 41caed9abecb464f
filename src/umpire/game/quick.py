"""Quick battles: a whole scenario from two nations, a size, a kind of fight and a seed."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from umpire.game.scenario import Scenario
from umpire.game.scenario_files import scenario_yaml


@dataclass(frozen=True)
class Choices:
    """The `first` nation attacks, in a fight that has an attacker."""

    first: str
    second: str
    size: str
    kind: str
    seed: int


@dataclass(frozen=True)
class Choice:
    title: str
    about: str


@dataclass(frozen=True)
class Item:
    what: str
    points: int


@dataclass(frozen=True)
class Bill:
    """What a side costs, under a heading for each formation and one for its support."""

    parts: Mapping[str, tuple[Item, ...]]

    @property
    def points(self) -> int:
        return sum(item.points for items in self.parts.values() for item in items)


@dataclass(frozen=True)
class QuickBattle:
    """`bills` has one for each of the scenario's sides."""

    choices: Choices
    scenario: Scenario
    bills: tuple[Bill, ...]

    @property
    def name(self) -> str:
        """For a file."""
        asked = self.choices
        return "-".join(f"{asked.first} {asked.second} {asked.size} {asked.kind} {asked.seed}".lower().split())

    @property
    def yaml(self) -> str:
        asked = self.choices
        origin = f"{asked.first} against {asked.second}, {asked.size}, {asked.kind}, seed {asked.seed}"
        points = ", ".join(f"{side} {bill.points}" for side, bill in zip(self.scenario.seats, self.bills, strict=True))
        return f"# A quick battle: {origin}.\n# Points: {points}.\n{scenario_yaml(self.scenario)}"


class QuickBattles(ABC):
    """A ruleset's maker of quick battles. Only nations of one period meet."""

    sizes: Mapping[str, Choice]
    kinds: Mapping[str, Choice]
    usual_size: str

    @property
    @abstractmethod
    def periods(self) -> Mapping[str, tuple[str, ...]]:
        """The nations of each period, by its title."""

    @abstractmethod
    def make(self, choices: Choices) -> QuickBattle:
        """The choices have been checked. The same ones give the same battle on any machine."""

    @abstractmethod
    def price_list(self, rules: Any) -> Mapping[str, int]:
        """The points of each unit and each kind of support under these rules."""
