"""A stack as the dice rules need it, and what they can do to it. Nothing here knows of a map."""

from dataclasses import dataclass, replace
from typing import Self

from umpire.rules.wellington.rules import Formation, Order, Rules, Terrain, UnitType

ORDERS: tuple[Order, ...] = "good", "disordered", "routed"
OF_INFANTRY: tuple[Formation, ...] = "column", "line", "four-ranks", "square", "skirmish"
LOOSE: tuple[Formation, ...] = "skirmish", "crew"
LINES: tuple[Formation, ...] = "line", "four-ranks", "mixte"


@dataclass(frozen=True, slots=True)
class Fighter:
    """H4: a stack goes by its top unit, which has the `strength`. `morale` is that unit's when formed.

    `beneath` is the strength of the other troops that fight in shock, and `batteries` how many others there are.
    `crowd` is all the strength in one hex, if that is more than this."""

    type: UnitType
    strength: int
    morale: int
    formation: Formation
    order: Order = "good"
    terrain: Terrain = "clear"
    ammunition: int = 0
    has_leader: bool = False
    is_demoralised: bool = False
    is_strategic: bool = False
    is_extended: bool = False
    beneath: int = 0
    batteries: int = 0
    crowd: int = 0

    @property
    def is_in_cover(self) -> bool:
        return self.terrain != "clear"

    @property
    def is_open_order(self) -> bool:
        """W12."""
        return self.is_in_cover or self.is_strategic or self.formation in LOOSE

    @property
    def is_formed(self) -> bool:
        """H2."""
        return not self.is_open_order and self.order != "routed"

    @property
    def in_the_hex(self) -> int:
        """W17, W18. A two-hex formation goes by its fuller hex."""
        whole = self.strength + self.beneath
        return self.crowd or (-(-whole // 2) if self.is_extended else whole)

    def morale_now(self, rules: Rules) -> int:
        """W9, WR26."""
        return self.morale + (rules.morale.skirmish_bonus - rules.morale.bonus) * (self.formation == "skirmish")

    def disordered(self) -> Self:
        """H8, W12."""
        scatters = self.is_open_order and not self.is_in_cover
        return replace(self, order="routed" if scatters else worsened(self.order, 1))

    def less(self, loss: int) -> Self:
        """What the top unit cannot pay falls on those beneath."""
        top = max(self.strength - loss, 0)
        beneath = max(self.beneath - (loss - self.strength + top), 0)
        return replace(self, strength=top, beneath=beneath, crowd=max(self.crowd - loss, 0)) if loss else self


@dataclass(frozen=True, slots=True)
class Blow:
    """What befalls a stack. Every unit in it takes the `disorders`; two rout any unit.

    It goes back `retreat` hexes, and then it `checks`."""

    loss: int = 0
    disorders: int = 0
    retreat: int = 0
    checks: bool = False

    def __bool__(self) -> bool:
        return bool(self.loss or self.disorders or self.retreat)


def worsened(order: Order, disorders: int) -> Order:
    return ORDERS[min(ORDERS.index(order) + disorders, len(ORDERS) - 1)]


def disorders_between(before: Fighter, after: Fighter) -> int:
    return ORDERS.index(after.order) - ORDERS.index(before.order)


def formations_of(kind: UnitType, is_light: bool, rules: Rules) -> tuple[Formation, ...]:
    """H2: those that one unit can take by itself."""
    if kind.arm != "infantry":
        return ("limbered", "deployed") if kind.arm == "artillery" else ("column", "line")
    lacks = {"four-ranks": kind.ranks > 2 or rules.options.four_ranks == "off", "skirmish": not is_light}
    return tuple(formation for formation in OF_INFANTRY if not lacks.get(formation))


def stacking_limit(kind: UnitType, formation: Formation, terrain: Terrain, rules: Rules) -> int:
    """W38, WR23: the strength that a hex holds of such infantry or cavalry."""
    chart = rules.stacking
    if terrain != "clear":
        return (chart.cavalry if kind.arm == "cavalry" else chart.infantry)[terrain]
    return chart.clear["skirmish" if formation == "skirmish" else "line" if formation in LINES else "column"]
