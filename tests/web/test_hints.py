import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from fastapi.testclient import TestClient

from tests.web.friends import Friend, two_friends
from tests.web.support import against
from umpire.game.ruleset import find_ruleset
from umpire.game.search import Searcher
from umpire.rules.odc.actions import EndPhase
from umpire.web.app import create_app


@pytest.fixture
def slow(monkeypatch):
    """A `strong` bot that thinks until it is let go."""

    class Slow(Searcher):
        thinking, let_go, choices = Event(), Event(), 0

        def choose(self, view, seat):
            Slow.choices += 1
            Slow.thinking.set()
            assert Slow.let_go.wait(15)
            return EndPhase()

    monkeypatch.setattr(find_ruleset("odc"), "searcher", Slow)
    yield Slow
    Slow.let_go.set()


def friend(client):
    return Friend(TestClient(client.app, base_url=str(client.base_url)))


def a_hint(player):
    return player.send("hint", prompt=player.ask("position")["prompt_number"])


def test_a_hint_is_shown_and_taken_once(sit):
    player = sit(against("rush"))
    before, hint = player.ask("position"), a_hint(player).json()
    assert before["allows_hints"]
    assert hint["pieces"][0] in hint["text"]
    assert hint["figures"]
    assert player.ask("position") == before
    player.ask("act", **player.short_move())
    assert player.send("act", action=hint["action"], prompt=hint["prompt_number"]).status_code == 409
    assert player.send("hint", prompt=hint["prompt_number"]).status_code == 409
    hint = a_hint(player).json()
    assert player.ask("act", action=hint["action"], prompt=hint["prompt_number"])["moments"]
    assert [player.send("hint", seat=seat, prompt=1).status_code for seat in (None, "Germans")] == [422, 400]


def test_the_game_goes_on_while_a_hint_is_pondered_and_asking_again_adds_no_work(sit, slow):
    player = sit(against("rush"))
    prompt = player.ask("position")["prompt_number"]
    with ThreadPoolExecutor(6) as pool:
        asked = [pool.submit(player.send, "hint", prompt=prompt) for _ in range(6)]
        assert slow.thinking.wait(15)
        player.ask("act", **player.short_move())
        slow.let_go.set()
    assert (sorted(each.result().status_code for each in asked), slow.choices) == ([200, *[409] * 5], 1)
    assert (len({a_hint(player).content for _ in range(3)}), slow.choices) == (1, 2)


def test_the_server_answers_others_while_strong_thinks_at_one_screen_and_online(client, store, sit, slow):
    player, other = sit(against("strong")), sit(against("rush"))
    player.ask("act", **player.order(offer="end"))
    with ThreadPoolExecutor(1) as pool:
        spell = pool.submit(player.ask, "computer")
        assert slow.thinking.wait(15)
        assert other.ask("position")["is_due"]
        slow.thinking.clear()
        ann = friend(client).organize(**{"player-0": "friend", "player-1": "strong"})
        ann = friend(client).join(ann.links()["1"]).sit("Ann")
        assert ann.end_phase()["is_thinking"]
        assert slow.thinking.wait(15)
        assert other.ask("position")["is_due"]
        assert not spell.done()
        slow.let_go.set()


def test_online_there_is_no_hint_against_a_person_or_in_the_club(client, store):
    ann, bob = two_friends(friend(client), friend(client))
    watcher, party = friend(client).join(ann.links()["watch"]), ann.here.split("/")[2]

    def offered(who):
        return who.ask("position")["allows_hints"], a_hint(who).status_code

    assert offered(ann) == (False, 422)
    bob.post("computer", bot="rush")
    assert (offered(ann), offered(watcher)) == ((True, 200), (False, 422))
    store.parties.change(party, lambda visit: setattr(visit.party.state, "is_the_clubs", True))
    assert offered(ann) == (False, 422)


def test_a_party_whose_bot_is_due_is_not_answered_on_the_event_loop(store):
    client = TestClient(create_app(store), base_url="http://127.0.0.1:8765")  # with no clerk to play the bot
    ann, bob = two_friends(friend(client), friend(client))
    bob.post("computer", bot="rush")
    assert store.parties.is_at_hand(party := ann.here.split("/")[2])
    ann.end_phase()
    assert not store.parties.is_at_hand(party)


def test_every_chooser_lists_the_bots_from_the_weakest_and_starts_on_standard(client, slow):
    ann = friend(client).organize().sit("Ann")
    for page, name in (
        (client.get("/new/odc/first-contact"), "player-1"),
        (client.get("/lab/odc/first-contact"), "second-bot"),
        (ann.client.get(f"{ann.here}/players"), "bot"),
    ):
        chooser = page.text.partition(f'<select name="{name}"')[2].partition("</select>")[0]
        bots = re.findall(r'<option value="(\w+)"( selected)?>[^<]*\(', chooser)
        assert bots == [("random", ""), ("rush", ""), ("standard", " selected"), ("strong", "")]
