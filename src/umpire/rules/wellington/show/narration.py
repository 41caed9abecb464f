"""A line of the log for each event that matters, given the battle just before it.

A game at a real table has no map, and gets the same words with no figures."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from umpire.core.names import counted
from umpire.game.luck import Throw
from umpire.game.scene import Figure, Line, Style
from umpire.game.timetable import Called, Scheduled
from umpire.ground.hex_maps import Hex
from umpire.ground.measure import Point
from umpire.rules.wellington import morale, shock
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.rules import Formation
from umpire.rules.wellington.show.figures import arrow
from umpire.rules.wellington.show.pieces import middle_of
from umpire.rules.wellington.show.words import names, sentences, side_number

Tone = Literal["miss", "hit", "kill"]

BURST = 80
VERBS: dict[ev.Manner, tuple[str, str]] = {
    "sets up": ("is placed in", "are placed in"),
    "marches": ("moves to", "move to"),
    "charges": ("gallops to", "gallop to"),
    "intercepts": ("meets the charge in", "meet the charge in"),
    "advances": ("advances into", "advance into"),
    "retreats": ("retreats to", "retreat to"),
    "withdraws": ("withdraws to", "withdraw to"),
    "flees": ("flees to", "flee to"),
}
FORMS: dict[Formation, str] = {
    "line": "line", "four-ranks": "four ranks", "column": "column", "square": "square", "skirmish": "a skirmish screen",
    "mixte": "l'ordre mixte",
}  # fmt: skip
CHECKS = {
    "W3": ("stands firm before the cavalry", "is shaken by the cavalry"),
    "W10": ("bears the loss of its leader", "is shaken by the loss of its leader"),
    "W13": ("stands firm as the routed pass", "is shaken as the routed pass"),
    "W19": ("stands the fire", "is shaken by the fire"),
    "W24": ("keeps its order after falling back", "loses its order in falling back"),
    "W29": ("turns in good order", "loses its order in turning"),
    "W34": ("takes in the fugitives calmly", "is shaken by the fugitives"),
    "H13": ("moves to intercept", "fails to intercept"),
    "H14": ("stands firm before the Old Guard", "is shaken by the Old Guard"),
}
ENDS: dict[ev.Reason, str] = {"fled": "flees the field", "overrun": "loses its guns, and is eliminated"}
DEFENDERS_ROLLS = "The defender's check", "Reaction fire", "The half point"


def narrate(battle: Battle, event: ev.Event) -> Line | None:
    return None if is_silent(event) else _NARRATORS[type(event)](battle, event)


def is_silent(event: ev.Event) -> bool:
    if isinstance(event, ev.PhaseBegan):
        return event.phase != "command"
    return type(event) not in _NARRATORS


def throws(event: ev.Event, line: Line) -> Iterator[Throw]:
    """Every roll is for the side of its line, but the defender's in an attack. Checks and leaders want it low."""
    for step in line.steps:
        if step.row and step.dice and line.side is not None:
            is_defenders = isinstance(event, ev.Attacked) and step.what in DEFENDERS_ROLLS
            is_a_check = step.result in (morale.PASSES, morale.FAILS)
            is_a_try, wants_low = is_a_check and len({*step.row.results}) > 1, is_a_check or step.rule == "H16"
            yield Throw(line.side ^ is_defenders, step.row.sides, step.dice, step if is_a_try else None, wants_low)


def _phase_began(battle: Battle, event: ev.PhaseBegan) -> Line:
    sides = f"{battle.setting.enemy_of[event.mover]} to strike, {event.mover} to move"
    return Line(f"Turn {event.turn}, {battle.setting.time_of(event.turn)}: {sides}", tone="heading")


def _timetabled(battle: Battle, event: Scheduled | Called) -> Line | None:
    has_news = event.steps or (isinstance(event, Called) and event.turn > 0)
    return _for(battle, event.side, str(event), steps=event.steps) if has_news else None


def _paid(battle: Battle, event: ev.Paid) -> Line:
    why = f"the loss of {battle.unit(event.unit)}" if event.unit else counted(event.brigades, "active brigade")
    text = f"{event.army} army morale falls to {event.left}, for {why}."
    if event.left:
        return _for(battle, event.side, text)
    return _for(battle, event.side, f"{text} The army is demoralised.", tone="kill")


def _activated(battle: Battle, event: ev.Activated) -> Line:
    return _for(battle, event.side, f"{event.brigade} {'becomes active' if event.is_active else 'stands down'}.")


