"""A8, A9, E2, E3, E8: what each kind of ground means to a unit."""

from functools import partial
from itertools import pairwise

from umpire.ground.measure import Point
from umpire.ground.table import Going, Kinds, Table
from umpire.ground.terrain import Kind
from umpire.rules.ancients.rules import Rules, Terrain, UnitType
from umpire.rules.ancients.shooting import Shelter

TERRAIN: dict[Kind, Terrain] = {
    "light-woods": "woods", "heavy-woods": "woods", "village": "town", "urban": "town", "entrenchment": "town",
    "marsh": "marsh", "fort": "fort",
}  # fmt: skip


def going(unit: UnitType, rules: Rules, *, column: bool, wading: bool) -> Going:
    """A ford is drawn over its banks as well, so `fordings` counts its toll."""
    return Going(partial(_rate, unit, rules, column, wading), {"fortification": rules.movement.wall})


def fordings(table: Table, start: Point, end: Point, column: bool) -> int:
    """How often a straight line goes down into the water at a ford."""
    grounds = table.kinds_at(start), *(kinds for _, kinds in table.stretches([start, end])), table.kinds_at(end)
    return sum("ford" in to and is_wet(to, column) and not is_wet(was, column) for was, to in pairwise(grounds))


def _rate(unit: UnitType, rules: Rules, column: bool, wading: bool, kinds: Kinds) -> float:
    """How far a whole move goes in this mix of terrain: 0 if it is closed. Only a column uses roads and bridges."""
    shares = rules.movement.rates[unit.moves]
    if not (column and "bridge" in kinds) and ("lake" in kinds or (is_deep(kinds, column) and not wading)):
        return 0
    is_on_a_road = column and ("bridge" in kinds or ("road" in kinds and "river" not in kinds))
    share = shares["road"] if is_on_a_road else min((shares[TERRAIN[k]] for k in kinds if k in TERRAIN), default=1)
    return round(unit.move * share, 2)


def is_wet(kinds: Kinds, column: bool) -> bool:
    """In the river, if only at a ford."""
    return "river" in kinds and not (column and "bridge" in kinds)


def is_deep(kinds: Kinds, column: bool) -> bool:
    return is_wet(kinds, column) and "ford" not in kinds


def is_rough(kinds: Kinds) -> bool:
    return not kinds.isdisjoint(TERRAIN)


def shelter_of(kinds: Kinds) -> Shelter:
    terrain = {TERRAIN.get(kind) for kind in kinds}
    return "fort" if "fort" in terrain else "cover" if terrain & {"woods", "town"} else "open"
