"""The next state after each event. Nothing here reads a chart or measures."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from umpire.game.timetable import Called, Scheduled
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.battle.state import Battle

NONE = frozenset[Any]()
Books = TypeVar("Books", bound=Battle)


def opening(setting: Setting) -> Battle:
    """Before anyone is on the map."""
    scenario, units = setting.scenario, setting.units.values()
    return Battle(
        setting,
        setting.second,
        conditions={unit.id: ev.Condition(unit.strength) for unit in units},
        morale={key: army.morale for key, army in setting.armies.items()},
        active=frozenset(unit.brigade_key for unit in units if unit.brigade.active or unit.brigade.arrives),
        holders={place: scenario.side_named(o.held_by) for place, o in setting.places.items() if o.held_by},
    )


def apply(battle: Books, event: ev.Event) -> Books:
    after: Books = _ENTRIES[type(event)](battle, event)
    return after


def _phase_began(battle: Battle, event: ev.PhaseBegan) -> Battle:
    battle = replace(battle, turn=event.turn, mover=event.mover, phase=event.phase, roused=NONE, done=NONE)
    battle = replace(battle, attacks={}, shaken=NONE, to_fire=battle.striker, fire_orders={})
    if event.phase == "command":
        return replace(battle, charges={}, reserves=(), points={}, has_fired=NONE)
    if event.phase == "formation":
        return replace(battle, strategic=frozenset(u for u in battle.strategic if battle.unit(u).side != event.mover))
    return battle


def _timetabled(battle: Battle, event: Scheduled | Called) -> Battle:
    return replace(battle, timetable=battle.timetable.after(event))


def _activated(battle: Battle, event: ev.Activated) -> Battle:
    brigade = {battle.setting.brigades[event.side, event.brigade].key}
    if event.is_active:
        return replace(battle, active=battle.active | brigade, roused=battle.roused | brigade)
    return replace(battle, active=battle.active - brigade)


def _announced(battle: Battle, event: ev.Announced) -> Battle:
    charges = {**battle.charges, event.unit: event.charge} if event.charge else battle.charges
    return replace(battle, charges=charges, done=battle.done.union(_ids_with(battle, event.unit)))


def _ids_with(battle: Battle, unit: str) -> list[str]:
    at = battle.poses[unit].at if unit in battle.poses else None
    return [unit, *(other for other, pose in battle.poses.items() if pose.at == at)]


def _charge_ended(battle: Battle, event: ev.ChargeEnded) -> Battle:
    return replace(battle, charges={u: c for u, c in battle.charges.items() if {*c.units}.isdisjoint(event.units)})


def _checked(battle: Battle, event: ev.Checked) -> Battle:
    if event.rule == "H13":
        return replace(battle, done=battle.done.union(_ids_with(battle, event.unit)))
    if event.rule == "H14" and not event.has_passed:
        return replace(battle, shaken=battle.shaken | {event.unit})
    return battle


def _moved(battle: Battle, event: ev.Moved) -> Battle:
    poses, timetable = dict(battle.poses), battle.timetable
    for unit, pose in event.poses.items():
        if unit not in poses:
            timetable = timetable.with_entry(battle.unit(unit).id, battle.turn)
        elif poses[unit].at != pose.at:
            del poses[unit]
        poses[unit] = pose
    points = battle.points if event.points is None else {**battle.points, **dict.fromkeys(event.poses, event.points)}
    strategic = battle.strategic.union(event.poses) if event.is_strategic else battle.strategic
    forms_mixte = battle.phase == "formation" and any(pose.formation == "mixte" for pose in event.poses.values())
    done = battle.done.union(event.poses) if forms_mixte else battle.done
    return replace(battle, poses=poses, timetable=timetable, points=points, strategic=strategic, done=done)


def _stacked(battle: Battle, event: ev.Stacked) -> Battle:
    return replace(battle, poses={unit: battle.poses[unit] for unit in (*event.units, *battle.poses)})


def _reserved(battle: Battle, event: ev.Reserved) -> Battle:
    others = tuple(stack for stack in battle.reserves if stack != event.units)
    return replace(battle, reserves=(*others, event.units) if event.is_marked else others)


def _rode(battle: Battle, event: ev.Rode) -> Battle:
    leader = battle.setting.leaders[event.leader].id
    points = {**battle.points, leader: 0} if event.is_a_move else battle.points
    return replace(battle, escorts={**battle.escorts, leader: battle.unit(event.unit).id}, points=points)


def _risked(battle: Battle, event: ev.Risked) -> Battle:
    if event.fate == "unhurt":
        return battle
    leader = battle.setting.leaders[event.leader].id
    return replace(battle, fallen=battle.fallen | {leader}, escorts=_without(battle.escorts, leader))


def _fired(battle: Battle, event: ev.Fired) -> Battle:
    battle = replace(battle, has_fired=battle.has_fired | {event.unit})
    if event.is_reaction:
        return battle
    return replace(battle, done=battle.done | {event.unit}, to_fire=battle.unit(event.target).side)


def _declared(battle: Battle, event: ev.Declared) -> Battle:
    return replace(battle, attacks={**battle.attacks, **{u: battle.attacks.get(u, 0) + 1 for u in event.units}})


def _changed(battle: Battle, event: ev.Changed) -> Battle:
    poses = battle.poses if event.now.strength else _without(battle.poses, event.unit)
    return replace(battle, conditions={**battle.conditions, battle.unit(event.unit).id: event.now}, poses=poses)


def _taken(battle: Battle, event: ev.Taken) -> Battle:
    holders = {**battle.holders, event.place: event.side} if event.side else _without(battle.holders, event.place)
    return replace(battle, holders=holders)


def _without(entries: Mapping[str, Any], gone: str) -> dict[str, Any]:
    return {name: entry for name, entry in entries.items() if name != gone}


_ENTRIES: dict[type, Callable[[Any, Any], Any]] = {
    ev.PhaseBegan: _phase_began,
    Scheduled: _timetabled,
    Called: _timetabled,
    ev.Paid: lambda battle, event: replace(battle, morale={**battle.morale, (event.side, event.army): event.left}),
    ev.Activated: _activated,
    ev.Announced: _announced,
    ev.ChargeEnded: _charge_ended,
    ev.Checked: _checked,
    ev.Reined: lambda battle, event: battle,
    ev.Moved: _moved,
    ev.Stacked: _stacked,
    ev.Reserved: _reserved,
    ev.Rode: _rode,
    ev.Risked: _risked,
    ev.Fired: _fired,
    ev.FireOrdered: lambda battle, event: replace(battle, fire_orders={**battle.fire_orders, event.side: event.order}),
    ev.FirePassed: lambda battle, event: replace(battle, to_fire=event.to),
    ev.Declared: _declared,
    ev.Attacked: lambda battle, event: replace(battle, has_fired=battle.has_fired.union(event.firers)),
    ev.Changed: _changed,
    ev.Revealed: lambda battle, event: replace(battle, revealed=battle.revealed | {event.anchor}),
    ev.Secret: lambda battle, event: apply(battle, event.event),
    ev.Awaited: lambda battle, event: replace(battle, tasks=event.tasks),
    ev.Taken: _taken,
    ev.Ended: lambda battle, event: replace(battle, result=event.result),
}
