"""One game of a match or an event: its sides, its board or dice room, and its result."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast, get_args

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from umpire.club import choosing, deadlines, directing, reporting
from umpire.club.calendars import deadline_in
from umpire.club.contests import Contest, NotYours
from umpire.club.directing import AlreadyPlayed, Later
from umpire.club.events import Event
from umpire.club.fixtures import Fixture, How, Verdict, won_by
from umpire.club.members import Member
from umpire.core.errors import Refused
from umpire.core.names import find
from umpire.web.browsers import Browser
from umpire.web.club import rooms, typed
from umpire.web.club.access import Anyone, Signed, check_directs, club_page, deed_named, on_to
from umpire.web.club.typed import Fields
from umpire.web.room import Form, InRoom

WIN = "win:"
RULINGS: tuple[How, ...] = "played", "forfeit", "adjudicated", "walkover"

router = APIRouter(prefix="/club/games/{contest_id}/{number}")


@dataclass(frozen=True)
class Asked:
    contest: Contest
    number: int
    by: str
    form: Fields

    @property
    def verdict(self) -> Verdict:
        """`win:Ann`, or a kind with no winner."""
        if (said := self.form.get("result", "")).startswith(WIN) and said != WIN:
            return won_by(said.removeprefix(WIN))
        return Verdict.model_validate({"kind": find(said, ("draw", "void", "double-forfeit"), "result")})

    @property
    def later(self) -> Later:
        return cast(Later, find(self.form.get("later", "ask"), get_args(Later), "answer"))

    @property
    def event(self) -> Event:
        if not isinstance(self.contest, Event):
            raise Refused("Only a game in a tournament can have that.")
        return self.contest


def _wish(asked: Asked) -> None:
    choice = typed.number(asked.form, "choice", 0, 999)
    choosing.wish(asked.contest, asked.number, asked.by, asked.form.get("about", ""), choice)


def _rule(asked: Asked) -> None:
    how = cast(How, find(asked.form.get("how", "played"), RULINGS, "kind of result"))
    if isinstance(asked.contest, Event):
        directing.rule(asked.contest, asked.number, asked.verdict, how, asked.by, asked.later)
    else:
        reporting.rule(asked.contest, asked.number, asked.verdict, how, asked.by)


BY_PLAYERS: dict[str, Callable[[Asked], None]] = {
    "wish": _wish,
    "report": lambda asked: reporting.report(asked.contest, asked.number, asked.by, asked.verdict),
    "resign": lambda asked: reporting.resign(asked.contest, asked.number, asked.by),
}
BY_DIRECTORS: dict[str, Callable[[Asked], None]] = {
    "rule": _rule,
    "settle": lambda a: choosing.settle(a.contest, a.contest.fixture(a.number), a.by),
    "advance": lambda a: directing.advance(a.event, a.number, a.form.get("player", ""), a.by, a.later),
    "replay": lambda a: directing.replay(a.event, a.number, a.by, a.later),
    "deadline": lambda a: deadlines.set_deadline(a.event, typed.day(a.form, "day"), a.by, a.number),
}


@router.get("")
def game_page(room: InRoom, me: Anyone, contest_id: str, number: int) -> Response:
    contest = room.store.contests.read(contest_id, Contest)
    fixture = contest.fixture(number)
    return club_page(
        "game",
        me,
        id=contest_id,
        contest=contest,
        fixture=fixture,
        offer=contest.offer_of(fixture),
        balance=choosing.balance(contest, fixture),
        question=choosing.question(contest, fixture),
        plays=bool(me and me.name in fixture.players),
        directs=bool(me and me.directs(contest)),
        addresses=room.store.members.addresses(fixture.players) if _may_see_addresses(me, contest, fixture) else {},
        deadline_in=deadline_in,
    )


def _may_see_addresses(me: Member | None, contest: Contest, fixture: Fixture) -> bool:
    is_an_opponent = bool(me and me.name in fixture.players) and fixture.status != "cancelled"
    return bool(me and me.directs(contest)) or (is_an_opponent and not fixture.is_a_formality)


@router.post("/open")
def open_room(room: InRoom, browser: Browser, me: Signed, contest_id: str, number: int, form: Form) -> Response:
    """A player is given their own seat, and a director a spectator's."""
    contest = room.store.contests.read(contest_id, Contest)
    if me.name not in contest.fixture(number).players and not me.directs(contest):
        raise NotYours("Only its players and its director can open this game.")
    return RedirectResponse(rooms.way_in(room, contest_id, number, me, browser, form.get("phrase", "")), 303)


@router.post("/{name}")
def do(room: InRoom, me: Signed, contest_id: str, number: int, name: str, form: Form) -> Response:
    deed = deed_named(name, BY_PLAYERS | BY_DIRECTORS)

    def with_the_right(contest: Contest) -> None:
        if name in BY_DIRECTORS:
            check_directs(me, contest)
            contest.fixture(number)
        else:
            contest.open_fixture(number, me.name)
        deed(Asked(contest, number, me.name, form))

    try:
        room.store.contests.change(contest_id, Contest, with_the_right)
    except AlreadyPlayed as question:
        here = f"/club/games/{contest_id}/{number}"
        return club_page("already_played", me, question=str(question), here=here, deed=name, form=form)
    return on_to(f"games/{contest_id}/{number}")
