"""A game of a run, played again and cut into half-turns for the report."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from umpire.game.game import Game
from umpire.game.records import record_text
from umpire.game.scene import MAP, Line, Scene
from umpire.game.victory import Result
from umpire.lab.trials import Trial, played_out


@dataclass(frozen=True)
class Frame:
    """The `scene` at the end of a half-turn, with nothing hidden, and the `blows` that were struck in it."""

    heading: Line
    scene: Scene
    blows: tuple[Line, ...]

    @property
    def turn(self) -> str:
        return "".join(re.findall(r"\d+", self.heading.text)[:1])


@dataclass(frozen=True)
class Replay:
    number: int
    result: Result
    frames: tuple[Frame, ...]
    record: str

    @property
    def title(self) -> str:
        return f"{self.result.level}: {self.result.winner}" if self.result.winner else self.result.level


def replay(trial: Trial, number: int) -> Replay:
    game = played_out(trial, number)[0]
    assert game.result
    return Replay(number, game.result, tuple(_frames(game)), record_text(game))


def _frames(game: Game) -> Iterator[Frame]:
    ruleset, heading, blows = game.setup.ruleset, None, list[Line]()
    for (_, before), (event, _) in pairwise(game.log.trail):
        told = ruleset.tell(event, None)
        line = told and not ruleset.presenter.is_silent(told) and ruleset.presenter.narrate(before, told)
        if line and line.tone == "heading":
            if heading:
                yield Frame(heading, ruleset.presenter.scene(ruleset.focused(before, MAP)), tuple(blows))
            heading, blows = line, []
        elif line and line.tone in ("hit", "kill"):
            blows.append(line)
