"""Every pose that a unit might take with its next move: each node of the grid within reach, facing several ways."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import bearing, hundredths, turn_between
from umpire.ground.table import CLOSED, NOBODY, WHOLE_MOVE, Going, mix_of
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import going, marching, orders, room
from umpire.rules.ancients.battle.fitting import Legs
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.strong.arrays import Blocks, Bools, bearings, length, turns
from umpire.rules.ancients.bots.strong.odds import is_wet
from umpire.rules.ancients.bots.strong.position import Position

MOST_SPOTS = 170
_ROADS, _RIVER, _FORD = mix_of(["road", "bridge"]), mix_of(["river"]), mix_of(["ford"])


class Reach(NamedTuple):
    """Rows for `Blocks`, and the place of each among the `spots`."""

    poses: Ints
    spot: Ints
    spots: Ints


def reach_of(position: Position, unit: Unit, foes: Blocks) -> Reach:
    """Those that seem to be legal. The unit would face the nearest of the `foes`, or all of them."""
    battle, start = position.battle, position.battle.poses[unit.id]
    nodes = _nodes(position, unit)
    spots = position.grid.nodes[nodes]
    x, y = spots.T.astype(float)
    heading = bearings(x - start.at[0], y - start.at[1])
    facings = _facings(battle, start, heading, x, y, foes)
    in_line, in_column = _costs(position, unit, nodes, heading, facings)
    allowed = orders.allowance(battle, unit) / WHOLE_MOVE
    is_open = _is_open(position, unit, spots, foes)
    way, spot = np.nonzero((in_line <= allowed) & is_open)
    filed = np.flatnonzero((in_column <= allowed) & is_open)
    lines = np.column_stack([spots[spot], facings[way, spot], np.zeros_like(spot)])
    columns = np.column_stack([spots[filed], heading[filed], np.ones_like(filed)])
    return Reach(np.concatenate([lines, columns]), np.concatenate([spot, filed]), spots)


def legs_to(battle: Battle, unit: Unit, pose: Pose) -> Legs | None:
    """A way that the rules allow: ahead in line, a step aside or back, or in column."""
    start, incline = battle.poses[unit.id], battle.rules.movement.incline - 1
    heading = bearing(start.at, pose.at)
    slant = max(min(turn_between(heading, start.facing), incline), -incline)
    firsts = Pose(pose.at, (heading + slant) % 360), Pose(pose.at, heading), pose, Pose(pose.at, heading, True)
    if marching.cannot_stop(battle, unit, pose, room.others(battle, [unit])):
        return None
    ways = ((pose,) if first == pose else (first, pose) for first in ((pose,) if pose.column else firsts))
    return next((legs for legs in ways if not marching.cannot_go(battle, unit, legs)), None)


def _nodes(position: Position, unit: Unit) -> Ints:
    """A fast unit tries only some of them."""
    battle, grid = position.battle, position.grid
    move = hundredths(unit.type.move) * orders.allowance(battle, unit) / WHOLE_MOVE
    fastest = move * max(1, battle.rules.movement.rates[unit.type.moves].get("road", 1))
    most, at = int(fastest // grid.step) + 1, battle.at(unit)
    row, column = divmod(grid.nearest(at), grid.columns)
    rows = np.arange(max(row - most, 0), min(row + most + 1, grid.rows))
    columns = np.arange(max(column - most, 0), min(column + most + 1, grid.columns))
    nodes = (rows[:, None] * grid.columns + columns).ravel()
    thinning = math.ceil(math.pi * (move / grid.step) ** 2 / MOST_SPOTS)
    is_tried = ((rows[:, None] * math.isqrt(thinning) + columns) % thinning == 0).ravel()
    gaps = length(*(grid.nodes[nodes] - at).T)
    return np.asarray(nodes[is_tried & (gaps <= np.where(grid.kinds[nodes] & _ROADS, fastest, move))])


def _facings(battle: Battle, start: Pose, heading: Ints, x: Floats, y: Floats, foes: Blocks) -> Ints:
    same = np.full_like(heading, start.facing % 360)
    if not len(foes):
        return np.array([same, heading])
    dx, dy = foes.x[:, None] - x, foes.y[:, None] - y
    gaps, incline = length(dx, dy) + 1, battle.rules.movement.incline - 1
    nearest, pulls = (gaps.argmin(axis=0), np.arange(len(x))), 1 / (gaps * gaps * gaps)
    front = bearings((dx * pulls).sum(axis=0), (dy * pulls).sum(axis=0))
    slanted = (heading + turns(heading, front).clip(-incline, incline)) % 360
    return np.array([same, slanted, front, bearings(dx[nearest], dy[nearest])])


def _costs(position: Position, unit: Unit, nodes: Ints, heading: Ints, facings: Ints) -> tuple[Floats, Floats]:
    """A7, A8: in moves, to end in line with each facing, and to end in column."""
    battle, chart = position.battle, position.battle.rules.movement
    start, mixes = battle.poses[unit.id], position.grid.kinds[nodes]
    ground, wheel = _ground(position, unit, nodes, False), 1 / chart.wheel / unit.type.move
    if unit.type.light or start.column:
        in_line = np.broadcast_to(ground + chart.forming * start.column, facings.shape)
    else:
        first = heading + turns(heading, start.facing).clip(1 - chart.incline, chart.incline - 1)
        ahead = ground + wheel * (abs(turns(start.facing, first)) + abs(turns(first, facings)))
        in_line = np.minimum(ahead, ground / chart.sidestep + wheel * abs(turns(start.facing, facings)))
    if not (start.column or (mixes & _ROADS).any()):
        return in_line, np.full(len(nodes), np.inf)
    in_column = _ground(position, unit, nodes, True) + chart.forming * (not start.column)
    is_deep = (mixes & _RIVER != 0) & (mixes & _FORD == 0)
    in_line = np.minimum(in_line, np.where(is_deep, np.inf, in_column + chart.forming))
    return in_line, np.where(start.column | (mixes & _ROADS != 0), in_column, np.inf)


def _ground(position: Position, unit: Unit, nodes: Ints, column: bool) -> Floats:
    """E3: a way that is not dry pays for a ford."""
    battle, at = position.battle, position.battle.at(unit)
    grid = battle.grid_for(unit.side)
    costs = grid.straight_costs(at, nodes, room.going_of(battle, unit, column), NOBODY) / WHOLE_MOVE
    if (grid.kinds[nodes] & _FORD).any() and not is_wet(position.mixes(np.array([at])), column)[0]:
        costs += battle.rules.movement.ford * (grid.straight_costs(at, nodes, _dry(column), NOBODY) >= CLOSED)
    return costs


def _is_open(position: Position, unit: Unit, spots: Ints, foes: Blocks) -> Bools:
    """A10: no enemy is in the way, and the unit stays in its zone."""
    battle, here = position.battle, position.blocks.only(np.array([position.rows[unit]]))
    clearances = foes.clearances(here.x, here.y, *spots.T.astype(float))[:, 0]
    is_open = np.asarray((clearances > battle.setting.stand / 2).all(axis=0))
    if unit.group.formation.keeps_to:
        is_open &= np.array([not room.strays(battle, unit, (x, y)) for x, y in spots.tolist()], bool)
    return is_open


@cache
def _dry(column: bool) -> Going:
    return Going(lambda kinds: not going.is_wet(kinds, column), {})
