import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import umpire
from tests.duel.ruleset import BOUT
from tests.web.support import played_until
from umpire.core.errors import Misplaced
from umpire.core.house_rules import differences

SAMPLES = Path(__file__).parents[1] / "samples"
CLUB = SAMPLES / "house-rules-1.yaml"
SHOT = {"firer": "Turan", "target": "Panther", "range": 15}
DUEL_OF_TANKS = """ruleset: odc
title: Two tanks
turns: 2
table: {size: 24 x 24}
sides:
  - {name: Blue, formations: [{name: Troop, units: [{type: Sherman, at: [4, 12]}]}]}
  - {name: Red, formations: [{name: Zug, units: [{type: Panther, at: [12, 12]}]}]}
"""
WITH_A_TURAN = DUEL_OF_TANKS.replace("Sherman", "Turan")


@pytest.fixture
def write(tmp_path, monkeypatch):
    def write(name, text):
        Path(name).write_text(text, "utf-8")
        return name

    monkeypatch.chdir(tmp_path)
    return write


def changes(setup):
    return differences(setup.ruleset.rulebook, setup.rules)


def test_odds_and_rulings_follow_them():
    assert umpire.odds("odc.fire", house_rules=CLUB, **SHOT)["destroyed"] == Fraction(2, 10) * Fraction(5, 10)
    assert umpire.resolve("odc.fire", house_rules=str(CLUB), dice=[8, 6], **SHOT).outcome == "no-effect"
    with pytest.raises(umpire.UmpireError, match="Unknown unit 'Turan'"):
        umpire.odds("odc.fire", **SHOT)


def test_odds_load_no_geometry():
    code = f"import sys, umpire; umpire.odds('odc.fire', house_rules={str(CLUB)!r}, **{SHOT}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "shapely", "umpire.game"} & set(loaded)


def test_each_difference_is_said_in_plain_words(write):
    assert changes(umpire.load_scenario("odc/first-contact", house_rules=CLUB)) == [
        "Movement, rates, wheeled, clear: 7.5 (printed 12)",
        "Direct fire, weapons, D: 6/9, 8/10 (printed 7/9, 8/10)",
        "Saves, needs, IV: 6 (printed 7)",
        "Panther, weapon: A (printed B)",
        "New unit Turan: armor II, weapon C",
        "New unit Zrínyi: armor II, weapon B, open top, symbol assault-gun, aliases 43M",
    ]
    house = write("club.yaml", "Units: {panther: {weapon: , Open Top: yes}}\nsaves:\noptions:")
    assert changes(umpire.load_scenario("odc/first-contact", house_rules=house)) == [
        "Panther, weapon: none (printed B)",
        "Panther, open top: yes (printed no)",
    ]


def test_a_unit_that_an_older_record_lacks_is_no_difference(write):
    record = json.loads((SAMPLES / "record-1-campaign.json").read_text())
    before = changes(umpire.load_game(SAMPLES / "record-1-campaign.json").setup)
    del record["rules"]["units"]["Comet"]
    assert changes(umpire.load_game(write("game.json", json.dumps(record))).setup) == before


def test_house_rules_outrank_the_scenario_and_given_options_outrank_both(write):
    own = "options: {mg-targets: light, air-seven: miss, spotting: command}\nrules: {saves: {needs: {III: 5, IV: 5}}}"
    scenario = write("mine.yaml", DUEL_OF_TANKS + own)
    house = write("club.yaml", "options: {MG targets: any, spotting: contact, air-seven: }\nsaves: {needs: {iv: 4}}")
    given = {"spotting": "command"}
    for game in (
        umpire.new_game(scenario, options=given, house_rules=house),
        umpire.new_game(umpire.load_scenario(scenario, given), house_rules=house),
        umpire.new_game(umpire.load_scenario(scenario, house_rules=house), options=given),
    ):
        options, needs = game.setup.rules.options, game.setup.rules.saves.needs
        assert (options.air_seven, options.mg_targets, options.spotting) == ("miss", "any", "command")
        assert (needs["II"], needs["III"], needs["IV"]) == (9, 5, 4)


def test_a_record_verifies_and_plays_on_without_the_file(write):
    house = write("club.yaml", CLUB.read_text("utf-8"))
    game = umpire.new_game(write("mine.yaml", WITH_A_TURAN), house_rules=house, seed=1)
    played_until(game, lambda game: game.log.dice_thrown).save("game.json")
    Path(house).unlink()
    opened = umpire.load_game("game.json")
    assert (opened.setup.rules.house_rules.title, changes(opened.setup)) == ("Tuesday club", changes(game.setup))
    assert "Zrínyi" in opened.setup.rules.house_rules.notes
    played_until(opened, lambda game: game.result).save("game.json")
    assert umpire.verify("game.json").ok


def test_workers_play_by_them(write):
    umpire.simulate(write("mine.yaml", WITH_A_TURAN), games=2, jobs=2, house_rules=CLUB, records="games")
    assert umpire.load_game("games/game-0002.json").setup.rules.saves.needs["IV"] == 6


