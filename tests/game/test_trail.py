from operator import add
from random import Random

import umpire
from umpire.game.trail import RECENT, Trail

LONG = 10 * RECENT


def sums(apply=add):
    """Each event is a number, and the state is their sum, which a mark sets back to nothing."""
    trail, states = Trail(0, apply), [0]
    for number in range(1, LONG):
        if number % 50:
            states.append(states[-1] + number)
            trail.extend([number], states[-1:])
        else:
            states.append(0)
            trail.mark("undo", 0)
        trail.thin()
    return trail, states


def test_any_state_comes_back_in_any_order():
    trail, states = sums()
    places = Random(0).choices(range(-LONG, LONG), k=1000)
    assert [trail.state_at(place) for place in places] == [states[place] for place in places]


def test_old_states_are_let_go_and_reading_them_in_order_applies_each_event_once():
    applied = []
    trail, states = sums(lambda state, event: applied.append(event) or state + event)
    assert [state for _, state in trail] == states
    assert 8 * RECENT < len(applied) == len(set(applied))
    assert max(applied) < LONG - RECENT


def test_a_long_game_is_told_the_same_as_its_record(tmp_path):
    game = umpire.new_game("odc/first-contact", seed=1, players={"British": "rush", "Germans": "rush"})
    umpire.Computer(game).play()
    assert len(game.log.trail) > 2 * RECENT
    game.save(tmp_path / "game.json")
    played, opened = game.seat(None), umpire.load_game(tmp_path / "game.json").seat(None)
    moments = range(played.last_moment + 1)
    assert [played.scene(moment) for moment in moments] == [opened.scene(moment) for moment in moments]
