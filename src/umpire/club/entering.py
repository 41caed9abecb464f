"""Coming into an event, leaving it, and coming back."""

from collections import Counter

from umpire.club import knockout, reporting
from umpire.club.events import Entrant, Event, Feed
from umpire.club.fixtures import won_by
from umpire.club.rounds import league_goes_on, most_entrants
from umpire.club.scheduling import schedule, take_off
from umpire.core.errors import Refused


def sign_up(event: Event, name: str) -> None:
    if event.has_started:
        raise Refused("Sign-up has closed. Ask the director to add you.")
    if name not in event.names():
        admit(event, name, name)


def admit(event: Event, name: str, by: str) -> None:
    """C7: a late entrant starts with no points, and takes the place of a bye if there is one."""
    if name in event.names():
        raise Refused(f"{name} has entered already.")
    if event.is_over or len(event.entrants) >= most_entrants(event.plan):
        raise Refused("This tournament is over." if event.is_over else "This tournament is full.")
    is_late = event.has_started
    if is_late and event.plan.has_a_league and (event.bracket or event.league_is_cut_short):
        raise Refused("The league is over, so it is too late to add a player.")
    if is_late and event.plan.format == "swiss" and not (league_goes_on(event) or _bye_to_fill(event)):
        raise Refused("The last Swiss round is paired, and has no bye to fill.")
    sizes = Counter(entrant.group for entrant in event.entrants if not entrant.has_left)
    event.entrants.append(Entrant(name=name, group=min(event.groups, key=sizes.__getitem__, default="")))
    event.note(f"{name} enters{' late' * is_late}.", by)
    if is_late and event.plan.has_a_league:
        _into_the_league(event, name)
    elif is_late:
        _into_the_bracket(event, name, by)


def _bye_to_fill(event: Event) -> int | None:
    byes = (f for f in event.live if f.how == "bye" and f.round == len(event.rounds) and f.players[0] in event.active)
    return next((bye.number for bye in byes if event.open_games() and not event.open_games(bye.players[0])), None)


def _into_the_league(event: Event, name: str) -> None:
    if number := _bye_to_fill(event):
        take_off(event, bye := event.fixture(number))
        schedule(event, [*bye.players, name], "")


def _into_the_bracket(event: Event, name: str, by: str) -> None:
    """Against the lowest seed whose bye can be taken away with no game lost."""
    byes = {slot.feeds[0].of or slot.feeds[1].of: slot for slot in event.bracket if Feed() in slot.feeds}
    playing = {player for fixture in event.live if not fixture.is_untouched for player in fixture.players}
    for slot in (byes[seed] for seed in reversed(event.active) if seed in byes and seed not in playing):
        drawn = slot.feeds
        slot.feeds = (drawn[0], Feed(of=name)) if drawn[0].of else (Feed(of=name), drawn[1])
        if not knockout.would_lose(event):
            knockout.mend(event, by)
            return
        slot.feeds = drawn
    raise Refused("A late entrant to a knockout takes the place of a bye, and none is free.")


def withdraw(event: Event, name: str, by: str) -> None:
    """C3: a game under way is lost. Later ones are walkovers, which are not rated."""
    entrant = event.entrant(name)
    if event.is_over:
        raise Refused("This tournament is over.")
    if entrant.has_left:
        return
    entrant.has_left, entrant.asked_on, entrant.nudges = True, None, 0
    event.note(f"{name} leaves." if by == name else f"{name} is withdrawn.", by)
    if not event.has_started:
        event.entrants.remove(entrant)
    for fixture in event.open_games(name):
        reporting.decide(event, fixture, won_by(fixture.others(name)[0]), "forfeit", by=by)
    if by != name:
        event.write([name], "You are out of the tournament", "The director has removed you. You can ask to come back.")
    elif event.has_started:
        event.write(event.directors, "A player has left", f"{name} has left the tournament.")


def ask_back(event: Event, name: str) -> None:
    entrant = event.entrant(name)
    if not entrant.has_left or event.is_over:
        raise Refused("This tournament is over." if event.is_over else "You are still in this tournament.")
    if not entrant.wants_back:
        entrant.wants_back = True
        event.write(event.directors, "A player wants to come back", f"{name} asks to come back.")


def reinstate(event: Event, name: str, by: str) -> None:
    """C6. Games that were forfeited stay so, unless the director orders a replay."""
    entrant = event.entrant(name)
    if event.is_called_off:
        raise Refused("This tournament is over.")
    if entrant.has_left:
        entrant.has_left = entrant.wants_back = False
        event.hear_from(name)
        event.note(f"{name} is back.", by)
        event.write([name], "You can play again", "You are in the tournament again. Welcome back.")
        _rejoin_the_round(event, name)


def _rejoin_the_round(event: Event, name: str) -> None:
    """In a Swiss, against the player with the bye, unless they have met."""
    if event.plan.format != "swiss" or event.bracket or not (number := _bye_to_fill(event)):
        return
    own, (rested,) = [fixture for fixture in event.live if name in fixture.players], event.fixture(number).players
    if not any(fixture.round == len(event.rounds) or rested in fixture.players for fixture in own):
        _into_the_league(event, name)
