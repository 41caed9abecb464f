"""The columns of a Wellington roster, its remarks in a typed list, and its download."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from umpire.core.spreadsheets import Column, Row
from umpire.game.roster_style import Cells, Entry, Gather, Read, RosterStyle
from umpire.rules.wellington.roster.cells import yes_or_no
from umpire.rules.wellington.roster.lines import lines_of
from umpire.rules.wellington.roster.names import ARMIES, NATIONS, PLAIN_WORDS
from umpire.rules.wellington.roster.order_of_battle import OrderOfBattle
from umpire.rules.wellington.rules import Rules

EXAMPLE = """French (starts 13:30, army morale 10, leader Ney 4)
Charlet (leader Charlet): 4 Line 5-4-4, Battery 8-4-4
Dubois (arrives 13:45): 2 Cuirassiers 4-5-8

Allied (army morale 10, leader Wellington 4)
Ompteda: 2 KGL Line 5-4-4, Rifles "1/95th" 4-5-5"""
TYPES = "unit type", "troop type", "troops"
QUOTE = '"\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}'
CLOCK = r"\d\d?[:.]\d\d(?: ?[ap]m)?"
WRITTEN = (
    "side", "army", "brigade", "name", "type", "count", "strength", "d10 morale", "light", "formation", "leader",
    "rating", "active", "arrives", "roll", "army morale", "reserves", "starts",
)  # fmt: skip
YES_OR_NO = {True: "yes", False: "no", None: ""}


class WellingtonRoster(RosterStyle):
    columns: ClassVar[tuple[Column, ...]] = (
        Column("side", ("faction", "player", "team")),
        Column("army"),
        Column("corps"),
        Column("division", ("div",)),
        Column("brigade", ("bde",)),
        Column("formation"),
        Column("unit", ("type", *TYPES), required=True),
        Column("name", ("unit name", "battalion", "regiment", "designation")),
        Column("type", TYPES),
        Column("nation", ("nationality", "country")),
        Column("counter", ("values", "factors", "printed", "counter values")),
        Column("strength", ("sp", "strength points", "guns")),
        Column("morale", ("printed morale", "effectiveness")),
        Column("d10 morale"),
        Column("light", ("skirmish", "can skirmish")),
        Column("leader", ("commander", "brigade leader", "leader name")),
        Column("rating", ("leader rating", "command rating")),
        Column("army morale"),
        Column("reserves", ("reserve markers",)),
        Column("active"),
        Column("starts", ("start time", "game starts")),
        Column("arrives", ("arrival", "turn", "time", "arrival turn", "arrival time", "enters", "entry turn")),
        *(column for column in RosterStyle.columns if column.name in ("count", "roll")),
    )
    remarks: ClassVar[Mapping[str, str]] = {
        "name": rf"[{QUOTE}]([^{QUOTE}\n]+)[{QUOTE}]",
        "leader": r"\b(?:leaders?|led by) ([^,()\n]+)",
        "army morale": r"\barmy morale (\d+)",
        "army": r"\barmy ([^,()\n]+)|(?<![^,(\s])([\w-]+) army\b",
        "reserves": r"\b(\d+) reserve markers?|\breserves (\d+)",
        "starts": rf"\bstarts? (?:at )?({CLOCK})",
        "counter": r"(?<![\d-])(\d+-\d+-\d+)\b",
        "arrives": rf"(?:\barriv\w+ |\bat )*\b({CLOCK})|{RosterStyle.remarks['arrives']}",
        "roll": RosterStyle.remarks["roll"],
        "active": r"\b(inactive)\b",
        "light": r"\b(light)\b",
        "nation": rf"\b({'|'.join(sorted(NATIONS, key=len, reverse=True))})\b",
    }
    side_names: ClassVar[tuple[str, ...]] = tuple(name for army, others in ARMIES.items() for name in (army, *others))
    usual_turns: ClassVar[int] = 40
    about_files: ClassVar[str] = (
        "A file has a row for each unit, with the columns side, brigade, unit, type and counter (such as 5-4-4). "
        "It may add army, nation, leader, rating, army morale, arrives and starts."
    )

    def forces(self, rows: Iterable[Row], rules: Rules, read: Read, gather: Gather) -> Entry:
        return OrderOfBattle(lines_of(list(rows), read), rules).forces(gather)

    def unit_names(self, rules: Rules) -> Mapping[str, str]:
        return PLAIN_WORDS | rules.unit_names

    def troops(self, cells: Cells) -> Entry:
        own = {name: cells.get(name) for name in ("name", "strength", "morale")}
        light = yes_or_no(cells["light"], "light") if "light" in cells else None
        return super().troops(cells) | own | {"light": light, "formation": cells.get("starts in")}

    def formation(self, cells: Cells) -> Entry:
        active = {"active": yes_or_no(cells["active"], "active")} if "active" in cells else {}
        return super().formation(cells) | active | ({"army": cells["army"]} if "army" in cells else {})

    def written(self, scenario: Any) -> tuple[Sequence[str], list[Entry]]:
        """The side that strikes first comes first."""
        sides = sorted(scenario.sides, key=lambda side: side.name == scenario.order_of_play[0])
        rows = [{"side": side.name, **cells} for side in sides for cells in (*_staff_of(side), *self._units_of(side))]
        return WRITTEN, [rows[0] | {"starts": scenario.starts}, *rows[1:]]

    def _units_of(self, side: Any) -> Iterator[Entry]:
        for brigade in side.formations:
            settings = _leader(brigade.leader) | self.formation_cells(brigade)
            settings["active"] = "" if brigade.active else "no"
            for troops in brigade.units:
                unit = {"name": troops.name, "type": troops.type, "count": troops.count, "formation": troops.formation}
                figures = {"strength": troops.strength, "d10 morale": troops.morale, "light": YES_OR_NO[troops.light]}
                yield {"army": side.army_of(brigade).name, "brigade": brigade.name, **settings, **unit, **figures}
                settings = {}


def _staff_of(side: Any) -> Iterator[Entry]:
    for army in side.armies:
        yield {"army": army.name, "army morale": army.morale, "reserves": "0" if army.reserves == 0 else army.reserves}
        yield from ({"army": army.name, **_leader(leader)} for leader in army.leaders)


def _leader(leader: Any) -> Entry:
    return {"leader": leader.name, "rating": leader.rating} if leader else {}
