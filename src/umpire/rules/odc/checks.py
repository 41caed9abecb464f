"""Whether a scenario can be played. It measures with shapely, so loading a file never waits for a compiler."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import get_args

import numpy as np
import shapely

from umpire.core.errors import Misplaced
from umpire.core.names import find, quote
from umpire.game.boards import Board, Zone, zone_named
from umpire.game.scenario import Scenario, Where, formations_of
from umpire.game.scene import Symbol
from umpire.ground.measure import Point, closer, hundredths, point
from umpire.ground.routes import grid_step
from umpire.ground.table import Kinds
from umpire.ground.terrain import Kind, TablePlan
from umpire.rules.odc.battle.going import rate
from umpire.rules.odc.battle.sequence import QUESTIONS
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Forces, Formation, Troops
from umpire.rules.odc.units import Mover

Formations = Sequence[tuple[Where, Formation]]

CUES = (*QUESTIONS, "can-fire", "has-fired", "has-moved", "all-acted", "damaged")


def check(scenario: Forces, rules: Rules) -> None:
    scenario.check()
    scenario.check_forces(rules)
    for name, unit in rules.units.items():
        find(unit.symbol or "tank", get_args(Symbol), "symbol", "rules", "units", name, "symbol")
    for number, lesson in enumerate(scenario.lessons):
        find(lesson.when, CUES, "cue", "lessons", number, "when")
    for ground in scenario.grounds:
        formations = [(where, f) for where, f in formations_of(scenario.sides) if scenario.start_of(f) is ground]
        assert ground.table
        terrain = _Terrain(ground.table)
        _check_places(ground.table, formations, rules, terrain)
        _check_zones(ground, formations, rules, terrain)


def _all_troops(formations: Iterable[tuple[Where, Formation]]) -> Iterator[tuple[Where, Troops]]:
    for where, formation in formations:
        for number, troops in enumerate(formation.units):
            yield (*where, "units", number), troops


def _check_places(table: TablePlan, formations: Formations, rules: Rules, terrain: "_Terrain") -> None:
    taken = list[Point]()
    for where, troops in _all_troops(formations):
        if troops.at is None:
            continue
        at, name = point(troops.at), rules.unit_name(troops.type)
        table.check_reaches((troops.at,), *where, "at")
        if not rate(rules.rates[rules.units[name].mover], kinds := terrain.kinds_at(at)):
            ground = ", ".join(sorted(kinds)) or "clear"
            raise Misplaced(f"A {name} cannot stand on this ground ({ground}). Move it.", *where, "at")
        if any(closer(at, other, hundredths(rules.table.base)) for other in taken):
            raise Misplaced(f"This base overlaps another. Keep centers {rules.table.base:g} apart.", *where, "at")
        taken.append(at)


def _check_zones(start: Scenario | Board, formations: Formations, rules: Rules, terrain: "_Terrain") -> None:
    """Roughly: each unit needs a square of the base's width, on ground that is open to it."""
    nodes_each = max(1, (hundredths(rules.table.base) / terrain.step) ** 2)
    setting_up: dict[Zone, list[Mover]] = {}
    for where, formation in formations:
        if formation.zone is None:
            continue
        zone = zone_named(start.zones, formation.zone)
        movers = [rules.unit(troops.type).mover for troops in formation.units for _ in range(troops.count)]
        if not formation.arrives:
            movers = setting_up[zone] = setting_up.get(zone, []) + movers
        ground = terrain.nodes_in(zone)
        room = {m: sum(n for kinds, n in ground.items() if rate(rules.rates[m], kinds)) for m in set(movers)}
        if len(movers) * nodes_each > max(room.values()) or any(movers.count(m) * nodes_each > room[m] for m in room):
            message = f"The zone {quote(zone.name)} has too little ground that its units can stand on. Enlarge it."
            raise Misplaced(message, *where, "zone")


class _Terrain:
    def __init__(self, table: TablePlan) -> None:
        shapes = [(f.kind, shapely.Polygon(corners)) for f in table.terrain for corners in f.polygons()]
        self._kinds = [kind for kind, _ in shapes]
        self._tree = shapely.STRtree([shape for _, shape in shapes])
        self.step, (width, depth) = grid_step(table), table.extent
        self._nodes = np.mgrid[0 : width + 1 : self.step, 0 : depth + 1 : self.step].reshape(2, -1).T
        self.nodes_in = cache(self._nodes_in)

    def kinds_at(self, at: Point) -> Kinds:
        return frozenset(self._kinds[n] for n in self._tree.query(shapely.Point(at), predicate="intersects"))

    def _nodes_in(self, zone: Zone) -> Counter[Kinds]:
        """How many of the grid's nodes in the zone have each mix of terrain."""
        nodes = self._nodes[shapely.intersects_xy(shapely.Polygon(zone.outline), self._nodes)]
        kinds: list[set[Kind]] = [set() for _ in nodes]
        for node, shape in self._tree.query(shapely.points(nodes), predicate="intersects").T:
            kinds[node].add(self._kinds[shape])
        return Counter(map(frozenset, kinds))
