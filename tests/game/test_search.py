from collections import Counter
from random import Random

import pytest

import umpire
from umpire.core.dice import Seeded
from umpire.game.search import THINKING_SECONDS, Budget, Matched, Rehearsal, Searcher


def rehearsal(budget):
    game = umpire.new_game("odc/first-contact", seed=0)
    bots = {seat: game.setup.ruleset.bots["rush"](Random(0)) for seat in game.seats}
    return game, Rehearsal(game.setup.ruleset, game.view(None), Seeded("rehearsal"), budget), bots


def test_a_rehearsal_plays_to_the_end_and_leaves_the_game_alone():
    game, rehearsed, bots = rehearsal(Budget(1000))
    assert rehearsed.play_on(bots, until=lambda state: False)
    assert rehearsed.state.result
    assert (len(game.log.entries), game.result) == (1, None)


@pytest.mark.parametrize("budget", [Budget(3), Budget(1000, seconds=1e-9)], ids=["work", "seconds"])
def test_a_rehearsal_stops_when_its_budget_is_spent(budget):
    _, rehearsed, bots = rehearsal(budget)
    assert not rehearsed.play_on(bots, until=lambda state: False)
    assert budget.is_spent
    assert rehearsed.due


def test_a_refused_action_changes_nothing_in_a_rehearsal():
    game, rehearsed, _ = rehearsal(Budget(10))
    with pytest.raises(umpire.UmpireError, match="no unit"):
        rehearsed.play(rehearsed.due, game.checked({"kind": "fire", "unit": "Z9", "target": "B1"}))
    assert rehearsed.state is game.view(None)


def test_matched_dice_roll_a_shot_alike_whatever_else_is_rolled():
    plain, busy = Matched("seed", 3), Matched("seed", 3)
    shots = [(plain.face(10, "To hit"), (busy.face(10, "Save"), busy.face(10, "To hit"))[1]) for _ in range(20)]
    assert all(one == other for one, other in shots)
    assert len(set(shots)) > 5


@pytest.mark.parametrize("sides", [1, 2, 6, 10])
def test_matched_dice_show_each_face_once_in_as_many_rehearsals(sides):
    for seed in range(20):
        faces = Counter(Matched(seed, number).face(sides, "To hit") for number in range(sides))
        assert faces == Counter(range(1, sides + 1))


@pytest.mark.parametrize(("time_limit", "seconds"), [(None, float("inf")), (20, THINKING_SECONDS)])
def test_strong_watches_the_clock_only_when_people_wait(monkeypatch, time_limit, seconds):
    given, begin = [], Searcher.begin_half_turn
    monkeypatch.setattr(Searcher, "begin_half_turn", lambda bot, share: (given.append(bot.seconds), begin(bot, 0)))
    game = umpire.new_game("odc/first-contact", seed=0)
    game.players[game.due[0]] = "strong"
    umpire.Computer(game, time_limit=time_limit).play()
    assert given == [seconds]
