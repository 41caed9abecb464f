"""Tournaments, as anyone sees them and as their players take part."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter, Request, Response

from umpire.club import entering
from umpire.club.calendars import deadline_in, zone_named, zones
from umpire.club.estimates import estimates
from umpire.club.events import FORMATS, MOST_ENTRANTS, Event, Plan
from umpire.club.ratings import SYSTEMS
from umpire.club.results_files import results_rows
from umpire.web.browsers import Browser
from umpire.web.club import crosstables, offers, typed
from umpire.web.club.access import Anyone, Director, Signed, club_page, deed_named, on_to
from umpire.web.club.brackets import brackets_of
from umpire.web.room import Form, InRoom
from umpire.web.showing import spreadsheet

USUAL_FIELD = 16

router = APIRouter(prefix="/club/events")

DEEDS: dict[str, Callable[[Event, str], None]] = {
    "enter": entering.sign_up,
    "leave": lambda event, name: entering.withdraw(event, name, name),
    "here": lambda event, name: event.hear_from(name),
    "return": entering.ask_back,
}


@router.get("")
def events(room: InRoom, me: Anyone) -> Response:
    is_run = any(member.is_administrator for member in room.store.members.all())
    return club_page("events", me, events=room.store.contests.listed("event"), has_an_administrator=is_run)


@router.get("/new")
def new_event_page(room: InRoom, request: Request, browser: Browser, me: Director) -> Response:
    """Asking for an estimate sends the whole form here, and it comes back as it was typed."""
    form = {"field": str(USUAL_FIELD), **request.query_params}
    plan, field = typed.plan(form, Plan()), typed.number(form, "field", 2, MOST_ENTRANTS)
    choices = {"formats": FORMATS, "systems": SYSTEMS, "zones": zones(), "scenarios": offers.choices(room, browser)}
    estimated = {"field": field, "estimates": estimates(plan, field)}
    return club_page(
        "new_event", me, plan=plan, typed=form, titles=room.store.contests.titles(), **choices, **estimated
    )


@router.post("")
def open_event(room: InRoom, me: Director, form: Form) -> Response:
    offered = offers.offer_in(room, form)
    event = Event(
        name=typed.heading(form.get("name", ""), "The tournament's name"),
        title=typed.heading(form.get("title", "").strip() or (offered.title if offered else ""), "The game's title"),
        zone=zone_named(form.get("zone") or me.zone),
        is_rated="unrated" not in form,
        directors=[me.name],
        offers=[offered.offer] if offered else [],
        about=typed.paragraphs(form, "about", "The description"),
        plan=typed.plan(form, Plan()),
        now=room.store.clock(),
    )
    event.note("Sign-up opens.", me.name)
    return on_to(f"events/{room.store.contests.add(event)}/desk")


@router.get("/{event_id}")
def event_page(room: InRoom, me: Anyone, event_id: str) -> Response:
    event = room.store.contests.read(event_id, Event)
    return club_page(
        "event",
        me,
        id=event_id,
        event=event,
        entrant=event.entrant(me.name) if me and me.name in event.names() else None,
        formats=FORMATS,
        estimates=estimates(event.plan, len(event.entrants)),
        tables=[crosstables.of(event, group) for group in event.groups] if event.has_started else [],
        brackets=brackets_of(event, f"/club/games/{event_id}"),
        deadline_in=deadline_in,
    )


@router.get("/{event_id}/{what}.{kind}")
def download(
    room: InRoom, _me: Anyone, event_id: str, what: Literal["results", "standings"], kind: Literal["csv", "xlsx"]
) -> Response:
    event = room.store.contests.read(event_id, Event)
    rows = results_rows(event.results()) if what == "results" else crosstables.standings_rows(event)
    return spreadsheet({what.title(): rows}, event.name, what, kind=kind)


@router.post("/{event_id}/{name}")
def do(room: InRoom, me: Signed, event_id: str, name: str) -> Response:
    deed = deed_named(name, DEEDS)
    room.store.contests.change(event_id, Event, lambda event: deed(event, me.name))
    return on_to(f"events/{event_id}")
