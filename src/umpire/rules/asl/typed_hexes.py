"""Hexes, and lists of them, as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from umpire.core.errors import Misplaced

MOST_LISTED = 1000
HEX = re.compile("(?P<board>[0-9]{0,3})(?P<letters>[A-Z]{1,3})(?P<number>[0-9]{1,3})")
_BETWEEN = re.compile(r"[,;\n]|(?:(?<=[A-Za-z][0-9])|(?<=[A-Za-z][0-9]{2})) ")


def compact(typed: object) -> str:
    return "".join(unicodedata.normalize("NFKC", str(typed)).split())


def hexes_listed(typed: Iterable[object] | object) -> list[str]:
    """`4B8, 4 A1 4C1-4C5` has three entries."""
    parts = typed if isinstance(typed, Iterable) and not isinstance(typed, str) else [typed]
    lines = (" ".join(line.split()) for part in parts for line in str(part).splitlines())
    joined = (re.sub(" ?[-\N{EN DASH}] ?", "-", line) for line in lines)
    entries = [entry.strip() for line in joined for entry in _BETWEEN.split(line) if entry.strip()]
    if len(entries) > MOST_LISTED:
        raise Misplaced(f"That lists more hexes than the limit of {MOST_LISTED:,}.")
    return entries
