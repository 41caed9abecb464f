"""One game between bots, played wherever there is a free core."""

import json
import logging
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.metadata import version

from umpire.core.errors import UmpireError
from umpire.game.bots import Computer
from umpire.game.catalog import Setup
from umpire.game.game import Game, new_game
from umpire.game.records import MOST_STEPS, record_text, setup_from, setup_json
from umpire.lab.course import Course, course_of

VERSION = version("wargame-umpire")
SETUPS_KEPT = 4

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trial:
    """All that is needed to play any one game of a run. It names no file, so another computer can play it."""

    setup: str
    bots: tuple[str, ...]
    seed: str
    swap: bool = False
    follows_course: bool = False
    keeps_record: bool = False
    version: str = VERSION

    def of(self, setup: Setup) -> "Trial":
        """Another scenario on the same seeds, for its results alone."""
        return replace(self, setup=packed(setup), follows_course=False, keeps_record=False)

    def bots_in(self, number: int) -> tuple[str, ...]:
        return self.bots[::-1] if self.swap and number % 2 else self.bots


@dataclass(frozen=True)
class Played:
    """`winner` is a side's number, and `lead` is the first side's in points. An unfinished game says `why`."""

    number: int
    winner: int | None
    level: str
    lead: int
    actions: int
    fallbacks: int
    why_unfinished: str = ""
    course: Course | None = None
    record: str = ""

    @property
    def halves(self) -> int:
        """The first side's score, doubled: 2 for a win, 0 for a loss, and 1 for anything else."""
        return 1 if self.winner is None else 2 - 2 * self.winner


def packed(setup: Setup) -> str:
    return json.dumps(setup_json(setup))


@lru_cache(maxsize=SETUPS_KEPT)
def unpacked(setup: str) -> Setup:
    return setup_from(**json.loads(setup))


def play(trial: Trial, number: int) -> Played:
    game, fallbacks, why = played_out(trial, number)
    result, sides = game.result, game.setup.scenario.seats
    points = game.setup.ruleset.tallies(game.log.state)
    return Played(
        number,
        winner=sides.index(result.winner) if result and result.winner else None,
        level=result.level if result else "Unfinished",
        lead=points[sides[0]].points - points[sides[1]].points,
        actions=len(game.log.entries) - 1,
        fallbacks=fallbacks,
        why_unfinished=why,
        course=course_of(game) if trial.follows_course else None,
        record=record_text(game) if trial.keeps_record else "",
    )


def played_out(trial: Trial, number: int) -> tuple[Game, int, str]:
    """The game, how many fallbacks it needed, and why it is unfinished if it is."""
    if trial.version != VERSION:
        raise UmpireError(f"A worker has umpire {VERSION}, and this is {trial.version}. Install the same on all.")
    setup = unpacked(trial.setup)
    players = dict(zip(setup.scenario.seats, trial.bots_in(number), strict=True))
    game = new_game(setup, players=players, seed=f"{trial.seed}/{number}")
    computer, why = Computer(game), f"it reached a record's limit of {MOST_STEPS:,} steps"
    try:
        while len(game.log.entries) < MOST_STEPS and computer.step():
            pass
    except Exception as fault:
        logger.warning("Game %d could not go on.", number + 1, exc_info=True)
        why = f"the rules failed with {type(fault).__name__}"
    return game, computer.fallbacks, "" if game.result else why
