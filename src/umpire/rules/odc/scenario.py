"""What a One Day Campaigns scenario adds to the shared vocabulary: roles, quality, loads, batteries and air points."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from umpire.core.models import Model, Name
from umpire.game import scenario as shared
from umpire.game.scenario import MOST_TURNS, MOST_UNITS, Turn
from umpire.ground.terrain import TablePlan
from umpire.rules.odc.units import Quality, Weight

AntiTank = Literal["at-a", "at-b"]


class Load(Model):
    """The stand or gun that each transport on a line starts with."""

    type: Name
    anti_tank: AntiTank | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, typed: Any) -> Any:
        return {"type": typed} if isinstance(typed, str) else typed


class Troops(shared.Troops):
    quality: Quality | None = None
    anti_tank: AntiTank | None = None
    carries: Load | None = None

    @property
    def size(self) -> int:
        return self.count * (2 if self.carries else 1)

    @property
    def title(self) -> str:
        kit = [self.quality, self.anti_tank and "anti-tank", self.carries and f"carrying {self.carries.type}"]
        return self.type + (f" ({', '.join(map(str, filter(None, kit)))})" if any(kit) else "")


class Formation(shared.Formation):
    quality: Quality = "regular"
    units: Annotated[tuple[Troops, ...], Field(min_length=1, max_length=MOST_UNITS)]


class Battery(Model):
    name: Name
    weight: Weight


class AirPoint(Model):
    """It attacks once on each of its `turns`, or on every turn if none are listed, until it is shot down."""

    name: Name
    turns: Annotated[tuple[Turn, ...], Field(max_length=MOST_TURNS)] = ()


class Side(shared.Side):
    role: Literal["attacker", "defender"] | None = None
    batteries: Annotated[tuple[Battery, ...], Field(max_length=50)] = ()
    air: Annotated[tuple[AirPoint, ...], Field(max_length=50)] = ()
    formations: Annotated[tuple[Formation, ...], Field(min_length=1, max_length=100)]

    @property
    def support(self) -> list[str]:
        air = (
            f"{p.name} (air, {'turn ' + ', '.join(map(str, p.turns)) if p.turns else 'every turn'})" for p in self.air
        )
        return [*(f"{battery.name} ({battery.weight} battery)" for battery in self.batteries), *air]


class Scenario(shared.Scenario):
    table: TablePlan
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]

    @property
    def attacker(self) -> str:
        """The first side, unless the roles say otherwise."""
        first, second = self.sides
        return second.name if first.role == "defender" or second.role == "attacker" else first.name
