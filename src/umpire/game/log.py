"""A game is its log: the entries, and the state that their events add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from umpire.core.dice import Die, Drawn, Source, Thrown
from umpire.core.errors import Refused
from umpire.core.names import listing
from umpire.core.real_dice import Hands
from umpire.game.catalog import Setup
from umpire.game.commands import Commands
from umpire.game.endings import ENDINGS, result_of
from umpire.game.trail import Trail
from umpire.game.victory import Result

UNDO, TAKE_BACK = "undo", "take-back"
CORE_ACTIONS = UNDO, TAKE_BACK, *ENDINGS
"""The actions of every ruleset. They are plain words, and have no dice or events."""


class Entry(Struct, frozen=True, gc=False):
    """A seat's action and all that followed it up to the next choice. The first entry has no seat or action."""

    revision: int
    seat: str | None
    action: Any
    dice: tuple[Die, ...] = ()
    events: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class TakenBack:
    """Stands in the trail for an undo or a take-back. `start` and `end` bound the cancelled events there."""

    start: int
    end: int
    kind: Literal["taken-back"] = "taken-back"


@dataclass(frozen=True, slots=True)
class Done:
    """Stands in the trail when a seat ends a phase that others on its side are still playing."""

    seat: str
    kind: Literal["done"] = "done"


@dataclass(frozen=True, slots=True)
class Closed:
    """Stands in the trail when the players end the game themselves."""

    result: Result
    kind: Literal["closed"] = "closed"


@dataclass(slots=True)
class _Before:
    """How the log stood before a seat's action. Its events lie from `trail` to `end`, perhaps all on one `board`."""

    seat: str
    trail: int
    end: int
    board: str | None
    due: Mapping[str, str]
    done: frozenset[tuple[str, str]]


