"""Two worlds differ in what Red does in secret. Blue, and a spectator, must be sent the same bytes in both."""

import json
import math
import random
import secrets
from contextlib import closing
from itertools import takewhile

import pytest
from fastapi.testclient import TestClient

import umpire
from tests.odc import campaigns
from tests.odc.tabletop import box, formations, on, scenario, unit
from tests.online.support import BY_EMAIL, SECRET, Clock, MailServer, act, seated
from tests.wellington import tabletop as hexes
from umpire.core.dice import Seed
from umpire.core.seals import Seal, commitment_to
from umpire.game.game import laid_out
from umpire.online.match import Match
from umpire.post.postman import Postman
from umpire.post.smtp import Relay
from umpire.rules.odc import actions as do
from umpire.rules.wellington import actions as order
from umpire.store import Store
from umpire.store.database import connect
from umpire.store.keys import Key, new_token
from umpire.web import payloads
from umpire.web.app import create_app
from umpire.web.browsers import COOKIE

SITE = "http://127.0.0.1:8765"
END = do.EndPhase()
WOOD = box("light-woods", 30, 5, 70, 55)
ZONES = [{"name": "Wood", "area": [[26, 5], [70, 5], [70, 55], [26, 55]]}]
RED = [{"zone": "Wood", "command": "D", "units": ["Command", "Truck", "Pak 40", "Light AA"]}, [unit("Truck", 28, 3)]]
GUNS = {"batteries": [{"name": "Guns", "weight": "light"}]}
OPTIONS = on("hidden", "opportunity-fire", "command", "morale", "suppression", "movement-dice")
AMBUSH = scenario([unit("Sherman", 20, 20)], [], [WOOD], zones=ZONES, red_has=formations(*RED) | GUNS, **OPTIONS)


def place(*spots):
    return do.Place(tuple(do.Placement(f"B{n}", (100 * x, 100 * y), 270) for n, (x, y) in enumerate(spots, 1)))


def move(name, x, y):
    return do.Move((do.Order(name, ((100 * x, 100 * y),), 90),))


def ambush(set_up, first_turn):
    """Blue's own actions are the same in every world."""
    blue, red = [move("A1", 22, 20), END], [*first_turn, END, END]
    return AMBUSH, [*(("Red", a) for a in (*set_up, END)), *(("Blue", a) for a in blue), *(("Red", a) for a in red)]


WATCHING = ambush([place((40, 20), (42, 20), (31, 20), (33, 24))], [])
RESTLESS = ambush(
    [
        place((27, 40), (60, 40), (64, 50), (68, 8)),
        "undo",
        place((60, 30), (60, 40), (64, 50), (68, 8)),
        do.Mount("B3", "B2"),
        do.Overwatch(("B4",), do.Watch("best", "foot")),
    ],
    [move("B1", 58, 31), move("B4", 67, 9), move("B2", 60, 38)],
)
IN_THE_OPEN = ambush([place((40, 20), (27, 50), (31, 20), (33, 24))], [])


def campaign(plan):
    red = campaigns.force("Guard", "Away", unit("Tiger", 35, 10))
    blue = campaigns.force("Picket", "Home", unit("Sherman", 5, 10))
    typed = campaigns.plan([blue], [red], red_has=GUNS, interval=1, **on("hidden"))
    return typed, [("Blue", END), ("Red", END), ("Red", plan), ("Blue", do.Operations())]


PAGES = "", "/replay", "/luck", "/record", "/result"
QUESTIONS = [
    ("position", {"replaying": True}),
    ("scene", {"moment": 1}),
    ("advice", {}),
    ("ruler", {"start": [2000, 2000], "end": [3100, 2000]}),
    *(("select", {"selected": [name]}) for name in ("A1", "B1", "B3", "B5")),
    ("preview", {"gesture": {"offer": "move", "selected": ["A1"], "points": [[3100, 2000]]}}),
    *(
        ("preview", {"gesture": {"offer": offer, "selected": ["A1"], "picked": ["B3"]}})
        for offer in ("fire", "assault")
    ),
    *(("act", {"action": {"kind": "fire", "unit": "A1", "target": name}}) for name in ("B1", "B3")),
    (
        "act",
        {"action": {"kind": "move", "orders": [{"unit": "A1", "path": [[3100, 2000], [9000, 2000]], "facing": 0}]}},
    ),
]


