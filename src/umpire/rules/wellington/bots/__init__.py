"""The computer's players."""

from collections.abc import Callable, Mapping
from random import Random

from umpire.game.ruleset import Bot
from umpire.rules.wellington.bots.rush import Rush
from umpire.rules.wellington.bots.standard import Standard

BOTS: Mapping[str, Callable[[Random], Bot]] = {"standard": Standard, "rush": Rush}