def test_any_ruleset_has_them(duel, write):
    assert changes(umpire.load_scenario(BOUT, house_rules=write("club.yaml", "parry: 1")))[-1].startswith("Parry: 1 (")
    with pytest.raises(umpire.UmpireError, match="line 3: These house rules are for odc, and cannot be used with duel"):
        umpire.load_scenario(BOUT, house_rules=CLUB)


def test_the_scenario_is_checked_again_under_other_options(duel, monkeypatch):
    def check(scenario, rules):
        if rules.options.parries == "two":
            raise Misplaced("There is no time to parry twice.")

    monkeypatch.setattr(duel, "check", check)
    with pytest.raises(umpire.UmpireError, match=r"These options do not fit this scenario\. There is no time"):
        umpire.new_game(BOUT, options={"parries": "two"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: x\nunit: {}", "line 2: Unknown key 'unit'. Did you mean units?"),
        ("rules:\n  savs: {}", "line 2: Unknown chart 'savs'. Did you mean saves?"),
        ("rules:\n  air: {hit: 6}\nsaves:\n  needs:\n    IV: 11", "line 5: 'IV' should be less than or equal to 10"),
        ("rules:\n  units:\n    Panter: {weapon: A}", "line 3: A new unit needs an 'armor'. Did you mean Panther?"),
        ("title: x\noptions:\n  air-sevn: miss", "line 3: Unknown option 'air-sevn'. Did you mean air-seven?"),
        ("title: x\noptions:\n  air-seven: maybe", "line 3: Unknown air seven 'maybe'"),
        ("rules:\n  options: {}", "line 2: Move 'options' out of 'rules'"),
        ("rules: {saves: {}}\nsaves: {}", "line 2: 'saves' is given both here and under 'rules'"),
        ("saves: {}\nSaves: {}", "line 1: 'saves' is given twice"),
        ("title: x\nrules: [saves]", "line 2: 'rules' should be a set of 'key: value' lines"),
        ("title: x\nformat: 2", "line 2: This umpire reads house rules of 'format: 1'"),
        ("title: x\nruleset: od", "line 2: Unknown ruleset 'od'. Did you mean odc?"),
        ("Tigers save on 6", "line 1: House rules are 'key: value' lines"),
        (DUEL_OF_TANKS, "line 1: This is a scenario, not house rules"),
    ],
)
def test_a_fault_names_its_file_and_line(write, text, message):
    house, scenario = write("club.yaml", text), write("mine.yaml", DUEL_OF_TANKS)
    for use in (
        lambda: umpire.odds("odc.morale", grade="A", house_rules=house),
        lambda: umpire.new_game(scenario, house_rules=house),
    ):
        with pytest.raises(umpire.UmpireError) as fault:
            use()
        assert str(fault.value).startswith(f"club.yaml, {message}")


@pytest.mark.parametrize(
    ("scenario", "house", "message"),
    [
        (DUEL_OF_TANKS + "rules: {air: {hit: 10}}", "air: {cover: 0}", "mine.yaml, line 8: 'hit' cannot be more"),
        (DUEL_OF_TANKS + "rules: {air: {hit: 9}}", "air: {kill: 8}", "club.yaml, line 1: 'hit' cannot be more"),
        (DUEL_OF_TANKS + "options: {spotting: x}", "options: {air-seven: miss}", "mine.yaml, line 8: Unknown spotting"),
        (WITH_A_TURAN, "units: {Toldi: {armor: I}}", "mine.yaml, line 6: Unknown unit 'Turan'"),
        (WITH_A_TURAN, "units:\n  Turan: {armor: II, symbol: tnk}", "club.yaml, line 2: Unknown symbol"),
        (
            WITH_A_TURAN + "rules: {units: {Turan: {weapon: Z}}}",
            "units: {Turan: {armor: II}}",
            "mine.yaml, line 8: Unknown weapon",
        ),
        (DUEL_OF_TANKS, "table: {base: 10}", "club.yaml does not fit this scenario. mine.yaml, line 7: This base"),
    ],
)
def test_a_fault_is_blamed_on_the_right_file(write, scenario, house, message):
    with pytest.raises(umpire.UmpireError) as fault:
        umpire.load_scenario(write("mine.yaml", scenario), house_rules=write("club.yaml", house))
    assert str(fault.value).startswith(message)


def test_a_bad_option_is_not_blamed_on_the_file():
    with pytest.raises(umpire.UmpireError, match=r"^Unknown air seven"):
        umpire.odds("odc.air", armor="I", options={"air-seven": "maybe"}, house_rules=CLUB)


@pytest.mark.parametrize(
    ("scenario", "house", "message"),
    [
        ("odc/first-contact", SAMPLES / "sealed-1.json", "This is a game record, not house rules"),
        ("odc/first-contact", SAMPLES / "none.yaml", "Cannot read"),
        ("odc/first-contact", {"saves": {}}, "by the path of their file"),
        (CLUB, None, "These are house rules, not a scenario"),
    ],
)
def test_another_kind_of_file_is_named_for_what_it_is(scenario, house, message):
    with pytest.raises(umpire.UmpireError, match=message):
        umpire.load_scenario(scenario, house_rules=house)
