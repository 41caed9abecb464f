"""The next state after each event. Nothing here reads a chart or measures."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from umpire.game.timetable import Called, Scheduled, Timetable
from umpire.ground.measure import bearing, point
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.battle.setting import Setting
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.command import BLUNDER, OBEYED
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.scenario import Formation


def opening(setting: Setting) -> Battle:
    scenario, poses = setting.scenario, _fixed_poses(setting)
    holders = scenario.first_holders(scenario)
    return Battle(
        setting, setting.second, timetable=Timetable(entered=dict.fromkeys(poses, 0)), holders=holders, poses=poses
    )


def _fixed_poses(setting: Setting) -> dict[str, Pose]:
    """Units with a place but no facing look at the middle of the table."""
    poses = {}
    for unit, (group, enlisted) in setting.enlisted.items():
        troops, formation = enlisted.troops, group.formation
        if troops.at and isinstance(formation, Formation):
            facings = troops.facing, formation.facing, bearing(point(troops.at), setting.plan.center)
            poses[unit] = Pose(point(troops.at), next(f for f in facings if f is not None) % 360, formation.column)
    return poses


def apply(battle: Battle, event: ev.Event) -> Battle:
    return _ENTRIES[type(event)](battle, event)


def _phase_began(battle: Battle, event: ev.PhaseBegan) -> Battle:
    """A16: loose hits do not outlast the half-turn."""
    battle = replace(battle, turn=event.turn, side=event.side, phase=event.phase)
    if event.phase != "arrivals":
        return battle
    strengths = {unit: Strength(strength.stands) for unit, strength in battle.strengths.items()}
    none = frozenset[str]()
    return replace(
        battle, strengths=strengths, moves={}, led={}, finished=none, halted=none, spent=none, charged=none, fought=()
    )


def _timetabled(battle: Battle, event: Scheduled | Called) -> Battle:
    return replace(battle, timetable=battle.timetable.after(event))


def _ford_tried(battle: Battle, event: ev.FordTried) -> Battle:
    real = battle.real_fords | {event.ford} if event.is_real else battle.real_fords
    return replace(battle, tried_fords=battle.tried_fords | {event.ford}, real_fords=real)


def _placed(battle: Battle, event: ev.Placed) -> Battle:
    poses = {**battle.poses, event.unit: event.pose} if event.pose else battle.poses
    return replace(battle, poses=poses, timetable=battle.timetable.with_entry(battle.unit(event.unit).id, battle.turn))


def _posted(battle: Battle, event: ev.Posted) -> Battle:
    commander = battle.setting.commanders[event.commander].id
    finished = battle.finished | {commander} if commander in battle.posts else battle.finished
    return replace(battle, posts={**battle.posts, commander: event.at}, finished=finished)


def _commanded(battle: Battle, event: ev.Commanded) -> Battle:
    battle = replace(battle, led={**battle.led, event.commander: event.units})
    if event.outcome == OBEYED:
        return battle
    spent = battle.spent.union(event.units) if event.outcome == BLUNDER else battle.spent
    halted = battle.halted.union(event.units, [event.commander])
    return replace(battle, halted=halted, finished=battle.finished.union(event.units), spent=spent)


def _moved(battle: Battle, event: ev.Moved) -> Battle:
    """A unit that moves leaves any melee that it was in."""
    units = [battle.standing(route.unit).id for route in event.routes]
    return replace(
        battle,
        poses={**battle.poses, **{route.unit: route.legs[-1] for route in event.routes if route.legs}},
        moves={**battle.moves, **{unit: battle.moves.get(unit, 0) + 1 for unit in units}},
        finished=battle.finished.union(event.finished),
        charged=battle.charged.union(contact.attacker for contact in event.contacts),
        contacts=(*(c for c in battle.contacts if not {*c.units} & {*units}), *event.contacts),
    )


def _shot(battle: Battle, event: ev.Shot) -> Battle:
    battle = replace(battle, spent=battle.spent | {event.unit}, finished=battle.finished | {event.unit})
    return with_strengths(battle, {event.target: event.left})


def _fought(battle: Battle, event: ev.Fought) -> Battle:
    left = dict(zip(event.contact.units, (event.clash.attacker, event.clash.defender), strict=True))
    return with_strengths(replace(battle, fought=(*battle.fought, event.contact)), left)


def with_strengths(battle: Battle, left: Mapping[str, Strength]) -> Battle:
    gone = {battle.unit(unit).id for unit, strength in left.items() if not strength.stands}
    return replace(
        battle,
        strengths={**battle.strengths, **left},
        poses={unit: pose for unit, pose in battle.poses.items() if unit not in gone},
        contacts=tuple(contact for contact in battle.contacts if gone.isdisjoint(contact.units)),
    )


_ENTRIES: dict[type, Callable[[Battle, Any], Battle]] = {
    ev.PhaseBegan: _phase_began,
    Scheduled: _timetabled,
    Called: _timetabled,
    ev.FordsHidden: lambda battle, event: replace(battle, real_fords=frozenset(event.real)),
    ev.FordTried: _ford_tried,
    ev.RiverWatched: lambda battle, event: replace(battle, is_flooded=event.has_risen),
    ev.Placed: _placed,
    ev.Posted: _posted,
    ev.Commanded: _commanded,
    ev.Moved: _moved,
    ev.Shot: _shot,
    ev.Fought: _fought,
    ev.Trapped: lambda battle, event: with_strengths(battle, {event.unit: event.left}),
    ev.Taken: lambda battle, event: replace(battle, holders={**battle.holders, event.objective: event.side}),
    ev.Ended: lambda battle, event: replace(battle, result=event.result),
}
