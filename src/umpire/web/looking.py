"""The board's questions, which are the same at one screen and online. They change nothing."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Response
from pydantic import Field

from umpire.core.errors import UmpireError
from umpire.game.advice import Advice
from umpire.game.game import Game
from umpire.game.scenario import MOST_UNITS
from umpire.game.scene import Gesture
from umpire.game.seat import Seat
from umpire.ground.measure import Point
from umpire.web import payloads
from umpire.web.payloads import Asking, answer
from umpire.web.room import InRoom

Sitting = Callable[[str | None], AbstractContextManager[tuple[Game, Seat]]]
"""Holds a game, and gives the seat that a request may look from."""


class Selecting(Asking):
    selected: Annotated[tuple[str, ...], Field(max_length=MOST_UNITS)]


class Gesturing(Asking):
    gesture: Gesture


class Measuring(Asking):
    start: Point
    end: Point


class Recalling(Asking):
    moment: int


def add_looking_routes(router: APIRouter, path: str, sitting: Callable[..., Awaitable[Sitting]]) -> None:
    @router.post(f"{path}/scene")
    def scene(sit: Annotated[Sitting, Depends(sitting)], asked: Recalling) -> Response:
        with sit(asked.seat) as (_, seat):
            return answer(payloads.scene(seat.on(asked.board).scene(asked.moment)))

    @router.post(f"{path}/select")
    def select(sit: Annotated[Sitting, Depends(sitting)], asked: Selecting) -> Response:
        with sit(asked.seat) as (_, seat):
            return answer(payloads.selection(seat.on(asked.board), asked.selected))

    @router.post(f"{path}/preview")
    def preview(sit: Annotated[Sitting, Depends(sitting)], asked: Gesturing) -> Response:
        with sit(asked.seat) as (game, seat):
            return answer(payloads.preview(game, seat.on(asked.board).preview(asked.gesture)))

    @router.post(f"{path}/ruler")
    def ruler(sit: Annotated[Sitting, Depends(sitting)], asked: Measuring) -> Response:
        with sit(asked.seat) as (game, seat):
            return answer(payloads.preview(game, seat.on(asked.board).ruler(asked.start, asked.end)))

    @router.post(f"{path}/advice")
    async def advice(room: InRoom, sit: Annotated[Sitting, Depends(sitting)], asked: Asking) -> Response:
        """It is worked out with the game let go, one at a time, and waits its turn without holding a thread."""

        def look() -> Callable[[], list[Advice]]:
            with sit(asked.seat) as (_, seat):
                return seat.on(asked.board).advice_to_come()

        work_out = await to_thread.run_sync(look)
        return answer(await to_thread.run_sync(lambda: payloads.advice(work_out()), limiter=room.advising))

    @router.post(f"{path}/ground")
    def ground(sit: Annotated[Sitting, Depends(sitting)], asked: Asking) -> Response:
        with sit(asked.seat) as (game, _):
            plan = game.setup.scenario.ground(asked.board)
        if plan is None:
            raise UmpireError("This game has no map.")
        return answer(payloads.ground(plan))
