import json
import re
from html import unescape

import pytest
from fastapi.testclient import TestClient

from tests.duel.ruleset import BOUT, Choose
from tests.online.support import act, begun
from tests.web.friends import Friend, two_friends
from tests.web.support import HOSTILE
from umpire.core.errors import TooFast
from umpire.post.clerk import tend_games
from umpire.store.keys import new_token
from umpire.web.app import create_app
from umpire.web.hosting import Hosting
from umpire.web.limits import Allowance

SITE = "https://umpire.example.org/"
PAGES = "", "/players", "/replay", "/result", "/luck", "/record"


@pytest.fixture
def host(store):
    """Starts a public server in this process, and gives a way to open new browsers at it."""

    def host(**settings):
        app = create_app(store, Hosting(site=SITE, **settings))
        return lambda: Friend(TestClient(app, base_url=SITE))

    return host


@pytest.fixture
def browser(host):
    return host()


@pytest.fixture
def friends(browser):
    return two_friends(browser(), browser())


def test_a_link_is_all_that_a_friend_needs(friends):
    ann, bob = friends
    ann.end_phase()
    assert ann.ask("position")["prompt"]["text"] == "Waiting for Bob."
    assert "Your move" in bob.client.get("/").text
    assert "Your move" not in ann.client.get("/").text


def test_a_friend_sees_the_opponent_and_the_objectives_before_sitting_down(browser):
    ann = browser().organize().sit("Ann")
    bob = browser().join(ann.links()["2"])
    page = bob.client.get(bob.here).text
    assert "British: Ann" in page
    assert "Farmyard (2)" in page


def test_the_home_page_tells_games_apart_by_the_other_players(friends):
    ann, bob = friends
    assert "First Contact, with Bob" in ann.client.get("/").text
    assert "First Contact, with Ann" in bob.client.get("/").text


def test_links_lead_to_the_public_address_and_the_cookie_is_kept_from_scripts(browser):
    ann = browser().organize()
    assert re.fullmatch(rf"{SITE}join#\w{{32}}", ann.links()["2"])
    assert ann.links() == ann.links()
    assert "HttpOnly; SameSite=Lax; Secure" in ann.client.get("/").headers["set-cookie"]
    assert ann.client.get(f"{ann.here}/players").headers["cache-control"] == "no-store"


def test_nobody_is_shown_the_link_of_a_taken_seat_but_its_player(friends, browser):
    ann, bob = friends
    watcher = browser().join(bob.links()["watch"])
    assert [sorted(each.links()) for each in (ann, bob, watcher)] == [
        ["1", "organizer", "watch"],
        ["2", "watch"],
        ["watch"],
    ]


def test_no_other_browser_gets_anything_from_a_seats_addresses(friends, browser):
    ann, bob = friends
    for intruder in (ann, browser(), browser().join(ann.links()["watch"])):
        statuses = {intruder.client.get(f"{bob.here}{page}").status_code for page in PAGES}
        statuses.add(intruder.client.get(f"/api{bob.here}/news").status_code)
        statuses |= {
            intruder.client.post(f"/api{bob.here}/{route}", json={}).status_code for route in ("position", "talk")
        }
        statuses |= {
            intruder.client.post(f"{bob.here}/{form}").status_code for form in ("renew", "address", "computer")
        }
        assert statuses == {403}
    assert ann.client.get(f"/games/{ann.here.split('/')[2]}/record").status_code == 404


def test_a_spectator_can_change_nothing(friends, browser):
    ann, _ = friends
    watcher, before = browser().join(ann.links()["watch"]), ann.ask("position")
    refusals = [
        watcher.send("act", **ann.order(offer="end"), seat="British"),
        watcher.send("say", text="Hello", nonce="1"),
        watcher.send("deed", deed="resign:0"),
        *(
            watcher.post(form, role="1", bot="rush", name="Eve", phrase="x")
            for form in ("sit", "renew", "computer", "cancel")
        ),
    ]
    assert ({refusal.status_code for refusal in refusals}, ann.ask("position")) == ({422}, before)


def test_replacing_a_link_keeps_this_browser_and_shuts_out_the_rest(friends, browser):
    _, bob = friends
    old = bob.links()["2"]
    other = browser().join(old)
    assert "opened in another browser" in bob.ask("talk")["talk"][-1]["text"]
    bob.post("renew")
    assert (bob.send("talk").status_code, other.send("talk").status_code, browser().join(old).here) == (200, 403, None)
    assert browser().join(bob.links()["2"]).here == bob.here


def test_only_the_organizer_reissues_anothers_seat(friends):
    ann, bob = friends
    assert bob.post("renew", role="1").status_code == 422
    ann.post("renew", role="2")
    assert (bob.send("talk").status_code, "2" in ann.links()) == (403, True)


