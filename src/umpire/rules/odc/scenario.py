"""What a One Day Campaigns scenario adds to the shared vocabulary: roles, ratings, loads, batteries and air points."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name, merged
from umpire.core.names import key, spelled
from umpire.game import scenario as shared
from umpire.game.roster_style import RosterStyle
from umpire.game.scenario import MOST_TURNS, MOST_UNITS, Turn, Where, check_unique, formations_of
from umpire.ground.terrain import Edge, TablePlan
from umpire.rules.odc.roster_style import EXAMPLE, OdcRosterStyle
from umpire.rules.odc.rules import Aircraft, Grade, Rating, Rules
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

    def swapped(self, swaps: Mapping[str, str]) -> Self:
        troops = super().swapped(swaps)
        if self.carries and (old := spelled(self.carries.type, swaps)):
            return troops.model_copy(update={"carries": self.carries.model_copy(update={"type": swaps[old]})})
        return troops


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

    roster_style: ClassVar[RosterStyle] = OdcRosterStyle()
    roster_example: ClassVar[str] = EXAMPLE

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

    def check_forces(self, rules: Rules) -> None:
        first, second = self.sides
        if first.role and first.role == second.role:
            raise Misplaced(f"Both sides are the {first.role}. Change one.", "sides", 1, "role")
        for number, side in enumerate(self.sides):
            self._check_support(side, ("sides", number))
        for where, formation in formations_of(self.sides):
            _check_units(formation, rules, (*where, "units"))

    def _check_support(self, side: Side, where: Where) -> None:
        check_unique(side.batteries, *where, "batteries")
        check_unique(side.air, *where, "air")
        for number, air_point in enumerate(side.air):
            if max(air_point.turns, default=0) > self.turns:
                raise Misplaced(f"The last turn is {self.turns}.", *where, "air", number, "turns")


class Scenario(Forces):
    table: TablePlan


def _check_units(formation: Formation, rules: Rules, where: Where) -> None:
    headquarters = 0
    for number, troops in enumerate(formation.units):
        headquarters += troops.count * troops.hq
        if headquarters > 1:
            raise Misplaced("A formation has one 'hq'. Mark a single unit, on a line of its own.", *where, number)
        _check_kit(troops, rules, (*where, number))


def _check_kit(entry: Troops | Load, rules: Rules, where: Where) -> None:
    name = rules.unit_name(entry.type, *where, "type")
    unit = rules.units[name]
    if entry.anti_tank and unit.armor != "infantry":
        raise Misplaced(f"Only a foot stand has an 'anti-tank' weapon, not a {name}.", *where, "anti-tank")
    if isinstance(entry, Load) and not unit.on_foot:
        raise Misplaced(f"A {name} cannot be carried: only stands and guns can.", *where)
    if isinstance(entry, Troops) and entry.carries:
        if not unit.transport:
            raise Misplaced(f"A {name} is not a transport. Use a halftrack or a truck.", *where, "carries")
        _check_kit(entry.carries, rules, (*where, "carries"))
