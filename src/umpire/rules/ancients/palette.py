"""The ancients rules in the scenario editor."""

from collections.abc import Mapping, Sequence
from typing import Any

from umpire.game.palette import SHARED_HINTS, Hint, Palette, Recruit
from umpire.game.staging import STAGING_HINTS
from umpire.rules.ancients.rules import Rules
from umpire.rules.ancients.show.pieces import plain_piece
from umpire.rules.ancients.show.prompts import CUES

HINTS = {
    "TablePlan.measure": Hint(description="The rules use the same numbers in either."),
    "Formation.commanders": Hint(description="They come on with it. An army with none has a general."),
    "Formation.column": Hint("Starts in column"),
    "Scenario.flood": Hint("The river floods", "Then it can be waded only at the fords."),
    "Flood.turn": Hint("From turn"),
    "Flood.roll": Hint("On a d6 of at least", unset="no roll"),
    "Scenario.hidden-fords": Hint(description="One side chooses which of the fords are real. Each needs a name."),
    "HiddenFords.knows": Hint("Chosen by", names=("side",)),
    "HiddenFords.real": Hint("How many are real"),
    "Lesson.when": Hint(names=("cue",)),
}


class AncientsPalette(Palette):
    terrain = (
        "field",
        "beach",
        "hill",
        "marsh",
        "light-woods",
        "village",
        "fort",
        "lake",
        "river",
        "ford",
        "road",
        "bridge",
    )
    hints = SHARED_HINTS | STAGING_HINTS | HINTS

    def starter(self) -> dict[str, Any]:
        return {
            "turns": 8,
            "table": {"size": [72, 48]},
            "zones": [_strip("South", 38, 48), _strip("North", 0, 10)],
            "sides": [_side("Blue", "South"), _side("Red", "North")],
            "victory": {"kill-points": 1},
        }

    def recruits(self, rules: Rules) -> Sequence[Recruit]:
        return [_recruit(rules, name) for name in rules.units]

    def lists(self, rules: Rules) -> Mapping[str, Sequence[str]]:
        return {"cue": CUES}


def _recruit(rules: Rules, name: str) -> Recruit:
    stances = {"column": plain_piece(rules, name, column=True)}
    return Recruit(plain_piece(rules, name), aliases=rules.units[name].aliases, stances=stances)


def _strip(name: str, north: int, south: int) -> dict[str, Any]:
    return {"name": name, "area": [[0, north], [72, north], [72, south], [0, south]]}


def _side(name: str, zone: str) -> dict[str, Any]:
    units = [{"type": "Infantry", "count": 4}, {"type": "Archers"}, {"type": "Medium cavalry"}]
    return {"name": name, "formations": [{"name": "Army", "zone": zone, "commanders": ["general"], "units": units}]}
