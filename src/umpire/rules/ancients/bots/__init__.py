"""The computer players, strongest first."""

from collections.abc import Callable
from random import Random

from umpire.game.ruleset import Bot
from umpire.rules.ancients.bots.rush import Rush

BOTS: dict[str, Callable[[Random], Bot]] = {"rush": Rush}
