"""Names as people type them: any case, any punctuation, and a suggestion on a miss."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from umpire.core.errors import Misplaced

LONGEST_QUOTE = 60
LONGEST_LIST = 12
MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
)  # fmt: skip


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What two spellings of one name share: `T-34/85` and `t34 85` both give `t3485`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def find(name: object, known: Iterable[str], what: str, *path: str | int) -> str:
    """The known name that `name` spells. `path` says where in a file it was typed."""
    choices = list(known)
    if name in choices:
        return str(name)
    signed = str(name).lstrip().startswith("-")
    for choice in choices:
        if key(choice) == key(str(name)) and not signed:
            return choice
    raise Misplaced(f"Unknown {what} {quote(name)}. {suggestion(str(name), choices)}", *path)


def spelled(typed: str, known: Iterable[str]) -> str | None:
    """The known name that `typed` spells, for a caller that words its own refusal."""
    wanted = key(typed)
    for name in known:
        if key(name) == wanted:
            return name
    return None


def month_named(word: str) -> int:
    """From 1, for three or more of its first letters in lower case. Any other word gives 0."""
    return next((number for number, month in enumerate(MONTHS, 1) if len(word) > 2 and month.startswith(word)), 0)


def quote(value: object) -> str:
    """A user's value, short enough for a message and free of control characters."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def listing(names: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *first, last = list(names) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, one: str, many: str = "") -> str:
    """`1 unit`, `3 units`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def unhyphenated(name: str) -> str:
    """`no-effect` as `no effect`. Figures such as `4-6-7` and `-1` keep their hyphens."""
    return re.sub("(?<=[A-Za-z])-(?=[A-Za-z0-9])|(?<=[0-9])-(?=[A-Za-z])", " ", name)


def percent(chance: float | Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    whole = round(chance * 100)
    return "<1%" if whole == 0 and chance > 0 else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def suggestion(name: str, choices: list[str]) -> str:
    keys = {key(choice): choice for choice in choices}
    typed = key(name[:LONGEST_QUOTE])
    close = [k for k in keys if len(typed) > 2 and typed in k][:3]
    close = close or difflib.get_close_matches(typed, keys, n=1, cutoff=0.65)
    if close:
        return f"Did you mean {listing((keys[k] for k in close), 'or')}?"
    if not choices:
        return "There are none to choose from."
    if len(choices) > LONGEST_LIST:
        return f"The choices include {listing(choices[:LONGEST_LIST])}."
    return f"Choose {listing(choices, 'or')}."
