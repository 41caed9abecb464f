import pytest
from fastapi.testclient import TestClient

from tests.web.support import ROOT
from umpire.game.catalog import bundled_text
from umpire.store import uploads
from umpire.web.app import create_app
from umpire.web.hosting import Hosting

TEXT = bundled_text("first-contact")
HOUSE_RULES = b"ruleset: odc\nrules:\n  units:\n    Zrinyi: {armor: II, weapon: B}\n"


def sketch(client, text, **more):
    return client.post("/api/editor/sketch", json={"text": text, **more}).json()


def save(client, text, **more):
    return client.post("/api/editor/save", json={"text": text, **more}).json()["id"]


def test_the_large_parts_of_a_sketch_are_sent_only_when_they_change(client):
    first = sketch(client, TEXT)
    holds = [first["kit"]["mark"], first["ground"]["mark"]]
    renamed = sketch(client, TEXT, data=first["data"] | {"title": "Second Contact"}, holds=holds)
    assert renamed["text"] == TEXT.replace("title: First", "title: Second")
    assert (renamed["kit"], renamed["ground"], renamed["faults"]) == (None, None, [])
    assert sketch(client, TEXT.replace("36 x 24", "40 x 24"), holds=holds)["ground"]["extent"] == [4000, 2400]


@pytest.mark.parametrize(
    ("right", "wrong", "words", "has_data"),
    [
        ("type: Firefly", "type: Firefli", "Did you mean Firefly?", True),
        ("turns: 4", "turns: many", "'turns' should be a whole number", True),
        ("turns: 4", "turns: 4\nrules: 3", "'rules' should be a set", True),
        ("36 x 24", "2 x 24", "'size' should be greater", True),
        ("at: [6, 18.6]", "at: [six, 18.6]", "'at' should be two numbers", False),
        ("at: [6, 18.6]", "at: [6, 18.6", "This is not YAML", False),
        ("ruleset: odc", "ruleset: chess", "Unknown ruleset", False),
    ],
)
def test_a_fault_has_its_cause_and_its_line(client, right, wrong, words, has_data):
    text = TEXT.replace(right, wrong)
    answer = sketch(client, text)
    (fault,) = answer["faults"]
    assert words in fault["text"]
    assert wrong.splitlines()[-1] in text.splitlines()[fault["line"] - 1]
    assert (answer["data"] is not None) == has_data


def test_a_saved_scenario_and_its_house_rules_outlast_the_uploads(client, store, monkeypatch):
    house = client.post("/editor/house-rules/odc", files={"file": HOUSE_RULES}).json()["house"]
    text = TEXT.replace("StuG IIIG", "Zrinyi")
    assert "Zrinyi" in [recruit["name"] for recruit in sketch(client, text, house=house)["kit"]["recruits"]]
    saved = save(client, text, house=house)
    monkeypatch.setattr(uploads, "MOST_UPLOADS_KEPT", 1)
    uploads.keep(store.engine, b"another", store.clock())
    assert f'href="/new/{saved}?house-rules={house}"' in client.get("/design").text
    assert "Zrinyi" in client.get(f"/new/{saved}?house-rules={house}").text


def test_an_unfinished_scenario_is_saved_listed_as_text_and_deleted(client):
    saved = save(client, "ruleset: odc\ntitle: </script><b>Mill\n")
    home, editor = client.get("/design").text, client.get(f"/editor/{saved}").text
    assert "Unfinished" in home
    assert "&lt;b&gt;Mill" in home
    assert "<b>Mill" not in home + editor
    assert save(client, "title: [", id=saved) == saved
    assert "data-design" not in client.post(f"/designs/{saved.removeprefix('own/')}/delete").text
    assert client.get(f"/editor/{saved}").status_code == 404


def test_on_a_public_server_a_scenario_is_its_own_browsers_to_list_and_change(store):
    app = create_app(store, Hosting(host="0.0.0.0"))
    ann, bob = (TestClient(app, base_url="http://127.0.0.1:8765") for _ in range(2))
    saved = save(ann, TEXT)
    assert "data-design" not in bob.get("/design").text
    assert save(bob, "title: Mine", id=saved) != saved
    bob.post(f"/designs/{saved.removeprefix('own/')}/delete")
    assert f'href="/new/{saved}"' in ann.get("/design").text


def test_the_editor_needs_the_hosts_password(store):
    client = TestClient(create_app(store, Hosting(password="sesame")), base_url="http://127.0.0.1:8765")
    assert client.get("/editor").url.path == "/password"
    assert client.post("/api/editor/save", json={"text": TEXT}).status_code == 403


def test_a_file_from_windows_opens_with_its_comments(client):
    page = client.post("/editor", files={"file": ("# Café\n" + TEXT).replace("\n", "\r\n").encode("utf-16")})
    assert page.url.path.startswith("/editor/own/")
    assert r"# Caf\u00e9\n#" in page.text


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [({"text": "#" * 260_000}, 400, "limit of 0.25 MB"), ({"text": "#" * 800_000}, 413, "limit"), ({}, 400, "'text'")],
)
def test_a_bad_request_is_refused(client, body, status, words):
    answer = client.post("/api/editor/sketch", json=body)
    assert answer.status_code == status
    assert words in answer.json()["error"]


def test_the_schema_is_served(client):
    assert client.get("/schemas/odc.json").text == (ROOT / "docs/scenario.schema.json").read_text("utf-8")
    assert client.get("/schemas/chess.json").status_code == 404
