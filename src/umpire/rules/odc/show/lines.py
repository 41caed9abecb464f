"""The parts that the log's lines are made of."""

from collections.abc import Callable
from typing import Any

from umpire.game.scene import Figure, Line, Style
from umpire.ground.measure import Point
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.words import side_number

Narrators = dict[type, Callable[[Battle, Any], Line | None]]


def about(battle: Battle, unit_id: str, text: str, **parts: Any) -> Line:
    unit = battle.unit(unit_id)
    return Line(f"{unit} {text}", side_number(battle, unit.side), **parts)


def burst(battle: Battle, style: Style, at: Point) -> Figure:
    return Figure(style, ((at,),), battle.setting.base // 2)
