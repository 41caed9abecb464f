"""Scenario files as people write them, rightly and wrongly."""

from pathlib import Path

import pytest

import umpire
from umpire.core.files import MOST_YAML_BYTES
from umpire.game.catalog import parse_scenario

TEXT = (Path(__file__).parents[1] / "samples" / "scenario-1.yaml").read_text()


def load(text, encoding="utf-8"):
    return parse_scenario(text.encode(encoding), "mill.yaml")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("ruleset: odc", "ruleset: ocd", "Unknown ruleset 'ocd'. Did you mean odc"),
        ("format: 1\n", "format: 2\n", "needs a newer one"),
        ("turns: 4", "turns: four", "'turns' should be a whole number, not 'four'"),
        ("turns: 4", "trns: 4", "Did you mean turns"),
        ("turns: 4", "turns: 4000", "less than or equal to 200"),
        ("turns: 4", "title: Again", "'title' is given twice"),
        ("friendly-fire: on", "frendly-fire: on", "Did you mean friendly-fire"),
        ("mg-targets: light", "mg-targets: heavy", "Choose any or light"),
        ("{II: 8}", "{II: 12}", "'II' should be less than or equal to 10"),
        ("{II: 8}", "{V: 8}", "Unknown key 'V'. It should be 'I', 'II', 'III' or 'IV'"),
        ("Turan: {armor: II,", "tiger: {armor: II,", "'tiger' already means Tiger I"),
        ("Turan: {armor: II,", "Panthr: {", "needs an 'armor'. Did you mean Panther"),
        ("saves: {needs: {II: 8}}", "artillery: {one-die: 10}", "'one-die' cannot be more than 'two-dice'"),
        ("saves: {needs: {II: 8}}", "direct-fire: {weapons: {A: [[8, 4]]}}", "then the roll that kills"),
        ("saves: {needs: {II: 8}}", "options: {mg-targets: any}", "to the top level"),
        ("symbol: tank", "symbol: tnak", "Did you mean tank"),
        ("size: 36 x 24", "size: 36", "'size' has too few numbers"),
        ("kind: marsh", "kind: swamp", "Unknown kind 'swamp'"),
        ("[[1, 1], [9, 1], [9, 8], [1, 8]]", "[[1, 1], [9, 8], [9, 1], [1, 8]]", "crosses itself"),
        ("[[1, 1], [9, 1], [9, 8], [1, 8]]", "[[1, 1], [9, 1]]", "at least 3"),
        ("[[1, 1], [9, 1], [9, 8], [1, 8]]", "[[91, 1], [99, 1], [99, 8]]", "off the table"),
        ("[[0, 12], [36, 12]]", str([[0, n / 100] for n in range(501)]), "limit of 500"),
        ("kind: marsh, area", "kind: marsh, line", "needs an 'area'"),
        ("held-by: Hungarians", "held-by: Hungary", "Did you mean Hungarians"),
        ("zone: West", "zone: Wets", "Did you mean West"),
        ("{name: East,", "{name: west!,", "used twice"),
        ("- T-34", "- T-43", "Unknown unit 'T-43'. Did you mean"),
        ("- T-34", "- {type: T-34, carries: Infantry}", "not a transport"),
        ("- T-34", "- {type: T-34, anti-tank: at-a}", "Only a foot stand"),
        ("- T-34", "- {type: T-34, at: [12, 20]}", r"cannot stand on this ground \(marsh\)"),
        ("- T-34", "- {type: T-34, at: [1, 1], count: 2}", "Only one unit"),
        ("carries: Command", "carries: Panther", "cannot be carried"),
        ("at: [19, 12.5]", "at: [19, 12.4]", "overlaps another"),
        ("Infantry, at: [19, 12.5]", "Infantry", "Give this unit a place"),
        ("turn: 2, roll", "turn: 9, roll", "after the last turn"),
        ("role: defender", "role: attacker", "Both sides are the attacker"),
        ("objectives: 1,", "objectives: 2,", "the scenario has 1"),
        ("when: move-fire", "when: move-fier", "Did you mean move-fire"),
        ("briefing: Take the mill.", "briefing: Orders: take it", "put quotes around"),
        ("  measure: inches", "\tmeasure: inches", "Use spaces, not tabs"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named_with_its_file_and_line(right, wrong, message):
    line = TEXT[: TEXT.index(right)].count("\n") + 1
    with pytest.raises(umpire.UmpireError, match=f"^mill.yaml, line {line}: .*{message}"):
        load(TEXT.replace(right, wrong, 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("# only a comment", "is empty"),
        ("- a list", "must name its ruleset"),
        ("\0\1\2\3" * 99, "not"),
        ("a: " + "[" * 50_000, "nests deeper than 30"),
        ("a: &a [*a]", "past the limit"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(28)), "past the limit"),
        ("#" * (MOST_YAML_BYTES + 1), "larger than the limit"),
        (TEXT.replace("count: 2, quality", "count: 1000, quality"), "more units than the limit of 1000"),
        (TEXT.replace("count: 2, quality", "count: 100, quality"), "'West' has too little ground"),
        (
            TEXT.replace("[[16, 1], [20, 1], [20, 4], [16, 4]]", "[[0, 7], [8, 7], [8, 18], [0, 18]]"),
            "too little ground",
        ),
        ("a: [" + "1, " * 60_000, "more values than the limit"),
    ],
    ids=[
        "empty",
        "comment",
        "list",
        "binary",
        "deep",
        "loop",
        "aliases",
        "large",
        "units",
        "crowded",
        "flooded",
        "values",
    ],
)
def test_input_past_a_limit_is_refused(text, message):
    with pytest.raises(umpire.UmpireError, match=f"^mill.yaml.*{message}"):
        load(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_usual_encoding_gives_the_same_scenario(encoding):
    text = TEXT.replace("The Mill", "Le Moulin brûlé")
    assert load(text.replace("\n", "\r\n"), encoding).scenario == load(text).scenario


def test_a_scenario_pasted_from_a_forum_is_the_same():
    pasted = "```yaml\r\n" + TEXT.replace(" ", "\N{NO-BREAK SPACE}") + "```\n"
    assert load(pasted).scenario == load(TEXT).scenario


def test_keys_and_choices_match_whatever_their_spelling():
    text = TEXT.replace("light-woods", "Light Woods").replace("held-by", "Held_By").replace("fire: on", "fire: yes")
    loose, exact = load(text.replace("measure: inches", "MEASURE: in")), load(TEXT)
    assert (loose.scenario.table, loose.rules) == (exact.scenario.table, exact.rules)


def test_anchors_and_merges_work():
    text = TEXT.replace("- {type: Infantry, at: [19, 11]", "- &rifles {type: Infantry, at: [19, 11]")
    second = load(text.replace("{type: Infantry, at: [19, 12.5]", "{<<: *rifles, at: [19, 12.5]"))
    assert second.scenario.sides[1].formations[0].units[1].anti_tank == "at-a"


def test_a_scenario_changes_charts_and_adds_units_for_itself_alone():
    rules = load(TEXT).rules
    assert (rules.saves.needs, rules.unit("40m").weapon) == ({"I": 10, "II": 8, "III": 8, "IV": 7}, "C")
    assert umpire.load_scenario("odc/crossroads").rules.saves.needs["II"] == 9


def test_the_bundled_scenarios_are_as_described():
    small, middling, large = (
        umpire.new_game(name).view(None).setting for name in ("first-contact", "crossroads", "three-bridges")
    )
    assert small.scenario.lessons
    assert (middling.scenario.table.size, middling.scenario.turns) == ((72, 48), 10)
    assert 28 <= len(middling.scenario.table.terrain) <= 34
    assert all(19 <= len(units) <= 21 for units in middling.forces.values())
    assert all(len(units) >= 40 for units in large.forces.values())
    names = [unit.name for unit in large.units.values()]
    assert (names.count("T-34"), names.count("StuG IIIG")) == (9, 2)
    assert {setting.rules.options.mg_targets for setting in (small, middling, large)} == {"light"}


def test_the_modern_gap_has_tanks_atgms_helicopters_and_air_defense_on_both_sides():
    setting = umpire.new_game("odc/modern-gap").view(None).setting
    assert setting.rules.is_modern
    for units in setting.forces.values():
        assert all(any(getattr(u.type, arm) for u in units) for arm in ("tank", "anti_tank", "flies", "anti_aircraft"))
