"""Hints: what the computer would do next in a person's seat, from that seat's view and with dice of its own."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from threading import Lock
from typing import Any

from umpire.core.dice import Seeded
from umpire.game.log import Log
from umpire.game.players import BOT_SECONDS, STRONG, bots_of, choice_within, usual_bot
from umpire.game.ruleset import Bot
from umpire.game.scene import Piece, Preview, pieces_named
from umpire.game.search import Searcher

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Hint:
    """An action and its preview. Played with its `prompt_number`, it is refused once it is stale.

    It concerns some `pieces` of either side, and in a campaign it is shown on a `board`."""

    action: Any
    prompt_number: int
    preview: Preview
    pieces: tuple[Piece, ...]
    board: str | None

    @property
    def text(self) -> str:
        return self.preview.text


class Hints:
    """A bot plans a phase at a time, and takes it that its choices are played. So one bot is kept for as long as
    its hints are followed, and another starts afresh when one is not."""

    def __init__(self, log: Log, seat: str) -> None:
        self._log = log
        self._seat = seat
        self._last: tuple[object, _Pondering] | None = None

    def to_come(self, news: int, board: str | None, seconds: float) -> Callable[[], Hint]:
        """`news` counts what the seat has been told. Each position is pondered once, however often it is asked."""
        position = self._log.prompts[self._seat], news, board, seconds
        if not self._last or self._last[0] != position:
            pondering = _Pondering(self._log, self._seat, board, seconds, self._followed())
            self._last = position, pondering
        return self._last[1].hint

    def _followed(self) -> Bot | None:
        """The bot whose hint was the seat's last action, if there is one."""
        if not (self._last and (given := self._last[1].given) and self._seat in self._log.answered):
            return None
        number, entry = self._log.answered[self._seat]
        return self._last[1].bot if (number, entry.action) == (given.prompt_number, given.action) else None


class _Pondering:
    """It takes all that it needs from the log at once, so that the game may go on while it thinks."""

    def __init__(self, log: Log, seat: str, board: str | None, seconds: float, bot: Bot | None) -> None:
        self.bot = bot
        self.given: Hint | None = None
        self._ruleset, self._side, self._board = log.ruleset, log.commands.side_of[seat], board
        self._view = log.view(seat) if board is None else log.ruleset.focused(log.view(seat), board)
        self._prompt_number = log.prompts[seat]
        self._played = _played_without_dice(log, seat)
        self._chance = Random(f"hint:{seat}:{log.due[seat]}")
        self._seconds = seconds
        self._lock = Lock()

    def hint(self) -> Hint:
        with self._lock:
            self.given = self.given or self._first_sound_hint()
            return self.given

    def _first_sound_hint(self) -> Hint:
        for bot in self._advisers():
            try:
                if (action := self._new_choice(bot)) is not None:
                    hint, self.bot = self._shown(action), bot
                    return hint
            except Exception:
                logger.warning("A bot failed to give %s a hint.", self._side, exc_info=True)
        self.bot = None
        return self._shown(self._ruleset.fallback(self._view, self._side))

    def _advisers(self) -> Iterator[Bot]:
        bots = bots_of(self._ruleset)
        names = [STRONG] * (STRONG in bots) + [usual_bot(self._ruleset)]
        yield from [self.bot] if self.bot else []
        for bot in (bots[name](self._chance) for name in names):
            if isinstance(bot, Searcher):
                bot.seconds = self._seconds
            yield bot

    def _new_choice(self, bot: Bot) -> Any:
        """A bot that starts afresh may go back over what is done, and hints would then go round in a circle."""
        view = self._ruleset.narrowed(self._view, self._side, [self._board]) if self._board else self._view
        passed_over: list[Any] = []
        while (action := self._ruleset.actions.validate_python(self._choice(bot, view))) in self._played:
            if action in passed_over:
                return None
            passed_over.append(action)
        return action

    def _choice(self, bot: Bot, view: Any) -> Any:
        return choice_within(BOT_SECONDS, bot, view, self._side)

    def _shown(self, action: Any) -> Hint:
        """The action is tried on the view with throwaway dice, so that none is suggested which the rules refuse."""
        presenter = self._ruleset.presenter
        self._ruleset.decide(self._view, self._side, action, Seeded(""))
        pieces = pieces_named(action, presenter.scene(self._view))
        return Hint(action, self._prompt_number, presenter.explain(self._view, self._side, action), pieces, self._board)


def _played_without_dice(log: Log, seat: str) -> list[Any]:
    """The seat's answers to the question in hand, since its last roll or undo."""
    own = (entry for entry in reversed(log.entries[log.asked_at[seat] :]) if entry.seat == seat)
    return [entry.action for entry in takewhile(lambda entry: not (entry.dice or isinstance(entry.action, str)), own)]
