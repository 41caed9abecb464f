"""Every route of the club is tried by everyone. A route or a deed that is not in `RIGHTS` fails the first test."""

import io
import re
import sqlite3
from contextlib import closing
from itertools import product
from typing import NamedTuple
from zipfile import ZipFile

import pytest
from fastapi.routing import iter_route_contexts

from tests.web.club import PASSWORD, a_club, all_rows, words
from umpire.club import watch
from umpire.club.events import Event
from umpire.web.club import board, desk, events, games

# Ann plays Bob, and Cy is in the same events. Dora directs those, Odo directs another, and Mel is in nothing.
MEMBERS = "Ann", "Bob", "Cy", "Mel", "Odo", "Dora", "Root"
ANYONE, PLAYERS, ITS_DIRECTOR, DIRECTORS = ("visitor", *MEMBERS), ("Ann", "Bob"), ("Dora", "Root"), MEMBERS[4:]
SEEDING = b"p1,p2,result\nAnn,Cy,win\nAnn,Dee,win\nAnn,Bob,win\nCy,Dee,win\nCy,Bob,win\nDee,Bob,win\n"
RESULT = "results.csv", b"p1,p2,result\nAnn,Bob,draw\n"


class Right(NamedTuple):
    """`at` names the place in the club that fills the route's ids."""

    whose: tuple[str, ...]
    at: str = ""
    form: dict = {}  # noqa: RUF012


def desk_deed(at="cup", **form):
    return Right(ITS_DIRECTOR, at, form)


