import json
import os
from itertools import combinations
from pathlib import Path

import pytest

from umpire.club.games import Played
from umpire.club.standings import standings


def wins(pairs):
    return [Played(winner, loser, "win") for winner, loser in pairs.split()]


def places(games, players=()):
    return " ".join(f"{line.place}{line.player}" for line in standings(games, players))


def test_buchholz_comes_before_sonneborn_berger():
    table = standings(wins("AB BC AE DB DF DG HA"))
    lines = {line.player: line for line in table}
    assert [(lines[name].buchholz, lines[name].sonneborn_berger) for name in "BH"] == [(5, 0), (2, 2)]
    assert [line.player for line in table[:4]] == list("DABH")


def test_sonneborn_berger_comes_before_head_to_head():
    assert places(wins("AC DA DB CD")) == "1D 2C 3A 4B"


def test_head_to_head_parts_two_players_but_not_a_larger_group():
    games = [*wins("BA AD CB CD"), Played("A", "C", "draw"), Played("B", "D", "draw")]
    assert places(games) == "1C 2B 3A 4D"
    assert places([*games, Played("E", "", "bye"), Played("E", "F", "draw")]).startswith("1C 2A 2B 4E")


def test_a_place_is_shared_in_the_order_of_seeds():
    assert places(wins("AB BC CA"), "ZCB") == "1C 1B 1A 4Z"


def test_byes_void_games_and_double_forfeits_bring_no_opponent():
    games = [Played("A", "", "bye"), Played("A", "B", "void"), Played("A", "B", "double-forfeit"), *wins("BC BD")]
    line = standings(games)[1]
    assert (line.player, line.score, line.wins, line.losses, line.byes, line.buchholz) == ("A", 1, 0, 1, 1, 0)


def test_the_working_is_shown():
    line = standings([*wins("AB CB BD"), Played("A", "C", "draw", unrated=True)])[0]
    assert line.working == {
        "Buchholz": "1 (B) + 1.5 (C) = 2.5",
        "Sonneborn-Berger": "1 (beat B) + 0.75 (drew with C, half of 1.5) = 1.75",
        "Head to head": "0.5 (drew with C) = 0.5",
    }


@pytest.mark.skipif("UMPIRE_CLUB_SAMPLES" not in os.environ, reason="needs the real results")
def test_a_real_round_robin_comes_out_as_published():
    real = json.loads(Path(os.environ["UMPIRE_CLUB_SAMPLES"], "tiebreak_round_robin_15.json").read_text())
    names, outcomes = "ABCDEFGHIJKLMNO", {1: "win", 0.5: "draw", 0: "lost"}
    games = [Played(names[a], names[b], outcomes[real["results"][a][b]]) for a, b in combinations(range(15), 2)]
    published = list(zip(names, real["scores"], real["sonneborn_berger"], strict=True))
    assert [(line.player, line.score, line.sonneborn_berger) for line in standings(games)] == published
