from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from tests.online.support import MailServer
from tests.web.club import a_club
from tests.web.support import Player
from umpire.store import open_store
from umpire.web.app import create_app


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path)) as store:
        yield store


@pytest.fixture
def client(store):
    with TestClient(create_app(store), base_url="http://127.0.0.1:8765") as client:
        yield client


@pytest.fixture
def sit(client, store):
    """Store a game, and take its first seat."""
    return lambda game: Player(client, store.add(game), game.seats[0])


@pytest.fixture(scope="module")
def mail_server():
    with MailServer() as server:
        yield server


@pytest.fixture
def club(new_database, mail_server):
    with a_club(new_database("sqlite"), mail_server) as club:
        yield club
