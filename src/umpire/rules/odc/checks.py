"""Whether a scenario can be played. It measures with shapely, so loading a file never waits for a compiler."""

from collections.abc import Iterator
from typing import get_args

import shapely

from umpire.core.errors import Misplaced
from umpire.core.names import find, quote
from umpire.game.scenario import Where, check_unique
from umpire.game.scene import Symbol
from umpire.ground.measure import Point, closer, hundredths, point
from umpire.ground.terrain import Kind, TablePlan
from umpire.rules.odc.battle.going import rate
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Formation, Load, Scenario, Troops

CUES = (
    "initiative", "set-up", "reinforcements", "move-fire", "artillery", "air", "close-combat", "losses", "advance",
    "can-fire", "has-fired", "has-moved", "all-acted", "damaged",
)  # fmt: skip


def check(scenario: Scenario, rules: Rules) -> None:
    scenario.check()
    _check_sides(scenario)
    for name, unit in rules.units.items():
        find(unit.symbol or "tank", get_args(Symbol), "symbol", "rules", "units", name, "symbol")
    for number, lesson in enumerate(scenario.lessons):
        find(lesson.when, CUES, "cue", "lessons", number, "when")
    for where, troops in _all_troops(scenario):
        _check_kit(troops, rules, where)
    _check_places(scenario, rules)
    _check_zones(scenario, rules)


def _all_formations(scenario: Scenario) -> Iterator[tuple[Where, Formation]]:
    for s, side in enumerate(scenario.sides):
        for f, formation in enumerate(side.formations):
            yield ("sides", s, "formations", f), formation


def _all_troops(scenario: Scenario) -> Iterator[tuple[Where, Troops]]:
    for where, formation in _all_formations(scenario):
        for number, troops in enumerate(formation.units):
            yield (*where, "units", number), troops


def _check_sides(scenario: Scenario) -> None:
    first, second = scenario.sides
    if first.role and first.role == second.role:
        raise Misplaced(f"Both sides are the {first.role}. Change one.", "sides", 1, "role")
    for s, side in enumerate(scenario.sides):
        check_unique(side.batteries, "sides", s, "batteries")
        check_unique(side.air, "sides", s, "air")
        for number, air_point in enumerate(side.air):
            if max(air_point.turns, default=0) > scenario.turns:
                raise Misplaced(f"The last turn is {scenario.turns}.", "sides", s, "air", number, "turns")


def _check_kit(entry: Troops | Load, rules: Rules, where: Where) -> None:
    name = rules.unit_name(entry.type, *where, "type")
    unit = rules.units[name]
    if entry.anti_tank and unit.armor != "infantry":
        raise Misplaced(f"Only a foot stand has an 'anti-tank' weapon, not a {name}.", *where, "anti-tank")
    if isinstance(entry, Load) and not unit.on_foot:
        raise Misplaced(f"A {name} cannot be carried: only stands and guns can.", *where)
    if isinstance(entry, Troops) and entry.carries:
        if not unit.transport or unit.on_foot:
            raise Misplaced(f"A {name} is not a transport. Use a halftrack or a truck.", *where, "carries")
        _check_kit(entry.carries, rules, (*where, "carries"))


def _check_places(scenario: Scenario, rules: Rules) -> None:
    table, taken = scenario.table, list[Point]()
    terrain = _Terrain(table)
    for where, troops in _all_troops(scenario):
        if troops.at is None:
            continue
        at, name = point(troops.at), rules.unit_name(troops.type)
        table.check_reaches((troops.at,), *where, "at")
        if not rate(rules.movement.rates[rules.units[name].mover], kinds := terrain.kinds_at(at)):
            ground = ", ".join(sorted(kinds)) or "clear"
            raise Misplaced(f"A {name} cannot stand on this ground ({ground}). Move it.", *where, "at")
        if any(closer(at, other, hundredths(rules.table.base)) for other in taken):
            raise Misplaced(f"This base overlaps another. Keep centers {rules.table.base:g} apart.", *where, "at")
        taken.append(at)


def _check_zones(scenario: Scenario, rules: Rules) -> None:
    """A rough test of room: a square of the base's width for each unit that sets up in a zone."""
    table, base, crowd = shapely.box(0, 0, *scenario.table.size), rules.table.base, dict[str, int]()
    for where, formation in _all_formations(scenario):
        if formation.zone is None:
            continue
        zone = scenario.zone_named(formation.zone)
        ground = shapely.Polygon(zone.area).buffer(0).intersection(table)
        crowd[zone.name] = crowd.get(zone.name, 0) + (0 if formation.arrives else sum(t.count for t in formation.units))
        if ground.buffer(-0.45).is_empty or ground.buffer(base / 2).area < crowd[zone.name] * base**2:
            raise Misplaced(f"The zone {quote(zone.name)} is too small for its units. Enlarge it.", *where, "zone")


class _Terrain:
    def __init__(self, table: TablePlan) -> None:
        shapes = [
            (feature.kind, shapely.Polygon(corners)) for feature in table.terrain for corners in feature.polygons()
        ]
        self._kinds = [kind for kind, _ in shapes]
        self._tree = shapely.STRtree([shape for _, shape in shapes])

    def kinds_at(self, at: Point) -> frozenset[Kind]:
        return frozenset(self._kinds[n] for n in self._tree.query(shapely.Point(at), predicate="intersects"))
