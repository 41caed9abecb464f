"""Break Contact through its pages, with no scripts."""

import html
import random
import re
from pathlib import Path

import pytest

import umpire
from tests.table.phone import Phone, from_a_scenario
from umpire.rules.asl.rulebook import RULEBOOK

SAWMILL = (Path(__file__).parents[1] / "samples/scenario-1-asl.yaml").read_text("utf-8")
TAPS = 80


def tap_hexes(phone, *names):
    for name in names:
        phone.send(phone.page.parts["plan"].attributes["data-tap"] + name)
    return phone


def from_a_file(client, text):
    new_game = client.post("/scenarios", files={"file": ("card.yaml", text)})
    return Phone(client, client.post(new_game.url.path).url.path)


def test_the_first_pages_say_that_the_players_need_the_game(client):
    assert 'href="/companion/asl"' in client.get("/").text
    for address in "/companion/asl", "/new/asl/bc28", "/manual/asl", from_a_scenario(client, "asl/bc28").address:
        assert "Advanced Squad Leader" in html.unescape(client.get(address).text.partition("</main>")[0])


@pytest.mark.parametrize("address", ["/lab/asl/bc28", "/editor?ruleset=asl"])
def test_there_is_no_lab_or_editor(client, address):
    assert "only at a real table" in client.get(address).text


def test_there_are_no_rosters(client):
    assert "takes no rosters" in client.post("/rosters/asl", data={"roster": "A: 4-6-7\nB: 4-4-7"}).text


@pytest.mark.parametrize("name", [procedure.name for procedure in RULEBOOK.procedures if procedure.name != "sight"])
def test_each_form_gives_a_ruling_as_it_opens(client, name):
    phone = Phone(client, f"/companion/asl/{name}")
    assert (phone.tap("Roll here") if phone["wanted"] else phone)["ruling"]


def test_balance_options_and_reminders_reach_the_table(client):
    phone = from_a_scenario(client, "asl/bc29", british_balance="on", mortar="variant").tap("Start the game")
    assert "11 \N{MULTIPLICATION SIGN} 6-4-8" in phone["sheet"]
    assert "may not give up any support weapon" in phone["sheet"]
    assert "No Vichy gun turns" not in phone["sheet"]
    assert "No Vichy gun turns" in phone.tap("End Rally")["sheet"]


def test_a_shot_takes_its_firers_leader_and_cover_from_the_map(client):
    phone = from_a_file(client, SAWMILL).tap("Put them on the map")
    tap_hexes(phone, "12Q5", "12Q5").tap("8-1")
    tap_hexes(phone, "12Q5").tap("Back", "Start the game", "Defensive Fire")
    tap_hexes(tap_hexes(phone, "12Q5").tap("Fire from here"), "12M3")
    assert "Out of sight" in phone["lacks"]
    tap_hexes(phone.tap("Another target"), "12Q6")
    assert "Firepower 6, doubled against an adjacent hex = 12" in phone["forecast"]
    assert "+1 low visibility, +3 cover, -1 leadership" in phone["needs"]
    assert "Firepower 3," in phone.tap("3-4-7 #2")["forecast"]


def test_a_marked_map_is_saved_as_a_scenario(client):
    phone = from_a_scenario(client, "asl/bc27").tap("The boards").tap("Lay them so", layout="12")
    tap_hexes(phone.tap("Mark the stone buildings"), "12Y8", "12C3")
    saved = client.get(phone.page.form["action"] + "/scenario.yaml").text
    again = from_a_file(client, saved)
    assert "1 multi-hex building marked" in again.find("Mark the stone buildings").label
    assert "building 12Y7" in tap_hexes(again, "12Y8")["sheet"]


def test_a_cards_words_stay_text(client):
    marked_up = (
        SAWMILL.replace("A mist rises.", "<b>mist</b>").replace("Kfz 13", "<i>car</i>").replace("millpond", "<u>")
    )
    phone = from_a_file(client, marked_up).tap("The card")
    assert "<b>mist</b>" in phone["sheet"]
    assert not re.search("<[biu]>", phone.html + phone.tap("Back").html)


@pytest.mark.parametrize("start", ["asl/bc1", "asl/bc29", "own"])
def test_random_taps_leave_a_record_that_verifies(client, start, tmp_path, monkeypatch):
    chance = random.Random(start)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    phone = from_a_file(client, SAWMILL) if start == "own" else from_a_scenario(client, start)
    game = phone.address
    for _ in range(TAPS):
        controls = [control for control in phone.page.controls if not control.label.startswith("Call")]
        weights = [len(controls) / 5 if c.label.startswith(("Roll here", "Start", "End")) else 1 for c in controls]
        if "plan" in phone.page.parts and chance.random() < 0.4:
            tap_hexes(phone, chance.choice(re.findall('data-hex="(.*?)"', phone.html)))
        else:
            phone.press(chance.choices(controls, weights)[0])
    (tmp_path / "game.json").write_bytes(client.get(game.replace("tables", "games") + "/record").content)
    assert len(umpire.load_game(tmp_path / "game.json").log.entries) > TAPS / 20
    assert umpire.verify(tmp_path / "game.json").ok
    assert client.get(f"{game}/report").status_code == 200
