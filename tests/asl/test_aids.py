"""The charts, cards and rosters on paper."""

from collections import Counter
from functools import reduce
from math import hypot

import pypdfium2
import pytest

import umpire
from tests.aids.sheets import MILLIMETERS_A_POINT, numbers_in, order_of, printed, words_on
from umpire.aids.order import PAPERS, Order
from umpire.aids.plans import plan_pages
from umpire.aids.pocket import pocket
from umpire.aids.rosters import rosters
from umpire.core.models import parse
from umpire.core.procedures import find_procedure, switches
from umpire.game.aids import BOX, DASH
from umpire.rules.asl.aids import AIDS
from umpire.rules.asl.boards import layout_of
from umpire.rules.asl.plans import bare_plan
from umpire.rules.asl.rulebook import RULEBOOK
from umpire.rules.asl.scenario import Scenario

RULES = RULEBOOK.printed
OTHER_CHOICES = {switch.name: switch.choices[1] for switch in switches(RULES)}
MARKUP = '#panic("x") *b* $x$ <a> ] & Żółć'


def panel(title, rules=RULES):
    return next(panel for panel in AIDS.panels(rules) if panel.title == title)


def order_for(scenario, **options):
    return order_of(umpire.load_scenario(f"asl/{scenario}", {k.replace("_", "-"): v for k, v in options.items()}))


def sheets_of(order):
    return {sheet["name"]: {panel.title: panel for panel in sheet["panels"]} for sheet in rosters(order)}


def test_each_cell_of_the_fire_table_is_what_fire_gives():
    (fire, _), chart = find_procedure("asl.fire"), panel("Fire table")
    assert (len(chart.head), len(chart.rows)) == (12, 16)
    for dr, (_, *cells) in enumerate(chart.rows):
        for firepower, cell in zip(chart.head[1:], cells, strict=True):
            shot = {"firepower": firepower, "range": 2, "modifier": dr - 7, "daylight": True}
            assert fire.resolve(shot, RULES, [3, 4]).outcome == cell.replace(DASH, "no-effect")


def test_the_mortars_are_compared_by_their_exact_odds():
    chart = panel("2-inch mortar")
    assert dict(zip(chart.head[1:], list(zip(*chart.rows, strict=True))[1:], strict=True)) == {
        "Standard\nHE": (DASH, "36/36", "0/36", "0/36", "no limit"),
        "Standard\nsmoke": ("7", "15/36", "6/36", "15/36", "1.0"),
        "Variant\nHE": ("7", "15/36", "6/36", "15/36", "1.0"),
        "Variant\nsmoke": ("9", "26/36", "4/36", "6/36", "3.0"),
    }


def test_runs_of_one_result_share_a_column():
    chart = panel("Leader Creation")
    assert chart.head[1:] == ("1 or less", f"2{DASH}3", f"4{DASH}5", "6", "7 or more")
    assert chart.rows[0][1:] == ("8-1", "8-0", "7-0", "6+1", "none")


def test_every_number_in_the_charts_is_on_the_sheet():
    usual = AIDS.panels(RULES)
    for path, number in numbers_in(RULES.model_dump(by_alias=True, exclude={"options", "house_rules"})):
        changes = reduce(lambda inner, name: {name: inner}, reversed(path), number - 1)
        assert AIDS.panels(RULEBOOK.rules(changes=changes)) != usual, path


@pytest.mark.parametrize("option", OTHER_CHOICES)
def test_each_option_shows(option):
    assert AIDS.panels(RULEBOOK.rules({option: OTHER_CHOICES[option]})) != AIDS.panels(RULES)


def test_the_pocket_cards_have_each_panel_of_the_reference_once():
    assert Counter(p.title for card in AIDS.pocket(RULES) for p in card) == Counter(p.title for p in AIDS.panels(RULES))


def test_a_house_rule_marks_only_its_own_pocket_card():
    cards = pocket(Order(RULEBOOK, RULEBOOK.rules(changes={"primosole": {"cost": 8}})))
    (changed,) = (card for card in cards if card["is-changed"])
    assert ("Purchase points", "8†") in changed["panels"][-1].rows


