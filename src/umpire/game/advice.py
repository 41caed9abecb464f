"""Advice on a set-up, in terms that hold no rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from umpire.core.dice import Seed
from umpire.game.bots import Computer
from umpire.game.catalog import Setup
from umpire.game.game import Game, laid_out, new_game
from umpire.game.scene import Figure, Scene
from umpire.ground.measure import Point

BOT = "standard"


@dataclass(frozen=True, slots=True)
class Advice:
    """A weakness in how `side` stands, and the `figures` that show it. In a campaign it is on a `board`."""

    kind: str
    side: str
    text: str
    figures: tuple[Figure, ...] = ()
    board: str | None = None

    @property
    def at(self) -> Point:
        """Where its number goes on the map."""
        return self.figures[0].points[0][0]


@dataclass(frozen=True, slots=True)
class Flaw:
    """Something that spoils a scenario which loads. Unless it `is_error`, it is a warning."""

    text: str
    is_error: bool = False
    board: str | None = None


class Advisor(Protocol):
    def is_setting_up(self, view: Any) -> bool: ...

    def advice(self, view: Any, side: str) -> Iterable[Advice]:
        """The gravest first. In a campaign: for the board that the view is focused on, or else for every board."""

    def flaws(self, state: Any) -> Iterable[Flaw]:
        """Asked once both sides have set up."""


@dataclass(frozen=True, slots=True)
class Review:
    """The bot set up the sides in `set_by_bot`. `scenes` shows each board, or under None the one table.

    A `caveat` says what was not looked at."""

    flaws: list[Flaw]
    advice: list[Advice]
    set_by_bot: list[str]
    scenes: dict[str | None, Scene]
    caveat: str = ""

    def has_troops(self, side: int) -> bool:
        return any(piece.side == side and piece.at for scene in self.scenes.values() for piece in scene.pieces)


def advise(setup: Setup) -> list[Advice]:
    """Advice for both sides, once the bot has set up whatever the scenario leaves to the players."""
    return review(setup).advice


def review(setup: Setup) -> Review:
    """The same advice, with all else that a check of the scenario finds."""
    game, advisor = laid_out(setup, Seed("0"), {}), setup.ruleset.advisor
    game.log.play(None, None)
    if advisor is None:
        caveat = f"The umpire gives no advice for {setup.ruleset.rulebook.title}, so only the file was checked."
        return Review([], [], [], _scenes(game), caveat)
    set_by_bot = _set_up(game, advisor)
    advice = [each for side in game.seats for each in advisor.advice(game.view(side), side)]
    flaws = sorted(advisor.flaws(game.log.state), key=lambda flaw: not flaw.is_error)
    return Review(flaws, advice, set_by_bot, _scenes(game))


def flaws_of(setup: Setup) -> list[Flaw]:
    """The flaws alone, which are quicker to find."""
    if (advisor := setup.ruleset.advisor) is None:
        return []
    _set_up(game := new_game(setup, seed=0), advisor)
    return list(advisor.flaws(game.log.state))


def _set_up(game: Game, advisor: Advisor) -> list[str]:
    game.players = dict.fromkeys(game.seats, BOT)
    computer, asked = Computer(game), set()
    while computer.due and advisor.is_setting_up(game.log.state):
        asked.add(computer.due)
        computer.step()
    return [side for side in game.seats if side in asked]


def _scenes(game: Game) -> dict[str | None, Scene]:
    """With hidden units shown: whoever checks a scenario has its file."""
    ruleset, state = game.setup.ruleset, game.log.state
    boards = {board.name: ruleset.focused(state, board.name) for board in game.setup.scenario.boards}
    return {board: ruleset.presenter.scene(shown) for board, shown in (boards.items() or [(None, state)])}