BOARD, EVENT, GAME = "/club/board/{listing_id}", "/club/events/{event_id}", "/club/games/{contest_id}/{number}"
RIGHTS = {
    **{f"GET /club{page}": Right(ANYONE) for page in ("", "/join", "/sign-in", "/forgot", "/reset", "/verify")},
    **{f"GET /club/{page}": Right(ANYONE) for page in ("board", "events", "ratings", "{what}.{kind}")},
    **{f"GET /club/{page}": Right(MEMBERS) for page in ("me", "members", "deadlines.ics")},
    "POST /club/join": Right(ANYONE, form={"name": "New", "address": "new@members.example", "password": PASSWORD}),
    "POST /club/sign-in": Right(ANYONE, form={"who": "Dee", "password": PASSWORD}),
    "POST /club/forgot": Right(ANYONE, form={"who": "Dee"}),
    "POST /club/reset": Right((), form={"token": "guess", "password": PASSWORD}),
    "POST /club/verify": Right((), form={"token": "guess"}),
    "POST /club/sign-out": Right(MEMBERS),
    "POST /club/me": Right(MEMBERS, form={"zone": "Asia/Tokyo"}),
    "POST /club/me/address": Right(MEMBERS, form={"address": "new@members.example", "password": PASSWORD}),
    "POST /club/me/password": Right(MEMBERS, form={"password": PASSWORD, "new-password": PASSWORD * 2}),
    "POST /club/me/verify": Right(("Mel",)),
    "POST /club/members/{number}/role": Right(("Root",), form={"role": "director"}),
    "POST /club/board": Right(MEMBERS, form={"title": "Go", "codes": "EV"}),
    f"GET {BOARD}": Right(ANYONE, "listing"),
    f"POST {BOARD}/accept": Right(MEMBERS[2:], "listing"),
    f"POST {BOARD}/gamemaster": Right(MEMBERS[2:], "listing"),
    f"POST {BOARD}/leave": Right(PLAYERS, "listing"),
    f"POST {BOARD}/start": Right(("Ann",), "listing"),
    f"POST {BOARD}/withdraw": Right(("Ann", "Root"), "listing"),
    "GET /club/events/new": Right(DIRECTORS),
    "POST /club/events": Right(DIRECTORS, form={"name": "Open", "title": "Go", "format": "swiss", "playoff": "4"}),
    f"GET {EVENT}": Right(ANYONE, "cup"),
    f"GET {EVENT}/{{what}}.{{kind}}": Right(ANYONE, "cup"),
    f"POST {EVENT}/enter": Right(MEMBERS, "empty"),
    f"POST {EVENT}/leave": Right(MEMBERS[:3], "cup"),
    f"POST {EVENT}/here": Right(MEMBERS[:3], "cup"),
    f"POST {EVENT}/return": Right(("Cy",), "league"),
    f"GET {EVENT}/desk": desk_deed(),
    f"POST {EVENT}/desk/start": desk_deed("unstarted"),
    f"POST {EVENT}/desk/pair": desk_deed("league", round="2"),
    f"POST {EVENT}/desk/add": desk_deed("unstarted", player="Mel"),
    f"POST {EVENT}/desk/withdraw": desk_deed(player="Bob"),
    f"POST {EVENT}/desk/reinstate": desk_deed("league", player="Cy"),
    f"POST {EVENT}/desk/heard": desk_deed(player="Bob"),
    f"POST {EVENT}/desk/swap": desk_deed(player="Ann", other="Cy"),
    f"POST {EVENT}/desk/deadline": desk_deed(day="2027-12-31"),
    f"POST {EVENT}/desk/holiday": desk_deed(first="2027-04-01", last="2027-04-10"),
    f"POST {EVENT}/desk/drop-holiday": desk_deed(first="2027-05-01", last="2027-05-10"),
    f"POST {EVENT}/desk/plan": desk_deed(days_a_round="30"),
    f"POST {EVENT}/desk/drop-scenario": desk_deed("unstarted", offer="0"),
    f"POST {EVENT}/desk/share": desk_deed(player="Odo"),
    f"POST {EVENT}/desk/announce": desk_deed(text="Play on."),
    f"POST {EVENT}/desk/end-league": desk_deed("league"),
    f"POST {EVENT}/desk/call-off": desk_deed(),
    "POST /club-files/events/{event_id}/scenarios": desk_deed(scenario_name="Hill"),
    "POST /club-files/events/{event_id}/results": desk_deed(file=RESULT),
    f"GET {GAME}": Right(ANYONE, "cup"),
    f"POST {GAME}/open": Right((*PLAYERS, *ITS_DIRECTOR), "playing", {"phrase": "spades"}),
    f"POST {GAME}/wish": Right(PLAYERS, "cup", {"about": "side", "choice": "1"}),
    f"POST {GAME}/report": Right(PLAYERS, "playing", {"result": "win:Ann"}),
    f"POST {GAME}/resign": Right(PLAYERS, "playing"),
    f"POST {GAME}/rule": desk_deed(result="win:Bob", how="adjudicated"),
    f"POST {GAME}/settle": desk_deed(),
    f"POST {GAME}/advance": desk_deed("drawn", player="Bob"),
    f"POST {GAME}/replay": desk_deed("drawn"),
    f"POST {GAME}/deadline": desk_deed(day="2027-12-31"),
    "POST /club-files/imports": Right(DIRECTORS, form={"title": "Go", "file": RESULT}),
    "GET /club/imports/{sheet_id}": Right(ANYONE, "sheet"),
    "POST /club/imports/{sheet_id}/remove": desk_deed("sheet"),
}
DEEDS = {
    BOARD: board.DEEDS,
    EVENT: events.DEEDS,
    f"{EVENT}/desk": desk.DEEDS,
    GAME: games.BY_PLAYERS | games.BY_DIRECTORS,
}


