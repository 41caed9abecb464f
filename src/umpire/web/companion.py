"""The page for a real table, and a form for each procedure that needs no game."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any
from urllib.parse import urlencode

import fastapi
from fastapi import APIRouter, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from umpire.core.errors import UmpireError
from umpire.core.forms import Answers, Question, adapted, filled_in, with_effects
from umpire.core.hex_plans import BRUSH
from umpire.core.house_rules import differences
from umpire.core.names import spelled
from umpire.core.procedure_forms import AnyProcedure, foresee, inputs_in, questions_of
from umpire.core.procedures import switches
from umpire.core.real_dice import Attempt, attempt
from umpire.game.ruleset import rulesets
from umpire.game.slips import Slip
from umpire.game.table_game import new_table_game, roster_setup
from umpire.web.browsers import Browser, knows_password
from umpire.web.chosen import Chosen, RulesChosen
from umpire.web.room import InRoom, Room
from umpire.web.shelf import NoSuchScenario
from umpire.web.slips import InHand
from umpire.web.taps import Tap, tap_in
from umpire.web.templating import page

router = APIRouter()

Field = Annotated[str, fastapi.Form()]


@router.get("/companion/{ruleset}")
def companion(room: InRoom, request: Request, chosen: RulesChosen) -> Response:
    return _first_page(room, request, chosen)


@router.post("/rosters/{ruleset}")
def start_from_a_roster(
    room: InRoom,
    request: Request,
    browser: Browser,
    chosen: RulesChosen,
    roster: Field = "",
    title: Field = "",
    turns: Field = "",
    file: UploadFile | None = None,
) -> Response:
    """A roster that is refused comes back as it was typed."""
    content, source = (file.file.read(), file.filename) if file and file.filename else (roster.encode(), "The roster")
    try:
        game = new_table_game(roster_setup(content, source, chosen.rulebook.name, chosen.rules, title, turns))
    except UmpireError as fault:
        return _first_page(room, request, chosen, {"roster": roster, "title": title, "turns": turns}, str(fault))
    return RedirectResponse(f"/tables/{room.store.add(game, browser)}", 303)


@router.post("/house-rules/{ruleset}")
def upload_house_rules(room: InRoom, chosen: RulesChosen, file: UploadFile) -> Response:
    house_id = room.shelf.add_rules(file.file.read(), file.filename or "The file", chosen.rulebook)
    return RedirectResponse(
        f"/companion/{chosen.rulebook.name}?{urlencode(chosen.asked | {'house-rules': house_id})}", 303
    )


def _first_page(
    room: Room, request: Request, chosen: Chosen, typed: Answers | None = None, fault: str = ""
) -> Response:
    book, playable = chosen.rulebook, rulesets().get(chosen.rulebook.name)
    return page(
        "companion",
        400 if fault else 200,
        chosen=chosen,
        scenarios={
            name: setup.scenario for name, setup in room.shelf.bundled.items() if setup.ruleset.rulebook is book
        },
        example=playable and playable.scenario_model.roster_example,
        style=playable and playable.scenario_model.roster_style,
        typed=typed or {},
        fault=fault,
        switches=switches(chosen.rules),
        changes=differences(book, chosen.rules),
        may_start=knows_password(request, room.hosting.password),
    )


@router.get("/companion/{ruleset}/{name}")
def form(request: Request, chosen: RulesChosen, name: str) -> Response:
    """The address holds the answers and the dice, so it shows the same ruling to anyone."""
    procedures = {procedure.name: procedure for procedure in chosen.rulebook.procedures}
    if not (known := spelled(name, procedures)):
        raise NoSuchScenario(f"{chosen.rulebook.title} has no such form.")
    procedure, fields = procedures[known], request.query_params
    questions = questions_of(procedure, chosen.rules)
    tap = _exclusive(tap_in({k: v for k, v in fields.items() if v and k not in chosen.asked}), questions)
    slip, tried = _filled_in(procedure, chosen, questions, tap)
    hand = InHand(f"/companion/{chosen.rulebook.name}/{known}", chosen.asked, slip, tap.answers, tried)
    afresh = _filled_in(procedure, chosen, questions, Tap(tap.answers))[1] if tried.result else tried
    return page("form", hand=hand, chosen=chosen, procedure=procedure, wanted=afresh.wanted)


def _exclusive(tap: Tap, questions: list[Question]) -> Tap:
    """A number that is left as the form showed it is no answer."""
    usual = {question.name: question.usual for question in questions if question.kind == "number"}
    cleared = next((question.clears for question in questions if question.name == tap.changed), ())
    kept = ((name, value) for name, value in tap.answers.items() if value and name not in cleared)
    return replace(
        tap, answers={name: value for name, value in kept if name == tap.changed or value != usual.get(name)}
    )


def _filled_in(
    procedure: AnyProcedure, chosen: Chosen, questions: list[Question], tap: Tap
) -> tuple[Slip, Attempt[Any]]:
    """An answer is kept but not used while its question is not asked."""
    asked, odds = adapted(questions, tap.answers), partial(foresee, procedure, chosen.rules)
    unasked = {BRUSH, *(question.name for question in questions)} - {question.name for question in asked}
    given = filled_in(asked, {name: value for name, value in tap.answers.items() if name not in unasked})
    plan = procedure.plan(tap.answers, chosen.rules)
    brush = [plan.brush] if plan and plan.brush else []
    slip = Slip(procedure.title, questions=(*brush, *with_effects(asked, given, odds)), plan=plan)
    try:
        slip = replace(slip, outlook=odds(given))
    except UmpireError as fault:
        return replace(slip, lacks=(plan and plan.lacks) or str(fault)), Attempt()
    inputs = inputs_in(procedure, given)
    tried = attempt(partial(procedure.run, inputs, chosen.rules), tap.throws, rolls_the_rest=tap.rolls_the_rest)
    return replace(slip, forecast=tuple(procedure.remarks(inputs, chosen.rules))), tried
