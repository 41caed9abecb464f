import pytest

from tests.odc.tabletop import Tabletop, unit
from umpire.core.charts import Modifier, Row
from umpire.core.rulings import Step
from umpire.game.luck import Throw, luck_of
from umpire.rules.odc.ruleset import RULESET


def test_each_face_once_is_exactly_average():
    even, idle = luck_of([Throw(0, 10, tuple(range(1, 11)))], 2)
    assert even.running[-1] == pytest.approx((0, (10 * 8.25) ** 0.5))
    assert (even.luckier_than, idle.luckier_than) == (0.5, None)


def test_a_run_of_high_dice_is_called_lucky():
    assert luck_of([Throw(1, 6, (6,) * 12)], 2)[1].luckier_than > 0.999


def test_what_is_expected_of_a_roll_allows_for_its_modifiers():
    step = Step("O7", "To hit", "hit", Row.of("B", "miss", (7, "hit")), (Modifier("cover", -1),), (8,))
    tries = luck_of([Throw(0, 10, step.dice, step)], 2)[0].tries["To hit"]
    assert (tries.rolls, tries.expected, tries.succeeded) == (1, 0.3, 1)


def test_a_shot_is_the_firers_die_and_the_save_is_the_targets():
    table = Tabletop([unit("Panther", 10, 20)], [unit("Sherman", 32, 20)])
    before, fired = table.battle, table.fire("A1", "B1", 10, 8)
    throws = RULESET.presenter.throws(fired, RULESET.presenter.narrate(before, fired))
    assert [(throw.side, throw.faces) for throw in throws] == [(0, (10,)), (1, (8,))]
