"""The lab's pages, with real runs."""

import os
import re
import sqlite3
import time
from contextlib import closing
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient

import umpire
from tests.table.phone import Page, from_a_scenario
from tests.web.support import ROOT, against, played_until
from umpire.core.errors import TooFast
from umpire.store import open_store
from umpire.store.results import peoples_games
from umpire.web.app import create_app

LAB = "/lab/odc/first-contact"


def progress_of(client, run, until):
    deadline = time.monotonic() + 180
    while not until(progress := client.get(f"/api{run}").json()):
        assert time.monotonic() < deadline, progress
        time.sleep(0.1)
    return progress


@pytest.fixture
def priorities(monkeypatch):
    """Notes how a run's priority is set, and leaves it alone: or the other tests would starve it."""
    monkeypatch.setattr(os, "setpriority", lambda *asked: noted.append(asked[-1]))
    noted = []
    return noted


def test_a_run_waits_its_turn_is_cancelled_and_the_next_ends_in_a_report(client, store, priorities):
    store.add(played_until(against("rush"), lambda game: game.result))
    long = client.post(LAB, data={"games": 2000}).url.path
    short = client.post(LAB, data={"games": 8, "variant-0": "turns=2", "balance": "true"}).url.path
    assert progress_of(client, long, lambda now: now["done"])["games"] == 2000
    assert client.get(f"/api{short}").json()["stage"] == "Waiting for an earlier run"
    assert client.get(f"{long}/report.html").status_code == 404
    assert "This run was cancelled" in client.post(f"{long}/cancel").text

    assert progress_of(client, short, lambda now: now["status"] != "going")["status"] == "finished"
    assert priorities == [19, 19]
    report = client.get(f"{short}/report.html")
    assert report.headers["content-security-policy"].count("default-src 'none'") == 1
    assert f'href="{short}"' in report.text
    assert f'href="{short}"' not in client.get(f"{short}/report.html?download=true").text
    parts = Page(report.text).parts
    assert "turns: 2" in parts["variants"].label
    assert "British: a person, against the computer" in parts["people"].label
    forms = [each.attributes["action"] for each in Page(client.get(short).text).elements if each.tag == "form"]
    assert client.post(forms[-1]).url.path.endswith("/replay")
    assert client.post(f"/scenarios/balanced/{short.split('/')[-1]}").url.path.startswith("/editor/own/")
    assert short in client.get(LAB).text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"games": "2001"}, "2,?000"),
        ({"games": "many"}, "games"),
        ({"first-bot": "genius"}, "Unknown bot"),
        ({"variant-0": "morale=maybe"}, "cannot be played"),
        ({"variant-0": "tests/lab/mirror.yaml"}, "Unknown scenario"),
    ],
)
def test_a_bad_question_starts_no_run(client, store, fields, cause):
    response = client.post(LAB, data=fields)
    assert (response.is_client_error, bool(re.search(cause, response.text))) == (True, True)
    assert store.runs.listed(None) == []


def test_the_line_has_a_limit_and_a_run_that_went_down_with_its_server_leaves_it(store, monkeypatch):
    first, *_ = (store.runs.add("Mill", "odc/crossroads", "", "browser") for _ in range(4))
    with pytest.raises(TooFast):
        store.runs.add("Mill", "odc/crossroads", "", "browser")
    later = store.clock() + timedelta(minutes=1)
    monkeypatch.setattr(store.runs, "_clock", lambda: later)
    assert store.runs.is_next(store.runs.add("Mill", "odc/crossroads", "", "another"))
    assert store.runs.find(first).words == "The server stopped before this run ended."
    assert len(store.runs.listed("another")) == 1


def test_people_s_games_are_those_that_people_finished(client, store):
    def finished(game):
        store.add(played_until(game, lambda game: game.result))

    finished(against("rush"))
    finished(umpire.new_game("odc/first-contact", options={"morale": "on"}))
    finished(umpire.new_game("odc/first-contact", players={"British": "rush", "Germans": "rush"}))
    store.add(against("rush"))
    from_a_scenario(client, "odc/first-contact").tap("Call time", "End the game")
    from_a_scenario(client, "odc/crossroads").tap("Call time", "End the game")
    games = peoples_games(store.engine, umpire.load_scenario("odc/first-contact"))
    both = "British", "Germans"
    assert [(game.people, game.is_the_same) for game in games] == [(both, True), (both, False), (both[:1], True)]


@pytest.mark.parametrize("dump", sorted(ROOT.glob("tests/store/samples/*.sql"))[3:], ids=lambda path: path.stem)
def test_a_report_stored_under_each_schema_version_is_served(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
        database.executescript(dump.read_text("utf-8"))
    with closing(open_store(tmp_path)) as store:
        client, (run,) = TestClient(create_app(store), base_url="http://127.0.0.1"), store.runs.listed(None)
        assert "One-sided: British" in client.get(f"/reports/{run.id}").text
        assert "Balance report" in client.get(f"/reports/{run.id}/report.html").text
