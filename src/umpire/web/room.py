"""What every route shares."""

from dataclasses import dataclass, field
from threading import Event
from typing import Annotated

from fastapi import Depends, Request

from umpire.store import Store
from umpire.web.shelf import Shelf


@dataclass(frozen=True)
class Room:
    """`prepared` is set once the rulesets have compiled their geometry."""

    store: Store
    prepared: Event | None
    shelf: Shelf = field(default_factory=Shelf)

    def is_prepared(self, within_seconds: float | None = 0) -> bool:
        return self.prepared is None or self.prepared.wait(within_seconds)


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


InRoom = Annotated[Room, Depends(_room)]
