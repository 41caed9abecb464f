"""What one seat has been told of a game: the events, and a line of the log for each."""

from bisect import bisect_left
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from umpire.game.corrections import Corrected, Note
from umpire.game.log import Closed, Done, Log, TakenBack
from umpire.game.scene import Line


class Story:
    """It catches up with the log whenever it is read."""

    def __init__(self, log: Log, seat: str | None) -> None:
        self._log = log
        self._seat = seat
        self._side = seat and log.commands.side_of[seat]
        self._lines: dict[int, Line] = {}
        self._told: list[tuple[int, Any]] = []
        self._read = self._heard = 1

    def told(self) -> Sequence[tuple[int, Any]]:
        """Each event as this seat learned of it, by its place in the trail. A `TakenBack` counts only told events."""
        for place in range(self._heard, len(self._log.trail)):
            event = self.told_at(place)
            if isinstance(event, TakenBack):
                start, end = (bisect_left(self._told, at, key=itemgetter(0)) for at in (event.start, event.end))
                event = TakenBack(start, end) if start < end else None
            if event is not None:
                self._told.append((place, event))
        self._heard = len(self._log.trail)
        return self._told

    def told_at(self, place: int) -> Any:
        event = self._log.trail.events[place]
        if isinstance(event, Done):
            return event if self._log.commands.side_of[event.seat] == self._side else None
        return event if isinstance(event, TakenBack | Closed) else self._log.ruleset.tell(event, self._side)

    def lines(self) -> dict[int, Line]:
        """Each line told to this seat, by its place in the trail."""
        for place in range(self._read, len(self._log.trail)):
            if line := self._line_at(place):
                self._lines[place] = line
        self._read = len(self._log.trail)
        return self._lines

    def _line_at(self, place: int) -> Line | None:
        event, log = self.told_at(place), self._log
        if isinstance(event, Done):
            return Line(f"{event.seat} is done with this phase.", log.sides.index(log.commands.side_of[event.seat]))
        if isinstance(event, Corrected | Note):
            return event.line
        if isinstance(event, Closed):
            return Line(f"The game is over. {event.result.reason}", tone="heading")
        if isinstance(event, TakenBack):
            first = next((self._lines[p] for p in range(event.start, event.end) if p in self._lines), None)
            return first and Line(f"Taken back: {first.text}", first.side, board=first.board)
        if event is None or log.ruleset.presenter.is_silent(event):
            return None
        return log.ruleset.presenter.narrate(log.view(self._seat, place - 1), event)
