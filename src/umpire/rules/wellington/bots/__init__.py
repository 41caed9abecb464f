"""The computer's players."""

from collections.abc import Callable, Mapping
from random import Random

from umpire.game.ruleset import Bot
from umpire.rules.wellington.bots.rush import Rush

BOTS: Mapping[str, Callable[[Random], Bot]] = {"rush": Rush}
