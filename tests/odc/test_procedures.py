"""The procedures as a script calls them."""

import subprocess
import sys
from fractions import Fraction

import pytest

import umpire
from umpire.rules.odc.rulebook import RULEBOOK

LISTED = {
    "Germany": "Pz IIIJ II-C, Pz IVH III-B, Panther IV-B, Tiger I IV-A, Tiger II IV-A, StuG IIIG II-B, "
    "Marder III II-B, Hetzer II-B, SdKfz 251/1 I-MG, SdKfz 251/10 I-C, SdKfz 251/22 I-B, "
    "SdKfz 221 I-MG, SdKfz 234 II-C",
    "Britain": "Cromwell III-B, Sherman III-B, Firefly III-A, Comet III-A, Churchill IV-B, Archer II-A, "
    "M3 halftrack I-MG, Daimler AC I-C, Humber I-MG",
    "United States": "M3/M5 II-C, Sherman III-B, M26 IV-A, M10 III-B, M36 III-A, M3 halftrack I-MG, M8 I-C, M20 I-MG",
    "Russia": "T-34 III-B, T-34/85 III-A, T-60 II-D, T-70 II-C, IS-2 IV-A, SU-85 III-A, BA-64 I-MG, SU-122 III-B",
}
SHOT = {"weapon": "B", "armor": "III", "range": 22}


def second_world_war():
    units = RULEBOOK.rules().units
    return {name: unit for name, unit in units.items() if not {"NATO", "Warsaw Pact"}.intersection(unit.nations)}


def test_all_38_vehicles_have_their_listed_ratings():
    units = second_world_war()
    ours = {(n, f"{name} {u.armor}-{str(u.weapon).upper()}") for name, u in units.items() for n in u.nations}
    assert ours == {(nation, entry) for nation, entries in LISTED.items() for entry in entries.split(", ")}
    assert len(ours) == 38


def test_oh1_wheeled_and_open_topped_vehicles():
    units = second_world_war()
    wheeled = {"SdKfz 221", "SdKfz 234", "Daimler AC", "Humber", "M8", "M20", "BA-64", "Truck"}
    halftracks = {"SdKfz 251/1", "SdKfz 251/10", "SdKfz 251/22", "M3 halftrack"}
    open_topped = {"Marder III", "Archer", "M10", "M36", "M8", "M20", "SdKfz 221", "BA-64"}
    assert {name for name, unit in units.items() if unit.mover == "wheeled"} == wheeled
    assert {name for name, unit in units.items() if unit.open_top} == open_topped | halftracks
    assert {name for name, unit in units.items() if unit.transport} == halftracks | {"Truck"}


def test_odds_are_fractions_and_leave_out_the_impossible():
    assert umpire.odds("odc.fire", **SHOT, cover=True) == {"no-effect": Fraction(79, 100), "hit": Fraction(21, 100)}


def test_names_match_whatever_their_case_or_punctuation():
    expected = umpire.odds("odc.fire", weapon="A", armor="III", range=5, flank=True)
    assert umpire.odds("ODC fire", Firer="t34 85", TARGET="pz. iv-h", range="5", flank="Yes") == expected


def test_a_named_target_brings_its_open_top():
    by_name = umpire.odds("odc.artillery", battery="light", target="M10")
    assert by_name == umpire.odds("odc.artillery", battery="light", armor="III", open_top=True)


def test_zero_on_a_d10_is_ten():
    assert umpire.resolve("odc.fire", **SHOT, dice=[0, 8]).steps[0].dice == (10,)


def test_a_ruling_explains_itself():
    hit, save, _ = umpire.resolve("odc.fire", **SHOT, cover=True, quality="elite", flank=True, dice=[10, 9]).steps
    assert str(hit.row) == "Class B, range to 40: 1-6 miss, 7-9 H, 10 X"
    assert str(hit) == "To hit: rolled 10, +1 elite firer, -1 target in cover, counts as 10: X"
    assert (str(save), save.rule) == ("Armor save: rolled 9, -1 flank or rear, counts as 8: saves", "O8")


