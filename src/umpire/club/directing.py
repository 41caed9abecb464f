"""C7: what a director can put right. Each deed is logged."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Literal

from umpire.club import brackets, knockout, reporting, rounds
from umpire.club.calendars import DAY, Holiday, days_after, days_between, in_words
from umpire.club.events import Event, Feed
from umpire.club.fixtures import Fixture, How, Verdict
from umpire.club.games import Played
from umpire.club.scheduling import schedule, take_off
from umpire.core.errors import Refused, UmpireError
from umpire.core.names import counted, key, listing

LONGEST_HOLIDAY, MOST_HOLIDAYS, FARTHEST_DAYS = 180, 30, 3660
Later = Literal["ask", "keep", "replay"]
"""What to do with later games of a knockout that were played by somebody who should not have been in them."""


class AlreadyPlayed(Refused):
    """The director must say what becomes of these games."""

    def __init__(self, games: Sequence[Fixture]) -> None:
        named = listing(f"{fixture} ({fixture.stage})" for fixture in games)
        super().__init__(f"This changes who should be in games that have been played or begun: {named}.")


def rule(event: Event, number: int, verdict: Verdict, how: How, by: str, later: Later = "ask") -> None:
    """Pairings that are published stay, but for those in a knockout that have not been played."""
    fixture, was = event.fixture(number), rounds.qualifiers(event)
    advanced = brackets.walk(event)[1].get(fixture.slot) if fixture.status == "live" else None
    _amend(event, later, lambda books: reporting.rule(books, number, verdict, how, by))
    if later == "keep" and advanced and knockout.would_lose(event):
        fixture.advances = advanced[0]
        event.note(f"The later games stand, so {advanced[0] or 'nobody'} stays through.", by)
    _mend(event, by)
    if event.bracket and not fixture.slot and {*was} != {*rounds.qualifiers(event)}:
        event.note("Other players would now qualify, but the knockout stays as it was drawn.")


def advance(event: Event, number: int, name: str, by: str, later: Later = "ask") -> None:
    """The result stays as it is for the ratings."""
    fixture = event.fixture(number)
    if not (fixture.slot and fixture.verdict and fixture.status == "live" and name in fixture.players):
        raise Refused("Choose one of the players of a finished game in a knockout.")
    _amend(
        event, "replay" if later == "replay" else "ask", lambda books: setattr(books.fixture(number), "advances", name)
    )
    event.note(f"{fixture}: {name} advances.", by)
    _mend(event, by)


def replay(event: Event, number: int, by: str, later: Later = "ask") -> None:
    """A draw or a win that is set aside is still rated. A forfeit is not."""
    fixture = event.fixture(number)
    if fixture.status != "live" or not fixture.verdict or len(fixture.players) < 2 or event.is_called_off:
        raise Refused("Only a finished game can be played again.")
    if gone := [name for name in fixture.players if event.entrant(name).has_left]:
        raise Refused(f"Bring {gone[0]} back first.")
    if event.bracket and not fixture.slot:
        raise Refused("The knockout has begun, so the league is closed. You can still correct its results.")

    def order(books: Event) -> None:
        take_off(books, old := books.fixture(number))
        old.status = "cancelled" if old.how == "forfeit" else old.status
        new = schedule(books, old.players, old.stage, old.slot, old.round)
        if books.is_overdue(new):
            new.deadline = days_after(books.today, books.plan.days_a_round, books.holidays)

    _amend(event, "replay" if later == "replay" else "ask", order)
    event.note(f"{fixture} is to be played again.", by)
    _mend(event, by)


def _amend(event: Event, later: Later, change: Callable[[Event], object]) -> None:
    """The change is tried on a copy first, so that a question leaves everything as it was."""
    if event.bracket and later == "ask":
        change(trial := event.model_copy(deep=True))
        if lost := knockout.mend(trial):
            raise AlreadyPlayed(lost)
    change(event)


def _mend(event: Event, by: str) -> None:
    before = [fixture for fixture in event.live if not fixture.is_a_formality]
    knockout.mend(event)
    for fixture in (fixture for fixture in before if fixture.status != "live"):
        now = brackets.fixtures_by_slot(event).get(fixture.slot)
        event.note(f"{fixture.stage}: {fixture} is {f'replaced by {now}' if now else 'off'}.", by)


def swap(event: Event, one: str, other: str, by: str) -> None:
    """Override a pairing: two players change places in games that have not begun. Either may have the bye."""
    first, second = (_swappable(event, name) for name in (one, other))
    if first is second or (first.stage, first.round) != (second.stage, second.round):
        raise Refused("Choose two players from different games of the same round, and of the same group or stage.")
    new = [[{one: other, other: one}.get(name, name) for name in fixture.players] for fixture in (first, second)]
    met = [{*fixture.players} for fixture in event.live]
    if not first.slot and event.plan.format != "swiss" and any({*players} in met for players in new):
        raise Refused("In a round robin each pair meets once, and that would be a second time.")
    if first.slot:
        _swap_feeds(event, (first, one), (second, other))
    else:
        for fixture, players in zip((first, second), new, strict=True):
            take_off(event, fixture)
            schedule(event, players, fixture.stage, in_round=fixture.round)
    again = " That is a rematch, or a second bye." * any({*players} in met for players in new)
    event.note(f"{one} and {other} change places.{again}", by)


def _swappable(event: Event, name: str) -> Fixture:
    event.entrant(name)
    own = [fixture for fixture in event.live if name in fixture.players]
    if not (own and own[-1].is_untouched and own[-1].round == len(event.rounds)) or event.is_over:
        raise Refused(f"{name} has no game in this round that has yet to begin.")
    return own[-1]


def _swap_feeds(event: Event, *places: tuple[Fixture, str]) -> None:
    slots, pairs = {slot.key: slot for slot in event.bracket}, brackets.walk(event)[0]
    found = [(slots[fixture.slot], pairs[fixture.slot].index(name)) for fixture, name in places]
    drawn = [slot.feeds for slot, _ in found]
    for (slot, side), feed in zip(found, [slot.feeds[side] for slot, side in reversed(found)], strict=True):
        slot.feeds = _with(slot.feeds, side, feed)
    if lost := knockout.would_lose(event):
        found[0][0].feeds, found[1][0].feeds = drawn
        raise Refused(str(AlreadyPlayed(lost)))
    knockout.mend(event)


def _with(feeds: tuple[Feed, Feed], side: int, feed: Feed) -> tuple[Feed, Feed]:
    return (feeds[0], feed) if side else (feed, feeds[1])


def set_deadline(event: Event, day: date, by: str, number: int | None = None) -> None:
    """For one game, or else for the round in hand."""
    games = [event.fixture(number)] if number else [f for f in event.open_games() if f.round == len(event.rounds)]
    if not (games and all(fixture.is_open for fixture in games)):
        raise Refused("Only a game that is still being played has a deadline.")
    if not 0 <= (day - event.today).days <= FARTHEST_DAYS:
        raise Refused("A deadline is today or later, and within ten years.")
    if not number:
        event.rounds[-1].deadline = day
    for fixture in games:
        fixture.deadline, fixture.warned = day if number or (fixture.deadline or day) < day else fixture.deadline, ""
        finish = f"Finish by the end of {in_words(event.deadline_of(fixture))} ({event.zone} time)."
        event.write(fixture.players, "A new deadline", finish, fixture)
    event.note(f"The deadline of {games[0] if number else f'round {len(event.rounds)}'} is {in_words(day)}.", by)


def set_aside(event: Event, holiday: Holiday, by: str) -> None:
    """Every deadline that is still to come keeps the number of days that it had."""
    if not 0 <= (holiday.last - holiday.first).days < LONGEST_HOLIDAY or len(event.holidays) >= MOST_HOLIDAYS:
        raise Refused(
            f"A holiday runs forward for up to {LONGEST_HOLIDAY} days, and an event has up to {MOST_HOLIDAYS}."
        )
    if not 0 <= (holiday.last - event.today).days <= FARTHEST_DAYS:
        raise Refused("A holiday ends today or later, and within ten years.")
    before, event.holidays = event.holidays, [*event.holidays, holiday]

    def put_off(deadline: date) -> date:
        left = days_between(event.today - DAY, deadline, before)
        return max(days_after(event.today - DAY, left, event.holidays), deadline) if left else deadline

    for number in {fixture.round for fixture in event.open_games()}:
        event.rounds[number - 1].deadline = put_off(event.rounds[number - 1].deadline)
    for fixture in event.open_games():
        fixture.deadline = fixture.deadline and put_off(fixture.deadline)
    event.note(f"A holiday is set aside: {holiday}.", by)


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
        raise Refused("This event is over.")
    for fixture in event.open_games():
        fixture.status = "cancelled"
    event.is_called_off = True
    event.note("The event is called off.", by)
    event.write(event.active, "The event is called off", "The director has called it off. Stop any game in it.")


def enter_results(event: Event, rows: Sequence[tuple[str, Played]], by: str) -> int:
    """From a director's own sheet, with each row's place. Returns how many were news. A fault enters none."""
    found = [(place, _fixture_for(event, place, game), game) for place, game in rows if game.outcome != "bye"]
    trial = event.model_copy(deep=True)
    _enter(trial, found, by)
    return _enter(event, found, by)


def _enter(event: Event, found: Sequence[tuple[str, int, Played]], by: str) -> int:
    entered = 0
    for place, number, game in found:
        fixture = event.fixture(number)
        winner = {"win": game.p1, "lost": game.p2}.get(game.outcome, "")
        named = next((name for name in fixture.players if winner and key(name) == key(winner)), "")
        verdict = Verdict.model_validate({"kind": "win" if named else game.outcome, "winner": named})
        try:
            if verdict != fixture.verdict:
                rule(event, number, verdict, "played", by)
                entered += 1
        except Refused as fault:
            raise UmpireError(f"{place}: {fault} Correct it on the game's own page.") from None
    return entered


def _fixture_for(event: Event, place: str, game: Played) -> int:
    names = {key(game.p1), key(game.p2)}
    fitting = [f for f in event.fixtures if {*map(key, f.players)} == names and f.status != "cancelled"]
    fitting = [fixture for fixture in fitting if game.round in (None, fixture.round)]
    if len(fitting) > 1:
        raise UmpireError(
            f"{place}: They have {counted(len(fitting), 'game')} that this could be. Give its round, or use its page."
        )
    if not fitting:
        when = f" in round {game.round}" if game.round else ""
        raise UmpireError(f"{place}: {game.p1} and {game.p2} are not paired{when}.")
    return fitting[0].number
