import random
from collections import Counter

import pytest

from umpire.club.games import POINTS, Played
from umpire.club.swiss import NoPairing, Pairing, pair
from umpire.core.errors import UmpireError


def played(pairs, *sides):
    return [Played(winner, loser, "win", None, None, *sides) for winner, loser in pairs.split()]


def test_the_top_half_meets_the_bottom_half_and_the_last_seed_rests():
    assert pair("ABCDEFG", []) == Pairing([("A", "D"), ("B", "E"), ("C", "F")], "G")
    assert pair("ABCDEFGH", played("AE BF CG DH")).pairs == [("A", "C"), ("B", "D"), ("E", "G"), ("F", "H")]


def test_a_player_who_always_loses_has_only_one_bye():
    games, byes = [], []
    for _ in range(3):
        pairing = pair("ABCDE", games)
        games += [Played(*sorted(names), "win") for names in pairing.pairs] + [Played(pairing.bye, "", "bye")]
        byes.append(pairing.bye)
    assert len(set(byes)) == 3


def test_the_last_round_of_four_is_forced_and_then_there_is_none():
    assert pair("ABCD", played("AB CD AC BD")).pairs == [("A", "D"), ("B", "C")]
    with pytest.raises(NoPairing, match="Everyone has met"):
        pair("ABCD", played("AB CD AC BD AD BC"))
    with pytest.raises(NoPairing, match="'A' has met everyone"):
        pair("ABCD", played("AB AC AD"))


def test_a_withdrawal_leaves_one_game_and_a_bye():
    assert pair("ABC", played("AB CD")) == Pairing([("A", "C")], "B")


def test_the_first_name_is_due_the_first_side():
    games = [*played("AB", "Allies", "Axis"), *played("CD", "axis", "Allied")]
    assert pair("ABCD", games).pairs == [("C", "A"), ("B", "D")]
    assert pair("ABCD", games, first_side="Axis").pairs == [("A", "C"), ("D", "B")]


def test_fields_of_no_use():
    assert (pair([], []), pair(["A"], [])) == (Pairing([], None), Pairing([], "A"))
    with pytest.raises(UmpireError, match="twice"):
        pair("ABA", [])
    with pytest.raises(UmpireError, match="at most 1,024"):
        pair(list(map(str, range(1025))), [])


def every_pairing(names):
    if not names:
        yield []
    for other in names[1:]:
        for rest in every_pairing([name for name in names[1:] if name != other]):
            yield [(names[0], other), *rest]


def faults(pairs, games):
    """In the rule's order, with the best choice of sides. The opponent '' is the bye."""
    score, surplus = Counter(), Counter()
    for game in games:
        score.update(dict(zip((game.p1, game.p2), POINTS[game.outcome], strict=True)))
        surplus.update({game.p1: 1, game.p2: -1} if game.p2 else {})
    bye = next((a for a, b in pairs if not b), None)
    boards = [sorted(names, key=surplus.__getitem__) for names in pairs if names[1]]
    return (
        sum({game.p1, game.p2} == set(names) for game in games for names in boards),
        sum(game.p1 == bye and not game.p2 for game in games),
        score[bye],
        sum((score[a] - score[b]) ** 2 for a, b in boards),
        surplus[bye] ** 2 + sum((surplus[a] + 1) ** 2 + (surplus[b] - 1) ** 2 for a, b in boards),
    )


@pytest.mark.parametrize("size", range(3, 10))
def test_no_pairing_is_better(size):
    chance = random.Random(size)
    for _ in range(200 // size):
        names, games = list("ABCDEFGHI"[:size]), []
        for _ in range(chance.randrange(size)):
            order = chance.sample(names, size)
            games += [Played(order.pop(), "", "bye")] if size % 2 else []
            for a, b in zip(order[::2], order[1::2], strict=True):
                games.append(Played(a, b, chance.choice(["win", "lost", "draw"]), p1_side="Red", p2_side="Blue"))
        best = min(faults(pairs, games) for pairs in every_pairing(names + [""] * (size % 2)))
        if best[0]:
            with pytest.raises(NoPairing):
                pair(names, games)
        else:
            pairing = pair(names, games)
            assert faults(pairing.pairs + [(pairing.bye, "")] * (size % 2), games) == best


def test_a_large_field_is_paired_the_same_way_each_time():
    chance, names, games = random.Random(1), list(map(str, range(65))), []
    for _ in range(6):
        pairing = pair(names, games)
        assert pair(names, games) == pairing
        assert sorted([pairing.bye, *(name for board in pairing.pairs for name in board)]) == sorted(names)
        games += [Played(a, b, chance.choice(["win", "lost"]), None, None, "Red", "Blue") for a, b in pairing.pairs]
        games.append(Played(pairing.bye, "", "bye"))
