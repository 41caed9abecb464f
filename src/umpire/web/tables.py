"""The pages of a game at a real table. Its address is all that a phone needs in order to join."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from umpire.core.errors import UmpireError
from umpire.core.real_dice import Attempt
from umpire.draw import scene_svg
from umpire.game.battle_report import report_sheets
from umpire.game.rosters import roster_rows
from umpire.game.ruleset import find_ruleset
from umpire.game.scenario_files import scenario_yaml
from umpire.game.scene import MAP
from umpire.game.slips import Slip
from umpire.game.table_game import Table
from umpire.web.lobby import opening_scene
from umpire.web.room import Form, InRoom, Room
from umpire.web.shelf import NoSuchScenario
from umpire.web.showing import attachment, rules_shown, spreadsheet
from umpire.web.slips import InHand
from umpire.web.taps import Tap, tap_in
from umpire.web.templating import page

LINES_SHOWN = 30
ONLY_DICE = "What comes next needs dice. Nothing is entered until they are all in."

router = APIRouter()


@router.get("/tables/{game_id}")
def look(room: InRoom, request: Request, game_id: str) -> Response:
    """Following a link never changes the game."""
    return _screen(room, game_id, {name: value for name, value in request.query_params.items() if name != "tap"})


@router.post("/tables/{game_id}")
def tap(room: InRoom, game_id: str, form: Form) -> Response:
    return _screen(room, game_id, form)


@router.get("/api/tables/{game_id}/steps")
def steps(room: InRoom, game_id: str) -> Response:
    """Each phone asks every second, and fetches its page again when the number changes."""
    return JSONResponse(room.store.steps_in(game_id))


@router.get("/tables/{game_id}/join")
def join(room: InRoom, request: Request, game_id: str) -> Response:
    with _table(room, game_id, request.query_params.get("board", MAP)) as table:
        hand = InHand(f"tables/{game_id}", _board_of(table), table.overview())
        link = (room.hosting.site or str(request.base_url)) + hand.address
        return _page("table_join", table, game_id, link=link, is_public=room.hosting.is_public)


@router.get("/tables/{game_id}/report")
def report(room: InRoom, game_id: str) -> Response:
    with _table(room, game_id) as table:
        told = {"fates": table.fates(), "lines": table.chronicle(), "tallies": table.seat.tallies()}
        return _page("table_report", table, game_id, **told, **rules_shown(table.game.setup))


@router.get("/tables/{game_id}/map.svg")
def table_map(room: InRoom, game_id: str) -> Response:
    """As the game would open on the screen, to set the table up by."""
    with _table(room, game_id) as table:
        setup = table.game.setup
    if not setup.scenario.battlefield:
        raise NoSuchScenario("That game has no map.")
    on_screen = replace(setup, ruleset=find_ruleset(setup.ruleset.rulebook.name))
    return Response(scene_svg(setup.scenario.battlefield, opening_scene(on_screen)), media_type="image/svg+xml")


@router.get("/tables/{game_id}/scenario.yaml")
def marked_scenario(room: InRoom, game_id: str) -> Response:
    with _table(room, game_id) as table:
        scenario = table.as_prepared()
    if not scenario:
        raise NoSuchScenario("That game has no marked map.")
    return attachment(scenario_yaml(scenario), scenario.title, kind="yaml")


@router.get("/tables/{game_id}/{what}.{kind}")
def download(room: InRoom, game_id: str, what: Literal["report", "roster"], kind: Literal["csv", "xlsx"]) -> Response:
    with _table(room, game_id) as table:
        scenario = table.game.setup.scenario
        sheets = report_sheets(table) if what == "report" else {"Roster": roster_rows(scenario)}
    return spreadsheet(sheets, scenario.title, what, kind=kind)


def _screen(room: Room, game_id: str, fields: Mapping[str, str]) -> Response:
    """Whatever goes wrong with a slip leads back to the table, with the reason."""
    with _table(room, game_id, fields.get("board", MAP)) as table:
        try:
            hand, notice = _in_hand(table, f"/tables/{game_id}", tap_in(fields)), ""
        except UmpireError as fault:
            hand, notice = _at_rest(table, f"/tables/{game_id}"), str(fault)
        lines, steps = table.lines()[: -LINES_SHOWN - 1 : -1], len(table.game.log.entries)
        return _page("table_game", table, game_id, hand=hand, notice=notice, lines=lines, steps=steps)


def _in_hand(table: Table, path: str, tap: Tap) -> InHand:
    answers = {name: value for name, value in tap.answers.items() if name != "board"}
    if "deed" not in answers:
        return _at_rest(table, path)
    slip = table.slip(answers)
    if slip.action is None:
        return InHand(path, _board_of(table), slip, answers)
    was_over, tried = table.game.result, _tried(table, slip, tap)
    if tap.acts and tried.result is not None:
        return _in_hand(table, path, Tap({} if table.game.result and not was_over else dict(slip.then or {})))
    if tried.wanted and (slip.verb or not (slip.outlook or slip.forecast)):
        slip = Slip("Dice" if slip.questions else slip.title, ONLY_DICE, settled=(table.seat.scene().clock,))
    return InHand(path, _board_of(table), slip, answers, tried)


def _tried(table: Table, slip: Slip, tap: Tap) -> Attempt[Any]:
    """A slip with a verb asks for no die until that has been tapped."""
    if not tap.acts:
        tried = table.rehearse(slip.action, tap.throws)
        return Attempt(fault=tried.fault) if slip.verb and not tap.throws else tried
    tried = table.act(slip.action, tap.throws, rolls_the_rest=tap.rolls_the_rest)
    if tried.fault and not (slip.questions or tried.wanted):
        raise UmpireError(tried.fault)
    return tried


def _at_rest(table: Table, path: str) -> InHand:
    return InHand(path, _board_of(table), table.overview(), {}, Attempt())


def _board_of(table: Table) -> dict[str, str]:
    return {"board": table.board} if table.board else {}


def _page(name: str, table: Table, game_id: str, **values: object) -> Response:
    setup = table.game.setup
    about = {"scenario": setup.scenario, "rulebook": setup.ruleset.rulebook, "result": table.game.result}
    return page(name, table=table, game_id=game_id, scene=table.seat.scene(), **about, **values)


@contextmanager
def _table(room: Room, game_id: str, board: str = MAP) -> Iterator[Table]:
    with room.store.open(game_id) as opened:
        yield Table(opened.game, board)
