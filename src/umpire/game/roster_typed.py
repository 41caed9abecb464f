"""A roster typed as a list: a side on a line by itself, a formation before a colon, and commas between units."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from umpire.core.errors import UmpireError
from umpire.core.names import key, quote
from umpire.core.spreadsheets import Row
from umpire.core.spreadsheets.reading import COMMENT, tidy
from umpire.game.roster_phrases import Phrases
from umpire.game.roster_style import Cells

LONGEST_LIST = 20_000
BULLET = re.compile(r"^(?:[-\N{EN DASH}\N{EM DASH}](?!\d)|[*>\N{BULLET}\N{MIDDLE DOT}])+ ?")
BETWEEN_UNITS = re.compile(r"(?:[,;]| and | & | \+ )(?![^()]*\))(?! ?\d+ ?(?:$|[,;]|and |& ))", re.IGNORECASE)
AFTER_A_LABEL = re.compile(r"(:)(?!\d\d[^()]*\))")  # but not in `(starts 11:00)`
FENCE = "```"


@dataclass(frozen=True, eq=False)
class _Line:
    place: str
    number: int
    label: str
    has_colon: bool
    units: str

    @property
    def is_heading(self) -> bool:
        return bool(self.label) and not self.units

    @property
    def is_bare(self) -> bool:
        return self.is_heading and not self.has_colon


def typed_rows(texts: Sequence[str], source: str, phrases: Phrases) -> Iterator[Row]:
    """The rows that a table of the same forces would have."""
    if sum(map(len, texts)) > LONGEST_LIST:
        raise UmpireError(f"{source} has no header, and as a list is past the limit of {LONGEST_LIST:,} characters.")
    lines = _untitled(list(_lines(texts, source, phrases)))
    sides = _sides(lines)
    for line in lines:
        if line.label:
            name, remarks = _label(line, phrases)
            yield Row(line.place, {"side" if line in sides else "formation": name, **remarks})
        for phrase in _phrases(line.units, phrases):
            yield Row(line.place, {"unit": phrase})


def _lines(texts: Sequence[str], source: str, phrases: Phrases) -> Iterator[_Line]:
    for number, typed in enumerate(texts, 1):
        place, text = f"{source}, line {number}", BULLET.sub("", tidy(typed)).rstrip(" .,;*")
        if not key(text) or COMMENT.match(text) or text.startswith(FENCE):
            continue
        label, colon, units = (part.strip(" *") for part in (*AFTER_A_LABEL.split(text, 1), "", "")[:3])
        if colon and not re.match(r"\d+ ?(?:$|[,;(])", units):  # `Panther: 3` is a count
            yield _Line(place, number, label, True, units)
        elif any(map(phrases.is_meant_as_a_unit, BETWEEN_UNITS.split(text))):
            yield _Line(place, number, "", False, text)
        else:
            yield _Line(place, number, text, False, "")


def _untitled(lines: list[_Line]) -> list[_Line]:
    """A title is a first line with a gap under it, and two sides after that."""
    if len(lines) > 2 and lines[0].is_bare and lines[1].number > lines[0].number + 1:
        sides = _sides(lines[1:])
        if lines[1] in sides and len(sides) == 2:
            return lines[1:]
    return lines


def _sides(lines: list[_Line]) -> set[_Line]:
    """A name with a colon is a side too, if a formation follows at once, or if nothing else could be."""
    bare = {line for line in lines if line.is_bare}
    over_formations = {line for line, below in pairwise(lines) if line.is_heading and below.has_colon}
    headings = {line for line in lines if line.is_heading}
    if bare or len(over_formations) > 1:
        return bare | over_formations
    return headings if len(headings) > 1 or over_formations else {line for line in lines if line.label}


def _label(line: _Line, phrases: Phrases) -> tuple[str, Cells]:
    """`Reserve (elite, turn 3)`."""
    name, _, brackets = line.label.partition("(")
    remarks = phrases.remarks(brackets)
    if remarks is None or "count" in remarks:
        raise UmpireError(
            f"{line.place}: Cannot read {quote(f'({brackets}')}. Brackets hold remarks such as (turn 3, roll 5)."
        )
    return name.strip(), remarks


def _phrases(units: str, phrases: Phrases) -> list[str]:
    """A remark after a comma belongs to the unit before it."""
    found: list[str] = []
    for part in filter(key, map(str.strip, BETWEEN_UNITS.split(units))):
        if found and not phrases.known(part) and phrases.remarks(part):
            found[-1] += f", {part}"
        else:
            found.append(part)
    return found
