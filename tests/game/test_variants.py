import json
from pathlib import Path

import pytest

import umpire
from umpire.aids.order import Order
from umpire.aids.reference import in_play
from umpire.core.errors import UmpireError
from umpire.game.catalog import parse_scenario
from umpire.game.drafts import Draft
from umpire.game.records import game_from_json, record_text
from umpire.game.scenario_files import retyped, scenario_yaml
from umpire.game.table_game import new_table_game
from umpire.lab.trials import packed, unpacked
from umpire.lab.variants import for_download, small_changes, switched, variant_named

FORD = Path(__file__).parents[1] / "samples/variants-1.yaml"
TEXT = FORD.read_text()
LAST_LINE = len(TEXT.splitlines())
LARGER = {"larger-forces": "on"}


def ford(options=None, more=""):
    return parse_scenario((TEXT + more).encode(), "ford.yaml").with_options(options)


def with_variant(lines):
    return ford({"mine": "on"}, f"  - name: mine\n    {lines}\n").scenario


def forces(scenario):
    return {f.name: [troops.title for troops in f.units] for f in scenario.sides[0].formations}


def test_a_variant_is_off_until_it_is_switched_and_leaves_no_trace_after():
    setup = ford()
    assert (setup.scenario.turns, list(forces(setup.scenario))) == (4, ["Vanguard", "Reserve"])
    assert setup.with_options(LARGER).with_options({"Larger Forces": False}).scenario == setup.scenario


def test_named_things_merge_and_other_lists_are_replaced():
    scenario = ford(LARGER).scenario
    assert list(forces(scenario)) == ["Vanguard", "Reserve", "Second wing"]
    assert scenario.sides[0].formations[1].entry == "Arrives on a roll of 5+ from turn 5, in West."
    assert [feature.kind for feature in scenario.table.terrain] == ["village", "light-woods"]
    mine = with_variant("changes: {SIDES: [{Name: red, formations: [{name: reserve, arrives: , units: [Truck]}]}]}")
    reserve = mine.sides[0].formations[1]
    assert (mine.seats, forces(mine)["Reserve"], reserve.entry) == (("Red", "Blue"), ["Truck"], "Sets up in West.")


def test_a_new_level_goes_before_the_next_old_one_named():
    scenario = with_variant(
        "changes: {victory: {levels: [{name: Rout, destroyed: 2}, {name: stalemate}, {name: End}]}}"
    )
    assert [level.name for level in scenario.victory.levels] == ["Major victory", "Rout", "Stalemate", "Victory", "End"]


def test_swaps_follow_all_changes_and_reach_passengers():
    first = TEXT.replace("variants:\n", "variants:\n  - {name: mine, on: yes, swaps: {infantry: Observer}}\n")
    scenario = parse_scenario(first.encode(), "ford.yaml").with_options(LARGER | {"lend-lease": True}).scenario
    assert forces(scenario)["Second wing"] == ["Observer", "Sherman"]
    assert forces(scenario)["Vanguard"] == ["Sherman", "Truck (carrying Observer)"]


@pytest.mark.parametrize(
    ("lines", "below", "words"),
    [
        (
            "changes:\n      turns: 5\n      tabel: {}",
            4,
            "In the variant mine: Unknown key 'tabel'. Did you mean table?",
        ),
        ("changes:\n      sides:\n        - name: Green", 4, "cannot add or rename a side"),
        ("changes:\n      options: {morale: on}", 3, "cannot change 'options'"),
        ("changes: {period: modern}", 2, "cannot switch an option"),
        ("changes: {sides: }", 2, "'sides' is missing"),
        ("changes: {zones: [West]}", 2, "'zones' should be a set of"),
        ("changes:\n      turns: 5\n      Turns: 6", 3, "given twice"),
        ("changes: {turns: 1}", 2, "arrives after the last turn"),
        ("changes: {turns: 5}\n    swaps: {T-34: Shermin}", 3, "Did you mean Sherman?"),
        ("swaps: {T-43: Sherman}", 2, "No formation has 'T-43'"),
        (
            "changes:\n      sides:\n        - name: Blue\n          formations:\n"
            "            - {name: Scouts, zone: Eest, units: [Truck]}",
            6,
            "Unknown zone 'Eest'",
        ),
        ("\n  - name: Morale", 3, "already an option's"),
        ("\n  - name: MINE", 3, "used twice"),
        ("\n  - name: a=b", 3, "cannot have a comma"),
    ],
)
def test_a_fault_in_a_variant_that_is_off_has_its_line(lines, below, words):
    with pytest.raises(UmpireError) as fault:
        ford(more=f"  - name: mine\n    {lines}\n")
    assert f"line {LAST_LINE + below}:" in str(fault.value)
    assert words in str(fault.value)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (LARGER | {"short-day": "on"}, "With larger-forces and Short day on: This arrives after .* 'Reserve'"),
        ({"larger": "on"}, "Did you mean larger-forces"),
        ({"lend-lease": "maybe"}, "Choose off or on"),
    ],
)
def test_a_bad_choice_is_refused(options, words):
    with pytest.raises(UmpireError, match=words):
        ford(options)


def test_a_record_keeps_the_scenario_as_written_and_opens_varied():
    game = umpire.new_game(FORD, options=LARGER, seed=1)
    for played in (game, new_table_game(game.setup)):
        record = json.loads(record_text(played))
        assert (record["scenario"]["turns"], record["scenario"]["variants"][0]["on"]) == (4, True)
        assert forces(game_from_json(record).setup.scenario) == forces(game.setup.scenario)
    assert "Variants: larger-forces." in in_play(
        Order(game.setup.ruleset.rulebook, game.setup.rules, game.setup.scenario)
    )


def test_no_variant_undoes_an_edit_of_the_lab():
    played = unpacked(packed(switched(ford(), "turns=8,larger-forces=on").setup)).scenario
    assert (played.turns, len(forces(played))) == (8, 3)
    changes = {change.name: change.setup for change in small_changes(ford(LARGER), weaker=0)}
    played = unpacked(packed(changes["Red: add one Infantry to Second wing"])).scenario
    assert played.sides[0].formations[2].units[0].count == 2
    assert variant_named(ford(LARGER), "odc/crossroads").setup.scenario.variants == ()


def test_a_balanced_scenario_keeps_the_variants_that_still_fit():
    setup = ford(
        more="  - {name: late, changes: {sides: [{name: Red, formations: [{name: Reserve, arrives: {turn: 4}}]}]}}"
    )
    text = scenario_yaml(for_download(switched(setup, "turns=3").setup, setup))
    assert parse_scenario(text.encode(), "balanced.yaml").written.variants == setup.written.variants[:3]


def test_the_editor_keeps_variants_and_draws_none():
    data = Draft(TEXT).data
    data["variants"][0]["on"] = True
    text = retyped(TEXT, data | {"title": "Another"})
    assert TEXT[TEXT.index("    changes:") :] in text.replace("    on: true\n", "")
    assert (Draft(text).setup().scenario.turns, parse_scenario(text.encode(), "ford.yaml").scenario.turns) == (4, 6)
