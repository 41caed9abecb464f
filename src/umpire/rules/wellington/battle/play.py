"""A battle while something is being decided in it: each event takes effect as soon as it is noted."""

from collections.abc import Iterable

from umpire.core.dice import Dice
from umpire.rules.wellington.battle import bookkeeping
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.battle.tasks import Question, Task


class Play:
    """Tasks that are set `then` come before any that were already waiting, in the order that they are set."""

    def __init__(self, battle: Battle, dice: Dice) -> None:
        self.battle, self.rules, self.dice = battle, battle.rules, dice
        self.events: list[ev.Event] = []
        self._waiting = list(battle.tasks[1:])
        self._new: list[Task] = []
        self._question: Question | None = None

    def note(self, *events: ev.Event) -> None:
        for event in events:
            self.battle = bookkeeping.apply(self.battle, event)
            self.events.append(event)

    def note_of(self, unit_ids: Iterable[str], event: ev.Moved | ev.Stacked | ev.Rode) -> None:
        """An event that is a secret if its units are hidden."""
        hidden = next((unit for unit in unit_ids if unit in self.battle.hidden), None)
        self.note(ev.Secret(self.battle.unit(hidden).side, event) if hidden else event)

    def then(self, *tasks: Task) -> None:
        self._new += tasks

    def ask(self, question: Question) -> None:
        self._question = question

    def next_task(self) -> Task | None:
        """None when all are done, or one has a question to ask."""
        self._waiting[:0], self._new = self._new, []
        return self._waiting.pop(0) if self._waiting and not self._question else None

    def closed(self) -> list[ev.Event]:
        tasks = (self._question, *self._waiting) if self._question else ()
        if tasks or self.battle.tasks:
            self.note(ev.Awaited(tasks))
        return self.events
