"""The log at a real table. It differs from the screen's only where that tells of places and distances."""

from dataclasses import replace

from umpire.game.scene import Line
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.sequence import PHASE_NAMES
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show import narration
from umpire.rules.odc.show.lines import about
from umpire.rules.odc.show.words import length, side_number


def narrate(battle: Battle, event: ev.Event) -> Line | None:
    side = side_number(battle, battle.side)
    match event:
        case ev.Placed():
            return about(battle, event.unit, "starts on foot.") if event.unit in battle.loads.values() else None
        case ev.Moved():
            return about(battle, event.unit, "moves.")
        case ev.Fired():
            return narration.fired(battle, event, f"range to {length(battle, event.range)}")
        case ev.Called() if battle.phase == "artillery":
            return replace(narration.called(battle, event), text=f"Barrage by {event.name}: {event.outcome}.")
        case ev.Left() if event.to is None:
            return about(battle, event.unit, "leaves the table.")
        case ev.RoutEnded() if battle.rout and battle.rout.losers:
            return Line(f"The losers fall back {length(battle, battle.rout.distance)}.", side)
        case ev.PhaseBegan(phase="set-up"):
            return Line(f"Set-up: {event.side}", side_number(battle, event.side), "heading")
        case ev.PhaseBegan(phase="artillery" | "air" | "close-combat" | "morale"):
            return Line(f"On to {PHASE_NAMES[event.phase]}.", side)
    return narration.narrate(battle, event)
