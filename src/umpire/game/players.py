"""Who can take a seat: a person, or a bot by name."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from umpire.core.names import find, key
from umpire.game.random_bot import RandomBot
from umpire.game.ruleset import AnyRuleset, Bot

HUMAN, STRONG = "human", "strong"


def bots_of(ruleset: AnyRuleset) -> Mapping[str, Callable[[Random], Bot]]:
    """The usual opponent comes first. The last is `random`, which plays any ruleset."""
    strong = {STRONG: partial(ruleset.searcher, ruleset)} if ruleset.searcher else {}
    return {**ruleset.bots, **strong, "random": partial(RandomBot, ruleset)}


def bot_named(ruleset: AnyRuleset, name: str) -> str:
    return find(name, bots_of(ruleset), "bot")


def player_named(ruleset: AnyRuleset, name: str) -> str:
    return HUMAN if key(str(name)) == HUMAN else bot_named(ruleset, name)
