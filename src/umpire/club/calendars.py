"""C5: days, deadlines and holidays."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel

from umpire.core.names import find

DAY = timedelta(days=1)
LAST_MINUTE = time(23, 59)


class Holiday(BaseModel, frozen=True):
    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    def __str__(self) -> str:
        return f"{in_words(self.first)} to {in_words(self.last)}"


@cache
def zones() -> list[str]:
    return [
        "UTC",
        *sorted(name for name in available_timezones() if "/" in name and not name.startswith(("Etc", "Sys"))),
    ]


def zone_named(typed: str) -> str:
    return typed if typed in zones() or typed in available_timezones() else find(typed, zones(), "time zone")


def moment(day: date, clock: time, zone: str) -> datetime:
    """When clocks there show that, by the rules of that day and not of today."""
    return datetime.combine(day, clock, ZoneInfo(zone)).astimezone(UTC)


def end_of(day: date, zone: str) -> datetime:
    """The first moment after it."""
    return moment(day + DAY, time(), zone)


def days_after(day: date, days: int, holidays: Sequence[Holiday]) -> date:
    """Holidays are not counted."""
    while days > 0:
        day += DAY
        days -= not any(day in holiday for holiday in holidays)
    return day


def days_between(day: date, later: date, holidays: Sequence[Holiday]) -> int:
    each_day = (day + DAY * n for n in range(1, (later - day).days + 1))
    return sum(not any(each in holiday for holiday in holidays) for each in each_day)


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def deadline_in(day: date, zone: str, readers_zone: str) -> str:
    """Its last minute, on the reader's own clock."""
    local = moment(day, LAST_MINUTE, zone).astimezone(ZoneInfo(readers_zone))
    return f"{in_words(local.date())}, {local:%H:%M} ({readers_zone.rpartition('/')[2].replace('_', ' ')})"
