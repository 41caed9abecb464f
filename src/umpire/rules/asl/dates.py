"""A scenario's date, as people type it. The rules that depend on one change only with the month."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, StringConstraints

from umpire.core.errors import Misplaced
from umpire.core.names import MONTHS, month_named, quote


def day_of(typed: str) -> date:
    """`24 September 1938`, `Sept 1938`, `1938-09-24` or `1938`. What is left out counts as the first."""
    words = re.findall(r"[^\W\d_]+|[0-9]+", re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b", "", typed.lower()))
    named = list(filter(None, map(month_named, words)))
    years = [int(word) for word in words if len(word) == 4 and word.isdecimal()]
    others = [int(word) for word in words if len(word) < 3 and word.isdecimal()]
    if len(years) == 1 and len(named) < 2 and len(years + named + others) == len(words) <= 3:
        if not named and not words[0].startswith(str(years[0])):
            others = _month_then_day(others, typed)
        with suppress(ValueError):
            return date(years[0], *[*named, *others, 1, 1][:2])
    raise Misplaced(f"{quote(typed)} is not a date. Write it as 24 September 1938.")


def _month_then_day(numbers: list[int], typed: str) -> list[int]:
    if len(set(numbers)) == 2 and max(numbers) <= len(MONTHS):
        raise Misplaced(f"{quote(typed)} could be read in two ways. Name the month, as in 24 September 1938.")
    return sorted(numbers)


def _as_text(typed: Any) -> Any:
    return f"{typed:%Y-%m-%d}" if isinstance(typed, date) else typed


def _checked(typed: str) -> str:
    day_of(typed)
    return " ".join(typed.split())


Dated = Annotated[str, StringConstraints(max_length=40), BeforeValidator(_as_text), AfterValidator(_checked)]
