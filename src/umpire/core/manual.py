"""A rulebook in words: its chapters, and each rule by the number that rulings cite."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from umpire.core.files import read_yaml
from umpire.core.models import Model, Name, Text, parse
from umpire.core.placeholders import filled

Kind = Literal["printed", "ruling", "house"]


class Rule(Model):
    """Each line of `text` is a paragraph. So is each of `rulings`: what we have settled under a printed rule.

    `words` are what players would look it up by. `options` has the switches that bear on it, each with what any of
    its choices means."""

    number: Name
    title: Text = ""
    kind: Kind | None = None
    text: Text
    rulings: Text = ""
    words: tuple[Name, ...] = ()
    options: dict[str, dict[str, Text]] = Field(default_factory=dict)

    def gist(self, rules: Model) -> Iterator[str]:
        yield filled(self.text.splitlines()[0], rules)
        yield from self._in_this_game(rules)

    def in_full(self, rules: Model) -> Iterator[str]:
        yield from (filled(line, rules) for line in (*self.text.splitlines(), *self.rulings.splitlines()))
        yield from self._in_this_game(rules)

    def _in_this_game(self, rules: Model) -> Iterator[str]:
        for option, meanings in self.options.items():
            if meaning := meanings.get(filled(f"{{options.{option}}}", rules)):
                yield f"In this game: {filled(meaning, rules)}"


class Chapter(Model):
    title: Name
    rules: tuple[Rule, ...]


class Manual(Model):
    """`kinds` says what kind of rule the letters of a number stand for."""

    preface: Text = ""
    kinds: dict[str, Kind] = Field(default_factory=dict)
    chapters: tuple[Chapter, ...]

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.number: rule for chapter in self.chapters for rule in chapter.rules}

    def kind_of(self, rule: Rule) -> Kind:
        return rule.kind or self.kinds.get(rule.number.rstrip("0123456789"), "printed")

    def texts(self, rules: Model) -> dict[str, str]:
        """By number, the short text that stands beside a ruling, with the numbers and options of these `rules`."""
        return {number: " ".join(rule.gist(rules)) for number, rule in self.rules.items()}


def read_manual(folder: Path) -> Manual:
    document = read_yaml(folder / "manual.yaml")
    with document.locating():
        return parse(Manual, document.data)
