"""C7: what a director can put right. Each deed is logged. One that is refused may leave the event half changed."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import Literal

from umpire.club import brackets, knockout, reporting, rounds
from umpire.club.events import Event, Feed
from umpire.club.fixtures import Fixture, How, Verdict, won_by
from umpire.club.games import Played
from umpire.club.scheduling import schedule, take_off
from umpire.core.errors import Refused, UmpireError
from umpire.core.names import counted, key, listing

Later = Literal["ask", "keep", "replay"]
"""What to do with later games of a knockout that were played by somebody who should not have been in them."""


class AlreadyPlayed(Refused):
    """The director must say what becomes of these games."""

    def __init__(self, games: Sequence[Fixture]) -> None:
        named = listing(f"{fixture} ({fixture.stage})" for fixture in games)
        super().__init__(f"This changes who should be in games that have been played, or may have begun: {named}.")


def rule(event: Event, number: int, verdict: Verdict, how: How, by: str, later: Later = "ask") -> None:
    """Pairings that are published stay, but for those in a knockout that have not been played."""
    fixture = event.fixture(number)
    if not (event.bracket and fixture.verdict and fixture.status == "live") or event.is_called_off:
        reporting.rule(event, number, verdict, how, by)
    elif fixture.slot:
        _correct_the_knockout(event, fixture, verdict, how, by, later)
    else:
        qualified = {*rounds.qualifiers(event)}
        reporting.rule(event, number, verdict, how, by)
        if qualified != {*rounds.qualifiers(event)}:
            event.note("Other players would now qualify, but the knockout stays as it was drawn.")


def _correct_the_knockout(event: Event, fixture: Fixture, verdict: Verdict, how: How, by: str, later: Later) -> None:
    advanced = brackets.walk(event)[1].get(fixture.slot)
    reporting.rule(event, fixture.number, verdict, how, by)
    if later == "keep" and advanced and knockout.might_lose(event):
        fixture.advances = advanced[0]
        event.note(f"The later games stand, so {advanced[0] or 'nobody'} stays through.", by)
    _mend(event, by, later)


def advance(event: Event, number: int, name: str, by: str, later: Later = "ask") -> None:
    """The result stays as it is for the ratings."""
    fixture = event.fixture(number)
    if not (fixture.slot and _is_finished(event, fixture) and name in fixture.players):
        raise Refused("Choose one of the players of a finished game in a knockout.")
    fixture.advances = name
    event.note(f"{fixture}: {name} advances.", by)
    event.write(fixture.players, "The director has decided", f"{fixture}: {name} goes to the next round.", fixture)
    _mend(event, by, later)


def replay(event: Event, number: int, by: str, later: Later = "ask") -> None:
    """A draw or a win that is set aside is still rated. A forfeit is not."""
    fixture = event.fixture(number)
    if not _is_finished(event, fixture) or len(fixture.players) < 2:
        raise Refused("Only a finished game can be played again.")
    if gone := [name for name in fixture.players if event.entrant(name).has_left]:
        raise Refused(f"Bring {gone[0]} back first.")
    if event.bracket and not fixture.slot:
        raise Refused("The knockout has begun, so the league is closed. You can still correct its results.")
    if event.plan.format == "swiss" and not fixture.slot and (busy := [*filter(event.open_games, fixture.players)]):
        raise Refused(f"{busy[0]} has another game to finish first.")
    event.note(f"{fixture} is to be played again.", by)
    take_off(event, fixture)
    schedule(event, fixture.players, fixture.stage, fixture.slot, fixture.round)
    _mend(event, by, later)


def _is_finished(event: Event, fixture: Fixture) -> bool:
    return fixture.status == "live" and fixture.verdict is not None and not event.is_called_off


def _mend(event: Event, by: str, later: Later) -> None:
    if later != "replay" and (lost := knockout.might_lose(event)):
        raise AlreadyPlayed(lost) if later == "ask" else Refused("The later games stand, so nothing has changed.")
    knockout.mend(event, by)


def swap(event: Event, one: str, other: str, by: str) -> None:
    """Override a pairing: two players change places in games that have not begun. Either may have the bye."""
    choices = product(_swappable(event, one), _swappable(event, other))
    if not (alike := [(a, b) for a, b in choices if a is not b and a.stage == b.stage]):
        raise Refused("Choose two players from different games of the same round, and of the same group or stage.")
    first, second = alike[-1]
    new = [[{one: other, other: one}.get(name, name) for name in fixture.players] for fixture in (first, second)]
    met = [{*fixture.players} for fixture in event.live]
    if not first.slot and event.plan.format != "swiss" and any({*players} in met for players in new):
        raise Refused("In a round robin each pair meets once, and that would be a second time.")
    again = " That is a rematch, or a second bye." * any({*players} in met for players in new)
    event.note(f"{one} and {other} change places.{again}", by)
    if first.slot:
        _swap_feeds(event, by, (first, one), (second, other))
        return
    take_off(event, first)
    take_off(event, second)
    for players in new:
        schedule(event, players, first.stage)


def _swappable(event: Event, name: str) -> list[Fixture]:
    """In a knockout, a player may have both a bye and the game after it."""
    own = [f for f in event.live if name in f.players and f.round == len(event.rounds) and f.is_untouched]
    if event.entrant(name).has_left or event.is_over or not own:
        raise Refused(f"{name} has no game in this round that has yet to begin.")
    if event.plan.format == "swiss" and not event.bracket and any(f not in own for f in event.open_games(name)):
        raise Refused(f"{name} has another game to finish first.")
    return own


def _swap_feeds(event: Event, by: str, *places: tuple[Fixture, str]) -> None:
    slots, pairs = {slot.key: slot for slot in event.bracket}, brackets.walk(event)[0]
    found = [(slots[fixture.slot], pairs[fixture.slot].index(name)) for fixture, name in places]
    for (slot, side), feed in zip(found, [slot.feeds[side] for slot, side in reversed(found)], strict=True):
        slot.feeds = _with(slot.feeds, side, feed)
    if lost := knockout.would_lose(event):
        raise Refused(str(AlreadyPlayed(lost)))
    knockout.mend(event, by)


def _with(feeds: tuple[Feed, Feed], side: int, feed: Feed) -> tuple[Feed, Feed]:
    return (feeds[0], feed) if side else (feed, feeds[1])


def heard_from(event: Event, name: str, by: str) -> None:
    """A silent player has written to the director instead."""
    event.hear_from(name)
    event.note(f"{name} is still playing.", by)


def end_the_league(event: Event, by: str) -> None:
    if not (event.has_started and rounds.league_goes_on(event)):
        raise Refused("The league has no rounds left to leave out.")
    event.league_is_cut_short = True
    event.note("No more rounds of the league will be paired.", by)


def call_off(event: Event, by: str) -> None:
    """Games that are finished stay rated."""
    if event.is_over:
        raise Refused("This tournament is over.")
    for fixture in event.open_games():
        fixture.status = "cancelled"
    event.is_called_off = True
    event.note("The tournament is called off.", by)
    event.write(
        event.active, "The tournament is cancelled", "The director has stopped the tournament. Stop your games in it."
    )


def enter_results(event: Event, rows: Sequence[tuple[str, Played]], by: str) -> int:
    """From a director's own sheet, with each row's place. Returns how many were news."""
    games, told, entered = defaultdict[frozenset[str], list[Fixture]](list), dict[int, Verdict](), 0
    for fixture in (fixture for fixture in event.fixtures if fixture.status != "cancelled"):
        games[frozenset(map(key, fixture.players))].append(fixture)
    for place, game in (row for row in rows if row[1].outcome != "bye"):
        fixture = _fixture_for(games[frozenset((key(game.p1), key(game.p2)))], place, game)
        verdict = _verdict_in(game, fixture)
        if told.setdefault(fixture.number, verdict) != verdict:
            raise UmpireError(f"{place}: A row above has another result for {fixture}.")
        try:
            if verdict != fixture.verdict:
                rule(event, fixture.number, verdict, "played", by)
                entered += 1
        except Refused as fault:
            raise UmpireError(f"{place}: {fault} Correct it on the game's own page.") from None
    return entered


def _verdict_in(game: Played, fixture: Fixture) -> Verdict:
    if winner := {"win": game.p1, "lost": game.p2}.get(game.outcome):
        return won_by(next(name for name in fixture.players if key(name) == key(winner)))
    return Verdict.model_validate({"kind": game.outcome})


def _fixture_for(theirs: Sequence[Fixture], place: str, game: Played) -> Fixture:
    fitting = [fixture for fixture in theirs if game.round in (None, fixture.round)]
    if len(fitting) > 1:
        raise UmpireError(
            f"{place}: They have {counted(len(fitting), 'game')} that this could be. Give its round, or use its page."
        )
    if not fitting:
        when = f" in round {game.round}" if game.round else ""
        raise UmpireError(f"{place}: {game.p1} and {game.p2} are not paired{when}.")
    return fitting[0]
