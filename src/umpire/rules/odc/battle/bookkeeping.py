"""The next state after each event. Nothing here reads a chart or measures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from umpire.ground.measure import bearing
from umpire.rules.odc.actions import Watch
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle, Pose, Sighting, Standing, troops_at
from umpire.rules.odc.damage import Effect


def opening(setting: Setting) -> Battle:
    """Units with a place but no facing look at the middle of the table. With OH9, each side sets up unseen."""
    scenario, center = setting.scenario, setting.scenario.table.center
    units = [unit for side, f in setting.formations if not f.arrives for unit in setting.units_of(side, f.name)]
    poses = {u.id: Pose(u.start, bearing(u.start, center) if u.facing is None else u.facing) for u in units if u.start}
    return Battle(
        setting=setting,
        side=scenario.attacker,
        first=scenario.attacker,
        formations={
            (s.name, f.name): _mustered(setting.units_of(s.name, f.name)) for s in scenario.sides for f in s.formations
        },
        poses=poses,
        troops=troops_at(setting, poses),
        holders=scenario.first_holders(scenario),
        hidden=frozenset(unit.id for unit in units if setting.options.hidden == "on"),
        zones=_zones_of(units, setting),
        loads=loads_of(units),
    )


def _mustered(units: Sequence[Unit]) -> Standing:
    hq = min(units, key=lambda unit: (not unit.named_hq, unit.type.role != "command"))
    return Standing(tuple(unit.id for unit in units), hq.id, hq.formation.command, hq.formation.grade)


def _zones_of(units: Iterable[Unit], setting: Setting) -> dict[str, str]:
    return {unit.id: setting.scenario.zone_named(unit.formation.zone).name for unit in units if unit.formation.zone}


def loads_of(units: Iterable[Unit]) -> dict[str, str]:
    """As the scenario loads them."""
    return {unit.carrier: unit.id for unit in units if unit.carrier}


def apply(battle: Battle, event: ev.Event) -> Battle:
    return _ENTRIES[type(event)](battle, event)


def after(battle: Battle, events: Iterable[ev.Event]) -> Battle:
    return reduce(apply, events, battle)


def _phase_began(battle: Battle, event: ev.PhaseBegan) -> Battle:
    if battle.suppressed or battle.hasty or battle.zones:
        battle = _lapsed(battle)
    if event.phase in ("reinforcements", "initiative"):
        first = event.side if battle.phase == "initiative" else battle.first  # whoever plays next opens the turn
        battle = battle.in_a_fresh_half(first)
    return battle.in_phase(event.turn, event.side, event.phase)


def _lapsed(battle: Battle) -> Battle:
    """Without what ends with the phase."""
    units = battle.setting.units
    if battle.phase == "move-fire" and (battle.suppressed or battle.hasty):
        suppressed = {unit: phases - 1 for unit, phases in battle.suppressed.items() if phases > 1}
        hasty = frozenset(unit for unit in battle.hasty if units[unit].side != battle.side)
        return battle.but(suppressed=suppressed, hasty=hasty)
    if battle.phase in ("set-up", "reinforcements") and battle.zones:
        placed = {*battle.poses, *(load for carrier, load in battle.loads.items() if carrier in battle.poses)}
        return battle.but(
            zones={u: zone for u, zone in battle.zones.items() if u not in placed or units[u].side != battle.side}
        )
    return battle


def _summoned(battle: Battle, event: ev.Summoned) -> Battle:
    if not event.arrived:
        return battle
    units = battle.setting.units_of(event.side, event.formation)
    zones, loads = {**battle.zones, **_zones_of(units, battle.setting)}, {**battle.loads, **loads_of(units)}
    return battle.but(arrived=battle.arrived | {(event.side, event.formation)}, zones=zones, loads=loads)


def _entering(battle: Battle, event: ev.Entering) -> Battle:
    return battle.but(
        zones={**battle.zones, **dict.fromkeys(event.units, event.zone)}, loads={**battle.loads, **event.loads}
    )


def _placed(battle: Battle, event: ev.Placed) -> Battle:
    if event.unit in battle.loads.values():
        battle = battle.but(loads=_unloaded(battle, event.unit))
    spent = {event.unit: 0} if battle.phase == "reinforcements" else None
    return battle.posed(event.unit, Pose(event.at, event.facing), spent)


def _moved(battle: Battle, event: ev.Moved) -> Battle:
    at = event.path[-1] if event.path else battle.poses[event.unit].at
    return battle.posed(event.unit, Pose(at, event.facing), {event.unit: event.spent})


def _mounted(battle: Battle, event: ev.Mounted) -> Battle:
    loads = {**battle.loads, event.carrier: event.unit}
    return battle.lifted(event.unit, loads=loads, spent={**battle.spent, **event.spent})


def _dismounted(battle: Battle, event: ev.Dismounted) -> Battle:
    battle = battle.but(loads=without(battle.loads, event.carrier))
    return battle.posed(event.unit, Pose(event.at, event.facing), event.spent)


def _left(battle: Battle, event: ev.Left) -> Battle:
    gone = {unit for unit in (event.unit, event.load) if unit and event.to is None}
    parts = {name: without(getattr(battle, name), event.unit) for name in ("poses", "loads", "watches", "bound")}
    return battle.but(**parts, withdrawn=battle.withdrawn | gone)


def _bound(battle: Battle, event: ev.Bound) -> Battle:
    bound = {**battle.bound, **dict.fromkeys(event.units, event.to)}
    return battle.but(bound={unit: board for unit, board in bound.items() if board})


def _resumed(battle: Battle, event: ev.Resumed) -> Battle:
    march = battle.march and (replace(battle.march[0], asked=event.until is not None), *battle.march[1:])
    return battle.but(halt=None, march=march, holding_fire=battle.holding_fire or event.until == "phase")


def _watching(battle: Battle, event: ev.Watching) -> Battle:
    watches = {**battle.watches, **dict.fromkeys(event.units, event.order)}
    return battle.but(watches={unit: order for unit, order in watches.items() if order != Watch()})


def _fired(battle: Battle, event: ev.Fired) -> Battle:
    fired = {**battle.fired, event.unit: (*battle.fired.get(event.unit, ()), event.target)}
    if battle.setting.units[event.unit].side != battle.side:
        battle = battle.but(fired=fired, hasty=battle.hasty | {event.unit})
    elif event.unit not in battle.spent:
        battle = battle.but(fired=fired, fired_first=battle.fired_first | {event.unit})
    else:
        battle = battle.but(fired=fired)
    return _harmed(battle, event.target, event.effect)


def _suppressed(battle: Battle, event: ev.Suppressed) -> Battle:
    return battle.but(suppressed={**battle.suppressed, event.unit: event.phases})


def _called(battle: Battle, event: ev.Called) -> Battle:
    lost = battle.shot_down | {(battle.side, event.name)} if event.outcome == "shot down" else battle.shot_down
    return battle.but(used=battle.used | {event.name}, shot_down=lost)


def _bailed(battle: Battle, event: ev.Bailed) -> Battle:
    loads, rout = without(battle.loads, event.carrier), battle.rout
    if not event.survived:
        return battle.but(loads=loads, destroyed=battle.destroyed | {event.unit})
    rout = rout and replace(rout, losers=(*rout.losers, event.unit))
    battle = battle.but(loads=loads, rout=rout).posed(event.unit, Pose(event.at, event.facing))
    if event.carrier in battle.spent and battle.phase == "move-fire":  # caught on the move: its turn is over
        return battle.but(spent={**battle.spent, event.unit: battle.allowance(battle.unit(event.unit))})
    return battle


def _lost(battle: Battle, event: ev.Lost) -> Battle:
    battle = _out_of_the_rout(battle, event.unit, paid=not event.cut_off)
    return _harmed(battle, event.unit, "destroyed")


def _fell_back(battle: Battle, event: ev.FellBack) -> Battle:
    return _shifted(_out_of_the_rout(battle, event.unit, paid=False), event)


def _shifted(battle: Battle, event: ev.FellBack | ev.TookGround) -> Battle:
    return battle.posed(event.unit, Pose(event.to, battle.poses[event.unit].facing))


def _paced(battle: Battle, event: ev.Paced) -> Battle:
    return battle.but(allowances={**battle.allowances, (battle.side, event.formation): event.allowance})


def _checked(battle: Battle, event: ev.Checked) -> Battle:
    checked = {} if event.losses is None else {"checked": event.losses}
    formation = event.side, event.formation
    battle = battle.but(used=battle.used | {": ".join(formation)}) if battle.phase == "morale" else battle
    return restated(battle, formation, spirit=event.spirit, **checked)


def _promoted(battle: Battle, event: ev.Promoted) -> Battle:
    return restated(battle, battle.formation_id(battle.unit(event.unit)), hq=event.unit, rating=event.rating)


def restated(battle: Battle, formation: FormationId, **changes: Any) -> Battle:
    return battle.but(formations={**battle.formations, formation: replace(battle.formations[formation], **changes)})


def _spotted(battle: Battle, event: ev.Spotted) -> Battle:
    seen = {unit: sighting for unit, sighting in battle.last_seen.items() if unit not in (event.unit, event.load)}
    return battle.but(hidden=battle.hidden - {event.unit, event.load}, last_seen=seen)


def _hid(battle: Battle, event: ev.Hid) -> Battle:
    seen = {**battle.last_seen, event.unit: Sighting(battle.poses[event.unit].at, battle.turn)}
    return battle.but(hidden=battle.hidden | {event.unit, battle.loads.get(event.unit, event.unit)}, last_seen=seen)


def _sheltered(battle: Battle, event: ev.Sheltered) -> Battle:
    return battle.but(sheltered=battle.sheltered | {event.unit} if event.cover else battle.sheltered - {event.unit})


def _harmed(battle: Battle, unit: str, effect: Effect) -> Battle:
    if effect != "destroyed":
        return battle.but(damaged=battle.damaged | {unit}) if effect == "hit" else battle
    wrecks = (*battle.wrecks, (unit, battle.poses[unit].at)) if unit in battle.poses else battle.wrecks
    return battle.lifted(unit, wrecks=wrecks, loads=_unloaded(battle, unit), destroyed=battle.destroyed | {unit})


def _unloaded(battle: Battle, unit: str) -> Mapping[str, str]:
    if unit not in battle.loads.values():
        return battle.loads
    return {carrier: load for carrier, load in battle.loads.items() if load != unit}


def _out_of_the_rout(battle: Battle, unit: str, *, paid: bool) -> Battle:
    assert battle.rout
    return battle.but(rout=battle.rout.without(unit, paid=paid))


def without(mapping: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in mapping.items() if name != key}


_ENTRIES: dict[type, Callable[[Battle, Any], Battle]] = {
    ev.PhaseBegan: _phase_began,
    ev.Briefed: lambda battle, event: battle.but(briefing=event),
    ev.Summoned: _summoned,
    ev.Entering: _entering,
    ev.Placed: _placed,
    ev.Paced: _paced,
    ev.OutOfCommand: lambda battle, event: battle.but(adrift=event.units),
    ev.Underway: lambda battle, event: battle.but(march=event.legs),
    ev.Halted: lambda battle, event: battle.but(halt=event.move),
    ev.Resumed: _resumed,
    ev.Watching: _watching,
    ev.Moved: _moved,
    ev.Mounted: _mounted,
    ev.Dismounted: _dismounted,
    ev.Bound: _bound,
    ev.Left: _left,
    ev.Fired: _fired,
    ev.Suppressed: _suppressed,
    ev.Called: _called,
    ev.Struck: lambda battle, event: _harmed(battle, event.unit, event.effect),
    ev.Bailed: _bailed,
    ev.Fought: lambda battle, event: battle.but(rout=event.rout, used=battle.used.union(event.attackers)),
    ev.Lost: _lost,
    ev.FellBack: _fell_back,
    ev.TookGround: _shifted,
    ev.RoutEnded: lambda battle, _: battle.but(rout=None),
    ev.Checked: _checked,
    ev.Promoted: _promoted,
    ev.Sheltered: _sheltered,
    ev.Spotted: _spotted,
    ev.Hid: _hid,
    ev.Searched: lambda battle, event: battle.but(last_seen=without(battle.last_seen, event.unit)),
    ev.Looked: lambda battle, _: battle,
    ev.Secret: lambda battle, event: apply(battle, event.event),
    ev.ObjectiveTaken: lambda battle, event: battle.but(holders={**battle.holders, event.objective: event.side}),
    ev.Ended: lambda battle, event: battle.but(result=event.result),
}
