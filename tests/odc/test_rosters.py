import re
from pathlib import Path

import pytest

import umpire
from umpire.core.errors import UmpireError
from umpire.core.models import parse
from umpire.core.spreadsheets import csv_bytes, xlsx_bytes
from umpire.game.rosters import read_roster, roster_rows
from umpire.game.scenario import Scenario
from umpire.rules.odc.battle.roster import roster_of
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.scenario import Forces

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests/samples"
TABLE = (SAMPLES / "roster-1.csv").read_text("utf-8")
RULES = RULEBOOK.printed


def read(text, rules=RULES):
    return read_roster(text.encode() if isinstance(text, str) else text, "club", Forces, rules)["sides"]


def forces(sides):
    return parse(Forces, {"ruleset": "odc", "title": "x", "turns": 200, "sides": sides})


def described(scenario, rules=RULES):
    units = [
        (u.side, u.name, u.quality, u.anti_tank, u.carrier, u.named_hq, f.name, f.grade, f.command, f.arrives)
        for u in roster_of(scenario, rules).values()
        for f in [u.formation]
    ]
    return scenario.attacker, units, [side.support for side in scenario.sides]


def test_the_sample_gives_its_forces():
    german, soviet = forces(read(TABLE)).sides
    tanks, grenadiers = german.formations
    assert (tanks.name, tanks.quality, tanks.grade, tanks.command) == ("Kampfgruppe Müller", "elite", "A", "A")
    assert [(t.type, t.count, t.hq) for t in tanks.units] == [("Panther", 1, True), ("Pz IVH", 3, False)]
    assert [t.title for t in grenadiers.units] == ["SdKfz 251/1 (carrying Infantry)", "Machine gun (green)"]
    assert grenadiers.units[0].carries.anti_tank == "at-a"
    assert german.support == ["Howitzers 1 (medium battery)", "Howitzers 2 (medium battery)"]
    assert [(f.grade, f.arrives and (f.arrives.turn, f.arrives.roll)) for f in soviet.formations] == [
        ("B", None),
        ("B", (3, 5)),
    ]
    assert soviet.support == ["Sturmoviks (ground attack, turn 2, 4)"]


