"""The log: a line for each event, which opens into its steps."""

from itertools import pairwise
from typing import Literal

from umpire.core.names import counted
from umpire.core.rulings import Step
from umpire.game.scene import Figure, Line
from umpire.ground.measure import Point, Template, distance
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.damage import Effect
from umpire.rules.odc.show import more_narration
from umpire.rules.odc.show.lines import Narrators, about, burst
from umpire.rules.odc.show.words import length, move_steps, names, side_number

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
    return about(battle, event.unit, f"{verb}.")


def _moved(battle: Battle, event: ev.Moved) -> Line | None:
    unit = battle.unit(event.unit)
    running = battle.spirit(unit) == "retreat"
    if not event.path:
        is_turned = event.facing != battle.poses[unit.id].facing
        return about(battle, unit.id, "turns on the spot.") if is_turned else None
    path = (battle.at(unit), *event.path)
    gone = length(battle, sum(distance(a, b) for a, b in pairwise(path)))
    return _gliding(battle, unit, f"{'retreats' if running else 'moves'} {gone}.", path, move_steps(battle, unit, path))


def _mounted(battle: Battle, event: ev.Mounted) -> Line:
    steps = (Step("OH7", "Mounting", "both units spend part of their move"),) if event.spent else ()
    return about(battle, event.unit, f"mounts {battle.unit(event.carrier)}.", steps=steps)


def _dismounted(battle: Battle, event: ev.Dismounted) -> Line:
    steps = (Step("OH7", "Dismounting", "both units spend part of their move"),)
    return about(battle, event.unit, f"dismounts from {battle.unit(event.carrier)}.", steps=steps)


def fired(battle: Battle, event: ev.Fired, how_far: str = "") -> Line:
    start, at = battle.poses[event.unit].at, battle.poses[event.target].at
    verb = "fires" if battle.unit(event.unit).side == battle.side else "takes opportunity fire"
    how_far = how_far or f"range {length(battle, event.range)}"
    text = f"{verb} at {battle.unit(event.target)}, {how_far}: {_effect(event)}."
    figures = (Figure("shot", ((start, at),)), burst(battle, TONES[event.effect], at))
    return about(battle, event.unit, text, tone=TONES[event.effect], steps=event.steps, figures=figures)


def called(battle: Battle, event: ev.Called) -> Line:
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
    figures = (_area(event.area), burst(battle, TONES[event.effect], battle.poses[event.unit].at))
    return Line(text, side_number(battle, battle.side), TONES[event.effect], event.steps, figures)


def _bailed(battle: Battle, event: ev.Bailed) -> Line:
    fate, tone = ("gets out of", "plain") if event.survived else ("is lost with", "kill")
    return about(battle, event.unit, f"{fate} {battle.unit(event.carrier)}.", tone=tone, steps=event.steps)


def _fought(battle: Battle, event: ev.Fought) -> Line:
    attackers, defenders = (names(map(battle.unit, units)) for units in (event.attackers, event.defenders))
    text = f"Close combat, {attackers} against {defenders}: {event.outcome.replace('-', ' ')}."
    price = f"lose {counted(event.rout.owed, 'unit')} and fall back {length(battle, event.rout.distance)}"
    figures = tuple(burst(battle, "hit", battle.poses[unit].at) for unit in event.rout.losers)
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
    figures = (burst(battle, "kill", pose.at),) if pose else ()
    return about(battle, event.unit, text, tone="kill", steps=steps, figures=figures)


def _shifted(battle: Battle, event: ev.FellBack | ev.TookGround) -> Line:
    unit = battle.unit(event.unit)
    gone = length(battle, distance(battle.at(unit), event.to))
    text = f"falls back {gone}." if isinstance(event, ev.FellBack) else "takes the ground."
    return _gliding(battle, unit, text, (battle.at(unit), event.to), ())


def _objective_taken(battle: Battle, event: ev.ObjectiveTaken) -> Line:
    steps = (Step("OH8", event.objective, "occupied, with no enemy near"),)
    return Line(f"Objective taken: {event.objective} ({event.side}).", side_number(battle, event.side), "hit", steps)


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


def _gliding(battle: Battle, unit: Unit, text: str, path: tuple[Point, ...], steps: tuple[Step, ...]) -> Line:
    return about(
        battle,
        unit.id,
        text,
        steps=steps,
        figures=(Figure("path", (path,), side=side_number(battle, unit.side)),),
        glides={unit.id: path},
    )


def _area(area: Template) -> Figure:
    return Figure("template", (area.corners(),))


_NARRATORS: Narrators = {
    **more_narration.NARRATORS,
    ev.PhaseBegan: _phase_began,
    ev.Summoned: _summoned,
    ev.Placed: _placed,
    ev.Moved: _moved,
    ev.Mounted: _mounted,
    ev.Dismounted: _dismounted,
    ev.Fired: fired,
    ev.Called: called,
    ev.Struck: _struck,
    ev.Bailed: _bailed,
    ev.Fought: _fought,
    ev.Lost: _lost,
    ev.FellBack: _shifted,
    ev.TookGround: _shifted,
    ev.ObjectiveTaken: _objective_taken,
    ev.Ended: _ended,
}
