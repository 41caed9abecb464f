"""The pages of one game: the board, the result, the replay and the record."""

import re

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from umpire.core.procedures import switches
from umpire.game.game import Game
from umpire.game.records import record_text
from umpire.web.room import InRoom
from umpire.web.seating import seat_to_show
from umpire.web.templating import page

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
def board(room: InRoom, game_id: str) -> Response:
    with room.store.open(game_id) as opened:
        return _table_page("board", game_id, opened.game)


@router.get("/replay")
def replay(room: InRoom, game_id: str) -> Response:
    with room.store.open(game_id) as opened:
        return _table_page("replay", game_id, opened.game)


@router.get("/result")
def result(room: InRoom, game_id: str) -> Response:
    with room.store.open(game_id) as opened:
        game, spectator = opened.game, opened.game.seat(None)
        if not game.result:
            return RedirectResponse(f"/games/{game_id}", 303)
        return page(
            "result",
            game_id=game_id,
            scenario=game.setup.scenario,
            players=game.players,
            result=game.result,
            tallies=spectator.tallies(),
            scene=spectator.scene(),
        )


@router.get("/record")
def download(room: InRoom, game_id: str) -> Response:
    with room.store.open(game_id) as opened:
        title, record = opened.game.setup.scenario.title, record_text(opened.game)
    name = "-".join([*re.findall("[a-z0-9]+", title.lower()), game_id[:6]])
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return Response(record, media_type="application/json", headers=headers)


@router.post("/delete")
def delete(room: InRoom, game_id: str) -> Response:
    room.store.delete(game_id)
    return RedirectResponse("/", 303)


def _table_page(name: str, game_id: str, game: Game) -> Response:
    scenario = game.setup.scenario
    facts = {
        "id": game_id,
        "sides": game.seats,
        "seat": seat_to_show(game),
        "extent": scenario.table and scenario.table.extent,
        "rules": game.setup.ruleset.rulebook.texts,
    }
    return page(name, game_id=game_id, scenario=scenario, switches=switches(game.setup.rules), facts=facts)
