"""A15: falling back, and pressing on."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from umpire.ground.measure import ahead, hundredths
from umpire.ground.table import CLOSED
from umpire.rules.ancients.actions import Pose, Route
from umpire.rules.ancients.battle import room
from umpire.rules.ancients.battle.bookkeeping import apply
from umpire.rules.ancients.battle.events import Contact, Event, Fought, Moved, Trapped
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle

STEP = 50


def shifted(
    battle: Battle, unit: Unit, angle: int, lengths: Iterable[int], blocks: room.Blocks, *, may_wade: bool = False
) -> Pose | None:
    """The first of these places along a line that the unit has a way to, and room in. It keeps its facing."""
    start = battle.poses[unit.id]
    going = battle.setting.going(unit.name, start.column, may_wade or room.is_wading(battle, unit))
    table = battle.setting.grid(battle.closed_fords(None)).table
    for length in lengths:
        pose = replace(start, at=ahead(start.at, angle, length))
        is_barred = table.cost([start.at, pose.at], going) >= CLOSED or room.foe_in_the_way(
            battle, unit, start, pose.at
        )
        if not (is_barred or room.no_room(battle, unit, pose, blocks)):
            return pose
    return None


def aftermath(before: Battle, fought: Fought) -> Iterator[Event]:
    """The loser falls back, and an attacker that has won takes its ground."""
    contact, battle = fought.contact, apply(before, fought)
    attacker, defender = map(battle.unit, contact.units)
    loser = {"attacker": attacker, "defender": defender}.get(fought.clash.outcome.partition("-")[0])
    if loser and battle.is_in_play(attacker) and battle.is_in_play(defender):
        yield (event := _fall_back(battle, loser, contact))
        battle = apply(battle, event)
    if loser is defender and battle.is_in_play(attacker) and attacker.id not in battle.engaged:
        yield from _press_on(battle, attacker)


def retreat(battle: Battle, loser: Unit, contact: Contact) -> Pose | None:
    """It goes further to get clear of friends. An attacker may go back into the river that it came out of."""
    is_attacker, usual = loser.id == contact.attacker, hundredths(battle.rules.melee.fall_back)
    away = battle.poses[contact.attacker].facing + 180 * is_attacker
    lengths = *range(usual, 2 * usual + 1, STEP), *range(usual - STEP, usual // 2 - 1, -STEP)
    may_wade = is_attacker and contact.bank == "defender"
    return shifted(battle, loser, away, lengths, room.others(battle, [loser]), may_wade=may_wade)


def _fall_back(battle: Battle, loser: Unit, contact: Contact) -> Event:
    if pose := retreat(battle, loser, contact):
        return Moved("falls back", (Route(loser.id, (pose,)),))
    winner = contact.defender if loser.id == contact.attacker else contact.attacker
    return Trapped(loser.id, winner, battle.strength(loser).less_a_stand())


def _press_on(battle: Battle, winner: Unit) -> Iterator[Event]:
    facing, lengths = battle.poses[winner.id].facing, [battle.setting.stand]
    pose = shifted(battle, winner, facing, lengths, room.others(battle, [winner]))
    if pose and not room.strays(battle, winner, pose.at):
        yield Moved("presses on", (Route(winner.id, (pose,)),))
