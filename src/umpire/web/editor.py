"""The scenario editor's routes. The draft is in the browser, which sends it whole with each question."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from anyio import from_thread
from fastapi import APIRouter, Depends, Request, Response, UploadFile
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, ValidationError

from umpire.core.errors import UmpireError
from umpire.core.files import MOST_YAML_BYTES, check_size
from umpire.core.models import explain
from umpire.game.advice import review
from umpire.game.drafts import Draft
from umpire.game.ruleset import rulesets
from umpire.game.scenario_files import SOURCE, retyped, starter_yaml
from umpire.game.scenario_schema import schema_json
from umpire.store.designs import Design
from umpire.web import sketches
from umpire.web.browsers import Browser
from umpire.web.faults import MALFORMED
from umpire.web.limits import client_of
from umpire.web.lobby import HouseId
from umpire.web.room import InRoom, Room
from umpire.web.shelf import OWN, ruleset_at
from umpire.web.templating import page

UNTITLED = "An untitled scenario"

router = APIRouter()


class Sent(BaseModel):
    """With `data`, the `text` is to be changed to say that. The browser has the parts whose marks it `holds`."""

    text: str
    data: dict[str, Any] | None = None
    house: str = ""
    id: str = ""
    board: Annotated[int, Field(ge=0)] | None = None
    holds: tuple[str, ...] = ()


async def _sent(room: InRoom, request: Request) -> AsyncIterator[Sent]:
    """Drafts wait their turn, or large ones could take every thread from the games."""
    try:
        sent = Sent.model_validate_json(await request.body())
    except ValidationError as error:
        raise UmpireError(f"{MALFORMED}. {explain(error)}") from None
    check_size(sent.text.encode(), MOST_YAML_BYTES, SOURCE)
    async with room.drafting:
        yield sent


Posted = Annotated[Sent, Depends(_sent)]


@router.get("/editor")
def new_scenario(room: InRoom, ruleset: str = "", house_id: HouseId = "") -> Response:
    return _editor(room, "", starter_yaml(ruleset_at(ruleset or next(iter(rulesets())))), house_id)


@router.get("/editor/{scenario_id:path}")
def edit_scenario(room: InRoom, scenario_id: str, house_id: HouseId = "") -> Response:
    return _editor(room, scenario_id, room.shelf.text(scenario_id), house_id)


@router.post("/editor")
def open_file(room: InRoom, file: UploadFile) -> Response:
    return RedirectResponse(f"/editor/{room.shelf.add_draft(file.file.read(), file.filename or 'The file')}", 303)


@router.post("/editor/house-rules/{ruleset}")
def open_house_rules(room: InRoom, ruleset: str, file: UploadFile) -> dict[str, str]:
    """It answers a script, so that the draft stays where it is."""
    try:
        return {
            "house": room.shelf.add_rules(file.file.read(), file.filename or "The file", ruleset_at(ruleset).rulebook)
        }
    except UmpireError as error:
        return {"error": str(error)}


@router.post("/api/editor/sketch")
def sketch(room: InRoom, sent: Posted) -> dict[str, Any]:
    text = sent.text if sent.data is None else retyped(sent.text, sent.data)
    return sketches.sketch(text, room.shelf.house_rules(sent.house), sent.board, sent.holds)


@router.post("/api/editor/advice")
def advice(room: InRoom, sent: Posted) -> dict[str, Any]:
    return sketches.reviewed(review(Draft(sent.text, room.shelf.house_rules(sent.house)).setup()))


@router.post("/api/editor/save")
def save(room: InRoom, request: Request, browser: Browser, sent: Posted) -> dict[str, str]:
    """Saving somebody else's scenario, or a bundled one, makes a copy."""
    design, designs = _design(sent, room.shelf.house_rules(sent.house)), room.store.designs
    if designs.replace(sent.id.removeprefix(OWN), design, room.owner(browser)):
        return {"id": sent.id}
    if room.hosting.is_public:
        from_thread.run_sync(room.limits.games.spend, client_of(request))
    return {"id": OWN + designs.add(design, browser)}


@router.post("/designs/{design_id}/delete")
def delete(room: InRoom, browser: Browser, design_id: str) -> Response:
    room.store.designs.delete(design_id, room.owner(browser))
    return RedirectResponse("/design", 303)


@router.get("/schemas/{ruleset}.json")
def schema(ruleset: str) -> Response:
    return Response(schema_json(ruleset_at(ruleset)), media_type="application/schema+json")


def _editor(room: Room, scenario_id: str, text: str, house_id: str) -> Response:
    room.shelf.house_rules(house_id)
    return page("editor", facts={"id": scenario_id, "house": house_id, "text": text})


def _design(sent: Sent, house_rules: bytes | None) -> Design:
    if not sent.text.strip() or "\0" in sent.text:
        raise UmpireError("There is no text to save." if not sent.text.strip() else "Remove the null character first.")
    try:
        draft = Draft(sent.text, house_rules)
        title, is_playable = draft.title, not draft.faults()
    except UmpireError:
        title, is_playable = "", False
    return Design(title or UNTITLED, is_playable, sent.text.encode(), sent.house, house_rules)
