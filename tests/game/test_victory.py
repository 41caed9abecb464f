from pathlib import Path

import pytest

from umpire.core.errors import UmpireError
from umpire.game.catalog import load_scenario, parse_scenario
from umpire.game.victory import Level, Result, Victory

FORD = Path(__file__).parents[1] / "samples/variants-1.yaml"


def tallies(*red_holds):
    holders = {"Mill": "Blue", "Old Ford": "Blue"} | dict.fromkeys(red_holds, "Red")
    return load_scenario(FORD).scenario.tallies(holders, {"Red": 0, "Blue": 1})


@pytest.mark.parametrize(
    ("red_holds", "result"),
    [
        (("Mill", "Old Ford"), Result("Red", "Major victory", "The winner held Mill and Old Ford.")),
        (("Mill",), Result(None, "Stalemate", "Red held 1 objective.")),
        ((), Result("Blue", "Victory", "The winner denied the enemy a victory.")),
    ],
)
def test_a_level_may_name_its_objectives_or_be_a_draw(red_holds, result):
    assert load_scenario(FORD).scenario.victory.judge(tallies(*red_holds), last_turn=True) == result


def test_both_sides_can_meet_a_draw_but_neither_wins_by_it():
    level = Level(name="Stalemate", objectives=1, draw=True)
    assert Victory(levels=(level,)).judge(tallies("Mill"), last_turn=True).level == "Stalemate"
    assert (str(level), level.is_a_win_for("Red")) == (
        "Stalemate (either side): hold 1 objective. This is a draw.",
        False,
    )


def test_objectives_are_matched_loosely_and_may_be_counted_too():
    level = Level(name="Victory", holds=("old-ford",), objectives=2)
    assert level.terms == "hold 2 objectives (including old-ford)"
    assert [level.is_met("Red", tallies(*held)) for held in (["Old Ford"], ["Mill", "Old Ford"])] == [False, True]


def test_an_unknown_objective_is_refused():
    with pytest.raises(UmpireError, match=r"line 30: Unknown objective 'Old Fort'\. Did you mean Old Ford"):
        parse_scenario(FORD.read_bytes().replace(b"Mill, Old Ford]", b"Mill, Old Fort]"), "ford.yaml")
