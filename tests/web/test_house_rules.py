import json
import re
from html import unescape

import pytest
from fastapi.testclient import TestClient

from tests.web.friends import Friend
from tests.web.support import HOSTILE, HOSTILE_SCENARIO, ROOT
from umpire.rules.odc.rules import Options
from umpire.web.app import create_app
from umpire.web.hosting import Hosting

CLUB = (ROOT / "tests/samples/house-rules-1.yaml").read_bytes()
SAVE = "Saves, needs, IV: 6 (printed 7)"
SITE = "https://umpire.example.org/"


def opened(client, content=CLUB, scenario="odc/first-contact"):
    return client.post("/house-rules", data={"scenario": scenario}, files={"file": ("club.yaml", content)})


def test_the_new_game_page_shows_them_and_starts_from_their_options(client):
    page = opened(client).text
    for words in (
        "House rules: Tuesday club",
        "trucks are slower",
        SAVE,
        "Friendly fire: on",
        "<option selected>light",
    ):
        assert words in page
    without = client.get(re.search(r'id="remove-house-rules".*? href="(.*?)"', page)[1]).text
    assert ("Start the game" in without, "Tuesday" in without, SAVE in without) == (True, False, False)


def test_a_game_keeps_them_when_played_again_or_uploaded(client):
    board = client.post(opened(client).url, data={"option-mg-targets": "any"})
    record = client.get(f"{board.url}/record")
    options = record.json()["rules"]["options"]
    assert (options["mg-targets"], options["friendly-fire"]) == ("any", "on")
    uploaded = client.post("/records", files={"file": ("game.json", record.content)})
    for page in (board, client.post(f"{board.url}/again"), uploaded):
        assert ('id="map"' in page.text, "Tuesday club" in page.text, SAVE in page.text) == (True, True, True)


def test_a_friend_sees_every_change_before_sitting_down(client):
    ann, bob = Friend(client), Friend(TestClient(client.app, base_url=client.base_url))
    ann.organize(str(opened(client).url).partition("/new/")[2]).sit("Ann")
    sitting = bob.join(ann.links()["2"]).client.get(bob.here).text
    assert ("Sit down" in sitting, SAVE in sitting, "Friendly fire: on" in sitting) == (True, True, True)
    assert SAVE in bob.sit("Bob").client.get(bob.here).text


def test_a_scenarios_own_changes_are_listed_too(client):
    page = client.post("/scenarios", files={"file": ("a.yaml", HOSTILE_SCENARIO + b"rules: {saves: {needs: {IV: 6}}}")})
    assert SAVE in page.text
    assert SAVE in client.post(page.url).text


def test_a_scenario_that_needs_their_units_asks_for_them(client):
    asked = client.post("/scenarios", files={"file": ("mine.yaml", HOSTILE_SCENARIO.replace(b"Sherman", b"Turan"))})
    assert (asked.status_code, "Unknown unit 'Turan'" in unescape(asked.text)) == (400, True)
    scenario = re.search(r'name="scenario" value="(.*?)"', asked.text)[1]
    page = opened(client, scenario=scenario)
    assert client.get(re.search(r'class="map" src="(.*?)"', page.text)[1]).text.startswith("<svg")
    assert 'id="map"' in client.post(page.url).text
    assert "Open house rules" in client.get(f"/new/{scenario}").text
    assert client.post(f"/new/{scenario}").status_code == 400


def test_their_words_stay_text(client):
    page = opened(client, json.dumps({"title": HOSTILE, "notes": HOSTILE, "units": {HOSTILE: {"armor": "I"}}}))
    sitting = client.post(page.url, data={"player-1": "friend"})
    for shown in (page, client.post(page.url), sitting):
        assert (unescape(shown.text).count(HOSTILE), "<img src=x" in shown.text) == (3, False)


@pytest.mark.parametrize(
    ("content", "scenario", "status", "words"),
    [
        (b"title: x\nsavs: {}", "odc/first-contact", 400, "club.yaml, line 2: Unknown key"),
        (b"table: {base: 10}", "odc/first-contact", 400, "club.yaml does not fit this scenario"),
        (HOSTILE_SCENARIO, "odc/first-contact", 400, "This is a scenario, not house rules"),
        (b"#" * 260_000, "odc/first-contact", 413, "0.25 MB"),
        (CLUB, "pyproject.toml", 404, "Unknown scenario"),
        (CLUB, "own/1", 404, "no longer held"),
    ],
    ids=["misspelled", "unfit", "a scenario", "large", "no scenario", "no upload"],
)
def test_a_bad_upload_is_explained(client, content, scenario, status, words):
    response = opened(client, content, scenario)
    assert (response.status_code, words in response.text) == (status, True)


@pytest.mark.parametrize("path", ["/scenarios", "/records"])
def test_they_are_not_taken_for_another_kind_of_file(client, path):
    response = client.post(path, files={"file": ("club.yaml", CLUB)})
    assert (response.status_code, "house rules, not a" in response.text) == (400, True)


def test_no_game_starts_without_house_rules_that_are_no_longer_held(client, store):
    response = client.post("/new/odc/first-contact?house-rules=1")
    assert (response.status_code, "no longer held" in response.text, store.saved()) == (404, True, [])


def test_they_need_the_password_and_are_still_there_after_it(client, store):
    link = opened(client).url.raw_path.decode()
    guest = TestClient(create_app(store, Hosting(site=SITE, password="sesame")), base_url=SITE)
    assert opened(guest).status_code == 403
    assert SAVE in guest.post(guest.get(link).url, data={"password": "sesame"}).text


def test_they_count_as_uploads(store):
    guest = TestClient(create_app(store, Hosting(site=SITE)), base_url=SITE)
    assert [opened(guest, b"?").status_code for _ in range(31)] == [400] * 30 + [429]


def test_switches_are_grouped_under_their_titles(client, monkeypatch):
    monkeypatch.setattr(Options.model_fields["air_seven"], "title", "Air war")
    monkeypatch.setattr(Options.model_fields["spotting"], "title", None)
    groups = client.get("/new/odc/first-contact").text.partition('id="options"')[2].split("<summary>")[1:]
    switches = {group.partition(" <")[0]: re.findall(r'name="option-(.*?)"', group) for group in groups}
    assert (switches["Air war"], "spotting" in switches["Options"]) == (["air-seven"], True)
