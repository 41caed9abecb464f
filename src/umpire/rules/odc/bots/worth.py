"""What a unit is worth to a bot, in rough medium tanks, and what an attack on it is worth."""

from collections.abc import Iterable
from functools import lru_cache

from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.chances import Harm

BY_ARMOR = {"IV": 1.1, "III": 0.8, "II": 0.65, "I": 0.45, "0": 0.3, "gun": 0.4, "infantry": 0.5, "helicopter": 0.7}
BY_WEAPON = {"A": 0.4, "B": 0.25, "C": 0.12, "D": 0.05, "mg": 0.05, "sam": 0.1, "atgm-old": 0.25, "atgm-new": 0.4}
BY_MARK = 0.2
DAMAGE = 0.45
"""A first hit, as a share of a kill."""


def worth(battle: Battle, unit: Unit) -> float:
    """With half of its load's worth, since a load dies with its carrier about half the time."""
    if unit.id not in battle.loads:
        return own_worth(unit)
    return own_worth(unit) + own_worth(battle.setting.units[battle.loads[unit.id]]) / 2


@lru_cache(maxsize=4096)
def own_worth(unit: Unit) -> float:
    kind = unit.type
    arms = BY_WEAPON.get(kind.weapon or "", 0) + BY_WEAPON.get(unit.anti_tank or "", 0)
    return BY_ARMOR[kind.armor] + arms + BY_MARK * (kind.fire_control + kind.second_save)


def cheapest_first(battle: Battle, units: Iterable[str]) -> list[str]:
    return sorted(units, key=lambda unit: worth(battle, battle.unit(unit)))


def toll(harm: Harm) -> float:
    """The share of a unit that an attack is expected to take."""
    return harm.kill + DAMAGE * (harm.hit - harm.kill)
