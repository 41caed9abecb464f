"""The computer players."""

from collections.abc import Callable
from random import Random

from umpire.game.ruleset import Bot
from umpire.rules.ancients.bots.rush import Rush
from umpire.rules.ancients.bots.standard import Standard

BOTS: dict[str, Callable[[Random], Bot]] = {"standard": Standard, "rush": Rush}
