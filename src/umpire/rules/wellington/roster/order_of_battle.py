"""What a roster says besides its units: the clock, each army's morale and leaders, and the scale of its figures."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from umpire.core.errors import UmpireError
from umpire.core.models import Model, Name, parse
from umpire.core.names import key, quote
from umpire.core.spreadsheets import Row
from umpire.game.roster_style import FROM_THE_START, Entry, Gather, count_in, whole_number
from umpire.rules.wellington.roster import cells as read
from umpire.rules.wellington.roster.lines import Line, blaming
from umpire.rules.wellington.roster.names import FRENCH, type_of
from umpire.rules.wellington.rules import Rules

LEAST_MORALE, MOST_MORALE, MOST_RESERVES = 10, 999, 99
ARMY_RATING = 4
DEMORALISING = 5
"""The points for demoralising an enemy army."""
KEPT = "name", "count", "starts in", "light", "active", "roll"
HANDED_DOWN = "arrives", "roll", "active", "nation"
"""What a heading says of every unit under it."""

T = TypeVar("T")


class _Named(Model):
    name: Name


class OrderOfBattle:
    def __init__(self, lines: Sequence[Line], rules: Rules) -> None:
        self._lines, self._rules = lines, rules
        self._starts = _agreed(lines, "starts", _start_in)
        self._is_d10 = next((line for line in lines if _is_above_a_d6(line.cells.get("morale", ""))), None)
        self._brigades = {_brigade_of(line) for line in lines if line.has_troops}
        self._leaders: dict[tuple[str, str], Entry] = {}
        self._staffs: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        self._post_leaders()

    def forces(self, gather: Gather) -> Entry:
        """W1: the French strike first; or with none, the first side."""
        sides: list[Entry] = [side | {"armies": list(self._armies_of(side["name"]))} for side in gather(self._rows())]
        for side in sides:
            for brigade in side["formations"]:
                brigade["leader"] = self._leaders.get((key(side["name"]), key(brigade["name"])))
        has_french = [any(army["name"] == FRENCH for army in side["armies"]) for side in sides]
        mover = sides[0 if has_french == [False, True] else 1]["name"]
        starts = None if self._starts is None else read.on_the_clock(self._starts)
        return {"sides": sides, "moves-first": mover, "starts": starts, "demoralising": DEMORALISING}

    def _rows(self) -> Iterator[Row]:
        """One for each line of troops, with nothing left to infer."""
        headings: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        for line in self._lines:
            path = key(line.side), *map(key, line.path)
            own = {column: line.cells[column] for column in HANDED_DOWN if column in line.cells}
            if line.has_troops:
                above = {c: cell for depth in range(2, len(path) + 1) for c, cell in headings[path[:depth]].items()}
                with blaming(line.row):
                    cells = self._troops(line, above | line.cells)
                yield Row(line.row.place, cells)
                headings[path] |= {"nation": line.row.cells["nation"]} if "nation" in line.row.cells else {}
            else:
                headings[path] |= own
                yield Row(line.row.place, {"side": line.side})

    def _troops(self, line: Line, said: dict[str, str]) -> dict[str, str]:
        kept = {column: said[column] for column in KEPT if column in said}
        kind = type_of(said["unit"], said.get("nation", ""), line.army, self._rules)
        arrives = {"arrives": self._turn_in(said["arrives"])} if "arrives" in said else {}
        place = {"side": line.side, "army": line.army, "formation": _brigade_name(line), "unit": kind}
        return {**place, **kept, **arrives, **self._figures(said)}

    def _figures(self, said: dict[str, str]) -> dict[str, str]:
        """W9. A column of morale is as printed, unless it holds a figure that no counter has."""
        bonus, given = self._rules.morale.bonus, list[tuple[str, int]]()
        if "counter" in said:
            strength, printed = read.counter_in(said["counter"])
            if printed > read.BEST_PRINTED:
                raise UmpireError(f"No counter has a morale of {printed}. Give it as printed, and {bonus} is added.")
            given += ("strength", strength), ("morale", printed + bonus)
        if "strength" in said:
            given.append(("strength", whole_number(said["strength"], "strength")))
        if "d10 morale" in said:
            given.append(("morale", whole_number(said["d10 morale"], "morale")))
        if "morale" in said:
            given.append(("morale", self._morale_in(said["morale"])))
        if len(set(given)) > len(dict(given)):
            raise UmpireError("Its strength or its morale is given twice, and the two disagree. Change one.")
        return {name: str(figure) for name, figure in given}

    def _morale_in(self, typed: str) -> int:
        morale, bonus = whole_number(typed, "morale"), self._rules.morale.bonus
        if self._is_d10 and morale <= bonus:
            other = f"{self._is_d10.row.place.rpartition(', ')[2]} has {self._is_d10.cells['morale']}"
            raise UmpireError(f"A morale of {morale} is as printed, but {other}, which is not. Use one scale.")
        return morale if self._is_d10 else morale + bonus

    def _turn_in(self, typed: str) -> str:
        """A time is the first turn that begins then or later."""
        if (minutes := read.minutes_in(typed)) is None or key(typed) in FROM_THE_START:
            return typed
        if self._starts is None:
            raise UmpireError(f"It arrives at {quote(typed)}, so say when the game 'starts', such as 11:00.")
        if minutes < self._starts:
            starts = read.on_the_clock(self._starts)
            raise UmpireError(f"{quote(typed)} is before the game starts, at {starts}. Use the 24-hour clock.")
        return str(1 - (self._starts - minutes) // self._rules.clock.minutes)

    def _post_leaders(self) -> None:
        """The first that a brigade names is its own, and any other is its army's. Each counts once."""
        seen: set[tuple[str, ...]] = set()
        for line in (line for line in self._lines if "leader" in line.cells):
            with blaming(line.row):
                leaders = list(read.leaders_in(line.cells["leader"], line.cells.get("rating")))
                names = [parse(_Named, {"name": leader["name"]}).name for leader in leaders]
            for name, leader in zip(names, leaders, strict=True):
                if (identity := (*_army_of(line), key(name))) not in seen:
                    seen.add(identity)
                    self._post(line, leader)

    def _post(self, line: Line, leader: Entry) -> None:
        brigade = _brigade_of(line)
        if brigade in self._brigades and brigade not in self._leaders and not line.is_of_the_army:
            self._leaders[brigade] = leader
        else:
            self._staffs[_army_of(line)].append({"rating": ARMY_RATING} | leader)

    def _armies_of(self, side: str) -> Iterator[Entry]:
        """With no morale given, an army has one for each of its units."""
        armies: dict[tuple[str, str], list[Line]] = defaultdict(list)
        for line in (line for line in self._lines if key(line.side) == key(side)):
            armies[_army_of(line)].append(line)
        sizes = {army: sum(count_in(n.cells) for n in lines if n.has_troops) for army, lines in armies.items()}
        for army, lines in armies.items():
            morale, reserves = _agreed(lines, "army morale", _army_morale_in), _agreed(lines, "reserves", _reserves_in)
            if sizes[army]:
                usual = min(max(sizes[army], LEAST_MORALE), MOST_MORALE)
                figures = {"morale": morale or usual, "reserves": reserves}
                yield {"name": lines[0].army, **figures, "leaders": self._staffs[army]}
            elif morale or self._staffs[army]:
                raise lines[0].row.fault(f"The army {quote(lines[0].army)} has no units. Is its name right?")


