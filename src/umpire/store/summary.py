"""What the list of games shows, kept beside each game so that listing opens none of them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from pydantic import BaseModel, ValidationError

from umpire.game.game import Game
from umpire.game.victory import Result


class Summary(BaseModel, frozen=True):
    title: str
    players: dict[str, str]
    clock: str
    due: tuple[str, ...]
    result: Result | None
    is_real: bool = False

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(
            title=game.setup.scenario.title,
            players=game.players,
            clock=game.setup.ruleset.presenter.clock(game.view(None)),
            due=game.due,
            result=game.result,
            is_real=game.log.is_real,
        )

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return None


@dataclass(frozen=True)
class Saved:
    """A game in the list. A damaged one has no `summary`."""

    id: str
    played_at: datetime
    summary: Summary | None

    @property
    def is_over(self) -> bool:
        return bool(self.summary and self.summary.result)
