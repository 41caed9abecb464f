"""What spoils a scenario in play, though it loads."""

from collections.abc import Iterator, Sequence

import numpy as np

from umpire.core.names import counted, quote
from umpire.game.advice import Flaw
from umpire.game.victory import Objective
from umpire.ground.kernels import Ints
from umpire.ground.measure import hundredths, point
from umpire.ground.table import CLOSED, WHOLE_MOVE
from umpire.rules.odc.advice.lie import lie_of
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.words import names


def crowded_zones(battle: Battle) -> Iterator[Flaw]:
    setting, left_over = battle.setting, dict[str, list[Unit]]()
    for side, formation in setting.formations:
        for unit in setting.units_of(side, formation.name):
            if formation.zone and not formation.arrives and battle.bearer(unit.id) not in battle.poses:
                left_over.setdefault(setting.scenario.zone_named(formation.zone).name, []).append(unit)
    for zone, units in left_over.items():
        text = f"The zone {quote(zone)} is too small: the bot found no room in it for {names(units)}. Enlarge it."
        yield Flaw(text, board=setting.name or None)


def objectives_out_of_reach(battle: Battle, entries: Sequence[str] = ()) -> Iterator[Flaw]:
    """On a campaign's board, any unit may come on by the zones in `entries`."""
    setting = battle.setting
    for side in setting.sides:
        wanted = [o for o in setting.scenario.objectives if battle.holders.get(o.name) != side]
        if wanted and not any(unit.holds_ground for unit in setting.forces[side]):
            text = f"{side} can take no objective: transports, observers and helicopters hold no ground (OH8)."
            yield Flaw(text, is_error=True)
        elif wanted:
            costs = _soonest(setting, side, entries)
            yield from filter(None, (_out_of_reach(setting, side, objective, costs) for objective in wanted))


def _out_of_reach(setting: Setting, side: str, objective: Objective, costs: Ints) -> Flaw | None:
    cost = int(costs[lie_of(setting).around(point(objective.at), hundredths(objective.radius))].min())
    opening, board = f"{side} cannot reach the objective {quote(objective.name)}", setting.name or None
    if cost >= CLOSED:
        text = f"{opening}: the ground is closed to every unit that could take it. Add a bridge, a ford or a road."
        return Flaw(text, is_error=True, board=board)
    if (needed := -(-cost // WHOLE_MOVE)) > (turns := setting.scenario.turns):
        text = f"{opening} in {counted(turns, 'turn')}: the quickest unit needs {needed}. Move it, or play more turns."
        return Flaw(text, board=board)
    return None


def _soonest(setting: Setting, side: str, entries: Sequence[str]) -> Ints:
    """What it costs the side to get a unit that holds ground to each node, riding where that is quicker."""
    units = setting.forces[side]
    riding = _marching(setting, [unit for unit in units if unit.type.transport], entries) + setting.mounting
    on_foot = [unit for unit in units if unit.holds_ground and unit.type.on_foot]
    vehicles = [unit for unit in units if unit.holds_ground and not unit.type.on_foot]
    return np.minimum(_marching(setting, vehicles, entries), _marching(setting, on_foot, entries, riding))


def _marching(setting: Setting, units: Sequence[Unit], entries: Sequence[str], riding: Ints | None = None) -> Ints:
    grid = setting.grid
    soonest = np.full(len(grid.nodes), CLOSED)
    for going in set(map(setting.going, units)):
        spent = np.full(len(grid.nodes), CLOSED) if riding is None else riding.copy()
        for unit in (unit for unit in units if setting.going(unit) is going):
            nodes, delay = _start_of(setting, unit)
            spent[nodes] = np.minimum(spent[nodes], delay * WHOLE_MOVE)
        for zone in entries:
            spent[setting.zone_nodes(zone)] = 0
        starts = np.flatnonzero((spent < CLOSED) & grid.open_to(going))
        soonest = np.minimum(soonest, lie_of(setting).march(starts, grid.legs(going), spent=spent[starts]).cost)
    return soonest


def _start_of(setting: Setting, unit: Unit) -> tuple[Ints, int]:
    """The nodes that the unit may start on, and the turns that it misses. One on another board has none."""
    formation, start = unit.formation, setting.units[unit.carrier or unit.id].start
    if not any(side == unit.side and here.name == formation.name for side, here in setting.formations):
        return np.empty(0, np.int64), 0
    if formation.zone:
        nodes = setting.zone_nodes(setting.scenario.zone_named(formation.zone).name)
        return nodes, formation.arrives.turn - 1 if formation.arrives else 0
    assert start
    return np.flatnonzero(lie_of(setting).around(start, setting.grid.step)), 0
