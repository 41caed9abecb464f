"""The stored files for the ancients rules, and the lab on them."""

from collections import Counter
from pathlib import Path

import pytest

import umpire
from umpire.game.accounts import Fighter
from umpire.game.catalog import parse_scenario
from umpire.game.scenario_files import scenario_yaml
from umpire.lab.course import Course
from umpire.lab.findings import Findings
from umpire.lab.report import tables
from umpire.lab.studies import trial_of
from umpire.lab.variants import small_changes, sound_changes

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def setup():
    return umpire.load_scenario(SAMPLES / "scenario-1-ancients.yaml")


def test_scenario_format_1_opens_and_is_the_same_when_written_out(setup):
    scenario = setup.scenario
    (garrison, tribes), (vanguard, legion) = (side.formations for side in scenario.sides)
    assert (scenario.order_of_play[0], scenario.flood.roll, scenario.hidden_fords.real) == ("Romans", 5, 1)
    assert (garrison.moves_from, garrison.keeps_to, vanguard.column) == (2, "North bank", True)
    assert (tribes.arrives.turn_by_die, tribes.arrives.sizes(3), legion.arrives.move) == ((2, 2, 3), [1, 0, 2], 0.5)
    assert parse_scenario(scenario_yaml(scenario).encode(), "again.yaml").scenario == scenario
    dry = setup.with_options({"dry-summer": "on"}).scenario
    assert (dry.flood, dry.sides[1].formations[1].zones) == (None, ("West road",))


def test_house_rules_format_1_open():
    rules = umpire.load_scenario("ancients/engagement-45", house_rules=SAMPLES / "house-rules-1-ancients.yaml").rules
    assert (rules.options.break_point, rules.command.needs) == ("off", {"general": 4, "leader": 6})
    assert (rules.units["Archers"].range, rules.units[rules.unit_name("Clibanarii")].move) == (15, 7.5)


def test_small_changes_move_a_die_s_turns_and_find_room_beside_a_block(setup):
    assert {
        "Gauls: bring Tribes on by a d3 (1-2 turn 1, 3 turn 2)",
        "Gauls: let Garrison move from turn 1",
        "Romans: bring Legion on from turn 3",
    } <= {change.name for change in small_changes(setup, weaker=0)}
    assert "Romans: add one Light cavalry to Vanguard" in {change.name for change in small_changes(setup, weaker=1)}


def test_the_search_adds_no_unit_to_a_zone_that_is_full():
    text = (
        (SAMPLES / "scenario-1-ancients.yaml")
        .read_text("utf-8")
        .replace("[28, 9], [20, 9]]}\n  -", "[28, 4], [20, 4]]}\n  -")
    )
    names = [change.name for change in sound_changes(parse_scenario(text.encode(), "small.yaml"), weaker=0)]
    assert [name.rpartition(" to ")[2] for name in names if "add one" in name] == ["Tribes"]


def test_the_units_table_averages_what_is_rolled_and_names_what_never_came(setup):
    fielded = Counter({Fighter(0, "Tribes", "Chariots"): 1, Fighter(0, "Garrison", "Archers"): 4})
    findings = Findings(trial_of(setup, ["standard"], 0), bytearray(4), course=Course(fielded=fielded))
    rows = tables.units(findings, setup.scenario)
    assert [(row.fighter.name, row.strength) for row in rows] == [("Archers", 1), ("Chariots", 0.25)]
    assert tables.absent(findings, setup.scenario) == [(1, "Vanguard"), (1, "Legion")]
