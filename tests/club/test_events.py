"""C3 to C7 in an event: scenarios and sides, deadlines, silent players, and the director's tools."""

import re
from datetime import date
from itertools import product

import pytest

from tests.club.clubhouse import BOTH_FORFEIT, DIRECTOR, DRAW, FARM, VOID, started
from umpire.club import choosing, deadlines, directing, entering, knockout, reporting, rounds, watch
from umpire.club.calendars import Holiday, deadline_in
from umpire.club.desk_work import waiting
from umpire.club.events import Event
from umpire.club.fixtures import Offer, won_by
from umpire.core.errors import Refused, Stale

RIDGE = Offer(name="Ridge", sides=("Red", "Blue"))


def january(first, last):
    return Holiday(first=date(2023, 1, first), last=date(2023, 1, last))


def load_the_die(monkeypatch, face):
    monkeypatch.setattr(choosing.secrets, "randbelow", lambda sides: face - 1)


def test_c3_a_dispute_goes_to_the_director():
    cup = started("AB")
    for name in "AB":
        cup.do(reporting.report, 1, name, won_by(name))
    assert cup.told(DIRECTOR) == ["Players disagree on a result: A reported: A won. B reports: B won."]
    assert waiting(cup.it).count == 1
    cup.rule("AB", won_by("B"), "adjudicated")
    assert (cup.it.champions, waiting(cup.it).count) == (["B"], 0)


def test_c3_what_each_result_scores():
    cup = started("ABCDEFG", "swiss")
    cup.agree(cup.game("A", "D"), DRAW)
    cup.agree(cup.game("B", "E"), VOID)
    cup.rule("CF", BOTH_FORFEIT, "forfeit")
    assert {row.player: row.score for row in cup.it.table("") if row.score} == {"G": 1, "A": 0.5, "D": 0.5}
    assert [game.outcome for game in cup.it.results() if game.is_rated] == ["draw"]


def test_c3_leaving_loses_the_game_in_hand_and_later_ones_are_not_rated():
    cup = started("ABCD", "round-robin")
    cup.do(entering.withdraw, "A", "A")
    assert cup.told(DIRECTOR) == ["A player has left: A has left the tournament."]
    cup.play_out()
    assert [game.is_rated for game in cup.it.results() if "A" in (game.p1, game.p2)] == [True, False, False]
    assert (cup.it.table("")[-1].player, cup.it.champions) == ("A", ["B"])


@pytest.mark.parametrize("verdict", [DRAW, VOID])
def test_c3_a_knockout_game_with_no_winner_waits_for_the_director(verdict):
    cup = started("ABCD", pairing="automatic")
    cup.agree(cup.game("A"), verdict)
    cup.play_round()
    assert "has no winner" in cup.told(DIRECTOR)[0]
    cup.do(directing.advance, 1, "D", DIRECTOR)
    assert (cup.pairs(), cup.game("A").verdict) == (["BD"], verdict)


def test_c4_a_round_may_have_its_own_scenarios():
    cup = started("ABCD", offers=[FARM, RIDGE.model_copy(update={"rounds": (2,)})])
    cup.play_out()
    assert [game.scenario for game in cup.it.results()] == ["Farm", "Farm", "Ridge"]


@pytest.mark.parametrize(("wish", "face", "name"), [(0, 6, "Farm"), (1, 3, "Farm"), (1, 4, "Ridge")])
def test_c4_a_die_picks_between_two_scenarios(monkeypatch, wish, face, name):
    load_the_die(monkeypatch, face)
    cup = started("AB", offers=[FARM, RIDGE])
    cup.do(choosing.wish, 1, "A", "scenario", 0)
    assert "Farm" not in cup.told("B")[0]
    cup.do(choosing.wish, 1, "B", "scenario", wish)
    assert cup.it.offer_of(cup.game()).name == name
    with pytest.raises(Stale):
        cup.do(choosing.wish, 1, "B", "scenario", 0)


@pytest.mark.parametrize(("face", "side"), list(product(range(1, 7), (0, 1))))
def test_c4_whoever_loses_the_die_for_a_side_gets_the_balance(monkeypatch, face, side):
    load_the_die(monkeypatch, face)
    cup, (winner, loser) = started("AB", sides="chosen"), "AB" if face <= 3 else "BA"
    for name in "BA":
        cup.do(choosing.wish, 1, name, "side", side)
    assert (cup.game().players[side], cup.game().balance_for) == (winner, loser)
    assert choosing.balance(cup.it, cup.game()) == FARM.balance[1 - side]
    assert f"shows {face}" in cup.it.log[-1].text


@pytest.mark.parametrize("b_answers", [True, False])
def test_c4_a_side_that_only_one_wants_needs_no_balance(b_answers):
    cup = started("AB", sides="chosen")
    cup.do(choosing.wish, 1, "A", "side", 1)
    if b_answers:
        cup.do(choosing.wish, 1, "B", "side", 0)
    else:
        cup.do(lambda event: choosing.settle(event, event.fixture(1), DIRECTOR))
    assert (cup.game().players, cup.game().balance_for) == (["B", "A"], "")


