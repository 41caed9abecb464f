"""The rules on paper."""

import re

import pytest

import umpire
from tests.aids.sheets import order_of, printed, words_on
from umpire.aids.order import PAPERS, Order
from umpire.rules.ancients.rulebook import RULEBOOK

LEAST_POINTS = 9


def squeezed(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize("paper", PAPERS)
def test_every_rule_fits_whole_on_two_pages_in_readable_type(paper):
    sheet = printed(Order(RULEBOOK, RULEBOOK.printed, paper=PAPERS[paper]), "reference")
    ours = [rule for number, rule in RULEBOOK.manual.rules.items() if re.fullmatch(r"A\d+|E[23]|ER1", number)]
    assert (len(sheet), len(ours)) == (2, 20)
    text = squeezed(words_on(*sheet))
    assert [rule.number for rule in ours if squeezed(" ".join(rule.in_full(RULEBOOK.printed))) not in text] == []
    assert all(squeezed(name) in text for name in RULEBOOK.printed.units)
    for page, word in zip(sheet, ("Distances", "Sight"), strict=True):
        letters = page.get_textpage()
        first, _ = letters.search(word, match_case=True).get_next()
        _, bottom, _, top = letters.get_charbox(first, loose=True)
        assert top - bottom >= LEAST_POINTS


def test_the_card_and_the_rosters_follow_the_variants_and_the_waves():
    order = order_of(umpire.load_scenario("ancients/engagement-46", {"horse-and-musket": "on", "weather": "on"}))
    text = words_on(*printed(order, "card", "rosters"))
    for expected in (
        "Variants: weather, horse-and-musket",
        "on a d6 roll of 3+ from turn 2",
        "3-5 Musketeers",
        "1 each turn",
    ):
        assert expected in text
    assert "Infantry" not in text
