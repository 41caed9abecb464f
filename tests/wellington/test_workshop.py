"""A hex scenario in the tools that every ruleset shares."""

from copy import deepcopy
from pathlib import Path

import pytest

from umpire.core.errors import UmpireError
from umpire.game.catalog import bundled_text, parse_scenario
from umpire.game.drafts import Draft
from umpire.game.ruleset import find_ruleset
from umpire.game.scenario_files import retyped, starter_yaml
from umpire.lab.variants import small_changes
from umpire.web.legend import terrain_keys
from umpire.web.lobby import opening_scene
from umpire.web.sketches import sketch

STARTER = starter_yaml(find_ruleset("wellington"))
WOODED = STARTER.replace("grain: rows", "grain: rows\n  terrain:\n  - {kind: woods, name: Copse, hexes: 0712} # oaks")


def loaded(text):
    return parse_scenario(text.encode(), "mine.yaml")


def test_hexes_stay_text_through_a_change_and_the_comments_stay_too():
    data = deepcopy(Draft(WOODED).data)
    assert data["map"]["terrain"][0]["hexes"] == ["0712"]
    assert "hexes: 0712} # oaks" in retyped(WOODED, data | {"turns": 5})
    data["map"]["terrain"][0]["hexes"].append("0808-0809")
    assert 'hexes: ["0712", "0808-0809"]} # oaks' in (text := retyped(WOODED, data))
    assert Draft(text).data == data


@pytest.mark.parametrize(("wrong", "cause"), [("2112", "There is no hex 2112"), ("G12", "'G12' is not a hex")])
def test_a_draft_with_a_bad_hex_is_drawn_without_it(wrong, cause):
    drawn = sketch(WOODED.replace("0712", wrong), None, None, ())
    (fault,) = drawn["faults"]
    assert cause in fault["text"]
    assert fault["path"][:4] == ("map", "terrain", 0, "hexes")
    assert (drawn["ground"]["grid"]["size"], "Copse" in drawn["ground"]["svg"]) == ((20, 16), False)


def test_the_briefing_and_the_preview_have_its_terrain_and_zones():
    setup = loaded(WOODED)
    assert list(terrain_keys(setup.scenario)) == ["woods"]
    south = setup.scenario.map.outline(setup.scenario.zones[0].inside)
    assert ("French", south) in [(figure.label, figure.points) for figure in opening_scene(setup).figures]


def test_the_preview_shows_a_placed_unit_unless_it_is_hidden():
    text = STARTER.replace("- Foot Battery", "- {type: Foot Battery, at: 0712}", 1)
    hidden = text.replace("zone: South", "zone: South\n        anchor: A") + "sheets: [{anchor: A, at: 0712}]"
    assert [piece.at for piece in opening_scene(loaded(text)).pieces] == [loaded(text).scenario.map.center_of("0712")]
    assert opening_scene(loaded(hidden)).pieces == ()


def test_a_variant_moves_a_named_feature():
    variant = "variants:\n- {name: felled, changes: {map: {terrain: [{name: Copse, hexes: 0303-0304}]}}}\n"
    plan = loaded(WOODED + variant).with_options({"felled": "on"}).scenario.map
    assert [plan.hexes_of(feature) for feature in plan.terrain] == [("0303", "0304")]


def test_the_lab_adds_a_placed_unit_in_a_hex_nearby():
    setup = loaded(bundled_text("farm"))
    added = next(change for change in small_changes(setup, 0) if "add one" in change.name)
    first, *_, new = added.setup.scenario.sides[0].formations[0].units
    assert new.type == first.type
    assert new.at in setup.scenario.map.within(first.at, 2)[1:]


def test_the_hex_map_in_the_docs_can_be_read():
    page = (Path(__file__).parents[2] / "docs/scenarios.md").read_text("utf-8")
    example = Draft("ruleset: wellington\n" + page.partition("## Hex maps")[2].split("```")[1].removeprefix("yaml"))
    assert len(example.ground(None).terrain) == 4


def test_huge_zones_are_refused():
    huge = STARTER.replace('"0715-1416"', ", ".join(["0101-2016"] * 200))
    with pytest.raises(UmpireError, match="The zones cover more hexes than the limit"):
        loaded(huge)
