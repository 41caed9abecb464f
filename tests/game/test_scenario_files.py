"""Writing scenarios, changing typed ones, and the published schema."""

import json
from copy import deepcopy
from difflib import ndiff
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from umpire.core.files import parse_yaml
from umpire.core.yaml_writing import Typist
from umpire.game.catalog import bundled_text, load_bundled, parse_scenario, scenarios
from umpire.game.drafts import Draft
from umpire.game.ruleset import find_ruleset
from umpire.game.scenario_files import data_of, document_of, retyped, scenario_yaml, starter_yaml
from umpire.game.scenario_schema import schema_json

ROOT = Path(__file__).parents[2]
SCHEMAS = {
    "odc": "docs/scenario.schema.json",
    "ancients": "docs/scenario-ancients.schema.json",
    "wellington": "docs/scenario-wellington.schema.json",
    "asl": "docs/scenario-asl.schema.json",
}
STAGED = (ROOT / "tests/samples/scenario-1-ancients.yaml").read_text("utf-8")
MILL = """\
# By Ann
Ruleset: odc
Title:   The Mill   # a working title
turns: 6
briefing:
table:
  size: [48, 36]
  terrain:
  - {kind: Light Woods, area: [[1,1], [5,1], [5,5]]}  # the copse

  # The only road
  - kind: road
    line:
      - [0, 18.0]
      - [48, 18]
zones: [{name: West, area: &strip [[0, 0], [6, 0], [6, 36]]}, {name: East, area: *strip}]
sides:
- name: Blue
  formations:
  - &troop {name: Troop, zone: West, units: [Sherman, {type: Firefly}]}
- name: Red
  formations:
  - {<<: *troop, zone: East}
rules:
  saves: {needs: {IV: 6}}  # as at the club
# The end
"""


def edited(text, edit):
    data = deepcopy(data_of(document_of(text)))
    edit(data)
    result = retyped(text, data)
    assert data_of(document_of(result)) == data
    return result


def terrain(data):
    return data["table"]["terrain"]


def troop(data, side):
    return data["sides"][side]["formations"][0]


def published(ruleset):
    return Draft202012Validator(json.loads((ROOT / SCHEMAS[ruleset]).read_text("utf-8")))


@pytest.mark.parametrize(("name", "path"), SCHEMAS.items())
def test_the_published_schema_is_current(name, path):
    assert schema_json(find_ruleset(name)) == (ROOT / path).read_text("utf-8"), f"Run: umpire schema {name} > {path}"
    Draft202012Validator.check_schema(published(name).schema)


def test_rules_with_no_campaigns_have_no_boards_in_their_schema():
    typed = YAML(typ="safe").load(STAGED)
    assert published("ancients").is_valid(typed)
    assert not published("ancients").is_valid(typed | {"boards": []})


def test_a_rename_in_an_anchor_keeps_the_nulls_and_the_merges():
    def rename(data):
        for formation in data["variants"][0]["changes"]["sides"][0]["formations"]:
            formation["zone-by-die"] = ["Cove", *formation["zone-by-die"][1:]]
        data["zones"][1]["name"] = "Cove"

    text = edited(bundled_text("engagement-46"), rename)
    assert (text.count("zone: null"), text.count("<<: *weather"), Draft(text).faults()) == (1, 2, [])


@pytest.mark.parametrize("name", [listing.id for listing in scenarios()])
def test_a_bundled_scenario_fits_the_schema_and_is_the_same_when_written_out(name):
    published(name.partition("/")[0]).validate(YAML(typ="safe").load(bundled_text(name)))
    scenario = load_bundled(name).scenario
    written = scenario_yaml(scenario)
    assert parse_scenario(written.encode(), name).scenario == scenario
    assert len(written) < 1.1 * len(bundled_text(name))


@pytest.mark.parametrize(
    ("right", "wrong"), [("turns:", "turn:"), ("kind: road", "kind: raod"), ("36 x 24", "big"), ("role:", "base:")]
)
def test_the_schema_finds_a_mistake(right, wrong):
    typed = YAML(typ="safe").load(bundled_text("first-contact").replace(right, wrong))
    assert not published("odc").is_valid(typed)


