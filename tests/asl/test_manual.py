"""The manual has every rule, and follows the numbers and switches of a game."""

import re

import pytest

import umpire
from umpire.core.procedures import switches
from umpire.rules.asl.aids import AIDS
from umpire.rules.asl.rulebook import RULEBOOK
from umpire.web.manual_entries import Edition

MANUAL = RULEBOOK.manual
LAST = {"B": 13, "N": 5, "T": 5, "S": 6, "AR": 15}
NUMBER = r"(?:AR|BC|[BNTS])\d+"


def words(rules):
    return {number: " ".join(rule.in_full(rules)) for number, rule in MANUAL.rules.items()}


def test_every_rule_and_scenario_has_one_entry():
    numbers = [f"{letters}{n}" for letters, last in LAST.items() for n in range(1, last + 1)]
    entries = [rule.number for chapter in MANUAL.chapters for rule in chapter.rules]
    assert sorted(entries) == sorted([*numbers, "BC1", "BC27", "BC28", "BC29"])


def test_every_number_that_the_code_or_the_manual_cites_is_there():
    source = "".join(path.read_text("utf-8") for path in RULEBOOK.folder.rglob("*.py"))
    cited = set(re.findall(f'["(]({NUMBER})[")]', source))
    linked = set(re.findall(rf"\b{NUMBER}\b", " ".join(words(RULEBOOK.printed).values())))
    assert {"BC28", "B13", "AR6"} <= cited
    assert cited | linked <= set(MANUAL.rules)


def test_the_base_game_is_told_apart_from_the_fanzine():
    labelled = {number for number, rule in MANUAL.rules.items() if "base game" in rule.title}
    assert labelled == {f"B{n}" for n in range(1, LAST["B"] + 1)}
    assert "does not replace its rulebook" in MANUAL.preface


@pytest.mark.parametrize("switch", switches(RULEBOOK.printed), ids=lambda switch: switch.name)
def test_a_switch_changes_the_words_of_its_rule(switch):
    usual, switched = words(RULEBOOK.printed), words(RULEBOOK.rules({switch.name: switch.choices[1]}))
    assert [number for number in usual if switched[number] != usual[number]] == re.findall(NUMBER, switch.help)


def test_house_rules_show_in_the_text_and_the_charts():
    changes = {"night": {"sight": 5}, "danzig": {"czech-heat": -1}, "mortar": {"standard": {"he": 10}}}
    entries = Edition(MANUAL, RULEBOOK, RULEBOOK.rules(changes=changes)).entries
    assert {n for n, entry in entries.items() if entry.is_changed} == {"N1", "N3", "N4", "AR1", "T3", "AR3", "S1"}
    assert "as far as 5 hexes" in " ".join(entries["N1"].text.split())
    charted = {number for number, entry in entries.items() if any(chart.is_changed for chart in entry.charts)}
    assert charted == {"N1", "B7", "B9", "T1", "S1"}


def test_every_panel_stands_beside_a_rule():
    entries = Edition(MANUAL, RULEBOOK, RULEBOOK.printed).entries
    shown = sorted(chart.panel.title for entry in entries.values() for chart in entry.charts)
    assert shown == sorted(panel.title for panel in AIDS.panels(RULEBOOK.printed))


def test_the_victory_at_salamaua_is_told_with_the_figures_of_its_card():
    terms = umpire.load_scenario("asl/bc28").scenario.victory
    (feat,), (points,) = {way.by for way in terms.fewer[:3]}, terms.fewer[3:]
    figures = [terms.buildings, feat, points.by, points.for_each, terms.one_back_for_each, 1, terms.loses_at]
    assert list(map(int, re.findall(r"(?<!turn )\b\d+", words(RULEBOOK.printed)["S6"]))) == figures