def _announced(battle: Battle, event: ev.Announced) -> Line:
    unit, target = battle.unit(event.unit), battle.unit(event.target)
    if not event.charge:
        return _for(battle, unit.side, f"{unit} will not charge {target}.", tone="miss", steps=event.steps)
    figures = _figure(battle, "threat", unit, target)
    return _for(battle, unit.side, f"{unit} prepares to charge {target}.", steps=event.steps, figures=figures)


def _checked(battle: Battle, event: ev.Checked) -> Line:
    unit, (passed, failed) = battle.unit(event.unit), CHECKS.get(event.rule, ("passes its check", "fails its check"))
    return _for(battle, unit.side, f"{unit} {passed if event.has_passed else failed}.", steps=event.steps)


def _reined(battle: Battle, event: ev.Reined) -> Line:
    unit = battle.unit(event.unit)
    text = f"{unit} {'cannot be held, and gallops on' if event.goes_on else 'reins in'}."
    return _for(battle, unit.side, text, steps=event.steps)


def _moved(battle: Battle, event: ev.Moved) -> Line | None:
    """Units that have just come on are told of together, when they are called. A mere turn is not told."""
    units, pose = [battle.unit(unit) for unit in event.poses], next(iter(event.poses.values()))
    if not (was := battle.poses.get(units[0].id)):
        return None
    if event.manner not in VERBS:
        change = _change(was, pose, is_one=len(units) == 1)
        return _for(battle, units[0].side, f"{names(units)} {change}.") if change else None
    if was.at == pose.at:
        return None
    text = f"{names(units)} {VERBS[event.manner][len(units) > 1]} {pose.at}{', strategically' * event.is_strategic}."
    movers = *event.poses, *(leader.id for leader in battle.leaders_with(units))
    glides = dict.fromkeys(movers, _glide(battle, was, event.path[1:-1], pose))
    return _for(battle, units[0].side, text, glides=glides)


def _glide(battle: Battle, start: ev.Pose, between: Sequence[Hex], end: ev.Pose) -> tuple[Point, ...]:
    if not (plan := battle.setting.scenario.map):
        return ()
    return middle_of(battle, start), *map(plan.center_of, () if end.wing else between), middle_of(battle, end)


def _change(was: ev.Pose, pose: ev.Pose, *, is_one: bool) -> str:
    if (pose.formation, bool(pose.wing)) == (was.formation, bool(was.wing)):
        return ""
    if pose.formation not in FORMS:
        return {"limbered": "limbers up", "deployed": "unlimbers"}.get(pose.formation, "leaves its guns")
    extended = " across two hexes" * bool(pose.wing and pose.formation == "line")
    return f"form{'s' * is_one} {FORMS[pose.formation]}{extended}"


def _reserved(battle: Battle, event: ev.Reserved) -> Line:
    units = [battle.unit(unit) for unit in event.units]
    how = "held in reserve" if event.is_marked else "no longer in reserve"
    return _for(battle, units[0].side, f"{names(units)} {'are' if units[1:] else 'is'} {how}.")


def _rode(battle: Battle, event: ev.Rode) -> Line | None:
    leader = battle.setting.leaders[event.leader]
    is_news = leader.id in battle.escorts
    return _for(battle, leader.side, f"{leader} joins {battle.unit(event.unit)}.") if is_news else None


def _risked(battle: Battle, event: ev.Risked) -> Line:
    leader = battle.setting.leaders[event.leader]
    tone = "plain" if event.fate == "unhurt" else "kill"
    return _for(battle, leader.side, f"{leader} is {event.fate}.", tone=tone, steps=event.steps)


def _fired(battle: Battle, event: ev.Fired) -> Line:
    unit, target, shot = battle.unit(event.unit), battle.unit(event.target), event.shot
    tone: Tone = "hit" if shot.is_hit else "miss"
    result = f"{shot.loss} SP lost" if shot.loss else "a hit, but no loss" if shot.is_hit else "no effect"
    figures = *_figure(battle, "shot", unit, target), *_figure(battle, tone, target)
    return _for(
        battle, unit.side, f"{unit} fires at {target}: {result}.", tone=tone, steps=event.steps, figures=figures
    )


