"""Both Engagements at a real table, under a group's own combat rules and under ours."""

import random
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

import umpire
from tests.table.phone import Phone, from_a_roster, from_a_scenario
from umpire.store import open_store
from umpire.web.app import create_app

OWN, OURS = "Play by our own", "Play by the Ancients"
BRIDGE, SHORE = "ancients/engagement-45", "ancients/engagement-46"
FIRST_WAVE = "Choose 4 units", "Infantry R1", "Infantry R2", "Archers R9", "Heavy cavalry R15", "Bring them on"
ROSTER = """
Romans
Legion: General, 2 spearmen, Bowmen
Horse: Leader, Knights

Gauls
Warband: 2 Infantry, Pikes
Riders (turn 3, roll 5): Light horse
"""
ONWARD = "Roll here", "Ready", "End", "Play by", "They", "Bring", "Choose", "Fight on:", "No shots"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """One for all these tests: an app takes longer to build than a game to play."""
    store = open_store(tmp_path_factory.mktemp("games"))
    with closing(store), TestClient(create_app(store), base_url="http://127.0.0.1:8765") as client:
        yield client


@pytest.fixture
def legion(client):
    """The Romans, R1 to R4, are to give orders."""
    return from_a_roster(client, ROSTER, ruleset="ancients").tap(OURS, "Ready", "Ready")


def record_of(phone, tmp_path):
    address = phone.address.partition("?")[0].replace("tables", "games")
    (path := tmp_path / "game.json").write_bytes(phone.client.get(f"{address}/record").content)
    return path


def test_45_runs_its_dice_waves_and_victory_and_shows_none_of_our_rules(client):
    phone = from_a_scenario(client, BRIDGE).tap(OWN)
    assert "Turn of arrival : Group 4" in phone["wanted"]
    assert "Group 1 sets up: Within 6 of the marker Infantry B1 and B2" in phone.roll(3)["sheet"]
    assert "Arrives on turn 2, as rolled" in phone["sheet"]
    assert "F1" in client.get(f"{phone.address}/map.svg").text
    assert phone.tap("Ready", *FIRST_WAVE[:3])["lacks"] == "Choose 2 more."
    assert "Army comes on: North edge" in phone.tap(*FIRST_WAVE[3:])["sheet"]
    assert "Victory for Blue" in phone["prospect"]
    assert "Minor victory for Red" in phone.tap("Bridge")["prospect"]
    assert "Group 3 It cannot move before turn 2" in phone.tap("End the half-turn")["sheet"]
    assert "1 of 12 units lost" in phone.tap("Infantry B1")["standing"]
    assert not any(word in phone.html for word in ("stands", "breaks at", "General", ">Odds<", "Rule A1"))
    assert phone.tap("End turn 1", "End turn 1").find("Choose 8 units")
    assert phone.tap("Call time", "End the game")["result"] == "Minor victory: Red"
    assert "lost on turn 1" in client.get(f"{phone.address}/report").text


def test_46_rolls_its_patrol_and_reinforcements_and_ends_by_sudden_death(client):
    phone = from_a_scenario(client, SHORE).tap(OWN)
    assert "Patrol sets up: Area A" in phone.roll(5)["sheet"]
    assert "half a move" in phone.tap("Ready")["sheet"]
    assert "Draw" in phone.tap("A (bridge)", "B (junction)")["prospect"]
    phone.tap("End the half-turn", "End turn 1", "End turn 1", "End the half-turn").roll(6, 4)
    assert "Reinforcements comes on: Road near the bridge Archers B7" in phone["sheet"]
    assert "Town garrison It may not leave the zone" in phone["sheet"]
    assert phone.tap("End turn 2").send("set holder-2=Red").tap("End turn 2")["result"] == "Victory: Red"
    assert "Turn 2 of 12 Blue" in phone.tap("Undo")["clock"]


def test_the_river_is_remembered_with_its_flood_and_its_hidden_fords(client):
    phone = from_a_scenario(client, BRIDGE, flood="on", hidden_fords="on").tap(OWN).roll(6)
    assert "on paper" in phone["prompt"]
    assert "in flood" in phone.tap("They are written down", "Ready", *FIRST_WAVE)["sheet"]
    assert not phone.tap("F1", "No ford", "F3", "No ford", "F2").find("No ford")
    phone.tap("A ford", "End the half-turn", "Crossing", "Infantry B3", "They cross", "End turn 1", "End turn 1")
    phone.tap("Choose 8", *(f"Infantry R{n}" for n in range(3, 9)), "Archers R10", "Archers R11", "Bring them on")
    assert "Coming out of the river: Infantry B3" in phone.tap("End the half-turn")["sheet"]


