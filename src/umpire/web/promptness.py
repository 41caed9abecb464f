"""Answering the board without delay.

Python runs one thread at a time, so handing a few milliseconds' work to another only makes every answer later.
"""

from collections.abc import Callable, Coroutine
from inspect import signature
from typing import Any

from anyio import to_thread
from fastapi import Response

from umpire.web.guests import Guest


def promptly(answer: Callable[[Guest, Any], Response]) -> Callable[..., Coroutine[Any, Any, Response]]:
    """Answer on the event loop if the party is at hand. Loading it, or waiting for it, is left to a few threads."""

    async def endpoint(guest: Guest, asked: object) -> Response:
        room = guest.room
        if room.is_prepared() and room.store.parties.is_at_hand(guest.party_id):
            return answer(guest, asked)
        return await to_thread.run_sync(answer, guest, asked, limiter=room.queue)

    endpoint.__signature__ = signature(answer)  # type: ignore[attr-defined]
    return endpoint
