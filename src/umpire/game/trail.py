"""Every event of a game, and the state after each."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

RECENT = 32
"""At least so many of the latest states are all kept, and one in so many of the older ones."""


class Trail:
    """Place 0 is the start, and has no event. A state that was let go is worked out again from the one before it."""

    def __init__(self, start: Any, apply: Callable[[Any, Any], Any]) -> None:
        self.events: list[Any] = [None]
        self._states: list[Any] = [start]
        self._apply = apply
        self._marks: set[int] = set()
        self._thinned = 0
        self._last_found = 0, start

    def __len__(self) -> int:
        return len(self.events)

    def __iter__(self) -> Iterator[tuple[Any, Any]]:
        return ((event, self.state_at(place)) for place, event in enumerate(self.events))

    def extend(self, events: Iterable[Any], states: Iterable[Any]) -> None:
        self.events += events
        self._states += states

    def mark(self, event: Any, state: Any) -> None:
        """Add something that the rules cannot apply, such as an undo. Its state is kept for good."""
        self._marks.add(len(self))
        self.extend([event], [state])

    def thin(self) -> None:
        """Let most of the older states go, so that a long game takes little memory and does not slow down."""
        while (kept := self._thinned) + 2 * RECENT <= len(self._states):
            self._thinned += RECENT
            places = range(kept + 1, self._thinned)
            self._states[kept + 1 : self._thinned] = [self._states[n] if n in self._marks else None for n in places]

    def state_at(self, place: int) -> Any:
        """Reading places in order costs one event each."""
        if (state := self._states[place]) is not None:
            return state
        known = place = place % len(self)
        found, state = self._last_found
        while known != found and self._states[known] is None:
            known -= 1
        if known != found:
            state = self._states[known]
        for event in self.events[known + 1 : place + 1]:
            state = self._apply(state, event)
        self._last_found = place, state
        return state
