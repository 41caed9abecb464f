"""Reading the club's forms."""

import re
from collections.abc import Mapping
from datetime import date

from umpire.club.events import Plan
from umpire.core.errors import UmpireError
from umpire.core.models import parse
from umpire.core.names import key, quote
from umpire.online.typed import LONGEST_TITLE, one_line

Fields = Mapping[str, str]
LONGEST_TEXT = 2000


def line(form: Fields, name: str, what: str, longest: int = LONGEST_TITLE) -> str:
    """It may be empty."""
    return one_line(typed, what, longest) if (typed := form.get(name, "")).strip() else ""


def heading(typed: str, what: str) -> str:
    if not key(text := one_line(typed, what, LONGEST_TITLE)):
        raise UmpireError(f"{what} needs a letter or a digit.")
    return text


def paragraphs(form: Fields, name: str, what: str) -> str:
    if len(typed := form.get(name, "")) > LONGEST_TEXT:
        raise UmpireError(f"{what} has {len(typed):,} characters, and the limit is {LONGEST_TEXT:,}.")
    return "\n".join(one_line(part, what, LONGEST_TEXT) for part in typed.splitlines() if key(part))


def number(form: Fields, name: str, least: int, most: int) -> int:
    typed = form.get(name, "").strip()
    if not (re.fullmatch("[0-9]{1,6}", typed) and least <= int(typed) <= most):
        raise UmpireError(f"'{name}' should be a whole number from {least} to {most}, not {quote(typed)}.")
    return int(typed)


def day(form: Fields, name: str) -> date:
    try:
        return date.fromisoformat(form.get(name, "").strip())
    except ValueError:
        raise UmpireError(f"Write the date as 2027-01-31, not {quote(form.get(name, ''))}.") from None


def plan(form: Fields, usual: Plan) -> Plan:
    """What the form leaves out stays as it was."""
    kept = usual.model_dump()
    return parse(Plan, kept | {name: form[name].strip() or 0 for name in kept if name in form})
