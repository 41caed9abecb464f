"""Putting one game on an event's books, and taking one off."""

from collections.abc import Sequence

from umpire.club import choosing
from umpire.club.calendars import days_after, in_words
from umpire.club.events import Event
from umpire.club.fixtures import Fixture, won_by


def draft(event: Event, players: Sequence[str]) -> Fixture:
    """A bye, and a game with a player who has left, have their result at once."""
    fixture = Fixture(number=len(event.fixtures) + 1, players=list(players))
    if len(present := [name for name in players if not event.entrant(name).has_left]) < 2:
        fixture.verdict, fixture.decided_on = won_by(next(iter(present), "")), event.today
        fixture.how = "bye" if len(players) == 1 else "walkover"
    return fixture


def schedule(event: Event, players: Sequence[str], stage: str, slot: str = "", in_round: int = 0) -> None:
    fixture = draft(event, players)
    fixture.round, fixture.stage, fixture.slot = in_round or len(event.rounds), stage, slot
    if not fixture.verdict:
        _arrange(event, fixture)
        _set_a_deadline(event, fixture)
        _invite(event, fixture)
    elif winner := fixture.verdict.winner:
        event.write([winner], f"Round {fixture.round}: a free win", "You have no opponent for one game. You win it.")
    event.fixtures.append(fixture)


def _arrange(event: Event, fixture: Fixture) -> None:
    """A round with a list of its own does not offer the others. Even sides go by who has had the first less often."""
    own = [number for number, offer in enumerate(event.offers) if fixture.round in offer.rounds]
    fixture.offers = own or [number for number, offer in enumerate(event.offers) if not offer.rounds]
    fixture.chosen = fixture.offers[0] if len(fixture.offers) == 1 else None
    if event.plan.sides == "even" and fixture.offers:
        fixture.players.sort(key=lambda name: _surplus(event, name))
        fixture.has_sides = True


def _surplus(event: Event, name: str) -> int:
    """Games with the first side, less those with the second."""
    sided = (f for f in event.fixtures if name in f.players and f.has_sides and f.status == "live")
    return sum(1 if fixture.players[0] == name else -1 for fixture in sided)


def _set_a_deadline(event: Event, fixture: Fixture) -> None:
    """A game that is added to an earlier round has until the latest round ends. None starts out late."""
    if (latest := event.rounds[-1].deadline) < event.today:
        fixture.deadline = days_after(event.today, event.plan.days_a_round, event.holidays)
    elif event.deadline_of(fixture) < latest:
        fixture.deadline = latest


def finish_by(event: Event, fixture: Fixture) -> str:
    return f"Finish by the end of {in_words(event.deadline_of(fixture))} ({event.zone} time)."


def _invite(event: Event, fixture: Fixture) -> None:
    asked = choosing.question(event, fixture)
    for name, other in fixture.players, fixture.players[::-1]:
        text = f"You play {other}. {f'First choose a {asked[0]}. ' if asked else ''}{finish_by(event, fixture)}"
        event.write([name], f"Round {fixture.round}: you play {other}", text, fixture)
        entrant = event.entrant(name)
        if not (entrant.heard_on == event.today or entrant.asked_on or event.open_games(name)):
            entrant.heard_on = event.today


def take_off(event: Event, fixture: Fixture) -> None:
    """A game that has been played is still rated. A forfeit is not."""
    if fixture.is_open:
        event.write(fixture.players, "Your game is cancelled", f"Do not play the game {fixture}.", fixture)
    fixture.status = "aside" if fixture.verdict and fixture.how in ("played", "adjudicated") else "cancelled"
