"""Each rule that needs no map, by its number."""

from dataclasses import replace
from fractions import Fraction

import pytest

import umpire
from tests.wellington.dicing import RULES, odds, resolve, switched, troops
from umpire.core.dice import Typed
from umpire.rules.wellington import fire, morale, shock
from umpire.rules.wellington.fighters import Blow
from umpire.rules.wellington.fire import Aim, Shot
from umpire.rules.wellington.shock import Assault


def needs(rules=RULES, **inputs):
    """The highest die that passes a check."""
    return 10 * odds("morale", rules, **inputs).get("passes", 0)


def defenders_shift(attacker, defender, rules=RULES):
    assault = Assault(attacker, defender)
    cause = shock.onset(assault, shock.odds_of(assault, rules), rules)
    return sum(modifier.value for modifier in morale.modifiers(defender, cause, rules))


def test_w9_wr26_morale_is_the_middle_figure_plus_four_or_three_in_skirmish():
    assert (needs(printed_morale=4), needs(printed_morale=4, formation="skirmish")) == (8, 7)
    assert (needs(morale=8), needs(morale=8, formation="skirmish")) == (8, 7)


def test_w10_wr21_cover_a_chargers_distance_and_a_lost_leader_modify_a_check():
    assert [needs(morale=6, terrain=terrain) for terrain in ("clear", "woods", "town", "chateau")] == [6, 7, 7, 8]
    assert [needs(morale=8, cause="charge", hexes=n) for n in range(1, 9)] == [5, 5, 6, 6, 7, 7, 8, 8]
    assert [needs(morale=8, cause="leader-lost", rating=n) for n in range(1, 5)] == [7, 7, 6, 6]


def test_h8_a_leader_a_flank_and_a_demoralised_army_modify_a_check():
    assert [needs(morale=7, cause="fire", **{name: True}) for name in ("leader", "flank", "demoralised")] == [8, 5, 5]
    assert needs(morale=7, cause="fire", flank=True, formation="square") == 7


def test_w11_the_disordered_keep_their_formation_as_a_target_and_in_shock():
    line, attacker = troops("French Line"), troops("Allied Line", "column")
    shaken = line.disordered()
    assert (shaken.order, fire.target_of(shaken, RULES)) == ("disordered", "line")
    assert shock.odds_of(Assault(attacker, shaken), RULES) == shock.odds_of(Assault(attacker, line), RULES)


@pytest.mark.parametrize(
    ("inputs", "order"),
    [
        ({}, "disordered"),
        ({"disordered": True}, "routed"),
        ({"formation": "skirmish"}, "routed"),
        ({"formation": "column", "strategic": True}, "routed"),
        ({"formation": "skirmish", "terrain": "woods"}, "disordered"),
        ({"terrain": "town"}, "disordered"),
    ],
)
def test_w12_one_disorder_routs_open_order_outside_cover(inputs, order):
    assert resolve("morale", [10], morale=6, **inputs).outcome == order


@pytest.mark.parametrize(
    ("firer", "strength"),
    [
        (troops("Rifles", "skirmish", 6), 3),
        (troops("British Line", "line", 9), 4),
        (troops("British Line", "four-ranks", 9), 5),
        (troops("French Line", "line", 9), 5),
        (troops("French Line", "line", 2), 2),
        (troops("French Line", "line", 12, is_extended=True), 10),
        (troops("French Line", "line", 9, terrain="town"), 3),
        (troops("French Line", "column", 15), 12),
    ],
)
def test_w15_wr11_a_hex_fires_only_so_much(firer, strength):
    assert fire.firing_strength(firer, RULES) == strength


def test_w16_each_kind_of_troops_has_its_class():
    classes = {
        1: ["Turkish Militia"],
        3: ["Landwehr", "Opolchenie", "Militia", "Garrison Troops", "Turkish Line"],
        4: ["Russian Line", "National Guard"],
        5: ["Prussian Line", "Austrian Line", "Allied Line", "Allied Light"],
        6: ["French Line", "Dismounted Dragoons", "Prussian Fusiliers", "Russian Grenadiers", "Austrian Grenadiers"],
        7: ["French Light", "Young Guard", "Russian Guard", "Prussian Guard"],
        8: ["British Line", "British Light", "KGL Line", "KGL Light", "Old Guard", "Middle Guard"],
    }
    expected = {name: number for number, names in classes.items() for name in names}
    assert {name: fire.fire_class(troops(name), 1, RULES) for name in expected} == expected


