"""Finding close combats worth starting."""

from collections.abc import Sequence

from umpire.ground.measure import Point, bearing, distance, within
from umpire.rules.odc.actions import Move, Order
from umpire.rules.odc.battle import ways
from umpire.rules.odc.battle.measuring import as_stand, enemies_touching
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.worth import worth
from umpire.rules.odc.close_combat import dice_from, dice_parts

GOOD_ODDS = 0.7
SURE_ODDS = 0.85
LARGEST_PARTY = 3
STRIDE = 0.8
"""How far a unit looks for a fight, as a share of its move in clear ground."""


def plan_assault(battle: Battle, enemy: Unit, free: Sequence[Unit]) -> Move | None:
    """Orders for the smallest party that makes a win over this enemy likely."""
    at = battle.at(enemy)
    near = [unit for unit in free if _could_reach(battle, unit, enemy, at)]
    near.sort(key=lambda unit: distance(battle.at(unit), at))
    if not near or _odds(battle, {unit: at for unit in near[:LARGEST_PARTY]}, enemy) < GOOD_ODDS:
        return None
    party, orders, odds = dict[Unit, Point](), list[Order](), 0.0
    for unit in near:
        path = ways.approach(battle, unit, enemy, battle.move_left(unit), {u.id: p for u, p in party.items()})
        if path and enemies_touching(battle, unit.side, path[-1]) == [enemy]:
            party[unit] = path[-1]
            orders.append(ways.order_for(battle, unit, path, bearing(path[-1], at)))
            odds = _odds(battle, party, enemy)
        if odds >= SURE_ODDS or len(party) == LARGEST_PARTY:
            break
    stake = min((worth(battle, unit) for unit in party), default=0)
    return (
        Move(tuple(orders))
        if odds >= GOOD_ODDS and odds * worth(battle, enemy) > 2 * (1 - odds) * stake
        else None
    )


def _could_reach(battle: Battle, unit: Unit, enemy: Unit, at: Point) -> bool:
    if not (unit.type.on_foot or enemy.type.on_foot):
        return False
    stride = STRIDE * 100 * battle.setting.rules.movement.rates[unit.type.mover]["clear"]
    return within(battle.at(unit), at, int(stride) + battle.setting.contact)


def _odds(battle: Battle, party: dict[Unit, Point], enemy: Unit) -> float:
    rules, defenders = battle.setting.rules, [as_stand(battle, enemy, battle.at(enemy))]
    attackers = [as_stand(battle, unit, at) for unit, at in party.items()]
    attack = dice_from(dice_parts(attackers, defenders, rules, defending=False))
    return battle.setting.chances.to_win(
        attack, dice_from(dice_parts(defenders, attackers, rules, defending=True))
    )
