import csv
import os
from datetime import date, timedelta
from pathlib import Path

import pytest

from umpire.club.games import Played
from umpire.club.ratings import rate
from umpire.club.results_files import read_results

DAY = date(2024, 3, 2)


def climb(player, games, outcome="win"):
    """Against newcomers."""
    return [Played(player, f"{player} {number}", outcome) for number in range(games)]


def test_area_rounds_halves_away_from_zero():
    opening = climb("A", 2)
    assert rate(opening, "area").now == {"A": 5195, "A 1": 4905, "A 0": 4900}
    opening += climb("B", 2, "lost")  # B is 4805, and 390 behind: 19.5
    assert rate([*opening, Played("B", "A", "win")], "area").changes[-1].p1_change == 120
    opening = [*climb("A", 2), Played("A 1", "A 0", "draw")]
    assert rate(opening, "area").changes[-1].p1_change == 0
    for game, change in (Played("A", "A 1", "win"), 85), (Played("A", "A 1", "lost"), -115):  # 290 apart: 14.5
        assert rate([*opening, game], "area").changes[-1].p1_change == change
    assert rate([*opening, Played("A 1", "A", "draw")], "area").changes[-1].p1_change == 15


@pytest.mark.parametrize(("outcome", "change"), [("win", 1), ("lost", -200), ("draw", -200)])
def test_area_holds_a_change_within_bounds(outcome, change):
    games = [*climb("A", 300), *climb("B", 300, "lost"), Played("A", "B", outcome)]
    last = rate(games, "area").changes[-1]
    assert (last.p1_change, last.p2_change) == (change, -change)


@pytest.mark.parametrize("system", ["area", "asl"])
def test_only_games_that_were_played_are_rated(system):
    games = [Played("A", "", "bye"), Played("A", "B", "void"), Played("A", "B", "double-forfeit")]
    assert rate([*games, Played("A", "B", "win", unrated=True)], system).now == {}


def test_games_count_by_date_then_round_then_row():
    when = {"d": (DAY + timedelta(1), 1), "e": (None, None), "b": (DAY, 2), "c": (DAY, 2), "a": (DAY, 1)}
    changes = rate([Played(name, "Z", "win", *time) for name, time in when.items()], "area").changes
    assert [change.game.p1 for change in changes] == list("abcde")


def test_asl_uses_the_mornings_ratings_only_for_dated_games():
    assert rate([Played("A", other, "win", DAY) for other in "BC"], "asl").now["A"] == 1550
    assert rate([Played("A", other, "win") for other in "BC"], "asl").now["A"] == 1548.2


def test_asl_lowers_k_for_the_tenth_game_even_on_one_day():
    changes = rate([Played("A", str(number), "win", DAY, number) for number in range(10)], "asl").changes
    assert [(change.p1_change, change.p2_change) for change in changes[8:]] == [(25, -25), (20, -25)]


@pytest.mark.parametrize(("wins", "rating", "k"), [(12, 1785, 40), (13, 1805, 30), (23, 2005, 20), (33, 2205, 10)])
def test_asl_lowers_k_as_the_rating_rises(wins, rating, k):
    games = [Played(player, f"{player}{number}", "win", DAY) for player in "AB" for number in range(wins)]
    last = rate([*games, Played("A", "B", "win", DAY + timedelta(1))], "asl").changes[-1]
    assert (last.p1_change, last.p1_after) == (k / 2, rating + k / 2)


@pytest.mark.skipif("UMPIRE_CLUB_SAMPLES" not in os.environ, reason="needs the real results")
def test_asl_gives_every_change_that_the_site_stored():
    file = Path(os.environ["UMPIRE_CLUB_SAMPLES"], "asl_ratings_1998_2001.csv")
    games = read_results(file.read_bytes(), file.name)
    ours = {id(change.game): (change.p1_change, change.p2_change) for change in rate(games, "asl").changes}
    stored = [(float(row["p1_change"]), float(row["p2_change"])) for row in csv.DictReader(file.read_text().split())]
    assert [ours[id(game)] for game in games] == stored
