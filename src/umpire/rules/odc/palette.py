"""One Day Campaigns in the scenario editor."""

from collections.abc import Mapping, Sequence
from typing import Any

from umpire.game.palette import SHARED_HINTS, Hint, Palette, Recruit
from umpire.game.scene import Piece
from umpire.ground.measure import hundredths
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.checks import CUES
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Formation, Troops
from umpire.rules.odc.show.pieces import details_of, rating_of, symbol_of

ASSIGNED = Hint("Assigned to", unset="the base", names=("board", "formation"))
ANTI_TANK = Hint("Anti-tank weapon", unset="none")
HINTS = {
    "Side.edge": Hint("Retreats by", unset="nearest edge"),
    "Side.role": Hint(unset="by order"),
    "Side.base": Hint(description="The board that its supply starts from.", names=("board",)),
    "Side.replacements": Hint(description="Points in each Operational Turn."),
    "Side.air": Hint("Air support"),
    "Formation.board": Hint(unset="none: a reserve", names=("board",)),
    "Formation.morale": Hint(unset="by quality"),
    "Troops.quality": Hint(unset="formation's"),
    "Troops.anti-tank": ANTI_TANK,
    "Troops.carries": Hint("Carries a load"),
    "Troops.hq": Hint("Is the HQ"),
    "Load": Hint(bare="type"),
    "Load.type": Hint("Load", names=("load",)),
    "Load.anti-tank": ANTI_TANK,
    "Battery.assigned": ASSIGNED,
    "AirPoint.assigned": ASSIGNED,
    "AirPoint.turns": Hint("Flies on turns", unset="every turn"),
    "Lesson.when": Hint(names=("cue",)),
}


class OdcPalette(Palette):
    hints = SHARED_HINTS | HINTS
    loose_options = ("period",)

    def starter(self) -> dict[str, Any]:
        return {
            "turns": 8,
            "table": {"size": [48, 36]},
            "zones": [_strip("West", 0, 6), _strip("East", 42, 48)],
            "sides": [_side("Blue", "West", 90), _side("Red", "East", 270)],
            "victory": {"kill-points": 1},
        }

    def recruits(self, rules: Rules) -> Sequence[Recruit]:
        formation = Formation(name="Recruits", units=(Troops(type="Any"),))
        units = (Unit("", 0, "", formation, n, kind, "regular", kind.anti_tank) for n, kind in rules.units.items())
        return [_recruit(unit, rules) for unit in units]

    def lists(self, rules: Rules) -> Mapping[str, Sequence[str]]:
        return {"load": [name for name, kind in rules.units.items() if kind.on_foot], "cue": CUES}


def _recruit(unit: Unit, rules: Rules) -> Recruit:
    kind, radius, details = unit.type, hundredths(rules.table.base) // 2, tuple(details_of(rules, unit, None))
    uses = {"carries": kind.transport, "anti-tank": kind.armor == "infantry", "facing": not kind.on_foot}
    piece = Piece("", 0, unit.name, symbol_of(unit), rating_of(unit), radius, None, None, details=details)
    return Recruit(piece, kind.nations, kind.aliases, tuple(name for name, is_used in uses.items() if not is_used))


def _strip(name: str, west: int, east: int) -> dict[str, Any]:
    return {"name": name, "area": [[west, 0], [east, 0], [east, 36], [west, 36]]}


def _side(name: str, zone: str, facing: int) -> dict[str, Any]:
    units = [{"type": "Infantry", "count": 3}]
    return {"name": name, "formations": [{"name": "Main body", "zone": zone, "facing": facing, "units": units}]}
