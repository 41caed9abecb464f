"""What a One Day Campaigns scenario adds to the shared vocabulary: roles, ratings, loads, batteries and air points."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from umpire.core.models import Model, Name, merged
from umpire.core.names import key
from umpire.game import scenario as shared
from umpire.game.scenario import MOST_TURNS, MOST_UNITS, Turn
from umpire.ground.terrain import Edge, TablePlan
from umpire.rules.odc.rules import Aircraft, Grade, Rating
from umpire.rules.odc.units import AntiTank, Quality, Weight

USUAL_GRADE: dict[Quality, Grade] = {"elite": "A", "regular": "B", "green": "C"}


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
    hq: bool = False

    @property
    def size(self) -> int:
        return self.count * (2 if self.carries else 1)

    @property
    def title(self) -> str:
        kit = [self.quality, self.anti_tank and "anti-tank", self.carries and f"carrying {self.carries.type}"]
        return self.type + (f" ({', '.join(map(str, filter(None, kit)))})" if any(kit) else "")


class Formation(shared.Formation):
    """With no `morale`, its grade follows from its quality."""

    quality: Quality = "regular"
    morale: Grade | None = None
    command: Rating = "B"
    units: Annotated[tuple[Troops, ...], Field(min_length=1, max_length=MOST_UNITS)]

    @property
    def grade(self) -> Grade:
        return self.morale or USUAL_GRADE[self.quality]


class Battery(Model):
    name: Name
    weight: Weight
    rockets: bool = False


class AirPoint(Model):
    """It attacks once on each of its `turns`, or on every turn if none are listed, until it is shot down."""

    name: Name
    type: Aircraft = "fighter-bomber"
    turns: Annotated[tuple[Turn, ...], Field(max_length=MOST_TURNS)] = ()

    @property
    def when(self) -> str:
        return "turn " + ", ".join(map(str, self.turns)) if self.turns else "every turn"


class Side(shared.Side):
    """It retreats by its `edge`: unless given, the one nearest to where it starts."""

    edge: Edge | None = None
    role: Literal["attacker", "defender"] | None = None
    batteries: Annotated[tuple[Battery, ...], Field(max_length=50)] = ()
    air: Annotated[tuple[AirPoint, ...], Field(max_length=50)] = ()
    formations: Annotated[tuple[Formation, ...], Field(min_length=1, max_length=100)]

    @property
    def support(self) -> list[str]:
        guns = (f"{b.name} ({b.weight} {'rockets' if b.rockets else 'battery'})" for b in self.batteries)
        return [*guns, *(f"{point.name} ({point.type.replace('-', ' ')}, {point.when})" for point in self.air)]


class Forces(shared.Scenario):
    """What a battle and a campaign have in common."""

    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]

    @model_validator(mode="before")
    @classmethod
    def _period_is_an_option(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        period = {name: value for name, value in typed.items() if key(str(name)) == "period"}
        rest = {name: value for name, value in typed.items() if name not in period}
        return merged(rest, {"options": period}) if period else typed

    @property
    def attacker(self) -> str:
        """The first side, unless the roles say otherwise."""
        first, second = self.sides
        return second.name if first.role == "defender" or second.role == "attacker" else first.name


class Scenario(Forces):
    table: TablePlan
