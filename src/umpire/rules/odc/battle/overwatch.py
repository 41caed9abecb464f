"""O19: opportunity fire, by the player's choice or by a standing order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.ground.measure import Point, distance
from umpire.rules.odc.actions import HoldFire, OpportunityFire, Overwatch, Watch
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.bookkeeping import apply
from umpire.rules.odc.battle.engagements import engaged
from umpire.rules.odc.battle.hiding import first_discovery
from umpire.rules.odc.battle.measuring import measure_shot, no_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.shooting import shoot
from umpire.rules.odc.battle.state import Battle, Pose
from umpire.rules.odc.battle.strides import STRIDE, Strides
from umpire.rules.odc.battle.views import known_to
from umpire.rules.odc.chances import Harm
from umpire.rules.odc.fire import Shot

USUAL = Watch()


class Chance(NamedTuple):
    """A shot at the mover, in the pose that it has at one of its strides."""

    firer: Unit
    stride: int
    pose: Pose
    shot: Shot
    harm: Harm


def watchers(battle: Battle) -> list[Unit]:
    """The units that may still take opportunity fire in this phase."""
    if battle.setting.options.opportunity_fire == "off":
        return []
    able = [u for u in battle.on_table(battle.enemy) if u.id not in battle.fired and battle.spirit(u) != "retreat"]
    fighting = engaged(battle, able)
    return [unit for unit in able if unit not in fighting]


def chances(battle: Battle, move: ev.Moved, firers: Iterable[Unit]) -> Iterator[Chance]:
    """Each firer's shots along the move, as far as its side can tell, wherever the mover has room to be stopped."""
    battle = known_to(battle, battle.enemy)
    setting, strides = battle.setting, Strides(battle, move)
    mover, stop, room = strides.unit, first_discovery(battle, strides)[0], dict[int, bool]()
    for firer in firers:
        for stride in (stride for stride in strides_open_to(battle, firer, strides) if stride <= stop):
            pose = strides.poses[stride]
            if stride not in room:
                room[stride] = not no_room(battle, mover, pose.at) and _is_clear(battle, pose.at)
            if room[stride]:
                shot = measure_shot(battle, firer, battle.at(firer), mover, pose)
                yield Chance(firer, stride, pose, shot, setting.chances.shot(shot))


def strides_open_to(battle: Battle, firer: Unit, strides: Strides) -> list[int]:
    """Those in its range and its sight."""
    start, armor = battle.at(firer), strides.unit.type.armor
    reach = battle.setting.armies.reach.get((firer.weapon_against(armor), armor))
    if reach is None or not strides.may_pass(start, reach):
        return []
    return list(np.flatnonzero(strides.within(start, reach) & strides.seen_from(start)).tolist())


def _is_clear(battle: Battle, at: Point) -> bool:
    """OR17: nobody fires at a unit that is in contact."""
    return not battle.troops[battle.enemy].near(at, battle.setting.contact)


def open_chances(battle: Battle) -> list[Chance]:
    """All that the side being asked may take."""
    assert battle.halt
    if "chances" not in battle.answers:
        battle.answers["chances"] = list(chances(battle, battle.halt, watchers(battle)))
    return list(battle.answers["chances"])


def best_of(open_to: Iterable[Chance]) -> Chance | None:
    """The likeliest to kill, then to hit, and then the earliest."""
    return max(open_to, key=lambda chance: (chance.harm.kill, chance.harm.hit, -chance.stride), default=None)


def earliest(open_to: Iterable[Chance], orders: Mapping[Unit, Watch], mover: Unit) -> Chance | None:
    """Each firer picks its shot by its order. This is the one that comes first along the path."""
    picks = (_chosen(own, orders[firer], mover) for firer, own in groupby(open_to, key=lambda chance: chance.firer))
    return min(filter(None, picks), key=lambda chance: (chance.stride, -chance.harm.kill), default=None)


