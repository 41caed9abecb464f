"""The shape of the numbers in `data/`."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.core.models import Model, Name
from umpire.core.procedures import Chart
from umpire.core.unit_lists import RulesWithUnits
from umpire.rules.wellington.options import Options
from umpire.rules.wellington.tables import Face, FireTable, Misprints, Ratio, ShockTable

MOST_STRENGTH = 36
BEST_MORALE = 14

Shift = Annotated[int, Field(ge=-10, le=10)]
Count = Annotated[int, Field(ge=0, le=99)]
Hexes = Annotated[int, Field(ge=1, le=20)]
Cost = Annotated[int, Field(ge=0, le=20)]
Weight = Annotated[float, Field(ge=0.1, le=10)]
Strength = Annotated[int, Field(ge=1, le=MOST_STRENGTH)]
Morale = Annotated[int, Field(ge=1, le=BEST_MORALE)]
FireClass = Annotated[int, Field(ge=1, le=8)]
Shifts = Annotated[tuple[Shift, ...], Field(min_length=1, max_length=20)]

Arm = Literal["infantry", "cavalry", "artillery"]
Formation = Literal["line", "four-ranks", "column", "square", "skirmish", "mixte", "limbered", "deployed", "crew"]
Order = Literal["good", "disordered", "routed"]
Cover = Literal["woods", "town", "chateau"]
Terrain = Literal["clear", "woods", "town", "chateau"]
GaitName = Literal[
    "column", "line", "square", "skirmish", "cavalry-column", "cavalry-line", "foot-limber", "horse-limber", "leader"
]
FiresAs = Literal["square", "disordered", "long-musketry", "column", "guns-maximum", "guns-medium", "guns-minimum"]


class UnitType(Model):
    """`fires` is its class (W16). The `steady` are British or KGL (W23), and the `impetuous` British cavalry (W30)."""

    arm: Arm = "infantry"
    strength: Strength
    morale: Morale
    fires: FireClass = 5
    skirmish_fires: FireClass | None = None
    ranks: Annotated[int, Field(ge=2, le=3)] = 3
    light: bool = False
    steady: bool = False
    impetuous: bool = False
    mixte: bool = False
    old_guard: bool = False
    horse: bool = False
    aliases: Annotated[tuple[Name, ...], Field(max_length=20)] = ()


class MoraleChart(Chart):
    bonus: Shift
    skirmish_bonus: Shift
    cover: dict[Cover, Shift]
    charger: Shifts
    turning_line: Shifts
    rally_distance: Hexes


class FireChart(Chart):
    rising = (("b_from", "a_from"),)

    columns: dict[Literal["1", "2", "3", "4", "5", "6", "7", "8"], Annotated[tuple[Strength, ...], Field(max_length=4)]]
    classes: dict[FiresAs, FireClass]
    caps: dict[Literal["open-order", "two-ranks", "deeper", "others"], Strength]
    mixte_column: Count
    a_from: Morale
    b_from: Morale
    skirmishers_as: dict[Literal["line", "mixed"], Strength]
    massed_from: Strength
    crowded_from: Strength
    crowded_step: Strength
    most_crowded: Count
    rounds_up_on: Face


class Ammunition(Chart):
    low_on: Face
    late_turn: Annotated[int, Field(ge=1, le=1000)]
    late_low_on: Face
    late_refill_on: Face
    fire: Shift
    check: Shift


class ShockChart(Chart):
    ratio_steps: dict[Ratio, Shift]
    steady: Shift
    least_differential: Shift
    attacks: dict[Literal["skirmishers", "formed"], Count]
    goes_on_up_to: Annotated[int, Field(ge=0, le=9)]
    battery_fires_at: Annotated[int, Field(ge=2, le=20)]
    retreat: Annotated[int, Field(ge=1, le=6)]
    rout: Annotated[int, Field(ge=1, le=6)]
    rout_loss: Count


class Stacking(Chart):
    clear: dict[Literal["column", "line", "skirmish"], Strength]
    infantry: dict[Cover, Strength]
    cavalry: dict[Cover, Count]
    limbered: dict[Terrain, Count]
    deployed: dict[Terrain, Count]


class Reserves(Model):
    markers: Count
    without: dict[Name, Count] = Field(default_factory=dict, max_length=20)


class Gait(Model):
    """The cost of each terrain, or 0 if it is barred. A stream, a climb and a sunken road each add the `obstacle`."""

    points: Hexes
    clear: Cost
    woods: Cost
    town: Cost
    chateau: Cost
    obstacle: Cost
    road: Cost
    climbs: bool = True


class Movement(Chart):
    gaits: dict[GaitName, Gait]
    turn: Hexes
    strategic_distance: Hexes
    flight: Hexes
    withdrawal: Annotated[int, Field(ge=1, le=6)]


class Clock(Chart):
    minutes: Annotated[int, Field(ge=1, le=60)]


class Ranges(Chart):
    rising = ("infantry_minimum", "infantry_maximum"), ("guns_minimum", "guns_medium"), ("guns_medium", "guns_maximum")

    infantry_minimum: Hexes
    infantry_maximum: Hexes
    guns_minimum: Hexes
    guns_medium: Hexes
    guns_maximum: Hexes


class Checks(Chart):
    leader: Shift
    flank: Shift
    demoralised: Shift


class Weights(Chart):
    charger: Weight
    flank: Weight
    skirmishers: Weight
    battery: Strength
    cover: dict[Cover, Weight]


class Charges(Chart):
    zone: Hexes
    points: Hexes
    reaction: Hexes


class Armies(Chart):
    brigade: Count
    unit: Count
    stand_down_distance: Hexes


class Leaders(Chart):
    rising = (("wounded_on", "killed_on"),)

    wounded_on: Face
    killed_on: Face


class Rules(RulesWithUnits[UnitType]):
    essential = "morale"

    options: Options = Options()
    morale: MoraleChart
    fire: FireChart
    ammunition: Ammunition
    shock: ShockChart
    stacking: Stacking
    reserves: Annotated[dict[Name, Reserves], Field(max_length=100)]
    fire_table: FireTable
    shock_table: ShockTable
    misprints: Misprints
    clock: Clock
    movement: Movement
    ranges: Ranges
    checks: Checks
    weights: Weights
    charges: Charges
    armies: Armies
    leaders: Leaders
    units: Annotated[dict[Name, UnitType], Field(max_length=2000)]
