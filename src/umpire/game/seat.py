"""One seat's window on a game. Pages, previews and bots get nothing but what comes through here."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from umpire.core.errors import Refused, UmpireError
from umpire.core.models import explain
from umpire.core.names import find, listing
from umpire.game.hints import Hint, Hints
from umpire.game.log import Log
from umpire.game.luck import Luck, Throw, luck_of
from umpire.game.scene import Figure, Gesture, Line, Offer, Preview, Prompt, Scene
from umpire.game.search import THINKING_SECONDS
from umpire.game.story import Story
from umpire.game.victory import Tally
from umpire.ground.measure import Point

if TYPE_CHECKING:
    from umpire.game.advice import Advice

MOST_GESTURE_POINTS = 50
MOST_ANSWERS = 2000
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
        self._story = Story(log, name)
        self._hints = Hints(log, name) if name else None
        self._board: str | None = None

    def on(self, board: str | None) -> "Seat":
        """In a campaign, the same seat looking at one board, or at the `MAP`.

        With None, it looks at a board where it has a question to answer, or else at the map."""
        seat = copy(self)
        seat._board = board and find(board, self._log.boards, "board")
        return seat

    @property
    def view(self) -> Any:
        return self._looking_at(self._log.view(self.name), self._board)

    @property
    def side_number(self) -> int | None:
        return self._log.sides.index(self.side) if self.side else None

    @property
    def last_moment(self) -> int:
        return len(self._story.lines())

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

    @property
    def has_advice(self) -> bool:
        """Is the seat setting up, with an advisor to ask?"""
        advisor = self._log.ruleset.advisor
        return advisor is not None and self.is_due and advisor.is_setting_up(self.view)

    def advice(self) -> "list[Advice]":
        """The weaknesses of the seat's set-up so far, the gravest first."""
        return self.advice_to_come()()

    def advice_to_come(self) -> "Callable[[], list[Advice]]":
        """It keeps the view as it is now, so the game need not be held while the advice is worked out."""
        advisor, view, side = self._log.ruleset.advisor, self.view, self.side
        return (lambda: list(advisor.advice(view, side))) if advisor and side and self.has_advice else list

    def hint(self, seconds: float = THINKING_SECONDS) -> Hint:
        """What the computer would do next here. It searches for at most so many `seconds` in a half-turn."""
        return self.hint_to_come(seconds)()

    def hint_to_come(self, seconds: float = THINKING_SECONDS) -> Callable[[], Hint]:
        """As with advice, the game need not be held meanwhile. A campaign's is for the board in view, if that asks."""
        if not (self._hints and self.is_due):
            raise Refused(f"A hint is for a player who must act. {self.prompt().text}")
        asking = [tab.board for tab in self.scene().tabs if tab.asks] if self._log.boards else []
        board = self._board if self._board in asking else next(iter(asking), None)
        return self._hints.to_come(len(self.told()), board, seconds)

    def tallies(self) -> Mapping[str, Tally]:
        return self._log.ruleset.tallies(self.view)

    def scene(self, moment: int | None = None) -> Scene:
        """The scene now, or just after a moment of this seat's history. Moment 0 is the start."""
        if moment is None:
            return self._presenter.scene(self.view)
        lines = self._story.lines()
        places = [0, *lines]
        if not 0 <= moment < len(places):
            raise UmpireError(f"There is no moment {moment}: this game has {len(places) - 1}.")
        board = lines[places[moment]].board if moment and self._board is None else self._board
        return self._presenter.scene(self._looking_at(self._log.view(self.name, places[moment]), board))

    def history(self, since: int = 0) -> list[Moment]:
        """The moments numbered above `since`."""
        lines = self._story.lines()
        latest_first = zip(range(len(lines), max(since, 0), -1), reversed(lines.values()), strict=False)
        return [Moment(number, line) for number, line in latest_first][::-1]

    def lines_at(self, places: Iterable[int]) -> list[Line]:
        """What this seat was told of these places in the trail."""
        lines = self._story.lines()
        return [lines[place] for place in places if place in lines]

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
        return self._story.told()

    def _throws(self) -> Iterator[Throw]:
        for place, line in self._story.lines().items():
            if line.steps:
                yield from self._presenter.throws(self._story.told_at(place), line)

    def _looking_at(self, view: Any, board: str | None) -> Any:
        return view if board is None else self._log.ruleset.focused(view, board)


def _checked(gesture: Gesture) -> Gesture:
    try:
        gesture = _GESTURES.validate_python((gesture,))[0]
    except ValidationError as error:
        raise UmpireError(f"That is not a gesture. {explain(error)}") from None
    _check_points(gesture.points)
    if len(gesture.answers) > MOST_ANSWERS:
        raise UmpireError(f"A form has at most {MOST_ANSWERS:,} answers.")
    return gesture


def _check_points(points: Sequence[Point]) -> None:
    if len(points) > MOST_GESTURE_POINTS:
        raise UmpireError(f"A gesture has at most {MOST_GESTURE_POINTS} points.")
    if any(abs(value) > FARTHEST_POINT for at in points for value in at):
        raise UmpireError("That point is far off the table.")
