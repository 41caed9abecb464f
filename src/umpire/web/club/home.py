"""A member's home page: what waits for them, their games and their deadlines."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from fastapi import APIRouter, Request, Response

from umpire.club import choosing, desk_work
from umpire.club.calendars import deadline_in, end_of
from umpire.club.contests import Contest
from umpire.club.events import Event
from umpire.club.fixtures import Fixture
from umpire.club.match_board import Listing
from umpire.club.members import Member
from umpire.core.errors import UmpireError
from umpire.core.names import counted
from umpire.store.contests import Heading
from umpire.web.club.access import Anyone, Signed, club_page
from umpire.web.room import InRoom, Room
from umpire.web.showing import attachment

MOST_FINISHED = 20

router = APIRouter(prefix="/club")


@dataclass(frozen=True, slots=True)
class OwnGame:
    """`waits` is what the member has to do in it, if anything."""

    id: str
    contest: Contest
    fixture: Fixture
    waits: str

    @property
    def path(self) -> str:
        return f"club/games/{self.id}/{self.fixture.number}"

    @property
    def deadline(self) -> date | None:
        return self.contest.deadline_of(self.fixture)


@router.get("")
def home(room: InRoom, me: Anyone) -> Response:
    if not me:
        return club_page(
            "welcome", me, events=[each for each in room.store.contests.listed("event") if not each.is_over]
        )
    headings = [each for each in room.store.contests.listed(member=me.name) if each.kind != "sheet"]
    going = _going(room, headings)
    matches = _going(room, room.store.contests.listed("match")) if me.is_administrator else []
    disputes = [heading for heading, match in matches if any(game.is_disputed for game in match.open_games())]
    errands = [(heading, errand) for heading, contest in going for errand in _errands(me, contest)]
    return club_page(
        "home",
        me,
        games=sorted(_games(room, me, going), key=lambda game: game.deadline or date.max),
        errands=[*errands, *((heading, ("The players disagree", "")) for heading in disputes)],
        going=[heading for heading, contest in going if isinstance(contest, Event) or not contest.fixtures],
        finished=[heading for heading in headings if heading.is_over][:MOST_FINISHED],
        has_mail=bool(room.hosting.relay),
        deadline_in=deadline_in,
    )


@router.get("/deadlines.ics")
def calendar(room: InRoom, request: Request, me: Signed) -> Response:
    """Each keeps its id, so a calendar that takes the file again moves a deadline and does not double it."""
    from icalendar import Calendar
    from icalendar import Event as Appointment

    book, site = Calendar(), room.hosting.site or str(request.base_url)
    book.add("prodid", "-//umpire//club//EN")
    book.add("version", "2.0")
    for game in _games(room, me, _going(room, room.store.contests.listed(member=me.name))):
        if game.deadline:
            end, appointment = end_of(game.deadline, game.contest.zone), Appointment()
            named = {"uid": f"{game.id}-{game.fixture.number}@umpire", "sequence": len(game.contest.log)}
            told = {"summary": f"Deadline: {game.fixture} ({game.contest.name})", "url": site + game.path}
            timed = {"dtstamp": game.contest.now, "dtstart": end - timedelta(hours=1), "dtend": end}
            for name, value in (named | told | timed).items():
                appointment.add(name, value)
            book.add_component(appointment)
    return attachment(book.to_ical(), "deadlines", kind="ics")


def _going(room: Room, headings: list[Heading]) -> list[tuple[Heading, Contest]]:
    return [(each, room.store.contests.read(each.id, Contest)) for each in headings if not each.is_over]


def _games(room: Room, me: Member, going: list[tuple[Heading, Contest]]) -> Iterator[OwnGame]:
    for heading, contest in going:
        for fixture in contest.open_games(me.name):
            yield OwnGame(heading.id, contest, fixture, _waits(room, me, contest, fixture))


def _waits(room: Room, me: Member, contest: Contest, fixture: Fixture) -> str:
    if fixture.claim:
        return "" if me.name in fixture.agreed else "Confirm the result"
    if asked := choosing.question(contest, fixture):
        return "" if me.name in fixture.wishes else f"Choose a {asked[0]}"
    offer = contest.offer_of(fixture)
    if not fixture.party_id:
        return "Take your seat" if offer and offer.setup else ""
    with suppress(UmpireError), room.store.parties.open(fixture.party_id) as visit:
        seat = visit.party.state.players[fixture.players.index(me.name)]
        return "Take your seat" if seat.is_open else "Your move" if seat.move else ""
    return ""


def _errands(me: Member, contest: Contest) -> Iterator[tuple[str, str]]:
    """What waits outside a game, and the page under the contest's own on which it is done."""
    if isinstance(contest, Listing) and contest.is_listed and contest.owner == me.name and not contest.open_seats:
        yield "It is full: start it", ""
    if isinstance(contest, Listing) and me.name in contest.directors and any(f.claim for f in contest.open_games()):
        yield "A result waits to be confirmed", ""
    if isinstance(contest, Event):
        if me.name in contest.active and contest.entrant(me.name).asked_on:
            yield "Are you still playing?", ""
        if me.name in contest.directors and (jobs := desk_work.waiting(contest).count):
            yield f"{counted(jobs, 'thing')} on your desk", "/desk"
