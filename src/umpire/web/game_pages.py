"""The pages of a game at one screen: the board, the result, the replay, the luck and the record."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from umpire.game.players import HUMAN
from umpire.game.records import record_text
from umpire.web.room import InRoom, Room
from umpire.web.seating import seat_to_show
from umpire.web.showing import Showing, attachment

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
def board(room: InRoom, game_id: str) -> Response:
    with _showing(room, game_id) as showing:
        return showing.table("board")


@router.get("/replay")
def replay(room: InRoom, game_id: str) -> Response:
    with _showing(room, game_id) as showing:
        return showing.table("replay")


@router.get("/result")
def result(room: InRoom, game_id: str) -> Response:
    with _showing(room, game_id) as showing:
        return showing.result()


@router.get("/luck")
def luck(room: InRoom, game_id: str) -> Response:
    with _showing(room, game_id) as showing:
        return showing.luck()


@router.get("/record")
def download(room: InRoom, game_id: str) -> Response:
    with room.store.open(game_id) as opened:
        return attachment(record_text(opened.game), opened.game.setup.scenario.title, game_id[:6])


@router.post("/delete")
def delete(room: InRoom, game_id: str) -> Response:
    room.store.delete(game_id)
    return RedirectResponse("/", 303)


@contextmanager
def _showing(room: Room, game_id: str) -> Iterator[Showing]:
    with room.store.open(game_id) as opened:
        game = opened.game
        names = {seat: "person" if who == HUMAN else f"computer, {who}" for seat, who in game.players.items()}
        yield Showing(game, game.seat(seat_to_show(game)), f"/games/{game_id}", names)
