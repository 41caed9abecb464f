"""What units, bouts and volleys are worth. The measure is one stand of fresh infantry."""

import math

from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.chances import Prospect
from umpire.rules.ancients.rules import STANDS, UnitType

FIGHT, CHARGE, SHOOT, ARMOR = 0.45, 0.1, 0.25, 0.3
"""What each die, and armor, add to the worth of a stand."""
KILL = 1.0
"""What a destroyed unit is worth beyond its stands, while its army is far from breaking."""
BRINK = 4.0
"""What the unit that breaks an army is worth on top of that."""


def quality(troops: UnitType) -> float:
    return (
        FIGHT * (troops.fight + troops.brace / 2)
        + CHARGE * troops.charge
        + SHOOT * troops.shoot
        + ARMOR * troops.armored
    )


def might(battle: Battle, unit: Unit) -> float:
    """1 for a fresh unit of infantry."""
    return quality(unit.type) * battle.strength(unit).stands / STANDS


def to_break(battle: Battle, side: str) -> int:
    """A17: how many more lost units would break the army."""
    return max(battle.setting.break_point(side) - battle.lost(side), 1)


def stand_worth(battle: Battle, unit: Unit) -> float:
    """A17: a stand counts for more as its unit nears its end, and its army the break point."""
    return (
        quality(unit.type) + (KILL + BRINK / to_break(battle, unit.side)) / math.pow(battle.strength(unit).stands, 1.5)
    ) / 1.3


def gain(prospect: Prospect, attacker: float, defender: float) -> float:
    """What the attacker can expect of a bout, given the worth of a stand of each."""
    return prospect.harm * defender - prospect.cost * attacker


def is_line_troops(unit: Unit) -> bool:
    """Formed troops whose trade is melee."""
    return not unit.type.light and unit.type.fight + unit.type.brace >= unit.type.shoot


def is_mounted(unit: Unit) -> bool:
    return unit.type.moves in ("mounted", "wheeled") and not unit.type.artillery


def precedence(unit: Unit) -> int:
    """From the middle of a line to its wings: foot, shooters, horse, light troops."""
    return 3 if unit.type.light else 2 if is_mounted(unit) else int(not is_line_troops(unit))
