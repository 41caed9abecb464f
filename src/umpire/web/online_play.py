"""The routes that the scripts of an online game or a dice room call. They are not a public interface.

An answer leaves only after the change has been committed.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import Field

from umpire.core.errors import Refused
from umpire.game.game import Game
from umpire.game.log import UNDO
from umpire.game.seat import Seat
from umpire.online import deeds
from umpire.online.dice_room import DiceRoom
from umpire.online.match import Match
from umpire.store import Visit
from umpire.store.party_rows import marked_role
from umpire.web import online_payloads
from umpire.web.guests import AsGuest, Guest, party_as
from umpire.web.hints import add_hint_route
from umpire.web.limits import client_of
from umpire.web.looking import Sitting, add_looking_routes
from umpire.web.payloads import Looking, answer
from umpire.web.promptness import promptly

router = APIRouter(prefix="/api/online/{party_id}/{role}")


class Following(Looking):
    """`heard` is how many lines of talk the page has."""

    heard: Annotated[int, Field(ge=0)] = 0


class Undoing(Following):
    prompt: int


class Acting(Undoing):
    action: Any


class Doing(Following):
    deed: str


class Saying(Following):
    text: str
    nonce: Annotated[str, Field(pattern="^[0-9a-f]{1,32}$")]
    team: bool = False


class Rolling(Following):
    dice: str
    purpose: str


@router.post("/position")
@promptly
def position(guest: AsGuest, asked: Following) -> Response:
    with guest.at_the_board() as match:
        return answer(online_payloads.position(match, guest.role, asked, asked.heard))


@router.post("/act")
@promptly
def act(guest: AsGuest, asked: Acting) -> Response:
    return _act(guest, asked, asked.action)


@router.post("/undo")
@promptly
def undo(guest: AsGuest, asked: Undoing) -> Response:
    return _act(guest, asked, UNDO)


@router.post("/deed")
def deed(guest: AsGuest, asked: Doing) -> Response:
    guest.change(lambda visit: deeds.do(party_as(Match, visit), visit.party.seated(guest.role), asked.deed))
    return talk(guest, asked)


@router.post("/talk")
def talk(guest: AsGuest, asked: Following) -> Response:
    with guest.visiting() as visit:
        return answer(online_payloads.company(visit.party, guest.role, asked.heard))


@router.post("/say")
def say(guest: AsGuest, asked: Saying) -> Response:
    guest.change(
        lambda visit: visit.party.say(visit.party.seated(guest.role), asked.text, asked.nonce, team=asked.team)
    )
    return talk(guest, asked)


@router.post("/roll")
def roll(guest: AsGuest, asked: Rolling) -> Response:
    def throw(visit: Visit) -> dict[str, object]:
        before = len(visit.party.talk)
        rolled = party_as(DiceRoom, visit).roll(visit.party.seated(guest.role), asked.dice, asked.purpose)
        return rolled.model_dump() | {"result": rolled.result, "is_repeat": len(visit.party.talk) == before}

    return answer(guest.change(throw))


@router.get("/news")
async def news(guest: AsGuest, request: Request) -> StreamingResponse:
    def admitted() -> str:
        with guest.visiting() as visit:
            return marked_role(guest.role, visit.party.issue(guest.role))

    newsroom, client = guest.room.news, client_of(request)
    role = await run_in_threadpool(admitted)
    newsroom.check_room_for(client)
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(newsroom.stream(guest.party_id, role, client), 200, unbuffered, "text/event-stream")


def _act(guest: Guest, asked: Undoing, action: object) -> Response:
    def play(visit: Visit) -> Response:
        match = party_as(Match, visit)
        match.act(match.seated(guest.role), action, asked.prompt)
        match.settle()
        return answer(online_payloads.position(match, guest.role, asked, asked.heard))

    return guest.change(play)


async def _sitting(guest: AsGuest) -> Sitting:
    @contextmanager
    def sit(_name: str | None) -> Iterator[tuple[Game, Seat]]:
        with guest.at_the_board() as match:
            yield match.game, match.window(guest.role)

    return sit


async def _sitting_for_a_hint(guest: AsGuest) -> Sitting:
    @contextmanager
    def sit(_name: str | None) -> Iterator[tuple[Game, Seat]]:
        guest.room.is_prepared(within_seconds=None)
        with guest.at_the_board() as match:
            if not match.allows_hints(guest.role):
                raise Refused("Hints are for players against the computer or at one screen, and not for a club's game.")
            yield match.game, match.window(guest.role)

    return sit


add_looking_routes(router, "", _sitting)
add_hint_route(router, "", _sitting_for_a_hint)