@pytest.mark.parametrize(
    ("inputs", "fires"),
    [
        ({"firer": "British Line"}, "4 SP of class 8, morale 9"),
        ({"firer": "British Line", "formation": "column"}, "6 SP of class 2, morale 9"),
        ({"firer": "British Line", "formation": "square"}, "6 SP of class 1, morale 9"),
        ({"firer": "British Line", "formation": "column", "range": 2}, "6 SP of class 1, morale 9"),
        ({"firer": "British Line", "formation": "column", "in_cover": True}, "3 SP of class 8, morale 9"),
        ({"firer": "British Line", "disordered": True}, "4 SP of class 1, morale 9"),
        ({"firer": "French Line", "formation": "skirmish"}, "3 SP of class 7, morale 7"),
        ({"firer": "French Line", "formation": "mixte", "strength": 6}, "9 SP of class 6, morale 8"),
        ({"firer": "Battery", "range": 2}, "8 SP of class 8, morale 8"),
        ({"firer": "Battery", "range": 6, "morale": 9}, "8 SP of class 6, morale 9"),
        ({"firer": "Battery", "range": 7}, "8 SP of class 2, morale 8"),
    ],
)
def test_w16_wr10_formation_disorder_and_range_come_before_the_type_of_troops(inputs, fires):
    assert resolve("fire", [1], target="hard", **inputs).steps[0].what == fires


def test_w17_wr14_a_target_goes_by_its_cover_its_crowd_and_its_formation():
    def target(formation, strength=5, kind="French Light", **more):
        return fire.target_of(troops(kind, formation, strength, **more), RULES)

    thickness = ["skirmisher"] * 3 + ["line"] * 3 + ["mixed"] * 3 + ["massed"]
    assert [target("skirmish", strength) for strength in range(1, 11)] == thickness
    assert [target(formation) for formation in ("column", "square", "mixte")] == ["massed", "massed", "mixed"]
    assert (target("line", 9), target("line", 10), target("deployed", 8, "Battery")) == ("line", "massed", "skirmisher")
    assert [target("column", 12, terrain=at) for at in ("woods", "town", "chateau")] == ["covered", "covered", "hard"]


def test_w18_a_crowded_hex_adds_to_the_fire_roll():
    shifts = {9: 0, 10: 1, 12: 1, 13: 2, 33: 8, 34: 9, 36: 9, 44: 9}
    assert {n: sum(m.value for m in fire.modifiers(Aim(6, 5, 8, "line", n), RULES)) for n in shifts} == shifts


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ([1], "no-effect"),
        ([5, 5], "check"),
        ([5, 6], "lose-1"),
        ([7], "lose-1"),
        ([9, 5], "lose-1"),
        ([9, 6], "lose-2"),
    ],
)
def test_w19_a_half_takes_a_second_die_and_any_result_forces_a_check(dice, outcome):
    assert resolve("fire", dice, firer_class=6, strength=5, morale=8, target="massed").outcome == outcome


def test_w20_wr25_one_hex_of_two_fires_half_rounded_up():
    def strength(firer, rules=RULES):
        return fire.aim_at(firer, firer, 1, rules, is_half_seen=True).strength

    line = troops("Prussian Line", "line", 7, is_extended=True)
    assert (strength(line), strength(line, switched(half_fire="off"))) == (4, 7)
    assert (strength(troops("French Line", "mixte", is_extended=True)), strength(troops("French Line"))) == (5, 5)


def test_w21_wr16_ammunition_goes_by_the_natural_die_and_hampers_fire_and_checks():
    def low_on(rules=RULES, **more):
        aim = replace(Aim(8, 6, 9, "massed", 18), **more)
        return [face for face in range(1, 11) if fire.fire(aim, rules, Typed([face, 1])).runs_low]

    assert (low_on(), low_on(is_late=True), low_on(switched(low_ammunition="off"))) == ([10], [9, 10], [])
    assert fire.fire(Aim(1, 6, 6, "hard", 1, ammunition=1), RULES, Typed([10])) == Shot(runs_low=True)
    assert needs(morale=8, ammunition=2) == 6
    assert [fire.refills(True, RULES, Typed([face])) for face in (5, 6)] == [False, True]


def test_w23_wr5_the_defenders_check_adds_the_differential_and_the_ratio():
    line = troops("Prussian Line", strength=4, morale=8)
    steps = [defenders_shift(troops("French Line", "column", n, 8), line) for n in (2, 3, 4, 6, 8, 12, 20)]
    assert steps == [-2, -1, 0, 1, 2, 3, 3]
    assert [defenders_shift(troops("French Line", "column", 4, n), line) for n in (6, 10)] == [-2, 2]
    assert defenders_shift(troops("French Line", "column", 5, 8), troops("KGL Line")) == -2


@pytest.mark.parametrize(
    ("effect", "blow"),
    [
        ("*", Blow()),
        ("B2", Blow(retreat=2, checks=True)),
        ("DR", Blow(disorders=1, retreat=2)),
        ("D1", Blow(loss=1, disorders=1)),
        ("DR1", Blow(loss=1, disorders=1, retreat=2)),
        ("R", Blow(loss=2, disorders=2, retreat=3)),
    ],
)
def test_w24_wr8_each_result_falls_on_its_own_side(effect, blow):
    assault = Assault(troops("French Line", "column"), troops("Allied Line"))
    first, second = (shock.clash_of(assault, assault, cell, RULES) for cell in (f"{effect}/*", f"*/{effect}"))
    assert (first.attacker, first.defender, second.attacker, second.defender) == (blow, Blow(), Blow(), blow)


