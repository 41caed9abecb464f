from datetime import timedelta

import pytest

from tests.online.support import BY_EMAIL, SHARED, Clock, a_move, act, begun, end_turn, plainly
from umpire import Refused, Stale
from umpire.online import clocks, deeds

START = Clock().now


@pytest.fixture
def match():
    """Ann is due, with three days."""
    match = begun(terms=BY_EMAIL, mail=True, now=START)
    match.letters.clear()
    return match


def day(number):
    return START + timedelta(days=number)


def letters_by(match, number):
    match.now = day(number)
    match.tend()
    letters = [(letter.kind, letter.to) for letter in match.letters]
    match.letters.clear()
    return letters


def test_a_reminder_and_then_the_deadline_each_sound_once(match):
    assert (match.wake_at, letters_by(match, 1.9)) == (day(2), [])
    assert (letters_by(match, 2), letters_by(match, 2.5), match.wake_at) == ([("reminder", 1)], [], day(3))
    assert (letters_by(match, 3), letters_by(match, 9), match.wake_at) == ([("late", 1), ("claim", 2)], [], None)
    assert not match.game.result


def test_moving_a_unit_does_not_reset_the_clock_and_ending_the_turn_starts_the_others(match):
    (ann, bob), match.now = match.people, day(1)
    act(match, ann, a_move(match.window("1")))
    assert ann.move.deadline == day(3)
    end_turn(match)
    assert (ann.move, bob.move.deadline, letters_by(match, 1)) == (None, day(4), [("move", 2)])


def test_only_a_waiting_opponent_claims_and_only_once_time_is_out(match):
    ann, bob = match.people
    with pytest.raises(Stale):
        deeds.do(match, bob, "claim")
    letters_by(match, 3)
    with pytest.raises(Stale):
        deeds.do(match, ann, "claim")
    deeds.do(match, bob, "claim")
    assert (match.game.result.winner, match.game.result.level) == ("Germans", "Victory on time")


def test_more_time_takes_away_the_claim(match):
    ann, bob = match.people
    letters_by(match, 5)
    deeds.do(match, bob, "grant")
    assert (ann.move.deadline, clocks.late_opponents(match, bob)) == (day(8), [])


def test_a_late_player_who_plays_first_is_safe(match):
    letters_by(match, 5)
    end_turn(match)
    with pytest.raises(Stale):
        deeds.do(match, match.people[1], "claim")


def test_a_vacation_stops_a_running_clock_or_delays_the_next(match):
    ann, bob = match.people
    clocks.take_vacation(match, ann, 2)
    clocks.take_vacation(match, bob, 4)
    assert ann.move.deadline == day(5)
    end_turn(match)
    assert bob.move.deadline == day(7)


@pytest.mark.parametrize(
    ("days", "when", "words"), [(6, 0, "5 vacation days left"), (0, 0, "one or more"), (1, 3, "run out")]
)
def test_a_vacation_is_within_the_allowance_and_in_time(match, days, when, words):
    letters_by(match, when)
    with pytest.raises(Refused, match=words):
        clocks.take_vacation(match, match.people[0], days)


def test_a_move_that_follows_only_the_computers_sends_no_mail():
    match = begun(players={"Germans": "standard"}, terms=BY_EMAIL, mail=True, now=START)
    end_turn(match)
    while match.due[0].computer:
        match.tend()
    assert (match.letters, match.people[0].moves) == ([], 2)


def test_a_move_that_comes_back_later_is_mailed_though_nobody_else_has_moved(match):
    end_turn(match)
    match.letters.clear()
    match.now = day(2)
    match.hand_to_computer("2", "rush", by="2")
    while match.due[0].computer:
        match.tend()
    assert letters_by(match, 2) == [("move", 1)]


def test_ending_a_shared_phase_and_undoing_that_wins_no_time():
    match = begun("odc/crossroads", terms=BY_EMAIL, shares=SHARED, now=START)
    while match.game.view(None).phase != "move-fire":
        plainly(match)
    letters_by(match, 4)
    act(match, match.people[0], {"kind": "end-phase"})
    act(match, match.people[0], "undo")
    assert clocks.late_opponents(match, match.people[2]) == match.people[:2]


def test_a_reissued_seat_has_a_whole_turns_time(match):
    letters_by(match, 4)
    match.renew_link("1", by="organizer")
    assert (letters_by(match, 4), match.people[0].move.deadline) == ([("unseated", 1)], day(7))
