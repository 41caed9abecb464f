import pytest

from tests.online.support import seated
from umpire import Refused, UmpireError
from umpire.online.dice_room import DiceRoom


@pytest.fixture
def room():
    return seated(DiceRoom.new("Bulge"), mail=True)


def test_c12_rolls_and_dice_are_numbered_and_both_players_are_sent_each(room):
    ann, bob = room.people
    rolls = room.roll(ann, "2d6", "Weather"), room.roll(bob, " 3 D 10", "Weather"), room.roll(ann, "d%", "Supply")
    assert [(roll.number, roll.first_die, roll.dice) for roll in rolls] == [
        (1, 1, "2d6"),
        (2, 3, "3d10"),
        (3, 6, "1d100"),
    ]
    assert rolls[1].faces == tuple(room.seal.face(thrown, 10) for thrown in (2, 3, 4))
    assert [(letter.to, letter.about) for letter in room.letters] == [(to, n) for n in (1, 2, 3) for to in (1, 2)]


def test_c12_asking_again_returns_the_same_roll(room):
    first = room.roll(room.people[0], "2d6", "Attack on Clervaux")
    assert (room.roll(room.people[0], "2D6", "attack  on clervaux "), room.rolls) == (first, [first])


@pytest.mark.parametrize(
    ("dice", "purpose", "words"),
    [
        ("2d6", " ", "purpose is empty"),
        ("2d6+1", "x", "modifiers in the purpose"),
        ("0d6", "x", "1 to 100 dice"),
        ("101d6", "x", "1 to 100 dice"),
        ("d1", "x", "2 to 1000 sides"),
        ("9" * 5000 + "d6", "x", "Cannot read"),
    ],
    ids=range(6),
)
def test_a_bad_request_uses_no_die(room, dice, purpose, words):
    with pytest.raises(UmpireError, match=words):
        room.roll(room.people[0], dice, purpose)
    assert room.rolls == []


def test_c11_nobody_rolls_before_all_phrases_are_in_or_after_the_secret_is_out(room):
    waiting = DiceRoom.new("Bulge")
    waiting.sit(waiting.people[0], "Ann", "one")
    room.close(room.people[1])
    for each, words in ((waiting, "everyone's phrase"), (room, "closed")):
        with pytest.raises(Refused, match=words):
            each.roll(each.people[0], "d6", "Weather")


def test_the_organizer_can_go_on_without_a_player_who_never_came():
    room = DiceRoom.new("Bulge", 3)
    for player, name in zip(room.people[::2], ("Ann", "Cy"), strict=True):
        room.sit(player, name, name)
    for role, by in (("2", "1"), ("3", "organizer")):
        with pytest.raises(Refused):
            room.remove_seat(role, by=by)
    room.remove_seat("2", by="organizer")
    assert room.roll(room.player("3"), "d6", "Weather").by == "Cy"
