"""S1-S4, as procedures that need no game."""

from fractions import Fraction

import pytest

import umpire
from umpire import UmpireError
from umpire.core.house_rules import rules_under
from umpire.rules.asl import mortar
from umpire.rules.asl.rulebook import RULEBOOK

RULES = rules_under(RULEBOOK, None, None)


@pytest.mark.parametrize(
    ("inputs", "number"),
    [
        ({"round": "smoke"}, 7),
        ({"round": "smoke", "elite": True}, 8),
        ({"round": "smoke", "rule": "variant"}, 9),
        ({"round": "smoke", "options": {"mortar": "variant"}, "elite": True}, 10),
        ({"round": "he", "rule": "variant"}, 7),
        ({"round": "he", "rule": "variant", "elite": True}, 8),
        ({"round": "he"}, 13),
        ({"round": "smoke", "number": 9, "elite": True}, 9),
        ({"round": "smoke", "number": 9, "elite": True, "rule": "variant"}, 10),
    ],
    ids=str,
)
def test_s1_b13_under_fires_equal_is_the_last_and_over_finds_none(inputs, number):
    for dr in range(2, 13):
        expected = "fires" if dr < number else "last-round" if dr == number else "none-left"
        assert umpire.resolve("asl.mortar", dice=[dr // 2, dr - dr // 2], **inputs).outcome == expected


def test_s1_the_two_mortars_are_compared_by_their_odds():
    """On 7, 21 throws in 36 fire and 21 end the supply. On 9, 30 fire and 10 end it."""
    standard, variant = mortar.compared(mortar.Try("smoke", "standard"), RULES)
    assert all(words in standard for words in ("Standard", "on 7", "58", "averages 1.0"))
    assert all(words in variant for words in ("Variant", "on 9", "83", "averages 3.0"))
    assert next(mortar.compared(mortar.Try("he", "variant"), RULES)) == "Standard: HE never runs out."
    assert mortar.rounds_expected(mortar.Try("smoke", "standard", on_the_card=9), RULES) == Fraction(30 + 26, 36)


@pytest.mark.parametrize(
    ("inputs", "verdict"),
    [
        ({}, "may-buy"),
        ({"groups": 2}, "over-the-date-limit"),
        ({"this_date": 1}, "over-the-date-limit"),
        ({"earlier": 1}, "may-buy"),
        ({"earlier": 2}, "over-the-campaign-limit"),
        ({"points": 6}, "may-buy"),
        ({"points": 5}, "too-few-points"),
        ({"points": 0}, "too-few-points"),
    ],
    ids=str,
)
def test_s2_purchase_limits(inputs, verdict):
    assert umpire.odds("asl.primosole", **inputs) == {verdict: 1}


@pytest.mark.parametrize(("strength", "cars"), [("full", 2), ("depleted", 1)])
def test_s2_the_platoon(strength, cars):
    assert umpire.resolve("asl.primosole", strength=strength).steps[0].result == f"{cars} AS42aa for 6 points"


@pytest.mark.parametrize("modifier", [-2, -1, 0, 1, 2])
def test_s3_the_raid_chart(modifier):
    chart = {2: "rubble", 3: "flame", 4: "no-effect", 5: "no-effect"}
    for face in range(1, 7):
        expected = chart.get(face + modifier, "rubble-and-flame" if face + modifier <= 1 else "attackers-break")
        assert umpire.resolve("asl.raid", modifier=modifier, dice=[face]).outcome == expected
    assert umpire.odds("asl.raid", modifier=modifier - 1, cx=True) == umpire.odds("asl.raid", modifier=modifier)


def test_s3_odds_leave_out_what_cannot_happen():
    assert "attackers-break" not in umpire.odds("asl.raid", modifier=-1)


def test_s4_the_activation_chart():
    first = "nothing", "1-2-6", "1-3-7", "2-3-7", "2-3-8"
    second = "3-3-6", "3-4-7", "4-4-7", "2-2-8 MMG", "2-2-8 HMG leader", "nothing"
    assert tuple(umpire.resolve("asl.activation", dice=[face]).outcome for face in range(1, 6)) == first
    assert tuple(umpire.resolve("asl.activation", dice=[6, face]).outcome for face in range(1, 7)) == second
    odds = dict.fromkeys(first, Fraction(1, 6)) | dict.fromkeys(second, Fraction(1, 36))
    assert umpire.odds("asl.activation") == odds | {"nothing": Fraction(7, 36)}


@pytest.mark.parametrize("dice", [[6], [5, 1], [7]], ids=str)
def test_s4_takes_a_second_die_only_after_a_six(dice):
    with pytest.raises(UmpireError):
        umpire.resolve("asl.activation", dice=dice)