def _chosen(open_to: Iterable[Chance], order: Watch, mover: Unit) -> Chance | None:
    """The shot that a standing order takes, if any."""
    kinds = {"any": True, "armor": mover.type.armored, "vehicles": not mover.type.on_foot, "foot": mover.type.on_foot}
    if order.when in ("ask", "hold") or not kinds[order.targets]:
        return None
    good = (c for c in open_to if c.harm.hit > 0 and round(100 * c.harm.kill) >= order.least)
    return best_of(good) if order.when == "best" else min(good, key=lambda chance: chance.stride, default=None)


def interruption(battle: Battle, leg: ev.Leg, dice: Dice) -> list[ev.Event] | None:
    """A question for the enemy, or else the earliest shot that its standing orders take. An empty list is a chance
    that its orders pass up, and None is no chance.

    Nobody is asked on a hidden unit's account, since the pause would give it away."""
    units, mover = watchers(battle), battle.unit(leg.move.unit)
    orders = {unit: battle.watches.get(unit.id, USUAL) for unit in units}
    asking = [unit for unit in units if orders[unit].when == "ask" and unit.id not in battle.hidden]
    if asking and not (leg.asked or battle.holding_fire) and any(chances(battle, leg.move, asking)):
        return [ev.Halted(leg.move)]
    ordered = [unit for unit in units if orders[unit].when != "ask"]
    if not (open_to := list(chances(battle, leg.move, ordered)) if ordered else []):
        return None
    first = earliest(open_to, orders, mover)
    return _take(battle, leg.move, first, dice) if first else []


def opportunity_fire(battle: Battle, action: OpportunityFire, dice: Dice) -> list[ev.Event]:
    assert battle.halt
    (firer,), mover = _own(battle, [action.unit]), battle.unit(battle.halt.unit)
    if firer.id in battle.fired:
        raise Refused(f"{firer} has already fired in this phase.", "O19")
    near = (c for c in open_chances(battle) if c.firer is firer and distance(c.pose.at, action.at) <= STRIDE)
    if not (chance := min(near, key=lambda chance: distance(chance.pose.at, action.at), default=None)):
        raise Refused(f"{firer} has no shot at {mover} there. Choose a point of its path in range and sight.", "O19")
    return [ev.Resumed(None), *_take(battle, battle.halt, chance, dice)]


def _take(battle: Battle, move: ev.Moved, chance: Chance, dice: Dice) -> list[ev.Event]:
    """The mover stops at the point of the shot. The rest of its move stays in hand, unless it finds an enemy there."""
    strides = Strides(battle, move)
    so_far, (stop, found) = strides.up_to(chance.stride), first_discovery(battle, strides)
    legs = battle.march and (replace(battle.march[0], move=strides.on_from(chance.stride)), *battle.march[1:])
    if found and stop == chance.stride:
        so_far, legs = strides.ending_at(stop), legs[1:]
    shot = shoot(apply(battle, so_far), chance.firer, strides.unit, chance.shot, dice)
    is_news = so_far.path or move.unit not in battle.spent
    return [*([so_far] if is_news else []), ev.Secret(battle.side, ev.Underway(legs)), *shot]


def hold_fire(battle: Battle, action: HoldFire, dice: Dice) -> list[ev.Event]:
    return [ev.Resumed(action.until)]


def give_order(battle: Battle, action: Overwatch, dice: Dice) -> list[ev.Event]:
    """It costs nothing, and the enemy is not told. Given while a mover waits, it applies to that one too."""
    if battle.setting.options.opportunity_fire == "off":
        raise Refused("This game has no opportunity fire. It is an optional rule.", "O19")
    units = _own(battle, action.units)
    order = ev.Secret(units[0].side, ev.Watching(tuple(unit.id for unit in units), action.order))
    return [order, ev.Resumed(None)] if battle.halt else [order]


def _own(battle: Battle, units: Sequence[str]) -> list[Unit]:
    """While a mover waits, the side's first player answers for all its units."""
    if not battle.halt:
        return [battle.own(unit) for unit in units]
    if other := next((unit for unit in map(battle.unit, units) if unit.side == battle.side), None):
        raise Refused(f"{other} is not your unit.")
    return [battle.standing(battle.unit(unit)) for unit in units]
