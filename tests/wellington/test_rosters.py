"""Orders of battle, as owners of the boxed game type and save them."""

import datetime
import io
import re
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from umpire import UmpireError
from umpire.core.spreadsheets import csv_bytes, xlsx_bytes
from umpire.game.catalog import load_scenario
from umpire.game.rosters import roster_rows
from umpire.game.table_game import Table, new_table_game, roster_setup
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.rulebook import RULEBOOK
from umpire.rules.wellington.scenario import Forces
from umpire.rules.wellington.table.actions import Proceed

SAMPLE = (Path(__file__).parents[1] / "samples/roster-wellington-1.csv").read_text("utf-8")
RULES = RULEBOOK.printed


def set_up(content):
    return roster_setup(content.encode() if isinstance(content, str) else content, "club", "wellington", RULES, "", "")


def read(content):
    return Setting(set_up(content).scenario, RULES)


def one_unit(headings, cells):
    """The French unit of a roster that has one a side."""
    return read(f"side;type;{headings}\nFrench;Line;{cells}\nPrussian;Line").units["F1"]


def described(setting):
    units = [
        (u.army, u.brigade.name, u.name, u.type, u.strength, u.morale, u.is_light, u.troops.formation, u.brigade.active)
        for u in setting.units.values()
    ]
    arrivals = [group.formation.arrives for group in setting.brigades.values()]
    leaders = [(leader.army, leader.brigade, leader.name, leader.rating) for leader in setting.leaders.values()]
    armies = [(key, army.morale, army.reserves) for key, army in setting.armies.items()]
    return units, arrivals, leaders, armies, setting.scenario.starts, setting.first


def test_w9_the_sample_is_read_with_its_armies_leaders_and_clock():
    setting = read(SAMPLE)
    assert [(u.name, u.strength, u.morale) for u in map(setting.units.get, ("F1", "F7", "A7"))] == [
        ("1/54th Line", 5, 8), ("1/2nd Chasseurs", 5, 10), ("1/3rd Silesian", 6, 6),
    ]  # fmt: skip
    assert [setting.units[unit].type.fires for unit in ("F1", "A1", "A4", "A6")] == [6, 8, 5, 5]
    assert setting.units["F4"].is_light
    assert setting.units["A5"].type.impetuous
    armies = [(army.name, army.morale, setting.reserve_markers(key, set())) for key, army in setting.armies.items()]
    assert armies == [("French", 12, 3), ("Anglo-Allied", 3, 4), ("Prussian", 8, 2)]
    assert [(each.name, each.rating, bool(each.brigade)) for each in setting.leaders.values()][:3] == [
        ("Napoleon", 4, False), ("Marshal Ney", 3, False), ("Charlet", 2, True),
    ]  # fmt: skip
    assert (setting.time_of(setting.units["F7"].brigade.arrives.turn), setting.first) == ("14:00", "Allied")


def test_a_typed_list_makes_two_sides_of_three_armies_and_the_french_strike_first():
    setting = read(
        """
        Anglo-Allied (army morale 30, leaders Wellington 4 and Uxbridge 3)
        Ompteda (leader Ompteda 3, inactive): 2 KGL Line 5-4-4, Rifles "1/95th" 4-5-5, Nassau Light

        Prussian (arrives 16:30, 1 reserve marker)
        Losthin: 3 Line, 6 Landwehr 6-2-4

        French (starts 11:00)
        Charlet (turn 2): Infantry x4, Light Dragoons
        """
    )
    assert [(key, army.morale) for key, army in setting.armies.items()] == [
        (("Allied", "Anglo-Allied"), 30), (("Allied", "Prussian"), 10), (("French", "French"), 10),
    ]  # fmt: skip
    assert [setting.units[unit].name for unit in ("A3", "A4", "A5", "F1", "F5")] == [
        "1/95th", "Allied Light", "Prussian Line", "French Line", "Light Cavalry",
    ]  # fmt: skip
    assert [str(leader) for leader in setting.leaders.values()] == ["Wellington", "Uxbridge", "Ompteda"]
    assert (setting.units["A5"].brigade.arrives.turn, setting.units["A1"].brigade.active) == (23, False)
    assert (setting.second, setting.armies["Allied", "Prussian"].reserves) == ("French", 1)


def test_the_examples_in_the_docs_and_on_the_page_are_read():
    section = (Path(__file__).parents[2] / "docs/rosters.md").read_text("utf-8").partition("## Wellington")[2]
    shown = re.findall("```(?:text|csv)\n(.*?)```", section, re.DOTALL)
    assert [len(read(text).units) for text in (*shown, Forces.roster_example)] == [4, 19, 10]


