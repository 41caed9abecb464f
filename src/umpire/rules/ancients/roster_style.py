"""An ancients roster lists commanders among its units, and rolls a d6 for arrivals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import mode
from typing import Any, ClassVar, get_args

from umpire.core.spreadsheets import Column
from umpire.game.roster_style import Cells, Entry, RosterStyle
from umpire.rules.ancients.rules import Rank, Rules

EXAMPLE = """Romans
Legion: General, 6 Infantry, 2 Archers
Horse (turn 2): Leader, 2 Cavalry

Gauls
Warband: General, 7 Infantry, 2 Chariots"""
OTHER_HEADINGS = {"formation": ("brigade", "division", "wing", "command"), "unit": ("troops", "troop type")}


def _column(column: Column) -> Column:
    """A unit is three stands, so a count of stands is not a count of units."""
    synonyms = tuple(word for word in (*column.synonyms, *OTHER_HEADINGS.get(column.name, ())) if word != "stands")
    return replace(column, synonyms=synonyms, doubtful=(*column.doubtful, *["stands"] * (column.name == "count")))


class AncientsRoster(RosterStyle):
    columns: ClassVar[tuple[Column, ...]] = tuple(map(_column, RosterStyle.columns))

    def unit_names(self, rules: Rules) -> Mapping[str, str]:
        return {name: name for name in rules.units} | rules.unit_names

    def support_names(self) -> Sequence[str]:
        return [rank.capitalize() for rank in get_args(Rank)]

    def support(self, cells: Cells) -> tuple[str, Entry]:
        return "commanders", {"rank": cells["unit"].lower(), "formation": cells.get("formation")}

    def completed_side(self, side: Entry) -> Entry:
        """A commander who is listed with no troops joins the first formation."""
        formations = {formation["name"]: formation for formation in side["formations"]}
        for commander in side.pop("commanders", ()):
            formation = formations.get(commander["formation"], side["formations"][0])
            formation.setdefault("commanders", []).append(commander["rank"])
        return side

    def troops_cells(self, troops: Any, formation: Any) -> Entry:
        """A roster has no dice for troops, so it lists the likeliest."""
        return {"unit": mode(troops.type_by_die or [troops.type]), "count": troops.count}

    def support_cells(self, side: Any) -> Iterator[Entry]:
        for formation in side.formations:
            yield from ({"formation": formation.name, "unit": rank.capitalize()} for rank in formation.commanders)
