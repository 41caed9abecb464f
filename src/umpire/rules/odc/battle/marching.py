"""O19, OH9: moves that may be interrupted. They are ordered at once, and then carried out one by one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.core.dice import Dice
from umpire.ground.measure import Point, ahead, closer
from umpire.ground.table import base_in_the_way
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle import hiding, overwatch
from umpire.rules.odc.battle.bookkeeping import apply
from umpire.rules.odc.battle.measuring import enemy_bases, no_room
from umpire.rules.odc.battle.movement import cannot_stand
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.strides import Strides
from umpire.rules.odc.battle.views import known_to


def set_out(battle: Battle, events: Sequence[ev.Event]) -> Sequence[ev.Event]:
    """Turn the events of a finished move into an order still to be carried out, if anything could interrupt it."""
    if not (events and isinstance(events[0], ev.Moved) and battle.setting.has_interruptions):
        return events
    legs: list[ev.Leg] = []
    for event in events:
        if isinstance(event, ev.Moved):
            legs.append(ev.Leg(event))
        elif isinstance(event, ev.Mounted | ev.Left):
            legs[-1] = replace(legs[-1], then=event)
    notes = (event for event in events if isinstance(event, ev.Secret))
    return [*notes, _still_to_go(battle, list(_in_order(battle, legs)))]


def _in_order(battle: Battle, legs: list[ev.Leg]) -> Iterator[ev.Leg]:
    """As given, except that a unit leaves its place before another is to end on it."""

    def must_wait(leg: ev.Leg) -> bool:
        others = (battle.poses[other.move.unit].at for other in legs if other is not leg)
        return any(closer(end, at, battle.setting.base) for at in others for end in leg.move.path[-1:])

    while legs:
        yield legs.pop(next((n for n, leg in enumerate(legs) if not must_wait(leg)), 0))


def carry_on(battle: Battle, dice: Dice) -> list[ev.Event]:
    """The next thing that happens to the first move in hand."""
    leg, *rest = battle.march
    if leg.move.unit not in battle.poses or leg.move.unit in battle.suppressed:
        return [*_step_aside(battle), _still_to_go(battle, rest)]
    if shorter := _cut_short(known_to(battle, battle.side), leg):
        return [_still_to_go(battle, [shorter, *rest])]
    strides = Strides(battle, leg.move)
    stop, found = hiding.first_discovery(battle, strides)
    if leg.move.unit in battle.hidden:
        seen = hiding.first_in_sight(battle, strides)
        if seen is not None and seen <= stop:
            return _break_cover(battle, strides, _last_with_room(battle, strides, seen))
        fire = None
    elif fire := overwatch.interruption(battle, leg, dice):
        return fire
    learned = [] if fire is None else [ev.Secret(battle.side, ev.Looked())]  # that the enemy's orders let it by
    return [*learned, *(_stumble(battle, strides, stop, found) if found else _arrive(battle, leg, rest))]


def _step_aside(battle: Battle) -> list[ev.Placed]:
    """A hidden unit makes room for a friend that was stopped on top of it, by a firer who could not know."""
    for unit in hiding.lurking(battle, battle.side):
        at, facing = battle.at(unit), battle.poses[unit.id].facing
        if no_room(battle, unit, at):
            around = (ahead(at, turn, gap * battle.setting.contact) for gap in (1, 2) for turn in range(0, 360, 30))
            return [ev.Placed(unit.id, place, facing) for place in around if not cannot_stand(battle, unit, place)][:1]
    return []


def _arrive(battle: Battle, leg: ev.Leg, rest: Sequence[ev.Leg]) -> list[ev.Event]:
    """A unit that was stopped on the last point of its move has nothing left to do but what follows it."""
    move = leg.move
    is_there = not move.path and (battle.poses[move.unit].facing, battle.spent.get(move.unit)) == (
        move.facing,
        move.spent,
    )
    return [*([] if is_there else [move]), *([leg.then] if leg.then else []), _still_to_go(battle, rest)]


def _break_cover(battle: Battle, strides: Strides, stride: int) -> list[ev.Event]:
    so_far, (leg, *rest) = [strides.up_to(stride)] if stride else [], battle.march
    there = apply(battle, so_far[0]) if so_far else battle
    onward = _still_to_go(battle, [replace(leg, move=strides.on_from(stride)), *rest])
    return [*so_far, *hiding.spotted(there, strides.unit, hiding.MOVING), onward]


def _stumble(battle: Battle, strides: Strides, stop: int, found: Sequence[Unit]) -> list[ev.Event]:
    """The unit's move is over where it finds a hidden enemy."""
    so_far = strides.ending_at(_last_with_room(battle, strides, stop))
    finds = (event for unit in found for event in hiding.spotted(battle, unit, f"is found by {strides.unit}"))
    return [
        *hiding.spotted(battle, strides.unit, hiding.MOVING),
        so_far,
        *finds,
        _still_to_go(battle, battle.march[1:]),
    ]


def _cut_short(battle: Battle, leg: ev.Leg) -> ev.Leg | None:
    """The leg as far as it can now be made, if an earlier one has left a friend on its end or an enemy in its way."""
    unit, path = battle.unit(leg.move.unit), leg.move.path
    met = base_in_the_way([battle.at(unit), *path], enemy_bases(battle, unit.side))
    if not path or (met is None and (leg.then or not cannot_stand(battle, unit, path[-1]))):
        return None
    strides = Strides(battle, leg.move)
    stop = strides.last if met is None else _short_of(battle, strides, battle.at(battle.enemies(unit.side)[met]))
    if stop == strides.last and (leg.then or not cannot_stand(battle, unit, path[-1])):
        return None
    return ev.Leg(strides.up_to(_last_with_room(battle, strides, stop)), None, leg.asked)


def _short_of(battle: Battle, strides: Strides, enemy: Point) -> int:
    """A path that only grazes the base, as the rest of an interrupted one may, goes on to its end."""
    inside = (n for n, pose in enumerate(strides.poses) if closer(pose.at, enemy, battle.setting.base - 2))
    return max(next(inside, strides.last + 1) - 1, 0)


def _last_with_room(battle: Battle, strides: Strides, stride: int) -> int:
    return next((n for n in range(stride, 0, -1) if not cannot_stand(battle, strides.unit, strides.poses[n].at)), 0)


def _still_to_go(battle: Battle, legs: Sequence[ev.Leg]) -> ev.Secret:
    return ev.Secret(battle.side, ev.Underway(tuple(legs)))
