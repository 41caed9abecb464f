"""What waits for an event's director."""

from dataclasses import dataclass

from umpire.club import brackets, watch
from umpire.club.events import Entrant, Event
from umpire.club.fixtures import Fixture


@dataclass(frozen=True, slots=True)
class Waiting:
    """Each of the `games` comes with why it is here."""

    games: list[tuple[Fixture, str]]
    silent: list[Entrant]
    returning: list[Entrant]
    is_round_over: bool

    @property
    def count(self) -> int:
        return len(self.games) + len(self.silent) + len(self.returning) + self.is_round_over


def waiting(event: Event) -> Waiting:
    troubled = [(fixture, why) for fixture in event.open_games() if (why := _trouble(event, fixture))]
    level = [
        (fixture, "It has no winner. Say who advances, or order a replay.") for fixture in brackets.undecided(event)
    ]
    is_round_over = event.has_started and not (event.is_over or event.open_games() or level)
    returning = [entrant for entrant in event.entrants if entrant.wants_back and not event.is_over]
    return Waiting(
        [*troubled, *level], [e for e in watch.silent(event) if event.open_games(e.name)], returning, is_round_over
    )


def _trouble(event: Event, fixture: Fixture) -> str:
    if fixture.is_agreed:
        return f"The result came after the deadline: {fixture.claim}."
    if fixture.is_disputed:
        return "The players disagree on the result."
    return "Its deadline has passed." if event.is_overdue(fixture) else ""
