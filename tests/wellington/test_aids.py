"""The charts and rosters on paper."""

import umpire
from tests.aids import sheets
from tests.wellington.dicing import RULES, printed, switched
from umpire.aids.order import PAPERS, Order
from umpire.aids.reference import reference
from umpire.core.procedures import switches
from umpire.game.aids import BOX, DASH
from umpire.rules.wellington.aids import AIDS, fire_page, shock_page
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.rulebook import RULEBOOK


def panel(title, rules=RULES):
    return next(panel for panel in AIDS.panels(rules) if panel.title == title)


def numbers_in(cell):
    runs = (run.split(DASH) for run in cell.split(", ") if run)
    return [number for run in runs for number in range(int(run[0]), int(run[-1]) + 1)]


def read_off(chart, figures=slice(1, None)):
    """As a player reads it: by the row and a number in it, the heading."""
    cells = ((row[0], *pair) for row in chart.rows for pair in zip(chart.head[figures], row[figures], strict=True))
    return [(name, number, head) for name, head, cell in cells for number in numbers_in(cell)]


def test_the_fire_page_reads_as_the_printed_tables_do():
    heads = dict(zip(("0", "0.5", "1", "1.5", "2"), fire_page.HEADS, strict=True))
    ours = [(target, *cell) for target, title in fire_page.TARGETS.items() for cell in read_off(panel(title))]
    theirs = [(r["target"], r["column"] + r["sub"], int(r["roll"]), heads[r["loss"]]) for r in printed("fire")]
    assert sorted(ours) == sorted(theirs)
    bands = ((row, range(int(row["min_strength"]), int(row["max_strength"]) + 1)) for row in printed("fire-columns"))
    columns = [(row["class"], strength, f"Col. {row['column']}") for row, band in bands for strength in band]
    assert sorted(read_off(fire_page.panels(RULES)[0], slice(1, -1))) == sorted(columns)


def test_the_shock_page_reads_as_the_printed_table_does():
    ours = [
        (ratio, int(name.replace("\N{MINUS SIGN}", "-")), roll, *head.replace(shock_page.STAR, "*").split())
        for ratio in {row["ratio"] for row in printed("shock")}
        for name, roll, head in read_off(panel(f"Shock at {ratio}%"))
    ]
    theirs = [
        (r["ratio"], int(r["differential"]), int(r["roll"]), r["attacker"], r["defender"]) for r in printed("shock")
    ]
    assert sorted(ours) == sorted(theirs)


def test_the_sheets_follow_the_switches():
    other = switched(**{switch.name: switch.choices[1] for switch in switches(RULES)})
    usual, changed = (str(AIDS.panels(rules)) for rules in (RULES, other))
    optional = "mmunition", "Reserve", "British cavalry", "Shaky squares", "attacker takes R", "Letter", "4A"
    assert [words for words in optional if words not in usual or words in changed] == []
    assert panel("Shock at 50%", other).rows[0][0] == "\N{MINUS SIGN}3"
    assert ("5", 7, "Lose 1") in read_off(panel("At l'ordre mixte", other))


def test_house_rules_are_printed_and_marked():
    changes = {"movement": {"gaits": {"line": {"points": 2}}}, "fire-table": {"hard": {"1A": "0 1 0 0 0 0 0 0 1 1"}}}
    marked = {panel.title: panel for panel in reference(Order(RULEBOOK, RULEBOOK.rules(changes=changes)))["panels"]}
    assert marked["Movement"].rows[1][:3] == ("Line, l'ordre mixte", "2†", "1")
    assert marked["At a chateau"].rows[0][1:4] == (f"1, 3{DASH}8†", "†", f"2, 9{DASH}10†")


def test_a_new_shock_result_gets_a_column_of_its_own_and_marks_only_its_row():
    row = "DR1/D1 DR/* DR/* B2/* B2/* */B2 */B2 */DR */DR R/R"
    rules = RULEBOOK.rules(changes={"shock-table": {"100%": {"3": row}}})
    panels = reference(Order(RULEBOOK, rules))["panels"]
    assert [(p.title, row[0]) for p in panels for row in p.rows if "†" in "".join(row)] == [("Shock at 100%", "0")]
    assert ("0", 10, "R\nR") in read_off(panel("Shock at 100%", rules))


def test_a_roster_has_a_box_for_each_strength_point_and_the_hours_marked():
    setup = umpire.load_scenario("wellington/plancenoit")
    forces, units = sheets.order_of(setup).forces, Setting(setup.scenario, setup.rules).units
    boxes = {row[0]: row[-2].count(BOX) for force in forces for panel in force.roster for row in panel.rows}
    assert boxes == {unit.id: unit.strength for unit in units.values()}
    assert {counter.piece.id for force in forces for counter in force.counters if counter.front} == set(units)
    track = dict(forces[0].track)
    assert [track["Time"][turn] for turn in track["Pay for active brigades"]] == ["17:00", "18:00", "19:00", "20:00"]


def test_the_reference_is_four_pages_with_fire_and_shock_on_different_sheets():
    order = sheets.order_of(umpire.load_scenario("wellington/farm"), paper=PAPERS["letter"])
    turn, fire, shock, moving, french, allied = map(sheets.words_on, sheets.printed(order, "reference", "rosters"))
    assert ("A half-turn" in turn, "At a chateau" in fire, "Shock at 300%" in shock) == (True, True, True)
    assert "are on page 3, the rest on page 4" in moving
    assert ("Voltigeurs" in french, "2nd KGL Light" in allied) == (True, True)
