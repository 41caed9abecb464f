import pytest

import umpire
from tests.online.support import SHARED, a_move
from umpire.rules.odc.actions import EndPhase


@pytest.fixture
def game():
    """Both British seats have their first Move/Fire."""
    game = umpire.new_game("odc/crossroads", shares=SHARED, seed=1)
    bots = umpire.Computer(game, bots={seat: game.setup.ruleset.bots["standard"](None) for seat in game.seats})
    while game.view(None).phase != "move-fire":
        bots.step()
    return game


def test_each_seat_is_offered_only_its_own_formations(game):
    assert game.due == ("British 1", "British 2")
    formations = [
        {game.view(seat).unit(p).formation.name for p in game.seat(seat).prompt().pieces} for seat in game.due
    ]
    assert formations == [{"A Squadron"}, {"Motor company"}]


def test_a_teammates_unit_takes_no_orders(game):
    with pytest.raises(umpire.Refused, match="A Squadron, which another player commands"):
        game.act("British 2", a_move(game.seat("British 1")))


def test_teammates_act_at_once_without_making_each_other_stale(game):
    orders = [(seat, a_move(game.seat(seat)), game.seat(seat).prompt_number) for seat in game.due]
    assert [game.act(*order).seat for order in orders] == ["British 1", "British 2"]


def test_a_phase_ends_when_the_last_seat_ends_it(game):
    game.act("British 1", EndPhase())
    assert (game.due, game.view(None).phase) == (("British 2",), "move-fire")
    assert "British 1 is done" in game.seat("British 2").history()[-1].line.text
    assert "is done" not in game.seat("Germans").history()[-1].line.text
    game.undo("British 1")
    assert game.due == ("British 1", "British 2")
    game.act("British 1", EndPhase())
    game.act("British 2", EndPhase())
    assert (game.view(None).side, game.view(None).phase) != ("British", "move-fire")


def test_the_first_seat_decides_for_the_whole_side(game):
    game.players = dict.fromkeys(game.seats, "standard")
    umpire.Computer(game).play()
    callers = {entry.seat for entry in game.log.entries[1:] if entry.action.kind in ("strike", "go-first")}
    assert callers == {"British 1", "Germans"}


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        ({"British": [["A Squadron"]]}, "two seats or more"),
        ({"British": [["A Squadron"], ["a squadron"]]}, "given twice"),
        ({"British": [["A Squadron"], []]}, "a formation of its own"),
        ({"British": [[], ["Motor compny"]]}, "Did you mean Motor company"),
        ({"French": [[], []]}, "Unknown side"),
    ],
)
def test_a_bad_share_is_explained(shares, words):
    with pytest.raises(umpire.UmpireError, match=words):
        umpire.new_game("odc/crossroads", shares=shares)
