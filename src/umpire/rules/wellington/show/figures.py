"""Hexes as figures on the map."""

from collections.abc import Iterable, Iterator

from umpire.game.scene import Figure, Style
from umpire.ground.hex_maps import Hex
from umpire.ground.measure import Point, as_far_toward
from umpire.rules.wellington.battle import command, measuring
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle

SHORT = 70


def area(battle: Battle, style: Style, hexes: Iterable[Hex], label: str = "", side: int | None = None) -> Figure:
    return Figure(style, battle.ground.plan.outline(hexes), label=label, side=side)


def track(battle: Battle, style: Style, hexes: Iterable[Hex], label: str = "") -> Figure:
    """From center to center."""
    return Figure(style, (tuple(map(battle.ground.plan.center_of, hexes)),), label=label)


def arrow(style: Style, *points: Point) -> Figure:
    """It stops short, so as not to hide what it points at."""
    *start, end = points
    return Figure(style, ((*start, as_far_toward(end, start[-1], SHORT)),))


def thrust(battle: Battle, style: Style, *hexes: Hex) -> Figure:
    return arrow(style, *map(battle.ground.plan.center_of, hexes))


def zones_of(battle: Battle, unit: Unit) -> Iterator[Figure]:
    """H6, H12: what it threatens as it stands."""
    if battle.order(unit) == "routed":
        return
    if unit.type.arm == "cavalry":
        stack = battle.stack_of(unit)
        if stack.top.type.arm == "cavalry" and not battle.is_open_order(unit):
            yield area(battle, "charge-zone", command.zone_of(battle, stack))
    elif battle.poses[unit.id].formation not in ("limbered", "crew"):
        near, far = measuring.ranges(battle, unit)
        bands = {near, far, battle.rules.ranges.guns_medium if unit.type.arm == "artillery" else far}
        for reach in sorted(bands, reverse=True):
            yield area(battle, "fire-zone", measuring.visible_arc(battle, unit, reach))
