"""One seat's window on a game. Pages, previews and bots get nothing but what comes through here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from umpire.core.errors import Refused, UmpireError
from umpire.core.models import explain
from umpire.game.log import Log, TakenBack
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
        self._log = log
        self._presenter = log.ruleset.presenter
        self._lines: dict[int, Line] = {}
        self._read = 1

    @property
    def view(self) -> Any:
        return self._view_at(-1)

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
        return self._presenter.scene(self._view_at(places[moment]))

    def history(self, since: int = 0) -> list[Moment]:
        """The moments numbered above `since`."""
        return [Moment(number, line) for number, line in enumerate(self._story().values(), 1) if number > since]

    def prompt(self) -> Prompt:
        if self.name and self.is_due:
            return self._presenter.prompt(self.view, self.name)
        waiting = " and ".join(self._log.due)
        return Prompt(f"Waiting for {waiting}." if waiting else "The game is over.")

    def offers(self, selected: Sequence[str] = ()) -> list[Offer]:
        selected = [selected] if isinstance(selected, str) else selected
        return self._presenter.offers(self.view, self.name, selected) if self.name and self.is_due else []

    def overlay(self, selected: Sequence[str] = ()) -> list[Figure]:
        return self._presenter.overlay(self.view, selected)

    def preview(self, gesture: Gesture) -> Preview:
        """What a gesture would do. A forbidden one gives a preview with no action, whose text says why."""
        gesture = _checked(gesture)
        if not (self.name and self.is_due):
            return Preview(None, self.prompt().text)
        try:
            return self._presenter.preview(self.view, self.name, gesture)
        except Refused as refusal:
            return Preview(None, str(refusal))

    def ruler(self, start: Point, end: Point) -> Preview:
        _check_points((start, end))
        return self._presenter.ruler(self.view, start, end)

    def _view_at(self, place: int) -> Any:
        return self._log.ruleset.view(self._log.trail[place][1], self.name)

    def _story(self) -> dict[int, Line]:
        """Each line told to this seat, by its place in the trail."""
        for place in range(self._read, len(self._log.trail)):
            if line := self._line_at(place):
                self._lines[place] = line
        self._read = len(self._log.trail)
        return self._lines

    def _line_at(self, place: int) -> Line | None:
        event = self._log.trail[place][0]
        if isinstance(event, TakenBack):
            lines = [self._lines[p] for p in range(event.start, event.end) if p in self._lines]
            return Line(f"Taken back: {lines[0].text}", lines[0].side) if lines else None
        told = self._log.ruleset.tell(event, self.name)
        return None if told is None else self._presenter.narrate(self._view_at(place - 1), told)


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
