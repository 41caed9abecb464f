"""Telling open pages that they have news, as server-sent events. An event is only a mark: the page asks what changed.

This process's own changes go out at once. Those of other processes are found by watching the database.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field

from anyio import to_thread

from umpire.core.errors import TooFast
from umpire.online.party import Party
from umpire.store import Store, StoreFailed
from umpire.store.party_rows import Marks

WATCH_SECONDS = 0.2
HEARTBEAT_SECONDS = 15
MOST_STREAMS_A_CLIENT = 100
GONE = Marks(2**62, "{}")


@dataclass
class _Channel:
    marks: Marks | None = None
    readers: set[asyncio.Event] = field(default_factory=set)


class Newsroom:
    """It lives on the event loop."""

    def __init__(self, store: Store) -> None:
        self._parties = store.parties
        self._channels: dict[str, _Channel] = {}
        self._streams: Counter[str] = Counter()
        self._is_closed = False

    async def run(self) -> None:
        def hear(party_id: str, _party: Party, marks: Marks) -> None:
            if party_id in self._channels:
                loop.call_soon_threadsafe(self._post, party_id, marks)

        loop = asyncio.get_running_loop()
        self._parties.listeners.append(hear)
        try:
            while True:
                await asyncio.sleep(WATCH_SECONDS)
                with suppress(StoreFailed):
                    await self._look()
        finally:
            self._parties.listeners.remove(hear)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self._is_closed = True
        for party_id in self._channels:
            self._post(party_id, GONE)

    def check_room_for(self, client: str) -> None:
        if self._streams[client] >= MOST_STREAMS_A_CLIENT:
            raise TooFast(f"The limit is {MOST_STREAMS_A_CLIENT} open games from one address.", 60)

    async def stream(self, party_id: str, marked_role: str, client: str) -> AsyncIterator[str]:
        """It ends when the role's key is cancelled."""
        channel, changed, sent = self._channels.setdefault(party_id, _Channel()), asyncio.Event(), None
        channel.readers.add(changed)
        self._streams[client] += 1
        try:
            while not self._is_closed and (not channel.marks or marked_role in channel.marks.by_role):
                changed.clear()
                if (mark := channel.marks and channel.marks.by_role[marked_role]) != sent:
                    yield f"data: {(sent := mark)}\n\n"
                elif not await _within(HEARTBEAT_SECONDS, changed):
                    yield f"data: {sent or ''}\n\n"
        finally:
            self._streams -= Counter([client])
            channel.readers.remove(changed)
            if not channel.readers:
                del self._channels[party_id]

    async def _look(self) -> None:
        if watched := list(self._channels):
            found = await to_thread.run_sync(self._parties.marks, watched)
            for party_id in watched:
                self._post(party_id, found.get(party_id, GONE))

    def _post(self, party_id: str, marks: Marks) -> None:
        channel = self._channels.get(party_id)
        if channel and (not channel.marks or marks.version > channel.marks.version):
            channel.marks = marks
            for reader in channel.readers:
                reader.set()


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
