"""Whose dice each roll is. Every chart but morale's favors the side that rolls high on it."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.game.luck import Throw
from umpire.game.scene import Line
from umpire.rules.odc.battle.events import Event, PhaseBegan

DIE = 10
ROLLED_BY_THE_TARGET = {"O8": "Armor save", "O25": "Armor save", "O14": "Anti-aircraft fire"}


def throws(event: Event, line: Line) -> Iterator[Throw]:
    """The initiative is rolled in the scenario's order of sides, and anything else for the side of its line."""
    side = 0 if isinstance(event, PhaseBegan) else line.side or 0
    for step in line.steps:
        if step.against:
            yield from (Throw(side, DIE, step.dice), Throw(1 - side, DIE, step.against))
        elif step.dice and (what := ROLLED_BY_THE_TARGET.get(step.rule)):
            yield Throw(1 - side, DIE, step.dice, replace(step, what=what))
        elif step.dice and step.what != "Morale":
            yield Throw(side, DIE, step.dice, step)
        elif step.dice:
            yield Throw(1 - side, DIE, step.dice, replace(step, what="Shaking the enemy's morale"))
