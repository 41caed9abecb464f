"""The log: a line for each event, which opens into its steps."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, Literal

from umpire.core.names import counted
from umpire.core.rulings import Step
from umpire.game.scene import Figure, Line, Style
from umpire.ground.measure import Point, Template, distance
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.damage import Effect
from umpire.rules.odc.show.words import length, move_steps, names, share, side_number, watch_words

TONES: dict[Effect, Literal["miss", "hit", "kill"]] = {"no-effect": "miss", "hit": "hit", "destroyed": "kill"}


def narrate(battle: Battle, event: ev.Event) -> Line | None:
    narrator = _NARRATORS.get(type(event))
    return narrator(battle, event) if narrator else None


def _phase_began(battle: Battle, event: ev.PhaseBegan) -> Line | None:
    side = side_number(battle, event.side)
    if event.phase == "initiative":
        return Line(f"Initiative for turn {event.turn}: {event.side}.", side, steps=event.steps)
    if event.phase == "reinforcements":
        return Line(f"Turn {event.turn}: {event.side}", side, "heading")
    if event.phase == "set-up" and any(f.zone and not f.arrives for f in battle.setting.sides[event.side].formations):
        return Line(f"Set-up: {event.side}", side, "heading")
    return None


def _summoned(battle: Battle, event: ev.Summoned) -> Line:
    text = f"Reinforcements {'arrive' if event.arrived else 'are delayed'}: {event.formation}."
    return Line(text, side_number(battle, event.side), steps=event.steps)


def _placed(battle: Battle, event: ev.Placed) -> Line:
    verb = "shifts" if event.unit in battle.poses else "comes on" if battle.turn else "sets up"
    return _about(battle, event.unit, f"{verb}.")


def _moved(battle: Battle, event: ev.Moved) -> Line | None:
    unit = battle.unit(event.unit)
    running = battle.spirit(unit) == "retreat"
    if not event.path:
        is_turned = event.facing != battle.poses[unit.id].facing
        return _about(battle, unit.id, "turns on the spot.") if is_turned else None
    path = (battle.at(unit), *event.path)
    gone = length(battle, sum(distance(a, b) for a, b in pairwise(path)))
    return _gliding(battle, unit, f"{'retreats' if running else 'moves'} {gone}.", path, move_steps(battle, unit, path))


def _mounted(battle: Battle, event: ev.Mounted) -> Line:
    steps = (Step("OH7", "Mounting", "both units spend part of their move"),) if event.spent else ()
    return _about(battle, event.unit, f"mounts {battle.unit(event.carrier)}.", steps=steps)


def _dismounted(battle: Battle, event: ev.Dismounted) -> Line:
    steps = (Step("OH7", "Dismounting", "both units spend part of their move"),)
    return _about(battle, event.unit, f"dismounts from {battle.unit(event.carrier)}.", steps=steps)


def _fired(battle: Battle, event: ev.Fired) -> Line:
    start, at = battle.poses[event.unit].at, battle.poses[event.target].at
    verb = "fires" if battle.unit(event.unit).side == battle.side else "takes opportunity fire"
    text = f"{verb} at {battle.unit(event.target)}, range {length(battle, event.range)}: {_effect(event)}."
    figures = (Figure("shot", ((start, at),)), _burst(battle, TONES[event.effect], at))
    return _about(battle, event.unit, text, tone=TONES[event.effect], steps=event.steps, figures=figures)


def _called(battle: Battle, event: ev.Called) -> Line:
    caller = battle.unit(event.spotter) if event.spotter else "A hidden unit"
    opening = f"Air attack by {event.name}" if battle.phase == "air" else f"{caller} calls {event.name}"
    tone: Literal["plain", "miss"] = "plain" if event.outcome == "on target" else "miss"
    return Line(
        f"{opening}: {event.outcome}.",
        side_number(battle, battle.side),
        tone,
        event.steps,
        (_area(event.area),),
    )


def _struck(battle: Battle, event: ev.Struck) -> Line:
    text = f"{battle.unit(event.unit)} is {'shelled' if battle.phase == 'artillery' else 'bombed'}: {_effect(event)}."
    figures = (_area(event.area), _burst(battle, TONES[event.effect], battle.poses[event.unit].at))
    return Line(text, side_number(battle, battle.side), TONES[event.effect], event.steps, figures)


def _bailed(battle: Battle, event: ev.Bailed) -> Line:
    fate, tone = ("gets out of", "plain") if event.survived else ("is lost with", "kill")
    return _about(battle, event.unit, f"{fate} {battle.unit(event.carrier)}.", tone=tone, steps=event.steps)


def _fought(battle: Battle, event: ev.Fought) -> Line:
    attackers, defenders = (names(map(battle.unit, units)) for units in (event.attackers, event.defenders))
    text = f"Close combat, {attackers} against {defenders}: {event.outcome.replace('-', ' ')}."
    price = f"lose {counted(event.rout.owed, 'unit')} and fall back {length(battle, event.rout.distance)}"
    figures = tuple(_burst(battle, "hit", battle.poses[unit].at) for unit in event.rout.losers)
    return Line(
        text,
        side_number(battle, battle.side),
        "hit",
        (*event.steps, Step("O18", "The losers", price)),
        figures,
    )


def _lost(battle: Battle, event: ev.Lost) -> Line:
    text = "cannot fall back clear, and is destroyed." if event.cut_off else "is lost in close combat."
    pose = battle.poses.get(event.unit)
    steps = (
        Step("OR17", "Falling back", "no clear way") if event.cut_off else Step("O18", "The loser's price", "lost"),
    )
    figures = (_burst(battle, "kill", pose.at),) if pose else ()
    return _about(battle, event.unit, text, tone="kill", steps=steps, figures=figures)


def _shifted(battle: Battle, event: ev.FellBack | ev.TookGround) -> Line:
    unit = battle.unit(event.unit)
    gone = length(battle, distance(battle.at(unit), event.to))
    text = f"falls back {gone}." if isinstance(event, ev.FellBack) else "takes the ground."
    return _gliding(battle, unit, text, (battle.at(unit), event.to), ())


def _objective_taken(battle: Battle, event: ev.ObjectiveTaken) -> Line:
    steps = (Step("OH8", event.objective, "occupied, with no enemy near"),)
    return Line(f"Objective taken: {event.objective} ({event.side}).", side_number(battle, event.side), "hit", steps)


def _left(battle: Battle, event: ev.Left) -> Line:
    load = f", with {battle.unit(event.load)}" if event.load else ""
    if event.to is None:
        return _about(
            battle, event.unit, f"leaves the table{load}.", steps=(Step("O22", "In retreat", "gone for good"),)
        )
    steps = (Step("OH10", f"The road to {event.to}", counted(battle.setting.roads[event.to].turns, "turn")),)
    return _about(battle, event.unit, f"leaves for {event.to}{load}.", steps=steps)


def _bound(battle: Battle, event: ev.Bound) -> Line | None:
    text = f"Still on the way to the road to {event.to}: {names(map(battle.unit, event.units))}."
    return Line(text, side_number(battle, battle.side)) if event.to else None


def _entering(battle: Battle, event: ev.Entering) -> Line:
    text = f"{event.zone}: {names(map(battle.unit, event.units))}."
    return Line(text, side_number(battle, battle.side), steps=(Step("OH10", "A column", "arrives"),))


def _halted(battle: Battle, event: ev.Halted) -> Line:
    path = Figure(
        "path", ((battle.poses[event.move.unit].at, *event.move.path),), side=side_number(battle, battle.side)
    )
    return _about(battle, event.move.unit, "is open to opportunity fire.", figures=(path,))


def _resumed(battle: Battle, event: ev.Resumed) -> Line | None:
    if not (event.until and battle.halt):
        return None
    what = f"as {battle.unit(battle.halt.unit)} moves" if event.until == "move" else "for this phase"
    return Line(f"Fire is held {what}.", side_number(battle, battle.enemy))


def _watching(battle: Battle, event: ev.Watching) -> Line:
    units = list(map(battle.unit, event.units))
    return Line(f"Overwatch for {names(units)}: {watch_words(event.order)}.", side_number(battle, units[0].side))


def _suppressed(battle: Battle, event: ev.Suppressed) -> Line:
    return _about(battle, event.unit, "is suppressed.", steps=(Step("O20", "It has survived a hit", "suppressed"),))


def _paced(battle: Battle, event: ev.Paced) -> Line:
    text = f"Movement of {event.formation}: {share(event.allowance)}."
    return Line(text, side_number(battle, battle.side), steps=event.steps)


def _checked(battle: Battle, event: ev.Checked) -> Line | None:
    was = battle.formations[event.side, event.formation].spirit
    if event.losses is None:
        text = "not rallied" if event.spirit == was else "rallied" + ", but still wavering" * (event.spirit != "good")
    else:
        text = {"good": "firm", "wavering": "wavering", "retreat": "broken, and in retreat"}[event.spirit]
    tone: Literal["miss", "hit"] = "miss" if event.spirit == was else "hit"
    line = Line(f"Morale of {event.formation}: {text}.", side_number(battle, event.side), tone, event.steps)
    return line if event.steps else None


def _promoted(battle: Battle, event: ev.Promoted) -> Line:
    formation, steps = (
        battle.formation_id(battle.unit(event.unit))[1],
        (Step("O23", "The new HQ", f"rating {event.rating}"),),
    )
    return _about(battle, event.unit, f"takes command of {formation}.", steps=steps)


def _out_of_command(battle: Battle, event: ev.OutOfCommand) -> Line:
    steps = tuple(
        Step("O23", str(battle.unit(u)), f"over {length(battle, r)} from {battle.unit(hq)}")
        for u, (hq, r) in event.units.items()
    )
    return Line(
        f"Out of command: {names(map(battle.unit, event.units))}.", side_number(battle, battle.side), steps=steps
    )


def _spotted(battle: Battle, event: ev.Spotted) -> Line:
    steps, figures = (Step("OH9", "A hidden unit", "is now known"),), (_burst(battle, "miss", event.at),)
    return _about(
        battle, event.unit, f"{event.why}.", tone="hit" if battle.turn else "plain", steps=steps, figures=figures
    )


def _hid(battle: Battle, event: ev.Hid) -> Line:
    return _about(battle, event.unit, "is lost to sight.", steps=(Step("OH9", "In cover, and unseen", "hidden again"),))


def _ended(battle: Battle, event: ev.Ended) -> Line:
    result = event.result
    side = side_number(battle, result.winner) if result.winner else None
    text = f"{result.level}: {result.winner}" if result.winner else result.level
    return Line(text, side, "heading", (Step("Victory", result.level, result.reason),))


def _effect(event: ev.Fired | ev.Struck) -> str:
    if event.effect == "no-effect":
        miss = "a miss" if isinstance(event, ev.Fired) else "unharmed"
        return "the armor holds" if any(step.result == "saves" for step in event.steps) else miss
    return "a hit" if event.effect == "hit" else "destroyed"


def _about(battle: Battle, unit_id: str, text: str, **parts: Any) -> Line:
    unit = battle.unit(unit_id)
    return Line(f"{unit} {text}", side_number(battle, unit.side), **parts)


def _gliding(battle: Battle, unit: Unit, text: str, path: tuple[Point, ...], steps: tuple[Step, ...]) -> Line:
    return _about(
        battle,
        unit.id,
        text,
        steps=steps,
        figures=(Figure("path", (path,), side=side_number(battle, unit.side)),),
        glides={unit.id: path},
    )


def _burst(battle: Battle, style: Style, at: Point) -> Figure:
    return Figure(style, ((at,),), battle.setting.base // 2)


def _area(area: Template) -> Figure:
    return Figure("template", (area.corners(),))


_NARRATORS: dict[type, Callable[[Battle, Any], Line | None]] = {
    ev.PhaseBegan: _phase_began,
    ev.Summoned: _summoned,
    ev.Placed: _placed,
    ev.Moved: _moved,
    ev.Mounted: _mounted,
    ev.Dismounted: _dismounted,
    ev.Fired: _fired,
    ev.Called: _called,
    ev.Struck: _struck,
    ev.Bailed: _bailed,
    ev.Fought: _fought,
    ev.Lost: _lost,
    ev.FellBack: _shifted,
    ev.TookGround: _shifted,
    ev.ObjectiveTaken: _objective_taken,
    ev.Bound: _bound,
    ev.Left: _left,
    ev.Entering: _entering,
    ev.Halted: _halted,
    ev.Resumed: _resumed,
    ev.Watching: _watching,
    ev.Suppressed: _suppressed,
    ev.Paced: _paced,
    ev.Checked: _checked,
    ev.Promoted: _promoted,
    ev.OutOfCommand: _out_of_command,
    ev.Spotted: _spotted,
    ev.Hid: _hid,
    ev.Searched: lambda battle, event: _about(battle, event.unit, "is no longer where it was last seen."),
    ev.Ended: _ended,
}
