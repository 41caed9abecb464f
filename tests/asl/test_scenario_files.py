"""Cards that players write: the stored samples, and faults."""

from pathlib import Path

import pytest

import umpire
from tests.test_docs import ROOT, blocks
from umpire.game.catalog import parse_scenario
from umpire.game.scenario_files import scenario_yaml
from umpire.game.table_game import Table, new_table_game
from umpire.rules.asl.counters import counted_line, counter_named

SAMPLES = Path(__file__).parents[1] / "samples"
SAWMILL = (SAMPLES / "scenario-1-asl.yaml").read_text("utf-8")


def card(text):
    return parse_scenario(text.encode(), "sawmill.yaml")


def test_scenario_format_1_opens_and_is_the_same_when_written_out():
    setup = card(SAWMILL)
    books = Table(new_table_game(setup)).game.log.state
    assert (setup.scenario.last_half, setup.rules.night.sight, books.north) == ((5, "Germans"), 2, "left")
    assert books.buildings == (("12Q5", "12Q6"), ("12M3", "12M4", "12M5"), ("4K8",))
    assert (books.marked("closed"), books.holder("4D4"), len(books.units)) == ({"4C3", "4C4"}, "Czechs", 24)
    assert card(scenario_yaml(setup.scenario)).scenario == setup.scenario


def test_house_rules_format_1_open():
    house = SAMPLES / "house-rules-1-asl.yaml"
    shot = umpire.resolve("asl.fire", firepower=3, range=2, dice=[1, 3], house_rules=house)
    assert (shot.outcome, shot.steps[-1].row.name) == ("NMC", "the 3 column")
    assert umpire.resolve("asl.mortar", round="he", dice=[4, 4], house_rules=house).outcome == "last-round"


def test_record_format_1_opens_and_verifies():
    game = umpire.load_game(SAMPLES / "record-1-asl-table.json")
    assert (game.result.winner, len(game.log.state.marked("rubble"))) == ("Australians", 23)
    assert umpire.verify(SAMPLES / "record-1-asl-table.json").ok


def test_the_example_in_the_manual_starts():
    table = Table(new_table_game(card(*blocks("yaml", [ROOT / "docs/asl.md"]))))
    assert table.act({"kind": "proceed"}).result
    assert table.prospect == "Germans need the customs house."


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("turns: 4.5", "turns: 4,5"),
        ("turns: 4.5", "turns: 4\N{VULGAR FRACTION ONE HALF}"),
        ("edges: [north, east]", "edges: North or East"),
        ("when: [rally, movement]", "when: 'Rally, Movement'"),
        (
            "[3 3-4-7, 2? LMG, 8-1, 2-inch mortar]",
            "3 x 3\N{EN DASH}4\N{EN DASH}7, 2? LMG, 8\N{MINUS SIGN}1, 2-inch mortar",
        ),
        ("marked: 4C3 4C4", "marked: [4C3, 4C4]"),
    ],
)
def test_a_card_may_be_typed_in_other_ways(usual, typed):
    assert usual in SAWMILL
    assert card(SAWMILL.replace(usual, typed)).scenario == card(SAWMILL).scenario


@pytest.mark.parametrize(
    ("typed", "count", "kind"),
    [
        ("3 crews", 3, "crew"),
        ("8 dummies", 8, "dummy"),
        ("10 2-2-7 half-squads", 10, "half-squad"),
        ("2 3-3-8 HS", 2, "half-squad"),
        ("4-5-7 x2", 2, "squad"),
        ("2-2-8", 1, "crew"),
        ("3-3-6", 1, "squad"),
        ("10-3", 1, "leader"),
        ("2 inch mortar", 1, "weapon"),
        ("25 pdr gun", 1, "gun"),
        ("2 Dodge gun trucks", 2, "vehicle"),
        ("4x Panhard (vehicle)", 4, "vehicle"),
        ("24 mine factors", 24, "mines"),
    ],
)
def test_a_line_of_counters(typed, count, kind):
    many, _, name = counted_line(typed)
    assert (many, counter_named(name).kind) == (count, kind)


@pytest.mark.parametrize(
    ("typed", "instead", "cause"),
    [
        ("turns: 4.5", "turns: 4.25", "whole or half number"),
        ("hex: 4oD4", "hex: 4A0", "column A runs from 1 to 10"),
        ("sniper: 12P5", "sniper: 13P5", "no board '13'"),
        ("12@0:1r", "12@0:0r", "overlap"),
        ("4K8]", "4C3]", "4C3 is marked twice"),
        ("2? LMG", "2? LGM", "What kind of counter is 'LGM'"),
        ("date: 22 September 1938", "date: 22 September 1937", "begin in 1938"),
        ("date: 22 September 1938", "date: 9/10/1938", "two ways"),
        ("date: 22 September 1938\n", "", "change with the 'date'"),
        ("danzig: sudetenland\n", "", "Czechs need the Treaty of Danzig"),
        ("moves-first: Germans", "moves-first: Poles", "Unknown side 'Poles'"),
        ("arrives: {turn: 2}", "arrives: {turn: 6}", "after its side's last turn"),
        ("arrives: {turn: 2}", "arrives: {turn: 2, roll: 4}", "Unknown key 'roll'"),
        ("        arrives: {turn: 1}\n", "", "'edges' is for a group that enters"),
        ("fixed: [gun]", "fixed: [howitzer]", "Czechs have no 'howitzer'"),
        ("keeps-off: Reserve", "keeps-off: Company", "Unknown optional group"),
        ("holds: [sluice]", "holds: [mill]", "Unknown objective 'mill'"),
        ("{destroys: sluice}", "{destroys: sluice, for-each: 2}", "Give one of"),
        ("    sniper: 12P5\n", "", "near his side's sniper"),
        ("when: [rally, movement]", "when: [lunch]", "Unknown phase 'lunch'"),
        ("night: lite", "night: lite\nzones: []", "Unknown key 'zones'"),
        ("edges: [north, east]", "edges: [west]\n        board: '4'", "Board 4 has no west edge"),
        ("6 4-3-7", "999 4-3-7", "limit of 1000"),
    ],
)
def test_a_fault_in_a_card_is_named_with_its_line(typed, instead, cause):
    assert typed in SAWMILL
    with pytest.raises(umpire.UmpireError, match=rf"sawmill.yaml, line \d+: .*{cause}"):
        card(SAWMILL.replace(typed, instead))


@pytest.mark.parametrize("play", [umpire.new_game, umpire.simulate])
def test_a_card_is_played_only_at_a_real_table(play):
    with pytest.raises(umpire.UmpireError, match="only at a real table"):
        play("asl/bc28")


@pytest.mark.parametrize(("typed", "nation"), [("Australians", "british"), ("Vichy", "french"), ("Germans", "german")])
def test_a_nation_goes_by_its_other_names(typed, nation):
    assert umpire.odds("asl.heat-of-battle", nation=typed) == umpire.odds("asl.heat-of-battle", nation=nation)
    assert card(SAWMILL.replace("nation: german", f"nation: {typed}")).scenario.sides[1].nation == nation
