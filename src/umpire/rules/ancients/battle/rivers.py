"""E2, E7: crossing a river, floods and hidden fords."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import counted, listing, spelled
from umpire.ground.measure import Point, ahead, hundredths, turn_between
from umpire.ground.table import region
from umpire.rules.ancients.actions import Cross, HideFords, Pose, Route
from umpire.rules.ancients.battle import orders, room
from umpire.rules.ancients.battle.events import Event, FordsHidden, FordTried, Moved, RiverWatched
from umpire.rules.ancients.battle.going import fordings
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.rules import DIE

TURNS_TRIED = range(-180, 180, 15)
STEP = 25


def cross(battle: Battle, action: Cross, dice: Dice) -> list[Event]:
    units = orders.movers(battle, action.units)
    blocks, routes = dict(battle.blocks), []
    for unit in units:
        del blocks[unit]
        pose = crossing(battle, unit, blocks)
        blocks[unit] = battle.setting.footprint(pose)
        routes.append(Route(unit.id, (pose,)))
    return [Moved("crosses", tuple(routes), finished=tuple(action.units))]


def crossing(battle: Battle, unit: Unit, blocks: room.Blocks) -> Pose:
    """Where the unit would end the turn: in the water, with its front at the far bank."""
    start = battle.poses[unit.id]
    if unit.id in battle.moves or orders.has_one_move(battle, unit):
        raise Refused(f"Crossing takes a whole turn, which {unit} does not have.", "E2")
    if not (ways := sorted(_ways_over(battle, unit))):
        raise Refused(f"{unit} is not at the bank of a river that it can cross.", "ER5" if battle.is_flooded else "E2")
    refusals = []
    for _, facing, near, far in ways:
        furthest = max(far - battle.blocks[unit].depth // 2, (near + far) // 2)
        for length in range(furthest, near, -STEP):
            pose = Pose(ahead(start.at, facing, length), facing, start.column)
            if not (refusal := _cannot_wade_to(battle, unit, pose, blocks)):
                return pose
            refusals.append(refusal)
    raise refusals[0]


def _cannot_wade_to(battle: Battle, unit: Unit, pose: Pose, blocks: room.Blocks) -> Refused | None:
    if foe := room.foe_in_the_way(battle, unit, replace(pose, at=battle.at(unit)), pose.at):
        return Refused(f"{foe} is in the way of {unit}.", "A10")
    return room.strays(battle, unit, pose.at) or room.no_room(battle, unit, pose, blocks)


def is_at_the_bank(battle: Battle, unit: Unit) -> bool:
    table, at = battle.setting.table, battle.at(unit)
    return "river" not in table.kinds_at(at) and table.ground.comes_near(at, _bank_reach(battle, unit), "river")


def _bank_reach(battle: Battle, unit: Unit) -> int:
    return battle.blocks[unit].depth // 2 + hundredths(battle.rules.table.bank)


def _ways_over(battle: Battle, unit: Unit) -> Iterator[tuple[int, int, int, int]]:
    """For each facing that leads over the river: how much it is out of the way, and how far off each bank is."""
    table, block = battle.setting.grid(battle.unknown_fords(unit.side)).table, battle.blocks[unit]
    reach, widest = _bank_reach(battle, unit), hundredths(battle.rules.table.widest_river)
    for facing in ((block.facing + turn) % 360 for turn in (TURNS_TRIED if is_at_the_bank(battle, unit) else ())):
        near, far = _banks(battle, block.at, facing, reach + widest + 1)
        midstream, beyond = (ahead(block.at, facing, length) for length in ((near + far) // 2, far + 1))
        is_shallow = not battle.is_flooded or "ford" in table.kinds_at(midstream)
        has_a_far_bank = battle.setting.plan.holds(beyond) and not table.kinds_at(beyond) & {"river", "lake"}
        if near <= reach and 1 < far - near <= widest and is_shallow and has_a_far_bank:
            yield far + abs(turn_between(block.facing, facing)), facing, near, far


def _banks(battle: Battle, start: Point, facing: int, length: int) -> tuple[int, int]:
    """How far along a line the first stretch of river begins and ends."""
    near = far = 0
    for stretch, kinds in battle.setting.table.stretches([start, ahead(start, facing, length)]):
        if "river" not in kinds and far > near:
            break
        near, far = near + stretch * ("river" not in kinds), far + stretch
    return near, far


def able_to_cross(battle: Battle, units: Sequence[Unit]) -> list[Unit]:
    """Those of the units that can cross together, in this order."""
    blocks, able = dict(battle.blocks), []
    for unit in (unit for unit in units if not orders.cannot_move(battle, unit)):
        start = blocks.pop(unit)
        try:
            blocks[unit] = battle.setting.footprint(crossing(battle, unit, blocks))
            able.append(unit)
        except Refused:
            blocks[unit] = start
    return able


def watch(battle: Battle, turn: int, dice: Dice) -> Iterator[RiverWatched]:
    """ER5: as a turn begins."""
    flood = battle.setting.scenario.flood
    if flood and turn >= flood.turn and not battle.is_flooded:
        row = flood.roll and Row.of("The river", "holds", (flood.roll, "rises"), sides=DIE)
        yield RiverWatched(not row or dice.roll_on(row, what="Flood", rule="ER5") == "rises", dice.take_steps())


def hide_fords(battle: Battle, action: HideFords, dice: Dice) -> list[Event]:
    hidden, names = battle.setting.scenario.hidden_fords, list(battle.setting.fords)
    chosen = {spelled(name, names) for name in action.real}
    if not hidden or None in chosen or len(chosen) != hidden.real:
        raise Refused(f"Choose {counted(hidden.real if hidden else 0, 'ford')} from {listing(names)}.", "ER6")
    return [FordsHidden(battle.side, tuple(name for name in names if name in chosen))]


def untried_fords(battle: Battle) -> list[str]:
    return [name for name in battle.setting.fords if name not in battle.tried_fords] if battle.setting.hider else []


def searches(battle: Battle) -> Iterator[FordTried]:
    """ER6: a unit that stands near a place where there may be a ford finds out."""
    setting = battle.setting
    for name in untried_fords(battle):
        searchers, reach = battle.troops[setting.enemy_of[str(setting.hider)]], hundredths(battle.rules.table.search)
        site = region(*setting.fords[name].polygons())
        if unit := next((unit for unit, block in searchers.items() if site.comes_near(block.at, reach)), None):
            yield FordTried(unit.id, name, name in battle.real_fords)


def fords_given_away(battle: Battle, moved: Moved) -> Iterator[FordTried]:
    """ER6: a unit that goes into the water at a real ford shows it to the enemy."""
    for name in (name for name in untried_fords(battle) if name in battle.real_fords):
        site = region(*battle.setting.fords[name].polygons())
        for route in moved.routes:
            steps = pairwise((battle.poses[route.unit], *route.legs))
            if any(site.meets(a.at, b.at) and fordings(battle.setting.table, a.at, b.at, b.column) for a, b in steps):
                yield FordTried(route.unit, name, is_real=True)
                break
