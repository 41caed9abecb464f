"""The route that gives a hint, at one screen and online."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Response

from umpire.core.errors import Stale
from umpire.web import payloads
from umpire.web.looking import Sitting
from umpire.web.payloads import Asking, answer
from umpire.web.room import InRoom


class Wondering(Asking):
    prompt: int


def add_hint_route(router: APIRouter, path: str, sitting: Callable[..., Awaitable[Sitting]]) -> None:
    @router.post(f"{path}/hint")
    async def hint(room: InRoom, sit: Annotated[Sitting, Depends(sitting)], asked: Wondering) -> Response:
        """Hints are worked out one at a time, with the game let go. A request looks at its game only when its turn
        comes, so one that is stale by then costs nothing, and nor does a repeat."""

        def think() -> Response:
            with sit(asked.seat) as (game, seat):
                if seat.is_due and asked.prompt != seat.prompt_number:
                    raise Stale("The game has moved on since that hint was asked for.")
                work_out = seat.on(asked.board).hint_to_come()
            return answer(payloads.hint(game, work_out()))

        return await to_thread.run_sync(think, limiter=room.advising)
