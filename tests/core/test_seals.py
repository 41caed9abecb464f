from collections import Counter
from dataclasses import replace

import pytest

from umpire.core.seals import DRAWS, Seal, fair_face

SEAL = Seal("", "5" * 64, ("first", "second phrase"))


def test_c11_a_die_is_what_openssl_gives():
    r"""From `printf 'first\nsecond phrase\n1' | openssl dgst -sha256 -hmac SECRET`."""
    assert SEAL.face(0, 1000) == 0x49B011C9 % 1000 + 1


def test_c11_a_new_seal_commits_to_its_own_secret():
    first, second = Seal.new(), Seal.new()
    assert first.is_whole
    assert not replace(first, secret=second.secret).is_whole
    assert first.secret not in repr(first)


@pytest.mark.parametrize("change", [{"secret": "6" * 64}, {"phrases": ("first", "other")}, {"phrases": ("first",)}])
def test_c11_the_secret_and_every_phrase_count(change):
    assert [SEAL.face(n, 10) for n in range(20)] != [replace(SEAL, **change).face(n, 10) for n in range(20)]


def test_c11_draws_that_would_bias_a_die_are_passed_over():
    last_fair = DRAWS - DRAWS % 10 - 1
    assert fair_face(iter([last_fair]), 10) == 10
    assert fair_face(iter([last_fair + 1, DRAWS - 1, 2]), 10) == 3


def test_sealed_dice_are_even():
    counts = Counter(SEAL.face(number, 10) for number in range(20_000))
    assert sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 11)) < 27.9  # chi-square at 0.1%
