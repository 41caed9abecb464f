"""One seat's window on a game. Pages, previews and bots get nothing but what comes through here."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from umpire.core.errors import Refused, UmpireError
from umpire.core.models import explain
from umpire.core.names import listing
from umpire.game.log import Closed, Done, Log, TakenBack
from umpire.game.luck import Luck, Throw, luck_of
from umpire.game.scene import Figure, Gesture, Line, Offer, Preview, Prompt, Scene
from umpire.game.victory import Tally
from umpire.ground.measure import Point

MOST_GESTURE_POINTS = 50
FARTHEST_POINT = 100_000
_GESTURES = TypeAdapter(tuple[Gesture], config=ConfigDict(revalidate_instances="always"))


@dataclass(frozen=True, slots=True)
class Moment:
    """A line of a seat's history. Moments are numbered from 1 for each seat, so a gap gives nothing away."""

    number: int
    line: Line


class Seat:
    """A player's seat, or with no `name` a spectator's."""

    def __init__(self, log: Log, name: str | None) -> None:
        self.name = name
        self.side = name and log.commands.side_of[name]
        self._log = log
        self._presenter = log.ruleset.presenter
        self._lines: dict[int, Line] = {}
        self._told: list[tuple[int, Any]] = []
        self._read = self._heard = 1

    @property
    def view(self) -> Any:
        return self._log.view(self.name)

    @property
    def side_number(self) -> int | None:
        return self._log.sides.index(self.side) if self.side else None

    @property
    def last_moment(self) -> int:
        return len(self._story())

    @property
    def is_due(self) -> bool:
        return self.name in self._log.due

    @property
    def prompt_number(self) -> int:
        """Send this with an action, and the action is refused as `Stale` if the question has changed."""
        return self._log.prompts[self.name or ""]

    @property
    def can_undo(self) -> bool:
        return self._log.can_undo(self.name or "")

    def tallies(self) -> Mapping[str, Tally]:
        return self._log.ruleset.tallies(self.view)

    def scene(self, moment: int | None = None) -> Scene:
        """The scene now, or just after a moment of this seat's history. Moment 0 is the start."""
        if moment is None:
            return self._presenter.scene(self.view)
        places = [0, *self._story()]
        if not 0 <= moment < len(places):
            raise UmpireError(f"There is no moment {moment}: this game has {len(places) - 1}.")
        return self._presenter.scene(self._log.view(self.name, places[moment]))

    def history(self, since: int = 0) -> list[Moment]:
        """The moments numbered above `since`."""
        first = max(since, 0)
        return [Moment(number, line) for number, line in enumerate([*self._story().values()][first:], first + 1)]

    def prompt(self) -> Prompt:
        if self.side and self.is_due:
            return self._presenter.prompt(self.view, self.side)
        waiting = listing(self._log.due)
        return Prompt(f"Waiting for {waiting}." if waiting else "The game is over.")

    def offers(self, selected: Sequence[str] = ()) -> list[Offer]:
        selected = [selected] if isinstance(selected, str) else selected
        return self._presenter.offers(self.view, self.side, selected) if self.side and self.is_due else []

    def overlay(self, selected: Sequence[str] = ()) -> list[Figure]:
        return self._presenter.overlay(self.view, selected)

    def preview(self, gesture: Gesture) -> Preview:
        """What a gesture would do. A forbidden one gives a preview with no action, whose text says why."""
        gesture = _checked(gesture)
        if not (self.side and self.is_due):
            return Preview(None, self.prompt().text)
        try:
            return self._presenter.preview(self.view, self.side, gesture)
        except Refused as refusal:
            return Preview(None, str(refusal))

    def ruler(self, start: Point, end: Point) -> Preview:
        _check_points((start, end))
        return self._presenter.ruler(self.view, start, end)

    def luck(self) -> list[Luck]:
        """Each side's, in the dice that this seat has seen."""
        return luck_of(self._throws(), len(self._log.sides))

    def told(self) -> Sequence[tuple[int, Any]]:
        """Each event as this seat learned of it, by its place in the trail. A `TakenBack` counts only told events."""
        for place in range(self._heard, len(self._log.trail)):
            event = self._told_at(place)
            if isinstance(event, TakenBack):
                start, end = (bisect_left(self._told, at, key=itemgetter(0)) for at in (event.start, event.end))
                event = TakenBack(start, end) if start < end else None
            if event is not None:
                self._told.append((place, event))
        self._heard = len(self._log.trail)
        return self._told

    def _throws(self) -> Iterator[Throw]:
        for place, line in self._story().items():
            if line.steps:
                yield from self._presenter.throws(self._told_at(place), line)

    def _told_at(self, place: int) -> Any:
        event = self._log.trail[place][0]
        if isinstance(event, Done):
            return event if self._log.commands.side_of[event.seat] == self.side else None
        return event if isinstance(event, TakenBack | Closed) else self._log.ruleset.tell(event, self.side)

    def _story(self) -> dict[int, Line]:
        """Each line told to this seat, by its place in the trail."""
        for place in range(self._read, len(self._log.trail)):
            if line := self._line_at(place):
                self._lines[place] = line
        self._read = len(self._log.trail)
        return self._lines

    def _line_at(self, place: int) -> Line | None:
        event = self._told_at(place)
        if isinstance(event, Done):
            return Line(f"{event.seat} is done with this phase.", self.side_number)
        if isinstance(event, Closed):
            return Line(f"The game is over. {event.result.reason}", tone="heading")
        if isinstance(event, TakenBack):
            lines = [self._lines[p] for p in range(event.start, event.end) if p in self._lines]
            return Line(f"Taken back: {lines[0].text}", lines[0].side) if lines else None
        return None if event is None else self._presenter.narrate(self._log.view(self.name, place - 1), event)


def _checked(gesture: Gesture) -> Gesture:
    try:
        gesture = _GESTURES.validate_python((gesture,))[0]
    except ValidationError as error:
        raise UmpireError(f"That is not a gesture. {explain(error)}") from None
    _check_points(gesture.points)
    return gesture


def _check_points(points: Sequence[Point]) -> None:
    if len(points) > MOST_GESTURE_POINTS:
        raise UmpireError(f"A gesture has at most {MOST_GESTURE_POINTS} points.")
    if any(abs(value) > FARTHEST_POINT for at in points for value in at):
        raise UmpireError("That point is far off the table.")
