"""O19. A Sherman drives east past a Panther that looks north at it from 20 away."""

import pytest

from tests.odc.tabletop import Tabletop, box, kinds, on, unit
from umpire import Refused
from umpire.rules.odc import standing_orders
from umpire.rules.odc.actions import HoldFire, Mount, Move, OpportunityFire, Order, Overwatch, Watch
from umpire.rules.odc.ruleset import RULESET

PAST = (22, 20)
MISS = 1


def table_with(*red, blue=(), terrain=(), also=()):
    movers = list(blue) or [unit("Sherman", 10, 20)]
    return Tabletop(movers, list(red) or [unit("Panther", 16, 40)], terrain, **on("opportunity-fire", *also))


def ordered(order, **layout):
    """Red gives the order in its half of turn 1, and Blue opens turn 2."""
    table = table_with(**layout)
    table.end()
    table.do(Overwatch(("B1",), order))
    table.next_turn()
    return table


def shot_in(events):
    return next(event for event in events if event.kind == "fired")


def test_o19_is_off_unless_switched_on():
    table = Tabletop([unit("Sherman", 10, 20)], [unit("Panther", 16, 40)])
    assert kinds(table.move("A1", PAST)) == ["moved"]
    with pytest.raises(Refused, match="no opportunity fire"):
        table.do(Overwatch(("A1",), Watch("best")))


def test_o19_the_firers_player_is_asked_before_the_mover_has_moved():
    table = table_with()
    table.move("A1", PAST)
    assert (table.due, table.at("A1")) == (["Red"], (10, 20))
    table.do(HoldFire())
    assert (table.due, table.at("A1")) == (["Blue"], PAST)


def test_o19_a_kill_leaves_the_wreck_at_the_point_of_the_shot():
    table = table_with()
    table.move("A1", PAST)
    assert shot_in(table.do(OpportunityFire("B1", (1600, 2000)), 9, 1)).range == 2000
    assert table.battle.wrecks == (("A1", (1600, 2000)),)
    assert table.due == ["Blue"]


def test_o19_a_survivor_moves_on_and_pays_for_its_move_once():
    table = table_with()
    table.move("A1", PAST, facing=45)
    assert kinds(table.do(OpportunityFire("B1", (1600, 2000)), MISS)) == ["resumed", "moved", "fired", "moved"]
    assert (table.at("A1"), table.battle.poses["A1"].facing, table.spent("A1")) == (PAST, 45, 0.8)


def test_o19_the_mover_faces_the_way_that_it_is_going():
    table = table_with()
    table.move("A1", PAST, facing=180)
    save = shot_in(table.do(OpportunityFire("B1", (1600, 2000)), 6, 8)).steps[1]
    assert [modifier.name for modifier in save.modifiers] == ["flank or rear"]


def test_o19_a_unit_fires_once_a_phase_and_another_may_fire_farther_on():
    table = table_with(unit("Panther", 16, 40), unit("Panther", 20, 40))
    table.move("A1", PAST)
    table.do(OpportunityFire("B1", (1600, 2000)), MISS)
    assert (table.due, table.at("A1")) == (["Red"], (16, 20))
    with pytest.raises(Refused, match="already fired in this phase"):
        table.do(OpportunityFire("B1", (2000, 2000)))
    with pytest.raises(Refused, match="no shot at Sherman A1 there"):
        table.do(OpportunityFire("B2", (1200, 2000)))
    table.do(OpportunityFire("B2", (2000, 2000)), MISS)
    assert (table.due, table.at("A1")) == (["Blue"], PAST)


def test_o19_the_firer_has_minus_one_in_its_own_next_phase_only():
    table = table_with()
    table.move("A1", PAST)
    table.do(OpportunityFire("B1", (1600, 2000)), MISS)
    table.end()
    assert [str(m) for m in table.fire("B1", "A1", MISS).steps[0].modifiers] == ["-1 took opportunity fire"]
    table.next_turn("Red")
    assert table.fire("B1", "A1", MISS).steps[0].modifiers == ()


def test_o19_a_dash_between_two_woods_can_be_fired_at_only_in_the_gap():
    woods = [box("light-woods", 0, 28, 15, 32), box("light-woods", 17, 28, 40, 32)]
    table = table_with(terrain=woods)
    table.move("A1", PAST)
    with pytest.raises(Refused, match="in range and sight"):
        table.do(OpportunityFire("B1", (2100, 2000)))
    assert shot_in(table.do(OpportunityFire("B1", (1600, 2000)), MISS))


def test_o19_nobody_is_asked_without_a_shot():
    table = table_with(terrain=[box("light-woods", 0, 28, 40, 32)])
    assert kinds(table.move("A1", PAST)) == ["moved"]


