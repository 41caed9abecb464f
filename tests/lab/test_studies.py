import re
from base64 import b64decode
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

import umpire
from tests.duel.ruleset import BOUT
from tests.odc.campaigns import force, plan, setup_of
from tests.table.phone import Page
from tests.web.support import HOSTILE_SCENARIO, played_until
from umpire.game.catalog import parse_scenario
from umpire.lab import trials
from umpire.lab.bench import Bench
from umpire.lab.course import course_of
from umpire.lab.crews import Crew
from umpire.lab.report import report_html
from umpire.lab.studies import question_about, study, trial_of
from umpire.lab.variants import small_changes

MIRROR = Path(__file__).with_name("mirror.yaml")


def report_on(setup, games=4, bot="standard"):
    trial = replace(trial_of(setup, [bot], 0), follows_course=True)
    return report_html(study(question_about(trial, games), Bench(Crew(), lambda progress: None)))


def part(html, name):
    return Page(html).parts[name].label


def enclosed(html, name):
    return b64decode(unescape(re.search(rf'download="{name}" href="data:[^,]*,([^"]*)"', html)[1]))


def test_a_mirrored_scenario_comes_out_even_within_its_interval():
    balance = umpire.simulate(MIRROR, games=100).balance
    assert 0.3 < balance["low"] < 0.5 < balance["high"] < 0.7


def test_a_variant_is_played_on_the_same_seeds():
    summary = umpire.simulate(MIRROR, games=12, variants=[MIRROR, "turns=1"])
    same, short = summary.variants
    assert (same["balance"], same["shift"]["value"]) == (summary.balance, 0)
    assert (short["name"], short["balance"]["value"]) == ("turns: 1", 0.5)


def test_the_search_evens_a_lopsided_game_and_confirms_it_on_other_seeds(tmp_path, monkeypatch):
    seeds, play = set(), trials.played_out
    monkeypatch.setattr(trials, "played_out", lambda trial, n: seeds.add(trial.seed) or play(trial, n))
    (tmp_path / "odds.yaml").write_text(MIRROR.read_text().replace("count: 4", "count: 2", 1))
    summary = umpire.simulate(tmp_path / "odds.yaml", games=24, balance=True, report=tmp_path / "report.html")
    assert summary.balance["high"] < 0.5
    assert summary.changes[-1]["balance"]["low"] <= 0.5 <= summary.changes[-1]["balance"]["high"]
    assert len(seeds) == 1 + len(summary.changes)
    changed = parse_scenario(enclosed((tmp_path / "report.html").read_text(), "balanced.yaml"), "balanced.yaml")
    blue, red = (side.formations[0].units[0].count for side in changed.scenario.sides)
    assert red - blue < 2


def test_small_changes_are_a_unit_a_turn_or_an_arrival_in_favor_of_the_weaker_side():
    names = [change.name for change in small_changes(umpire.load_scenario("odc/crossroads"), weaker=0)]
    assert {
        "Play 9 turns",
        "British: bring 4 Troop on from turn 2",
        "Germans: bring Assault guns on from turn 5",
        "British: add one Firefly to A Squadron",
        "Germans: take one Panther from Panzer company",
    } <= set(names)
    assert not [name for name in names if name.startswith(("British: take", "Germans: add"))]


def test_a_unit_is_added_beside_one_that_has_a_place():
    setup = umpire.load_scenario("odc/first-contact")
    more = next(change for change in small_changes(setup, weaker=1) if "add one" in change.name)
    assert len(umpire.new_game(more.setup).view(None).poses) == len(umpire.new_game(setup).view(None).poses) + 1


def test_unfinished_games_are_counted_in_every_figure(monkeypatch, tmp_path):
    monkeypatch.setattr(trials, "MOST_STEPS", 5)
    summary = umpire.simulate(MIRROR, games=3, report=tmp_path / "report.html")
    assert (summary.games, summary.unfinished, summary.draws, summary.balance["value"]) == (3, 3, 0, 0.5)
    assert "3 games did not finish: it reached a record's limit" in part(
        (tmp_path / "report.html").read_text(), "verdict"
    )


def test_a_game_in_which_the_rules_fail_is_unfinished_and_the_run_goes_on(monkeypatch):
    monkeypatch.setattr(umpire.Computer, "step", lambda computer: 1 / 0)
    assert umpire.simulate(MIRROR, games=2).unfinished == 2


@pytest.mark.parametrize("options", [{}, {"hidden": "on", "opportunity-fire": "on"}], ids=["plain", "hidden"])
def test_the_course_of_a_game_agrees_with_its_books(options):
    game = played_until(umpire.new_game("odc/crossroads", seed=2, options=options), lambda game: game.result)
    course, end = course_of(game), game.log.state
    for side, tally in enumerate(game.seat(None).tallies().values()):
        assert sum(n for unit, n in course.lost.items() if unit.side == side) == tally.lost
        assert sum(n for unit, n in course.kills.items() if unit.side == side) == tally.destroyed
        assert sum(n for cell, n in course.deaths.items() if cell[1] == side) == tally.lost
    assert {name: game.seats[side] for (_, name), side in course.last_taken} == end.holders
    assert course.turns == {end.turn: 1}


def test_the_report_needs_no_other_file_and_encloses_games_that_verify(tmp_path):
    html = report_on(umpire.load_scenario(MIRROR))
    assert set(re.findall(r'(?:href="|src="|url\("?)(data:|#|[^"]*)', html)) == {"data:", "#"}
    assert "<script" not in html
    assert "measures these bots, not people" in part(html, "verdict")
    assert "4 \N{MULTIPLICATION SIGN} Sherman" in part(html, "units")
    (tmp_path / "game.json").write_bytes(enclosed(html, r"game-\d+.json"))
    assert umpire.verify(tmp_path / "game.json").ok


def test_a_designer_s_words_stay_words():
    assert "<img src=x" not in report_on(parse_scenario(HOSTILE_SCENARIO, "hostile.yaml"), games=2)


def test_a_campaign_has_maps_of_each_board():
    sherman, panther = ({"type": name, "at": [x, 9]} for name, x in (("Sherman", 9), ("Panther", 30)))
    html = report_on(setup_of(plan([force("Troop", "Home", sherman)], [force("Zug", "Away", panther)])), games=2)
    assert re.findall("Home|Middle|Away", part(html, "maps")) == ["Home", "Middle", "Away"]
    assert "Middle: Goal 0" in part(html, "objectives")


def test_a_ruleset_with_no_map_and_no_account_still_has_its_rates(duel):
    parts = Page(report_on(umpire.load_scenario(BOUT), bot="random")).parts
    assert ("wins" in parts["verdict"].label, "maps" in parts) == (True, False)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"variants": ["morale=maybe"]}, "The variant 'morale=maybe' cannot be played.*Choose off or on"),
        ({"variants": ["turns=0"]}, "The variant 'turns=0' cannot be played"),
        ({"variants": ["morale="]}, "key=value"),
        ({"variants": ["missing.yaml"]}, "Cannot read missing.yaml"),
        ({"variants": ["turns=2"] * 9}, "limit of 8"),
        ({"report": "no/such/folder.html"}, "Cannot write"),
        ({"report": MIRROR}, "The report is a web page"),
    ],
)
def test_a_bad_question_is_refused_before_any_game_is_played(asked, message):
    with pytest.raises(umpire.UmpireError, match=message):
        umpire.simulate(MIRROR, progress=pytest.fail, **asked)
