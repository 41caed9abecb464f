"""Finding close combats worth starting."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import numpy as np

from umpire.ground.measure import Point, bearing
from umpire.rules.odc.actions import Order
from umpire.rules.odc.battle.measuring import enemy_bases, in_fighting_cover
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Armies
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.kernels import WORTH, X, Y
from umpire.rules.odc.bots.kernels.charges import charge, runs
from umpire.rules.odc.bots.lineup import Lineup
from umpire.rules.odc.bots.temper import Temper
from umpire.rules.odc.bots.worth import worth
from umpire.rules.odc.close_combat import Stand, dice_from, dice_parts


def within_stride(battle: Battle, own: Lineup, foes: Foes, units: Sequence[Unit]) -> list[tuple[Unit, list[Unit]]]:
    """Enemies, best prize first, each with those of the units that have a straight run at it, the nearest first."""
    budgets, prizes = np.zeros(len(own.units), np.int64), dict[int, list[Unit]]()
    willing = [unit for unit in units if _is_willing(battle, unit)] if _are_any_unwilling(battle) else units
    budgets[[own.numbers[unit] for unit in willing]] = list(map(battle.allowance, willing))
    for enemy, number in runs(foes.survey.field, own.rows, budgets, foes.rows):
        prizes.setdefault(enemy, []).append(own.units[number])
    return [(foes.units[enemy], prizes[enemy]) for enemy in sorted(prizes, key=lambda n: -foes.rows.item(n, WORTH))]


def _are_any_unwilling(battle: Battle) -> bool:
    return bool(battle.spent or battle.fired or battle.adrift or battle.suppressed) or battle.setting.has_morale


def _is_willing(battle: Battle, unit: Unit) -> bool:
    is_held_back = unit.id in battle.adrift or unit.id in battle.suppressed or battle.spirit(unit) != "good"
    return not (is_held_back or battle.has_acted(unit))


def plan_assault(
    battle: Battle, own: Lineup, foes: Foes, enemy: Unit, near: Sequence[Unit], temper: Temper
) -> dict[Unit, Order]:
    """Orders for the smallest party that makes a win over this enemy likely, if there is one."""
    at = battle.at(enemy)
    armies, cover = battle.setting.armies, in_fighting_cover(battle, at)
    if _odds(armies, _with_riders(battle, near[: temper.party]), enemy, cover) < temper.good_odds:
        return {}
    party, odds = dict[Unit, tuple[Point, ...]](), 0.0
    for unit, path in _charges(battle, own, foes, enemy, near, temper.widest):
        party[unit] = path
        if (odds := _odds(armies, _with_riders(battle, party), enemy, cover)) >= temper.sure_odds or len(
            party
        ) == temper.party:
            break
    stake = min((worth(battle, unit) for unit in party), default=0)
    if odds < temper.good_odds or odds * worth(battle, enemy) <= temper.caution * (1 - odds) * stake:
        return {}
    return {unit: Order(unit.id, path, bearing(path[-1], at)) for unit, path in party.items()}


def _with_riders(battle: Battle, party: Collection[Unit]) -> tuple[Unit, ...]:
    """O16: infantry attacks from its vehicles."""
    loads = filter(None, map(battle.load_of, party))
    return *party, *(load for load in loads if load.type.armor == "infantry")


def _charges(
    battle: Battle, own: Lineup, foes: Foes, enemy: Unit, near: Sequence[Unit], widest: int
) -> Iterator[tuple[Unit, tuple[Point, ...]]]:
    """Each unit that finds a place against the enemy, leaving room for those before it."""
    rows, target = own.rows.copy(), (foes.rows, foes.numbers[enemy], enemy_bases(battle, battle.side))
    for unit in near:
        number = own.numbers[unit]
        if path := charge(foes.survey.field, rows, number, battle.move_left(unit), *target, widest):
            rows[number, X], rows[number, Y] = path[-1]
            yield unit, tuple(path)


@lru_cache(maxsize=16384)
def _odds(armies: Armies, party: tuple[Unit, ...], enemy: Unit, cover: bool) -> float:
    """The attackers are taken to be on the same ground as the defender."""
    *attackers, defender = (Stand(unit.name, unit.type, unit.quality, cover) for unit in (*party, enemy))
    attack = dice_from(dice_parts(attackers, [defender], armies.rules, defending=False))
    return armies.chances.to_win(attack, dice_from(dice_parts([defender], attackers, armies.rules, defending=True)))
