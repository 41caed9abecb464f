"""Wellington's Victory in the scenario editor."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from umpire.game.hex_scenario import HEX_HINTS
from umpire.game.palette import SHARED_HINTS, Hint, Palette, Recruit
from umpire.game.scene import Piece
from umpire.game.staging import STAGING_HINTS
from umpire.ground.hex_maps import HEX_KINDS
from umpire.rules.wellington.battle.placing import INWARD
from umpire.rules.wellington.battle.turns import PHASE_NAMES
from umpire.rules.wellington.fighters import formations_of
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.show.pieces import plain_piece

INHERITED = SHARED_HINTS | STAGING_HINTS | HEX_HINTS
ITS_TYPES = Hint(unset="its type's")
HINTS = {
    "Scenario.moves-first": Hint(
        description="In the first half of each turn.", unset="the first side", names=("side",)
    ),
    "Scenario.starts": Hint("Starts at", "Such as 13:30. A turn is 15 minutes."),
    "Scenario.late-turn": Hint("Ammunition is short from turn", unset="as W21 has it"),
    "Scenario.demoralising": Hint("Points for demoralising an army"),
    "Scenario.sheets": Hint("Hidden sheets", "A brigade that names a sheet's anchor starts hidden on it (W8)."),
    "Sheet.anchor": Hint(description="One letter."),
    "Sheet.at": Hint("Shown in hex"),
    "Objective.each-hex": Hint("Scores for each hex", "Its hexes are held one by one."),
    "Objective.occupied-by": Hint(
        "Only while occupied by", "It needs a formed unit of that side in it.", "no such need", ("side",)
    ),
    "Objective.needs-morale": Hint("Not for a demoralised side"),
    "Side.edge": Hint("Its edge of the map", "Routed units make for it."),
    "Side.formations": Hint("Brigades"),
    "Side.armies": Hint(description="Each keeps its own morale."),
    "Army.morale": Hint("Army morale"),
    "Army.reserves": Hint("Reserve markers", unset="as W7 has it"),
    "Army.leaders": Hint(description="Those above the brigades."),
    "Leader": Hint(bare="name"),
    "Leader.rating": Hint(description="From 1 to 4."),
    "Brigade.leader": Hint("Has a leader", "He rides with its first unit."),
    "Brigade.army": Hint(unset="the first", names=("armies",)),
    "Brigade.active": Hint("Starts active"),
    "Brigade.anchor": Hint("Hidden on sheet", "The letter of its anchor.", "not hidden"),
    "Troops.name": ITS_TYPES,
    "Troops.strength": ITS_TYPES,
    "Troops.morale": Hint(description="On the d10 scale.", unset="its type's"),
    "Troops.light": Hint("May skirmish"),
    "Troops.formation": Hint("Starts in", "A column, or limbered, unless told.", "usual"),
    "Troops.facing": Hint(unset="brigade's"),
    "Lesson.when": Hint(names=("cue",)),
}


class WellingtonPalette(Palette):
    terrain = HEX_KINDS
    hints = {key.replace("Formation.", "Brigade."): hint for key, hint in INHERITED.items()} | HINTS

    def starter(self) -> dict[str, Any]:
        return {
            "turns": 8,
            "map": {"size": [20, 16], "grain": "rows"},
            "zones": [{"name": "South", "hexes": ["0715-1416"]}, {"name": "North", "hexes": ["0701-1402"]}],
            "sides": [_side("French", "South", "French Line"), _side("Allied", "North", "Allied Line")],
            "victory": {"kill-points": 1},
        }

    def recruits(self, rules: Rules) -> Sequence[Recruit]:
        return [_recruit(rules, name) for name in rules.units]

    def lists(self, rules: Rules) -> Mapping[str, Sequence[str]]:
        return {"cue": list(PHASE_NAMES)}

    def facings(self, data: Mapping[str, Any]) -> Sequence[int]:
        return [INWARD.get(side.get("edge"), INWARD["north"]) for side in data.get("sides", ())]


def _recruit(rules: Rules, name: str) -> Recruit:
    kind = rules.units[name]
    fires = [f"fire class {kind.fires}", *["may skirmish"] * kind.light] if kind.arm == "infantry" else []
    details = (", ".join([f"{kind.strength} SP", f"morale {kind.morale}", *fires]),)
    stances: dict[str, Piece] = {
        formation: replace(plain_piece(kind, formation, kind.strength, kind.morale, name), details=details)
        for formation in formations_of(kind, True, rules)
    }
    lacks = ("type-by-die", *["light"] * (kind.light or kind.arm != "infantry"))
    return Recruit(stances.get("limbered") or stances["column"], aliases=kind.aliases, lacks=lacks, stances=stances)


def _side(name: str, zone: str, infantry: str) -> dict[str, Any]:
    units = [{"type": infantry, "count": 4}, {"type": "Foot Battery"}, {"type": "Light Cavalry"}]
    brigade = {"name": "First brigade", "zone": zone, "leader": {"name": f"{name} brigadier"}, "units": units}
    army = {"name": name, "morale": 10, "reserves": 1}
    return {"name": name, "edge": zone.lower(), "armies": [army], "formations": [brigade]}
