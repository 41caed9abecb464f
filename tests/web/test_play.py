from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

import pytest
from fastapi.testclient import TestClient

from tests.web.support import Player, against, first_shot, with_a_shot
from umpire.game.random_bot import RandomBot
from umpire.web import payloads
from umpire.web.app import create_app


def test_selecting_gives_odds_and_the_overlay_in_one_answer(sit):
    game = with_a_shot(against("random"))
    firer, target = first_shot(game.seat(game.seats[0]))
    answer = sit(game).ask("select", selected=[firer])
    assert any(target in offer["notes"] for offer in answer["offers"])
    assert {"reach", "hidden"} <= {figure["style"] for figure in answer["overlay"]}


def test_a_retry_returns_the_same_roll(sit):
    game = with_a_shot(against("random"))
    player = sit(game)
    shot = player.shot(*first_shot(game.seat(player.seat)))
    with ThreadPoolExecutor(5) as pool:
        first, *retries = pool.map(lambda _: player.ask("act", **shot), range(5))
    assert first["moments"][-1]["steps"]
    assert all(retry == first for retry in retries)


def test_a_stale_action_is_refused_and_changes_nothing(sit):
    player = sit(against("random"))
    abandoned = player.order(offer="end")
    moved = player.ask("act", **player.short_move())
    response = player.send("act", **abandoned)
    assert (response.status_code, player.ask("position")) == (409, moved)
    assert "moved on" in response.json()["error"]


def test_undo_restores_the_scene_and_a_repeat_undoes_no_more(sit):
    player = sit(against("random"))
    first = player.ask("act", **player.short_move())
    second = player.ask("act", **player.short_move())
    assert second["scene"] != first["scene"]
    for _ in range(2):
        assert player.ask("undo", prompt=second["prompt_number"])["scene"] == first["scene"]


def test_history_comes_from_where_the_page_left_off(sit):
    player = sit(against("random"))
    start = player.ask("position")
    since = start["moments"][-1]["number"]
    (moved,) = player.ask("act", **player.short_move(), since=since)["moments"]
    assert (moved["number"], len(moved["glides"])) == (since + 1, 1)
    assert player.ask("scene", moment=since)["pieces"] == start["scene"]["pieces"]


def test_the_computer_plays_until_a_person_is_due(sit):
    player = sit(against("standard"))
    position = player.ask("act", **player.order(offer="end"))
    assert position["computer_due"]
    while position["computer_due"]:
        position = player.ask("computer")
    assert position["offers"]
    assert position["fallbacks"] == 0


def test_a_failing_bot_is_counted(sit, monkeypatch):
    monkeypatch.setattr(RandomBot, "choose", lambda *_: 1 / 0)
    player = sit(against("random"))
    player.ask("act", **player.order(offer="end"))
    assert player.ask("computer")["fallbacks"] > 0


def test_the_screen_follows_the_person_who_is_due(sit):
    game = against("human")
    player = sit(game)
    assert player.ask("position")["next_seat"] == game.seats[0]
    assert player.ask("act", **player.order(offer="end"))["next_seat"] == game.seats[1]


def test_nobody_can_take_the_computers_seat(sit):
    game = against("random")
    response = sit(game).send("position", seat=game.seats[1])
    assert response.json() == {"error": f"The computer plays {game.seats[1]}."}


def test_pages_are_up_while_play_waits_for_the_table(store):
    prepared, game = Event(), against("random")
    client = TestClient(create_app(store, prepared=prepared), base_url="http://localhost")
    player = Player(client, store.add(game), game.seats[0])
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(player.ask, "computer")
        pages = [client.get(path).status_code for path in ("/", f"/games/{player.game_id}")]
        meanwhile = client.get("/api/prepared").json(), bool(wait([playing], 0.2).done)
        prepared.set()
    assert (pages, meanwhile) == ([200, 200], (False, False))
    assert client.get("/api/prepared").json() is True


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("position", {"seat": "Martians"}),
        ("position", {"since": "yesterday"}),
        ("scene", {"moment": -1}),
        ("scene", {"moment": 10**30}),
        ("select", {"selected": "everything"}),
        ("preview", {"gesture": {"offer": "move", "points": [[1.5, "x"]]}}),
        ("preview", {"gesture": {"offer": "move", "points": [[10**30, 0]]}}),
        ("preview", {"gesture": {"offer": "move", "points": [[0, 0]] * 51}}),
        ("ruler", {"start": [0, 0], "end": [0]}),
        ("act", {"prompt": 1, "action": None}),
        ("act", {"prompt": 1, "action": {"kind": "surrender"}}),
        ("act", {"prompt": 1, "action": [[[]]]}),
        ("act", {"action": "undo"}),
        ("undo", {"prompt": 1}),
    ],
)
def test_a_bad_request_gets_a_sentence_and_changes_nothing(sit, route, body):
    player = sit(against("random"))
    before = player.ask("position")
    response = player.send(route, **body)
    assert response.status_code in (400, 422)
    assert response.json()["error"].endswith((".", "?"))
    assert player.ask("position") == before


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\xfe", b"[" * 50_000, b'{"seat": "\\ud800"}'], ids=range(5))
def test_what_is_not_json_is_refused(sit, client, content):
    path = f"/api/games/{sit(against('random')).game_id}/position"
    response = client.post(path, content=content, headers={"Content-Type": "application/json"})
    assert response.status_code == 400
    assert response.json()["error"]


@pytest.mark.parametrize("offer", ["move", "fire", "face", "place", "strike:x", "fight:x", "", "\0"])
def test_a_senseless_gesture_gives_no_action(sit, offer):
    gesture = {"offer": offer, "selected": ["nobody"], "picked": ["nothing"], "angle": 10**30}
    response = sit(against("random")).send("preview", gesture=gesture)
    assert response.status_code < 500
    assert not response.json().get("action")


def test_only_the_drawings_that_a_page_lacks_are_sent_whole(sit):
    player = sit(against("random"))
    keys = [piece["key"] for piece in player.ask("position")["scene"]["pieces"]]
    moved, *still = player.ask("act", **player.short_move(), has=keys)["scene"]["pieces"]
    assert (moved["marks"], still) == (["moved"], keys[1:])


def test_old_moments_come_with_their_figures_only_for_a_replay(sit, monkeypatch):
    monkeypatch.setattr(payloads, "MOMENTS_DRAWN", 1)
    player = sit(against("random"))
    for _ in range(2):
        player.ask("act", **player.short_move())
    drawn = [[bool(m["figures"]) for m in player.ask("position", replaying=r)["moments"][-2:]] for r in (False, True)]
    assert drawn == [[False, True], [True, True]]
