"""A game beside the boxed game's map, tapped through its pages."""

import random
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import umpire
from tests.table.phone import from_a_roster, from_a_scenario
from umpire.store import open_store
from umpire.web.app import create_app

SAMPLES = Path(__file__).parents[1] / "samples"
ROSTER = (SAMPLES / "roster-wellington-1.csv").read_text("utf-8")
LINE, SECOND, BIG, VOLTIGEURS = "1/54th Line F1", "2/54th Line F2", "1/55th Line F3", "Voltigeurs F4"
GUNS, HORSE = "20/6th Foot F5", "1st Cuirassiers F6"
KGL, LIGHT, ROSS, GUARDS = "5th KGL Line A1", "2nd KGL Light A2", "Ross's battery A3", "1st Life Guards A5"
ONWARD = "Roll", "Ready", "On to", "End", "It ends", "It has", "Enter it", "Charge"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """One for all these tests: an app takes longer to build than a game to play."""
    store = open_store(tmp_path_factory.mktemp("games"))
    with closing(store), TestClient(create_app(store), base_url="http://127.0.0.1:8765") as client:
        yield client


@pytest.fixture
def phone(client):
    """The French are in their first command phase."""
    return from_a_roster(client, ROSTER, "4", "wellington").tap("Ready", "Ready")


def on_to(phone, phase):
    while not phone.find(f"On to {phase}"):
        phone.tap("On to")
    return phone.tap(f"On to {phase}")


def correct(phone, subject, fact, now):
    phone.send(f"do deed=correct&subject={subject}&fact={fact}&now={now}")
    assert not phone["refusal"]
    return phone.tap("Back")


def answer(phone, **answers):
    for name, value in answers.items():
        phone.send(f"set {name.replace('_', '-')}={value}")
    return phone


def verifies(phone, tmp_path):
    address = phone.address.partition("?")[0].replace("tables", "games")
    (path := tmp_path / "game.json").write_bytes(phone.client.get(f"{address}/record").content)
    return umpire.load_game(path).log.entries and umpire.verify(path).ok


def test_w1_the_clock_runs_through_both_halves_and_brings_on_arrivals(phone):
    assert "Turn 1 of 4, 13:30 French" in phone["clock"]
    assert "Phase 3 of 19. Allied: change facing" in phone.tap("On to Formation")["prompt"]
    phone.tap("On to Movement", "On to Shock", "On to Artillery fire", "On to Infantry fire", "End the half-turn")
    assert "Phase 10 of 19. Allied: tap cavalry" in phone["prompt"]
    assert "Turn 2 of 4, 13:45" in phone.tap("End turn 1")["clock"]
    assert "Losthin comes on 1/18th A6; 1/3rd Silesian A7" in phone.tap("On to Formation")["sheet"]


def test_h15_active_brigades_are_paid_for_on_the_hour_until_an_army_is_demoralised(client):
    phone = from_a_roster(client, ROSTER, "4", "wellington").tap("Dubois", "Ready", "Ready")
    assert "1 of 2 brigades active" in phone["standing"]
    assert not phone.find("Charlet"), "it is not on the hour"
    phone.tap("End the half-turn", "End turn 1", "On to Formation", "End the half-turn", "End turn 2")
    assert "French army morale falls to 11, for 1 active brigade" in phone["latest"]
    assert "Dubois becomes active" in phone.tap("Charlet", "Dubois")["latest"]
    assert not phone.find(HORSE), "W2: it must wait a turn to charge"
    assert "falls to 0, for 3 active brigades. The army is demoralised" in phone.tap("End the")["latest"]
    assert "Prussian army: morale 7 of 8" in phone["standing"]
    assert "Anglo-Allied army is demoralised, and cannot attack" in phone["sheet"]


def test_e1_a_shot_is_filled_in_from_the_books_and_entered_in_them(phone):
    on_to(phone, "Infantry fire").tap(LIGHT, BIG)
    answer(phone, firer_formation="line").roll(7, 6)
    assert f"Morale check : {BIG}" in phone["wanted"]
    assert f"{BIG} is down to 4 SP" in phone.roll(9)["latest"]
    assert phone.find(f"{BIG} 4 SP, morale 8, column disordered")
    assert phone.find(f"{LIGHT} 4 SP, morale 9, line fired")
    assert "has fired in this phase" in phone.open(f"{phone.address}?deed=fire&unit=A2&target=F1")["lacks"]


