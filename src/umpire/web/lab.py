"""The lab's pages: asking about a scenario, waiting for the run, and its report."""

import io
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated
from urllib.parse import quote
from zipfile import ZipFile

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from pydantic import Field

from umpire.core.models import Model, parse
from umpire.core.names import key
from umpire.game.catalog import Setup
from umpire.game.players import levels_of, usual_bot
from umpire.game.records import game_from_json, parse_record
from umpire.lab.errand import BALANCED, REPORT
from umpire.lab.report import POLICY
from umpire.lab.studies import Question, question_about, trial_of
from umpire.lab.variants import Variant, likewise, switched
from umpire.store.results import peoples_games
from umpire.store.runs import NoSuchRun
from umpire.web.browsers import Browser
from umpire.web.lab_runs import see_through
from umpire.web.lobby import HouseId
from umpire.web.new_games import options_in, query_of
from umpire.web.room import Form, InRoom, Room
from umpire.web.shelf import NeedsHouseRules
from umpire.web.showing import attachment, rules_shown
from umpire.web.templating import page

MOST_GAMES = 2000
VARIANTS_OFFERED = 3

WAY_BACK = '<p><a href="/" style="color:inherit">Umpire</a> · <a href="/reports/{}" style="color:inherit">Back</a></p>'
"""A report is stored as a file to be mailed, so it gets this only as it is shown."""

router = APIRouter()


class Asked(Model):
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] = 200
    seed: Annotated[int, Field(ge=0, le=10**9)] = 0
    first_bot: str | None = None
    second_bot: str | None = None
    balance: bool = False


@router.get("/lab/{scenario_id:path}")
def ask(room: InRoom, request: Request, browser: Browser, scenario_id: str, house_id: HouseId = "") -> Response:
    options = options_in(request.query_params)
    setup, owner = room.shelf.find(scenario_id, house_id).with_options(options), room.owner(browser)
    setup.ruleset.check_on_screen()
    return page(
        "lab",
        scenario_id=scenario_id,
        house_id=house_id,
        varied=query_of(house_id, options),
        scenario=setup.scenario,
        bots=levels_of(setup.ruleset),
        variants=range(VARIANTS_OFFERED),
        designs=[design for design in room.store.designs.listed(owner) if design.is_playable],
        runs=[run for run in room.store.runs.listed(owner) if key(run.title) == key(setup.scenario.title)],
        **rules_shown(setup),
    )


@router.post("/lab/{scenario_id:path}")
def start(room: InRoom, browser: Browser, scenario_id: str, form: Form, house_id: HouseId = "") -> Response:
    own = room.shelf.find(scenario_id, house_id)
    own.ruleset.check_on_screen()
    as_it_was = {switch.name: switch.value for switch in own.switches}
    setup = own.with_options({name: now for name, now in options_in(form).items() if as_it_was.get(name) != now})
    question = _question(room, setup, house_id, form)
    run_id = room.store.runs.add(setup.scenario.title, scenario_id, house_id, browser)
    see_through(room.store.runs, run_id, question)
    return RedirectResponse(f"/reports/{run_id}", 303)


def _question(room: Room, setup: Setup, house_id: str, form: Mapping[str, str]) -> Question:
    asked = parse(Asked, {field.alias: form.get(str(field.alias)) or None for field in Asked.model_fields.values()})
    usual = usual_bot(setup.ruleset)
    bots = asked.first_bot or usual, asked.second_bot or usual
    trial = replace(trial_of(setup, bots, asked.seed), follows_course=True)
    question = question_about(trial, asked.games, [*_variants(room, setup, house_id, form)], searches=asked.balance)
    return replace(question, people=tuple(peoples_games(room.store.engine, setup)))


def _variants(room: Room, setup: Setup, house_id: str, form: Mapping[str, str]) -> Iterator[Variant]:
    """Each is a change such as `morale=on`, or else a scenario's id. It is never the name of a file."""
    for typed in filter(None, (form.get(f"variant-{number}") for number in range(VARIANTS_OFFERED))):
        if "=" in typed:
            yield switched(setup, typed)
        else:
            other = room.shelf.find(typed, house_id)
            yield Variant(other.scenario.title, likewise(other, setup))


@router.get("/reports/{run_id}")
def run_page(room: InRoom, run_id: str) -> Response:
    run = room.store.runs.find(run_id)
    files = _files(room, run_id).infolist() if run.status == "finished" else []
    typical = {file.filename.removesuffix(".json"): file.comment.decode() for file in files if file.comment}
    has_changes = any(file.filename == BALANCED for file in files)
    return page("lab_run", run=run, typical=typical, has_changes=has_changes)


@router.get("/api/reports/{run_id}")
def progress(room: InRoom, run_id: str) -> Response:
    run = room.store.runs.find(run_id)
    return JSONResponse({"status": run.status, "stage": run.words, "done": run.done, "games": run.games})


@router.post("/reports/{run_id}/cancel")
def cancel(room: InRoom, run_id: str) -> Response:
    room.store.runs.end(room.store.runs.find(run_id).id, "cancelled", "This run was cancelled.")
    return RedirectResponse(f"/reports/{run_id}", 303)


@router.get("/reports/{run_id}/report.html")
def report(room: InRoom, run_id: str, download: bool = False) -> Response:
    content = _file(room, run_id, REPORT)
    if download:
        return attachment(content, room.store.runs.find(run_id).title, "balance", kind="html")
    content = content.replace(b"<header>", f"<header>{WAY_BACK.format(quote(run_id))}".encode(), 1)
    return HTMLResponse(content, headers={"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"})


@router.post("/reports/{run_id}/{name}/again")
def replay(room: InRoom, browser: Browser, run_id: str, name: str) -> Response:
    game = game_from_json(parse_record(_file(room, run_id, f"{name}.json"), "The record").data)
    return RedirectResponse(f"/games/{room.store.add(game, browser)}/replay", 303)


@router.post("/scenarios/balanced/{run_id}")
def open_balanced(room: InRoom, run_id: str) -> Response:
    house_id = room.store.runs.find(run_id).house_id
    try:
        scenario_id = room.shelf.add(_file(room, run_id, BALANCED), "The changed scenario")
    except NeedsHouseRules as fault:
        scenario_id = fault.scenario_id
    return RedirectResponse(f"/editor/{quote(scenario_id)}{query_of(house_id, {})}", 303)


def _files(room: Room, run_id: str) -> ZipFile:
    if not (content := room.store.runs.files(run_id)):
        raise NoSuchRun
    return ZipFile(io.BytesIO(content))


def _file(room: Room, run_id: str, name: str) -> bytes:
    if name not in (files := _files(room, run_id)).namelist():
        raise NoSuchRun
    return files.read(name)