def test_c4_avoiding_rematches_in_a_playoff_keeps_the_top_seeds_in_their_places():
    cup = started("ABCDEFGH", "swiss", playoff=8)
    assert cup.pairs() == ["AE", "BF", "CG", "DH"]
    knockout.begin(cup.it, "ABCDHGFE")
    assert [slot.feeds[0].of for slot in cup.it.bracket[:4]] == [*"ADBC"]
    assert not {"".join(feed.of for feed in slot.feeds) for slot in cup.it.bracket} & {*cup.pairs()}


def test_c4_a_swiss_that_cannot_be_paired_says_so_and_can_be_ended():
    cup = started("ABCD", "swiss", swiss_rounds=3)
    cup.play_round()
    for name in "BD":
        cup.do(entering.withdraw, name, name)
    assert any("rematch" in letter for letter in cup.told(DIRECTOR))
    with pytest.raises(Refused, match="rematch"):
        cup.pair()
    cup.do(directing.end_the_league, DIRECTOR)
    assert cup.it.champions == ["A"]


def test_c5_a_deadline_is_shown_on_the_readers_clock():
    day = date(2023, 1, 31)
    assert deadline_in(day, "Europe/Berlin", "America/New_York") == "31 January 2023, 17:59 (New York)"
    assert deadline_in(day, "Europe/Berlin", "Asia/Tokyo") == "1 February 2023, 07:59 (Tokyo)"


def test_c5_a_holiday_puts_off_a_deadline_once_and_the_players_are_told():
    cup = started("AB", days_a_round=20)
    cup.do(deadlines.set_aside, january(10, 14), DIRECTOR)
    assert cup.told("A") == ["A new deadline: Finish by the end of 26 January 2023 (UTC time)."]
    cup.do(deadlines.set_aside, january(13, 15), DIRECTOR)
    assert cup.it.deadline_of(cup.game()) == date(2023, 1, 27)
    cup.do(deadlines.set_aside, january(28, 31), DIRECTOR)
    assert (cup.it.deadline_of(cup.game()), cup.mail) == (date(2023, 1, 27), [])


def test_c5_a_new_round_leaves_out_holidays():
    cup = started("ABCD", days_a_round=10)
    cup.play_round()
    cup.do(deadlines.set_aside, january(5, 9), DIRECTOR)
    cup.pair()
    assert cup.it.rounds[1].deadline == date(2023, 1, 16)


def test_c5_players_are_warned_once_before_a_deadline_and_once_after():
    cup = started("AB", days_a_round=20, check_in_days=0)
    heard = [(day, n.to, n.subject) for day in range(2, 32) for n in cup.wait(1) if n.to != "B"]
    assert heard == [
        (14, "A", "The deadline is near"),
        (22, "A", "Your game is late"),
        (22, DIRECTOR, "A game is late"),
    ]


def with_a_late_result():
    cup = started("AB", days_a_round=2)
    cup.wait(3)
    cup.agree(cup.game(), won_by("B"))
    return cup


def test_c5_a_late_result_waits_for_the_director():
    cup = with_a_late_result()
    assert "The director will decide" in cup.told("A")[0]
    assert "after the deadline" in waiting(cup.it).games[0][1]
    cup.do(lambda event: reporting.from_the_board(event, event.fixture(1), won_by("B")))
    assert cup.mail + cup.wait(30) == []
    cup.rule("AB", won_by("B"))
    assert cup.it.champions == ["B"]


def test_c5_more_time_accepts_a_late_result():
    cup = with_a_late_result()
    cup.do(deadlines.set_deadline, date(2023, 1, 9), DIRECTOR, 1)
    assert cup.it.champions == ["B"]


def test_c6_a_player_is_asked_then_reminded_then_listed_as_silent():
    cup, heard = started("AB"), []
    for day in range(1, 31):
        heard += [(day, notice.to, notice.subject) for notice in cup.wait(1)]
        cup.do(Event.hear_from, "B")
    assert heard == [
        (14, "A", "Are you still playing?"),
        (17, "A", "Please answer"),
        (21, DIRECTOR, "A player is silent"),
    ]
    assert [entrant.name for entrant in waiting(cup.it).silent] == ["A"]
    cup.do(reporting.report, 1, "A", DRAW)
    assert watch.silent(cup.it) == []


def test_c6_nobody_is_asked_on_a_holiday_or_with_no_game_to_play():
    cup = started("ABC")
    cup.do(deadlines.set_aside, january(10, 19), DIRECTOR)
    assert cup.wait(23) == []
    assert [notice.to for notice in cup.wait(1)] == ["B", "C"]