def test_w21_a_marker_counts_against_the_next_shot_and_goes_after_a_quiet_half_turn(phone):
    on_to(phone, "Artillery fire").tap(GUNS, KGL, "7-12").tap("Chateau").roll(10)
    while phone["wanted"]:
        phone.roll(1)
    assert phone.tap("End the half-turn").find(GUARDS)
    assert "-1 low ammunition" in on_to(phone, "Artillery fire").tap(GUNS, KGL)["needs"]
    assert f"{GUNS} sheds an ammunition marker" in phone.tap("Back", "End turn 1")["latest"]


def test_e6_an_attack_with_reaction_fire_and_a_b2_check_after_the_retreat(phone, tmp_path):
    answer(on_to(phone, "Shock").tap(BIG, LIGHT), defender_formation="line")
    assert "6 against 4 H11 150%, differential -1" in phone["needs"]
    assert "F3 loses 1 SP. The result is B2/*" in phone.roll(10, 6, 4, 4)["latest"]
    assert f"{BIG} retreats 2 hexes" in phone["sheet"]
    assert "First say where" in phone.send("do deed=end")["refusal"]
    assert f"{BIG} is disordered" in phone.tap("It ends in the clear").roll(9)["latest"]
    phone.tap("End the half-turn", "End turn 1", "On to Formation", "On to Rally")
    assert f"{BIG} is back in good order" in phone.tap(BIG)["latest"]
    assert verifies(phone, tmp_path)


def test_e8_a_stack_storms_a_chateau_and_is_then_known_to_be_in_it(phone):
    on_to(phone, "Shock").tap(SECOND, LIGHT, SECOND, BIG, "Enter it")
    answer(phone, defender_terrain="chateau").roll(9, 4, 6, 7)
    assert "The result is */B2" in phone["latest"]
    assert f"{SECOND} must enter the empty hex" in phone.tap("It ends in the clear").roll(5)["latest"]
    assert phone.find(f"{BIG} 6 SP, morale 8, column in chateau 1 attack with F2")


def test_h10_a_retreat_that_is_cut_short_costs_strength_and_an_elimination_army_morale(phone):
    correct(phone, "A2", "order", "routed")
    on_to(phone, "Shock").tap(SECOND, LIGHT, "Done", "It ends elsewhere", "1 -2 SP", "It has retreated")
    assert f"{LIGHT} is eliminated. Anglo-Allied army morale falls to 2" in phone["latest"]
    report = phone.client.get(f"{phone.address}/report").text
    assert f"eliminated by {SECOND}, turn 1" in report
    assert phone.tap("Call time", "End the game")["result"] == "Victory: French"
    assert "Shock" in phone.tap("Undo")["clock"]


def test_a_charge_is_announced_checked_against_and_leaves_the_charger_disordered(phone):
    assert f"{HORSE} prepares to charge {KGL}" in phone.tap(HORSE, KGL).roll(4)["latest"]
    phone.tap("On to Morale", "Lüneburg A4", "3-4 +2")
    assert "needs 5 or less" in phone["needs"]
    assert "Lüneburg A4 is disordered" in phone.roll(6)["latest"]
    assert "takes no check" in phone.tap(KGL, "Square", "Done")["latest"]
    assert "finish the charge" in phone.tap("Skip to Shock").send("do deed=end")["refusal"]
    assert "Cavalry against a square" in phone.tap(f"Charge {KGL}")["needs"]
    assert f"{HORSE} ends its charge in disorder" in phone.tap("Back", "End the charge")["latest"]


def test_w36_and_w30_a_battery_fires_and_leaves_and_british_cavalry_gallops_on(phone):
    phone.tap("End the half-turn", GUARDS, GUNS).roll(1).tap("On to Morale", "Skip to Shock", f"{GUNS} fires first")
    assert f"{GUNS} fires at {GUARDS}" in phone.roll(1, 1)["latest"]
    phone.tap(f"Charge {GUNS}", "Defender withdraws", "It withdraws")
    assert f"{GUNS} withdraws: crew alone" in phone["latest"]
    assert f"{GUARDS} cannot rein in" in phone.tap("End the charge").roll(4)["sheet"]
    assert "ends its charge in disorder" in phone.tap("End the charge")["latest"]


