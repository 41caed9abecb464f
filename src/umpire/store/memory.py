"""Keeping the games in play in memory, each for one caller at a time."""

from threading import Lock
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Memory(Generic[T]):
    """Hold an id's `lock`, `take` what is kept of it, and `put_back` only what agrees with the database."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._resting: dict[str, T] = {}
        self._locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._own_lock = Lock()

    def lock(self, game_id: str) -> Lock:
        with self._own_lock:
            return self._locks.setdefault(game_id, Lock())

    def resting(self, game_id: str) -> T | None:
        """To glance at. A lock exists only while someone holds it or waits for it."""
        return None if game_id in self._locks else self._resting.get(game_id)

    def take(self, game_id: str) -> T | None:
        with self._own_lock:
            return self._resting.pop(game_id, None)

    def put_back(self, game_id: str, held: T) -> None:
        with self._own_lock:
            self._resting[game_id] = held
            if len(self._resting) > self._most:
                del self._resting[next(iter(self._resting))]
