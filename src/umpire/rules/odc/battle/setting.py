"""All that stays the same through a battle. Games of one scenario share a setting, and so its measuring tables."""

from functools import cached_property, lru_cache
from typing import get_args

from umpire.ground.kernels import Ints
from umpire.ground.measure import hundredths, point
from umpire.ground.routes import Grid
from umpire.ground.table import WHOLE_MOVE, Going, SightLimits, Table
from umpire.rules.odc.battle.going import going
from umpire.rules.odc.battle.roster import Unit, roster_of
from umpire.rules.odc.chances import Chances
from umpire.rules.odc.fire import cannot_harm
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Scenario
from umpire.rules.odc.units import Armor, Weapon


class Setting:
    """Lengths here are in hundredths: `base` is a base's width, and `contact` the range at which two touch."""

    def __init__(self, scenario: Scenario, rules: Rules) -> None:
        self.scenario = scenario
        self.rules = rules
        self.units = roster_of(scenario, rules)
        self.sides = {side.name: side for side in scenario.sides}
        self.forces = {name: [unit for unit in self.units.values() if unit.side == name] for name in self.sides}
        self.enemy_of = dict(zip(scenario.seats, reversed(scenario.seats), strict=True))
        self.base = hundredths(rules.table.base)
        self.contact = self.base + hundredths(rules.table.touching)
        self.mounting = round(rules.movement.mounting * WHOLE_MOVE)
        self.chances = Chances(rules)
        goings = {mover: going(mover, rules) for mover in rules.movement.rates}
        self._goings = {unit: goings[unit.type.mover] for unit in self.units.values()}
        self._zone_nodes: dict[str, Ints] = {}
        self._content = scenario.model_dump_json() + rules.model_dump_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setting) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    @cached_property
    def table(self) -> Table:
        house = self.rules.table
        lengths = (house.see_into, house.see_inside, house.near_crest, house.hill_shadow)
        return Table(self.scenario.table, SightLimits(*map(hundredths, lengths)))

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.table)

    @cached_property
    def reach(self) -> dict[tuple[Weapon | None, Armor], int]:
        """How far each weapon fires at each kind of target that it may fire at."""
        chart = self.rules.direct_fire
        pairs = ((weapon, armor) for weapon in chart.weapons for armor in get_args(Armor))
        return {(w, armor): hundredths(chart.reach(w)) for w, armor in pairs if not cannot_harm(w, armor, self.rules)}

    @cached_property
    def longest_reach(self) -> dict[Unit, int]:
        def longest(unit: Unit) -> int:
            return max(self.reach.get((unit.weapon_against(armor), armor), 0) for armor in get_args(Armor))

        return {unit: longest(unit) for unit in self.units.values()}

    @cached_property
    def impact_areas(self) -> dict[str, tuple[int, int]]:
        """The width and length of an attack's area, by its phase."""
        measure = self.scenario.table.measure
        return {"artillery": point(self.rules.artillery.area[measure]), "air": point(self.rules.air.area[measure])}

    def going(self, unit: Unit) -> Going:
        return self._goings[unit]

    def zone_nodes(self, zone: str) -> Ints:
        if zone not in self._zone_nodes:
            self._zone_nodes[zone] = self.grid.nodes_in(self.scenario.zone_named(zone).outline)
        return self._zone_nodes[zone]


@lru_cache(maxsize=8)
def shared(setting: Setting) -> Setting:
    """An equal setting that is already in use, or else this one."""
    return setting