def test_w24_the_check_for_b2_is_taken_where_the_retreat_ends_and_may_rout():
    sides = {"attacker": "French Line", "defender": "French Line", "defender_order": "disordered", "flank": True}
    routed = resolve("shock", [1, 1, 5, 9], **sides)
    assert (routed.outcome, routed.steps[-3].result) == ("defender-routs", "retreats 5 hexes and is routed")
    assert resolve("shock", [1, 1, 5, 9], **sides, retreat_terrain="woods").outcome == "defender-thrown-back"


def test_w25_wr7_an_attack_is_hopeless_when_declared_or_after_reaction_fire():
    assert odds("shock-table", attack=4, defense=9, differential=5) == {"R/*": 1}
    assert odds("shock-table", attack=9, defense=1, differential=-3) == {"R/*": 1}
    lenient = odds("shock-table", switched(hopeless_attacks="off"), attack=1, defense=9, differential=-3)
    assert lenient == odds("shock-table", attack=1, defense=2, differential=-2)
    worn = resolve("shock", [1, 6, 1], attacker="French Line", attacker_strength=3, defender="British Line")
    assert (worn.outcome, worn.steps[-1].result) == ("attacker-routs", "is eliminated")
    assert "W25" in (step.rule for step in worn.steps)


def test_w26_h11_the_hex_caps_the_attack_before_any_doubling():
    def strengths(formation, terrain, **more):
        attacker = troops("French Light", formation, 6, beneath=30)
        return shock.strengths(Assault(attacker, troops("Allied Line", terrain=terrain), **more), RULES)

    ground = "clear", "woods", "town", "chateau"
    assert [strengths("column", terrain) for terrain in ground] == [(36, 6), (18, 6), (18, 12), (9, 18)]
    assert (strengths("line", "clear", is_flanking=True), strengths("skirmish", "clear")) == (
        (36, 6),
        (Fraction(9, 2), 6),
    )


def test_w29_a_line_turns_worse_the_farther_it_has_charged_and_a_column_does_not():
    assert [needs(morale=8, cause="turning", hexes=n) for n in range(9)] == [8, 8, 8, 7, 7, 6, 6, 5, 5]
    assert needs(morale=8, cause="turning", hexes=8, formation="column") == 8
    assert needs(switched(turning_checks="off"), morale=2, cause="turning", hexes=8) == 10


def test_w32_wr18_skirmishers_double_a_chargers_distance_or_all_modifiers_against_formed_troops():
    charged, lenient = (
        {"morale": 9, "formation": "skirmish", "cause": "charge", "hexes": 2},
        switched(exposed_skirmishers="off"),
    )
    assert (needs(**charged), needs(**charged, refuge=True), needs(lenient, **charged)) == (2, 5, 5)
    screen, column = troops("French Light", "skirmish", 4), troops("Prussian Line", "column", 6)
    assert (defenders_shift(column, screen), defenders_shift(column, screen, lenient)) == (8, 4)
    assert defenders_shift(troops("Jägers", "skirmish", 8, 8), screen) == 2
    assert defenders_shift(troops("French Line", "column", 4), troops("Rifles", "skirmish", terrain="woods")) == -6


def test_wr17_w35_only_a_square_in_good_order_ignores_a_charge_zone():
    square = {"morale": 6, "formation": "square", "cause": "charge", "hexes": 1}
    assert (needs(**square), needs(**square, disordered=True)) == (10, 3)


@pytest.mark.parametrize(
    ("procedure", "inputs", "fault"),
    [
        ("fire", {"target": "line"}, "Give 'firer-class', or the type"),
        ("fire", {"firer_class": 9, "strength": 4, "morale": 8, "target": "line"}, "'firer-class' should be less"),
        ("fire", {"firer_class": 6, "strength": 4, "target": "line"}, "'morale' is missing"),
        ("fire", {"firer_class": 6, "range": 2, "target": "line"}, "already allows for 'range'"),
        ("fire", {"firer": "Hussars", "target": "line"}, "Only infantry and deployed guns"),
        ("fire", {"firer": "Landwer", "target": "line"}, "Did you mean Landwehr"),
        ("fire", {"firer": "Rifles", "range": 3, "target": "line"}, "out of range"),
        ("morale", {"morale": 8, "printed_morale": 4}, "Give one of"),
        ("morale", {"morale": 8, "cause": "charge"}, "'hexes' to the nearest charger"),
        ("morale", {"morale": 8, "cause": "charge", "hexes": 9}, "from 1 to 8 hexes"),
        ("morale", {"morale": 8, "cause": "leader-lost"}, "'rating'"),
        ("shock", {"attacker": "Battery", "defender": "Militia"}, "Guns never attack"),
        ("shock", {"attacker": "Hussars", "defender": "Militia", "terrain": "woods"}, "cannot charge into cover"),
        ("shock", {"attacker": "Militia", "defender": "Hussars", "defender_formation": "square"}, "line or column"),
        ("shock-table", {"attack": 4, "defense": 0}, "'defense' should be greater than 0"),
    ],
)
def test_bad_input_is_refused_by_its_cause(procedure, inputs, fault):
    with pytest.raises(umpire.UmpireError, match=fault):
        odds(procedure, **inputs)
