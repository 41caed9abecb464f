import json
import re
from html import unescape

import pytest

from tests.web.support import HOSTILE, HOSTILE_SCENARIO, against, played_until
from umpire.game.catalog import scenarios
from umpire.game.records import record_text


def finished():
    return played_until(against("random"), lambda game: game.result)


def stored_game(store):
    with store.open(store.saved()[0].id) as opened:
        return opened.game


def test_the_home_page_leads_with_the_teaching_game(client):
    listed = re.findall(r'data-scenario="(.*?)"', client.get("/").text)
    assert listed[0] == "odc/first-contact"
    assert set(listed) == {listing.id for listing in scenarios() if listing.playable}


@pytest.mark.parametrize("query", ["", "?with=friend"])
def test_play_leads_to_each_scenario_with_the_opponent_seated(client, query):
    links = re.findall(r'href="(/new/.*?)"', client.get(f"/play{query}").text)
    assert links == [f"/new/{listing.id}{query}" for listing in scenarios() if listing.playable]
    assert re.findall(r'value="(friend|standard)" selected', client.get(links[0]).text) == [
        "friend" if query else "standard"
    ]


@pytest.mark.parametrize(
    ("path", "section"),
    [
        ("/", None),
        ("/play", "Play"),
        ("/rooms", "Play"),
        ("/new/odc/crossroads", "Play"),
        ("/companion/asl", "Table"),
        ("/companion/odc/fire", "Table"),
        ("/print/odc", "Table"),
        ("/design", "Design"),
        ("/lab/odc/crossroads", "Design"),
        ("/manual/ancients", "Manual"),
        ("/club/ratings", "Club"),
        ("/nowhere", None),
    ],
)
def test_every_page_has_the_same_ways_and_marks_its_own(client, path, section):
    strip = client.get(path).text.partition("</header>")[0]
    ways = re.findall(r'<a href="[^"]*"( aria-current="page")?>(\w+)</a>', strip)
    assert [label for _, label in ways] == ["Play", "Table", "Design", "Manual", "Club"]
    assert [label for is_here, label in ways if is_here] == ([section] if section else [])
    assert 'class="brand" href="/"' in strip


def test_the_ways_keep_to_the_rules_in_hand_and_other_rules_start_afresh(client):
    links = re.findall(r'href="(.*?)"', client.get("/manual/odc?option-morale=on").text)
    assert {"/companion/odc?option-morale=on", "/manual/ancients"} <= set(links)


def test_the_manual_leads_back_to_the_table_game_that_it_was_opened_from(client):
    game = client.post("/new/odc/first-contact", data={"where": "table"})
    manual = client.get(re.search(r'href="([^"]*)">Manual', game.text)[1])
    assert client.get(re.search(r'href="([^"]*)">. Back to the game', manual.text)[1]).url == game.url


def test_pages_credit_the_rules(client):
    assert "Wasatch Front Historical Gaming Society" in client.get("/").text


@pytest.mark.parametrize("scenario", [listing.id for listing in scenarios() if listing.playable])
def test_each_scenario_has_a_map_and_starts(client, scenario):
    assert client.get(f"/maps/{scenario}.svg").text.startswith("<svg")
    assert "Start the game" in client.get(f"/new/{scenario}").text
    assert 'id="map"' in client.post(f"/new/{scenario}").text


def test_a_new_game_takes_its_players_and_options(client, store):
    client.post("/new/odc/first-contact", data={"player-0": "Rush", "player-1": "human", "option-air-seven": "miss"})
    game = stored_game(store)
    assert (list(game.players.values()), game.setup.rules.options.air_seven) == (["rush", "human"], "miss")


@pytest.mark.parametrize(
    ("form", "words"),
    [({"player-1": "standrd"}, "Did you mean standard?"), ({"option-air-seven": "maybe"}, "Choose hit or miss")],
)
def test_a_bad_choice_starts_nothing(client, store, form, words):
    response = client.post("/new/odc/first-contact", data=form)
    assert (response.status_code, store.saved()) == (400, [])
    assert words in response.text


@pytest.mark.parametrize("path", ["/games/none", "/games/none/record", "/new/pyproject.toml", "/new/own/1", "/docs"])
def test_what_does_not_exist_gets_a_page(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert 'id="fault"' in response.text


def test_a_record_downloads_and_uploads(client, store):
    game = finished()
    download = client.get(f"/games/{store.add(game)}/record")
    assert re.fullmatch(r'attachment; filename="first-contact-\w+\.json"', download.headers["content-disposition"])
    page = client.post("/records", files={"file": ("game.json", download.content)})
    assert game.result.reason in unescape(page.text)
    assert (len(store.saved()), record_text(stored_game(store))) == (2, record_text(game))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"dice": {"kind": "seeded", "seed": "loaded"}}, "game.json, line"),
        ({"players": {"British": "human", "Germans": "oracle"}}, "Unknown bot"),
        ({"format": "chess"}, "not an umpire record"),
    ],
)
def test_an_altered_record_is_refused(client, store, change, words):
    record = json.dumps(json.loads(record_text(finished())) | change)
    response = client.post("/records", files={"file": ("game.json", record)})
    assert (response.status_code, store.saved()) == (400, [])
    assert words in response.text


def test_a_faulty_scenario_is_refused_with_its_line(client):
    response = client.post("/scenarios", files={"file": ("mine.yaml", HOSTILE_SCENARIO.replace(b"Sherman", b"Shermn"))})
    assert response.status_code == 400
    assert re.search(r"mine.yaml, line \d+.*Did you mean Sherman", response.text)


def test_a_players_own_words_stay_text(client, store):
    briefing = client.post("/scenarios", files={"file": ("mine.yaml", HOSTILE_SCENARIO)})
    board = client.post(briefing.url)
    fault = client.post("/records", files={"file": ("<img src=x>.json", b"no")})
    assert f"Title {HOSTILE}" in unescape(board.text)
    for page in (briefing, board, fault, client.get("/"), client.get(f"{board.url}/replay")):
        assert "&lt;img src=x" in page.text
        assert "<img src=x" not in page.text
    assert "<" not in client.get(f"{board.url}/record").headers["content-disposition"]


def test_playing_again_can_swap_sides(client, store):
    client.post(f"/games/{store.add(finished())}/again?swap=true")
    game = stored_game(store)
    assert (list(game.players.values()), game.result) == (["random", "human"], None)


def test_an_unfinished_game_has_no_result_page(client, store):
    game_id = store.add(against("random"))
    assert client.get(f"/games/{game_id}/result").url.path == f"/games/{game_id}"


def test_a_damaged_game_is_listed_and_can_be_deleted(client, store):
    damaged = store.add(against("random"))
    with store.engine.begin() as database:
        database.exec_driver_sql("UPDATE games SET head_json = 'x', summary_json = 'x'")
    sound = store.add(against("random"))
    assert re.findall(r'data-game="(\w+)"', client.get("/").text) == [sound, damaged]
    assert "cannot be opened" in client.get(f"/games/{damaged}").text
    assert re.findall(r'data-game="(\w+)"', client.post(f"/games/{damaged}/delete").text) == [sound]
