"""The forms that need no game."""

from fractions import Fraction

import pypdfium2
import pytest

import umpire
from tests.aids.sheets import words_on
from tests.table.phone import Phone
from tests.web.support import HOSTILE
from umpire.core.procedures import rulebooks
from umpire.rules.odc.rulebook import RULEBOOK

FIRE = "/companion/odc/fire"


def odds_on(phone):
    rows = (row for row in phone.page.elements if "data-outcome" in row.attributes)
    return {row.attributes["data-outcome"]: Fraction(row.attributes["title"]) for row in rows}


@pytest.mark.parametrize("procedure", RULEBOOK.procedures, ids=lambda procedure: procedure.name)
def test_every_form_opens_with_odds_and_can_be_rolled(client, procedure):
    phone = Phone(client, f"/companion/odc/{procedure.name}")
    assert sum(odds_on(phone).values()) == 1
    ruling = phone.tap("Roll here")["ruling"].lower()
    assert ruling.startswith(tuple(outcome.replace("-", " ") for outcome in procedure.outcomes))
    assert Phone(client, phone.address)["ruling"].lower() == ruling


def test_the_odds_and_the_numbers_needed_follow_each_tap(client):
    phone = Phone(client, FIRE).tap("to 40")
    assert odds_on(phone) == umpire.odds("odc.fire", weapon="B", armor="III", range=40)
    phone.tap("Target in cover -1", "Flank or rear -1 armor save", "Elite +1", "Green")
    inputs = {"cover": True, "flank": True, "quality": "green"}
    assert odds_on(phone) == umpire.odds("odc.fire", weapon="B", armor="III", range=40, **inputs)
    assert "1-8 miss, 9-10 H" in phone["needs"]
    assert "1-8 fails, 9-10 saves" in phone["needs"]


def test_a_unit_by_name_takes_the_place_of_a_rating(client):
    phone = Phone(client, FIRE).tap("A", "Panther")
    assert "weapon" not in phone.address
    assert odds_on(phone) == umpire.odds("odc.fire", firer="Panther", armor="III", range=8)


def test_real_dice_are_asked_for_in_turn_and_a_repeated_shot_takes_two_taps(client):
    phone = Phone(client, f"{FIRE}?firer=panther&target=Sherman&range=22").roll(10)
    assert phone["wanted"] == "Armor save"
    assert phone.roll(8)["ruling"].startswith("Hit")
    assert phone.roll(10, 1)["ruling"].startswith("Destroyed")


def test_a_mistaken_die_is_taken_back(client):
    assert Phone(client, FIRE).roll(10).send("back").roll(1)["ruling"].startswith("No effect")


def test_a_close_combat_takes_totals_or_single_dice(client):
    phone = Phone(client, "/companion/odc/close-combat?attack=4&defense=2")
    assert "4 dice show 4 to 40 in all, not 41" in phone.send("total", total="41")["tray"]
    assert "Defenders, die 1 of 2" in phone.send("total", total="28")["wanted"]
    assert phone.roll(3, 4)["ruling"].startswith("Defenders defeated")


def test_a_modifier_is_offered_only_under_its_option(client):
    assert not Phone(client, FIRE).find("Firer suppressed")
    assert Phone(client, f"{FIRE}?option-suppression=on").tap("to 20").find("Firer suppressed -2")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("weapon=D&range=40", "reach"),
        ("firer=Pantha", "Did you mean Panther?"),
        ("range=far", "should be a number"),
        ("dice=11", "d10"),
    ],
)
def test_what_cannot_be_is_explained_on_the_form(client, query, cause):
    assert cause in Phone(client, f"{FIRE}?{query}")["tray"]


def test_an_answer_in_the_address_stays_text(client):
    assert "<img src=x" not in client.get(FIRE, params={"firer": HOSTILE, HOSTILE: HOSTILE, "range": HOSTILE}).text


def test_another_ruleset_has_forms_with_no_page_of_its_own(client, duel, monkeypatch):
    monkeypatch.setitem(rulebooks(), "duel", duel.rulebook)
    phone = Phone(client, "/companion/duel/lunge")
    plain = odds_on(phone)["touch"]
    assert odds_on(phone.tap("Guarded"))["touch"] < plain
    assert not phone.find("7")
    assert phone.roll(6)["ruling"].startswith("Touch")


def test_one_cell_in_a_file_of_house_rules_changes_the_form_the_odds_and_the_pdf(client):
    house = b"direct-fire: {weapons: {D: [[4, 9], [8, 10]]}}"
    query = client.post("/house-rules/odc", files={"file": ("club.yaml", house)}).url.query.decode()
    printed, changed = (Phone(client, f"{FIRE}?weapon=D&armor=0&{rules}") for rules in ("", query))
    assert "1-5 miss" in printed["needs"]
    assert "1-2 miss" in changed["needs"]
    assert (odds_on(printed)["destroyed"], odds_on(changed)["destroyed"]) == (Fraction(5, 10), Fraction(8, 10))
    sheet = pypdfium2.PdfDocument(client.get(f"/print/odc/aids.pdf?part=reference&{query}").content)
    assert "D (to 30mm) 4 / 9† 8 / 10" in words_on(*sheet)
