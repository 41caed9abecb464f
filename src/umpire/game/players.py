"""Who can take a seat: a person, or a bot by name."""

from collections.abc import Callable, Mapping
from random import Random

from umpire.core.names import find, key
from umpire.game.random_bot import RandomBot
from umpire.game.ruleset import AnyRuleset, Bot

HUMAN = "human"


def bots_of(ruleset: AnyRuleset) -> Mapping[str, Callable[[Random], Bot]]:
    """The ruleset's own bots, strongest first, and then `random`, which plays any ruleset."""
    return {**ruleset.bots, "random": lambda chance: RandomBot(ruleset, chance)}


def bot_named(ruleset: AnyRuleset, name: str) -> str:
    return find(name, bots_of(ruleset), "bot")


def player_named(ruleset: AnyRuleset, name: str) -> str:
    return HUMAN if key(str(name)) == HUMAN else bot_named(ruleset, name)
