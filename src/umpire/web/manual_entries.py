"""The manual as one game has it: each rule with that game's numbers, options and charts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from umpire.core.errors import UmpireError
from umpire.core.manual import Kind, Manual, Rule
from umpire.core.names import key
from umpire.core.placeholders import pieces
from umpire.core.procedures import BaseRules, Rulebook, Switch, switches
from umpire.game.aids import Panel, aids_of

MANY_COLUMNS = 7


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text. It may be a rule's number, or a value that house rules have changed."""

    text: str
    is_link: bool = False
    is_changed: bool = False


Paragraph = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Option:
    switch: Switch
    meanings: dict[str, Paragraph]


@dataclass(frozen=True, slots=True)
class Chart:
    """`usual` is the same panel with no house rules."""

    panel: Panel
    usual: Panel

    @property
    def is_changed(self) -> bool:
        return self.panel != self.usual

    @property
    def is_wide(self) -> bool:
        """Too wide to stand beside its rule: it has many columns, and ends in words."""
        return any(len(row) >= MANY_COLUMNS and len(row[-1].split()) > 2 for row in self.panel.rows)

    def is_usual(self, row: tuple[str, ...], column: int) -> bool:
        return any(other[0] == row[0] and other[column : column + 1] == (row[column],) for other in self.usual.rows)


@dataclass(frozen=True, slots=True)
class Entry:
    rule: Rule
    kind: Kind
    paragraphs: list[Paragraph]
    rulings: list[Paragraph]
    options: list[Option]
    charts: list[Chart]

    @property
    def spans(self) -> list[Span]:
        meanings = [meaning for option in self.options for meaning in option.meanings.values()]
        return [span for paragraph in (*self.paragraphs, *self.rulings, *meanings) for span in paragraph]

    @property
    def text(self) -> str:
        return " ".join([*(span.text for span in self.spans), *self.rule.options])

    @property
    def is_changed(self) -> bool:
        return any(span.is_changed for span in self.spans)


class Edition:
    def __init__(self, manual: Manual, rulebook: Rulebook[Any], rules: BaseRules) -> None:
        self._rules = rules
        self._usual = rulebook.switched(rulebook.printed, rules.options.model_dump())
        self._switches = {switch.name: switch for switch in switches(rules)}
        self._cited = {number for number in manual.rules if number[-1].isdigit()}
        usual = {panel.title: panel for panel in _panels(rulebook, self._usual)}
        charts = [Chart(panel, usual.get(panel.title, panel)) for panel in _panels(rulebook, rules)]
        last = list(manual.rules)[-1]
        self.entries = {
            number: self._entry(rule, manual.kind_of(rule), [c for c in charts if (*c.panel.rules, last)[0] == number])
            for number, rule in manual.rules.items()
        }

    def index(self) -> list[tuple[str, dict[str, list[str]]]]:
        """By initial, each of the players' words with the numbers of its rules."""
        numbers: dict[str, list[str]] = {}
        for number, entry in self.entries.items():
            for word in entry.rule.words:
                numbers.setdefault(word, []).append(number)
        initials = groupby(sorted(numbers, key=key), lambda word: key(word)[0].upper())
        return [(initial, {word: numbers[word] for word in words}) for initial, words in initials]

    def _entry(self, rule: Rule, kind: Kind, charts: list[Chart]) -> Entry:
        options = [
            Option(self._switches[name], {choice: tuple(self._spans(text)) for choice, text in meanings.items()})
            for name, meanings in rule.options.items()
        ]
        return Entry(rule, kind, self._paragraphs(rule.text), self._paragraphs(rule.rulings), options, charts)

    def _paragraphs(self, text: str) -> list[Paragraph]:
        return [tuple(self._spans(line)) for line in text.splitlines()]

    def _spans(self, text: str) -> Iterator[Span]:
        for ours, usual in zip(pieces(text, self._rules), pieces(text, self._usual), strict=True):
            if ours != usual:
                yield Span(ours, is_changed=True)
            else:
                yield from (Span(part, part in self._cited) for part in re.split(r"\b([A-Z]+[\d.]*\d)\b", ours) if part)


def _panels(rulebook: Rulebook[Any], rules: BaseRules) -> Sequence[Panel]:
    """Those with a chart or modifiers. The others only sum up what the manual says in full."""
    try:
        aids = aids_of(rulebook.name)
    except UmpireError:
        return ()
    return [panel for panel in (*aids.panels(rules), *aids.appendix(rules, None)) if panel.rows or panel.modifiers]