@pytest.mark.parametrize(
    ("edit", "changes"),
    [
        (lambda d: None, []),
        (
            lambda d: d.update(title="Mill: 1944"),
            ["- Title:   The Mill   # a working title", '+ Title: "Mill: 1944"   # a working title'],
        ),
        (lambda d: d.update(briefing="Hold."), ["- briefing:", "+ briefing: Hold."]),
        (lambda d: d.update(options={"morale": "on"}), ["+ options: {morale: on}"]),
        (
            lambda d: terrain(d)[0]["area"].insert(1, [3, 0.5]),
            [
                "-   - {kind: Light Woods, area: [[1,1], [5,1], [5,5]]}  # the copse",
                "+   - {kind: Light Woods, area: [[1,1], [3, 0.5], [5,1], [5,5]]}  # the copse",
            ],
        ),
        (
            lambda d: d["sides"][1]["formations"].append({"name": "Zug", "units": []}),
            ["+   - name: Zug", "+     units: []"],
        ),
        (lambda d: terrain(d)[1].update(width=1.5), ["+     width: 1.5"]),
        (lambda d: terrain(d)[1]["line"].append([50, 20]), ["+       - [50, 20]"]),
        (
            lambda d: terrain(d).append({"line": [[1, 2], [3, 4]], "kind": "ford"}),
            ["+   - {kind: ford, line: [[1, 2], [3, 4]]}"],
        ),
    ],
)
def test_a_change_touches_only_its_own_line(edit, changes):
    lines = ndiff(MILL.splitlines(), edited(MILL, edit).splitlines())
    assert [line for line in lines if line[0] in "+-"] == changes


@pytest.mark.parametrize(
    "edit",
    [
        lambda d: terrain(d).reverse(),
        lambda d: d["zones"][0]["area"].append([0, 36]),
        lambda d: d["zones"][1]["area"].append([0, 36]),
        lambda d: d["zones"].pop(0),
        lambda d: troop(d, 0)["units"].append({"type": "Truck", "count": 2}),
        lambda d: troop(d, 1).update(name="Zug"),
        lambda d: troop(d, 1).pop("units"),
        lambda d: d["sides"].reverse(),
    ],
)
def test_every_comment_outlasts_a_move_or_a_change_to_an_alias(edit):
    def comments(text):
        return sorted(line.partition("#")[2] for line in text.splitlines() if "#" in line)

    assert comments(edited(MILL, edit)) == comments(MILL)


def test_a_part_stays_on_one_line_until_it_outgrows_that():
    def recruit(count):
        return edited(MILL, lambda d: troop(d, 1)["units"].extend([{"type": "Panther"}] * count))

    assert "Firefly, Panther]}\n" in recruit(1)
    assert recruit(9).count("      - Panther\n") == 9


def test_a_json_file_can_be_changed():
    text = json.dumps(data_of(document_of(MILL)), indent=2)
    assert edited(text, lambda d: d.update(turns=7)) == text.replace('"turns": 6', '"turns": 7')


def test_any_text_is_written_so_that_it_reads_back():
    words = [
        "",
        " a",
        "a: b",
        "a #b",
        "a, b",
        "- a",
        "null",
        "1944",
        "*a",
        "a:",
        '"',
        "\\",
        "a\N{NO-BREAK SPACE}b",
        "\x85",
    ]
    prose = ["one\ntwo", "one\n\ntwo", "one\n two", "end\n", "long # text: " * 20 + "ends", "two  spaces " * 9 + "end"]
    data = {f"key {n}": [text, [text], {"name": text}] for n, text in enumerate(words + prose)}
    assert parse_yaml(Typist().document(data).encode(), "It").data == data


@pytest.mark.parametrize("name", ["odc", "ancients", "duel"])
def test_a_new_scenario_can_be_played(duel, name):
    assert Draft(starter_yaml(find_ruleset(name))).setup().scenario.ruleset == name


def test_each_bad_shape_is_a_fault_and_the_rest_is_still_drawn():
    draft = Draft(MILL.replace("[5,5]", "[9,1]").replace("[6, 36]", "[9, 0]"))
    assert [(fault.path, fault.line) for fault in draft.faults()] == [
        (("table", "terrain", 0, "area"), 9),
        (("zones", 0, "area"), 16),
        (("zones", 1, "area"), 16),
    ]
    assert [feature.kind for feature in draft.ground(None).terrain] == ["road"]