class World:
    def __init__(self, club):
        self.club, field = club, ("Ann", "Bob", "Cy", "Dee")
        self.people = {"visitor": club.visitor()} | {name: club[name] for name in MEMBERS}
        club.store.members.change("Mel", confirmed=False)
        club["Odo"].do("/club/events", name="Another", title="Go")
        self.places = places = {
            "sheet": club["Dora"].do("/club-files/imports", ("old.csv", SEEDING), title="Chess"),
            "listing": club["Ann"].do("/club/board", title="Diplomacy", seats="3"),
            "empty": club.event(start=False),
            "unstarted": club.event(*field, start=False, scenario_name="Hill"),
            "cup": club.event(*field, scenario_name="Hill", sides="chosen"),
            "playing": club.event(*field),
            "drawn": club.event(*field),
            "league": club.event(*field, format="round-robin"),
        }
        club["Bob"].do(f"{places['listing']}/accept")
        club["Dora"].do(f"{places['cup']}/desk/holiday", first="2027-05-01", last="2027-05-10")
        club["Dora"].do(club.game(places["drawn"], "Ann") + "/rule", result="draw")
        self.seat = club["Ann"].do(club.game(places["playing"], "Ann") + "/open", phrase="hearts")
        club["Ann"].do(f"{self.seat}/forget")
        club["Cy"].do(f"{places['league']}/leave")
        club.tend(days=1)
        self.saved, self.cookies = sqlite3.connect(":memory:"), {n: list(p.cookies.jar) for n, p in self.people.items()}
        with self._file() as file:
            file.backup(self.saved)

    def _file(self):
        return closing(sqlite3.connect(self.club.store.engine.url.database))

    def put_back(self):
        with self._file() as file:
            self.saved.backup(file)
        for name, person in self.people.items():
            person.cookies.clear()
            for cookie in self.cookies[name]:
                person.cookies.jar.set_cookie(cookie)

    def path(self, route, at, **parts):
        path, place = route.split()[1], self.places.get(at, "/").rpartition("/")[2]
        return re.sub(r"{\w+_id}", place, path).format(**{"number": 1, "what": "results", "kind": "csv"} | parts)

    def ask(self, name, route, at, form, **parts):
        person, path = self.people[name], self.path(route, at, **parts)
        if route.startswith("GET"):
            return person.get(path, params={"title": "Chess"} | form, follow_redirects=False)
        return person.submit(path, **form)

    def seen_by(self, name):
        """Every page and download, by its address."""
        seen = {}
        for route, at in ((route, right.at) for route, right in RIGHTS.items() if route.startswith("GET")):
            whats = "results", "standings" if at else "ratings"
            for what, kind in product(whats, ("csv", "xlsx")) if "{kind}" in route else [("", "")]:
                response = self.ask(name, route, at, {}, what=what, kind=kind)
                seen[response.url.path] = text_in(response)
        return seen


def text_in(response):
    if not response.content.startswith(b"PK"):
        return response.text
    with ZipFile(io.BytesIO(response.content)) as book:
        return "".join(book.read(name).decode() for name in book.namelist() if name.startswith("xl/"))


@pytest.fixture(scope="module")
def built(tmp_path_factory, mail_server):
    with a_club(f"sqlite:///{tmp_path_factory.mktemp('club')}/games.sqlite", mail_server) as club:
        world = World(club)
        with closing(world.saved):
            yield world


@pytest.fixture
def world(built):
    built.put_back()
    return built


def test_every_route_and_deed_has_an_expectation(world):
    routes = set()
    for route in iter_route_contexts(world.club.app.routes):
        if route.path.startswith("/club"):
            stem = route.path.removesuffix("/{name}")
            paths = [stem] if stem == route.path else [f"{stem}/{deed}" for deed in DEEDS[stem]]
            routes |= {f"{method} {path}" for method in route.methods for path in paths}
    assert routes == set(RIGHTS)


@pytest.mark.parametrize("route", RIGHTS)
def test_a_route_serves_those_it_is_for_and_nobody_else(world, route):
    (whose, at, form), before = RIGHTS[route], all_rows(world.club.store)
    for name in (name for name in ANYONE if name not in whose):
        response = world.ask(name, route, at, form)
        is_sent_to_sign_in = name == "visitor" and response.headers.get("location", "").startswith("/club/sign-in")
        assert is_sent_to_sign_in or response.status_code in ((403, 422) if whose else (400,)), name
    assert all_rows(world.club.store) == before
    for name in whose:
        response = world.ask(name, route, at, form)
        assert response.status_code in ((200,) if route.startswith("GET") else (200, 303)), (name, words(response))
        if route.startswith("POST"):
            assert all_rows(world.club.store) != before, name
            world.put_back()
    assert all_rows(world.club.store) == before


