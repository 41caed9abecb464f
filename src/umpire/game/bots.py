"""Seating bots, and keeping a game going when one fails."""

import logging
from collections.abc import Mapping
from random import Random
from typing import Any

from umpire.game.game import Game
from umpire.game.log import Entry
from umpire.game.players import HUMAN, bot_named, bots_of, choice_within
from umpire.game.ruleset import Bot
from umpire.game.search import THINKING_SECONDS, Searcher

MOST_ACTIONS_A_QUESTION = 5000

logger = logging.getLogger(__name__)


class Computer:
    """Plays the game's bot seats, one action at a time.

    When a bot raises, acts illegally, dithers or runs past `time_limit` seconds, the ruleset's fallback is played
    for it and counted in `fallbacks`. `bots` seats bot objects in place of the named ones.
    With a `time_limit`, `strong` also watches the clock, so its play may not repeat.
    """

    def __init__(self, game: Game, bots: Mapping[str, Bot] | None = None, time_limit: float | None = None) -> None:
        self.game = game
        self.fallbacks = 0
        self._given = {game.log.commands.seat_named(seat): bot for seat, bot in (bots or {}).items()}
        self._seats = {*self._given, *(seat for seat, player in game.players.items() if player != HUMAN)}
        self._time_limit = time_limit
        self._bots = {seat: self._seat_bot(seat) for seat in self._seats}
        self._question: tuple[str, str] | None = None
        self._answers = 0

    @property
    def due(self) -> str | None:
        """A bot's seat that must act, if there is one."""
        return next(filter(self._seats.__contains__, self.game.log.due), None)

    def step(self) -> Entry | None:
        """Take one action for a bot, if one is due."""
        if (seat := self.due) is None:
            return None
        log = self.game.log
        view, side = log.view(seat), log.commands.side_of[seat]
        try:
            self._count_answer(seat)
            return self.game.act(seat, self._choice(self._bots[seat], view, side))
        except Exception:
            logger.warning("The bot for %s failed; playing a fallback.", seat, exc_info=True)
            self.fallbacks += 1
            self._bots[seat] = self._seat_bot(seat)
            return log.play(seat, log.ruleset.fallback(view, side))

    def play(self) -> None:
        """Act until a person is due or the game is over."""
        while self.step():
            pass

    def _seat_bot(self, seat: str) -> Bot:
        if seat in self._given:
            return self._given[seat]
        ruleset, log = self.game.setup.ruleset, self.game.log
        make = bots_of(ruleset)[bot_named(ruleset, self.game.players[seat])]
        bot = make(Random(f"{log.dice.seed}:{seat}:{len(log.entries)}"))
        if self._time_limit is not None and isinstance(bot, Searcher):
            bot.seconds = THINKING_SECONDS
        return bot

    def _count_answer(self, seat: str) -> None:
        question = seat, self.game.log.due[seat]
        self._answers = self._answers + 1 if question == self._question else 1
        self._question = question
        if self._answers > MOST_ACTIONS_A_QUESTION:
            raise TimeoutError(f"{MOST_ACTIONS_A_QUESTION} actions without ending the phase")

    def _choice(self, bot: Bot, view: Any, seat: str) -> Any:
        if self._time_limit is None:
            return bot.choose(view, seat)
        return choice_within(self._time_limit, bot, view, seat)
