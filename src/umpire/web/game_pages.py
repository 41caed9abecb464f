"""The pages of a game at one screen: the board, the result, the replay, the luck and the record."""

from collections.abc import Callable

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from umpire.core.seals import Seal
from umpire.game.players import HUMAN
from umpire.game.records import record_text
from umpire.game.transcripts import game_transcript
from umpire.web.room import InRoom, Room
from umpire.web.seating import seat_to_show
from umpire.web.showing import Showing, attachment

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
def board(room: InRoom, game_id: str) -> Response:
    return _shown(room, game_id, lambda showing: showing.table("board"), at_a_table="")


@router.get("/replay")
def replay(room: InRoom, game_id: str) -> Response:
    return _shown(room, game_id, lambda showing: showing.table("replay"))


@router.get("/result")
def result(room: InRoom, game_id: str) -> Response:
    return _shown(room, game_id, Showing.result)


@router.get("/luck")
def luck(room: InRoom, game_id: str) -> Response:
    return _shown(room, game_id, Showing.luck)


@router.get("/record")
def download(room: InRoom, game_id: str) -> Response:
    """While a game with secrets lasts, this is only the transcript of the seat on show."""
    with room.store.open(game_id) as opened:
        game, title = opened.game, opened.game.setup.scenario.title
        if game.result or not isinstance(game.log.dice, Seal):
            return attachment(record_text(game), title, game_id[:6])
        return attachment(game_transcript(game, seat_to_show(game), game.log.dice), title, game_id[:6], "transcript")


@router.post("/delete")
def delete(room: InRoom, game_id: str) -> Response:
    room.store.delete(game_id)
    return RedirectResponse("/", 303)


def _shown(room: Room, game_id: str, show: Callable[[Showing], Response], at_a_table: str = "/report") -> Response:
    """A game at a real table has pages of its own."""
    with room.store.open(game_id) as opened:
        game = opened.game
        if game.log.is_real:
            return RedirectResponse(f"/tables/{game_id}{at_a_table}", 303)
        names = {seat: "person" if who == HUMAN else f"computer, {who}" for seat, who in game.players.items()}
        return show(Showing(game, game.seat(seat_to_show(game)), f"/games/{game_id}", names))
