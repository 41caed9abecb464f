"""OH11. On turn 1, at Middle, Red's Tigers destroy Blue's A1 and A2 and damage A3."""

import pytest

from tests.odc.campaigns import Day, force
from tests.odc.tabletop import unit
from umpire import Gesture, Refused
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import support

TROOP = force(
    "Troop",
    "Middle",
    unit("Sherman", 10, 5),
    unit("Infantry", 10, 10),
    unit("Sherman", 10, 15),
    unit("Sherman", 10, 20),
)
INFANTRY = force("Foot", "Middle", unit("Infantry", 8, 25), unit("Infantry", 8, 28))
RESERVE = {"name": "Reserve", "arrives": {"turn": 3}, "units": [{"type": "Truck", "carries": "Infantry"}]}
TIGERS = force("Tigers", "Middle", *(unit("Tiger", 35, y) for y in (5, 10, 15, 20)))
SUPPORT = {
    "replacements": 3,
    "batteries": [{"name": "Guns", "weight": "light"}],
    "air": [{"name": "Planes", "turns": [3]}],
}


def mauled(red=(), **more):
    today = Day([TROOP, INFANTRY, RESERVE], [TIGERS, *red], blue_has=SUPPORT, **{"turns": 7} | more)
    today.until(lambda state: state.side == "Red")
    for number, dice in enumerate([(10, 1), (10,), (6, 1)], 1):
        today.on("Middle", act.Fire(f"B{number}", f"A{number}"), *dice)
    return today.to_operations()


def test_oh11_both_sides_plan_at_once_and_in_secret():
    today = mauled()
    assert today.game.due == ("Blue", "Red")
    today.game.act("Blue", act.Operations(repairs=("A3",), assigns={"Guns": "Middle"}))
    assert (today.game.due, today.game.view("Red").plans, "A3" in today.state.books.damaged) == (
        ("Red",),
        {"Blue": None},
        True,
    )
    today.game.act("Red", act.Operations())
    assert "Assigned in secret: Guns to Middle." in today.story("Blue")
    assert not any("Guns" in line for line in today.story("Red") + today.story(None))
    assert today.game.view("Red").postings == {}


def test_oh11_replacements_repair_and_restore_units_and_the_rest_are_kept():
    today = mauled().operate(repairs=("A3",), restores=("A2",))
    books = today.state.books
    assert (books.damaged, books.destroyed, today.state.replacements["Blue"]) == (set(), {"A1"}, 1)
    assert today.game.seat(None).tallies()["Blue"].lost == 2
    assert today.to_turn(3).state.battles["Middle"].zones == {"A2": "From Home"}
    assert today.to_operations().state.replacements["Blue"] == 4


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"repairs": ("A3",), "restores": ("A1", "A2")}, "costs 4 replacement points, and you have 3"),
        ({"repairs": ("A4",)}, "not in need of repair"),
        ({"repairs": ("A1",)}, "not in need of repair"),
        ({"restores": ("A3",)}, "not destroyed"),
        ({"restores": ("A2", "A2")}, "listed twice"),
        ({"repairs": ("B1",)}, "not your unit"),
        ({"merges": {"Foot": "Troop"}}, "'Foot' is not a weak formation"),
        ({"merges": {"Troop": "Reserve"}}, "not a formation on its board"),
        ({"merges": {"Troop": "Foot"}, "restores": ("A2",)}, "which is being merged"),
        ({"assigns": {"Guns": "Tigers"}}, "not a board or formation"),
        ({"sends": {"Troop": "Home"}}, "not a reserve that is due"),
    ],
)
def test_oh11_a_plan_that_cannot_be_carried_out_is_refused(plan, message):
    with pytest.raises(Refused, match=message):
        mauled().game.act("Blue", act.Operations(**plan))


def test_oh11_a_formation_must_trace_friendly_boards_to_its_base():
    raiders = force("Raiders", "Home", unit("Tiger", 20, 5), unit("Tiger", 20, 15))
    today = mauled([raiders])
    with pytest.raises(Refused, match="trace friendly boards to your base"):
        today.game.act("Blue", act.Operations(repairs=("A3",)))
    assert "Cut off from your base, and so from replacements: Troop and Foot." in today.game.seat("Blue").prompt().text


def test_oh11_supply_reaches_an_enemy_board_next_to_a_friendly_one_and_no_farther():
    today = mauled(middle="Red")
    with pytest.raises(Refused, match=r"'Away' is not a board in supply\. There is Home and Middle"):
        today.game.act("Blue", act.Operations(sends={"Reserve": "Away"}))
    assert not today.operate(repairs=("A3",)).state.books.damaged


def test_oh11_a_weak_formation_merges_into_another_and_takes_its_battery_along():
    today = mauled().operate(merges={"troop": "foot"}, assigns={"Guns": "Troop"})
    books = today.state.books
    assert (books.formations["Blue", "Foot"].members, ("Blue", "Troop") in books.formations) == (
        ("A5", "A6", "A3", "A4"),
        False,
    )
    assert (books.formation_id(books.unit("A3")), today.state.postings["Blue", "Guns"]) == (("Blue", "Foot"), "Foot")


@pytest.mark.parametrize(
    ("sends", "board", "turn", "zone"),
    [({}, "Home", 3, "From the rear"), ({"Reserve": "Middle"}, "Middle", 5, "From Home")],
)
def test_oh11_scheduled_reinforcements_come_to_the_base_or_go_on_by_road(sends, board, turn, zone):
    battle = mauled().operate(sends=sends).to_turn(turn).state.battles[board]
    assert (battle.zones["A7"], battle.loads["A7"]) == (zone, "A8")


@pytest.mark.parametrize(("assigned", "on_call"), [("Middle", True), ("Troop", True), ("Home", False)])
def test_oh11_batteries_and_air_points_serve_the_board_or_formation_assigned(assigned, on_call):
    today = mauled().operate(assigns={"Guns": assigned, "Planes": assigned}).to_turn(3)
    middle = today.game.view("Blue").battles["Middle"]
    assert [support.on_call(middle.but(phase=phase)) for phase in ("artillery", "air")] == (
        [["Guns"], ["Planes"]] if on_call else [[], []]
    )


def test_the_form_opens_with_a_plan_that_can_be_issued_and_says_what_a_change_costs():
    today = mauled()
    seat = today.game.seat("Blue")
    (offer,) = seat.offers()
    assert sorted(blank.id for blank in offer.blanks) == sorted(
        [
            "send Reserve",
            "merge Troop",
            "assign Guns",
            "assign Planes",
            "refit A1",
            "refit A2",
            "refit A3",
        ]
    )
    dear = seat.preview(Gesture("plan", answers={"refit A1": "Restore", "refit A2": "Restore", "refit A3": "Repair"}))
    assert (dear.action, dear.text) == (None, "That costs 4 replacement points, and you have 3. (OH11)")
    today.game.act("Blue", seat.preview(Gesture("plan")).action)
    assert today.game.due == ("Red",)
