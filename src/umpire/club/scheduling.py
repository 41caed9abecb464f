"""Putting one game on an event's books, and taking one off."""

from collections.abc import Sequence

from umpire.club import choosing
from umpire.club.calendars import in_words
from umpire.club.events import Event
from umpire.club.fixtures import Fixture, won_by


def schedule(event: Event, players: Sequence[str], stage: str, slot: str = "", in_round: int = 0) -> Fixture:
    """A bye, and a game with a player who has left, have their result at once."""
    number, in_round = len(event.fixtures) + 1, in_round or len(event.rounds)
    fixture = Fixture(number=number, players=list(players), round=in_round, stage=stage, slot=slot)
    present = [name for name in players if not event.entrant(name).has_left]
    if len(present) < 2:
        fixture.verdict, fixture.decided_on = won_by(next(iter(present), "")), event.today
        fixture.how = "bye" if len(players) == 1 else "walkover"
        event.write(present, f"Round {in_round}: no game for you", "You have no opponent. This counts as a win.")
    else:
        _arrange(event, fixture)
        _invite(event, fixture)
    event.fixtures.append(fixture)
    return fixture


def _arrange(event: Event, fixture: Fixture) -> None:
    """A round with a list of its own does not offer the others. Even sides go by who has had the first less often."""
    own = [number for number, offer in enumerate(event.offers) if fixture.round in offer.rounds]
    fixture.offers = own or [number for number, offer in enumerate(event.offers) if not offer.rounds]
    fixture.chosen = fixture.offers[0] if len(fixture.offers) == 1 else None
    if event.plan.sides == "even" and fixture.offers:
        sided = [other.players for other in event.live if other.has_sides]
        fixture.players.sort(key=lambda name: sum((first == name) - (second == name) for first, second in sided))
        fixture.has_sides = True
    if event.deadline_of(fixture) < event.rounds[-1].deadline:
        fixture.deadline = event.rounds[-1].deadline


def _invite(event: Event, fixture: Fixture) -> None:
    asked = choosing.question(event, fixture)
    finish = f"Finish by the end of {in_words(event.deadline_of(fixture))} ({event.zone} time)."
    for name, other in fixture.players, fixture.players[::-1]:
        text = f"You play {other}. {f'First choose a {asked[0]}. ' if asked else ''}{finish}"
        event.write([name], f"Round {fixture.round}: you play {other}", text, fixture)
        if not (entrant := event.entrant(name)).asked_on and not event.open_games(name):
            entrant.heard_on = event.today


def take_off(event: Event, fixture: Fixture) -> None:
    """A game that has been played is still rated."""
    was_open = fixture.is_open
    fixture.status = "aside" if fixture.verdict and not fixture.is_a_formality else "cancelled"
    if was_open:
        event.write(fixture.players, "Your game is off", f"The game {fixture} is off. Do not play it.", fixture)
