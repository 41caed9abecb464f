"""What every route shares."""

from dataclasses import dataclass, field
from threading import Event
from typing import Annotated

from anyio import CapacityLimiter
from fastapi import Depends, Request

from umpire.store import Store
from umpire.web.hosting import Hosting
from umpire.web.limits import Limits
from umpire.web.news import Newsroom
from umpire.web.shelf import Shelf

MOST_FORM_FIELDS = 500
SLOW_ANSWERS_AT_ONCE = 4
DRAFTS_AT_ONCE = 2
BOTS_AT_ONCE = 2


@dataclass(frozen=True)
class Room:
    """`prepared` is set once the rulesets have compiled their geometry."""

    store: Store
    hosting: Hosting
    prepared: Event | None
    news: Newsroom
    shelf: Shelf
    limits: Limits = field(default_factory=Limits)
    queue: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(SLOW_ANSWERS_AT_ONCE))
    drafting: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(DRAFTS_AT_ONCE))
    advising: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(1))
    thinking: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(BOTS_AT_ONCE))

    def is_prepared(self, within_seconds: float | None = 0) -> bool:
        return self.prepared is None or self.prepared.wait(within_seconds)

    def owner(self, browser: str) -> str | None:
        """Whose things a browser may list and change: its own, or on a private server everybody's, which is None."""
        return browser if self.hosting.is_public else None


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


async def _form(request: Request) -> dict[str, str]:
    async with request.form(max_files=0, max_fields=MOST_FORM_FIELDS) as form:
        return {name: str(value) for name, value in form.items()}


InRoom = Annotated[Room, Depends(_room)]
Form = Annotated[dict[str, str], Depends(_form)]
