"""The next state after each event. Nothing here reads a chart or measures."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from umpire.ground.measure import bearing
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle, Board, Pose
from umpire.rules.odc.damage import Effect


def opening(setting: Setting) -> Battle:
    """Units with a place but no facing look at the middle of the table."""
    scenario, units = setting.scenario, setting.units.values()
    center = scenario.table.center
    poses = {u.id: Pose(u.start, bearing(u.start, center) if u.facing is None else u.facing) for u in units if u.start}
    holders = {o.name: scenario.side_named(o.held_by) for o in scenario.objectives if o.held_by}
    loads = {unit.carrier: unit.id for unit in units if unit.carrier}
    return Battle(setting, (Board(poses, holders),), loads, side=scenario.attacker, first=scenario.attacker)


def apply(battle: Battle, event: ev.Event) -> Battle:
    return _ENTRIES[type(event)](battle, event)


def _phase_began(battle: Battle, event: ev.PhaseBegan) -> Battle:
    if event.phase not in ("reinforcements", "initiative"):
        return battle.but(turn=event.turn, side=event.side, phase=event.phase, used=frozenset())
    first = event.side if battle.phase == "initiative" else battle.first  # whoever plays next opens the turn
    return battle.but(turn=event.turn, side=event.side, phase=event.phase, first=first, spent={}, fired=frozenset())


def _summoned(battle: Battle, event: ev.Summoned) -> Battle:
    return battle.but(arrived=battle.arrived | {(event.side, event.formation)}) if event.arrived else battle


def _placed(battle: Battle, event: ev.Placed) -> Battle:
    loads = {carrier: load for carrier, load in battle.loads.items() if load != event.unit}
    spent = {**battle.spent, event.unit: 0} if battle.phase == "reinforcements" else battle.spent
    return battle.posed(event.unit, Pose(event.at, event.facing), loads=loads, spent=spent)


def _moved(battle: Battle, event: ev.Moved) -> Battle:
    at = event.path[-1] if event.path else battle.poses[event.unit].at
    return battle.posed(event.unit, Pose(at, event.facing), spent={**battle.spent, event.unit: event.spent})


def _mounted(battle: Battle, event: ev.Mounted) -> Battle:
    board = replace(battle.board, poses=_without(battle.poses, event.unit))
    loads = {**battle.loads, event.carrier: event.unit}
    return battle.but(boards=(board,), loads=loads, spent={**battle.spent, **event.spent})


def _dismounted(battle: Battle, event: ev.Dismounted) -> Battle:
    loads, spent = _without(battle.loads, event.carrier), {**battle.spent, **event.spent}
    return battle.posed(event.unit, Pose(event.at, event.facing), loads=loads, spent=spent)


def _fired(battle: Battle, event: ev.Fired) -> Battle:
    return _harmed(battle.but(fired=battle.fired | {event.unit}), event.target, event.effect)


def _called(battle: Battle, event: ev.Called) -> Battle:
    lost = {(battle.side, event.name)} if event.outcome == "shot down" else set()
    return battle.but(used=battle.used | {event.name}, shot_down=battle.shot_down | lost)


def _bailed(battle: Battle, event: ev.Bailed) -> Battle:
    loads, rout = _without(battle.loads, event.carrier), battle.rout
    if not event.survived:
        return battle.but(loads=loads, destroyed=battle.destroyed | {event.unit})
    rout = rout and replace(rout, losers=(*rout.losers, event.unit))
    return battle.posed(event.unit, Pose(event.at, event.facing), loads=loads, rout=rout)


def _lost(battle: Battle, event: ev.Lost) -> Battle:
    battle = _out_of_the_rout(battle, event.unit, paid=not event.cut_off)
    return _harmed(battle, event.unit, "destroyed")


def _fell_back(battle: Battle, event: ev.FellBack) -> Battle:
    return _shifted(_out_of_the_rout(battle, event.unit, paid=False), event)


def _shifted(battle: Battle, event: ev.FellBack | ev.TookGround) -> Battle:
    return battle.posed(event.unit, battle.poses[event.unit]._replace(at=event.to))


def _objective_taken(battle: Battle, event: ev.ObjectiveTaken) -> Battle:
    holders = {**battle.board.holders, event.objective: event.side}
    return battle.but(boards=(replace(battle.board, holders=holders),))


def _harmed(battle: Battle, unit: str, effect: Effect) -> Battle:
    if effect != "destroyed":
        return battle.but(damaged=battle.damaged | {unit}) if effect == "hit" else battle
    board, loads = battle.board, {carrier: load for carrier, load in battle.loads.items() if load != unit}
    if unit in board.poses:
        board = Board(_without(board.poses, unit), board.holders, (*board.wrecks, (unit, board.poses[unit].at)))
    return battle.but(boards=(board,), loads=loads, destroyed=battle.destroyed | {unit})


def _out_of_the_rout(battle: Battle, unit: str, *, paid: bool) -> Battle:
    assert battle.rout
    losers = tuple(loser for loser in battle.rout.losers if loser != unit)
    return battle.but(rout=replace(battle.rout, losers=losers, owed=battle.rout.owed - (1 if paid else 0)))


def _without(mapping: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in mapping.items() if name != key}


_ENTRIES: dict[type, Callable[[Battle, Any], Battle]] = {
    ev.PhaseBegan: _phase_began,
    ev.Summoned: _summoned,
    ev.Placed: _placed,
    ev.Moved: _moved,
    ev.Mounted: _mounted,
    ev.Dismounted: _dismounted,
    ev.Fired: _fired,
    ev.Called: _called,
    ev.Struck: lambda battle, event: _harmed(battle, event.unit, event.effect),
    ev.Bailed: _bailed,
    ev.Fought: lambda battle, event: battle.but(rout=event.rout, used=battle.used.union(event.attackers)),
    ev.Lost: _lost,
    ev.FellBack: _fell_back,
    ev.TookGround: _shifted,
    ev.RoutEnded: lambda battle, _: battle.but(rout=None),
    ev.ObjectiveTaken: _objective_taken,
    ev.Ended: lambda battle, event: battle.but(result=event.result),
}
