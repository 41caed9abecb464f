"""H10, W13, W31, W36: giving ground."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.names import listing
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import going, sheets, stacking, suffering
from umpire.rules.wellington.battle.events import Changed, Manner, Moved
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.battle.tasks import Retreat
from umpire.rules.wellington.fighters import Blow
from umpire.rules.wellington.morale import Cause

Path = tuple[Hex, ...]
Paths = Mapping[Hex, Path]
"""By the hex that each ends in, from the hex that the units stand in."""


def _has_room(battle: Battle, units: Sequence[Unit], path: Path, *, in_passing: bool = False) -> bool:
    poses = {unit: going.driven(battle, unit, path) for unit in units}
    return not stacking.no_room(battle, poses, in_passing=in_passing)


def ways_back(battle: Battle, units: Sequence[Unit], cause: Hex, hexes: int) -> Paths:
    """The longest that there are, up to so many hexes, each farther from the cause than the last."""
    ground, start = battle.ground, battle.poses[units[0].id].at
    reached: Paths = {start: (start,)}
    best = reached
    for _ in range(hexes):
        longer = ((*path, end) for at, path in reached.items() for end in ground.neighbors(at))
        farther = (path for path in longer if ground.distance(cause, path[-1]) > ground.distance(cause, path[-2]))
        reached = {path[-1]: path for path in farther if _has_room(battle, units, path, in_passing=True)}
        best = {end: path for end, path in reached.items() if _has_room(battle, units, path)} or best
    return best


def ways_of(battle: Battle, retreat: Retreat) -> Paths:
    return ways_back(battle, suffering.still_there(battle, retreat.units), retreat.cause, retreat.hexes)


def safest(battle: Battle, side: str, paths: Paths) -> Hex:
    """Out of the enemy's reach, then by itself, then toward its own edge."""
    ground, edge, fronts = battle.ground, battle.setting.sides[side].edge, going.enemy_fronts(battle, side)
    friends = battle.foes[battle.setting.enemy_of[side]]

    def risk(at: Hex) -> tuple[bool, bool, int, int, Hex]:
        nearest = ground.distance(at, battle.nearest_foe(side, at) or at)
        return at in fronts, at in friends, ground.from_edge(at, edge), -nearest, at

    return min(paths, key=risk)


def retreat(play: Play, task: Retreat) -> None:
    """Its owner is asked only if there is a choice."""
    if units := suffering.still_there(play.battle, task.units):
        sheets.search(play, task.side, play.battle.poses[units[0].id].at, task.hexes)
        if len(paths := ways_of(play.battle, task)) > 1:
            play.ask(task)
        else:
            fall_back(play, task, *paths)


def chosen(paths: Paths, to: Hex, rule: str) -> Path:
    if to not in paths:
        raise Refused(f"It cannot end in {to}. Choose {listing(sorted(paths), 'or')}.", rule)
    return paths[to]


def fall_back(play: Play, task: Retreat, to: Hex) -> None:
    path = chosen(ways_of(play.battle, task), to, "H10")
    give_way(play, suffering.still_there(play.battle, task.units), path, "retreats")
    come_to_rest(play, task, task.hexes + 1 - len(path))
    if not task.checks and (units := suffering.still_there(play.battle, task.units)):
        _past_the_cavalry(play, units, path)


def come_to_rest(play: Play, task: Retreat, short: int) -> None:
    """Each hex that it falls `short` costs 1 SP. Nothing here measures."""
    if short and (units := suffering.still_there(play.battle, task.units)):
        suffering.suffer(play, units, Blow(short), task.cause, "no way back")
    if task.checks and (units := suffering.still_there(play.battle, task.units)):
        suffering.check(play, replace(play.battle.stack_of(units[0]), units=tuple(units)), Cause("W24"), task.cause)


def give_way(play: Play, units: Sequence[Unit], path: Path, manner: Manner) -> None:
    if path[1:]:
        suffering.relocate(play, Moved(manner, {u.id: going.driven(play.battle, u, path) for u in units}, path))


def _past_the_cavalry(play: Play, units: Sequence[Unit], path: Path) -> None:
    """W13, WR20: the first formed friendly cavalry that routing infantry comes beside."""
    battle, side = play.battle, units[0].side
    routed = [unit for unit in units if unit.type.arm == "infantry" and battle.order(unit) == "routed"]
    horse = [s for s in each(battle.stacks[side]) if s.top.type.arm == "cavalry" and battle.is_formed(s.top)]
    beside = (stack for at in path[1:] for stack in horse if battle.ground.distance(at, stack.at) <= 1)
    steadier = next(beside, None) if routed and play.rules.options.cavalry_steadies == "on" else None
    if steadier and suffering.check(play, steadier, Cause("W13")):
        conditions = play.battle.conditions
        play.note(*(Changed(u.id, replace(conditions[u.id], order="disordered"), "steadied") for u in routed))


def refuges(battle: Battle, stack: Stack) -> Paths:
    """W31, W36: each hex beside it with room, and with cover or a formed friend."""
    friends = battle.stacks[stack.side]

    def shelters(at: Hex) -> bool:
        return at in battle.ground.cover or (at in friends and battle.is_formed(friends[at].top))

    paths = ((stack.at, at) for at in battle.ground.neighbors(stack.at) if shelters(at))
    return {path[-1]: path for path in paths if _has_room(battle, stack.units, path)}


def withdrawals(battle: Battle, stack: Stack, attacker: Unit) -> Paths:
    """W31, W36: where it may go instead of receiving an attack."""
    options, formations = battle.rules.options, {battle.poses[unit.id].formation for unit in stack.units}
    if battle.order(stack.top) == "routed":
        return {}
    if formations == {"deployed"} and options.charged_batteries == "on":
        return refuges(battle, stack)
    if formations != {"skirmish"} or options.skirmishers_withdraw == "off":
        return {}
    if attacker.type.arm == "cavalry":
        return refuges(battle, stack)
    hexes = battle.rules.movement.withdrawal
    paths = ways_back(battle, stack.units, battle.poses[attacker.id].at, hexes)
    return {end: path for end, path in paths.items() if len(path) > hexes}