SAVED = {
    "typed": (SAMPLES / "roster-1.txt").read_bytes(),
    "xlsx": (SAMPLES / "roster-1.xlsx").read_bytes(),
    "german excel": ("Kursk;;\n\n" + TABLE.replace(",", ";").replace(";3;", ";3,0;")).encode("cp1252"),
    "synonyms": TABLE.replace("side,formation,unit,count", "ARMY,Platoon,Type,Qty").replace("T-34,", "t34,"),
    "blanks continue": TABLE.replace("German,Grenadiers,M", ",,M").replace("Soviet,Reserve", ",Reserve"),
    "total and note": TABLE + "Total,,,20\n\nSaved in May\n",
    "count beside the unit": TABLE.replace("Pz IVH,3", "3 x Panzer IV,"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_roster_reads_alike_however_it_was_saved(saved):
    assert read(SAVED[saved]) == read(TABLE)


@pytest.mark.parametrize(
    ("typed", "units"),
    [
        ("3Panther; Tigers x 2", [("Panther", 3), ("Tiger I", 2)]),
        ("Army (green, turn 3): Rifles, HQ, Command", [("Infantry", 1), ("Command", 1), ("Command", 1)]),
        ("- Panther: 3", [("Panther", 3)]),
        ("17 pounder, 2 17-pounders", [("17-pounder", 1), ("17-pounder", 2)]),
        ("two Fireflies and a Sherman.", [("Firefly", 2), ("Sherman", 1)]),
        ("T-34 (85), 2 HQ", [("T-34/85", 1), ("Command", 2)]),
        ("Truck towing Infantry gun x2", [("Truck", 2)]),
    ],
)
def test_units_are_typed_in_many_ways(typed, units):
    (formation,) = read(f"Germans\n{typed}\nRussians\nT34")[0]["formations"]
    assert [(troops["type"], troops["count"]) for troops in formation["units"]] == units


@pytest.mark.parametrize(
    "typed",
    ["Red: 3 Tiger\nBlue: T34", "Red:\n3 Tiger\nBlue:\nT34", "Kursk\n\nRed\n3 Tiger\nBlue\nT34"],
)
def test_sides_are_typed_in_many_ways(typed):
    assert read(typed) == read("side,unit,count\nRed,Tiger,3\nBlue,T-34,1")


def test_without_formations_reinforcements_get_their_own():
    red, _ = read("side,unit,turn\nRed,Tiger,\n,Panther,3\n,Hetzer,\nBlue,T-34,")
    assert [(f["name"], len(f["units"])) for f in red["formations"]] == [
        ("Main force", 2),
        ("Turn 3 reinforcements", 1),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Pz IVH", "Pantehr", "row 3: Unknown unit 'Pantehr'. Did you mean Panther?"),
        ("ZiS-3", "Tiger", "row 9: A Tiger I cannot be carried"),
        ("Truck", "T-70", "row 9: A T-70 is not a transport"),
        ("Soviet,Reserve", "Sovjet,Reserve", "row 9: 'Sovjet' would be a third side"),
        ("Soviet", "German", "row 2: 'German' is the only side"),
        ("T-34,6", 'T-34,"1,5"', "row 7: The count should be a whole number from 1 up, not '1,5'"),
        ("T-34,6", "T-34,1.000", "row 7: The count should be"),
        ("T-34,6", "T-34,999", "row 7: With this, the roster has more units than the limit"),
        ("T-34,6", "2 T-34,6", "row 7: '2 T-34' disagrees with the 'count' column"),
        ("T-34,6", ",6", "row 7: The unit is missing"),
        ("6,green", "6,gren", "row 7: Unknown quality 'gren'. Did you mean green?"),
        ("2,green,", "2,green,C", "row 8: 'morale' differs from the rest of 'Tank company'"),
        ("2,green,,,,,,", "2,green,,,,,,4", "row 8: 'arrives' differs"),
        ("3,elite,,,,,", "1,elite,,,,,x", "row 3: A formation has one 'hq'"),
        ("yes", "maybe", "row 2: 'hq' should be yes or no"),
        ("6,green,B,,", "6,green,B,,Bazooka", "row 7: Only a foot stand has an 'anti-tank' weapon"),
        (",3,5,", ",3,11,", "row 9: 'roll' should be less than or equal to 10"),
        ("2 4", "4-2", "row 10: List the turns on which it flies"),
        ("battery,2,,,,,,,", "battery,2,,,,,,,3", "row 6: A medium battery takes no 'arrives'"),
        ("battery,2", "battery,51", "row 6: 'batteries' has more entries than the limit of 50"),
        ("quality", "qualty", "row 1: Does 'qualty' mean 'quality'?"),
        ("side,", "colour,", "row 1: The header has no 'side' column"),
    ],
)
def test_a_fault_in_a_table_names_its_row_and_cause(old, new, message):
    with pytest.raises(UmpireError, match=re.escape(f"club, {message}")):
        read(TABLE.replace(old, new))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Tigr", "Unknown unit 'Tigr'. Did you mean Tiger?"),
        ("Elefant", "'Elefant' reads as a side, and has no units"),
        ("Tiger 2", "Cannot read 'Tiger 2'"),
        ("Sherman (76)", "Cannot read 'Sherman (76)'"),
        ("3 Panther 2 Pz IV", "Cannot read '3 Panther 2 Pz IV'"),
        ("-2 Tiger", "The count should be"),
        ("Guards (eleet): Tiger", "Cannot read '(eleet)'"),
        ("Guards:", "'Guards' has no units"),
    ],
)
def test_a_fault_in_a_typed_list_names_its_line_and_cause(line, message):
    with pytest.raises(UmpireError, match=re.escape(f"club, line 5: {message}")):
        read(f"Red\nTiger\nBlue\nT34\n{line}")


def test_a_list_past_its_limit_is_refused():
    with pytest.raises(UmpireError, match="limit of 20,000 characters"):
        read("Red\n" + "Tiger, " * 3000)


def test_house_rules_supply_units():
    rules = RULEBOOK.rules(changes={"units": {"Turan": {"armor": "II", "weapon": "C"}}})
    assert read("Red: 2 turans\nBlue: T34", rules)[0]["formations"][0]["units"] == [{"type": "Turan", "count": 2}]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("crossroads", csv_bytes),
        ("three-bridges", csv_bytes),
        ("modern-gap", lambda rows: xlsx_bytes({"Roster": rows})),
    ],
)
def test_a_download_reads_back_to_the_same_forces(name, saved):
    setup = umpire.load_scenario(f"odc/{name}")
    again = forces(read(saved(roster_rows(setup.scenario)), setup.rules))
    assert described(again, setup.rules) == described(setup.scenario, setup.rules)


def test_a_download_puts_the_attacker_first_and_keeps_odd_names():
    red, blue = read("side,unit\n=Red,Tiger\n#1 Blue,T34")
    rows = roster_rows(forces([red | {"role": "defender"}, blue]))
    assert read(csv_bytes(rows))[1]["name"] == "=Red"


def test_the_examples_are_rosters():
    shown = re.findall("```(?:text|csv)\n(.*?)```", (ROOT / "docs/rosters.md").read_text("utf-8"), re.DOTALL)
    assert read(shown[0]) == read(shown[1])
    assert forces(read(Forces.roster_example)).seats == ("German", "Soviet")


def test_a_ruleset_with_no_style_of_its_own_takes_any_unit():
    red, _ = read_roster(Scenario.roster_example.encode(), "club", Scenario, RULES)["sides"]
    assert red["formations"][0]["units"] == [{"type": "Infantry", "count": 3}, {"type": "Cavalry", "count": 2}]