@pytest.mark.parametrize(
    ("procedure", "inputs", "dice", "outcome"),
    [
        ("fire", {**SHOT, "damaged": True}, [10], "destroyed"),  # OR5: no save is rolled
        ("fire", {**SHOT, "armor": "I"}, [10], "destroyed"),
        ("fire", SHOT, [7, 8], "no-effect"),  # OR4
        ("artillery", {"battery": "heavy", "armor": "III"}, [9, 8, 1, 8, 1], "destroyed"),  # OR12
        ("artillery", {"battery": "heavy", "armor": 0}, [10, 5], "destroyed"),  # no second die at a wreck
        ("air", {"armor": "III", "aa": 3}, [1, 9], "no-effect"),  # nor at an aborted aircraft
        ("air", {"armor": "III", "aa": 1}, [8, 7, 2], "hit"),
        ("close-combat", {"attack": 2, "defense": 2}, [10, 9, 9, 9, 1, 1, 4, 3], "attackers-defeated"),
        ("close-combat", {"attack": 2, "defense": 1}, [10, 1, 10], "defenders-pushed-back"),  # exactly 1.1
        ("close-combat", {"attack": 4, "defense": 2}, [10, 10, 10, 4, 10, 1], "defenders-pushed-back"),  # OR14: 3.09
    ],
)
def test_typed_dice_are_used_in_the_order_of_the_rules(procedure, inputs, dice, outcome):
    assert umpire.resolve(f"odc.{procedure}", **inputs, dice=dice).outcome == outcome


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({**SHOT, "dice": [10]}, "Too few dice.*'Armor save'"),
        ({**SHOT, "dice": [1, 5]}, "Too many dice"),
        ({**SHOT, "dice": [11]}, "no face '11'"),
        ({**SHOT, "dice": [2.5]}, "no face '2.5'"),
        ({**SHOT, "dice": 7}, "list of faces"),
        ({**SHOT, "range": 60.01}, "reaches 60, and the range is 60.01"),
        ({**SHOT, "range": -1}, "'range' should be greater than or equal to 0"),
        ({**SHOT, "range": float("nan")}, "'range' should be a number"),
        ({**SHOT, "range": True}, "'range' should be a number"),
        ({**SHOT, "options": "mg-targets=light"}, "as a mapping"),
        ({**SHOT, "cuver": True}, "Did you mean cover"),
        ({**SHOT, "cover": "perhaps"}, "true or false"),
        ({**SHOT, "weapon": "mg", "options": {"mg-targets": "light"}}, "OR8"),
        ({**SHOT, "options": {"mg-target": "light"}}, "Did you mean mg-targets"),
        ({**SHOT, "options": {"spotting": "all"}}, "Choose any, command, contact or observers"),
        ({**SHOT, "firer": "Panther"}, "not both"),
        ({"firer": "Pantehr", "armor": "I", "range": 1}, "Did you mean Panther"),
        ({"firer": "Truck", "armor": "I", "range": 1}, "unarmed"),
        ({"weapon": "B", "range": 1}, "'armor' is missing"),
    ],
)
def test_bad_input_names_its_cause(inputs, message):
    with pytest.raises(umpire.UmpireError, match=message):
        umpire.resolve("odc.fire", **inputs)


@pytest.mark.parametrize(
    "inputs",
    [
        {"attack": 0, "defense": 1},
        {"attack": 101, "defense": 1},
        {"attack": 1},
        {"attack": 1, "defense": 1, "cover": 1},
    ],
)
def test_close_combat_refuses_dice_that_it_cannot_use(inputs):
    with pytest.raises(umpire.UmpireError, match="'attack'"):
        umpire.odds("odc.close-combat", **inputs)


def test_odds_load_no_geometry():
    script = "import sys, umpire; umpire.odds('odc.air', armor='I'); print(*{'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"
