"""Cutting the routes that units would like down to those that they may take."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from umpire.core.errors import Refused
from umpire.ground.measure import along, distance, turn_between, within
from umpire.ground.table import CLOSED
from umpire.rules.ancients.actions import Pose, Route
from umpire.rules.ancients.battle import marching, room
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle

NUDGE = 15
"""Anything shorter is not a move."""
STEP_BACK = 40
HALVINGS = 6

Legs = tuple[Pose, ...]


def fitted(battle: Battle, wanted: Mapping[Unit, Legs], ignoring: Sequence[Unit] = ()) -> tuple[Route, ...]:
    """Each route, cut short where it must be. A unit that cannot move stays, and the others make do."""
    blocks, routes, refusals = room.others(battle, [*wanted, *ignoring]), [], []
    for unit, legs in wanted.items():
        try:
            routes.append(Route(unit.id, legs := _cut_short(battle, unit, legs, blocks)))
            blocks[unit] = battle.setting.footprint(legs[-1])
        except Refused as refusal:
            if routes and any(battle.blocks[unit].overlaps(blocks[other]) for other in wanted if other in blocks):
                return fitted(battle, {other: legs for other, legs in wanted.items() if other is not unit})
            blocks[unit] = battle.blocks[unit]
            refusals.append(refusal)
    if not routes:
        raise refusals[0]
    return tuple(routes)


def _cut_short(battle: Battle, unit: Unit, legs: Legs, blocks: room.Blocks) -> Legs:
    start, refusal = battle.poses[unit.id], marching.cannot_go(battle, unit, legs)
    legs = _as_far_as_it_can(battle, unit, legs) if refusal else legs
    length = marching.length_of(start, legs)
    near = {other: block for other, block in blocks.items() if within(start.at, block.at, length + 2 * block.radius)}
    for left in range(length or 1, 0, -STEP_BACK):
        if _is_much_the_same(start, (part := part_of(start, legs, left / (length or 1)))[-1]):
            break
        if not (why := marching.cannot_stop(battle, unit, part[-1], near) or marching.cannot_go(battle, unit, part)):
            return part
        refusal = why
    raise refusal or Refused(f"{unit} is there already.")


def _as_far_as_it_can(battle: Battle, unit: Unit, legs: Legs) -> Legs:
    """At closed ground, such as a river, it stops with its front at the edge."""
    start = battle.poses[unit.id]
    length = marching.length_of(start, legs) or 1
    share = most(lambda share: not marching.cannot_go(battle, unit, part_of(start, legs, share)), length)
    if marching.cost_of(battle, unit, part_of(start, legs, share + STEP_BACK / length)) >= CLOSED:
        share -= battle.setting.footprint(legs[-1]).depth / 2 / length
    return part_of(start, legs, share) if share > 0 else (start,)


def _is_much_the_same(start: Pose, end: Pose) -> bool:
    return distance(start.at, end.at) < NUDGE and (start.facing, start.column) == (end.facing, end.column)


def part_of(start: Pose, legs: Legs, share: float, *, wheels_first: bool = True) -> Legs:
    """The first share of the legs, by length. A wheel on the spot counts as a short leg."""
    if share >= 1:
        return legs
    steps = list(pairwise((start, *legs)))
    lengths = [distance(a.at, b.at) or abs(turn_between(a.facing, b.facing)) or 1 for a, b in steps]
    left = share * sum(lengths)
    for number, ((before, leg), length) in enumerate(zip(steps, lengths, strict=True)):
        if left < length:
            done = left / length
            turn = turn_between(before.facing, leg.facing) * (1 if wheels_first and before.at != leg.at else done)
            at = along(before.at, leg.at, int(distance(before.at, leg.at) * done))
            return *legs[:number], Pose(at, round(before.facing + turn) % 360, leg.column)
        left -= length
    return legs


def most(is_possible: Callable[[float], bool], length: int = 0) -> float:
    """The greatest share that is possible, to within a few hundredths of the length."""
    if is_possible(1):
        return 1
    low, high = 0.0, 1.0
    for _ in range(max(HALVINGS, (length // 8).bit_length())):
        half = (low + high) / 2
        low, high = (half, high) if is_possible(half) else (low, half)
    return low