def everything(client, here, boards, pages=PAGES, **who):
    """Every page, and the answers to questions and to orders that must be refused."""
    position = client.post(f"/api{here}/position", json=who).json()
    answers = [client.get(page) for page in ("/", *(here + page for page in pages))]
    for route, body in [
        *QUESTIONS,
        *((route, {"board": board}) for board in boards for route in ("position", "ground")),
    ]:
        prompt = {"prompt": position["prompt_number"]} if route == "act" else {}
        answers.append(client.post(f"/api{here}/{route}", json=who | body | prompt))
        assert route != "act" or answers[-1].status_code != 200
    assert sum(answer.status_code == 200 for answer in answers) > 12
    return [(answer.url.path, answer.status_code, answer.headers.raw, answer.content) for answer in answers]


def as_it_changes(seen):
    return [now for before, now in zip([None, *seen], seen, strict=False) if now != before]


@pytest.fixture
def new_store(tmp_path_factory, monkeypatch):
    """Each world draws the same ids, tokens and mail boundaries, and has the same time."""

    def make():
        chance = random.Random(0)
        monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
        random.seed(0)
        return closing(Store(connect(tmp_path_factory.mktemp("world"), None), Clock()))

    return make


@pytest.fixture
def online(new_store):
    """All that Blue's player and a spectator are sent, looking after every action of anyone's."""

    def play(typed, steps):
        match = Match.new(campaigns.setup_of(typed), {}, BY_EMAIL)
        match.state.secret, match.state.commitment = SECRET, commitment_to(SECRET)
        with new_store() as store, MailServer() as mail:
            match.now = store.clock()
            seated(match, mail=True).settle()
            party, seen = store.parties.add(match), {"1": [], "watch": [], "news": []}
            clients = {role: browser_of(store, party, role) for role in ("1", "watch")}
            for side, action in steps:
                store.parties.change(
                    party, lambda visit, s=side, a=action: act(visit.party, visit.party.people[s == "Red"], a)
                )
                Postman(store, Relay.at(mail.url, "umpire@example.org"), SITE).deliver()
                for role, client in clients.items():
                    seen[role].append(
                        everything(client, f"/online/{party}/{role}", match.game.log.boards, (*PAGES, "/players"))
                    )
                marks = store.parties.marks([party])[party].by_role
                seen["news"].append({role: mark for role, mark in marks.items() if role.startswith(("1", "watch"))})
            letters = [letter.as_bytes() for letter in mail.inbox if letter.recipients == ["ann@example.org"]]
        assert len(seen["news"][0]) == 2
        return {name: as_it_changes(each) for name, each in seen.items()} | {"mail": letters}

    return play


def browser_of(store, party, role):
    store.parties.add_key(token := new_token(), Key(party, role, 0), is_link=False)
    return TestClient(create_app(store), base_url=SITE, cookies={COOKIE: token})


@pytest.fixture
def one_screen(new_store):
    """All that a person is sent who plays Blue against the computer, once the steps are played."""

    def play(typed, steps):
        game = laid_out(campaigns.setup_of(typed), Seal(commitment_to(SECRET), SECRET), {"Red": "standard"})
        game.log.play(None, None)
        for side, action in steps:
            game.act(side, action)
        with new_store() as store:
            client, here = TestClient(create_app(store), base_url=SITE), f"/games/{store.add(game)}"
            return [everything(client, here, game.log.boards, seat=seat) for seat in ("Blue", None)]

    return play


def test_oh9_online_hidden_doings_change_no_byte_of_pages_news_previews_errors_mail_or_downloads(online):
    watching, restless, in_the_open = online(*WATCHING), online(*RESTLESS), online(*IN_THE_OPEN)
    assert watching["mail"]
    for channel, sent in watching.items():
        assert sent == restless[channel], channel
    assert all(watching[channel] != in_the_open[channel] for channel in watching)


def test_oh9_against_the_computer_they_change_no_byte_either(one_screen):
    assert one_screen(*WATCHING) == one_screen(*RESTLESS) != one_screen(*IN_THE_OPEN)


