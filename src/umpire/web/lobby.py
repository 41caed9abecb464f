"""The pages before a game: choosing a scenario, seating the players, and opening files."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from umpire.core.procedures import switches
from umpire.draw import scene_svg
from umpire.game.catalog import Setup
from umpire.game.game import Game, new_game
from umpire.game.log import Log
from umpire.game.players import HUMAN, bots_of
from umpire.game.scene import Figure, Scene
from umpire.game.seat import Seat
from umpire.game.verify import verified_game
from umpire.web.room import InRoom, Room
from umpire.web.shelf import NoSuchScenario
from umpire.web.templating import page

router = APIRouter()


async def _form(request: Request) -> dict[str, str]:
    async with request.form(max_files=0) as form:
        return {name: str(value) for name, value in form.items()}


@router.get("/")
def home(room: InRoom) -> Response:
    saved = room.store.saved()
    finished = [game for game in saved if game.summary and game.summary.result]
    playing = [game for game in saved if not (game.summary and game.summary.result)]
    return page("home", scenarios=room.shelf.bundled, playing=playing, finished=finished)


@router.get("/maps/{scenario_id:path}.svg")
def scenario_map(room: InRoom, scenario_id: str) -> Response:
    setup = room.shelf.find(scenario_id)
    if not setup.scenario.table:
        raise NoSuchScenario("That scenario has no map.")
    return Response(scene_svg(setup.scenario.table, _opening_scene(setup)), media_type="image/svg+xml")


@router.get("/new/{scenario_id:path}")
def new_game_page(room: InRoom, scenario_id: str) -> Response:
    setup = room.shelf.find(scenario_id)
    return page(
        "new",
        scenario_id=scenario_id,
        scenario=setup.scenario,
        bots=list(bots_of(setup.ruleset)),
        switches=switches(setup.rules),
    )


@router.post("/new/{scenario_id:path}")
def start_game(room: InRoom, scenario_id: str, form: Annotated[dict[str, str], Depends(_form)]) -> Response:
    setup = room.shelf.find(scenario_id)
    usual = (HUMAN, next(iter(bots_of(setup.ruleset))))
    players = {side: form.get(f"player-{n}", usual[n]) for n, side in enumerate(setup.scenario.seats)}
    options = {name.removeprefix("option-"): form[name] for name in form if name.startswith("option-")}
    return _sit_down(room, new_game(setup, options=options, players=players))


@router.post("/games/{game_id}/again")
def play_again(room: InRoom, game_id: str, swap: bool = False) -> Response:
    with room.store.open(game_id) as opened:
        game = opened.game
    players = [game.players[side] for side in (reversed(game.seats) if swap else game.seats)]
    return _sit_down(room, new_game(game.setup, players=dict(zip(game.seats, players, strict=True))))


@router.post("/scenarios")
def upload_scenario(room: InRoom, file: UploadFile) -> Response:
    return RedirectResponse(f"/new/{room.shelf.add(file.file.read(), file.filename or 'The file')}", 303)


@router.post("/records")
def upload_record(room: InRoom, file: UploadFile) -> Response:
    return _sit_down(room, verified_game(file.file.read(), file.filename or "The file"))


def _sit_down(room: Room, game: Game) -> Response:
    game_id = room.store.add(game)
    return RedirectResponse(f"/games/{game_id}/result" if game.result else f"/games/{game_id}", 303)


def _opening_scene(setup: Setup) -> Scene:
    """The table before anything is rolled or measured, with the zones in which each side sets up."""
    scenario, scene = setup.scenario, Seat(Log(setup, seed=""), None).scene()
    zones = dict.fromkeys(
        Figure("zone", (scenario.zone_named(formation.zone).outline,), label=side.name, side=number)
        for number, side in enumerate(scenario.sides)
        for formation in side.formations
        if formation.zone and not formation.arrives
    )
    return replace(scene, figures=(*zones, *scene.figures))
