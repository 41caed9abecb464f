"""Several real tables, and one clock."""

import pytest

from tests.odc.campaigns import force, plan, setup_of
from tests.table.phone import Phone
from umpire.game.table_game import new_table_game

TANKS = "Sherman", "Firefly", "Panther"


@pytest.fixture
def day(client, store):
    """A phone at each of two tables, with Blue to move, and an Operational Turn after the first turn."""
    sherman, firefly, panther = ({"type": name, "at": [9 * n, 9]} for n, name in enumerate(TANKS, 1))
    blue = [force("Troop", "Home", sherman, firefly), force("Screen", "Middle", sherman)]
    game = new_table_game(setup_of(plan(blue, [force("Zug", "Middle", panther)], interval=1)))
    address = f"/tables/{store.add(game)}"
    home, middle = Phone(client, address).tap("Home"), Phone(client, address).tap("Middle")
    middle.tap("Ready", "Ready")
    return home.open(home.address).tap("Ready"), middle.open(middle.address)


def test_the_clock_waits_for_the_last_table(day):
    home, middle = day
    home.tap("End Move/Fire", "End the half-turn")
    assert "when these have finished: Middle" in home["prompt"]
    middle.tap("End Move/Fire", "End Close Combat", "End the half-turn")
    assert "Turn 1 of 5 Red" in home.open(home.address)["clock"]


def test_a_table_cannot_undo_another_s_step(day):
    home, middle = day
    assert home.tap("Sherman A1", "Moved").find("Undo")
    assert not middle.open(middle.address).find("Undo")
    assert "Sherman A1" not in middle["log"]


def test_a_column_crosses_an_operational_turn_on_its_way_to_the_next_table(day):
    home, middle = day
    home.tap("Sherman A1", "Leave for Middle", "Firefly A2", "2 units off the table")
    home.tap("End Move/Fire", "End the half-turn", "All tables")
    assert "2 units from Home to Middle, due on turn 3" in home["sheet"]
    for _ in range(2):
        middle.tap("End Move/Fire", "End Close Combat", "End the half-turn")
    for turn in (2, 3):
        home.open(home.address).tap("Plan for Blue", "Issue the orders", "Plan for Red", "Issue the orders")
        home.roll(9, 1).tap("Blue first")
        assert f"Turn {turn} of 5" in middle.open(middle.address)["clock"]
        for _ in range(2 * (turn < 3)):
            middle.tap("End Move/Fire", "End Close Combat", "End the half-turn")
    assert middle.tap("Ready").find("Firefly A2 III-A came on")


def test_a_unit_is_put_on_another_table_by_hand(day):
    home, middle = day
    assert middle.tap("Correct by hand", "Sherman A1", "unharmed", "Back").find("Sherman A1")
    assert "(was at Home)" in middle["latest"]
    assert not home.open(home.address).find("Sherman A1")
