"""The computer players. They plan on a grid and with estimates; every action still goes through the rules."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from umpire.game.ruleset import Bot
from umpire.rules.odc.bots import staff
from umpire.rules.odc.bots.general import General
from umpire.rules.odc.bots.rush import Rush
from umpire.rules.odc.bots.standard import Standard

BOTS: Mapping[str, Callable[[Random], Bot]] = {"standard": Standard, "rush": Rush}
CAMPAIGN_BOTS: Mapping[str, Callable[[Random], Bot]] = {
    "standard": partial(General, Standard, staff.where_needed),
    "rush": partial(General, Rush, staff.straight_on),
}
