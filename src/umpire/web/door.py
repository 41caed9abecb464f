"""The ways in: a private link, and the host's password."""

import hmac
import re
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel, Field

from umpire.core.errors import UmpireError
from umpire.store import Visit
from umpire.store.keys import Key, hashed
from umpire.web.browsers import PASS_COOKIE, Browser, derived, set_cookie
from umpire.web.limits import client_of
from umpire.web.room import Form, InRoom
from umpire.web.templating import page

_OWN_PAGE = re.compile("/[a-z]")
"""A browser would take `//host` or `/\\host` for another site."""

router = APIRouter()


class DeadLink(UmpireError):
    def __init__(self) -> None:
        super().__init__("This link does not work. It may be cut short, or replaced: ask the organizer for a new one.")


class Joining(BaseModel, extra="forbid"):
    """An address is confirmed only by a press of a button, which a mail scanner does not make."""

    token: Annotated[str, Field(max_length=200)]
    confirming: bool = False


@router.get("/join")
def join_page(_browser: Browser) -> Response:
    return page("join")


@router.post("/api/join")
def join(room: InRoom, browser: Browser, asked: Joining) -> JSONResponse:
    """Give this browser the key that a link holds."""
    parties = room.store.parties
    if not (key := parties.key_of_link(asked.token)):
        raise DeadLink
    if key.role.startswith("confirm"):
        role = parties.change(key.game_id, lambda visit: _confirm(visit, key, pressed=asked.confirming))
        is_seated = any((party.id, party.role) == (key.game_id, role) for party in parties.listed(browser))
        seat = f"/online/{key.game_id}/{role}" if is_seated else None
        return JSONResponse({"confirmed": asked.confirming, "seat": seat})
    with parties.open(key.game_id) as visit:
        if key.role not in visit.party.roles:
            raise UmpireError("That seat is gone: the computer has taken it over, or the organizer has removed it.")
        if key.issue != visit.party.issue(key.role):
            raise DeadLink
    if parties.add_key(browser, key, is_link=False):
        parties.change(key.game_id, lambda visit: _tell_of_a_new_browser(visit, key))
    return JSONResponse({"next": f"/online/{key.game_id}/{key.role}"})


@router.get("/password")
def password_page(_browser: Browser) -> Response:
    return page("password", wrong=False)


@router.post("/password")
async def give_password(room: InRoom, request: Request, browser: Browser, form: Form, then: str = "") -> Response:
    room.limits.guesses.spend(client_of(request))
    if not hmac.compare_digest(hashed(form.get("password", "")), hashed(room.hosting.password)):
        return page("password", 403, wrong=True)
    set_cookie(request, PASS_COOKIE, derived(browser, room.hosting.password))
    return RedirectResponse(then if _OWN_PAGE.match(then) else "/", 303)


def _confirm(visit: Visit, key: Key, *, pressed: bool) -> str:
    """Returns the player's role, to which such a link gives no key."""
    player = next((player for player in visit.party.people if player.confirming_role == key.role), None)
    if not player or key.issue != visit.party.issue(key.role):
        raise DeadLink
    if pressed:
        visit.party.confirm_address(player)
    return player.role


def _tell_of_a_new_browser(visit: Visit, key: Key) -> None:
    """Whoever passed a link on could still use it, but not unnoticed."""
    if (player := visit.party.player(key.role)) and not player.is_open:
        advice = "If that was not you, replace your link on the Players page."
        visit.party.announce(f"Your seat has been opened in another browser. {advice}", to=[player])
