"""The exact odds of many charges at once. Each is worked out by the rules when it is first asked for."""

import math
from typing import NamedTuple

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.ground.table import mix_of
from umpire.rules.ancients.battle.going import TERRAIN
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.strong.arrays import Bools
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.melee import Bout, Fighter, Holder
from umpire.rules.ancients.rules import DIE
from umpire.rules.ancients.shooting import Shelter, Volley, missiles

SHELTERS: tuple[Shelter, ...] = "open", "open", "cover", "fort"
"""By footing: level ground, and then the three kinds of rough."""
HOLDERS: tuple[Holder, ...] = "defender", "nobody", "attacker"
MOST_SUPPORT = 2
SHAPE = len(SHELTERS), 2, MOST_SUPPORT + 1, MOST_SUPPORT + 1, len(HOLDERS), len(HOLDERS), 2

_ROUGH, _FORT = mix_of(TERRAIN), mix_of(["fort"])
_COVER = mix_of(kind for kind, terrain in TERRAIN.items() if terrain in ("woods", "town"))
_HILL, _RIVER, _BRIDGE = mix_of(["hill"]), mix_of(["river"]), mix_of(["bridge"])


class Plight(NamedTuple):
    """How units would stand in a bout. `footing` is a place in `SHELTERS`, and the rest are counts or 0 and 1."""

    footing: Ints
    column: Ints
    support: Ints
    high: Ints
    wet: Ints

    @classmethod
    def of(cls, mixes: Ints, column: Ints, support: Ints) -> "Plight":
        footing = np.where(mixes & _FORT, 3, np.where(mixes & _COVER, 2, mixes & _ROUGH != 0))
        high, wet = (mixes & _HILL != 0).astype(np.int64), is_wet(mixes, column).astype(np.int64)
        return cls(footing, column, np.minimum(support, MOST_SUPPORT), high, wet)

    def only(self, rows: Ints) -> "Plight":
        return Plight(*(part[rows] for part in self))


def is_wet(mixes: Ints, column: Ints | int) -> Bools:
    return np.asarray((mixes & _RIVER != 0) & (mixes & _BRIDGE * column == 0))


def cases(target: Plight, support: Ints | int, high: Ints, wet: Ints | Bools, flank: Bools | int) -> Ints:
    """A number for each charge, given the attacker's support and the ground that it comes from."""
    number = np.asarray(0)
    parts = target.footing, target.column, target.support, support, high - target.high + 1, target.wet - wet + 1, flank
    for part, size in zip(parts, SHAPE, strict=True):
        number = number * size + part
    return number


def prospects(battle: Battle, attacker: Unit, target: Unit, numbers: Ints) -> Floats:
    """For each case, the stands that the attacker can expect to lose; and then those that it can expect to take."""
    stands = battle.strength(attacker).stands, battle.strength(target).stands
    if (key := (prospects, attacker.name, target.name, stands)) not in battle.setting.answers:
        battle.setting.answers[key] = np.full((2, math.prod(SHAPE)), np.nan)
    known: Floats = battle.setting.answers[key]
    for number in set(numbers[np.isnan(known[0, numbers])].tolist()):
        prospect = battle.setting.chances.of_bout(_bout(attacker, target, stands, number))
        known[:, number] = prospect.cost, prospect.harm
    return known.take(numbers, axis=1)


def _bout(attacker: Unit, target: Unit, stands: tuple[int, int], number: int) -> Bout:
    footing, column, backing, support, hill, bank, flank = map(int, np.unravel_index(number, SHAPE))
    first = Fighter(attacker.type, Strength(stands[0]), False, footing > 0, support)
    second = Fighter(target.type, Strength(stands[1]), bool(column), footing > 0, backing)
    return Bout(first, second, True, bool(flank), HOLDERS[hill], HOLDERS[bank], SHELTERS[footing])


def hits(battle: Battle, shooter: Unit, target: Unit) -> Floats:
    """By the target's footing: the hits to expect of the shooter in line."""
    if (key := (hits, shooter.name, target.name)) not in battle.setting.answers:
        volleys = (missiles(Volley(shooter.type, 1, target.type, shelter), battle.rules) for shelter in SHELTERS)
        battle.setting.answers[key] = np.array([dice.count * (DIE + 1 - dice.needs) / DIE for dice in volleys])
    return np.asarray(battle.setting.answers[key] * battle.strength(shooter).stands)
