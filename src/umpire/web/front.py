"""The pages that lead to all the others: home, the scenarios to play, and the designer's bench."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from umpire.game.ruleset import AnyRuleset, rulesets
from umpire.store.parties import Listed
from umpire.store.summary import Saved
from umpire.web.browsers import Browser, knows_password
from umpire.web.new_games import FRIEND
from umpire.web.room import InRoom
from umpire.web.templating import page

FEWEST_SHOWN = 2
"""So many games in progress leave room for the five jobs on a phone's first screen."""

router = APIRouter()


@router.get("/")
def home(room: InRoom, request: Request, browser: Browser) -> Response:
    """On a server that others can reach, each browser is shown only its own games."""
    games: list[Saved | Listed] = [*room.store.saved(room.owner(browser))]
    games += _best_roles(room.store.parties.listed(browser))
    games.sort(key=_urgency, reverse=True)
    return page(
        "home",
        on_screen=_on_screen(),
        scenarios=room.shelf.bundled,
        playing=[game for game in games if not game.is_over],
        shown=max(FEWEST_SHOWN, sum(map(_waits, games))),
        finished=[game for game in games if game.is_over],
        may_start=knows_password(request, room.hosting.password),
    )


@router.get("/play")
def scenarios(room: InRoom, browser: Browser, opponent: Annotated[str, Query(alias="with")] = "") -> Response:
    return page(
        "scenarios",
        rulesets=_on_screen(),
        scenarios=room.shelf.bundled,
        designs=[design for design in room.store.designs.listed(room.owner(browser)) if design.is_playable],
        with_a_friend=opponent == FRIEND,
    )


@router.get("/design")
def design(room: InRoom, request: Request, browser: Browser) -> Response:
    return page(
        "design",
        rulesets=_on_screen(),
        scenarios=room.shelf.bundled,
        designs=room.store.designs.listed(room.owner(browser)),
        may_start=knows_password(request, room.hosting.password),
    )


def _on_screen() -> dict[str, AnyRuleset]:
    return {name: ruleset for name, ruleset in rulesets().items() if ruleset.is_on_screen}


def _best_roles(listed: list[Listed]) -> list[Listed]:
    """A browser's seats at each party; or, where it has none, one other role."""
    first = {party.id: party for party in reversed(listed)}
    return [party for party in listed if party.player or party is first[party.id]]


def _waits(game: Saved | Listed) -> bool:
    """Is somebody else waiting for this player?"""
    return isinstance(game, Listed) and game.is_due


def _urgency(game: Saved | Listed) -> tuple[bool, datetime]:
    return _waits(game), game.played_at
