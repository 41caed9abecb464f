"""The procedures against icepool, and the match-ups that the period calls for."""

from fractions import Fraction

import icepool
import pytest

import umpire

D6 = icepool.d6


def melee(attacker="Infantry", defender="Infantry", **more):
    return umpire.odds("ancients.melee", attacker=attacker, defender=defender, **more)


def wins(*units, **more):
    return sum(chance for outcome, chance in melee(*units, **more).items() if outcome.startswith("defender"))


def loses(*units, **more):
    return sum(chance for outcome, chance in melee(*units, **more).items() if outcome.startswith("attacker"))


def fractions(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def hits(count, needs):
    return count @ (needs <= D6)


@pytest.mark.parametrize(
    ("inputs", "attack", "defense"),
    [
        ({}, (7, 4), (6, 4)),
        ({"locked": True}, (6, 4), (6, 4)),
        ({"hill": "defender"}, (7, 4), (8, 4)),
        ({"bank": "defender"}, (6, 4), (9, 4)),
        ({"shelter": "cover"}, (6, 4), (7, 4)),
        ({"shelter": "fort", "flank": True}, (6, 5), (7, 4)),
        ({"attacker_support": 5, "earlier": 1}, (9, 4), (4, 4)),
        ({"attacker_column": True, "defender_stands": 1, "earlier": 3}, (2, 4), (1, 4)),
        ({"attacker": "Heavy cavalry"}, (8, 4), (6, 5)),
        ({"attacker": "Heavy cavalry", "defender": "Pikes"}, (6, 4), (9, 4)),
        ({"attacker": "Heavy cavalry", "defender": "Pikes", "defender_rough": True}, (6, 4), (3, 5)),
        ({"flank": True}, (8, 4), (3, 4)),
    ],
)
def test_a13_a14_a_bout_is_two_handfuls_and_the_margin_between_them(inputs, attack, defense):
    def verdict(margin):
        is_flanked = inputs.get("flank") and "shelter" not in inputs
        if margin > 0:
            return "defender-broken" if margin >= 3 or is_flanked else "defender-driven-back"
        return "locked" if not margin else "attacker-broken" if margin <= -3 else "attacker-driven-back"

    assert melee(**inputs) == fractions((hits(*attack) - hits(*defense)).map(verdict))


@pytest.mark.parametrize(
    ("inputs", "handful"),
    [
        ({}, (6, 5)),
        ({"stands": 2, "loose_hits": 2}, (4, 5)),
        ({"column": True}, (2, 5)),
        ({"target": "Heavy cavalry"}, (6, 6)),
        ({"target": "Skirmishers", "shelter": "fort"}, (6, 6)),
        ({"shooter": "Guns", "target": "Heavy cavalry"}, (6, 5)),
        ({"shooter": "Skirmishers", "shelter": "cover"}, (3, 5)),
    ],
)
def test_a12_a16_every_three_hits_of_a_volley_take_a_stand(inputs, handful):
    lost = ((hits(*handful) + inputs.get("loose_hits", 0)) // 3).map(lambda n: f"lose-{n}" if n else "no-loss")
    assert umpire.odds("ancients.shooting", **{"shooter": "Archers", "target": "Infantry"} | inputs) == fractions(lost)


@pytest.mark.parametrize(
    ("inputs", "needs"),
    [
        ({}, 5),
        ({"commander": "leader"}, 6),
        ({"distance": 7}, 5),
        ({"distance": 8}, 6),
        ({"earlier": 2}, 7),
        ({"distance": 500}, 12),
    ],
)
def test_a3_a4_an_order_gets_harder_with_distance_and_each_further_one(inputs, needs):
    expected = (2 @ D6).map(lambda total: "blunder" if total == 2 else "obeyed" if total >= needs else "failed")
    assert umpire.odds("ancients.command", **inputs) == fractions(expected)


def test_a4_without_blunders_a_double_1_only_fails():
    assert umpire.resolve("ancients.command", dice=[1, 1], options={"blunders": "off"}).outcome == "failed"


@pytest.mark.parametrize("prey", ["Archers", "Skirmishers"])
def test_heavy_cavalry_rides_down_missile_troops_in_the_open(prey):
    assert wins("Heavy cavalry", prey) > 0.9


def test_heavy_cavalry_loses_to_the_front_of_pikes_but_not_to_their_flank():
    assert loses("Heavy cavalry", "Pikes") > 0.65
    assert wins("Heavy cavalry", "Pikes", flank=True) > 0.9


@pytest.mark.parametrize("ground", [{"hill": "defender"}, {"bank": "defender"}, {"shelter": "fort"}])
def test_e1_e2_e8_a_hill_a_bank_and_a_fort_each_turn_an_even_fight(ground):
    assert wins() > loses()
    assert wins(**ground) < min(loses(**ground), wins() - Fraction(15, 100))


def test_a_flank_charge_clearly_shifts_a_fight():
    assert wins(flank=True) > wins() + Fraction(30, 100)


def test_a_handful_is_typed_die_by_die_and_shown_without_a_sum():
    ruling = umpire.resolve("ancients.shooting", shooter="bowmen", target="infantry", dice=[6, 5, 5, 4, 1, 2])
    assert (ruling.outcome, str(ruling.steps[0])) == ("lose-1", "Shooting: rolled 6, 5, 5, 4, 1, 2: 3 hits")


@pytest.mark.parametrize(
    ("procedure", "inputs", "cause"),
    [
        ("shooting", {"shooter": "Pikes", "target": "Pikes"}, "Pikes cannot shoot"),
        ("shooting", {"shooter": "Archerz", "target": "Pikes"}, "Did you mean Archer"),
        ("melee", {"attacker": "Guns", "defender": "Pikes"}, "Guns cannot charge"),
        ("command", {"earlier": 3}, "no more than 3 orders"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_its_cause(procedure, inputs, cause):
    with pytest.raises(umpire.UmpireError, match=cause):
        umpire.odds(f"ancients.{procedure}", **inputs)
