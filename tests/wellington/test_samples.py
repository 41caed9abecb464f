"""The stored files for Wellington's Victory, and faults in a scenario."""

from pathlib import Path

import pytest

import umpire
from umpire.game.catalog import parse_scenario
from umpire.game.scenario_files import scenario_yaml

SAMPLES = Path(__file__).parents[1] / "samples"
MILL = (SAMPLES / "scenario-1-wellington.yaml").read_text("utf-8")


def test_scenario_format_1_opens_and_is_the_same_when_written_out():
    scenario = parse_scenario(MILL.encode(), "mill.yaml").scenario
    (van, _), (picket, _, ambush) = (side.formations for side in scenario.sides)
    assert (scenario.starts, scenario.late_turn, scenario.anchors) == ("13:45", 3, {"A": "0202"})
    assert (van.leader.rating, van.units[0].at, picket.active, ambush.army) == (2, "0606", False, "Prussian")
    assert scenario.prizes[1:3] == ["Hamlet 1 a hex", "Lane 2 for a formed French unit on it"]
    assert parse_scenario(scenario_yaml(scenario).encode(), "again.yaml").scenario == scenario


def test_house_rules_format_1_open():
    rules = umpire.load_scenario("wellington/farm", house_rules=SAMPLES / "house-rules-1-wellington.yaml").rules
    assert (rules.options.misprints, rules.ranges.guns_maximum, rules.movement.gaits["line"].points) == ("mend", 16, 2)
    assert (rules.fire_table["hard"]["1C"][8], rules.shock_table["50%"]["1"][0]) == ("0.5", "R/*")
    assert rules.unit("sailors").fires == 7


@pytest.mark.parametrize(
    ("typed", "instead", "cause"),
    [
        ("at: 0508", "at: 0905", "Cavalry cannot enter 0905"),
        ("at: 0508", "at: 0504", "The enemy holds 0504"),
        ("at: 0508", "at: 1008", "There is no hex 1008"),
        ("at: 0508", "at: 0508, formation: square", "can start in column or line"),
        ("at: 0606", "at: 0109, formation: square", "No square can stand"),
        ("anchor: A, units", "anchor: B, units", "Unknown sheet 'B'"),
        ("anchor: A, at", "anchor: AB, at", "one letter"),
        ("army: Prussian", "army: Russian", "Unknown army"),
        ("[Old Guard]", "[{type-by-die: [Old Guard, Lancers]}]", "do not roll"),
        ('"13:45"', "noon", "such as 13:30"),
        ("edge: south", "edge: north", "its own 'edge'"),
    ],
)
def test_a_fault_in_a_scenario_is_named_with_its_line(typed, instead, cause):
    with pytest.raises(umpire.UmpireError, match=rf"mill.yaml, line \d+: .*{cause}"):
        parse_scenario(MILL.replace(typed, instead).encode(), "mill.yaml")
