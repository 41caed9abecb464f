"""Answering in order. Python runs one thread at a time, so many threads only make every answer late."""

from collections.abc import Callable, Coroutine
from typing import Any

from anyio import Semaphore
from fastapi import Request, Response
from fastapi.routing import APIRoute

ANSWERS_AT_ONCE = 3


def new_queue() -> Semaphore:
    return Semaphore(ANSWERS_AT_ONCE, fast_acquire=True)


class QueuedRoute(APIRoute):
    """A request joins the queue once all of it has come, so that a slow sender holds up nobody."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def in_turn(request: Request) -> Response:
            await request.body()
            async with request.app.state.queue:
                return await handle(request)

        handle = super().get_route_handler()
        return in_turn
