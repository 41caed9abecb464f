from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from umpire.core.charts import Modifier, Row
from umpire.core.dice import AGAIN, Contest, NeedsDie, Seed, Seeded, Typed
from umpire.core.names import unhyphenated
from umpire.core.odds import exact_odds
from umpire.core.real_dice import Total, attempt


def test_a_seed_gives_the_same_dice_in_every_release():
    """Records are verified against these."""
    assert [Seed("umpire").face(number, 10) for number in range(8)] == [6, 9, 7, 7, 2, 10, 1, 6]


def test_seeded_dice_are_fair():
    counts = Counter(Seed("fair").face(number, 10) for number in range(20_000))
    chi_square = sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 11))
    assert chi_square < 27.9  # the 99.9th percentile with 9 degrees of freedom


def test_seeded_dice_carry_on_from_a_given_die():
    row, whole, rest = Row.of("any", "same"), Seeded("s"), Seeded("s", first=3)
    for dice in (whole,) * 5 + (rest,) * 2:
        dice.roll_on(row, what="", rule="")
    assert whole.thrown[3:] == rest.thrown


def test_typed_dice_say_what_the_next_die_is_for():
    with pytest.raises(NeedsDie) as need:
        Typed([3]).roll_on(Row("2d6", ("low",) * 11, sides=6, dice=2), what="Activation", rule="")
    assert (need.value.sides, need.value.what) == (6, "Activation")


def test_a_result_that_is_rolled_again_is_shared_out():
    row = Row("d6", ("a", "b", "b", AGAIN, AGAIN, AGAIN), sides=6)
    assert exact_odds(lambda dice: dice.roll_on(row, what="", rule="")) == {"a": Fraction(1, 3), "b": Fraction(2, 3)}
    assert Typed([4, 6, 1]).roll_on(row, what="", rule="") == "a"


@given(st.lists(st.sampled_from("abc"), min_size=7, max_size=7), st.integers(-8, 8), st.integers(0, 4))
def test_exact_odds_equal_a_count_of_every_throw(results, shift, margin):
    row = Row("2d4", tuple(results), sides=4, dice=2)
    contest = Contest(2, 1, lambda first, second: "wins" if first - second > margin else "loses", sides=4)

    def procedure(dice):
        result = dice.roll_on(row, [Modifier("shift", shift)], what="", rule="")
        return result if result == "a" else result + dice.contest(contest, what="", rule="")

    counts = Counter(procedure(Typed(faces)) for faces in product(range(1, 5), repeat=5))
    assert exact_odds(procedure) == {outcome: Fraction(count, 4**5) for outcome, count in counts.items()}


def test_rolls_made_as_one_have_the_same_odds_in_fewer_runs():
    row, runs = Row("d4", ("0", "1", "2", "3"), sides=4), []

    def total(dice):
        return sum(int(dice.roll_on(row, what="", rule="")) for _ in range(3))

    def procedure(dice):
        runs.append(dice)
        return dice.as_one(total) + int(dice.roll_on(row, what="", rule=""))

    odds = exact_odds(procedure)
    assert len(runs) == 10 * 4
    counts = Counter(procedure(Typed(faces)) for faces in product(range(1, 5), repeat=4))
    assert odds == {outcome: Fraction(count, 4**4) for outcome, count in counts.items()}


LONG = Row.over(range(-1, 11), "long", str, sides=4, dice=2)
COWERS = replace(LONG, doubles=Row.over(range(1, 10), "short", lambda total: f"{total}!", sides=4, dice=2))


def test_a_row_may_run_past_the_totals_of_its_dice():
    assert (LONG.below, LONG.totals) == (3, range(-1, 11))
    assert [LONG.result(total) for total in (-2, -1, 2, 10, 11)] == ["-1", "-1", "2", "10", "10"]
    assert LONG.shifted(-4).results == ("-1", "-1", "0", "1", "2", "3", "4")


@pytest.mark.parametrize("shift", [-5, -1, 0, 4])
def test_doubles_are_read_on_their_own_row(shift):
    def read(one, other):
        total = one + other + shift
        return f"{min(max(total, 1), 9)}!" if one == other else str(min(max(total, -1), 10))

    def roll(dice):
        return dice.roll_on(COWERS, [Modifier("shift", shift)], what="", rule="")

    throws = list(product(range(1, 5), repeat=2))
    expected = [read(*faces) for faces in throws]
    assert [roll(Typed(faces)) for faces in throws] == expected
    assert exact_odds(roll) == {outcome: Fraction(count, 16) for outcome, count in Counter(expected).items()}


def test_a_total_is_refused_where_doubles_matter():
    def rolled(row, *throws):
        return attempt(lambda dice: dice.roll_on(row, what="Fire", rule=""), throws)

    assert rolled(LONG, Total(4)).result == "4"
    assert rolled(LONG).wanted.totals
    assert "Doubles matter" in rolled(COWERS, Total(4)).fault
    assert not rolled(COWERS).wanted.totals
    assert [rolled(COWERS, 2).wanted.result(face) for face in (1, 2)] == ["3", "4!"]


def test_only_the_hyphens_of_words_become_spaces():
    assert (
        unhyphenated("1-3 no-effect, lose-1, 4-6-7, differential -1") == "1-3 no effect, lose 1, 4-6-7, differential -1"
    )
