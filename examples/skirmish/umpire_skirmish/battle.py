"""The state, the actions that players take, and the events that follow."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from umpire.core.errors import Refused
from umpire.core.rulings import Step
from umpire.game.scenario import Scenario
from umpire.game.victory import Result
from umpire.ground.measure import Point, distance, hundredths
from umpire_skirmish.rulebook import Rules, Shot


@dataclass(frozen=True)
class Soldier:
    side: str
    name: str
    at: Point


@dataclass(frozen=True)
class Battle:
    scenario: Scenario
    rules: Rules
    soldiers: dict[str, Soldier]
    lost: dict[str, int]
    half_turns: int = 0
    result: Result | None = None

    @property
    def side(self) -> str:
        return self.scenario.seats[self.half_turns % 2]

    @property
    def own(self) -> list[str]:
        return [unit for unit, soldier in self.soldiers.items() if soldier.side == self.side]

    @property
    def enemies(self) -> list[str]:
        return [unit for unit in self.soldiers if unit not in self.own]

    def shot(self, unit: str, target: str) -> Shot:
        """Measuring turns positions into a procedure's inputs."""
        if unit not in self.own or target not in self.enemies:
            raise Refused("One of your soldiers shoots at an enemy.", "K2")
        return Shot(range=distance(self.soldiers[unit].at, self.soldiers[target].at) / 100)

    def check_move(self, unit: str, to: Point) -> None:
        if unit not in self.own or distance(self.soldiers[unit].at, to) > hundredths(self.rules.move):
            raise Refused(f"One of your soldiers moves up to {self.rules.move}.", "K1")
        table = self.scenario.table
        if not (table and all(0 <= along <= edge for along, edge in zip(to, table.extent, strict=True))):
            raise Refused("That is off the table.", "K1")


@dataclass(frozen=True)
class Move:
    unit: str
    to: Point
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class Shoot:
    unit: str
    target: str
    kind: Literal["shoot"] = "shoot"


@dataclass(frozen=True)
class Pass:
    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Fired:
    """An event states its result, so that applying it needs no chart and no dice."""

    unit: str
    target: str
    kills: bool
    steps: tuple[Step, ...]
    kind: Literal["fired"] = "fired"


@dataclass(frozen=True)
class Ended:
    result: Result
    kind: Literal["ended"] = "ended"


Action = Annotated[Move | Shoot | Pass, Field(discriminator="kind")]
Event = Annotated[Move | Fired | Pass | Ended, Field(discriminator="kind")]
"""A move or a pass happens just as it was ordered, so it serves as its own event."""
