"""O18, OR17: fighting an engagement, then losses, falling back and taking the ground."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import counted, listing
from umpire.game.action_parts import check_each_once
from umpire.ground.measure import Point, ahead, bearing, distance, hundredths
from umpire.ground.table import CLOSED
from umpire.rules.odc.actions import Fight, Lose, TakeGround
from umpire.rules.odc.battle.engagements import Engagement, as_stands, engagement_of, fighters
from umpire.rules.odc.battle.events import Event, FellBack, Fought, Lost, Rout, RoutEnded, TookGround
from umpire.rules.odc.battle.measuring import enemies_touching, enemy_bases, no_clear_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import bail_out
from umpire.rules.odc.close_combat import Outcome, Stand, close_combat, losses, muster

BEND_STEP = 15
SHORTER_STEP = 50


def fight(battle: Battle, action: Fight, dice: Dice) -> list[Event]:
    check_each_once(action.units)
    return join_battle(battle, engagement_of(battle, [battle.unit(unit) for unit in action.units]), dice)


def join_battle(battle: Battle, engagement: Engagement, dice: Dice) -> list[Event]:
    attackers, defenders = fighters(battle, engagement)
    return [settle(battle, as_stands(battle, attackers), as_stands(battle, defenders), dice)]


def settle(battle: Battle, attackers: Mapping[Unit, Stand], defenders: Mapping[Unit, Stand], dice: Dice) -> Fought:
    rules, attacking, defending = battle.setting.rules, [*attackers.values()], [*defenders.values()]
    attack = muster(attacking, defending, rules, dice, defending=False)
    defense = muster(defending, attacking, rules, dice, defending=True)
    outcome = close_combat(attack, defense, rules, dice)
    rout = _rout(battle, outcome, [*attackers], [*defenders])
    return Fought(_ids(attackers), _ids(defenders), outcome, rout, dice.take_steps())


def _rout(battle: Battle, outcome: Outcome, attackers: list[Unit], defenders: list[Unit]) -> Rout:
    rules, attackers_won = battle.setting.rules, outcome.startswith("defenders")
    winners, losers = (attackers, defenders) if attackers_won else (defenders, attackers)
    at_risk = [unit for unit in losers if unit.type.dice] or losers
    chart = rules.close_combat
    return Rout(
        loser=losers[0].side,
        owed=min(losses(outcome, len(attackers), len(defenders), rules), len(at_risk)),
        at_risk=_ids(at_risk),
        losers=_ids([unit for unit in losers if unit.id in battle.poses]),
        winners=_ids([unit for unit in winners if unit.id in battle.poses]),
        distance=hundredths(chart.defeated if outcome.endswith("defeated") else chart.pushed_back),
        vacated=tuple(map(battle.at, defenders)) if attackers_won else (),
    )


def carry_on(battle: Battle, rout: Rout, dice: Dice) -> list[Event]:
    """The next part of a rout that needs nobody's choice, if there is one."""
    if rout.owed:
        return lose(battle, Lose(rout.at_risk), dice) if rout.owed == len(rout.at_risk) else []
    if rout.losers:
        return _fall_back(battle, battle.unit(rout.losers[0]), rout, dice)
    return [] if any(_advancing(battle, rout.winners)) else [RoutEnded()]


def lose(battle: Battle, action: Lose, dice: Dice) -> list[Event]:
    assert battle.rout
    rout, chosen = battle.rout, set(action.units)
    if len(action.units) != rout.owed or len(chosen & set(rout.at_risk)) != rout.owed:
        choices = listing((str(battle.unit(unit)) for unit in rout.at_risk), "or")
        raise Refused(f"Give up {counted(rout.owed, 'unit')} that gave dice: {choices}.", "OR17")
    units = [battle.unit(unit) for unit in rout.at_risk if unit in chosen]
    bailing = (unit for unit in units if battle.loads.get(unit.id) not in chosen)
    return [
        *(Lost(unit.id, cut_off=False) for unit in units),
        *(e for u in bailing for e in bail_out(battle, u, dice)),
    ]


def _fall_back(battle: Battle, unit: Unit, rout: Rout, dice: Dice) -> list[Event]:
    refuge = next((at for at in _retreats(battle, unit, rout) if _can_reach(battle, unit, at)), None)
    return [FellBack(unit.id, refuge)] if refuge else [Lost(unit.id, cut_off=True), *bail_out(battle, unit, dice)]


def _retreats(battle: Battle, unit: Unit, rout: Rout) -> Iterator[Point]:
    """Straight away from the nearest winner, then bending; and where no full distance is clear, shorter ones."""
    start, setting = battle.at(unit), battle.setting
    away = bearing(min((battle.poses[w].at for w in rout.winners), key=lambda at: distance(at, start)), start)
    most = setting.rules.close_combat.bend
    bends = [0, *(sign * bend for bend in (*range(BEND_STEP, most, BEND_STEP), most) for sign in (1, -1))]
    for length in range(rout.distance, min(setting.base, rout.distance) - 1, -SHORTER_STEP):
        for bend in bends:
            yield _to_the_edge(battle, start, away + bend, length)


def _to_the_edge(battle: Battle, start: Point, angle: int, length: int) -> Point:
    while not battle.setting.table.holds(ahead(start, angle, length)):
        length -= 1
    return ahead(start, angle, length)


def _can_reach(battle: Battle, unit: Unit, at: Point) -> bool:
    """Is the straight way open, to a free place that touches no enemy?"""
    if enemies_touching(battle, unit.side, at) or no_clear_room(battle, unit, at, {}):
        return False
    setting = battle.setting
    return setting.table.cost([battle.at(unit), at], setting.going(unit), enemy_bases(battle, unit.side)) < CLOSED


def advances(battle: Battle, units: Sequence[str]) -> dict[str, Point]:
    """Which of these winners would move up, and where: each vacated place goes to the nearest that can reach it."""
    return dict(_advancing(battle, units))


def _advancing(battle: Battle, units: Sequence[str]) -> Iterator[tuple[str, Point]]:
    assert battle.rout
    winners = [battle.unit(unit) for unit in battle.rout.winners if unit in units]
    steps = [(distance(battle.at(unit), at), unit, at) for unit in winners for at in battle.rout.vacated]
    taken: set[Unit | Point] = set()
    for length, unit, at in sorted(steps, key=itemgetter(0)):
        is_free = unit not in taken and at not in taken
        if length <= 2 * battle.setting.contact and is_free and _can_reach(battle, unit, at):
            taken |= {unit, at}
            yield unit.id, at


def take_ground(battle: Battle, action: TakeGround, dice: Dice) -> list[Event]:
    check_each_once(action.units)
    moves = advances(battle, action.units)
    if stuck := next((unit for unit in action.units if unit not in moves), None):
        raise Refused(f"{battle.unit(stuck)} has no vacated place to move up to without a new contact.", "OR17")
    return [*(TookGround(unit, at) for unit, at in moves.items()), RoutEnded()]


def _ids(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple([unit.id for unit in units])
