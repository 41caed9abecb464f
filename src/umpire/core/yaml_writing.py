"""Writing YAML as people type it: one line for whatever fits on one, and quotes only where they are needed."""

import json
import re
import textwrap
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

WIDTH = 120
LONG_TEXT = 80
_BARE = re.compile(r"\w[^:#,\[\]{}?]*(?<! )")
_BARE_ALONE = re.compile(r"\w((?!: | #).)*(?<![ :])")
_NOT_TEXT = re.compile(r"null|true|false|[0-9][0-9_.eE+-]*|0[xob]\w+", re.IGNORECASE)


@dataclass(frozen=True)
class Typist:
    """The value of one of the `spread` keys always has a line for each entry."""

    spread: Collection[str] = ()

    def document(self, data: dict[str, Any]) -> str:
        entries = (self.entry(name, value, 0) for name, value in data.items())
        spaced = [
            f"\n{entry}" if self.is_spread(value, name) else entry
            for entry, (name, value) in zip(entries, data.items(), strict=True)
        ]
        return "\n".join(spaced).lstrip("\n") + "\n"

    def entry(self, name: str | None, value: Any, column: int) -> str:
        """`name: value`, or with no name `- value`, to begin at a column."""
        head, below = "-" if name is None else f"{inline(name)}:", "\n" + " " * (column + 2)
        if _is_prose(value):
            return f"{head} >-" + _folded(value, below)
        if not self.is_spread(value, name):
            return f"{head} {value if _is_bare(value, _BARE_ALONE) else inline(value)}"
        named = value.items() if isinstance(value, dict) else [(None, item) for item in value]
        lines = below.join(self.entry(inner, item, column + 2) for inner, item in named)
        return head + (" " if name is None else below) + lines

    def is_spread(self, value: Any, name: str | None) -> bool:
        if not (value and isinstance(value, dict | list)):
            return False
        if isinstance(value, list):
            return name in self.spread or any(isinstance(item, dict) for item in value)
        is_wordy = name is not None and len(inline(value)) > WIDTH - 20
        holds_lines = any(k in self.spread or _is_prose(v) or self.is_spread(v, k) for k, v in value.items())
        return name in self.spread or is_wordy or holds_lines


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(name)}: {inline(item)}" for name, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if _is_bare(value, _BARE):
        return str(value)
    return "".join(ch if ch.isprintable() else f"\\U{ord(ch):08x}" for ch in json.dumps(value, ensure_ascii=False))


def _is_bare(value: Any, pattern: re.Pattern[str]) -> bool:
    return (
        isinstance(value, str)
        and bool(value.isprintable() and pattern.fullmatch(value))
        and not _NOT_TEXT.fullmatch(value)
    )


def _is_prose(value: Any) -> bool:
    """Is it long text that folding would not change?"""
    if not isinstance(value, str) or value != value.strip() or not (len(value) > LONG_TEXT or "\n" in value):
        return False
    return all(line.isprintable() and line == " ".join(line.split()) for line in value.split("\n"))


def _folded(text: str, below: str) -> str:
    def wrapped(line: str) -> str:
        rows = textwrap.wrap(line, max(WIDTH - len(below), 40), break_long_words=False, break_on_hyphens=False)
        return "".join(below + row for row in rows)

    return "\n".join(map(wrapped, text.split("\n")))
