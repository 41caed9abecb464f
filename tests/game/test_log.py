"""The core, through the test-only duel."""

import threading
from fractions import Fraction

import pytest

import umpire
from tests.duel.ruleset import BOUT, Answer, Choose
from umpire.game import bots

pytestmark = pytest.mark.usefixtures("duel")


@pytest.fixture
def game():
    return umpire.new_game(BOUT, seed=1)


@pytest.fixture
def touched():
    """A game stopped halfway through an attack."""
    for seed in range(20):
        game = umpire.new_game(BOUT, seed=seed)
        game.act("Left", Choose("high"))
        game.act("Right", Choose("low"))
        if game.due == ("Right",):
            return game
    pytest.fail("no lunge touched")


def test_two_seats_act_at_once_and_neither_makes_the_other_stale(game):
    assert game.due == ("Left", "Right")
    prompt = game.seat("Right").prompt_number
    game.act("Left", Choose("high"), game.seat("Left").prompt_number)
    assert game.act("Right", Choose("low"), prompt).dice


def test_a_secret_is_in_no_view_scene_or_history_of_the_other_seat(game):
    game.act("Left", Choose("low"))
    for name, knows in (("Left", True), ("Right", False), (None, False)):
        seat = game.seat(name)
        sent = seat.view.lines, seat.scene(), seat.scene(1), seat.history()
        assert all(("low" in repr(part)) == knows for part in sent)


def test_an_undo_does_not_give_a_secret_away(game):
    game.act("Left", Choose("low"))
    game.undo("Left")
    assert "low" not in repr(game.seat("Right").history())
    assert game.seat("Left").history(since=1)[0].line.text == "Taken back: Left chooses: low."


def test_a_pending_choice_is_saved(touched, tmp_path):
    touched.save(tmp_path / "game.json")
    opened = umpire.load_game(tmp_path / "game.json")
    assert [offer.id for offer in opened.seat("Right").offers()] == ["parry", "take"]
    assert opened.act("Right", Answer(parry=True)) == touched.act("Right", Answer(parry=True))


def test_a_retry_returns_the_same_roll_and_adds_nothing(touched):
    prompt = touched.seat("Right").prompt_number
    entry = touched.act("Right", Answer(parry=True), prompt)
    assert touched.act("Right", Answer(parry=True), prompt) is entry
    assert touched.log.entries.count(entry) == 1


def test_an_answer_to_an_earlier_prompt_is_stale(touched):
    prompt = touched.seat("Right").prompt_number
    touched.act("Right", Answer(parry=True), prompt)
    with pytest.raises(umpire.Stale):
        touched.act("Right", Choose("high"), prompt)


def test_a_repeated_undo_undoes_once(game):
    game.act("Left", Choose("low"))
    prompt = game.seat("Left").prompt_number
    assert game.undo("Left", prompt) is game.undo("Left", prompt)
    assert [entry.action for entry in game.log.entries] == [None, Choose("low"), "undo"]


def test_a_roll_closes_undo(touched):
    for seat in touched.seats:
        with pytest.raises(umpire.Refused, match="nothing to undo"):
            touched.undo(seat)


def test_a_seat_cannot_act_out_of_turn(touched):
    with pytest.raises(umpire.Refused, match="waiting for Right"):
        touched.act("Left", Answer(parry=True))


def test_a_malformed_action_is_not_a_refusal(game):
    with pytest.raises(umpire.UmpireError, match="'line' should be 'high' or 'low'") as error:
        game.act("left", {"kind": "choose", "line": "middle"})
    assert not isinstance(error.value, umpire.Refused)


def test_a_changed_chart_governs_odds_and_play(game, duel):
    lunge = duel.rulebook.procedures[0]
    assert lunge.odds({"guarded": True}, duel.rulebook.rules())["touch"] == Fraction(1, 6)
    assert lunge.odds({"guarded": True}, game.setup.rules)["touch"] == Fraction(2, 6)
    game.act("Left", Choose("low"))
    assert str(game.act("Right", Choose("low")).events[1].steps[0].row) == "guarded: 1-4 miss, 5-6 touch"


class Failing:
    def __init__(self, choice):
        self.choose = lambda view, seat: choice()


@pytest.mark.parametrize("choice", [lambda: 1 / 0, lambda: "nonsense", lambda: Answer(parry=True)])
def test_a_failing_bot_gets_a_counted_fallback(game, choice):
    computer = umpire.Computer(game, {"Left": Failing(choice)})
    assert computer.step().action == Choose("high")
    assert computer.fallbacks == 1


def test_a_frozen_bot_runs_out_of_time(game):
    thaw = threading.Event()
    computer = umpire.Computer(game, {"Left": Failing(thaw.wait)}, time_limit=0.01)
    computer.play()
    thaw.set()
    assert (computer.fallbacks, game.due) == (1, ("Right",))


def test_a_dithering_bot_is_moved_on(monkeypatch):
    monkeypatch.setattr(bots, "MOST_ACTIONS_A_QUESTION", 5)
    game = umpire.new_game("odc/first-contact", seed=1)
    turn_on_the_spot = {"kind": "move", "orders": [{"unit": "A1", "path": [], "facing": 0}]}
    computer = umpire.Computer(game, {game.seats[0]: Failing(lambda: turn_on_the_spot)})
    computer.play()
    assert (computer.fallbacks, game.due) == (1, game.seats[1:])