def _army_of(line: Line) -> tuple[str, str]:
    return key(line.side), key(line.army)


def _brigade_name(line: Line) -> str:
    """Units with none make one for each army."""
    return line.brigade or f"{line.army} main force"


def _brigade_of(line: Line) -> tuple[str, str]:
    return key(line.side), key(_brigade_name(line))


def _agreed(lines: Sequence[Line], column: str, meaning: Callable[[str], T]) -> T | None:
    """What is said once, or again and again."""
    said = None
    for line in (line for line in lines if column in line.cells):
        with blaming(line.row):
            if said not in (None, now := meaning(line.cells[column])):
                raise UmpireError(f"'{column}' differs from an earlier row. Give it once.")
        said = now
    return said


def _is_above_a_d6(typed: str) -> bool:
    try:
        return whole_number(typed, "morale") > read.BEST_PRINTED
    except UmpireError:
        return False  # it is refused in its own turn


def _start_in(typed: str) -> int:
    if (minutes := read.minutes_in(typed)) is None:
        raise UmpireError(f"Give the game's start as hours and minutes, such as 11:00, not {quote(typed)}.")
    return minutes


def _army_morale_in(typed: str) -> int:
    return _at_most(whole_number(typed, "army morale"), MOST_MORALE, "army morale")


def _reserves_in(typed: str) -> int:
    return 0 if typed == "0" else _at_most(whole_number(typed, "number of reserve markers"), MOST_RESERVES, "reserves")


def _at_most(number: int, most: int, column: str) -> int:
    if number > most:
        raise UmpireError(f"'{column}' can be at most {most}, not {number}.")
    return number
