"""The routes that the board's scripts call. They are not a public interface.

Each answer is made while the game is held, and leaves only once the store has committed what was played.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from umpire.game.scenario import MOST_UNITS
from umpire.game.scene import Gesture
from umpire.game.seat import Seat
from umpire.ground.measure import Point
from umpire.store import OpenGame
from umpire.web import payloads
from umpire.web.room import InRoom, Room
from umpire.web.seating import persons_seat

COMPUTER_SPELL_SECONDS = 0.3
MOST_ACTIONS_A_SPELL = 40

router = APIRouter(prefix="/api")


class Asking(BaseModel, extra="forbid"):
    """With no `seat`, a spectator asks."""

    seat: str | None = None


class Looking(Asking):
    """`since` is the last moment that the page has."""

    since: int = 0


class Undoing(Looking):
    seat: str
    prompt: int


class Acting(Undoing):
    action: Any


class Selecting(Asking):
    selected: Annotated[tuple[str, ...], Field(max_length=MOST_UNITS)]


class Gesturing(Asking):
    gesture: Gesture


class Measuring(Asking):
    start: Point
    end: Point


class Recalling(Asking):
    moment: int


@router.get("/prepared")
def prepared(room: InRoom) -> JSONResponse:
    return JSONResponse(room.is_prepared())


@router.post("/games/{game_id}/position")
def position(room: InRoom, game_id: str, asked: Looking) -> JSONResponse:
    with _seated(room, game_id, asked) as (opened, seat):
        return JSONResponse(payloads.position(opened, seat, asked.since))


@router.post("/games/{game_id}/scene")
def scene(room: InRoom, game_id: str, asked: Recalling) -> JSONResponse:
    with _seated(room, game_id, asked) as (_, seat):
        return JSONResponse(payloads.scene(seat.scene(asked.moment)))


@router.post("/games/{game_id}/select")
def select(room: InRoom, game_id: str, asked: Selecting) -> JSONResponse:
    with _seated(room, game_id, asked) as (_, seat):
        return JSONResponse(payloads.selection(seat, asked.selected))


@router.post("/games/{game_id}/preview")
def preview(room: InRoom, game_id: str, asked: Gesturing) -> JSONResponse:
    with _seated(room, game_id, asked) as (opened, seat):
        return JSONResponse(payloads.preview(opened.game, seat.preview(asked.gesture)))


@router.post("/games/{game_id}/ruler")
def ruler(room: InRoom, game_id: str, asked: Measuring) -> JSONResponse:
    with _seated(room, game_id, asked) as (opened, seat):
        return JSONResponse(payloads.preview(opened.game, seat.ruler(asked.start, asked.end)))


@router.post("/games/{game_id}/act")
def act(room: InRoom, game_id: str, asked: Acting) -> JSONResponse:
    with _seated(room, game_id, asked) as (opened, seat):
        opened.game.act(asked.seat, asked.action, asked.prompt)
        return JSONResponse(payloads.position(opened, seat, asked.since))


@router.post("/games/{game_id}/undo")
def undo(room: InRoom, game_id: str, asked: Undoing) -> JSONResponse:
    with _seated(room, game_id, asked) as (opened, seat):
        opened.game.undo(asked.seat, asked.prompt)
        return JSONResponse(payloads.position(opened, seat, asked.since))


@router.post("/games/{game_id}/computer")
def computer(room: InRoom, game_id: str, asked: Looking) -> JSONResponse:
    """Let the computer play for a short spell. The page asks again for as long as it is due."""
    with _seated(room, game_id, asked) as (opened, seat):
        deadline = monotonic() + COMPUTER_SPELL_SECONDS
        for _ in range(MOST_ACTIONS_A_SPELL):
            if not opened.computer.step() or monotonic() > deadline:
                break
        return JSONResponse(payloads.position(opened, seat, asked.since))


@contextmanager
def _seated(room: Room, game_id: str, asked: Asking) -> Iterator[tuple[OpenGame, Seat]]:
    room.is_prepared(within_seconds=None)  # or a bot's time would run out while its geometry compiles
    with room.store.open(game_id) as opened:
        yield opened, persons_seat(opened.game, asked.seat)