def test_w7_reserve_markers_run_out_and_are_fewer_when_a_leader_falls(phone):
    phone.tap("On to Formation", KGL, "Reserve marker")
    assert "Reserve markers left: Anglo-Allied 3 and Prussian 2" in phone["sheet"]
    on_to(phone, "Infantry fire").tap(LIGHT, BIG, BIG, "Marshal Ney", "Enter it")
    assert "The leader's fate : Marshal Ney" in answer(phone, firer_formation="line").roll(6)["wanted"]
    assert "Marshal Ney is wounded. His army now has 2 reserve markers." in phone.roll(9, 1, 1)["latest"]
    assert phone.tap("On to Reserves").find(f"{KGL} 4 SP, morale 8, column in reserve")
    assert "morale 12 of 12 1 reserve marker" in correct(phone, "FL1", "killed or wounded", "yes")["standing"]


def test_w33_three_battalions_form_ordre_mixte_and_break_up_when_one_leaves(phone):
    on_to(phone, "Infantry fire").tap("All units", LINE, SECOND, BIG, "Ordre mixte", "Enter it", LINE, KGL)
    assert "9 SP of class 6" in phone["needs"]
    assert "No ordre mixte can stand in cover" in answer(phone, firer_terrain="town")["lacks"]
    phone.tap("Back", "All units", SECOND, LINE, BIG, "Enter it")
    assert phone.find(f"{LINE} 5 SP, morale 8, column with F3")


def test_every_fact_can_be_given_another_value(phone, tmp_path):
    on_to(phone, "Shock")
    for subject in ("F6", "A1", "A6", "FL3", "army-2", "brigade-1", "game"):
        facts = dict.fromkeys(f.split("fact=")[1].split("&")[0] for f in _corrections(phone, subject))
        for fact in reversed(list(facts)) if subject == "game" else facts:
            if tap := next((tap for tap in reversed(_corrections(phone, subject)) if f"fact={fact}&" in tap), None):
                assert not phone.send(tap)["refusal"]
    assert phone.tap("Back")["log"].count("Corrected by hand") > 20
    assert verifies(phone, tmp_path)


def _corrections(phone, subject):
    phone.open(f"{phone.address.partition('?')[0]}?deed=correct&subject={subject}")
    return [control.tap for control in phone.page.controls if "fact=" in (control.tap or "")]


def test_the_farm_is_set_up_by_its_map_and_won_by_holding_it(client):
    phone = from_a_scenario(client, "wellington/farm")
    assert "0709: 2nd KGL Light A3" in phone.tap("Ready")["sheet"]
    assert client.get(f"{phone.address}/map.svg").status_code == 200
    assert "Victory for Allied" in phone.tap("Ready")["prospect"]
    correct(phone, "game", "turn", 8).tap("On to Formation", "End the half-turn", "On to Formation", "End turn 8")
    assert phone.tap("La Haye Sainte give to French", "End turn 8")["result"] == "Victory: French"


def test_the_farms_garrison_starts_in_its_chateau_and_can_be_fired_on(client):
    phone = on_to(from_a_scenario(client, "wellington/farm").tap("Ready", "Ready"), "Artillery fire")
    assert "hard target" in phone.tap("Foot battery F6", "2nd KGL Light A3", "7-12")["needs"]
    assert "F6 fires at 2nd KGL Light A3" in phone.roll(1)["latest"]
    assert (
        "That is 0"
        in phone.tap(
            "End the half-turn",
            "On to Formation",
            "End turn 1",
            "On to Formation",
            "End the half-turn",
            "On to Formation",
        )["latest"]
    )


def test_plancenoit_is_folded_by_brigade_and_scored_hex_by_hex(client):
    phone = from_a_scenario(client, "wellington/plancenoit").tap("Ready")
    assert "Keep on hidden sheet A" in phone["sheet"]
    phone.tap("Ready", "Plancenoit", "Highway")
    assert "11 points" in phone["standing"]
    assert "6 points" in phone["standing"]
    assert not on_to(phone, "Infantry fire").find("1/5th Line F1")
    assert phone.tap("Bellair", "1/5th Line F1")["heading"].endswith("fires at…")


def test_random_taps_leave_a_record_that_verifies(phone, tmp_path, monkeypatch):
    chance = random.Random(1)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    for _ in range(60):
        controls = [control for control in phone.page.controls if not control.label.startswith("Call")]
        weights = [len(controls) / 4 if control.label.startswith(ONWARD) else 1 for control in controls]
        phone.press(chance.choices(controls, weights)[0])
    assert verifies(phone, tmp_path)
