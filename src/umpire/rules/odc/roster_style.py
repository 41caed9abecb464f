"""What a One Day Campaigns roster adds: ratings, loads, batteries and air points."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, get_args

from umpire.core.errors import UmpireError
from umpire.core.names import find, key, quote
from umpire.core.spreadsheets import Column
from umpire.game.roster_style import Cells, Entry, RosterStyle
from umpire.rules.odc.rules import Aircraft, Grade, Rating, Rules
from umpire.rules.odc.units import AntiTank, Quality, Weight

if TYPE_CHECKING:
    from umpire.rules.odc.scenario import Forces, Formation, Side, Troops

EXAMPLE = """\
German
Panzer platoon: 3 Panther, 2 Pz IV
2 medium batteries

Soviet
Tank company: 6 T-34
Reserve (turn 3): 2 Truck carrying Infantry"""

BATTERIES: dict[str, Entry] = {
    f"{weight} {kind}": {"weight": weight} | ({"rockets": True} if "rocket" in kind else {})
    for kind in ("battery", "artillery", "artillery battery", "rocket battery", "rockets")
    for weight in get_args(Weight)
}
AIRCRAFT: dict[str, Aircraft] = {
    **{name: name for name in get_args(Aircraft)},
    "ground-attack aircraft": "ground-attack",
    "air point": "fighter-bomber",
    "air strike": "fighter-bomber",
}
ANTI_TANK = {name: name for name in get_args(AntiTank)} | {"PIAT": "at-a", "Panzerfaust": "at-a", "Bazooka": "at-b"}
ANTI_TANK_WORDS = r"at[- ]?[ab]|atgm[- ]?(?:old|new)|piat|panzerfaust|bazooka"
YES = ("yes", "y", "x", "true", "1", "1.0", "1,0", "hq", "*", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}")
NO = ("no", "n", "none", "false", "0", "0.0", "0,0")
TURNS = re.compile(r"(\d{1,3})(?: ?- ?(\d{1,3}))?")
TURN_LIST = re.compile(rf"(?:turns? ?)?{TURNS.pattern}(?:(?: ?[,;/&] ?| and | ){TURNS.pattern})*", re.IGNORECASE)


class OdcRosterStyle(RosterStyle):
    columns = (
        *RosterStyle.columns[:4],
        Column("quality", ("troop quality", "training", "experience", "skill")),
        Column("morale", ("morale grade", "grade")),
        Column("command", ("command rating",)),
        Column("anti-tank", ("at", "at weapon", "anti-tank weapon")),
        Column("carries", ("carrying", "load", "passengers", "cargo", "tows", "towing")),
        Column("hq", ("headquarters", "is hq")),
        *RosterStyle.columns[4:],
    )
    remarks: ClassVar[Mapping[str, str]] = {
        "anti-tank": rf"(?:\bwith )?\b({ANTI_TANK_WORDS})s?\b",
        "morale": r"\bmorale ([a-z])\b",
        "command": r"\bcommand ([a-z])\b",
        "quality": rf"\b({'|'.join(get_args(Quality))})\b",
        **RosterStyle.remarks,
        "carries": r"\b(?:carrying|carries|towing|tows|with) ((?:(?! x ?\d+$)[^(),\n])+)",
        "hq": r"\b(hq)\b",
    }
    naming = frozenset({"carries"})

    def unit_names(self, rules: Rules) -> Mapping[str, str]:
        aliases = {alias: name for name, unit in rules.units.items() for alias in unit.aliases}
        return {name: name for name in rules.units} | {a: name for a, name in aliases.items() if a not in rules.units}

    def support_names(self) -> Sequence[str]:
        return [*BATTERIES, *AIRCRAFT]

    def support(self, cells: Cells) -> tuple[str, Entry]:
        name = cells["unit"]
        unfit = ("carries", "anti-tank", "roll", *(["arrives"] if name in BATTERIES else []))
        if column := next((column for column in unfit if _given(cells, column)), None):
            raise UmpireError(f"A {name} takes no '{column}'. Remove it.")
        if name in BATTERIES:
            return "batteries", BATTERIES[name]
        return "air", {"type": AIRCRAFT[name]} | ({"turns": _turns(cells["arrives"])} if "arrives" in cells else {})

    def troops(self, cells: Cells) -> Entry:
        """On a transport's row, an anti-tank weapon is its load's."""
        troops = super().troops(cells)
        troops["quality"] = find(cells.get("quality", "regular"), get_args(Quality), "quality")
        armed = troops
        if "carries" in cells:
            armed = troops["carries"] = {"type": cells["carries"]}
        if _given(cells, "anti-tank"):
            armed["anti-tank"] = ANTI_TANK[find(cells["anti-tank"], ANTI_TANK, "anti-tank weapon")]
        if _given(cells, "hq"):
            if cells["hq"].lower() not in YES:
                raise UmpireError(f"'hq' should be yes or no, not {quote(cells['hq'])}.")
            troops["hq"] = True
        return troops

    def formation(self, cells: Cells) -> Entry:
        ratings = {"morale": get_args(Grade), "command": get_args(Rating)}
        given = {name: find(cells[name], letters, name) for name, letters in ratings.items() if name in cells}
        return given | super().formation(cells)

    def completed(self, formation: Entry) -> Entry:
        """Its quality, which sets its usual morale, is that of most of its units."""
        tally = Counter({"regular": 0})
        for troops in formation["units"]:
            tally[troops["quality"]] += troops["count"]
        usual = max(tally, key=tally.__getitem__)
        units = [{k: v for k, v in troops.items() if (k, v) != ("quality", usual)} for troops in formation["units"]]
        return formation | {"quality": usual, "units": units}

    def in_order(self, scenario: "Forces") -> Sequence["Side"]:
        return sorted(scenario.sides, key=lambda side: side.name != scenario.attacker)

    def troops_cells(self, troops: "Troops", formation: "Formation") -> Entry:
        return super().troops_cells(troops, formation) | {
            "quality": troops.quality or formation.quality,
            "anti-tank": (troops.carries or troops).anti_tank,
            "carries": troops.carries and troops.carries.type,
            "hq": troops.hq and "yes",
        }

    def formation_cells(self, formation: "Formation") -> Entry:
        return super().formation_cells(formation) | {"morale": formation.grade, "command": formation.command}

    def support_cells(self, side: "Side") -> Iterator[Entry]:
        for battery in side.batteries:
            kind = f"{battery.weight} {'rocket ' * battery.rockets}battery"
            yield {"formation": battery.name, "unit": kind, "count": 1}
        for point in side.air:
            yield {"formation": point.name, "unit": point.type, "count": 1, "arrives": " ".join(map(str, point.turns))}


def _given(cells: Cells, column: str) -> bool:
    return cells.get(column, "no").lower() not in NO


def _turns(typed: str) -> list[int]:
    """`3 6 9`, `2, 4-6`, or none for every turn."""
    if key(typed) in ("all", "every", "everyturn"):
        return []
    listed = re.sub(r"[.,]00?$", "", typed)
    spans = [range(int(first), int(last or first) + 1) for first, last in TURNS.findall(listed)]
    if not (TURN_LIST.fullmatch(listed) and all(spans)):
        raise UmpireError(f"List the turns on which it flies, such as '3 6 9' or '2-4', not {quote(typed)}.")
    return sorted({turn for span in spans for turn in span})
