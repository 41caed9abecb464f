"""C5: how a director moves deadlines, and sets holidays aside."""

from datetime import date

from umpire.club import reporting
from umpire.club.calendars import DAY, Holiday, days_after, days_between, in_words
from umpire.club.events import Event
from umpire.club.fixtures import Fixture
from umpire.club.scheduling import finish_by
from umpire.core.errors import Refused

LONGEST_HOLIDAY, MOST_HOLIDAYS, FARTHEST_DAYS = 180, 30, 3660


def set_deadline(event: Event, day: date, by: str, number: int | None = None) -> None:
    """For one game, or else for the round in hand."""
    games = [event.fixture(number)] if number else [f for f in event.open_games() if f.round == len(event.rounds)]
    if not (games and all(fixture.is_open for fixture in games)):
        raise Refused("Only a game that is still being played has a deadline.")
    if not 0 <= (day - event.today).days <= FARTHEST_DAYS:
        raise Refused("A deadline is today or later, and within ten years.")
    if not number:
        event.rounds[-1].deadline = day
    event.note(f"The deadline of {games[0] if number else f'round {len(event.rounds)}'} is {in_words(day)}.", by)
    for fixture in games:
        fixture.deadline = day if number else fixture.deadline and max(fixture.deadline, day)
        _tell_of_the_deadline(event, fixture)


def _tell_of_the_deadline(event: Event, fixture: Fixture) -> None:
    """An agreed result that was late is now in time."""
    fixture.warned = ""
    if fixture.claim and fixture.is_agreed and not event.is_overdue(fixture):
        reporting.decide(event, fixture, fixture.claim, "played")
    else:
        event.write(fixture.players, "A new deadline", finish_by(event, fixture), fixture)


def set_aside(event: Event, holiday: Holiday, by: str) -> None:
    """Every deadline that is still to come keeps the number of days that it had."""
    if not 0 <= (holiday.last - holiday.first).days < LONGEST_HOLIDAY or len(event.holidays) >= MOST_HOLIDAYS:
        raise Refused(
            f"A holiday runs forward for up to {LONGEST_HOLIDAY} days, and a tournament has up to {MOST_HOLIDAYS}."
        )
    if not 0 <= (holiday.last - event.today).days <= FARTHEST_DAYS:
        raise Refused("A holiday ends today or later, and within ten years.")
    if holiday not in event.holidays:
        event.note(f"A holiday is set aside: {holiday}.", by)
        _keep_holidays(event, [*event.holidays, holiday])


def drop_holiday(event: Event, holiday: Holiday, by: str) -> None:
    """Deadlines come back by the days of it that are still to come."""
    if holiday not in event.holidays or holiday.last < event.today:
        raise Refused("There is no such holiday still to come.")
    event.note(f"The holiday is dropped: {holiday}.", by)
    _keep_holidays(event, [other for other in event.holidays if other != holiday])


def _keep_holidays(event: Event, holidays: list[Holiday]) -> None:
    before, event.holidays = event.holidays, holidays

    def moved(deadline: date) -> date:
        left = days_between(event.today - DAY, deadline, before)
        new = days_after(event.today - DAY, left, holidays) if left else deadline
        return max(new, deadline) if len(holidays) > len(before) else new

    playing = [(fixture, event.deadline_of(fixture)) for fixture in event.open_games()]
    for number in {len(event.rounds), *(fixture.round for fixture, _ in playing)} - {0}:
        event.rounds[number - 1].deadline = moved(event.rounds[number - 1].deadline)
    for fixture, was in playing:
        fixture.deadline = fixture.deadline and moved(fixture.deadline)
        if event.deadline_of(fixture) != was:
            _tell_of_the_deadline(event, fixture)
