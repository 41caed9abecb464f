"""An evening at a real table, from one phone or two."""

import io

import openpyxl
import pytest

import umpire
from tests.table.phone import CLUB_NIGHT, Phone, from_a_roster, from_a_scenario
from tests.web.support import HOSTILE

SHOT = "Panther A1", "T-34 B1", "to 20"


@pytest.fixture
def evening(client):
    """Both sides have set up, and the Germans are to move."""
    return lambda **options: from_a_roster(client, **options).tap("Ready", "Ready")


def end_half_turn(phone):
    for phase in ("Move/Fire", "Artillery", "Air Attack", "Close Combat"):
        if phone.find(f"End {phase}"):
            phone.tap(f"End {phase}")
    return phone


def test_a_shot_is_filled_in_from_the_books_and_leaves_its_marks(evening):
    phone = evening().tap(*SHOT, "Target in cover").roll(7, 1)
    assert phone.find("Panther A1 IV-B fired")
    assert phone.find("T-34 B1 III-B damaged in cover")
    phone.tap("Pz IVH A2", "T-34 B1", "to 20")
    assert "target damaged" in phone["sheet"]
    assert "1-6 miss" in phone["needs"]
    assert not phone.roll(7, 1).find("T-34 B1")
    assert "1 of 3 lost" in phone["sheet"]


def test_the_next_unit_repeats_a_shot_in_two_taps(evening):
    phone = evening().tap("Pz IVH A2", "T-34 B1", "to 40").roll(1).tap("All moved")
    assert "Pz IVH A3 fires at T-34 B1, range to 40" in phone.tap("Pz IVH A3 at T-34 B1").roll(2)["latest"]


def test_o3_a_unit_that_has_moved_is_offered_no_target(evening):
    phone = evening().tap("Panther A1", "Moved", "Panther A1")
    assert not phone.find("T-34 B1")
    assert "moved" in phone["prompt"]


def test_the_phases_come_in_order_with_what_is_due_in_each(evening):
    phone = evening().tap("End Move/Fire")
    assert "To do now Howitzers medium battery" in phone["sheet"]
    phone.tap("End Artillery", "End Close Combat", "End Move/Fire")
    assert "Turn 1 of 3 Soviet" in phone["clock"]
    assert "To do now Sturmoviks" in phone["sheet"]


def test_o11_a_barrage_asks_for_each_unit_s_dice_by_name_and_uses_the_battery_up(evening):
    phone = evening().tap("End Move/Fire", "Howitzers", "T-34 B1", "Infantry B4").roll(6)
    assert "T-34 B1" in phone["wanted"]
    assert "Infantry B4" in phone.roll(1)["wanted"]
    assert "Infantry B4 is shelled: destroyed" in phone.roll(6)["latest"]
    assert not phone.find("Howitzers")


def test_a_unit_added_to_a_barrage_is_not_given_another_s_die(evening):
    phone = evening().tap("End Move/Fire", "Howitzers", "T-34 B3").roll(7, 9)
    assert phone.tap("T-34 B2")["wanted"] == "Accuracy"


def test_o14_an_air_point_that_is_shot_down_is_in_the_report(evening, client):
    phone = end_half_turn(evening()).tap("End Move/Fire", "Sturmoviks", "Panther A1", "Light AA A8 within").roll(10)
    assert "Soviet,Support,,Sturmoviks,shot down" in client.get(f"{phone.address}/report.csv").text


def test_o18_the_losers_of_a_close_combat_choose_their_losses_and_fall_back(evening):
    phone = evening().tap("End Move/Fire", "End Artillery", "Fight an engagement")
    phone.tap("Infantry A6", "Infantry A7", "Infantry B4", "Infantry B5", "Infantry B6").roll(9, 9, 3, 3, 3)
    assert not phone.find("End Close Combat")
    phone.tap("Choose the losses", "Infantry B5", "Remove 1 unit", "Fall back", "Infantry B6", "They have fallen back")
    assert [bool(phone.find(f"Infantry B{n}")) for n in (4, 5, 6)] == [True, False, False]


def test_reinforcements_are_rolled_for_when_they_are_due(evening):
    phone = end_half_turn(end_half_turn(evening()))
    assert "Initiative" in phone["wanted"]
    phone.roll(2, 9).tap("Soviet first")
    assert "Reserve" in phone["wanted"]
    assert "Put down Reserve where you have agreed" in phone.roll(5)["sheet"]
    assert phone.tap("Ready").find("IS-2 B8")


def test_o19_and_o20_opportunity_fire_marks_the_mover_and_the_players_are_reminded(evening):
    phone = evening(opportunity_fire="on", suppression="on").tap("T-34 B2", "Pz IVH A2", "to 8").roll(6, 1)
    assert phone.find("Pz IVH A2 III-B damaged suppressed moved")
    assert "Suppressed, and cannot move: Pz IVH A2" in phone["sheet"]
    assert "has taken its opportunity fire" in phone.tap("T-34 B2")["prompt"]


