"""The page that makes a quick battle. Its address holds the choices, and nothing is stored until a button asks."""

from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple
from urllib.parse import urlencode

import fastapi
from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from umpire.core.errors import UmpireError
from umpire.draw import scene_svg
from umpire.game.quick import Choices, QuickBattle
from umpire.game.quick_orders import choices_for, maker_for, setup_of
from umpire.game.ruleset import rulesets
from umpire.web.limits import Allowance, client_of
from umpire.web.lobby import opening_scene
from umpire.web.room import InRoom
from umpire.web.shelf import ruleset_at
from umpire.web.templating import page

NEXT_PAGES = {
    "play": "/new/{id}",
    "print": "/print/{ruleset}?scenario={id}",
    "edit": "/editor/{id}",
    "test": "/lab/{id}",
}

router = APIRouter()
workshop = CapacityLimiter(1)
"""A battle takes part of a second, so they are made one at a time, and never on the threads that games wait for."""
orders = Allowance(120, 600, "The limit is 120 requests for quick battles in 10 minutes from one address.")


class Typed(NamedTuple):
    first: str
    second: str
    size: str
    kind: str
    seed: str


class Made(NamedTuple):
    battle: QuickBattle
    file: bytes
    map: str


async def _ruleset(room: InRoom, request: Request, ruleset: str) -> str:
    name = ruleset_at(ruleset).rulebook.name
    if room.hosting.is_public:
        orders.spend(client_of(request))
    return name


def _typed(first: str = "", second: str = "", size: str = "", kind: str = "", seed: str = "") -> Typed:
    return Typed(first, second, size, kind, seed)


RulesetName = Annotated[str, Depends(_ruleset)]
Asked = Annotated[Typed, Depends(_typed)]


@router.get("/quick/{ruleset}")
async def show(name: RulesetName, asked: Asked) -> Response:
    """An address with no seed leads to one that has."""
    maker = maker_for(rulesets()[name])
    try:
        choices = choices_for(maker, *asked)
    except UmpireError as fault:
        return page("quick", 400, ruleset=name, maker=maker, asked=asked, made=None, fault=str(fault))
    query = urlencode(asdict(choices))
    if not asked.seed.strip():
        return RedirectResponse(f"/quick/{name}?{query}", 303)
    made = await to_thread.run_sync(_made, name, choices, limiter=workshop)
    return page("quick", ruleset=name, maker=maker, asked=choices, made=made, query=query)


@router.get("/quick/{ruleset}/map.svg")
async def draw(name: RulesetName, asked: Asked) -> Response:
    return Response((await _seeded(name, asked)).map, media_type="image/svg+xml")


@router.get("/quick/{ruleset}/scenario.yaml")
async def download(name: RulesetName, asked: Asked) -> Response:
    made = await _seeded(name, asked)
    headers = {"Content-Disposition": f'attachment; filename="{made.battle.name}.yaml"'}
    return Response(made.file, media_type="application/yaml", headers=headers)


@router.post("/quick/{ruleset}")
async def keep(
    room: InRoom,
    name: RulesetName,
    asked: Asked,
    then: Annotated[Literal["play", "print", "edit", "test"], fastapi.Form()],
) -> Response:
    made = await _seeded(name, asked)
    scenario_id = await to_thread.run_sync(room.shelf.add, made.file, f"{made.battle.name}.yaml")
    return RedirectResponse(NEXT_PAGES[then].format(id=scenario_id, ruleset=name), 303)


async def _seeded(ruleset: str, asked: Typed) -> Made:
    if not asked.seed.strip():
        raise UmpireError("This address needs the battle's seed. Add one, such as seed=1.")
    choices = choices_for(maker_for(rulesets()[ruleset]), *asked)
    return await to_thread.run_sync(_made, ruleset, choices, limiter=workshop)


@lru_cache(maxsize=16)
def _made(ruleset: str, choices: Choices) -> Made:
    battle = maker_for(rulesets()[ruleset]).make(choices)
    table = battle.scenario.table
    assert table
    return Made(battle, battle.yaml.encode(), scene_svg(table, opening_scene(setup_of(battle))))
