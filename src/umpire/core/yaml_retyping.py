"""Changing a typed YAML file so that it says something else, and leaving alone whatever is the same.

Only the changed values are written again. The rest is copied, with its comments, spacing, spelling and aliases.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from ruamel.yaml.nodes import MappingNode, ScalarNode

from umpire.core.files import Document
from umpire.core.names import key
from umpire.core.yaml_writing import WIDTH, Typist, inline

GONE = object()


@dataclass(frozen=True)
class Entry:
    """Where a `key: value` or a list's item lies in the text. Its value begins at `value`."""

    name: str | None
    start: int
    value: int
    end: int
    entries: tuple["Entry", ...] = ()
    is_flow: bool = False
    has_alias: bool = False


@dataclass(frozen=True)
class Change:
    """What becomes of an entry. A new one has no `entry`."""

    entry: Entry | None
    name: str | None
    old: Any
    new: Any


def retypings(document: Document, old: dict[str, Any], new: dict[str, Any], typist: Typist) -> Iterator[str]:
    """Texts that should say `new`, where the document says `old`. Those that keep most come first.

    The caller checks each: a change to an anchor changes its aliases too, until they are written out."""
    text = document.text
    root = _Surveyor(text).entry(None, 0, document.root, 0)
    for keeps_aliases in (True, False):
        if body := _Retyper(text, typist, keeps_aliases).value(root, old, new):
            yield text[: root.value] + body + text[root.end :]
    yield typist.document(new)


class _Surveyor:
    def __init__(self, text: str) -> None:
        self._text = text
        self._seen: set[int] = set()

    def entry(self, name: str | None, start: int | None, node: Any, after: int) -> Entry:
        """An alias is the very node of its anchor, so its own place is looked for `after` what came before."""
        if id(node) in self._seen:
            at = self._text.find(alias := f"*{node.anchor}", after)
            return Entry(name, at if start is None else start, at, at + len(alias), has_alias=True)
        self._seen.add(id(node))
        at, end = node.start_mark.index, node.end_mark.index
        start = at if start is None else start
        if isinstance(node, ScalarNode):
            written = self._text[at:end].rstrip()
            at = at if written else self._text.find(":" if name else "-", after) + 1
            return Entry(name, start, at, at + len(written))
        entries = tuple(self._entries(node, at))
        if not node.flow_style:
            at, end = entries[0].start, _line_end(self._text, entries[-1].end)
        return Entry(name, start, at, end, entries, bool(node.flow_style), any(entry.has_alias for entry in entries))

    def _entries(self, node: Any, after: int) -> Iterator[Entry]:
        for item in node.value:
            if isinstance(node, MappingNode):
                name, value = item
                entry = self.entry(name.value, name.start_mark.index, value, name.end_mark.index)
            else:
                entry = self.entry(None, None, item, after)
                if not node.flow_style:
                    entry = replace(entry, start=self._text.rfind("-", after, entry.value))
            after = entry.end
            yield entry


