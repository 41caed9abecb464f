"""The charts on the sheet say what the procedures do."""

import subprocess
import sys
from functools import reduce

import pytest

import umpire
from tests.aids.sheets import ALL_ON, numbers_in, under
from umpire.aids.order import Order
from umpire.aids.reference import reference
from umpire.core.errors import UmpireError
from umpire.core.models import merged
from umpire.core.procedures import find_procedure, switches
from umpire.rules.odc.aids import AIDS
from umpire.rules.odc.aids.fighting import MISSILES, WEAPONS
from umpire.rules.odc.rulebook import RULEBOOK

CAMPAIGN = umpire.load_scenario("odc/river-campaign").scenario


def panel(title, rules):
    return next(panel for panel in AIDS.panels(rules) if panel.title == title)


def test_each_cell_of_the_fire_chart_is_the_least_roll_that_hits_and_that_kills():
    rules, (fire, _) = RULEBOOK.rules({"period": "modern", "armor-i-save": "off"}), find_procedure("odc.fire")
    chart = panel("Direct fire", rules)
    for weapon, (_, *cells) in zip(WEAPONS | MISSILES, chart.rows, strict=True):
        armor = {"infantry": "infantry", "sam": "helicopter"}.get(weapon, "I")
        for band, cell in zip(chart.head[1:], cells, strict=True):
            shot = {"weapon": weapon, "armor": armor, "range": band.removeprefix("to ")}
            if not cell:
                with pytest.raises(UmpireError, match="Out of range"):
                    fire.odds(shot, rules)
                continue
            results = [fire.resolve(shot, rules, [face]).steps[0].result for face in range(1, 11)]
            kill = results.index("X") + 1 if "X" in results else "\N{EN DASH}"
            assert cell == f"{results.count('miss') + 1} / {kill}"


@pytest.mark.parametrize("seven", ["hit", "miss"])
def test_the_air_chart_follows_the_reading_of_a_seven(seven):
    misses = umpire.odds("odc.air", armor="infantry", options={"air-seven": seven})["no-effect"] * 10
    assert panel("Air attack", RULEBOOK.rules({"air-seven": seven})).head[1] == f"1\N{EN DASH}{misses}"


def test_every_number_in_the_charts_is_on_the_sheet():
    """But for a helicopter's rates, of which the sheet gives one."""

    def sheet(changes):
        rules = RULEBOOK.rules(options, changes)
        return [*AIDS.panels(rules), *AIDS.appendix(rules, CAMPAIGN)]

    charts = RULEBOOK.printed.model_dump(by_alias=True, exclude={"units", "options", "house_rules"})
    unseen = dict(numbers_in(charts))
    for period in "modern", "ww2":
        readings = {"armor-i-save": "on", "air-seven": "hit", "spotting": "contact"}
        options = ALL_ON | readings | {"period": period, "weather": "clear"}
        usual = sheet({})
        for path, number in list(unseen.items()):
            other = number + 0.25 if isinstance(number, float) else number + (-1 if number >= 9 else 1)
            if sheet(reduce(lambda inner, name: {name: inner}, reversed(path), other)) != usual:
                del unseen[path]
    assert [path for path in unseen if "flying" not in path] == []


@pytest.mark.parametrize("switch", switches(RULEBOOK.printed), ids=lambda switch: switch.name)
def test_each_choice_of_an_option_has_its_own_panels(switch):
    assert len({repr(AIDS.panels(RULEBOOK.rules({switch.name: c}))) for c in switch.choices}) == len(switch.choices)


def test_only_what_a_house_rule_changes_is_marked():
    changes = {"saves": {"needs": {"IV": 6}, "flank": 0}, "table": {"contested": 3}}
    units = {"units": {"T-80": {"weapon": "B"}, "Turan": {"armor": "II"}}}
    panels = reference(Order(RULEBOOK, under(merged(changes, units) | {"options": ALL_ON})))["panels"]
    said = (words for p in panels for words in (*p.head, *sum(p.rows, ()), *p.notes, *map(str, p.modifiers)))
    assert [words[:17] for words in said if words.endswith("†")] == [
        "6+†", "+0 flank or rear:", "Take one by havin", "B†", "Turan†",
    ]  # fmt: skip


def test_the_index_is_in_order_and_leads_to_panels_that_cite_its_rules():
    sheet = reference(Order(RULEBOOK, RULEBOOK.rules(ALL_ON), CAMPAIGN))
    words = [entry["word"].lower().replace(" ", "").replace("-", "") for entry in sheet["index"]]
    assert words == sorted(set(words))
    assert {entry["panel"] for entry in sheet["index"]} == set(range(1, len(sheet["panels"]) + 1))
    assert [e for e in sheet["index"] if e["rule"] not in sheet["panels"][e["panel"] - 1].rules] == []


def test_missiles_that_are_fielded_out_of_their_period_have_a_chart():
    scenario = umpire.load_scenario("odc/modern-gap").scenario
    assert "Missiles" in [panel.title for panel in AIDS.appendix(RULEBOOK.printed, scenario)]
    assert "Missiles" not in [panel.title for panel in AIDS.appendix(RULEBOOK.printed, CAMPAIGN)]


def test_the_panels_load_without_the_geometry():
    code = "import sys, umpire.rules.odc.aids; sys.exit(bool({'numba', 'shapely'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)
