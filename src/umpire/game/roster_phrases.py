"""A unit in a few words: `3 elite Panthers`, `Truck x2 (carrying Infantry)`."""

import difflib
import re
from collections.abc import Iterator

from umpire.core.errors import UmpireError
from umpire.core.names import key, quote, suggestion
from umpire.core.procedures import BaseRules
from umpire.game.roster_style import NUMBER_WORDS, TIMES, Cells, RosterStyle

LONGEST_PHRASE = 200
MOST_WORDS = 8
NEARLY = 0.8
GAP = "\n"
"""Stands where a unit's name was, so that no remark is read across it."""
NUMBER = r"-?\d+(?:[.,]\d+)?"
COUNT = (
    rf"^({NUMBER}|{'|'.join(NUMBER_WORDS)})(?: ?{TIMES}(?= |{GAP})| )"
    rf"|(?<![a-z]){TIMES} ?({NUMBER})\b|[:,] ?({NUMBER})(?=,| ?\(|$)|[ (]({NUMBER}) ?{TIMES}\)?$"
)
FILLER = re.compile(r"\b(?:a|an|all|and|as|each|from|on|the|with)\b|[\W_]", re.IGNORECASE)


class Phrases:
    def __init__(self, style: RosterStyle, rules: BaseRules) -> None:
        self._sides = set(map(key, style.side_names))
        self._units = dict(style.unit_names(rules))
        self._names = {name: name for name in style.support_names()} | self._units
        self._by_key = {form: name for word, name in self._names.items() for form in _plurals(key(word))}
        self._by_key |= {key(word): name for word, name in self._names.items()}
        patterns = {**style.remarks, "count": COUNT}
        self._remarks = {column: re.compile(pattern, re.IGNORECASE) for column, pattern in patterns.items()}

    def is_support(self, name: str) -> bool:
        return name in self._names and name not in self._units

    def listed(self, typed: str) -> str:
        """A unit's name in the rules."""
        if self._units and key(typed) not in self._by_key:
            raise UmpireError(f"Unknown unit {quote(typed)}. {suggestion(typed, [*self._units, *self._names])}")
        return self._by_key.get(key(typed), typed)

    def read(self, phrase: str) -> Cells:
        """The cells that a phrase stands for."""
        if cells := self.known(phrase):
            return cells
        cells, rest = self._remarks_in(phrase)
        if len(phrase) > LONGEST_PHRASE:
            raise UmpireError(f"{quote(phrase)} is too long for one unit. Put commas between units.")
        if self._units and (name := next((name for name, _ in self._splits(rest)), None)):
            raise UmpireError(f"Cannot read {quote(phrase)}. Write it like '2 {name}', with commas between units.")
        return cells | {"unit": self.listed(rest.strip(" (),") or phrase)}

    def known(self, phrase: str) -> Cells | None:
        """The same, if it names a listed unit and every other word makes sense."""
        for name, rest in self._splits(phrase):
            if (cells := self.remarks(rest)) is not None:
                return {**cells, "unit": name}
        return None

    def remarks(self, text: str) -> Cells | None:
        """The cells of a text that holds nothing but remarks."""
        cells, rest = self._remarks_in(text)
        return None if FILLER.sub("", rest) else cells

    def is_meant_as_a_unit(self, phrase: str) -> bool:
        """Whether it is one, has a count, or is a slip of the thumb away from one."""
        cells, rest = self._remarks_in(phrase)
        typed = key(rest.partition("(")[0])
        alike = [name for name in self._by_key if name[0] == typed[:1]]  # or Germans would be Shermans
        nearly = typed not in self._sides and difflib.get_close_matches(typed, alike, cutoff=NEARLY)
        return bool(self.known(phrase) or "count" in cells or nearly)

    def _splits(self, phrase: str) -> Iterator[tuple[str, str]]:
        """Each run of words that names a unit, the longest first, with the rest of the phrase."""
        text = re.sub(rf"^(\d+{TIMES})(?=\w)|^(\d+)(?=[A-Z][a-z])", r"\1\2 ", phrase)
        words = list(re.finditer(r"[^\s(),:]+", text)) if len(text) <= LONGEST_PHRASE else []
        runs = [(first.start(), last.end()) for n, first in enumerate(words) for last in words[n : n + MOST_WORDS]]
        for start, end in sorted(runs, key=lambda run: run[0] - run[1]):
            typed = text[start:end]
            if (name := self._by_key.get(key(typed))) and not re.search(r"[:,] ?\d+$", typed):
                yield name, text[:start] + GAP + text[end:]

    def _remarks_in(self, text: str) -> tuple[dict[str, str], str]:
        cells, rest = {}, text[:LONGEST_PHRASE]
        for column, pattern in self._remarks.items():
            if match := pattern.search(rest):
                cells[column] = next(filter(None, match.groups())).strip()
                rest = rest[: match.start()] + rest[match.end() :]
        return cells, rest + text[LONGEST_PHRASE:]


def _plurals(name: str) -> tuple[str, ...]:
    """And the singular, of a name that is plural."""
    return f"{name}s", f"{name.removesuffix('y')}ies", name.removesuffix("s")
