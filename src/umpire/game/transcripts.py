"""Transcripts: what one seat has been told so far. A player keeps one to hold the final record against."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from umpire.core.errors import Misplaced
from umpire.core.models import parse
from umpire.core.seals import Seal
from umpire.game.documents import TRANSCRIPT, ClosedSealing, Strict, check_format, document_text, seal_json
from umpire.game.game import Game
from umpire.game.log import Closed, Done, TakenBack

VERSION = 1
MOST_TOLD = 500_000


class Transcript(Strict):
    """A spectator's has no `seat`, and neither has a dice room's, whose `told` holds rolls."""

    format: str
    version: int
    title: str
    seat: str | None
    dice: ClosedSealing
    told: Annotated[list[Any], Field(max_length=MOST_TOLD)]

    def check_seal(self, seal: Seal) -> None:
        """A transcript taken before everyone sat down has only some of the phrases."""
        if self.dice.commitment != seal.commitment:
            raise Misplaced("The seal is not the one in the transcript. Are they of the same game?", "dice")
        if self.dice.phrases != (seal.phrases if self.told else seal.phrases[: len(self.dice.phrases)]):
            raise Misplaced("The players' phrases are not those in the transcript.", "dice")


def transcript_text(title: str, seat: str | None, seal: Seal, told: Iterable[Any]) -> str:
    head = {"format": TRANSCRIPT, "version": VERSION, "title": title, "seat": seat}
    return document_text(head | {"dice": seal_json(seal, opened=False)}, "told", told)


def game_transcript(game: Game, seat: str | None, seal: Seal) -> str:
    return transcript_text(game.setup.scenario.title, seat, seal, (event for _, event in told_json(game, seat)))


def read_transcript(data: Any) -> Transcript:
    check_format(data, TRANSCRIPT, VERSION)
    return parse(Transcript, data)


def told_json(game: Game, seat: str | None) -> Iterator[tuple[int, Any]]:
    """Each event as the seat was told it, with its place in the trail."""
    for place, event in game.seat(seat).told():
        if isinstance(event, TakenBack | Done | Closed):
            yield place, asdict(event)
        else:
            yield place, game.setup.ruleset.events.dump_python((event,), mode="json")[0]
