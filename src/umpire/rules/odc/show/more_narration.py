"""The log's lines for the optional rules, hidden units, and a campaign's roads."""

from typing import Literal

from umpire.core.names import counted
from umpire.core.rulings import Step
from umpire.game.scene import Figure, Line
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.lines import Narrators, about, burst
from umpire.rules.odc.show.words import length, names, share, side_number, watch_words


def _left(battle: Battle, event: ev.Left) -> Line:
    load = f", with {battle.unit(event.load)}" if event.load else ""
    if event.to is None:
        return about(
            battle, event.unit, f"leaves the table{load}.", steps=(Step("O22", "In retreat", "gone for good"),)
        )
    steps = (Step("OH10", f"The road to {event.to}", counted(battle.setting.roads[event.to].turns, "turn")),)
    return about(battle, event.unit, f"leaves for {event.to}{load}.", steps=steps)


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
    return about(battle, event.move.unit, "is open to opportunity fire.", figures=(path,))


def _resumed(battle: Battle, event: ev.Resumed) -> Line | None:
    if not (event.until and battle.halt):
        return None
    what = f"as {battle.unit(battle.halt.unit)} moves" if event.until == "move" else "for this phase"
    return Line(f"Fire is held {what}.", side_number(battle, battle.enemy))


def _watching(battle: Battle, event: ev.Watching) -> Line:
    units = list(map(battle.unit, event.units))
    return Line(f"Overwatch for {names(units)}: {watch_words(event.order)}.", side_number(battle, units[0].side))


def _suppressed(battle: Battle, event: ev.Suppressed) -> Line:
    return about(battle, event.unit, "is suppressed.", steps=(Step("O20", "It has survived a hit", "suppressed"),))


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
    return about(battle, event.unit, f"takes command of {formation}.", steps=steps)


def _out_of_command(battle: Battle, event: ev.OutOfCommand) -> Line:
    steps = tuple(
        Step("O23", str(battle.unit(u)), f"over {length(battle, r)} from {battle.unit(hq)}")
        for u, (hq, r) in event.units.items()
    )
    return Line(
        f"Out of command: {names(map(battle.unit, event.units))}.", side_number(battle, battle.side), steps=steps
    )


def _spotted(battle: Battle, event: ev.Spotted) -> Line:
    steps, figures = (Step("OH9", "A hidden unit", "is now known"),), (burst(battle, "miss", event.at),)
    return about(
        battle, event.unit, f"{event.why}.", tone="hit" if battle.turn else "plain", steps=steps, figures=figures
    )


def _hid(battle: Battle, event: ev.Hid) -> Line:
    return about(battle, event.unit, "is lost to sight.", steps=(Step("OH9", "In cover, and unseen", "hidden again"),))


NARRATORS: Narrators = {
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
    ev.Searched: lambda battle, event: about(battle, event.unit, "is no longer where it was last seen."),
}
