"""C5 and C6: reminders, check-ins, and the players who have quietly gone. Holidays stop all of it."""

from umpire.club.calendars import days_between
from umpire.club.events import Entrant, Event
from umpire.club.fixtures import Fixture
from umpire.club.scheduling import finish_by

WARNING_DAYS, REMINDER_DAYS, SILENT_DAYS = 7, 3, 7
ASKED, REMINDED, SILENT = 1, 2, 3


def keep(event: Event) -> None:
    if any(event.today in holiday for holiday in event.holidays):
        return
    playing = [fixture for fixture in event.open_games() if not fixture.is_agreed]
    for fixture in playing:
        _watch_deadline(event, fixture)
    busy = {name for fixture in playing for name in fixture.players}
    for entrant in event.entrants:
        if entrant.name in busy and event.plan.check_in_days:
            _watch_player(event, entrant)


def silent(event: Event) -> list[Entrant]:
    """The longest gone first. Whoever answers, or does anything in the event, comes off the list."""
    is_watching = event.plan.check_in_days and not event.is_over
    gone = (entrant for entrant in event.entrants if entrant.nudges == SILENT and is_watching)
    return sorted(gone, key=lambda entrant: entrant.heard_on or event.today)


def _watch_deadline(event: Event, fixture: Fixture) -> None:
    deadline = event.deadline_of(fixture)
    if event.is_overdue(fixture) and fixture.warned != "late":
        fixture.warned = "late"
        ask = "Report your result, or write to the director."
        event.write(fixture.players, "Your game is late", f"The deadline has passed. {ask}", fixture)
        event.write(event.directors, "A game is late", f"{fixture} has no result. Its deadline has passed.", fixture)
    elif not fixture.warned and (deadline - event.today).days <= min(WARNING_DAYS, event.plan.days_a_round // 2):
        fixture.warned = "soon"
        event.write(fixture.players, "The deadline is near", finish_by(event, fixture), fixture)


def _watch_player(event: Event, entrant: Entrant) -> None:
    waited = days_between(entrant.asked_on or entrant.heard_on or event.today, event.today, event.holidays)
    if not entrant.asked_on:
        if waited >= event.plan.check_in_days:
            entrant.asked_on, entrant.nudges = event.today, ASKED
            event.write(
                [entrant.name], "Are you still playing?", "Please open the link, and press 'I am still playing'."
            )
    elif waited >= SILENT_DAYS and entrant.nudges < SILENT:
        entrant.nudges = SILENT
        event.write(event.directors, "A player is silent", f"{entrant.name} has not answered for {waited} days.")
    elif waited >= REMINDER_DAYS and entrant.nudges < REMINDED:
        entrant.nudges = REMINDED
        event.write(
            [entrant.name],
            "Please answer",
            "We have no answer from you. Open the link, and press 'I am still playing'.",
        )
