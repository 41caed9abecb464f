import gc
import os
import secrets

import psycopg
import pytest
from hypothesis import settings

from benchmarks.postgres import postgres_server, programs
from tests.duel.ruleset import DUEL
from umpire.game.ruleset import rulesets

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The garbage collector would otherwise go through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def duel(monkeypatch):
    """Registers the test-only ruleset, as its entry point would."""
    monkeypatch.setitem(rulesets(), "duel", DUEL)
    return DUEL


@pytest.fixture(scope="session")
def postgres():
    if not (installed := programs()):
        (pytest.fail if os.environ.get("UMPIRE_TEST_POSTGRES") else pytest.skip)("PostgreSQL is not installed")
    with postgres_server(installed) as url:
        yield url


@pytest.fixture
def new_database(request, tmp_path_factory):
    """Makes an empty database of a kind, and gives its URL."""

    def make(kind):
        if kind == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('database')}/games.sqlite"
        url, name = request.getfixturevalue("postgres"), f"test_{secrets.token_hex(8)}"
        with psycopg.connect(url, autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name}")
        return f"{url.rpartition('/')[0]}/{name}"

    return make


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, new_database):
    return new_database(request.param)
