"""C1 to C3: listing a game, and agreeing its result."""

import pytest

from tests.club.clubhouse import BOTH_FORFEIT, DIRECTOR, DRAW, NEW_YEAR, VOID, Books
from umpire.club import reporting
from umpire.club.contests import NotYours
from umpire.club.fixtures import won_by
from umpire.club.match_board import Listing, codes_in
from umpire.core.errors import Refused, UmpireError


def listed(*accepting, **details):
    board = Books(Listing(name="Waterloo", title="Waterloo", owner="A", waiting=["A"], now=NEW_YEAR, **details))
    for name in accepting:
        board.do(Listing.accept, name)
    return board


def test_c1_a_game_for_two_starts_when_it_is_accepted():
    board = listed()
    with pytest.raises(Refused, match="already"):
        board.do(Listing.accept, "A")
    board.do(Listing.accept, "B")
    assert board.told("A") == board.told("B") == ["You have a game: A v B. You can start."]
    with pytest.raises(Refused, match="no longer"):
        board.do(Listing.accept, "C")


def test_c1_a_larger_game_seats_its_waiting_list_in_order():
    board = listed("B", seats=3)
    assert board.it.standing == "1 seat open of 3"
    for name in "CDE":
        board.do(Listing.accept, name)
    board.do(Listing.leave, "B")
    assert board.told("A") == ["A player has left: B has left your game."]
    with pytest.raises(NotYours):
        board.do(Listing.start, "C")
    board.do(Listing.start, "A")
    assert board.game().players == ["A", "C", "D"]
    assert "no seat for you" in board.told("E")[0]


def test_c1_one_gamemaster_who_does_not_play_starts_a_game_and_hears_of_disputes():
    board = listed("B", "C", seats=4)
    with pytest.raises(Refused):
        board.do(Listing.gamemaster, "B")
    board.do(Listing.gamemaster, "G")
    for deed, name in (Listing.gamemaster, "H"), (Listing.accept, "G"):
        with pytest.raises(Refused):
            board.do(deed, name)
    board.do(Listing.start, "G")
    for name in "AB":
        board.do(reporting.report, 1, name, won_by(name))
    assert "disagree" in board.told("G")[0]
    board.do(reporting.report, 1, "A", won_by("B"))
    assert not board.it.is_over
    board.do(reporting.report, 1, "C", won_by("B"))
    assert (board.it.standing, board.it.results()) == ("B won", [])


def test_c1_a_listing_goes_with_its_owner():
    board = listed("B", seats=3)
    board.do(Listing.leave, "A")
    assert (board.it.standing, board.it.is_over, len(board.told("B"))) == ("Withdrawn", True, 1)


@pytest.mark.parametrize(
    ("typed", "kept", "meanings", "warning"),
    [
        ("v, n, x", "VNX", ["VASSAL", "not rated"], "N is not in the key."),
        ("VMG", "VMG", ["VASSAL", "will gamemaster"], "M is not in the key."),
        ("EeQR", "EQR", ["email"], "Q and R are not in the key."),
        ("(Z/P)", "ZP", ["ZunTzu", "postal"], ""),
    ],
)
def test_c2_letters_outside_the_key_are_kept_with_a_warning(typed, kept, meanings, warning):
    listing = listed(codes=codes_in(typed)).it
    assert (listing.codes, listing.meanings, listing.warning) == (kept, meanings, warning)


def test_c2_a_code_is_a_letter():
    with pytest.raises(UmpireError, match="7"):
        codes_in("V7")


def test_c3_a_result_needs_both_players():
    board = listed("B")
    for letters in 1, 0:
        board.do(reporting.report, 1, "A", won_by("A"))
        assert (len(board.told("B")), board.it.results()) == (letters, [])
    with pytest.raises(NotYours):
        board.do(reporting.report, 1, "C", won_by("A"))
    board.do(reporting.report, 1, "B", won_by("A"))
    assert board.it.standing == "A won"
    with pytest.raises(Refused, match="has a result"):
        board.do(reporting.report, 1, "B", won_by("B"))


@pytest.mark.parametrize("verdict", [won_by("C"), BOTH_FORFEIT])
def test_c3_a_player_cannot_report_just_anything(verdict):
    with pytest.raises(Refused):
        listed("B").do(reporting.report, 1, "A", verdict)


@pytest.mark.parametrize(
    ("verdict", "how", "outcome", "is_rated"),
    [
        (won_by("B"), "played", "lost", True),
        (won_by("A"), "forfeit", "win", True),
        (won_by("A"), "adjudicated", "win", True),
        (won_by("A"), "walkover", "win", False),
        (DRAW, "played", "draw", True),
        (VOID, "played", "void", False),
        (BOTH_FORFEIT, "forfeit", "double-forfeit", False),
    ],
)
def test_c3_what_is_rated(verdict, how, outcome, is_rated):
    board = listed("B")
    board.do(reporting.rule, 1, verdict, how, DIRECTOR)
    assert [(game.outcome, game.is_rated) for game in board.it.results()] == [(outcome, is_rated)]


@pytest.mark.parametrize("is_rated", [True, False])
def test_c3_resigning_is_a_loss_that_needs_no_answer(is_rated):
    board = listed("B", is_rated=is_rated)
    board.do(reporting.resign, 1, "A")
    assert [(game.outcome, game.is_rated) for game in board.it.results()] == [("lost", is_rated)]
