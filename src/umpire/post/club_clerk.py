"""The club's work that needs no request: hearing from games on our own board, closing them, and the calendar."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from umpire.club import reporting
from umpire.club.contests import Contest
from umpire.club.fixtures import Verdict, won_by
from umpire.online.dice_room import DiceRoom
from umpire.online.match import Match
from umpire.online.party import Party
from umpire.store import NoSuchGame, Store, StoreFailed
from umpire.store.contests import CLOSED

LATELY = timedelta(days=1)
AFTER_A_FAULT = timedelta(hours=1)
LAST_REMARKS = 20

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _News:
    """Players are by their place in the fixture. A game that `is_over` with no `winner` is drawn."""

    party_id: str
    has_begun: bool
    active: frozenset[int]
    is_over: bool
    winner: int | None


def tend_club(store: Store) -> None:
    """One damaged contest or game holds up no other."""
    for party_id, contest_id, version in store.contests.rooms_with_news():
        try:
            with suppress(NoSuchGame):
                if version == CLOSED:
                    _tell(store, party_id, store.contests.read(contest_id, Contest))
                else:
                    store.contests.change(contest_id, Contest, partial(_hear, _news_from(store, party_id)))
        except StoreFailed:
            continue
        except Exception:
            logger.exception("The club cannot hear from game %s.", party_id)
        store.contests.note_seen(party_id, version)
    for contest_id in store.contests.waking():
        try:
            store.contests.change(contest_id, Contest, lambda contest: None)
        except Exception:
            logger.exception("Contest %s cannot go on.", contest_id)
            store.contests.let_sleep(contest_id, store.clock() + AFTER_A_FAULT)


def _tell(store: Store, party_id: str, contest: Contest) -> None:
    result = next((fixture.result for fixture in contest.fixtures if fixture.party_id == party_id), "")
    news = f"The result in the club: {result}." if result else "This game is off."
    store.parties.change(party_id, lambda visit: visit.party.hear_from_the_club(news))


def _news_from(store: Store, party_id: str) -> _News:
    with store.parties.open(party_id) as visit:
        party = visit.party
        if not isinstance(party, Match):
            return _News(party_id, isinstance(party, DiceRoom) and bool(party.rolls), _active(party), False, None)
        result, sides = party.game.result, party.game.setup.scenario.seats
        winner = sides.index(result.winner) if result and result.winner else None
        return _News(party_id, len(party.game.log.entries) > 1, _active(party), result is not None, winner)


def _active(party: Party) -> frozenset[int]:
    """Those who have moved, rolled or spoken lately."""
    signs = [(remark.by, remark.at) for remark in party.talk[-LAST_REMARKS:] if remark.kind != "notice"]
    signs.append((party.state.last_mover, party.state.last_moved_at or party.now))
    return frozenset(number - 1 for number, at in signs if number and party.now - at < LATELY)


def _hear(news: _News, contest: Contest) -> None:
    for fixture in (fixture for fixture in contest.open_games() if fixture.party_id == news.party_id):
        fixture.has_begun = news.has_begun
        for place in news.active:
            contest.hear_from(fixture.players[place])
        if news.is_over and not fixture.is_agreed:
            verdict = Verdict(kind="draw") if news.winner is None else won_by(fixture.players[news.winner])
            reporting.from_the_board(contest, fixture, verdict)
