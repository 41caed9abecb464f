"""Joining the club, signing in, and a member's own account."""

import re
from contextlib import suppress
from typing import get_args

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from umpire.club.calendars import zone_named, zones
from umpire.club.contests import NotYours
from umpire.club.members import Member, Role
from umpire.core.errors import Refused, TooFast, UmpireError
from umpire.core.names import find
from umpire.store import club_seats
from umpire.store.members import JOININGS, DeadPass, Purpose, WrongPassword
from umpire.web.browsers import Browser, knows_password, set_cookie
from umpire.web.club.access import COOKIE, Administrator, Anyone, Signed, club_page, on_to
from umpire.web.limits import client_of
from umpire.web.room import Form, InRoom, Room

NO_MAIL = "This server sends no mail. Ask its host, who can set a password with 'umpire club password'."

router = APIRouter(prefix="/club")


@router.get("/join")
def join_page(room: InRoom, request: Request, me: Anyone) -> Response:
    if not knows_password(request, room.hosting.password):
        return RedirectResponse("/password?then=/club/join", 303)
    return club_page("join", me, zones=zones(), typed={}, fault="")


@router.post("/join")
def join(room: InRoom, request: Request, me: Anyone, form: Form, then: str = "") -> Response:
    """A form that is refused comes back as it was typed, less its password."""
    if not knows_password(request, room.hosting.password):
        raise NotYours("Joining this club needs the host's password.")
    if room.hosting.is_public:
        room.store.members.spend(JOININGS, client_of(request))
    name, address, password, number = (form.get(field, "") for field in ("name", "address", "password", "number"))
    try:
        member = room.store.members.add(name, address, password, zone=form.get("zone") or "UTC", number=number)
    except UmpireError as fault:
        return club_page("join", me, 400, zones=zones(), typed=form, fault=str(fault))
    _ask_to_verify(room, member)
    return _admit(room, request, member, then)


@router.get("/sign-in")
def sign_in_page(me: Anyone, then: str = "") -> Response:
    return club_page("sign_in", me, who="", fault="", then=_within_the_club(then))


@router.post("/sign-in")
def sign_in(room: InRoom, request: Request, me: Anyone, form: Form, then: str = "") -> Response:
    try:
        member = room.store.members.check_password(form.get("who", ""), form.get("password", ""), client_of(request))
    except WrongPassword as fault:
        return club_page("sign_in", me, 403, who=form.get("who", ""), fault=str(fault), then=_within_the_club(then))
    return _admit(room, request, member, then)


@router.post("/sign-out")
def sign_out(room: InRoom, request: Request, browser: Browser, me: Signed) -> Response:
    """The browser also loses its keys to the member's games, in case the computer is shared."""
    for party_id, _ in club_seats.rooms_of(room.store, me.name):
        room.store.parties.forget(party_id, browser)
    room.store.members.cancel(request.cookies[COOKIE])
    set_cookie(request, COOKIE, "")
    return on_to("")


@router.get("/forgot")
def forgot_page(room: InRoom, me: Anyone) -> Response:
    return club_page("forgot", me, is_sent=False, no_mail="" if room.hosting.relay else NO_MAIL)


@router.post("/forgot")
def forgot(room: InRoom, request: Request, me: Anyone, form: Form) -> Response:
    if not room.hosting.relay:
        raise Refused(NO_MAIL)
    room.store.members.ask_to_reset(form.get("who", ""), client_of(request))
    return club_page("forgot", me, is_sent=True, no_mail="")


@router.get("/reset")
def reset_page(me: Anyone) -> Response:
    return club_page("pass", me, purpose="reset", token="", fault="")


@router.post("/reset")
def reset(room: InRoom, request: Request, me: Anyone, form: Form) -> Response:
    """The link came by mail, so it also confirms the address."""
    member = _holder(room, form, "reset")
    try:
        club_seats.set_password(room.store, member.name, form.get("password", ""))
    except UmpireError as fault:
        return club_page("pass", me, 400, purpose="reset", token=form["token"], fault=str(fault))
    _confirm(room, member)
    return _admit(room, request, member, "")


@router.get("/verify")
def verify_page(me: Anyone) -> Response:
    """It takes a press of a button, which a mail scanner does not make."""
    return club_page("pass", me, purpose="verify", token="", fault="")


@router.post("/verify")
def verify(room: InRoom, me: Anyone, form: Form) -> Response:
    _confirm(room, _holder(room, form, "verify"))
    return club_page("pass", me, purpose="verified", token="", fault="")


@router.get("/me")
def account_page(room: InRoom, me: Signed) -> Response:
    return club_page("account", me, zones=zones(), has_mail=bool(room.hosting.relay))


@router.post("/me")
def change_account(room: InRoom, me: Signed, form: Form) -> Response:
    room.store.members.change(me.name, zone=zone_named(form.get("zone", me.zone)), wants_mail="wants-mail" in form)
    if me.wants_mail != ("wants-mail" in form):
        club_seats.redirect_mail(room.store, me.name)
    return on_to("me")


@router.post("/me/address")
def change_address(room: InRoom, request: Request, me: Signed, form: Form) -> Response:
    """Whoever has the address can reset the password, so a change needs the password."""
    room.store.members.check_password(me.name, form.get("password", ""), client_of(request))
    room.store.members.set_address(me, form.get("address", ""))
    club_seats.redirect_mail(room.store, me.name)
    _ask_to_verify(room, room.store.members.named(me.name))
    return on_to("me")


@router.post("/me/verify")
def verify_again(room: InRoom, me: Signed) -> Response:
    if not room.hosting.relay or me.confirmed:
        raise Refused("Your address is confirmed." if me.confirmed else "This server sends no mail.")
    room.store.members.ask_to_verify(me)
    return on_to("me")


@router.post("/me/password")
def change_password(room: InRoom, request: Request, me: Signed, form: Form) -> Response:
    room.store.members.check_password(me.name, form.get("password", ""), client_of(request))
    club_seats.set_password(room.store, me.name, form.get("new-password", ""))
    return _admit(room, request, me, "/club/me")


@router.get("/members")
def members_page(room: InRoom, me: Signed) -> Response:
    listed = [(member.number, member.name, member.role) for member in room.store.members.all()]
    return club_page("members", me, members=listed, roles=get_args(Role))


@router.post("/members/{number}/role")
def appoint(room: InRoom, _me: Administrator, number: str, form: Form) -> Response:
    members = room.store.members
    members.change(members.named(number).name, role=find(form.get("role", ""), get_args(Role), "role"))
    return on_to("members")


def _ask_to_verify(room: Room, member: Member) -> None:
    """If the limits on mail to strangers are reached, the member can ask again later."""
    if room.hosting.relay and not member.confirmed:
        with suppress(TooFast):
            room.store.members.ask_to_verify(member)


def _confirm(room: Room, member: Member) -> None:
    room.store.members.confirm(member.name)
    club_seats.redirect_mail(room.store, member.name)


def _holder(room: Room, form: dict[str, str], purpose: Purpose) -> Member:
    if member := room.store.members.holder(form.get("token", ""), purpose):
        return member
    raise DeadPass


def _admit(room: Room, request: Request, member: Member, then: str) -> Response:
    """Always with a new pass, so that nobody can plant one beforehand."""
    room.store.members.cancel(request.cookies.get(COOKIE, ""))
    set_cookie(request, COOKIE, room.store.members.issue(member.name, "session"))
    return RedirectResponse(_within_the_club(then) or "/club", 303)


def _within_the_club(path: str) -> str:
    return path if re.fullmatch("/club(/[a-z0-9.-]+)*", path) else ""