def test_oh9_advice_to_the_side_that_sets_up_second_takes_no_account_of_hidden_units(client, store):
    def advice(*spots, hidden="on"):
        blue = formations({"zone": "Start", "units": ["M3 halftrack", "Mortar"]})
        zones = [*ZONES, {"name": "Start", "area": [[10, 10], [24, 10], [24, 30], [10, 30]]}]
        typed = AMBUSH | {"zones": zones, "sides": [AMBUSH["sides"][0] | blue, AMBUSH["sides"][1]]}
        game = umpire.new_game(campaigns.setup_of(typed), options={"hidden": hidden})
        game.act("Red", place(*spots))
        game.act("Red", END)
        game.act("Blue", do.Place((do.Placement("A1", (1200, 2000), 90), do.Placement("A2", (2400, 2000), 90))))
        party = store.parties.add(seated(Match.new(game.setup, {}, BY_EMAIL)))
        for entry in game.log.entries[1:]:
            store.parties.change(party, lambda v, e=entry: act(v.party, v.party.people[e.seat == "Red"], e.action))
        answers = (
            client.post(f"/api/games/{store.add(game)}/advice", json={"seat": "Blue"}),
            browser_of(store, party, "1").post(f"/api/online/{party}/1/advice", json={}),
        )
        assert b"Mortar A2 is too far forward" in answers[0].content
        return [answer.content for answer in answers]

    near, far = [(40, 20), (42, 20), (31, 20), (33, 24)], [(60, 30), (60, 40), (64, 50), (68, 8)]
    at_one_screen, online = advice(*near)
    assert [at_one_screen, online] == advice(*far) == [online, online]
    assert advice(*near, hidden="off") != advice(*far, hidden="off")


def test_oh11_where_the_enemy_assigns_its_guns_changes_no_byte(online):
    assert online(*campaign(do.Operations())) == online(*campaign(do.Operations(assigns={"Guns": "Middle"})))


def test_a_game_with_secrets_downloads_as_a_transcript_until_it_is_over(client, store, tmp_path):
    here = client.post("/new/odc/first-contact", data={"option-hidden": "on"}).url.path
    (transcript := tmp_path / "transcript.json").write_bytes(client.get(f"{here}/record").content)
    assert (json.loads(transcript.read_text())["format"], b"secret" in transcript.read_bytes()) == (
        "umpire-transcript",
        False,
    )
    with store.open(here.split("/")[-1]) as opened:
        opened.game.players = dict.fromkeys(opened.game.seats, "standard")
        umpire.Computer(opened.game).play()
    (record := tmp_path / "record.json").write_bytes(client.get(f"{here}/record").content)
    assert umpire.verify(record, against=transcript).ok


def in_the_forest(set_up, first_turn):
    """Red's sheet is in woods that Blue cannot see into."""
    red = {
        "name": "Sheet",
        "zone": "Wood",
        "anchor": "A",
        "leader": "Hiller",
        "units": [{"type": "Landwehr", "count": 3}],
    }
    typed = hexes.scenario(
        [hexes.unit("French Line", "0206")],
        [red],
        map={"size": [4, 6], "terrain": [hexes.ground("woods", "0101-0404")]},
        zones=[{"name": "Wood", "hexes": "0101-0404"}],
        sheets=[{"anchor": "A", "at": "0202"}],
        french_has={"name": "Blue"},
        allied_has={"name": "Red"},
        **{"moves-first": "Red"},
    )
    end = order.EndPhase()
    return typed, [("Red", action) for action in (*set_up, end, end, *first_turn, end)]


def test_w8_what_is_done_on_a_hidden_sheet_changes_no_byte(online):
    still = online(*in_the_forest([order.Place(("R1",), "0402")], []))
    placing = [order.Place(("R1", "R2"), "0302"), order.Form(("R3",), "line")]
    busy = online(*in_the_forest(placing, [order.March((order.Move("R1", "0201"),)), order.Ride("RL1", "R2")]))
    seen = online(*in_the_forest([order.Place(("R3",), "0204")], []))
    for channel, sent in still.items():
        assert sent == busy[channel] != seen[channel], channel


@pytest.mark.parametrize(
    ("worlds", "in_sight"),
    [
        ((WATCHING, RESTLESS), ambush([place((40, 20), (27, 20), (31, 20), (33, 24))], [])),
        (
            [in_the_forest([order.Place(("R1",), at)], []) for at in ("0402", "0302")],
            in_the_forest([order.Place(("R3",), "0204")], []),
        ),
    ],
)
def test_a_hint_takes_no_account_of_secrets_or_of_the_games_dice(worlds, in_sight):
    def hints(typed, steps, seed):
        game = laid_out(campaigns.setup_of(typed), Seal(commitment_to(SECRET), SECRET), {})
        game.log.play(None, None)
        for side, action in takewhile(lambda step: step[0] == "Red", steps):
            game.act(side, action)
        game.log.dice = Seed(seed)
        given = []
        while game.due == ("Blue",) and not (given and game.log.entries[-1].dice) and len(given) < 3:
            hint = game.seat("Blue").hint(math.inf)
            given.append(payloads.answer(payloads.hint(game, hint)).body)
            game.act("Blue", hint.action)
        return given

    assert hints(*worlds[0], "one") == hints(*worlds[1], "another") != hints(*in_sight, "one")
