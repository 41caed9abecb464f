from fastapi.testclient import TestClient
from sqlalchemy import select

import umpire
from tests.web.support import HOSTILE
from umpire.store.schema import uploads
from umpire.web.app import create_app
from umpire.web.hosting import Hosting

ASKED = {"first": "Britain", "second": "Germany", "size": "small", "kind": "attack", "seed": "4"}


def test_an_address_shows_its_battle_and_stores_nothing(client, store):
    battle = umpire.quick_battle("odc", **ASKED)
    page = client.get("/quick/odc", params=ASKED).text
    assert battle.scenario.title in page
    assert all(f"{bill.points} points" in page for bill in battle.bills)
    assert "Crossroads" in client.get("/quick/odc/map.svg", params=ASKED).text
    assert client.get("/quick/odc/scenario.yaml", params=ASKED).text == battle.yaml
    with store.engine.connect() as db:
        assert not db.execute(select(uploads)).all()


def test_an_address_with_no_seed_is_given_one(client):
    led_to = client.get("/quick/odc?second=NATO", follow_redirects=False).headers["location"]
    assert led_to.rstrip("0123456789") == "/quick/odc?first=Warsaw+Pact&second=NATO&size=medium&kind=meeting&seed="
    assert led_to[-1].isdigit()


def test_each_button_leads_to_the_battle(client):
    title = umpire.quick_battle("odc", **ASKED).scenario.title
    play, *others = (
        client.post("/quick/odc", params=ASKED, data={"then": then}, follow_redirects=False).headers["location"]
        for then in ("play", "print", "edit", "test")
    )
    assert title in client.get(play).text
    assert others == [play.replace("/new/", start) for start in ("/print/odc?scenario=", "/editor/", "/lab/")]


def test_bad_choices_are_named_and_can_be_mended(client):
    answer = client.get("/quick/odc", params=ASKED | {"second": "NATO"})
    assert answer.status_code == 400
    assert "of different periods" in answer.text
    assert "<option selected>Britain" in answer.text
    assert HOSTILE not in client.get("/quick/odc", params={"first": HOSTILE}).text
    assert "needs the battle&#39;s seed" in client.post("/quick/odc", data={"then": "play"}).text
    assert client.get("/quick/chess").status_code == 404


def test_it_needs_the_hosts_password(store):
    guest = TestClient(create_app(store, Hosting(password="sesame")), base_url="http://127.0.0.1:8765")
    assert guest.get("/quick/odc", params=ASKED).url.path == "/password"
    assert guest.post("/quick/odc", params=ASKED, data={"then": "play"}).status_code == 403
