"""What single cells mean: a counter as printed, a time of day, a leader with his rating."""

import re
from collections.abc import Iterator

from umpire.core.errors import UmpireError
from umpire.core.names import key, quote
from umpire.game.roster_style import Entry, whole_number

BEST_PRINTED = 6
"""The boxed game checks morale on a d6."""
BEST_RATING = 4
FIGURE, BETWEEN = r"([1-9]\d?)", r" ?[-/ \N{EN DASH}\N{EM DASH}] ?"
COUNTER = re.compile(rf"'?{FIGURE}{BETWEEN}([1-9])(?:{BETWEEN}{FIGURE})?")
DATE = re.compile(r"\d{4,5}(?:\D.*)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}\b.*|.*\d.?[a-z]{3}.*|[a-z]{3}.*\d", re.IGNORECASE)
TIME = re.compile(r"(?:at )?(\d\d?)(?:[:.h]([0-5]\d)(?::00)?|(?<=\d\d)([0-5]\d)|(?= ?[ap])) ?(?:([ap])\.?m\.?)?")
YES, NO = ("yes", "y", "x", "true", "1", "light", "active"), ("no", "n", "false", "0", "inactive")


def counter_in(typed: str) -> tuple[int, int]:
    """W9: its strength and its printed morale. Which figure of a date was which cannot be known."""
    if match := COUNTER.fullmatch(typed):
        return int(match[1]), int(match[2])
    if DATE.fullmatch(typed):
        advice = "Format the column as text and type it again, or use the columns 'strength' and 'morale'."
        raise UmpireError(f"The counter {quote(typed)} has been turned into a date by the spreadsheet. {advice}")
    raise UmpireError(f"A counter reads strength, morale and movement, such as 5-4-4, not {quote(typed)}.")


def minutes_in(typed: str) -> int | None:
    """Since midnight, if it is a time of day: `16:30`, `1630` or `4:30 pm`."""
    if not (match := TIME.fullmatch(typed.lower())):
        return None
    hours, minutes = int(match[1]), int(match[2] or match[3] or 0)
    if hours > (12 if match[4] else 23):
        return None
    return 60 * (hours % 12 + 12 * (match[4] == "p") if match[4] else hours) + minutes


def on_the_clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def yes_or_no(typed: str, column: str) -> bool:
    if key(typed) not in (*YES, *NO):
        raise UmpireError(f"'{column}' should be yes or no, not {quote(typed)}.")
    return key(typed) in YES


def leaders_in(typed: str, rating: str | None) -> Iterator[Entry]:
    """`Ney`, or `Napoleon 4 and Ney (3)`. With a `rating` of its own, the cell is one name."""
    for part in [typed] if rating else filter(key, re.split(r"[,;&]| and ", typed)):
        rated = None if rating else re.fullmatch(r"(.*\S) ?[ (](?:rating )?(\d+)\)?", part.strip())
        name, figure = rated.groups() if rated else (part.strip(), rating)
        if figure and whole_number(figure, "rating") > BEST_RATING:
            raise UmpireError(f"A leader's rating is from 1 to {BEST_RATING}, not {quote(figure)}.")
        yield {"name": name} | ({"rating": whole_number(figure, "rating")} if figure else {})