def test_a_game_is_called_off_only_before_it_begins(friends, browser):
    waiting = browser().organize()
    assert (waiting.post("cancel").status_code, friends[0].post("cancel").status_code) == (200, 422)
    assert waiting.client.get(waiting.here).status_code == 404


def test_a_vacation_form_sent_twice_takes_its_days_once(browser):
    ann, _ = two_friends(browser(), browser(), **{"pace": "email", "days-a-turn": "3", "vacation-days": "7"})
    assert [ann.post("vacation", days="2", left="7").status_code for _ in range(2)] == [200, 409]
    assert "your 5 days" in ann.client.get(f"{ann.here}/players").text


def test_without_a_mail_server_an_address_is_refused(friends):
    assert "sends no mail" in friends[0].post("address", address="ann@example.org").text


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"pace": "glacial"}, "live"),
        ({"pace": "email", "days-a-turn": "900"}, "60"),
        ({f"share-0-{n}": "friend-2" for n in range(3)}, "at least one formation"),
    ],
)
def test_bad_terms_start_nothing(browser, form, words):
    ann = browser()
    refusal = ann.client.post("/new/odc/crossroads", data={"player-1": "friend"} | form)
    assert (refusal.status_code, words in refusal.text) == (400, True)
    assert "data-party" not in ann.client.get("/").text


def test_the_secret_is_in_no_answer_until_the_game_is_over(friends, store):
    def everything():
        return "".join(ann.client.get(f"{ann.here}{page}").text for page in PAGES) + ann.send("position").text

    ann, _ = friends
    secret = store.parties.change(ann.here.split("/")[2], lambda visit: visit.party.state.secret)
    assert secret not in everything() + ann.client.get("/").text
    ann.ask("deed", deed="resign:0")
    assert secret in everything()


@pytest.mark.parametrize("role", ["2", "watch"])
def test_what_a_side_hides_changes_no_byte_that_the_others_are_sent(browser, store, duel, role):
    def sent(line):
        match, friend = begun(BOUT, now=store.clock().replace(second=0, microsecond=0, minute=0, hour=0)), browser()
        act(match, match.people[0], Choose(line))
        friend.client.cookies["umpire"] = token = new_token()
        party_id = store.parties.add(match, token, [role])
        friend.here = f"/online/{party_id}/{role}"
        pages = [friend.client.get(f"{friend.here}{page}").text for page in PAGES if page != "/players"]
        answers = [
            friend.send("position").text,
            friend.send("scene", moment=1).text,
            repr(store.parties.marks([party_id])),
        ]
        return "".join(pages + answers).replace(party_id, "")

    assert sent("high") == sent("low")