@dataclass(frozen=True)
class _Retyper:
    text: str
    typist: Typist
    keeps_aliases: bool

    def value(self, entry: Entry, old: Any, new: Any) -> str | None:
        """The entry's value with its changes, or None if it must be written afresh."""
        if old == new and (self.keeps_aliases or not entry.has_alias):
            return self.text[entry.value : entry.end]
        if not (entry.entries and new and type(old) is type(new) and (changes := _changes(entry, old, new))):
            return None
        if not self.keeps_aliases and any(inner.name == "<<" for inner in entry.entries):
            return None
        return self._flow(entry, changes) if entry.is_flow else self._block(entry, changes)

    def _flow(self, whole: Entry, changes: list[Change]) -> str:
        entries, text = whole.entries, self.text
        gaps = [text[before.end : after.start] for before, after in pairwise(entries)]
        usual = next((gap for gap in reversed(gaps) if "#" not in gap), ", ")
        gaps = ["", *gaps, *[usual] * len(changes)]
        body = "".join(gap + self._in_flow(change) for gap, change in zip(gaps, changes, strict=False))
        return text[whole.value : entries[0].start] + body + text[entries[-1].end : whole.end]

    def _in_flow(self, change: Change) -> str:
        if not (entry := change.entry):
            return inline(change.new) if change.name is None else f"{inline(change.name)}: {inline(change.new)}"
        head, kept = self.text[entry.start : entry.value], self.value(entry, change.old, change.new)
        return head + kept if kept is not None else head + " " * head.endswith(":") + inline(change.new)

    def _block(self, whole: Entry, changes: list[Change]) -> str:
        column = whole.value - self.text.rfind("\n", 0, whole.value) - 1
        above = self._comments_above(whole, {change.entry.start for change in changes if change.entry})
        lines = []
        for change in changes:
            is_section = column == 0 and change.name and self.typist.is_spread(change.new, change.name)
            lead = above[change.entry.start] if change.entry else "\n" if is_section else ""
            lines.append(lead + " " * column + self._in_block(change, column))
        return "\n".join(lines).lstrip()

    def _comments_above(self, whole: Entry, kept: set[int]) -> dict[int, str]:
        """By where each entry starts. Those of an entry that has gone pass to the next, unless that has its own."""
        above, left = {whole.entries[0].start: ""}, ""
        for before, entry in pairwise(whole.entries):
            own = self.text[_line_end(self.text, before.end) + 1 : self.text.rfind("\n", 0, entry.start) + 1]
            above[entry.start] = own or left
            left = "" if entry.start in kept else above[entry.start]
        return above

    def _in_block(self, change: Change, column: int) -> str:
        if not (entry := change.entry):
            return self.typist.entry(change.name, change.new, column)
        remark = self.text[entry.end : _line_end(self.text, entry.end)]
        kept = None if self._has_outgrown_its_line(entry, change) else self.value(entry, change.old, change.new)
        if kept is not None:
            return self.text[entry.start : entry.value] + kept + remark
        first, newline, rest = self.typist.entry(entry.name, change.new, column).partition("\n")
        return first + remark + newline + rest

    def _has_outgrown_its_line(self, entry: Entry, change: Change) -> bool:
        if not entry.is_flow or "\n" in self.text[entry.value : entry.end]:
            return False
        is_too_long = len(inline(change.new)) > WIDTH and _count(change.new) > _count(change.old)
        return is_too_long and self.typist.is_spread(change.new, change.name)


def _changes(whole: Entry, old: Any, new: Any) -> list[Change]:
    if isinstance(new, dict) and whole.entries[0].name is not None:
        return _key_changes(whole.entries, old, new)
    if isinstance(new, list) and whole.entries[0].name is None and len(old) == len(whole.entries):
        return _item_changes(whole.entries, old, new)
    return []


def _key_changes(entries: tuple[Entry, ...], old: dict[str, Any], new: dict[str, Any]) -> list[Change]:
    """Keys keep the file's order. A new one goes before the first of those that follow it in `new`."""
    spelling, changes = {key(name): name for name in (*old, *new)}, []
    for entry in entries:
        name = entry.name if entry.name in old else spelling.get(key(str(entry.name)), entry.name)
        if name in new or name not in old:
            changes.append(Change(entry, name, old.get(str(name)), new.get(str(name))))
    at = len(changes)
    for name in reversed(new):
        place = next((n for n, change in enumerate(changes) if change.name == name), None)
        if place is not None:
            at = min(at, place)
        elif old.get(name, GONE) != new[name]:
            changes.insert(at, Change(None, name, None, new[name]))
    return changes


def _item_changes(entries: tuple[Entry, ...], old: list[Any], new: list[Any]) -> list[Change]:
    """An item that is the same keeps its text, wherever it has moved. Any other takes that of one left over."""
    places = defaultdict[str, list[int]](list)
    for number, item in enumerate(old):
        places[json.dumps(item)].append(number)
    sources = {n: n for n, (was, now) in enumerate(zip(old, new, strict=False)) if was == now and len(old) == len(new)}
    for number, item in enumerate(new):
        free = places[json.dumps(item)]
        while free and number not in sources:
            if sources.get(source := free.pop(0)) != source:
                sources[number] = source
    spare = iter(sorted(set(range(len(old))) - set(sources.values())))
    paired = ((sources[number] if number in sources else next(spare, None), item) for number, item in enumerate(new))
    return [
        Change(None, None, None, item) if n is None else Change(entries[n], None, old[n], item) for n, item in paired
    ]


def _count(value: Any) -> int:
    """How many values it holds."""
    if isinstance(value, dict):
        return 1 + sum(map(_count, value.values()))
    return sum(map(_count, value)) if isinstance(value, list) else 1


def _line_end(text: str, at: int) -> int:
    return len(text) if (end := text.find("\n", at)) < 0 else end
