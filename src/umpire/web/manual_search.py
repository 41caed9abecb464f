"""Finding rules by number, title, players' words, text and charts."""

import re
import unicodedata
from collections.abc import Collection
from itertools import accumulate, pairwise

from markupsafe import Markup, escape

from umpire.core.names import key
from umpire.web.manual_entries import Entry

MOST_TERMS = 8
SMALL_WORD = re.compile("an?|and|are|at|can|do|does|how|i|if|in|is|it|my|of|on|or|the|to|what|when|who|with")
AMERICAN = {"armour": "armor", "armoured": "armored", "centre": "center", "defence": "defense"}
ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|e|(?<!s)s)$")


class Search:
    """Each word of the query matches the start of a word, whatever its ending. A number matches only itself."""

    def __init__(self, query: str) -> None:
        self.query = query.strip()
        joined = re.sub(r"^([a-z]{1,2})[ -](\d+)$", r"\1\2", _plain(self.query).lower())  # `O 7`
        words = [AMERICAN.get(word, word) for word in re.findall(r"[^\W_]+", joined)[:MOST_TERMS]]
        telling = [word for word in words if not SMALL_WORD.fullmatch(word)] or words
        self._terms = [re.compile(_pattern(word), re.IGNORECASE) for word in telling]
        self._any = re.compile(f"({'|'.join(map(_pattern, telling)) or '(?!)'})", re.IGNORECASE)

    def among(self, entries: Collection[Entry]) -> list[Entry]:
        """The rules that have the most of its words, the likeliest first."""
        scored = [(self._scores(entry), entry) for entry in entries]
        most = max(sum(map(bool, scores)) for scores, _ in scored)
        found = [(sum(scores), entry) for scores, entry in scored if most and sum(map(bool, scores)) == most]
        return [entry for _, entry in sorted(found, key=lambda pair: (not self._names(pair[1]), -pair[0]))]

    def synonyms(self, entry: Entry) -> list[str]:
        """The players' words that found a rule whose own text does not show why."""
        unseen = [term for term in self._terms if not term.search(_plain(f"{entry.rule.title} {entry.text}"))]
        return [word for word in entry.rule.words if any(term.search(_plain(word)) for term in unseen)]

    def marked(self, text: str) -> Markup:
        cuts = accumulate(map(len, self._any.split(_plain(text))), initial=0)
        parts = enumerate(text[start:end] for start, end in pairwise(cuts))
        return Markup().join(Markup("<mark>{}</mark>").format(part) if n % 2 else escape(part) for n, part in parts)

    def _names(self, entry: Entry) -> bool:
        """Whether the whole query is the rule's number, its title or one of its words."""
        return key(self.query) in map(key, (entry.rule.number, entry.rule.title, *entry.rule.words))

    def _scores(self, entry: Entry) -> list[int]:
        rule = entry.rule
        rows = [row for chart in entry.charts for row in ((chart.panel.title,), chart.panel.head, *chart.panel.rows)]
        weighted = (
            (8, rule.number),
            (4, rule.title),
            (3, " ".join(rule.words)),
            (2, entry.text),
            (1, " ".join(cell for row in rows for cell in row)),
        )
        return [sum(weight for weight, text in weighted if term.search(_plain(text))) for term in self._terms]


def _plain(text: str) -> str:
    """Without accents, letter for letter."""
    return text if text.isascii() else "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)


def _pattern(word: str) -> str:
    if word[-1].isdigit():
        return r"\b" + re.sub(r"(?<=[a-z])(?=\d)", "-?", word) + r"(?!\d)"
    return rf"\b{ENDING.sub('', word)}\w*"