def test_o22_a_morale_check_is_owed_until_it_is_rolled(evening):
    phone = evening(morale="on").tap(*SHOT).roll(10, 1).tap("Pz IVH A2", "T-34 B2", "to 20").roll(10, 1)
    assert "2 of 3 lost · morale B · 1 check owed" in phone["sheet"]
    assert not end_half_turn(phone).find("End Morale")
    assert "still owed by Tanks" in phone.send("do deed=end")["refusal"]
    phone.tap("Morale of Tanks").roll(7).tap("End Morale")
    assert "Tanks is wavering" in phone["sheet"]
    assert "owed" not in phone["sheet"]


def test_oh8_objectives_are_asked_for_as_a_half_turn_ends(client):
    phone = end_half_turn(from_a_scenario(client, "odc/crossroads").tap("Ready", "Ready"))
    phone.send("set holder-0=British").tap("End the half-turn")
    assert "British 6 points" in phone["standing"]


def test_a_correction_is_made_and_logged(evening):
    phone = evening().tap(*SHOT).roll(10, 1).tap("Correct by hand", "T-34 B1", "damaged", "Back")
    assert phone.find("T-34 B1 III-B damaged")
    assert "Corrected by hand. T-34 B1, state: damaged (was destroyed)." in phone["log"]
    phone.tap("Correct by hand", "The game", "3", "Soviet", "Back")
    assert "Turn 3 of 3 Soviet" in phone["clock"]


def test_undo_crosses_real_dice_and_the_log_says_so(evening):
    phone = evening().tap(*SHOT).roll(10, 1).tap("Undo")
    assert phone.find("T-34 B1")
    assert "destroyed" in phone["log"]
    assert "back" in phone["latest"]


def test_a_tap_on_a_page_that_is_out_of_date_does_nothing(evening, client):
    first = evening()
    second, third = Phone(client, first.address), Phone(client, first.address)
    first.tap("End Move/Fire")
    assert "moved on" in second.tap("End Move/Fire")["refusal"]
    assert "nothing was undone" in third.tap("Undo")["refusal"]
    assert third.find("End Artillery")


def test_two_phones_cannot_fire_one_unit_twice(evening, client):
    first = evening().tap(*SHOT)
    second = Phone(client, first.address)
    first.roll(1)
    assert "fired" in second.roll(1)["refusal"]
    assert second["log"].count("fires at") == 1


def test_following_a_link_changes_nothing(evening, client):
    phone = evening()
    steps = client.get(f"/api{phone.address}/steps").json()
    client.get(phone.address, params={"deed": "end", "tap": "done"})
    client.get(phone.address, params={"deed": "fire", "unit": "A1", "target": "B1", "range": 8, "dice": "1"})
    assert client.get(f"/api{phone.address}/steps").json() == steps


def test_the_report_names_the_winner_and_each_kill_and_the_record_verifies(evening, client, tmp_path):
    phone = evening().tap("Pz IVH A2", "T-34 B1", "to 8").roll(10, 1).tap("Undo", *SHOT).roll(10, 1)
    assert phone.tap("Call time", "End the game")["result"] == "Victory: German"
    assert "destroyed by Panther A1, turn 1" in client.get(f"{phone.address}/report").text
    units = client.get(f"{phone.address}/report.csv").text.splitlines()
    assert units[1:3] == ["German,Panzers,A1,Panther,unharmed,1", "German,Panzers,A2,Pz IVH,unharmed,0"]
    (tmp_path / "game.json").write_bytes(client.get(phone.address.replace("tables", "games") + "/record").content)
    assert umpire.verify(tmp_path / "game.json").ok


def test_a_game_s_roster_starts_the_same_game_again(evening, client):
    first = evening()
    roster = client.get(f"{first.address}/roster.xlsx").content
    again = client.post("/rosters/odc", data={"turns": "3"}, files={"file": ("roster.xlsx", roster)})
    assert Phone(client, again.url.path).tap("Ready", "Ready")["slip"] == first["slip"]


def test_a_refused_roster_comes_back_as_typed_with_its_row(client):
    response = client.post("/rosters/odc", data={"roster": CLUB_NIGHT.replace("IS-2", "Pantha")})
    assert response.status_code == 400
    assert "line 10: Unknown unit" in response.text
    assert "Reserve (turn 2, roll 5): Pantha" in response.text


def test_the_players_words_stay_words(client):
    roster = f"side\tformation\tunit\n=1+1\t{HOSTILE}\tPanther\nRed\t@SUM(A1)\tT-34\n"
    phone = from_a_roster(client, roster).tap("Add a note").tap("Add it", text=HOSTILE)
    assert HOSTILE in phone["log"]
    pages = (client.get(phone.address + page).text for page in ("", "?deed=correct", "/report", "/join"))
    assert not any("<img src=x" in page for page in pages)
    sheets = openpyxl.load_workbook(io.BytesIO(client.get(f"{phone.address}/report.xlsx").content))
    assert sheets["Units"]["A2"].value == "=1+1"
    assert not [cell for sheet in sheets for row in sheet for cell in row if cell.data_type == "f"]
    assert "\n=" not in client.get(f"{phone.address}/report.csv").text


def test_a_game_on_the_screen_is_no_table_game_and_the_reverse(evening, client, store):
    assert client.get(f"/tables/{store.add(umpire.new_game('odc/first-contact'))}").status_code == 400
    address = evening().address
    assert client.get(address.replace("tables", "games")).url.path == address