class Log:
    """It only grows. `trail` holds each event with the state after it.

    At a real table each action brings its own dice, and any step can be undone or corrected, even the last of all."""

    def __init__(self, setup: Setup, dice: Source, commands: Commands | None = None) -> None:
        self.ruleset = setup.ruleset
        self.dice = dice
        self.is_real = isinstance(dice, Hands)
        self.commands = commands or Commands(setup)
        self.entries: list[Entry] = []
        self.state = setup.ruleset.start(setup.scenario, setup.rules)
        self.trail = Trail(self.state, setup.ruleset.apply)
        self.due: Mapping[str, str] = {}
        self.result: Result | None = None
        self.prompts: Counter[str] = Counter()
        self.answered: dict[str, tuple[int, Entry]] = {}
        self.asked_at: dict[str, int] = {}  # how many entries there were when each seat was put its question
        self.dice_thrown = 0
        self.sides = setup.scenario.seats
        self.boards = [board.name for board in setup.scenario.boards]
        self._done: frozenset[tuple[str, str]] = frozenset()
        self._since_the_dice: list[_Before] = []
        self._undoable: dict[str, list[_Before]] = {}

    def view(self, seat: str | None, place: int = -1) -> Any:
        """What a seat knows now, or knew at a place in the trail."""
        side = seat and self.commands.side_of[seat]
        state = self.state if place == -1 else self.trail.state_at(place)
        return self.commands.narrowed(self.ruleset.view(state, side), seat)

    def can_undo(self, seat: str) -> bool:
        return bool(self._undoable.get(seat))

    def undoable_places(self, seat: str) -> range:
        """Where in the trail the events are that the seat's undo would cancel."""
        step = self._undoable[seat][-1]
        return range(step.trail, step.end)

    def can_take_back(self, seat: str) -> bool:
        """A take-back is an undo that also cancels what other seats have done since."""
        return any(before.seat == seat for before in self._since_the_dice)

    def handed_over(self, seat: str) -> bool:
        """Would the seat's undo take the move away from one that has been given it?"""
        return self.can_undo(seat) and not self.due.keys() <= self._undoable[seat][-1].due.keys()

    def play(self, seat: str | None, action: Any, dice: Thrown | None = None) -> Entry:
        """Decide an action and add it. A refusal changes nothing and uses no dice."""
        return self.add(*self.decide(seat, action, dice))

    def add(self, entry: Entry, states: list[Any]) -> Entry:
        """Add what `decide` has just returned."""
        self._add(entry, states)
        self.trail.thin()
        return entry

    def decide(self, seat: str | None, action: Any, dice: Thrown | None = None) -> tuple[Entry, list[Any]]:
        """The entry that an action would add, and the state after each of its events."""
        if isinstance(action, str):
            self._check_turn(str(seat), action)
            return Entry(self.ruleset.revision, seat, action), []
        if seat is not None and seat not in self.due:
            self._check_turn(seat, action)
        dice = dice or Drawn(self.dice, self.dice_thrown)
        batch: Sequence[Any] = ()
        if seat:
            commands, is_shared = self.commands, seat in self.commands.formations
            state = commands.narrowed(self.state, seat) if is_shared else self.state
            batch = self.ruleset.decide(state, commands.side_of[seat], action, dice)
            if is_shared and self._leaves_others_playing(seat, action):
                return Entry(self.ruleset.revision, seat, action), []
        events, states = self.ruleset.unfold(self.state, batch, dice)
        return Entry(self.ruleset.revision, seat, action, tuple(dice.thrown), tuple(events)), states

    def replay(self, entry: Entry) -> None:
        """Add a stored entry by applying its events, deciding nothing."""
        if isinstance(entry.action, str) or self.result:
            self._check_turn(str(entry.seat), entry.action)
        state, states = self.state, []
        for event in entry.events:
            state = self.ruleset.apply(state, event)
            states.append(state)
        self._add(entry, states)

    def _check_turn(self, seat: str, action: Any) -> None:
        if self.result and not self.is_real:
            raise Refused("The game is over.")
        if not isinstance(action, str):
            if seat not in self.due and not self.is_real:
                raise Refused(f"Not yet, {seat}: the game is waiting for {listing(self.due)}.")
        elif action == UNDO and not self.can_undo(seat):
            raise Refused("There is nothing to undo: a roll, a reveal or another player's action cannot be crossed.")
        elif action == TAKE_BACK and not self.can_take_back(seat):
            raise Refused("There is nothing to take back: a roll or a reveal cannot be crossed.")

    def _leaves_others_playing(self, seat: str, action: Any) -> bool:
        if seat not in self.commands.formations or not self.ruleset.ends_phase(action):
            return False
        return any(other != seat and other in self.due for other in self.commands.seats_of(self.commands.side_of[seat]))

    def _add(self, entry: Entry, states: list[Any]) -> None:
        agreed = None
        if not isinstance(entry.action, str):
            self._go_on(entry, states)
        elif entry.action in ENDINGS:
            agreed = result_of(entry.action, self.commands.side_of[str(entry.seat)], self.sides)
            self.trail.mark(Closed(agreed), self.state)
        else:
            self._go_back(str(entry.seat), entry.action)
        self.state = states[-1] if states else self.trail.state_at(-1)
        self.result = agreed or self.ruleset.result(self.state)
        if not self.is_real and (self.result or entry.dice or any(map(self.ruleset.reveals, entry.events))):
            self._since_the_dice = []
            self._undoable = {} if self.result else self._undoable | {str(entry.seat): []}
        self.entries.append(entry)
        self.dice_thrown += len(entry.dice)
        self._number_prompts(entry)

    def _go_on(self, entry: Entry, states: list[Any]) -> None:
        if seat := entry.seat:
            start, board = len(self.trail.events), self._board_of(entry) if self.boards else None
            self._note(_Before(seat, start, start + len(states), board, self.due, self._done))
            if not states and self._leaves_others_playing(seat, entry.action):
                self._done |= {(seat, self.due[seat])}
                self.trail.mark(Done(seat), self.state)
        self.trail.extend(entry.events, states)

    def _board_of(self, entry: Entry) -> str | None:
        boards = set(map(self.ruleset.board_of, entry.events))
        return boards.pop() if len(boards) == 1 else None

    def _note(self, step: _Before) -> None:
        """A step closes another seat's undo, unless the two keep to different boards."""
        for seat, steps in self._undoable.items():
            if steps and seat != step.seat and not _keeps_apart(step, steps):
                steps.clear()
        self._undoable.setdefault(step.seat, []).append(step)
        self._since_the_dice.append(step)

    def _go_back(self, seat: str, action: str) -> None:
        step = self._undoable[seat].pop() if self.can_undo(seat) else None
        is_latest = bool(self._since_the_dice) and step is self._since_the_dice[-1]
        if step and step.board and action == UNDO and not is_latest:
            self._rewind_board(step, step.board)
            return
        self._undoable = self._undoable if is_latest else {}
        while (before := self._since_the_dice.pop()).seat != seat:
            pass
        self._done = before.done
        self.trail.mark(TakenBack(before.trail, len(self.trail)), self.trail.state_at(before.trail - 1))

    def _rewind_board(self, step: _Before, board: str) -> None:
        """Others have played on elsewhere, and what they did stands."""
        self._since_the_dice = []
        state = self.ruleset.rewound(self.state, self.trail.state_at(step.trail - 1), board)
        self.trail.mark(TakenBack(step.trail, step.end), state)

    def _number_prompts(self, entry: Entry) -> None:
        """A seat's prompt number rises when it acts or its question changes, not when another seat acts."""
        if actor := entry.seat:
            self.answered[actor] = self.prompts[actor], entry
            self.prompts[actor] += 1
        before, self.due = self.due, {} if self.result else self.commands.due(self.state, self._done)
        if (is_taken_back := not entry.events and entry.action == TAKE_BACK) or before != self.due:
            for seat in {*before, *self.due, *filter(None, [actor])}:
                if is_taken_back or before.get(seat) != self.due.get(seat):
                    self.prompts[seat] += seat != actor
                    self.asked_at[seat] = len(self.entries)


def _keeps_apart(step: _Before, others: Sequence[_Before]) -> bool:
    return bool(step.board) and all(other.board not in (None, step.board) for other in others)
