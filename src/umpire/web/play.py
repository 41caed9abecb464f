"""The routes that the board's scripts call for a game at one screen. They are not a public interface.

Each answer is made while the game is held, and leaves only once the store has committed what was played.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from umpire.game.game import Game
from umpire.game.seat import Seat
from umpire.store import OpenGame
from umpire.web import payloads
from umpire.web.hints import add_hint_route
from umpire.web.looking import Sitting, add_looking_routes
from umpire.web.payloads import Looking, answer
from umpire.web.room import InRoom, Room
from umpire.web.seating import persons_seat, seat_to_show

COMPUTER_SPELL_SECONDS = 0.3
MOST_MOMENTS_A_SPELL = 40

router = APIRouter(prefix="/api")


class Undoing(Looking):
    seat: str
    prompt: int


class Acting(Undoing):
    action: Any


@router.get("/prepared")
def prepared(room: InRoom) -> Response:
    return JSONResponse(room.is_prepared())


@router.post("/games/{game_id}/position")
def position(room: InRoom, game_id: str, asked: Looking) -> Response:
    with _seated(room, game_id, asked.seat) as (opened, seat):
        return _position(opened, seat, asked)


@router.post("/games/{game_id}/act")
def act(room: InRoom, game_id: str, asked: Acting) -> Response:
    with _seated(room, game_id, asked.seat) as (opened, seat):
        opened.game.act(asked.seat, asked.action, asked.prompt)
        return _position(opened, seat, asked)


@router.post("/games/{game_id}/undo")
def undo(room: InRoom, game_id: str, asked: Undoing) -> Response:
    with _seated(room, game_id, asked.seat) as (opened, seat):
        opened.game.undo(asked.seat, asked.prompt)
        return _position(opened, seat, asked)


@router.post("/games/{game_id}/computer")
async def computer(room: InRoom, game_id: str, asked: Looking) -> Response:
    """Let the computer play for a short spell. The page asks again for as long as it is due.

    Few bots think at once, since each one slows every other answer. The rest wait without holding a thread."""
    return await to_thread.run_sync(_spell, room, game_id, asked, limiter=room.thinking)


def _spell(room: Room, game_id: str, asked: Looking) -> Response:
    with _seated(room, game_id, asked.seat) as (opened, seat):
        deadline = monotonic() + COMPUTER_SPELL_SECONDS
        enough = seat.last_moment + MOST_MOMENTS_A_SPELL  # counting actions would tell of hidden ones
        while opened.computer.step() and seat.last_moment < enough and monotonic() < deadline:
            pass
        return _position(opened, seat, asked)


def _position(opened: OpenGame, seat: Seat, asked: Looking) -> Response:
    game, computer = opened.game, opened.computer
    screen = {"next_seat": seat_to_show(game, seat.name), "computer_due": computer.due, "fallbacks": computer.fallbacks}
    return answer(payloads.position(game, seat, asked) | screen | {"allows_hints": seat.name is not None})


@contextmanager
def _seated(room: Room, game_id: str, seat: str | None) -> Iterator[tuple[OpenGame, Seat]]:
    room.is_prepared(within_seconds=None)  # or a bot's time would run out while its geometry compiles
    with room.store.open(game_id) as opened:
        yield opened, persons_seat(opened.game, seat)


async def _sitting(room: InRoom, game_id: str) -> Sitting:
    @contextmanager
    def sit(name: str | None) -> Iterator[tuple[Game, Seat]]:
        with _seated(room, game_id, name) as (opened, seat):
            yield opened.game, seat

    return sit


add_looking_routes(router, "/games/{game_id}", _sitting)
add_hint_route(router, "/games/{game_id}", _sitting)
