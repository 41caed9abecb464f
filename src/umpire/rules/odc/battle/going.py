"""O5, O6, OH3, OH5: what each kind of ground means to each class of unit."""

from collections.abc import Mapping
from functools import partial

from umpire.ground.table import Going, Kinds
from umpire.ground.terrain import Kind
from umpire.rules.odc.rules import Ground, Rules
from umpire.rules.odc.units import Mover

COVER: Kinds = frozenset({"light-woods", "heavy-woods", "village", "urban", "entrenchment", "fort"})
CLOSE_COMBAT_COVER: Kinds = COVER | {"marsh"}
WATER: Kinds = frozenset({"river", "lake"})
CROSSINGS: Kinds = frozenset({"bridge", "ford"})
ROADS: Kinds = frozenset({"road", "bridge"})


def going(mover: Mover, rules: Rules) -> Going:
    movement = rules.movement
    tolls: dict[Kind, float] = {"fortification": movement.fortification, "ford": movement.ford}
    return Going(partial(rate, rules.rates[mover]), {} if mover == "flying" else tolls)


def rate(rates: Mapping[Ground, float], kinds: Kinds) -> float:
    """How far a whole move goes in this mix of terrain: 0 if it is closed."""
    return rates[deciding_ground(rates, kinds)]


def deciding_ground(rates: Mapping[Ground, float], kinds: Kinds) -> Ground:
    """OH3: a road's rate wins, and otherwise the slowest."""
    if kinds & WATER and not kinds & CROSSINGS:
        return "water"
    if kinds & ROADS:
        return "road"
    return min((ground for ground in rates if ground in kinds), key=rates.__getitem__, default="clear")
