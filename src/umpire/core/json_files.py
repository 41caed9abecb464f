"""Reading JSON files within limits, with a line number for every fault."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.files import MOST_NESTING, check_size, decode

_SEPARATORS = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


@dataclass(frozen=True)
class JsonDocument:
    source: str
    data: Any
    text: str

    def place(self, *path: str | int) -> str:
        """`game.json, line 12`, for the deepest part of `path` that the file has."""
        start = _skip(self.text, 0)
        for part in path:
            start = next((at for name, at in _members(self.text, start) if name == part), start)
        return f"{self.source}, line {self.text.count(chr(10), 0, start) + 1}"

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Give any fault raised inside its file and line."""
        try:
            yield
        except Misplaced as fault:
            raise UmpireError(f"{self.place(*fault.path)}: {fault}") from None


def parse_json(content: bytes, source: str, limit: int) -> JsonDocument:
    check_size(content, limit, source)
    text = decode(content, source)
    too_deep = UmpireError(f"{source} nests deeper than the limit of {MOST_NESTING} levels.")
    try:
        data = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", "a number is too long")
        raise UmpireError(f"{source}, line {line}: This is not JSON ({cause}). Is the file whole?") from None
    if _depth(data) > MOST_NESTING:
        raise too_deep
    return JsonDocument(source, data, text)


def _depth(data: Any) -> int:
    level, depth = [data], 0
    while level := [value for value in level if isinstance(value, dict | list)]:
        level = [inner for value in level for inner in (value.values() if isinstance(value, dict) else value)]
        depth += 1
    return depth


def _skip(text: str, at: int) -> int:
    separators = _SEPARATORS.match(text, at)
    return separators.end() if separators else at


def _members(text: str, start: int) -> Iterator[tuple[str | int, int]]:
    """The key or index of each member of the object or array at `start`, and where its value begins."""
    at, index = _skip(text, start + 1), 0
    while text[start] in "{[" and text[at] not in "}]":
        name: str | int = index
        if text[start] == "{":
            name, end = _DECODER.raw_decode(text, at)
            at = _skip(text, end)
        yield name, at
        at, index = _skip(text, _DECODER.raw_decode(text, at)[1]), index + 1