def test_names_titles_and_phrases_stay_text(browser):
    ann, bob, name = browser(), browser(), "<img src=x>\"'"
    ann.here = ann.client.post("/rooms", data={"title": HOSTILE}).url.path
    ann.post("sit", name=name, phrase="</script><img src=x>")
    seat = bob.join(ann.links()["2"]).client.get(bob.here)
    bob.sit("Bob")
    for page in (seat, *(bob.client.get(path) for path in ("/", bob.here, f"{bob.here}/players"))):
        assert (HOSTILE in unescape(page.text), "<img src=x" in page.text) == (True, False)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("say", {"text": "\ud800", "nonce": "1"}),
        ("deed", {"deed": "\0"}),
        ("roll", {"dice": "d6", "purpose": "x"}),
        ("talk", {"heard": -1}),
        ("act", {"action": "resign", "prompt": 1}),
    ],
)
def test_a_bad_request_gets_a_sentence(friends, route, body):
    ann = friends[0]
    response = ann.client.post(
        f"/api{ann.here}/{route}", content=json.dumps(body), headers={"Content-Type": "application/json"}
    )
    assert (response.status_code // 100, response.json()["error"][-1]) == (4, ".")


def test_a_public_home_page_lists_only_this_browsers_games(browser):
    ann, bob = browser(), browser()
    ann.client.post("/new/odc/first-contact")
    assert ["data-game" in each.client.get("/").text for each in (ann, bob)] == [True, False]


def test_the_password_is_needed_to_start_a_game_and_not_to_join_one(host):
    browser = host(password="open sesame")
    ann, starts = browser(), ("/new/odc/first-contact", "/rooms", "/records", "/scenarios", "/games/0/again")
    assert {ann.client.post(path).status_code for path in starts} == {403}
    gate = ann.client.get("/new/odc/first-contact").url
    assert ann.client.post(gate, data={"password": "sesame"}).status_code == 403
    assert "Start the game" in ann.client.post(gate, data={"password": "open sesame"}).text
    assert two_friends(ann, browser())[1].ask("position")["seat"] == "Germans"


def test_the_password_page_leads_back_to_any_page_here_and_nowhere_else(host):
    client = host(password="x")().client
    for then, led_to in ("//other.example", "/"), ("/\\other.example", "/"), ("/quick/odc?seed=1", "/quick/odc?seed=1"):
        answer = client.post("/password", params={"then": then}, data={"password": "x"}, follow_redirects=False)
        assert answer.headers["location"] == led_to


@pytest.mark.parametrize(("path", "most", "words"), [("/password", 10, "10 tries"), ("/rooms", 30, "30 new games")])
def test_past_a_rate_the_refusal_names_the_limit_and_the_wait(browser, path, most, words):
    client = browser().client
    *allowed, refused = (client.post(path, data={"title": "x", "password": "x"}) for _ in range(most + 1))
    assert 429 not in {answer.status_code for answer in allowed}
    assert (refused.status_code, words in refused.text, int(refused.headers["retry-after"]) > 0) == (429, True, True)


def test_an_allowance_is_each_clients_own_and_comes_back():
    now = 0
    allowance = Allowance(2, 10, "Two.", lambda: now)
    for client in ("a", "a", "b"):
        allowance.spend(client)
    with pytest.raises(TooFast) as refusal:
        allowance.spend("a")
    now = refusal.value.wait
    allowance.spend("a")
    assert now == 5


def test_nobody_holds_a_taken_seat_without_its_player_being_told(browser):
    ann, bob, peeker = browser().organize().sit("Ann"), browser(), browser()
    link = ann.links()["2"]
    ann.join(link)
    bob.join(link).sit("Bob")
    peeker.here, peeker.client.cookies["umpire"] = bob.here, link.partition("#")[2]
    assert [each.send("talk").status_code for each in (bob, ann, peeker)] == [200, 403, 403]


def test_trouble_with_mail_keeps_nobody_from_a_seat(browser):
    ann = browser().organize()
    assert ann.post("sit", name="Ann", phrase="x", address="ann").status_code == 400
    assert "address is not saved" in ann.post("sit", name="Ann", phrase="x", address="ann@example.org").text


def test_a_seat_given_to_the_computer_is_closed_and_its_link_says_so(friends):
    _, bob = friends
    token = bob.links()["2"].partition("#")[2]
    bob.post("computer", bot="rush")
    assert bob.send("talk").status_code == 403
    assert "computer has taken it over" in bob.client.post("/api/join", json={"token": token}).text


def test_standing_orders_are_saved_from_the_players_page(friends):
    ann, _ = friends
    assert '<option value="damaged" selected>' in ann.post("orders", losses="damaged", initiative="ask").text
    assert ann.post("orders", losses="everyone").status_code == 400


@pytest.mark.parametrize(("deed", "winner"), [("grant", None), ("claim", "Germans")])
def test_the_waiting_player_is_offered_the_claim_or_more_time(browser, store, deed, winner):
    ann, bob = two_friends(browser(), browser(), **{"pace": "email", "days-a-turn": "3"})
    with store.parties.open(ann.here.split("/")[2]) as visit:
        visit.party.people[0].move.deadline = store.clock()
    tend_games(store)
    assert [each["id"] for each in bob.ask("talk")["deeds"] if each["pressing"]] == ["grant", "claim"]
    assert not any(each["pressing"] for each in bob.ask("deed", deed=deed)["deeds"])
    assert (ann.ask("position")["result"] or {}).get("winner") == winner


def test_any_request_past_the_rate_is_refused(browser):
    client = browser().client
    client.app.state.room.limits.requests = Allowance(2, 3600, "The limit is two.")
    assert [client.get("/api/prepared").status_code for _ in range(3)] == [200, 200, 429]


def test_an_engagement_by_email_takes_one_sitting_a_turn_and_keeps_the_fords_secret(host):
    def sent_to_red(real):
        browser = host()
        choices = {"scenario": "ancients/engagement-45", "option-hidden-fords": "on", "pace": "email"}
        blue, red = two_friends(browser(), browser(), **choices)
        answers = {ford: "real" if ford in real else "false" for ford in ("F1", "F2", "F3", "F4")}
        blue.ask("act", **blue.order(offer="fords", answers=answers))
        assert " and ".join(real) in str(blue.ask("position")["moments"])
        position = red.ask("position")
        return blue, red, (position["scene"]["figures"], [m["text"] for m in position["moments"][1:]])

    (blue, red, first), (*_, second) = sent_to_red(("F1", "F2")), sent_to_red(("F3", "F4"))
    assert first == second
    assert '"real":[]' in red.client.get(f"{red.here}/record").text.replace(" ", "")
    for friend in (blue, red, blue, red):
        assert friend.ask("position")["is_due"]
        while (position := friend.ask("position"))["is_due"]:
            friend.ask("act", **friend.order(offer=position["offers"][-1]["id"]))
    assert blue.ask("position")["scene"]["clock"] == "Turn 2 of 12"
