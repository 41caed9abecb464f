"""Who can take a seat: a person, or a bot by name."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from random import Random
from threading import Thread
from typing import Any

from umpire.core.names import find, key
from umpire.game.random_bot import RandomBot
from umpire.game.ruleset import AnyRuleset, Bot

HUMAN, STRONG, RANDOM = "human", "strong", "random"
WORDS = {RANDOM: "has no plan", "rush": "charges in", "standard": "plays well", STRONG: "thinks ahead"}
BOT_SECONDS = 20
"""The time limit of a bot that people are waiting for."""


@dataclass(frozen=True, slots=True)
class Level:
    """A bot as a player is offered it."""

    bot: str
    words: str
    is_usual: bool


def bots_of(ruleset: AnyRuleset) -> Mapping[str, Callable[[Random], Bot]]:
    """The usual opponent comes first. The last is `random`, which plays any ruleset."""
    strong = {STRONG: partial(ruleset.searcher, ruleset)} if ruleset.searcher else {}
    return {**ruleset.bots, **strong, RANDOM: partial(RandomBot, ruleset)}


def usual_bot(ruleset: AnyRuleset) -> str:
    return next(iter(bots_of(ruleset)))


def levels_of(ruleset: AnyRuleset) -> list[Level]:
    """From the weakest to the strongest."""
    usual, strong = usual_bot(ruleset), [STRONG] if ruleset.searcher else []
    bots = dict.fromkeys([RANDOM, *reversed([*ruleset.bots]), *strong])
    return [Level(bot, WORDS.get(bot, ""), bot == usual) for bot in bots]


def choice_within(seconds: float, bot: Bot, view: Any, seat: str) -> Any:
    """Raises `TimeoutError` if the bot thinks for longer."""
    answer: Future[Any] = Future()

    def think() -> None:
        try:
            answer.set_result(bot.choose(view, seat))
        except Exception as error:
            answer.set_exception(error)

    Thread(target=think, daemon=True).start()
    return answer.result(seconds)


def bot_named(ruleset: AnyRuleset, name: str) -> str:
    return find(name, bots_of(ruleset), "bot")


def player_named(ruleset: AnyRuleset, name: str) -> str:
    return HUMAN if key(str(name)) == HUMAN else bot_named(ruleset, name)
