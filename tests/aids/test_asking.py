"""`umpire print`, and the print page."""

import sys
from contextlib import closing
from threading import Event, Thread

import pypdfium2
import pytest
from fastapi.testclient import TestClient

import umpire
from tests.aids.sheets import count_of, words_on
from umpire.cli import main
from umpire.store import open_store
from umpire.web import printing
from umpire.web.app import create_app
from umpire.web.hosting import Hosting
from umpire.web.limits import Allowance

PDF = "/print/odc/aids.pdf"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(command):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["umpire", "print", *command.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(open_store(tmp_path_factory.mktemp("games"))) as store:
        yield store


@pytest.fixture(scope="module")
def client(store):
    with TestClient(create_app(store, Hosting(host="0.0.0.0")), base_url="http://127.0.0.1:8765") as client:
        yield client


def test_the_command_prints_the_parts_named(run, tmp_path):
    (tmp_path / "club.yaml").write_text("air: {area: {centimeters: [5, 7]}}")
    asked = (
        "ODC -o a.pdf --parts templates,markers --paper letter --measure cm --house-rules club.yaml --option hidden=on"
    )
    assert run(asked) == (0, "Wrote a.pdf for Letter paper: markers and templates.\n", "")
    markers, templates = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())
    assert "Hidden" in words_on(markers)
    assert count_of(templates, 50, 70)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("odc/crossraods -o a.pdf", "Did you mean odc/crossroads?"),
        ("odc -o a.pdf --paper a3", "Unknown paper 'a3'"),
        ("odc -o a.pdf --parts map", "Unknown part 'map'"),
        ("odc -o a.pdf --parts rosters", "needs a scenario"),
        ("odc -o a.pdf --parts pocket", "has no pocket charts to print"),
        ("odc -o a.pdf --measure feet", "Unknown measure 'feet'"),
        ("odc -o a.pdf --option morale=maybe", "maybe"),
        ("odc -o club.yaml", "ends in .pdf"),
        ("odc -o nowhere/a.pdf --parts markers", "Cannot write"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(run, tmp_path, command, message):
    status, output, errors = run(command)
    assert (status, output, list(tmp_path.iterdir())) == (2, "", [])
    assert message in errors


def test_the_page_offers_what_there_is_to_print(client):
    bare = client.get("/print/odc?option-morale=on", headers={"Accept-Language": "en-US,en"}).text
    assert 'value="rosters"' not in bare
    assert '<option value="letter" selected>' in bare
    assert "Morale: on" in bare
    scenario = client.get("/print/odc?scenario=odc/modern-gap").text
    assert 'value="rosters"' in scenario
    assert 'name="scenario" value="odc/modern-gap"' in scenario
    assert "<option selected>centimeters" in scenario


def test_pocket_charts_are_offered_only_by_a_ruleset_that_has_them(client):
    pages = [client.get(f"/print/{ruleset}").text for ruleset in ("asl", "odc")]
    assert [('value="pocket"' in page, "We measure in" in page) for page in pages] == [(True, False), (False, True)]


def test_a_game_is_printed_under_its_own_rules(client, store):
    game = store.add(umpire.new_game("odc/first-contact", options={"suppression": "on"}))
    assert 'name="option-' not in client.get(f"/print/odc?game={game}").text
    answer = client.get(f"{PDF}?game={game}&part=&part=markers")
    assert answer.headers["content-disposition"] == 'attachment; filename="first-contact-aids.pdf"'
    assert "Suppressed" in words_on(*pypdfium2.PdfDocument(answer.content))


@pytest.mark.parametrize(("query", "status"), [("part=", 400), ("part=card", 400), ("paper=a3", 400), ("game=x", 404)])
def test_a_bad_address_is_refused(client, query, status):
    assert client.get(f"{PDF}?{query}").status_code == status


def test_one_address_may_print_only_so_often(client, monkeypatch):
    monkeypatch.setattr(printing, "copies", Allowance(1, 600, "One is enough."))
    monkeypatch.setattr(printing, "pdf", lambda *_: b"")
    assert [client.get(PDF).status_code for _ in range(2)] == [200, 429]


def test_pages_are_served_while_a_pdf_is_made(client, monkeypatch):
    begun, may_end, in_time = Event(), Event(), []

    def slow_pdf(*_):
        begun.set()
        in_time.append(may_end.wait(10))
        return b""

    monkeypatch.setattr(printing, "pdf", slow_pdf)
    (printer := Thread(target=client.get, args=[PDF])).start()
    begun.wait(10)
    assert client.get("/print/odc").status_code == 200
    may_end.set()
    printer.join()
    assert in_time == [True]
