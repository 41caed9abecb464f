"""What a roster's cells mean. A ruleset with more to say gives its scenario model a subclass as `roster_style`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from umpire.core.errors import UmpireError
from umpire.core.names import key, quote
from umpire.core.spreadsheets import Column, Row

Cells = Mapping[str, str]
Entry = dict[str, Any]
"""A part of a scenario, as its file would have it."""
Read = Callable[[str], Cells]
"""The cells that a phrase such as `3 elite Panthers` stands for."""
Gather = Callable[[Iterable[Row]], list[Entry]]
"""The sides that some rows make."""

NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
TIMES = "[x*\N{MULTIPLICATION SIGN}]"
FROM_THE_START = ("0", "start", "atstart", "ontable", "no", "none")
PLATOONS = ("platoon", "company", "battalion", "squadron", "troop", "group", "battle group", "formation name")


class RosterStyle:
    columns: ClassVar[tuple[Column, ...]] = (
        Column("side", ("army", "force", "nation", "nationality", "country", "faction", "player", "team"), True),
        Column("formation", PLATOONS),
        Column("unit", ("type", "unit type", "unit name", "vehicle", "model", "equipment", "element"), True),
        Column("count", ("qty", "quantity", "number", "amount", "how many", "stands"), doubtful=("#", "no", "nr", "n")),
        Column("arrives", ("arrival", "turn", "arrival turn", "arrives on turn", "enters", "entry turn")),
        Column("roll", ("arrival roll", "die roll", "entry roll")),
    )
    remarks: ClassVar[Mapping[str, str]] = {
        "arrives": r"\b(?:arriv\w+ (?:on )?(?:turn )?|turns? ?)(\d+(?:(?: ?[-,&/] ?| and | )\d+\b(?!\+))*)",
        "roll": r"(?:\broll(?: of)? |\bon (?:a )?|(?=\b\d+\+))(\d+)\+?",
    }
    """For each column, how its cell is written in words beside a unit or a formation. The first group is the cell."""
    naming: ClassVar[frozenset[str]] = frozenset()
    """The other columns that hold a unit's name."""
    side_names: ClassVar[tuple[str, ...]] = ()
    """Names that are never a slip for a unit's."""
    usual_turns: ClassVar[int] = 10
    about_files: ClassVar[str] = (
        "A file has a row for each kind of unit, with the columns side, formation, unit and count."
    )

    def forces(self, rows: Iterable[Row], rules: Any, read: Read, gather: Gather) -> Entry:
        """All that a roster says of its scenario."""
        return {"sides": gather(rows)}

    def unit_names(self, rules: Any) -> Mapping[str, str]:
        """The listed name for each name of a unit. With none listed, any name will do."""
        return {}

    def support_names(self) -> Sequence[str]:
        """What a side can have outside its formations."""
        return ()

    def support(self, cells: Cells) -> tuple[str, Entry]:
        """The side's list that one of `support_names` belongs in, and its entry there, but for a `name`."""
        raise NotImplementedError

    def troops(self, cells: Cells) -> Entry:
        return {"type": cells["unit"], "count": count_in(cells)}

    def formation(self, cells: Cells) -> Entry:
        """What a row says of its whole formation."""
        if key(cells.get("arrives", "0")) in FROM_THE_START:
            return {"arrives": {"turn": 1, "roll": _roll_in(cells)}} if "roll" in cells else {}
        turn = whole_number(cells["arrives"], "turn of arrival", r"(?:from |on )?(?:turn|t)? ?{}")
        return {"arrives": {"turn": turn} | ({"roll": _roll_in(cells)} if "roll" in cells else {})}

    def completed(self, formation: Entry) -> Entry:
        """A formation, with whatever follows from all of its rows together."""
        return formation

    def completed_side(self, side: Entry) -> Entry:
        """The same, for a side with its formations and its support."""
        return side

    def in_order(self, scenario: Any) -> Sequence[Any]:
        """The sides, with the one that attacks first."""
        return list(scenario.sides)

    def troops_cells(self, troops: Any, formation: Any) -> Entry:
        return {"unit": troops.type, "count": troops.count}

    def formation_cells(self, formation: Any) -> Entry:
        return {"arrives": formation.arrives.turn, "roll": formation.arrives.roll} if formation.arrives else {}

    def support_cells(self, side: Any) -> Iterator[Entry]:
        return iter(())

    def written(self, scenario: Any) -> tuple[Sequence[str], list[Entry]]:
        """The columns and the rows of a download."""
        rows = [{"side": side.name, **cells} for side in self.in_order(scenario) for cells in self._cells_of(side)]
        return [column.name for column in self.columns], rows

    def _cells_of(self, side: Any) -> Iterator[Entry]:
        for formation in side.formations:
            for number, troops in enumerate(formation.units):
                settings = {} if number else self.formation_cells(formation)
                yield {"formation": formation.name, **settings, **self.troops_cells(troops, formation)}
        yield from self.support_cells(side)


def count_in(cells: Cells) -> int:
    typed = cells.get("count", "1")
    if typed.lower() in NUMBER_WORDS:
        return NUMBER_WORDS.index(typed.lower()) + 1
    return whole_number(typed, "count", f"{TIMES}? ?{{}} ?{TIMES}?")


def _roll_in(cells: Cells) -> int:
    return whole_number(cells["roll"], "roll", r"{}\+?")


def whole_number(typed: str, what: str, form: str = "{}") -> int:
    """A spreadsheet may have saved 3 as `3.0` or `3,00`. `form` is a pattern for what may stand around it."""
    match = re.fullmatch(form.format(r"'?\+?(\d{1,6})(?:[.,]00?)?"), typed, re.IGNORECASE)
    if not match or not int(match[1]):
        raise UmpireError(f"The {what} should be a whole number from 1 up, not {quote(typed)}.")
    return int(match[1])
