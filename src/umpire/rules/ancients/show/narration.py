"""A line of the log for each event, given the battle just before it."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from umpire.core.names import counted, listing
from umpire.game.luck import Throw
from umpire.game.scene import Figure, Line, Style
from umpire.game.timetable import Called, Scheduled
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.command import BLUNDER, OBEYED
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.show.words import loss_words, names, side_number

Tone = Literal["miss", "hit", "kill"]

VERBS: dict[ev.Manner, tuple[str, str]] = {
    "marches": ("moves", "move"),
    "charges": ("charges", "charge"),
    "crosses": ("spends the turn crossing the river", "spend the turn crossing the river"),
    "blunders": ("falls back in confusion", "fall back in confusion"),
    "falls back": ("falls back", "fall back"),
    "presses on": ("takes the ground", "take the ground"),
}
VERDICTS = {
    "attacker-broken": "{attacker} is broken by {defender}.",
    "attacker-driven-back": "{attacker} is beaten off by {defender}.",
    "locked": "{attacker} and {defender} are locked in melee.",
    "defender-driven-back": "{attacker} beats {defender}.",
    "defender-broken": "{attacker} breaks {defender}.",
}


def narrate(battle: Battle, event: ev.Event) -> Line | None:
    return _NARRATORS[type(event)](battle, event)


def throws(line: Line) -> Iterator[Throw]:
    """Every roll is for the side of its line, but the defender's in a melee."""
    for step in line.steps:
        if step.row and step.dice and line.side is not None:
            side = 1 - line.side if step.what == "Defense" else line.side
            is_a_try = len({*step.row.results}) == 2
            yield Throw(side, step.row.sides, step.dice, step if is_a_try else None)


def _phase_began(battle: Battle, event: ev.PhaseBegan) -> Line | None:
    headings = {"fords": "{side} chooses the fords", "set-up": "{side} sets up", "arrivals": "Turn {turn}: {side}"}
    if event.phase == "set-up" and all(group.formation.arrives for group in battle.setting.groups[event.side]):
        return None
    heading = headings.get(event.phase, "").format(side=event.side, turn=event.turn)
    return Line(heading, side_number(battle, event.side), "heading") if heading else None


def _timetabled(battle: Battle, event: Scheduled | Called) -> Line | None:
    is_news = event.steps or (isinstance(event, Called) and event.turn)
    return Line(str(event), side_number(battle, event.side), steps=event.steps) if is_news else None


def _fords_hidden(battle: Battle, event: ev.FordsHidden) -> Line:
    return Line(
        f"{event.side} has chosen the real fords{f': {listing(event.real)}' * bool(event.real)}.",
        side_number(battle, event.side),
    )


def _ford_tried(battle: Battle, event: ev.FordTried) -> Line:
    unit = battle.unit(event.unit)
    finds = "gives away the" if unit.side == battle.setting.hider else "finds a" if event.is_real else "finds no"
    return _about(battle, unit, f"{unit} {finds} ford at {event.ford}.")


def _river_watched(battle: Battle, event: ev.RiverWatched) -> Line:
    text = (
        "The river is in flood. It can be waded only at the fords." if event.has_risen else "The river does not rise."
    )
    return Line(text, side_number(battle, battle.setting.second), steps=event.steps)


def _placed(battle: Battle, event: ev.Placed) -> Line:
    unit = battle.unit(event.unit)
    return _about(battle, unit, f"{unit} {'is placed' if not battle.turn or unit.id in battle.poses else 'comes on'}.")


def _posted(battle: Battle, event: ev.Posted) -> Line:
    commander, start = battle.setting.commanders[event.commander], battle.posts.get(event.commander)
    text = f"{commander} rides on." if start else f"{commander} joins {commander.group.formation.name}."
    return Line(text, side_number(battle, commander.side), glides={commander.id: (start, event.at)} if start else {})


def _commanded(battle: Battle, event: ev.Commanded) -> Line:
    commander, units = battle.setting.commanders[event.commander], names(map(battle.unit, event.units)) or "a brigade"
    if event.outcome == OBEYED:
        return Line(f"{commander} orders {units}.", side_number(battle, commander.side), steps=event.steps)
    fails = "blunders in ordering" if event.outcome == BLUNDER else "fails to order"
    text = f"{commander} {fails} {units}, and gives no more orders this turn."
    return Line(text, side_number(battle, commander.side), "miss", event.steps)