def test_more_columns_of_firepower_take_another_card():
    cards = AIDS.pocket(RULEBOOK.rules(changes={"fire-table": {"columns": {"48": ["7KIA"] * 16}}}))
    assert [card[0].head[-1] for card in cards if card[0].rules == ("B8",)] == ["36", "48"]


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_the_pocket_cards_fit_their_quarters_in_legible_type(paper):
    pages = printed(Order(RULEBOOK, RULEBOOK.rules(OTHER_CHOICES), paper=paper), "pocket")
    assert [words_on(page).count(" of 8") for page in pages] == [4, 4]
    for page in pages:
        across, up = (side / 2 for side in page.get_size())
        for run in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
            (west, south, east, north), matrix = run.get_bounds(), run.get_matrix()
            assert run.get_font_size() * hypot(matrix.a, matrix.b) > 6.99
            is_footer = north * MILLIMETERS_A_POINT < 11
            assert is_footer or not (west - 5 < across < east + 5 or south - 5 < up < north + 5)


def test_a_scenario_prints_its_own_terms_and_nothing_meant_for_a_table():
    *charts, card, plan, japanese, australians = map(words_on, printed(order_for("bc28", australian_balance="on")))
    assert len(charts) == 4
    said = "6.5 turns", "ELR 2, SAN 4", "at once with 13", "LMG (count unconfirmed)", "balance (in play)", "ANZAC"
    assert [words for words in (*said, "The Japanese SAN is 5") if words not in card] == []
    assert [words for words in ("zones", "first level", "inches", "A star") if words in card] == []
    assert {"A1", "K8", "Q20"} <= set(plan.split())
    assert "Turn track 1 2 3 4 5 6 Turn played" in japanese
    assert "Turn track 1 2 3 4 5 6 7 Turn played" in australians


def test_a_roster_has_boxes_for_losses_and_casualty_points():
    japanese, australians = sheets_of(order_for("bc28")).values()
    assert japanese["Toward victory"].notes[0].count(BOX) == 13
    assert japanese["Turn track"].rows[-1][1:] == ("1", f"1{DASH}2", f"1{DASH}3", f"1{DASH}4", "no roll", "")
    lines = [(*row[:3], row[3].count(BOX)) for row in australians["Raiders"].rows]
    assert lines[:3] == [("6-4-8", "8", "2", 8), ("9-2", "1", "3", 1), ("9-1", "2?", "2", 2)]


def test_each_mortar_has_a_box_for_whatever_can_run_out():
    standard, variant = (sheets_of(order_for("bc29", mortar=rule))["British"] for rule in ("standard", "variant"))
    assert standard["2-inch mortars"].head[1:] == ("First smoke tried (on 9)", "Out of smoke (on 7)")
    assert variant["2-inch mortars"].head[-2:] == ("Out of HE (on 7)", "Out of smoke (on 9)")
    assert len(variant["2-inch mortars"].rows) == 3


@pytest.mark.parametrize(
    ("layout", "sideways"), [("Q20", [False]), ("33 11", [True]), ("1@0:0 2@1:0 3@0:1", [True, True, True])]
)
def test_a_plan_is_turned_or_split_to_keep_its_labels_legible(layout, sideways):
    assert [page["sideways"] for page in plan_pages(bare_plan(layout_of(layout)), PAPERS["letter"])] == sideways


def test_the_words_of_a_typed_card_stay_words():
    sides = [
        {"name": name, "nation": "british", "formations": [{"name": MARKUP, "unlisted": True}]}
        for name in (MARKUP, "Blue")
    ]
    typed = {"ruleset": "asl", "title": MARKUP, "turns": 3, "moves-first": "Blue", "sides": sides}
    typed |= {"victory": {"side": "Blue", "also": [MARKUP]}, "special-rules": [{"text": MARKUP}]}
    typed |= {"variants": [{"name": "odd", "description": MARKUP}]}
    card, _, _, blue = map(words_on, printed(Order(RULEBOOK, RULES, parse(Scenario, typed)), "card", "rosters"))
    assert (card.count(MARKUP), blue.count(MARKUP)) == (9, 3)
    assert f"{MARKUP}: The players add its counters." in card