def test_o19_holding_for_the_phase_asks_no_more_until_the_next():
    table = table_with()
    table.move("A1", (12, 20))
    table.do(HoldFire("phase"))
    assert kinds(table.move("A1", (14, 20))) == ["moved"]
    table.end()
    table.next_turn()
    table.move("A1", PAST)
    assert table.due == ["Red"]


@pytest.mark.parametrize(
    ("order", "stops_at"),
    [
        (Watch("hold"), None),
        (Watch("first"), (1000, 2000)),
        (Watch("best"), (1600, 2000)),
        (Watch("best", least=16), (1600, 2000)),
        (Watch("best", least=17), None),
        (Watch("first", least=16), (1600, 2000)),
        (Watch("best", "armor"), (1600, 2000)),
        (Watch("best", "vehicles"), (1600, 2000)),
        (Watch("best", "foot"), None),
    ],
    ids=str,
)
def test_o19_a_standing_order_answers_with_no_pause(order, stops_at):
    """Only at its nearest is the Sherman within 20, where a flank shot kills 16 times in 100."""
    table = ordered(order)
    table.move("A1", PAST, dice=(10, 1) if stops_at else ())
    assert table.due == ["Blue"]
    assert dict(table.battle.wrecks).get("A1") == stops_at


def test_o19_an_order_is_its_own_sides_secret():
    table = ordered(Watch("best"))
    assert (table.view("Red").watches, table.view("Blue").watches) == ({"B1": Watch("best")}, {})


def test_o19_an_order_given_when_asked_applies_to_that_mover():
    table = table_with()
    table.move("A1", PAST)
    assert shot_in(table.do(Overwatch(("B1",), Watch("best")), MISS)).range == 2000


@pytest.mark.parametrize(
    ("order", "answer"),
    [
        ("ask", None),
        ("hold", HoldFire()),
        ("first", OpportunityFire("B1", (1000, 2000))),
        ("best", OpportunityFire("B1", (1600, 2000))),
        ("kill-10", OpportunityFire("B1", (1600, 2000))),
        ("kill-20", HoldFire()),
        ("foot", HoldFire()),
    ],
)
def test_o19_a_players_standing_order_answers_for_units_with_none(order, answer):
    table = table_with()
    table.move("A1", PAST)
    assert standing_orders.answer(table.view("Red"), "Red", {"opportunity": order}) == answer


def test_o19_o20_a_hit_pins_the_mover_and_a_friend_bound_for_its_place_stops_short():
    table = table_with(blue=[unit("Sherman", 10, 20), unit("Sherman", 4, 20)], also=["suppression"])
    table.do(Move((Order("A1", ((2200, 2000),), 90), Order("A2", ((1600, 2000),), 90))))
    table.do(OpportunityFire("B1", (1600, 2000)), 6, 1)
    assert (table.at("A1"), table.at("A2")) == ((16, 20), (14.5, 20))


def test_o19_a_stand_shot_on_its_way_to_a_truck_does_not_mount():
    table = table_with(unit("MG", 12, 26), blue=[unit("Infantry", 10, 20), unit("Truck", 14, 20)])
    table.do(Mount("A1", "A2", ((1245, 2000),)))
    table.do(OpportunityFire("B1", (1100, 2000)), 9)
    assert (table.battle.loads, table.battle.destroyed) == ({}, {"A1"})


def test_o19_a_load_that_bails_out_of_a_moving_truck_goes_no_farther():
    table = table_with(blue=[unit("Truck", 10, 20, carries="Infantry")])
    table.move("A1", PAST)
    table.do(OpportunityFire("B1", (1600, 2000)), 9, 6)
    assert (table.at("A2"), table.spent("A2")) == ((16, 20), 1)


def test_o19_a_move_that_the_enemy_could_have_fired_at_cannot_be_undone():
    assert any(map(RULESET.reveals, table_with().move("A1", PAST)))
    assert any(map(RULESET.reveals, ordered(Watch("hold")).move("A1", PAST)))
    unseen = ordered(Watch("hold"), terrain=[box("light-woods", 0, 28, 40, 32)])
    assert not any(map(RULESET.reveals, unseen.move("A1", PAST)))


def test_o19_a_unit_leaves_its_place_before_another_ordered_with_it_takes_it():
    table = table_with(unit("Truck", 90, 50), blue=[unit("Sherman", 4, 20), unit("Sherman", 10, 20)])
    table.do(Move((Order("A1", ((1000, 2000),), 90), Order("A2", ((1600, 2000),), 90))))
    assert (table.at("A1"), table.at("A2")) == ((10, 20), (16, 20))
