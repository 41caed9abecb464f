"""Baselines that do not move, so that no target can be met by weakening what it is measured against.

`bots/` and `crossroads.yaml` are copies, kept apart from the One Day Campaigns bots and scenario that go on being
tuned. Edit a copy only to follow a name that changed in the rules. `fingerprints.py` proves that every baseline
still plays as it did.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random

from benchmarks.frozen.bots.rush import Rush
from benchmarks.frozen.bots.standard import Standard
from umpire.game.ruleset import Bot

CROSSROADS = str(Path(__file__).with_name("crossroads.yaml"))
FROZEN: Mapping[str, Callable[[Random], Bot]] = {"frozen standard": Standard, "frozen rush": Rush}
