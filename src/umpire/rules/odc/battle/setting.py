"""All that stays the same through a battle. Games of one scenario share a setting, and so its measuring tables."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple, get_args

from umpire.game.boards import Road
from umpire.game.victory import Objective
from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, hundredths, middle, point
from umpire.ground.routes import Grid, grid_step
from umpire.ground.table import WHOLE_MOVE, Going, Shapes, SightLimits, Table, region
from umpire.ground.terrain import Edge
from umpire.rules.odc.battle.going import going
from umpire.rules.odc.battle.roster import FormationId, Unit, roster_of
from umpire.rules.odc.chances import Chances
from umpire.rules.odc.fire import cannot_harm
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Forces, Scenario
from umpire.rules.odc.units import Armor, Weapon


class Ground(NamedTuple):
    """An objective in hundredths: it is taken within `radius`, unless an enemy is within `contested`."""

    objective: Objective
    center: Point
    radius: int
    contested: int

    @classmethod
    def of(cls, objective: Objective, margin: float) -> "Ground":
        return cls(objective, point(objective.at), hundredths(objective.radius), hundredths(objective.radius + margin))


class Armies:
    """The units and what they can do, whatever table they are on. A campaign's boards share one."""

    def __init__(self, scenario: Forces, rules: Rules) -> None:
        self.rules = rules
        self.units = roster_of(scenario, rules)
        self.forces = {name: [unit for unit in self.units.values() if unit.side == name] for name in scenario.seats}
        self.formations: dict[FormationId, list[Unit]] = {}
        for unit in self.units.values():
            self.formations.setdefault((unit.side, unit.formation.name), []).append(unit)
        self.ids = {side: frozenset(unit.id for unit in units) for side, units in self.forces.items()}
        self.chances = Chances(rules)
        goings = {mover: going(mover, rules) for mover in rules.rates}
        self.goings = {unit: goings[unit.type.mover] for unit in self.units.values()}
        self.content = scenario.model_dump_json() + rules.model_dump_json()

    @cached_property
    def reach(self) -> dict[tuple[Weapon | None, Armor], int]:
        """How far each weapon fires at each kind of target that it may fire at."""
        chart = self.rules.fire_chart
        pairs = ((weapon, armor) for weapon in chart.weapons for armor in get_args(Armor))
        return {(w, armor): hundredths(chart.reach(w)) for w, armor in pairs if not cannot_harm(w, armor, self.rules)}

    @cached_property
    def longest_reach(self) -> dict[Unit, int]:
        def longest(unit: Unit) -> int:
            return max(self.reach.get((unit.weapon_against(armor), armor), 0) for armor in get_args(Armor))

        return {unit: longest(unit) for unit in self.units.values()}


class Setting:
    """Lengths here are in hundredths: `base` is a base's width, and `contact` the range at which two touch.

    A campaign's board has a `name`, `roads` to other boards, and only some `formations` that start on it.
    """

    __slots__ = "__dict__", "armies", "base", "contact", "enemy_of", "name", "options", "rules", "units"  # most read

    def __init__(
        self,
        scenario: Scenario,
        armies: Armies,
        name: str = "",
        roads: Mapping[str, Road] | None = None,
        formations: Collection[FormationId] | None = None,
    ) -> None:
        self.scenario, self.armies, self.name, self.roads = scenario, armies, name, roads or {}
        self.rules, self.units, self.forces, self.chances = armies.rules, armies.units, armies.forces, armies.chances
        self.options = self.rules.options
        self.sides = {side.name: side for side in scenario.sides}
        self.batteries = {side.name: {battery.name: battery for battery in side.batteries} for side in scenario.sides}
        self.enemy_of = dict(zip(scenario.seats, reversed(scenario.seats), strict=True))
        everyone = ((side.name, formation) for side in scenario.sides for formation in side.formations)
        self.formations = [(s, f) for s, f in everyone if formations is None or (s, f.name) in formations]
        self.base = hundredths(self.rules.table.base)
        self.contact = self.base + hundredths(self.rules.table.touching)
        self.mounting = round(self.rules.movement.mounting * WHOLE_MOVE)
        self.has_hiding, self.has_morale = self.options.hidden == "on", self.options.morale == "on"
        self.has_interruptions = self.has_hiding or self.options.opportunity_fire == "on"
        self.objectives = [Ground.of(objective, self.rules.table.contested) for objective in scenario.objectives]
        self.answers: dict[str, Any] = {}
        self.zone = cache(self._zone)
        self._zone_nodes: dict[str, Ints] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setting) and (self.name, self.armies.content) == (other.name, other.armies.content)

    def __hash__(self) -> int:
        return hash((self.name, self.armies.content))

    @cached_property
    def table(self) -> Table:
        house = self.rules.table
        lengths = (house.see_into, house.see_inside, house.near_crest, house.hill_shadow)
        return Table(self.scenario.table, SightLimits(*map(hundredths, lengths)))

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.table)

    def going(self, unit: Unit) -> Going:
        return self.armies.goings[unit]

    def _zone(self, name: str) -> Shapes:
        return region(self.scenario.zone_named(name).outline)

    def zone_nodes(self, zone: str) -> Ints:
        if zone not in self._zone_nodes:
            self._zone_nodes[zone] = self.grid.nodes_in(self.scenario.zone_named(zone).outline)
        return self._zone_nodes[zone]

    def units_of(self, side: str, formation: str) -> Sequence[Unit]:
        """As the scenario lists them."""
        return self.armies.formations[side, formation]

    def starting_places(self, side: str) -> list[Point]:
        """Where the scenario puts each of the side's units here, or the middle of its zone."""
        units = (u for s, f in self.formations if s == side for u in self.units_of(s, f.name) if not u.carrier)
        return [unit.start or middle(self.scenario.zone_named(str(unit.formation.zone)).outline) for unit in units]

    def home_edge(self, side: str) -> Edge:
        gaps = self.gaps_to_edges(middle(self.starting_places(side)))
        return self.sides[side].edge or min(gaps, key=gaps.__getitem__)

    def is_at_edge(self, at: Point, edge: Edge) -> bool:
        return self.gaps_to_edges(at)[edge] <= max(self.base // 2, grid_step(self.scenario.table) - 1)

    def gaps_to_edges(self, at: Point) -> dict[Edge, int]:
        width, depth = self.scenario.table.extent
        return {"west": at[0], "east": width - at[0], "north": at[1], "south": depth - at[1]}


def setting_for(scenario: Scenario, rules: Rules) -> Setting:
    """The lab starts game after game from the very same scenario, which needs no comparing."""
    known = _LATEST.get("setting")
    if not (known and known[0] is scenario and known[1] is rules):
        known = _LATEST["setting"] = scenario, rules, shared(Setting(scenario, Armies(scenario, rules)))
    return known[2]


_LATEST: dict[str, tuple[Scenario, Rules, Setting]] = {}


@lru_cache(maxsize=8)
def shared(setting: Setting) -> Setting:
    """An equal setting that is already in use, or else this one."""
    return setting


def forget_settings() -> None:
    """The next game measures everything afresh."""
    _LATEST.clear()
    shared.cache_clear()
