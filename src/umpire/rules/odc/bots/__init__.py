"""The computer players. They plan on a grid and with estimates; every action still goes through the rules."""

from collections.abc import Callable, Mapping
from random import Random

from umpire.game.ruleset import Bot
from umpire.rules.odc.bots.rush import Rush
from umpire.rules.odc.bots.standard import Standard

BOTS: Mapping[str, Callable[[Random], Bot]] = {"standard": Standard, "rush": Rush}
