"""The forms with which players take, keep and give up their seats."""

from collections.abc import Callable

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from umpire.core.errors import Refused, Stale, TooFast, UmpireError
from umpire.core.names import quote
from umpire.online import clocks
from umpire.online.dice_room import DiceRoom
from umpire.online.match import Match
from umpire.online.party import ORGANIZER, Party
from umpire.online.state import Player
from umpire.online.typed import mail_address
from umpire.store import Visit
from umpire.store.keys import Key
from umpire.web.guests import AsGuest, Guest, party_as
from umpire.web.room import Form

router = APIRouter(prefix="/online/{party_id}/{role}")


@router.post("/sit")
def sit(guest: AsGuest, form: Form) -> Response:
    """Any other browser that had looked at the open seat must use its link again, of which the player is then told."""
    address = form.get("address", "").strip()

    def sit_down(visit: Visit) -> bool:
        if not (player := visit.party.player(guest.role)):
            raise Refused("That link is not a seat's.")
        was_open = player.is_open
        if address:
            mail_address(address)
        visit.party.sit(player, form.get("name", ""), form.get("phrase", ""))
        return was_open

    if guest.change(sit_down):
        guest.room.store.parties.shut_out_other_browsers(guest.party_id, guest.role, guest.token)
        if address:
            _try_address(guest, address)
    return RedirectResponse(guest.here, 303)


@router.post("/address")
def address(guest: AsGuest, form: Form) -> Response:
    return _as_player(guest, lambda visit, me: _set_address(guest, visit.party, me, form.get("address", "")))


@router.post("/orders")
def orders(guest: AsGuest, form: Form) -> Response:
    def give(visit: Visit, me: Player) -> None:
        party_as(Match, visit).give_orders(me, form)
        visit.party.check_pace(me)
        visit.party.announce("Your standing orders are saved.", to=[me], by=me)

    return _as_player(guest, give)


@router.post("/vacation")
def vacation(guest: AsGuest, form: Form) -> Response:
    """The form says how many days were `left`, so that sending it twice takes them once."""

    def take(visit: Visit, me: Player) -> None:
        match = party_as(Match, visit)
        if form.get("left") != str(clocks.vacation_left(match, me)):
            raise Stale("Your vacation days have changed since that page was shown. Look again.")
        clocks.take_vacation(match, me, _whole_number(form.get("days", "")))

    return _as_player(guest, take)


@router.post("/close")
def close(guest: AsGuest) -> Response:
    guest.change(lambda visit: party_as(DiceRoom, visit).close(visit.party.seated(guest.role)))
    return RedirectResponse(guest.here, 303)


@router.post("/renew")
def renew(guest: AsGuest, form: Form) -> Response:
    """This browser keeps its own roles. Their next keys are stored first, so that no fault can lock it out."""
    role = form.get("role", guest.role)

    def replace(visit: Visit) -> None:
        visit.party.renew_link(role, by=_authority(visit, role))
        if role in visit.roles:
            renewed = Key(guest.party_id, role, visit.party.issue(role))
            guest.room.store.parties.add_key(guest.token, renewed, is_link=False)

    guest.change(replace)
    return RedirectResponse(f"{guest.here}/players", 303)


@router.post("/computer")
def computer(guest: AsGuest, form: Form) -> Response:
    role, bot = form.get("role", guest.role), form.get("bot", "")
    guest.change(lambda visit: party_as(Match, visit).hand_to_computer(role, bot, by=_authority(visit, role)))
    return RedirectResponse("/" if role == guest.role else f"{guest.here}/players", 303)


@router.post("/remove")
def remove(guest: AsGuest, form: Form) -> Response:
    role = form.get("role", "")
    guest.change(lambda visit: party_as(DiceRoom, visit).remove_seat(role, by=_authority(visit, "")))
    return RedirectResponse(guest.here, 303)


@router.post("/cancel")
def cancel(guest: AsGuest) -> Response:
    with guest.visiting() as visit:
        if ORGANIZER not in visit.roles or not visit.party.absent:
            raise Refused("Only the organizer can call a game off, and only before it has begun.")
    guest.room.store.parties.delete(guest.party_id)
    return RedirectResponse("/", 303)


@router.post("/forget")
def forget(guest: AsGuest) -> Response:
    guest.room.store.parties.forget(guest.party_id, guest.token)
    return RedirectResponse("/", 303)


def _as_player(guest: Guest, deed: Callable[[Visit, Player], None]) -> Response:
    guest.change(lambda visit: deed(visit, visit.party.seated(guest.role)))
    return RedirectResponse(f"{guest.here}/players", 303)


def _authority(visit: Visit, role: str) -> str:
    """The role in whose name a visitor changes another."""
    if role in visit.roles and visit.party.player(role):
        return role
    return ORGANIZER if ORGANIZER in visit.roles else ""


def _set_address(guest: Guest, party: Party, player: Player, typed: str) -> None:
    if typed.strip() and not guest.room.hosting.relay:
        raise Refused("This server sends no mail.")
    party.set_address(player, typed)


def _try_address(guest: Guest, typed: str) -> None:
    """Trouble with mail keeps nobody from their seat."""
    try:
        _as_player(guest, lambda visit, me: _set_address(guest, visit.party, me, typed))
    except (Refused, TooFast) as refusal:
        notice = f"Your address is not saved: give it again on the Players page. {refusal}"
        _as_player(guest, lambda visit, me: visit.party.announce(notice, to=[me]))


def _whole_number(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise UmpireError(f"{quote(typed)} is not a whole number.") from None
