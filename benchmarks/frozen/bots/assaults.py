"""Finding close combats worth starting."""

from collections.abc import Sequence
from itertools import islice

from benchmarks.frozen.bots.worth import worth
from umpire.ground.measure import Point, along, bearing, closer, distance, hundredths
from umpire.rules.odc.actions import Move, Order
from umpire.rules.odc.battle import ways
from umpire.rules.odc.battle.measuring import Places, as_stand, enemies_touching, enemy_bases, no_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.close_combat import dice_from, dice_parts

GOOD_ODDS = 0.7
SURE_ODDS = 0.85
LARGEST_PARTY = 3
PLACES_TRIED = 7


def within_stride(battle: Battle) -> dict[Unit, list[Unit]]:
    """Enemies, best prize first, each with the units that could fight it and have a straight run at it."""
    setting, enemies = battle.setting, battle.enemy_of(battle.side)
    prizes: dict[Unit, list[Unit]] = {}
    for unit in (unit for unit in battle.at_hand() if _is_willing(battle, unit)):
        at = battle.at(unit)
        stride = hundredths(setting.rules.rates[unit.type.mover]["clear"]) + setting.contact
        for enemy in enemies.near(at, stride) if unit.type.dice and unit.type.armor != "gun" else ():
            if _may_fight(unit, enemy) and _has_a_run(battle, unit, enemies.places[enemy]):
                prizes.setdefault(enemy, []).append(unit)
    return dict(sorted(prizes.items(), key=lambda prize: -worth(battle, prize[0])))


def _is_willing(battle: Battle, unit: Unit) -> bool:
    return unit.id not in battle.adrift and unit.id not in battle.suppressed and battle.spirit(unit) == "good"


def _may_fight(unit: Unit, enemy: Unit) -> bool:
    return (unit.type.on_foot or enemy.type.on_foot) and not enemy.type.flies


def _has_a_run(battle: Battle, unit: Unit, at: Point) -> bool:
    setting, start = battle.setting, battle.at(unit)
    return setting.table.cost([start, along(at, start, setting.contact)], setting.going(unit)) <= battle.move_left(unit)


def plan_assault(battle: Battle, enemy: Unit, units: Sequence[Unit]) -> Move | None:
    """Orders for the smallest party that makes a win over this enemy likely."""
    at = battle.at(enemy)
    near = sorted(
        (unit for unit in units if unit.id in battle.poses and not battle.has_acted(unit)),
        key=lambda u: distance(battle.at(u), at),
    )
    if not near or _odds(battle, dict.fromkeys(near[:LARGEST_PARTY], at), enemy) < GOOD_ODDS:
        return None
    party, orders, odds = dict[Unit, Point](), list[Order](), 0.0
    for unit in near:
        if place := _charge(battle, unit, enemy, {u.id: p for u, p in party.items()}):
            party[unit] = place
            orders.append(ways.order_for(battle, unit, [place], bearing(place, at)))
            odds = _odds(battle, party, enemy)
        if odds >= SURE_ODDS or len(party) == LARGEST_PARTY:
            break
    stake = min((worth(battle, unit) for unit in party), default=0)
    return Move(tuple(orders)) if odds >= GOOD_ODDS and odds * worth(battle, enemy) > 2 * (1 - odds) * stake else None


def _charge(battle: Battle, unit: Unit, enemy: Unit, moved: Places) -> Point | None:
    """A free place, a straight run away, that touches this enemy and no other."""
    start, going, others = battle.at(unit), battle.setting.going(unit), enemy_bases(battle, unit.side)
    for at in islice(ways.places_touching(battle, enemy, start), PLACES_TRIED):
        if any(closer(at, place, battle.setting.base) for place in moved.values()):
            continue
        alone = enemies_touching(battle, unit.side, at) == [enemy] and not no_room(battle, unit, at, moved)
        if alone and battle.setting.table.cost([start, at], going, others) <= battle.move_left(unit):
            return at
    return None


def _odds(battle: Battle, party: dict[Unit, Point], enemy: Unit) -> float:
    rules, defenders = battle.setting.rules, [as_stand(battle, enemy, battle.at(enemy))]
    attackers = [as_stand(battle, unit, at) for unit, at in party.items()]
    attack = dice_from(dice_parts(attackers, defenders, rules, defending=False))
    return battle.setting.chances.to_win(attack, dice_from(dice_parts(defenders, attackers, rules, defending=True)))
