"""A club with a clock that tests move, and its people, each with a browser's cookies."""

import re
from contextlib import closing, contextmanager
from html import unescape
from unittest.mock import patch

from argon2 import PasswordHasher
from fastapi.testclient import TestClient
from sqlalchemy import select

from tests.online.support import Clock, text_of
from umpire.club.contests import Contest
from umpire.post.clerk import tend_games
from umpire.post.club_clerk import tend_club
from umpire.post.postman import Postman
from umpire.post.smtp import Relay
from umpire.store import passwords
from umpire.store.database import connect
from umpire.store.schema import metadata
from umpire.store.store import Store
from umpire.web.app import create_app
from umpire.web.club.access import COOKIE
from umpire.web.hosting import Hosting

SITE, PASSWORD = "http://127.0.0.1:8765/", "a few plain words"
ROLES = {"Dora": "director", "Odo": "director", "Root": "administrator"}


def cheap_hashes():
    return patch.object(passwords, "HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))


def all_rows(store):
    with store.engine.connect() as db:
        return {t.name: db.execute(select(t).order_by(*t.primary_key)).all() for t in metadata.sorted_tables}


def words(response):
    return " ".join(unescape(re.sub("<[^>]*>", " ", response.text.partition("<main")[2])).split())


def token_in(mail):
    return re.search(r"/club/(?:reset|verify)#([\w-]+)", text_of(mail))[1]


class Person(TestClient):
    def __init__(self, app, name="", client="10.0.0.1"):
        super().__init__(app, base_url=SITE, follow_redirects=False, client=(client, 1))
        self.name = name

    def submit(self, path, file=None, **form):
        fields = {name.replace("_", "-"): value for name, value in form.items()}
        return self.post(path, data=fields, files=file and {"file": file})

    def do(self, path, file=None, **form):
        """Sends a form that must be taken, and returns where it leads."""
        response = self.submit(path, file, **form)
        assert response.status_code == 303, words(response)
        return response.headers["location"]

    def read(self, path):
        response = self.get(path, follow_redirects=True)
        assert response.status_code == 200, words(response)
        return words(response)

    @property
    def is_signed_in(self):
        return self.get("/club/me").status_code == 200


class Club:
    """Nothing happens in the background: `tend` does the clerk's round. `club["Ann"]` is a member, signed in."""

    def __init__(self, store, mail, **hosting):
        self.store, self.clock, self.server = store, store.clock, mail
        self.relay = mail and Relay.at(mail.url, "umpire@example.org")
        self.app = create_app(store, Hosting(site=SITE, relay=self.relay, **hosting))
        self.people = {}

    def __getitem__(self, name):
        if name not in self.people:
            members, address = self.store.members, f"{re.sub('[^a-z]', '', name.lower())}@members.example"
            members.add(name, address, PASSWORD, role=ROLES.get(name, "member"))
            members.confirm(name)
            self.people[name] = Person(self.app, name)
            self.people[name].cookies.set(COOKIE, members.issue(name, "session"), "127.0.0.1")
        return self.people[name]

    def visitor(self, client="10.0.0.1"):
        return Person(self.app, client=client)

    def tend(self, **span):
        self.clock.advance(**span)
        tend_games(self.store)
        tend_club(self.store)

    def mail(self):
        """Empties the outbox, and gives what arrived."""
        Postman(self.store, self.relay, SITE).deliver()
        arrived, self.server.inbox = self.server.inbox, []
        return arrived

    def contest(self, path):
        return self.store.contests.read(path.split("/")[3], Contest)

    def event(self, *entrants, start=True, **form):
        """Dora directs it. Returns its address."""
        here = self["Dora"].do("/club/events", **{"name": "Cup", "title": "Chess"} | form).removesuffix("/desk")
        for name in entrants:
            self[name].do(f"{here}/enter")
        if start:
            self["Dora"].do(f"{here}/desk/start")
        return here

    def match(self, owner="Ann", other="Bob", **form):
        """Returns the address of its game."""
        listing = self[owner].do("/club/board", **(form or {"title": "Chess"}))
        self[other].do(f"{listing}/accept")
        return self.game(listing, owner)

    def game(self, path, name):
        """The address of a player's latest game in a contest."""
        *_, fixture = (each for each in self.contest(path).fixtures if name in each.players)
        return f"/club/games/{path.split('/')[3]}/{fixture.number}"


@contextmanager
def a_club(database, mail=None, **hosting):
    with cheap_hashes(), closing(Store(connect(None, database), Clock())) as store:
        yield Club(store, mail, **hosting)
