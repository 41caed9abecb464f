"""A game is its log: the entries, and the state that their events add up to."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from umpire.core.dice import Die, Seeded
from umpire.core.errors import Refused
from umpire.game.catalog import Setup

UNDO: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class Entry:
    """A seat's action and all that followed it up to the next choice. The first entry has no seat or action."""

    revision: int
    seat: str | None
    action: Any
    dice: tuple[Die, ...] = ()
    events: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class TakenBack:
    """Stands in the trail for an undo. `start` and `end` bound the cancelled events there."""

    seat: str
    start: int
    end: int


class Log:
    """It only grows. `trail` holds each event with the state after it, starting from no event."""

    def __init__(self, setup: Setup, seed: str) -> None:
        self.ruleset = setup.ruleset
        self.seed = seed
        self.entries: list[Entry] = []
        self.state = setup.ruleset.start(setup.scenario, setup.rules)
        self.trail: list[tuple[Any, Any]] = [(None, self.state)]
        self.due: Mapping[str, str] = {}
        self.prompts: Counter[str] = Counter()
        self.answered: dict[str, tuple[int, Entry]] = {}
        self.dice_thrown = 0
        self._undoable: list[TakenBack] = []

    def can_undo(self, seat: str) -> bool:
        return bool(self._undoable) and self._undoable[-1].seat == seat

    def play(self, seat: str | None, action: Any) -> Entry:
        """Decide an action and add it. A refusal changes nothing and uses no dice."""
        entry, states = self.decide(seat, action)
        self._add(entry, states)
        return entry

    def decide(self, seat: str | None, action: Any) -> tuple[Entry, list[Any]]:
        """The entry that an action would add, and the state after each of its events."""
        if seat is not None:
            self._check_turn(seat, action)
        if action == UNDO:
            return Entry(self.ruleset.revision, seat, UNDO), []
        dice = Seeded(self.seed, self.dice_thrown)
        events: list[Any] = []
        state, states = self.state, []
        batch = self.ruleset.decide(state, seat, action, dice) if seat else ()
        while batch := batch or self.ruleset.proceed(state, dice):
            for event in batch:
                state = self.ruleset.apply(state, event)
                states.append(state)
            events += batch
            batch = ()
        return Entry(self.ruleset.revision, seat, action, tuple(dice.thrown), tuple(events)), states

    def replay(self, entry: Entry) -> None:
        """Add a stored entry by applying its events, deciding nothing."""
        if entry.action == UNDO:
            self._check_turn(str(entry.seat), UNDO)
        state, states = self.state, []
        for event in entry.events:
            state = self.ruleset.apply(state, event)
            states.append(state)
        self._add(entry, states)

    def _check_turn(self, seat: str, action: Any) -> None:
        if self.ruleset.result(self.state):
            raise Refused("The game is over.")
        if action == UNDO and not self.can_undo(seat):
            raise Refused("There is nothing to undo: a roll, a reveal or the other side's action cannot be crossed.")
        if action != UNDO and seat not in self.due:
            raise Refused(f"Not yet, {seat}: the game is waiting for {' and '.join(self.due)}.")

    def _add(self, entry: Entry, states: list[Any]) -> None:
        if entry.action == UNDO:
            cancelled = self._undoable.pop()
            self.trail.append((cancelled, self.trail[cancelled.start - 1][1]))
        else:
            start = len(self.trail)
            self.trail += zip(entry.events, states, strict=True)
            self._keep_undo(entry, start)
        self.state = self.trail[-1][1]
        self.entries.append(entry)
        self.dice_thrown += len(entry.dice)
        self._number_prompts(entry)

    def _keep_undo(self, entry: Entry, start: int) -> None:
        final = entry.dice or any(map(self.ruleset.reveals, entry.events)) or self.ruleset.result(self.trail[-1][1])
        if final or entry.seat is None or not self.can_undo(entry.seat):
            self._undoable.clear()
        if entry.seat and not final:
            self._undoable.append(TakenBack(entry.seat, start, len(self.trail)))

    def _number_prompts(self, entry: Entry) -> None:
        """A seat's prompt number rises when it acts or its question changes, not when another seat acts."""
        if entry.seat:
            self.answered[entry.seat] = self.prompts[entry.seat], entry
        before, self.due = self.due, self.ruleset.due(self.state)
        for seat in {*before, *self.due, entry.seat}:
            if seat and (seat == entry.seat or before.get(seat) != self.due.get(seat)):
                self.prompts[seat] += 1