def _moved(battle: Battle, event: ev.Moved) -> Line:
    units = [battle.unit(route.unit) for route in event.routes if route.legs] or [
        battle.unit(r.unit) for r in event.routes
    ]
    paths = {r.unit: (battle.poses[r.unit].at, *(leg.at for leg in r.legs)) for r in event.routes if r.legs}
    charges = " ".join(f"{battle.unit(c.attacker)} charges {_struck(battle, c)}." for c in event.contacts)
    return _about(battle, units[0], charges or f"{names(units)} {VERBS[event.manner][len(units) > 1]}.", glides=paths)


def _struck(battle: Battle, contact: ev.Contact) -> str:
    part = {"front": "", "rear": "the rear of "}.get(contact.face, "the flank of ")
    return f"{part}{battle.unit(contact.defender)}"


def _shot(battle: Battle, event: ev.Shot) -> Line:
    unit, target = battle.unit(event.unit), battle.unit(event.target)
    loss = loss_words(target, battle.strength(target), event.left)
    text = f"{unit} shoots at {target}: {counted(event.hits, 'hit')}. {loss}"
    tone = _tone(battle.strength(target), event.left)
    flight = [Figure("shot", ((battle.at(unit), battle.at(target)),))] if unit.id in battle.poses else []
    return _about(
        battle, unit, text.strip(), tone=tone, steps=event.steps, figures=(*flight, *_burst(battle, tone, target))
    )


def _fought(battle: Battle, event: ev.Fought) -> Line:
    attacker, defender = map(battle.unit, event.contact.units)
    left = {attacker: event.clash.attacker, defender: event.clash.defender}
    verdict = VERDICTS[event.clash.outcome].format(attacker=attacker, defender=defender)
    losses = (loss_words(unit, battle.strength(unit), after) for unit, after in left.items())
    tones = {unit: _tone(battle.strength(unit), after) for unit, after in left.items()}
    bursts = tuple(burst for unit, tone in tones.items() if tone != "miss" for burst in _burst(battle, tone, unit))
    worst = max(tones.values(), key=("miss", "hit", "kill").index)
    return _about(
        battle, attacker, " ".join(filter(None, (verdict, *losses))), tone=worst, steps=event.steps, figures=bursts
    )


def _trapped(battle: Battle, event: ev.Trapped) -> Line:
    unit = battle.unit(event.unit)
    tone = _tone(battle.strength(unit), event.left)
    text = f"{unit} has nowhere to fall back to. {loss_words(unit, battle.strength(unit), event.left)}"
    return _about(battle, unit, text, tone=tone, figures=_burst(battle, tone, unit))


def _ended(battle: Battle, event: ev.Ended) -> Line:
    result = event.result
    return Line(f"{result.level}{f': {result.winner}' * bool(result.winner)}. {result.reason}", tone="heading")


def _about(battle: Battle, unit: Unit, text: str, **parts: Any) -> Line:
    return Line(text, side_number(battle, unit.side), **parts)


def _tone(before: Strength, after: Strength) -> Tone:
    return "miss" if after.stands == before.stands else "hit" if after.stands else "kill"


def _burst(battle: Battle, style: Style, unit: Unit) -> tuple[Figure, ...]:
    return (Figure(style, ((battle.at(unit),),), battle.setting.stand // 2),) if unit.id in battle.poses else ()


_NARRATORS: dict[type, Callable[[Battle, Any], Line | None]] = {
    ev.PhaseBegan: _phase_began,
    Scheduled: _timetabled,
    Called: _timetabled,
    ev.FordsHidden: _fords_hidden,
    ev.FordTried: _ford_tried,
    ev.RiverWatched: _river_watched,
    ev.Placed: _placed,
    ev.Posted: _posted,
    ev.Commanded: _commanded,
    ev.Moved: _moved,
    ev.Shot: _shot,
    ev.Fought: _fought,
    ev.Trapped: _trapped,
    ev.Taken: lambda battle, event: Line(f"{event.side} takes {event.objective}.", side_number(battle, event.side)),
    ev.Ended: _ended,
}
