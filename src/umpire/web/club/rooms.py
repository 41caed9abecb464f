"""The board, or the dice room, of a club game. It is made when the first player asks for it."""

from contextlib import suppress

from umpire.club import choosing
from umpire.club.contests import Contest
from umpire.club.fixtures import Fixture
from umpire.club.members import Member
from umpire.core.errors import Refused, UmpireError
from umpire.online.dice_room import DiceRoom
from umpire.online.match import Match
from umpire.online.party import Party
from umpire.online.state import Terms
from umpire.online.typed import LONGEST_TITLE
from umpire.store import Visit, club_seats
from umpire.store.keys import Key
from umpire.web.club.offers import setup_of
from umpire.web.room import Room


def way_in(room: Room, contest_id: str, number: int, me: Member, browser: str, phrase: str) -> str:
    """Gives the browser its key, and returns the address. `phrase` is the browser's own, for the dice (C11)."""
    fixture = room.store.contests.read(contest_id, Contest).fixture(number)
    if me.name not in fixture.players and not fixture.party_id:
        raise Refused("The players have not opened this game.")
    if me.name in fixture.players and (not fixture.party_id or _was_closed_early(room, fixture)):
        fixture = _make(room, contest_id, number, me, fixture.party_id)
    party_id = fixture.party_id
    role = club_seats.role_of(fixture, me.name)
    issue = room.store.parties.change(party_id, lambda visit: _seat(visit, role, me, phrase))
    room.store.parties.add_key(browser, Key(party_id, role, issue), is_link=False)
    return f"/online/{party_id}/{role}"


def _was_closed_early(room: Room, fixture: Fixture) -> bool:
    """A dice room whose secret is known cannot serve a game that goes on."""
    with room.store.parties.open(fixture.party_id) as visit:
        return fixture.is_open and isinstance(visit.party, DiceRoom) and visit.party.state.is_over


def _make(room: Room, contest_id: str, number: int, me: Member, replaced: str) -> Fixture:
    """Returns the game as it now is, since its sides may just have been settled. If both ask, one room is kept."""
    contest = room.store.contests.read(contest_id, Contest)
    made = room.store.parties.add(_party_for(contest, contest.open_fixture(number, me.name)))

    def adopt(contest: Contest) -> Fixture:
        fixture = contest.open_fixture(number, me.name)
        if fixture.party_id == replaced:
            fixture.party_id = made
            if replaced:
                contest.note(f"{fixture}: the dice room was closed, and has been replaced.", me.name)
        return fixture

    kept = None
    try:
        return (kept := room.store.contests.change(contest_id, Contest, adopt))
    finally:
        if not kept or kept.party_id != made:
            room.store.parties.delete(made)


def _party_for(contest: Contest, fixture: Fixture) -> Party:
    if asked := choosing.question(contest, fixture):
        raise Refused(f"Both players must first choose a {asked[0]}.")
    party: Party
    if (offer := contest.offer_of(fixture)) and offer.setup:
        party = Match.new(setup_of(offer, choosing.balance(contest, fixture)), {}, Terms(pace="email"))
    else:
        party = DiceRoom.new(contest.name[:LONGEST_TITLE], len(fixture.players))
        for player, name in zip(party.people, fixture.players, strict=True):
            player.seat = name
    party.state.is_the_clubs = True
    return party


def _seat(visit: Visit, role: str, me: Member, phrase: str) -> int:
    """With no phrase, or if the name is taken, the seat's own page asks. Returns the issue of the role's keys."""
    if (player := visit.party.player(role)) and player.is_open:
        club_seats.address(player, me)
        with suppress(UmpireError):
            visit.party.sit(player, me.name, phrase)
    return visit.party.issue(role)
