"""Wellington's forms and manual, as a phone is sent them."""

from fractions import Fraction

import pytest

from tests.table.phone import Phone
from tests.table.test_forms import odds_on
from tests.wellington.dicing import PROCEDURES, odds


@pytest.mark.parametrize("name", PROCEDURES)
def test_every_form_opens_with_odds_and_can_be_rolled(client, name):
    phone = Phone(client, f"/companion/wellington/{name}")
    assert sum(odds_on(phone).values()) == 1
    ruling = phone.tap("Roll here")["ruling"].lower()
    assert ruling.startswith(tuple(outcome.replace("-", " ").lower() for outcome in PROCEDURES[name].outcomes))


def test_on_the_fire_form_a_class_takes_the_place_of_the_troops(client):
    phone = Phone(client, "/companion/wellington/fire").tap("Landwehr").send("set formation=square")
    assert odds_on(phone) == odds("fire", firer_class=1, strength=5, morale=6, target="line")
    assert odds_on(phone.send("set firer-class=8"))["lose-2"] == Fraction(1, 20)
    assert "firer=" not in phone.address


def test_the_manual_has_the_charts_beside_their_rules(client):
    page = client.get("/manual/wellington?q=W24").text
    assert ("Shock at 150%" in page, "At a chateau" in page) == (True, False)


def test_a_question_is_asked_and_its_answer_used_only_while_it_can_matter(client):
    phone = Phone(client, "/companion/wellington/fire?formation=square&strength=8").tap("Foot Battery")
    assert odds_on(phone) == odds("fire", firer="Foot Battery", target="line")
    assert ("Square" in phone["sheet"], "7-12" in phone["sheet"]) == (False, True)
    assert odds_on(phone.tap("Landwehr")) == odds("fire", firer_class=1, strength=8, morale=6, target="line")

    phone = Phone(client, "/companion/wellington/morale")
    assert "Hexes" not in phone["sheet"]
    assert odds_on(phone.tap("Charge").send("set hexes=3"))["passes"] == Fraction(6, 10)