def _attacked(battle: Battle, event: ev.Attacked) -> Line:
    units, target, clash = [battle.unit(unit) for unit in event.units], battle.unit(event.target), event.clash
    verb = ("charge" if units[0].type.arm == "cavalry" else "attack") + "s" * (len(units) == 1)
    blows = {units[0]: clash.attacker, target: clash.defender}
    losses = (f"{unit.id} loses {blow.loss} SP." for unit, blow in blows.items() if blow.loss)
    text = sentences(f"{names(units)} {verb} {target}: {_verdict(clash)}.", *losses)
    bursts = (burst for unit, blow in blows.items() if blow for burst in _figure(battle, "hit", unit))
    figures = *_figure(battle, "threat", units[0], target), *bursts
    tone = "hit" if clash.defender else "miss"
    return _for(battle, units[0].side, text, tone=tone, steps=event.steps, figures=figures)


def _verdict(clash: shock.Clash) -> str:
    if clash.outcome in (shock.BREAKS, shock.FALTERS):
        return "the defender breaks before contact" if clash.outcome == shock.BREAKS else "the attack falters"
    blows = {"defender": clash.defender, "attacker": clash.attacker}
    fates = (f"the {who} is {'broken' if b.disorders > 1 else 'thrown back'}" for who, b in blows.items() if b.retreat)
    return ", and ".join(fates) or "neither gives way"


def _changed(battle: Battle, event: ev.Changed) -> Line | None:
    unit, was, now = battle.unit(event.unit), battle.conditions[event.unit], event.now
    if not now.strength:
        text = f"{unit} {ENDS.get(event.reason, 'is eliminated')}."
        return _for(battle, unit.side, text, tone="kill", figures=_figure(battle, "kill", unit))
    if event.reason == "no way back" and now.strength < was.strength:
        return _for(
            battle, unit.side, f"{unit} has no way back, and loses {was.strength - now.strength} SP.", tone="hit"
        )
    if now.order != was.order:
        return _reordered(battle, unit, event)
    if now.ammunition > was.ammunition:
        return _for(battle, unit.side, f"{unit} runs low on ammunition.")
    found = "finds" if now.ammunition < was.ammunition else "finds no"
    return _for(battle, unit.side, f"{unit} {found} ammunition.", steps=event.steps) if event.steps else None


def _reordered(battle: Battle, unit: Unit, event: ev.Changed) -> Line:
    if event.reason in ("rally", "steadied"):
        how = "is back in good order" if event.now.order == "good" else "rallies, but is still disordered"
        return _for(battle, unit.side, f"{unit} {how}.", steps=event.steps)
    if event.reason == "charge":
        return _for(battle, unit.side, f"{unit} ends its charge in disorder.")
    text = f"{unit} {'routs' if event.now.order == 'routed' else 'is disordered'}."
    return _for(battle, unit.side, text, tone="kill" if event.now.order == "routed" else "hit", steps=event.steps)


def _revealed(battle: Battle, event: ev.Revealed) -> Line:
    side = battle.unit(battle.setting.sheets[event.anchor][0]).side
    return _for(battle, side, f"Sheet {event.anchor} is seen: {counted(len(event.poses), 'unit')} in all.", tone="hit")


def _taken(battle: Battle, event: ev.Taken) -> Line:
    if event.side:
        return _for(battle, event.side, f"{event.place} is now in {event.side} hands.")
    return Line(f"{event.place} is no longer held.")


def _ended(battle: Battle, event: ev.Ended) -> Line:
    winner = f": {event.result.winner}" if event.result.winner else ""
    return Line(f"{event.result.level}{winner}. {event.result.reason}", tone="heading")


def _for(battle: Battle, side: str, text: str, **parts: Any) -> Line:
    return Line(text, side_number(battle, side), **parts)


def _figure(battle: Battle, style: Style, *units: Unit) -> tuple[Figure, ...]:
    """On one unit, or from one to another."""
    if not (battle.is_on_hexes and all(unit.id in battle.poses for unit in units)):
        return ()
    points = tuple(middle_of(battle, battle.poses[unit.id]) for unit in units)
    return (arrow(style, *points) if points[1:] else Figure(style, (points,), BURST),)


_NARRATORS: dict[type, Callable[[Battle, Any], Line | None]] = {
    ev.PhaseBegan: _phase_began,
    Scheduled: _timetabled,
    Called: _timetabled,
    ev.Paid: _paid,
    ev.Activated: _activated,
    ev.Announced: _announced,
    ev.Checked: _checked,
    ev.Reined: _reined,
    ev.Moved: _moved,
    ev.Reserved: _reserved,
    ev.Rode: _rode,
    ev.Risked: _risked,
    ev.Fired: _fired,
    ev.Attacked: _attacked,
    ev.Changed: _changed,
    ev.Revealed: _revealed,
    ev.Secret: lambda battle, event: narrate(battle, event.event),
    ev.Taken: _taken,
    ev.Ended: _ended,
}