@pytest.mark.parametrize(
    ("headings", "cells", "figures"),
    [
        ("counter", "6 / 3 / 4", (6, 7)),
        ("Values", "'12\N{EN DASH}5\N{EN DASH}10", (12, 9)),
        ("SP;Morale", "7,0;3", (7, 7)),
        ("strength;morale", "7;9", (7, 9)),
        ("d10 morale", "6", (5, 6)),
        ("notes", "as its type", (5, 8)),
    ],
)
def test_strength_and_morale_are_as_printed_unless_no_counter_could_show_them(headings, cells, figures):
    unit = one_unit(headings, cells)
    assert (unit.strength, unit.morale) == figures


@pytest.mark.parametrize("typed", ["16:30", "16:30:00", "4:30 PM", "1630", "16h20", "turn 23"])
def test_an_arrival_is_a_turn_or_a_time(typed):
    assert one_unit("starts;arrives", f"11 am;{typed}").brigade.arrives.turn == 23


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("6-3-4", "2004-06-03", "row 15: The counter '2004-06-03' has been turned into a date"),
        ("6-3-4", "06/03/04", "row 15: .* into a date"),
        ("6-3-4", "38141", "row 15: .* into a date"),
        ("6-3-4", "six", "row 15: A counter reads"),
        ("6-3-4", "6-7-4", "row 15: No counter has a morale of 7"),
        ("6-3-4", "60-3-4", "row 15: 'strength' should be .* 36"),
        ("Lüneburg,Hanoverian", "Lüneburg,", "row 15: Whose 'Line' is this"),
        ("Hanoverian,Line", "Hanoverian,", "row 15: Unknown unit 'Lüneburg'.*heading 'type'"),
        ("Pelet,3", "Pelet,5", "row 10: A leader's rating is from 1 to 4"),
        ("14:00", "2:00", "row 10: '2:00' is before the game starts"),
        ("14:00", "41", "row 10: This arrives after the last turn"),
        (",13:30", ",", "row 10: .* say when the game 'starts'"),
        ("Somerset,2,,", "Somerset,2,4,", "row 16: 'army morale' differs"),
        (",yes,", ",maybe,", "row 7: 'light' should be yes or no"),
    ],
)
def test_a_fault_names_its_row(old, new, fault):
    with pytest.raises(UmpireError, match=fault):
        read(SAMPLE.replace(old, new))


def test_a_column_of_morale_cannot_mix_the_two_scales():
    with pytest.raises(UmpireError, match="row 3: A morale of 4 is as printed, but row 2 has 8"):
        read("side,type,morale\nFrench,Line,8\nPrussian,Line,4")


def test_a_workbook_s_date_is_not_taken_for_a_counter():
    with Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Side", "Type", "Counter"])
        sheet.write_row(1, 0, ["French", "Line"])
        sheet.write_datetime(1, 2, datetime.date(2004, 5, 4), book.add_format({"num_format": "m/d/yy"}))
    with pytest.raises(UmpireError, match=r"row 2: .* into a date"):
        read(content.getvalue())


def test_downloads_read_back_to_the_same_forces():
    for setting, write in (
        (read(SAMPLE), lambda rows: xlsx_bytes({"Roster": rows})),
        (Setting(load_scenario("wellington/plancenoit").scenario, RULES), csv_bytes),
    ):
        assert described(read(write(roster_rows(setting.scenario)))) == described(setting)


def test_all_of_waterloo_keeps_namesake_brigades_apart_and_is_folded_by_them():
    rows = [["Army", "Division", "Brigade", "Type", "Count", "Nation"]]
    for army, divisions, nation in (("French", 22, ""), ("Anglo-Allied", 14, "British"), ("Prussian", 9, "")):
        for division in range(1, divisions + 1):
            rows += [
                [army, f"Division {division}", "1st Brigade", "Line", 5, nation],
                ["", "", "2nd Brigade", "Militia", 4],
            ]
    table = Table(new_table_game(set_up(csv_bytes(rows))))
    for _ in range(3):
        table.act(Proceed())
    groups = {group.title: group.deeds for group in table.overview().groups}
    assert len(table.seat.view.poses) == 405
    assert (len(groups["Anglo-Allied army"]), len(groups["Prussian army"])) == (28, 18)
    assert groups["Prussian army"][0].label == "1st Brigade, Division 1, Prussian"
