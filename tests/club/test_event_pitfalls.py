"""Faults that other tournament programs have shipped."""

from collections import Counter
from datetime import UTC, date, datetime, time

import pytest

from tests.club.clubhouse import DIRECTOR, DRAW, started
from umpire.club import deadlines, directing, entering, rounds
from umpire.club.calendars import moment
from umpire.club.directing import AlreadyPlayed
from umpire.club.fixtures import won_by
from umpire.club.results_files import read_rows
from umpire.core.errors import Refused, Stale, UmpireError


def test_five_players_have_three_different_byes_though_the_weakest_always_loses():
    cup = started("ABCDE", "swiss", swiss_rounds=3)
    cup.play_out()
    byes = [fixture.players[0] for fixture in cup.it.live if fixture.how == "bye"]
    assert len(byes) == len({*byes}) == 3


@pytest.mark.parametrize(("takes_the_final", "games"), [("A", 12), ("B", 13)])
def test_nobody_waits_on_a_bye_in_a_double_elimination_of_seven(takes_the_final, games):
    cup = started("ABCDEFG", "double-elimination", pairing="automatic")
    while cup.it.open_games()[0].stage != "Final":
        assert all(len(fixture.players) == 2 for fixture in cup.it.open_games())
        cup.play_round()
    cup.agree(cup.game("A", "B"), won_by(takes_the_final))
    cup.play_out()
    assert sum(len(fixture.players) == 2 for fixture in cup.it.fixtures) == games
    assert cup.it.champions == ["A"]


def test_the_third_round_of_four_is_the_only_one_left():
    cup = started("ACBD", "swiss", swiss_rounds=3)
    for pairs in ["AB", "CD"], ["AC", "BD"]:
        assert cup.pairs() == pairs
        cup.play_round()
        cup.pair()
    assert cup.pairs() == ["AD", "BC"]


def test_a_player_who_withdrew_is_not_paired_after_a_restart():
    cup = started("ABCD", "swiss")
    cup.play_round()
    cup.do(entering.withdraw, "B", "B")
    cup.pair()
    second = [fixture.players for fixture in cup.it.live if fixture.round == 2]
    assert [len(players) for players in second] == [2, 1]
    assert {*second[0], *second[1]} == {*"ACD"}


def test_leaving_during_the_playoff_does_not_change_the_swiss_table():
    cup = started("ABCDEFGH", "swiss", playoff=4, pairing="automatic")
    while not cup.it.bracket:
        cup.play_round()
    table = cup.it.table("")
    cup.do(entering.withdraw, "A", "A")
    cup.play_out()
    assert cup.it.table("") == table
    assert cup.it.champions == ["B"]


def at_the_final():
    cup = started("ABCD", pairing="automatic")
    cup.play_round()
    assert cup.pairs() == ["AB"]
    return cup


def test_a_reversed_semi_final_replaces_the_finalist_if_the_final_is_unplayed():
    cup = at_the_final()
    cup.rule("AD", won_by("D"))
    assert cup.pairs() == ["BD"]
    assert any("cancelled" in letter for letter in cup.told("A"))
    assert any("You play B" in letter for letter in cup.told("D"))


def test_a_reversed_semi_final_is_put_to_the_director_if_the_final_has_begun():
    cup = at_the_final()
    cup.game("A", "B").has_begun = True
    with pytest.raises(AlreadyPlayed, match=r"\(Final\)"):
        cup.rule("AD", won_by("D"))


def test_the_director_may_keep_a_final_that_was_played():
    cup = at_the_final()
    cup.play_round()
    with pytest.raises(AlreadyPlayed):
        cup.rule("AD", won_by("D"))
    cup.rule("AD", won_by("D"), later="keep")
    assert (cup.it.champions, cup.game("A", "D").verdict) == (["A"], won_by("D"))
    with pytest.raises(Refused, match="nothing has changed"):
        cup.do(directing.advance, cup.game("A", "D").number, "D", DIRECTOR, "keep")


def test_a_final_that_is_replayed_long_after_gets_a_full_round():
    cup = at_the_final()
    cup.play_round()
    cup.it.now = datetime(2024, 1, 1, tzinfo=UTC)
    cup.rule("AD", won_by("D"), later="replay")
    assert (cup.it.champions, cup.pairs()) == (None, ["BD"])
    assert cup.it.deadline_of(cup.game("B", "D")) == date(2024, 3, 31)
    cup.play_out()
    assert cup.it.champions == ["B"]
    assert sum(game.is_rated for game in cup.it.results()) == 4