def test_c6_a_player_who_returns_has_a_way_back():
    cup = started("ABCD", "swiss")
    cup.wait(21)
    cup.do(entering.withdraw, "A", DIRECTOR)
    assert "ask to come back" in cup.told("A")[-1]
    for letters in 1, 0:
        cup.do(entering.ask_back, "A")
        assert len(cup.told(DIRECTOR)) == letters
    assert [entrant.name for entrant in waiting(cup.it).returning] == ["A"]
    with pytest.raises(Refused, match="Bring A back"):
        cup.do(directing.replay, 1, DIRECTOR)
    cup.do(entering.reinstate, "A", DIRECTOR)
    cup.do(directing.replay, 1, DIRECTOR)
    assert (cup.pairs(), cup.it.results(), waiting(cup.it).returning) == (["AC", "BD"], [], [])


def test_c6_messages_are_short_and_plain():
    cup = started("ABCDE", "swiss", sides="chosen", days_a_round=30)
    mail = cup.mail + cup.wait(31)
    for deed, *words in (choosing.wish, 1, "A", "side", 0), (choosing.wish, 1, "C", "side", 0), *DEEDS:
        cup.do(deed, *words)
        mail += cup.mail
    assert len({notice.subject for notice in mail}) > 15
    for notice in mail:
        assert len(notice.subject.split()) <= 6
        assert max(len(sentence.split()) for sentence in re.split(r"[.?] ", notice.text)) <= 14
        assert not re.search("adjudicat|walkover|fixture|reinstate", notice.text)


DEEDS = [
    (deadlines.set_deadline, date(2023, 3, 1), DIRECTOR),
    (deadlines.set_aside, Holiday(first=date(2023, 2, 5), last=date(2023, 2, 9)), DIRECTOR),
    (directing.swap, "B", "E", DIRECTOR),
    (entering.admit, "F", DIRECTOR),
    (directing.heard_from, "A", DIRECTOR),
    (directing.rule, 1, won_by("A"), "forfeit", DIRECTOR),
    (directing.rule, 1, won_by("C"), "adjudicated", DIRECTOR),
    (directing.replay, 1, DIRECTOR),
    (entering.withdraw, "D", DIRECTOR),
    (entering.reinstate, "D", DIRECTOR),
    (directing.end_the_league, DIRECTOR),
    (directing.call_off, DIRECTOR),
]


def test_c7_every_deed_is_logged_with_its_director():
    cup = started("ABCDE", "swiss")
    for deed, *words in DEEDS:
        logged = len(cup.it.log)
        cup.do(deed, *words)
        assert (cup.it.log[logged].by, cup.it.log[logged].at) == (DIRECTOR, cup.it.now)
    assert any("it was: A won by forfeit" in entry.text for entry in cup.it.log)


@pytest.mark.parametrize(("format", "pairs"), [("swiss", ["AB", "CZ"]), ("single-elimination", ["AZ", "BC"])])
def test_c7_a_late_entrant_takes_the_place_of_a_bye(format, pairs):
    cup = started("ABC", format)
    cup.do(entering.admit, "Z", DIRECTOR)
    assert cup.pairs() == pairs


def test_c7_a_full_bracket_has_no_place_for_a_late_entrant():
    with pytest.raises(Refused, match="none is free"):
        started("ABCD").do(entering.admit, "Z", DIRECTOR)


def test_c7_a_late_entrant_to_a_round_robin_meets_everyone():
    cup = started("ABCD", "round-robin")
    cup.do(entering.admit, "Z", DIRECTOR)
    cup.play_out()
    assert len({frozenset(fixture.players) for fixture in cup.it.live}) == len(cup.it.live) == 10


def test_c7_a_bye_can_be_swapped_though_the_game_after_it_is_paired():
    cup = started("ABCDE")
    assert cup.pairs() == ["BC", "DE"]
    cup.do(directing.swap, "C", "E", DIRECTOR)
    assert cup.pairs() == ["BE", "CD"]


def test_c7_a_game_with_a_reported_result_cannot_be_swapped():
    cup = started("ABCD", "swiss")
    cup.do(reporting.report, 1, "A", DRAW)
    with pytest.raises(Refused, match="yet to begin"):
        cup.do(directing.swap, "A", "B", DIRECTOR)


def test_c7_a_swiss_game_is_not_replayed_while_its_players_have_others():
    cup = started("ABCD", "swiss", pairing="automatic")
    cup.play_round()
    with pytest.raises(Refused, match="another game"):
        cup.do(directing.replay, 1, DIRECTOR)


def test_c7_a_correction_starts_no_game_in_an_event_that_is_called_off():
    cup = started("ABCDEFGH", pairing="automatic")
    cup.play_round()
    cup.play_round()
    cup.do(directing.call_off, DIRECTOR)
    cup.rule("AH", won_by("H"), later="replay")
    assert (cup.pairs(), len(cup.it.results()), rounds.wait_for(cup.it)) == ([], 6, "This tournament is over.")
