"""An event's director's desk: what waits, and every tool."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response, UploadFile
from starlette.concurrency import run_in_threadpool

from umpire.club import deadlines, desk_work, directing, entering, rounds
from umpire.club.calendars import Holiday
from umpire.club.estimates import estimates
from umpire.club.events import FORMATS, Event
from umpire.club.members import Member
from umpire.club.ratings import SYSTEMS, rate
from umpire.club.results_files import read_rows
from umpire.core.errors import Refused, UmpireError
from umpire.store.tries import Limit
from umpire.web.browsers import Browser
from umpire.web.club import offers, typed
from umpire.web.club.access import Signed, check_directs, club_page, deed_named, on_to
from umpire.web.club.typed import Fields
from umpire.web.room import MOST_FORM_FIELDS, Form, InRoom, Room

MOST_OFFERS = 60
CHANGED_IN_PLAY = "days_a_round", "check_in_days", "pairing"
MESSAGES = Limit(10, 24 * 60, "messages to one tournament's players")

router = APIRouter()


@dataclass(frozen=True)
class Order:
    """What a director has asked for, on a form."""

    room: Room
    event: Event
    by: str
    form: Fields

    def member(self, field: str = "player") -> Member:
        return self.room.store.members.named(self.form.get(field, ""))

    @property
    def holiday(self) -> Holiday:
        return Holiday(first=typed.day(self.form, "first"), last=typed.day(self.form, "last"))


def _start(order: Order) -> None:
    ratings = rate(order.room.store.contests.results(order.event.title), order.event.plan.system).now
    rounds.start(order.event, ratings, secrets.SystemRandom(), order.by)


def _replan(order: Order) -> None:
    event, plan = order.event, typed.plan(order.form, order.event.plan)
    if event.has_started and plan != event.plan.model_copy(update={n: getattr(plan, n) for n in CHANGED_IN_PLAY}):
        raise Refused("Once play has started, only the days of later rounds, the check-ins and who pairs can change.")
    was, event.plan = event.plan.model_dump(), plan
    event.about = typed.paragraphs({"about": event.about} | dict(order.form), "about", "The description")
    if changes := [f"{name} {now}".replace("-", " ") for name, now in plan.model_dump().items() if now != was[name]]:
        event.note(f"The plan changes: {', '.join(changes)}.", order.by)


def _drop_scenario(order: Order) -> None:
    if order.event.has_started or not order.event.offers:
        raise Refused("A scenario can be dropped only before play starts.")
    offer = order.event.offers.pop(typed.number(order.form, "offer", 0, len(order.event.offers) - 1))
    order.event.note(f"{offer.name} is dropped.", order.by)


def _share(order: Order) -> None:
    if not (other := order.member()).may_direct:
        raise Refused(f"{other.name} is not a director. An administrator appoints those.")
    if other.name not in order.event.directors:
        order.event.directors.append(other.name)
        order.event.note(f"{other.name} also directs.", order.by)


def _announce(order: Order) -> None:
    if not (text := typed.paragraphs(order.form, "text", "The message")):
        raise UmpireError("The message is empty.")
    order.event.note(text, order.by)
    order.event.write(order.event.active, f"From {order.by}", text)


DEEDS: dict[str, Callable[[Order], None]] = {
    "start": _start,
    "pair": lambda o: rounds.pair(o.event, typed.number(o.form, "round", 1, 9999), o.by),
    "add": lambda o: entering.admit(o.event, o.member().name, o.by),
    "withdraw": lambda o: entering.withdraw(o.event, o.member().name, o.by),
    "reinstate": lambda o: entering.reinstate(o.event, o.member().name, o.by),
    "heard": lambda o: directing.heard_from(o.event, o.member().name, o.by),
    "swap": lambda o: directing.swap(o.event, o.member().name, o.member("other").name, o.by),
    "deadline": lambda o: deadlines.set_deadline(o.event, typed.day(o.form, "day"), o.by),
    "holiday": lambda o: deadlines.set_aside(o.event, o.holiday, o.by),
    "drop-holiday": lambda o: deadlines.drop_holiday(o.event, o.holiday, o.by),
    "plan": _replan,
    "drop-scenario": _drop_scenario,
    "share": _share,
    "announce": _announce,
    "end-league": lambda o: directing.end_the_league(o.event, o.by),
    "call-off": lambda o: directing.call_off(o.event, o.by),
}


@router.get("/club/events/{event_id}/desk")
def desk(room: InRoom, browser: Browser, me: Signed, event_id: str) -> Response:
    check_directs(me, event := room.store.contests.read(event_id, Event))
    return club_page(
        "desk",
        me,
        id=event_id,
        event=event,
        waiting=desk_work.waiting(event),
        wait=rounds.wait_for(event),
        league_goes_on=event.has_started and rounds.league_goes_on(event),
        addresses=room.store.members.addresses(event.names()),
        unreached=room.store.members.unreached(event.active),
        members=[member.name for member in room.store.members.all()],
        estimates=estimates(event.plan, len(event.entrants)),
        formats=FORMATS,
        systems=SYSTEMS,
        scenarios=offers.choices(room, browser),
    )


@router.post("/club/events/{event_id}/desk/{name}")
def do(room: InRoom, me: Signed, event_id: str, name: str, form: Form) -> Response:
    deed = deed_named(name, DEEDS)
    if deed is _announce:
        check_directs(me, room.store.contests.read(event_id, Event))
        room.store.members.spend(MESSAGES, event_id)
    return _direct(room, me, event_id, lambda event: deed(Order(room, event, me.name, form)))


@router.post("/club-files/events/{event_id}/scenarios")
async def add_scenario(room: InRoom, request: Request, me: Signed, event_id: str) -> Response:
    async with request.form(max_files=1, max_fields=MOST_FORM_FIELDS) as sent:
        form, file = {name: value for name, value in sent.items() if isinstance(value, str)}, sent.get("file")
        house_rules = (
            (await file.read(), file.filename) if file and not isinstance(file, str) and file.filename else None
        )

    def add(event: Event) -> None:
        if len(event.offers) >= MOST_OFFERS or not (offered := offers.offer_in(room, form, house_rules)):
            raise Refused(f"Choose one of our scenarios, or name another. A tournament has up to {MOST_OFFERS}.")
        event.offers.append(offered.offer)
        event.note(f"{offered.offer.name} is on offer, in games that are paired from now on.", me.name)

    return await run_in_threadpool(_direct, room, me, event_id, add)


@router.post("/club-files/events/{event_id}/results")
def enter_results(room: InRoom, me: Signed, event_id: str, file: UploadFile) -> Response:
    check_directs(me, room.store.contests.read(event_id, Event))
    rows = read_rows(file.file.read(), file.filename or "The file")
    return _direct(room, me, event_id, lambda event: directing.enter_results(event, rows, me.name))


def _direct(room: Room, me: Member, event_id: str, deed: Callable[[Event], object]) -> Response:
    def as_its_director(event: Event) -> None:
        check_directs(me, event)
        deed(event)

    room.store.contests.change(event_id, Event, as_its_director)
    return on_to(f"events/{event_id}/desk")