def test_a_first_round_result_reversed_in_the_third_changes_scores_but_no_pairing():
    cup = started("ABCDEFGH", "swiss", pairing="automatic")
    cup.play_round()
    cup.play_round()
    pairings, before = [f.players for f in cup.it.live], {row.player: row for row in cup.it.table("")}
    cup.rule("AE", won_by("E"))
    after = {row.player: row for row in cup.it.table("")}
    assert [fixture.players for fixture in cup.it.live] == pairings
    assert (after["A"].score, after["E"].score) == (before["A"].score - 1, before["E"].score + 1)
    (beaten,) = next(f for f in cup.it.live if f.round == 2 and "A" in f.players).others("A")
    assert after[beaten].buchholz == before[beaten].buchholz - 1


def test_fourteen_players_make_groups_of_four_four_three_and_three():
    cup = started("ABCDEFGHIJKLMN", "groups", groups=4)
    assert [len(cup.it.table(group)) for group in cup.it.groups] == [4, 4, 3, 3]
    assert Counter(entrant.group for entrant in cup.it.entrants[:4]) == dict.fromkeys(cup.it.groups, 1)


@pytest.mark.parametrize(("sunday", "hour"), [(19, 22), (26, 21)])
def test_sunday_night_in_berlin_follows_the_change_of_clocks(sunday, hour):
    day, late = date(2023, 3, sunday), datetime(2023, 3, sunday, hour, 55, tzinfo=UTC)
    assert moment(day, time(23, 55), "Europe/Berlin") == late
    cup = started("ABCD", zone="Europe/Berlin")
    cup.do(deadlines.set_deadline, day, DIRECTOR)
    cup.it.now = late
    cup.agree(cup.game("A"), won_by("A"))
    assert cup.it.wake_at == datetime(2023, 3, sunday, hour + 1, tzinfo=UTC)
    cup.it.now = cup.it.wake_at
    cup.agree(cup.game("B"), won_by("B"))
    assert cup.pairs() == ["BC"]


def test_a_result_at_noon_on_the_day_of_the_deadline_is_accepted():
    cup = started("AB", days_a_round=30)
    assert cup.it.deadline_of(cup.game("A")) == date(2023, 1, 31)
    cup.it.now = datetime(2023, 1, 31, 12, tzinfo=UTC)
    cup.agree(cup.game("A"), won_by("B"))
    assert cup.it.champions == ["B"]


def test_pairing_a_round_twice_gives_one_round():
    cup = started("ABCDEF", "round-robin")
    for _ in range(2):
        cup.do(rounds.pair, 2, DIRECTOR)
    assert (len(cup.it.rounds), len(cup.it.fixtures), cup.mail) == (2, 6, [])
    with pytest.raises(Stale):
        cup.do(rounds.pair, 4, DIRECTOR)


def enter(cup, *rows):
    sheet = "\n".join(["round,p1,p2,p1_result,p2_result", *rows]).encode()
    return cup.do(lambda event: directing.enter_results(event, read_rows(sheet, "cup.csv"), DIRECTOR))


def test_a_sheet_is_read_however_it_is_spelled_and_may_be_sent_again():
    cup = started("ABCDEFGHI", "swiss")
    rows = "1,a,E,Lost,", "1,F,B,lost ,", ",C,G,LOSS,Won", "1,D,H,draw,", "1,I,,bye,"
    assert enter(cup, *rows) == 4
    assert [cup.game(name).verdict for name in "ABCD"] == [won_by("E"), won_by("B"), won_by("G"), DRAW]
    assert enter(cup, *rows) == 0


@pytest.mark.parametrize("row", ["1,B,C,wn,", "1,B,C,win,win", "1,A,B,win,", "2,B,C,win,", "1,D,A,win,"])
def test_a_bad_row_is_refused_by_its_number(row):
    with pytest.raises(UmpireError, match="row 3"):
        enter(started("ABCD"), "1,A,D,win,", row)


def test_a_sheet_cannot_undo_a_final_that_was_played():
    cup = at_the_final()
    cup.play_round()
    with pytest.raises(UmpireError, match=r"row 2.*own page"):
        enter(cup, "1,D,A,win,")