def test_a3_the_books_count_a_brigade_s_orders_and_mark_a_failed_commander(legion):
    legion.tap("General RC1", "Archers R3", "8+").total(6).tap("The same brigade again")
    assert "7 or more (-1 distance, -1 earlier orders)" in legion["needs"]
    assert legion.total(6).find("General RC1 Legion failed")
    assert legion.find("Archers R3 3 stands 1 order halted")
    assert "gives no more orders" in legion.tap("General RC1")["refusal"]
    assert "falls back 3, and cannot shoot" in legion.tap("Leader RC2").total(2)["latest"]


def test_a16_loose_hits_carry_from_shooting_to_melee_and_no_further(legion):
    legion.tap("End Orders", "Archers R3", "Infantry G1", "Cover")
    assert "6 dice at 6+" in legion["needs"]
    legion.total(2).tap("End Shooting", "Infantry R1", "Infantry G1")
    assert "G1: 3 stands, 2 loose hits" in legion["sheet"]
    assert "+1 cover" in legion["needs"]
    assert "Infantry G1 loses 1 stand" in legion.total(2, 1)["latest"]
    assert (
        legion.tap("Infantry G1 falls back", "End the half-turn").find("Infantry G1 2 stands").label.endswith("stands")
    )


def test_a14_a_locked_melee_is_fought_again_and_a_trapped_loser_can_break_an_army(legion, tmp_path):
    legion.tap("End Orders", "End Shooting", "Heavy cavalry R4", "Infantry G1").total(1, 1)
    legion.tap("Infantry R1", "Infantry G2", "Flank or rear").total(6, 0)
    legion.tap("End the half-turn", "End Orders")
    assert not legion.find("End turn")
    assert "charging" not in legion.tap("Fight on:")["needs"]
    legion.total(4, 0).tap("It is trapped")
    assert "Gauls is broken" in legion["sheet"]
    assert legion.tap("End turn 1")["result"] == "Victory: Romans"
    assert "destroyed by Heavy cavalry R4, turn 1" in legion.client.get(f"{legion.address}/report").text
    assert umpire.verify(record_of(legion, tmp_path)).ok


def test_the_books_are_put_right_by_hand(legion):
    legion.tap("Correct by hand", "Pikes G3", "1 stand", "Infantry R2", "Back")
    assert legion.find("Pikes G3 1 stand locked")
    assert "stand" not in legion.tap("Correct by hand", "The game", "our own", "Back")["sheet"]


def test_a_roster_names_its_misses_and_reads_back(client, legion):
    missed = client.post("/rosters/ancients", data={"roster": ROSTER.replace("Knights", "2 Elefants")})
    assert "Did you mean Elephant" in missed.text
    saved = client.get(f"{legion.address}/roster.csv").text
    assert "Romans,Horse,Leader" in saved
    again = from_a_roster(client, saved, ruleset="ancients")
    assert client.get(f"{again.address}/roster.csv").text == saved


def test_the_melee_form_says_what_modifiers_do_and_what_a_bout_costs(client):
    phone = Phone(client, "/companion/ancients/melee?attacker=Heavy+cavalry&defender-loose-hits=2")
    assert phone.find("Flank or rear attack +1, defense -3")
    assert "The defender: loses 1 stand, and has 1 loose hit" in phone.total(2, 1)["ruling"]


@pytest.mark.parametrize("combat", [OWN, OURS])
@pytest.mark.parametrize("scenario", [BRIDGE, SHORE])
def test_random_taps_leave_a_record_that_verifies(client, scenario, combat, tmp_path, monkeypatch):
    chance = random.Random(scenario + combat)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    variants = umpire.load_scenario(scenario).written.variants
    phone = from_a_scenario(client, scenario, **{v.name: "on" for v in variants if v.name != "flood"}).tap(combat)
    tap_at_random(phone, chance, 50)
    assert umpire.verify(path := record_of(phone, tmp_path)).ok
    assert len(umpire.load_game(path).log.entries) > 3
    assert client.get(f"{phone.address.partition('?')[0]}/report").status_code == 200


def tap_at_random(phone, chance, taps):
    for _ in range(taps):
        controls = [control for control in phone.page.controls if not control.label.startswith("Call")]
        weights = [
            len(controls) / 3 if c.label.startswith(ONWARD) else 0.1 if "drop" in str(c.tap) else 1 for c in controls
        ]
        phone.press(chance.choices(controls, weights)[0])
