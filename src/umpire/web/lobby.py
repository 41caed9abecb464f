"""The pages before a game: seating the players, and opening files."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated
from urllib.parse import quote

import fastapi
from fastapi import APIRouter, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from umpire.core.dice import Seed
from umpire.core.house_rules import refuse_as_a_record
from umpire.core.seals import Seal
from umpire.draw import scene_svg
from umpire.game.catalog import Setup
from umpire.game.commands import Shares
from umpire.game.game import Game, laid_out, new_game
from umpire.game.log import Log
from umpire.game.players import levels_of
from umpire.game.scene import Figure, Scene
from umpire.game.seat import Seat
from umpire.game.table_game import new_table_game
from umpire.game.verify import verified_game
from umpire.online.dice_room import MOST_PLAYERS, DiceRoom
from umpire.online.match import Match
from umpire.online.party import ORGANIZER, Party
from umpire.web.browsers import Browser
from umpire.web.new_games import FRIEND, options_in, query_of, seating_in, terms_in
from umpire.web.room import Form, InRoom, Room
from umpire.web.shelf import NeedsHouseRules, NoSuchScenario
from umpire.web.showing import rules_shown
from umpire.web.templating import page

router = APIRouter()

HouseId = Annotated[str, fastapi.Query(alias="house-rules")]


@router.get("/maps/{scenario_id:path}.svg")
def scenario_map(room: InRoom, request: Request, scenario_id: str, house_id: HouseId = "") -> Response:
    setup = room.shelf.find(scenario_id, house_id).with_options(options_in(request.query_params))
    if not (ground := setup.scenario.ground()):
        raise NoSuchScenario("That scenario has no map.")
    return Response(scene_svg(ground, opening_scene(setup)), media_type="image/svg+xml")


@router.get("/new/{scenario_id:path}")
def new_game_page(room: InRoom, request: Request, scenario_id: str, house_id: HouseId = "") -> Response:
    options = options_in(request.query_params)
    try:
        setup = room.shelf.find(scenario_id, house_id).with_options(options)
    except NeedsHouseRules as fault:
        return _ask_for_house_rules(fault)
    return page(
        "new",
        scenario_id=scenario_id,
        scenario=setup.scenario,
        ruleset=setup.ruleset.rulebook.name,
        on_screen=setup.ruleset.is_on_screen,
        preface=setup.ruleset.rulebook.preface,
        bots=levels_of(setup.ruleset),
        house_id=house_id,
        varied=query_of(house_id, options),
        with_a_friend=request.query_params.get("with") == FRIEND,
        has_mail=bool(room.hosting.relay),
        **rules_shown(setup),
    )


@router.post("/new/{scenario_id:path}")
def start_game(
    room: InRoom, request: Request, browser: Browser, scenario_id: str, form: Form, house_id: HouseId = ""
) -> Response:
    """With a friend in any seat, the game is an online one."""
    setup = room.shelf.find(scenario_id, house_id).with_options(options_in({**request.query_params, **form}))
    if form.get("where") == "table" or not setup.ruleset.is_on_screen:
        return _sit_down(room, browser, new_table_game(setup))
    seating = seating_in(form, setup)
    if not seating.friends:
        return _sit_down(room, browser, _at_one_screen(setup, seating.players, seating.shares))
    match = Match.new(setup, seating.players, terms_in(form), seating.shares)
    return _organize(room, browser, match, [p.role for p in match.people if p.seat not in seating.friends])


@router.get("/rooms")
def new_room_page() -> Response:
    return page("new_room", most_players=MOST_PLAYERS)


@router.post("/rooms")
def open_room(
    room: InRoom,
    browser: Browser,
    title: Annotated[str, fastapi.Form()] = "",
    players: Annotated[int, fastapi.Form()] = 2,
) -> Response:
    dice_room = DiceRoom.new(title, players)
    return _organize(room, browser, dice_room, [dice_room.people[0].role])


@router.post("/games/{game_id}/again")
def play_again(room: InRoom, browser: Browser, game_id: str, swap: bool = False) -> Response:
    with room.store.open(game_id) as opened:
        game = opened.game
    if game.log.is_real:
        return _sit_down(room, browser, new_table_game(game.setup))
    players = dict(zip(game.seats, reversed(game.players.values()) if swap else game.players.values(), strict=True))
    return _sit_down(room, browser, _at_one_screen(game.setup, players, game.log.commands.shares))


@router.post("/scenarios")
def upload_scenario(room: InRoom, file: UploadFile) -> Response:
    try:
        return RedirectResponse(f"/new/{room.shelf.add(file.file.read(), file.filename or 'The file')}", 303)
    except NeedsHouseRules as fault:
        return _ask_for_house_rules(fault)


@router.post("/house-rules")
def upload_house_rules(room: InRoom, file: UploadFile, scenario: Annotated[str, fastapi.Form()]) -> Response:
    house_id = room.shelf.add_house_rules(file.file.read(), file.filename or "The file", scenario)
    return RedirectResponse(f"/new/{quote(scenario)}?house-rules={house_id}", 303)


@router.post("/records")
def upload_record(room: InRoom, browser: Browser, file: UploadFile) -> Response:
    content, source = file.file.read(), file.filename or "The file"
    refuse_as_a_record(content, source)
    return _sit_down(room, browser, verified_game(content, source))


def _ask_for_house_rules(fault: NeedsHouseRules) -> Response:
    return page("unplayable", 400, message=str(fault), scenario_id=fault.scenario_id)


def _organize(room: Room, browser: str, party: Party, own_seats: list[str]) -> Response:
    roles = [*own_seats, ORGANIZER]
    return RedirectResponse(f"/online/{room.store.parties.add(party, browser, roles)}/{roles[0]}", 303)


def _at_one_screen(setup: Setup, players: Mapping[str, str], shares: Shares) -> Game:
    """A game with secrets has sealed dice, as an online one has, and so downloads as a transcript until it ends."""
    if not setup.ruleset.has_secrets(setup.scenario, setup.rules):
        return new_game(setup, players=players, shares=shares)
    game = laid_out(setup, Seal.new(), players, shares)
    game.log.play(None, None)
    return game


def _sit_down(room: Room, browser: str, game: Game) -> Response:
    game_id = room.store.add(game, browser)
    if game.log.is_real:
        return RedirectResponse(f"/tables/{game_id}", 303)
    return RedirectResponse(f"/games/{game_id}/result" if game.result else f"/games/{game_id}", 303)


def opening_scene(setup: Setup) -> Scene:
    """The table before anything is rolled or measured, with the zones in which each side starts."""
    scenario, scene = setup.scenario, setup.ruleset.presenter.opening(Seat(Log(setup, Seed("")), None).view)
    zones = dict.fromkeys(
        Figure("zone", scenario.rings_of(zone), label=side.name, side=number)
        for number, side in enumerate(scenario.sides)
        for formation in side.formations
        if scenario.battlefield and (not formation.arrives or formation.arrives.turn == 1)
        for zone in formation.zones
    )
    return replace(scene, figures=(*zones, *scene.figures))
