"""Saves, air attacks and the rulings on dice, each under its number. The figures are worked from the rules' text."""

from fractions import Fraction

import pytest

import umpire

SHOT = {"weapon": "B", "armor": "III", "range": 22}  # H on 7+, X on 10


def outcome(procedure, *dice, **inputs):
    """It fails unless exactly these dice are asked for."""
    return umpire.resolve(f"odc.{procedure}", **inputs, dice=list(dice)).outcome


def shot(*dice, **changes):
    return outcome("fire", *dice, **SHOT | changes)


@pytest.mark.parametrize(("armor", "least"), [("IV", 7), ("III", 8), ("II", 9), ("I", 10)])
def test_o8_each_armor_has_its_save_and_a_flank_shot_takes_one_off(armor, least):
    assert shot(7, least, armor=armor) == "no-effect"
    assert shot(7, least - 1, armor=armor) != "no-effect"
    assert shot(7, least, armor=armor, flank=True) != "no-effect"


def test_o10_a_saved_kill_becomes_a_hit():
    assert (shot(10, 8), shot(10, 7)) == ("hit", "destroyed")


def test_o15_an_air_attack_hits_on_7_and_kills_on_9_less_one_in_cover():
    assert outcome("air", 6, armor="III") == outcome("air", 7, armor="III", cover=True) == "no-effect"
    assert outcome("air", 8, 1, armor="III") == outcome("air", 9, 1, armor="III", cover=True) == "hit"
    assert outcome("air", 9, 1, armor="III") == "destroyed"


def test_o15_armor_saves_against_aircraft_and_artillery():
    assert outcome("air", 7, 8, armor="III") == "no-effect"
    assert outcome("artillery", 6, 8, 8, battery="heavy", armor="III") == "no-effect"


def test_or3_a_natural_10_is_nothing_special():
    assert shot(10, range=8, weapon="at-a", cover=True, quality="green") == "no-effect"


def test_or4_a_saved_hit_does_nothing():
    assert (shot(7, 8), shot(7, 7)) == ("no-effect", "hit")


def test_or5_no_save_is_rolled_when_one_hit_would_destroy():
    assert shot(10, damaged=True) == shot(10, armor="I") == "destroyed"


def test_or6_armor_i_may_be_denied_its_save():
    assert shot(7, armor="I", options={"armor-i-save": "off"}) == "destroyed"


def test_or7_armor_0_is_easier_to_hit_and_infantry_is_not():
    assert (shot(6, armor=0), shot(6, armor="infantry")) == ("destroyed", "no-effect")


def test_or8_a_machine_gun_may_be_kept_from_heavy_armor():
    assert shot(9, 1, weapon="mg", range=8) == "destroyed"
    with pytest.raises(umpire.Refused, match="OR8"):
        shot(9, 1, weapon="mg", range=8, options={"mg-targets": "light"})


def test_or10_an_aircrafts_7_may_be_read_as_a_miss():
    assert outcome("air", 7, armor=0) == "destroyed"
    assert outcome("air", 7, armor=0, options={"air-seven": "miss"}) == "no-effect"


def test_or11_an_aircraft_may_roll_for_accuracy_first():
    odds = umpire.odds("odc.air", armor=0, options={"air-accuracy": "on"})
    one_die = Fraction(4, 10)
    assert odds["destroyed"] == Fraction(3, 10) * one_die + Fraction(2, 10) * (1 - (1 - one_die) ** 2)


def test_or12_two_dice_are_two_attacks_and_none_is_rolled_at_a_wreck():
    assert outcome("artillery", 9, 8, 1, 8, 1, battery="heavy", armor="III") == "destroyed"
    assert outcome("artillery", 10, 5, battery="heavy", armor=0) == "destroyed"


def test_or14_the_ratio_is_cut_and_not_rounded():
    assert outcome("close-combat", 10, 10, 10, 4, 10, 1, attack=4, defense=2) == "defenders-pushed-back"  # 3.09
    assert outcome("close-combat", 10, 10, 10, 5, 10, 1, attack=4, defense=2) == "defenders-defeated"


def test_or15_a_modifier_counts_once_for_a_side_which_always_has_a_die():
    sides = {"attackers": "infantry", "attacker_quality": "green", "defenders": "infantry,infantry", "cover": True}
    assert umpire.odds("odc.close-combat", **sides) == umpire.odds("odc.close-combat", attack=1, defense=3)


def test_or20_the_panther_has_a_class_b_gun():
    target = {"armor": "III", "range": 22}
    assert umpire.odds("odc.fire", firer="Panther", **target) == umpire.odds("odc.fire", weapon="B", **target)
