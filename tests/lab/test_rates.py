from random import Random

import pytest

from umpire.lab.rates import balance, rate, shift
from umpire.lab.report.verdicts import headline


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_an_interval_is_wilsons(count, games, low, high):
    assert rate(count, games) == pytest.approx((count / games, low, high), abs=1e-4)


def test_a_shift_s_interval_holds_the_true_shift_19_times_in_20():
    chance = Random(0)

    def holds():
        lucks = [chance.random() for _ in range(60)]
        again = [luck if chance.random() < 0.5 else chance.random() for luck in lucks]
        return shift([2 * (luck < 0.5) for luck in lucks], [2 * (luck < 0.65) for luck in again]).allows(0.15)

    assert 0.93 < sum(holds() for _ in range(600)) / 600 < 0.98


def test_a_few_games_that_all_agree_prove_nothing():
    assert shift([0] * 2, [2] * 2).allows(0)
    assert shift([2] * 10, [2] * 10).high > 0.1


@pytest.mark.parametrize(
    ("wins", "losses", "words"),
    [
        (3, 1, "No clear edge, on too few games"),
        (104, 96, "Even, as far as these games can tell"),
        (560, 440, "A slight edge: Blue"),
        (70, 130, "A clear edge: Red"),
        (0, 20, "One-sided: Red"),
    ],
)
def test_the_verdict_says_no_more_than_the_interval(wins, losses, words):
    assert headline(balance([2] * wins + [0] * losses), ("Blue", "Red")) == words