@pytest.mark.parametrize("name", ANYONE)
def test_addresses_are_seen_only_by_oneself_opponents_and_the_director(world, name):
    shown = "".join(world.seen_by(name).values())
    shown += world.people[name].get(world.club.game(world.places["playing"], "Ann")).text
    others = ("Ann", "Bob", "Cy", "Dee") if name in ITS_DIRECTOR else PLAYERS if name in PLAYERS else ()
    assert set(re.findall(r"(\w+)@members\.example", shown)) == {each.lower() for each in {name, *others} - {"visitor"}}
    assert world.seat.split("/")[2] not in shown
    assert "argon2" not in shown


def test_a_seat_opens_for_its_player_alone(world):
    game, room = world.club.game(world.places["playing"], "Ann"), world.seat.removesuffix("/1")
    for name in "Ann", "Bob", "Dora":
        world.people[name].do(f"{game}/open")
    opened = product(ANYONE, ("1", "2", "watch", "organizer"))
    assert [(name, role) for name, role in opened if world.people[name].get(f"{room}/{role}").status_code != 403] == [
        ("Ann", "1"),
        ("Bob", "2"),
        ("Dora", "watch"),
    ]


def those_who_notice(world, names, change):
    before = {name: world.seen_by(name) for name in names}
    change()
    return [name for name in names if world.seen_by(name) != before[name]]


def test_a_wish_is_seen_only_by_whoever_made_it(world):
    def wish(choice):
        world.people["Ann"].do(world.club.game(world.places["cup"], "Ann") + "/wish", about="side", choice=choice)

    wish("0")
    assert those_who_notice(world, ("Ann", "Bob", "Dora"), lambda: wish("1")) == ["Ann"]


def test_who_is_silent_is_seen_only_by_the_director(world):
    def silence(event):
        event.entrant("Bob").asked_on, event.entrant("Bob").nudges = event.today, watch.SILENT

    def change():
        world.club.store.contests.change(world.places["cup"].split("/")[3], Event, silence)

    assert those_who_notice(world, ("Ann", "Odo", "Dora"), change) == ["Dora"]


ODD = "9" * 5000, "\0", "", "9999-12-31"


@pytest.mark.parametrize("route", [route for route, right in RIGHTS.items() if right.form and right.whose])
def test_odd_fields_are_no_fault_of_ours(world, route):
    whose, at, form = RIGHTS[route]
    for field, odd in product(form, ODD):
        value = ("odd.csv", odd.encode()) if field == "file" else odd
        status = world.ask(whose[0], route, at, form | {field: value}).status_code
        assert status < 500, (field, odd[:20])
        if status < 400:
            world.put_back()


@pytest.mark.parametrize(
    ("path", "sound", "fields"),
    [
        ("/club/board", {"title": "Go"}, "seats scenario rounds"),
        ("/club/board", {"scenario": "odc/first-contact"}, "options balance-1 seats"),
        ("/club/events", {"name": "Open", "title": "Go"}, "zone days-a-round swiss-rounds seeding"),
    ],
)
def test_odd_choices_are_refused(world, path, sound, fields):
    before = all_rows(world.club.store)
    for field, odd in product(fields.split(), ("9" * 5000, "\0", "own/\0" * 20)):
        assert 400 <= world.people["Dora"].submit(path, **sound | {field: odd}).status_code < 500, (field, odd[:20])
    assert all_rows(world.club.store) == before


@pytest.mark.parametrize("route", [route for route in RIGHTS if "_id}" in route or "{number}" in route])
def test_an_id_of_nothing_or_of_another_kind_is_not_found(world, route):
    _, at, form = RIGHTS[route]
    here = world.path(route, at)
    paths = [world.path(route, at, number=odd) for odd in ("0", "9" * 30, "%00") if "{number}" in route]
    if at:
        wrong = world.places["cup" if at == "sheet" else "sheet"].split("/")[3]
        paths += [here.replace(world.places[at].split("/")[3], odd) for odd in (wrong, "%00", "9" * 99)]
    for path in paths:
        root = world.people["Root"]
        response = root.get(path) if route.startswith("GET") else root.submit(path, **form)
        assert response.status_code in (400, 404), path
