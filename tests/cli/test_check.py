import json
from xml.etree import ElementTree

import pytest

from tests.odc.defenses import HOPELESS, defense
from tests.odc.tabletop import strip


@pytest.fixture
def saved(tmp_path):
    def save(typed, name="scenario.yaml"):
        (tmp_path / name).write_text(json.dumps(typed, indent=1))
        return tmp_path / name

    return save


def test_advice_is_numbered_alike_in_the_report_and_on_the_map_and_is_no_failure(run, saved, tmp_path):
    status, out, err = run("check", saved(HOPELESS | {"title": "<b>Mill & Co"}), "--map", tmp_path / "map.svg")
    assert (status, err) == (0, "")
    assert "Blue, as the standard bot set them up:\n  Nothing to advise.\n\nRed, as the scenario places them:" in out
    assert "\n  1. No fire covers the approach to Mill" in out
    words = [text.text for text in ElementTree.parse(tmp_path / "map.svg").iterfind(".//{*}text")]
    assert (words[0], words.count("6"), words.count("7")) == ("<b>Mill & Co", 2, 0)


def test_an_error_in_the_scenario_fails_the_check_whether_or_not_it_loads(run, saved):
    status, out, _ = run("check --json", saved(defense(terrain=[strip("river", [32, -1], [32, 61])])))
    assert (status, json.loads(out)["errors"][0][:17], json.loads(out)["set_up_by_bot"]) == (
        1,
        "Blue cannot reach",
        ["Blue"],
    )
    status, out, err = run("check", saved(defense(blue=["Shermann"])))
    assert (status, out, "scenario.yaml, line " in err) == (1, "", True)


def test_house_rules_change_the_advice(run, saved):
    def kinds(*flags):
        return {each["kind"] for each in json.loads(run("check --json", saved(HOPELESS), *flags)[1])["advice"]}

    house = saved({"ruleset": "odc", "rules": {"units": {"Sherman": {"weapon": "infantry"}}}}, "house.yaml")
    assert "exposed-armor" in kinds() - kinds("--house-rules", house)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.yaml", "Cannot read missing.yaml"),
        ("odc/first-contact --option hiden=on", "hiden"),
        ("odc/first-contact --house-rules missing.yaml", "Cannot read missing.yaml"),
        ("odc/first-contact --map map.png", "ends in .svg"),
        ("odc/first-contact --map missing/map.svg --json", "Cannot write"),
    ],
)
def test_bad_input(run, arguments, cause):
    status, out, err = run(f"check {arguments}")
    assert (status, out, cause in err) == (2, "", True)


def test_a_ruleset_with_no_advisor_says_so(run, saved, duel):
    typed = {"ruleset": "duel", "title": "Dawn", "turns": 3, "sides": [{"name": "Blue"}, {"name": "Red"}]}
    status, out, _ = run("check", saved(typed))
    assert (status, "gives no advice for" in out, "Nothing to advise" in out) == (0, True, False)
