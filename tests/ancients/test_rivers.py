"""E2, E3, ER5, ER6: getting over the river."""

import pytest

from tests.ancients.tabletop import RIVER, Tabletop, hits, pose, unit
from tests.odc.tabletop import kinds, strip
from umpire import Refused
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.battle import bouts
from umpire.rules.ancients.ruleset import RULESET

BRIDGE = strip("bridge", [50, 22.6], [50, 25.4])
FORDS = [strip("ford", [x - 0.5, 24], [x + 0.5, 24], width=4, name=name) for name, x in (("West", 10), ("East", 35))]
CROSS = act.Cross(("B1",))


def by_the_river(x, y=26.3, red=None, name="Infantry", **more):
    return Tabletop.of([unit(name, x, y)], red, [RIVER, BRIDGE, *FORDS], **more)


def test_e2_crossing_takes_three_turns_one_to_the_bank_one_in_the_water_and_one_at_half_rate():
    table = by_the_river(20, 30)
    with pytest.raises(Refused, match="must stop at the bank"):
        table.march("B1", pose(20, 25))
    table.drag("B1", 20, 10)
    assert table.at("B1") == (20, pytest.approx(26.3, abs=0.1))
    with pytest.raises(Refused, match="takes a whole turn"):
        table.do(CROSS)

    table.next_turn()
    table.do(CROSS)
    assert table.at("B1") == (20, pytest.approx(23.3, abs=0.02))
    with pytest.raises(Refused, match="no more this turn"):
        table.drag("B1", 20, 10)

    table.next_turn()
    table.drag("B1", 20, 10)
    assert table.at("B1") == (20, pytest.approx(20.3, abs=0.1))
    with pytest.raises(Refused, match="no more this turn"):
        table.drag("B1", 20, 10)


def test_e2_only_a_unit_at_the_bank_crosses():
    by_the_river(20, 27.3).do(CROSS)
    with pytest.raises(Refused, match="not at the bank"):
        by_the_river(20, 27.31).do(CROSS)


def test_e2_the_bank_has_the_advantage_whichever_side_charges():
    for charger, target, holder in (("R1", "B1", "attacker"), ("B1", "R1", "defender")):
        table = by_the_river(20, red=[unit("Infantry", 20, 21)])
        table.do(CROSS)
        table.end()
        if charger == "B1":
            table.end()
        table.charge(charger, target)
        assert bouts.bout_of(table.battle, table.battle.contacts[0]).bank == holder


def test_e2_an_attacker_beaten_off_the_bank_goes_back_through_the_water():
    table = by_the_river(10, red=[unit("Infantry", 10, 21.6)], name="Heavy cavalry")
    table.charge("B1", "R1")
    table.end(*hits(0, 6), *hits(1, 9))
    assert table.at("B1") == (10, 26.2)


def test_e3_a_ford_costs_half_a_move():
    with pytest.raises(Refused, match="101% of the move"):
        by_the_river(10, name="Light cavalry").march("B1", pose(10, 20.29))
    assert "moved" in kinds(by_the_river(10, name="Light cavalry").march("B1", pose(10, 20.3)))


def test_e3_walking_past_a_ford_costs_nothing():
    assert "moved" in kinds(
        Tabletop.of([unit("Infantry", 7, 25.8, 90)], None, [RIVER, *FORDS]).march("B1", pose(13, 25.8, 90))
    )


def test_a10_a_unit_does_not_wade_through_an_enemy():
    with pytest.raises(Refused, match="R1 is in the way"):
        by_the_river(20, 26.4, red=[unit("Infantry", 20, 24.7)]).do(CROSS)


def test_a8_a_bridge_takes_columns_only_and_a_line_dragged_over_it_forms_one():
    table = by_the_river(50)
    with pytest.raises(Refused, match="a bridge in column"):
        table.march("B1", pose(50, 22))
    table.drag("B1", 50, 15)
    assert (table.battle.poses["B1"].column, table.at("B1")[1] < 22.5) == (True, True)


def test_er5_in_a_flood_a_ford_is_an_ordinary_crossing_and_the_rest_is_closed():
    flood = {"flood": {"turn": 1}}
    with pytest.raises(Refused, match=r"\(ER5\)"):
        by_the_river(20, **flood).do(CROSS)
    table = by_the_river(10, **flood)
    with pytest.raises(Refused, match="stop at the bank"):
        table.march("B1", pose(10, 25))
    assert kinds(table.do(CROSS)) == ["moved"]
    assert "moved" in kinds(by_the_river(50, **flood).drag("B1", 50, 15))


def test_er5_a_flood_by_chance_is_rolled_for_as_each_turn_begins_until_it_comes():
    table = by_the_river(10, flood={"turn": 2, "roll": 6})
    for faces, is_flooded in (([5], False), ([6], True), ([], True)):
        table.end()
        table.end(*faces)
        assert table.battle.is_flooded == is_flooded


def hidden(knows, real, **more):
    table = by_the_river(10, 31, **{"hidden-fords": {"knows": knows, "real": 1}}, **more)
    table.do(act.HideFords((real,)))
    return table


@pytest.mark.parametrize(("real", "is_found"), [("West", True), ("East", False)])
def test_er6_a_ford_is_deep_water_until_a_unit_stands_by_it_and_looks(real, is_found):
    table = hidden("Red", real)
    with pytest.raises(Refused, match="stop at the bank"):
        table.march("B1", pose(10, 25.2))
    assert [(e.ford, e.is_real) for e in table.drag("B1", 10, 10) if e.kind == "ford-tried"] == [("West", is_found)]
    assert (table.battle.closed_fords("Blue") == {"East"}) == is_found


def test_er5_er6_in_a_flood_a_false_ford_is_no_way_over():
    table = hidden("Red", "East", flood={"turn": 1})
    table.drag("B1", 10, 10)
    table.next_turn()
    with pytest.raises(Refused, match="not at the bank of a river that it can cross"):
        table.do(CROSS)


def test_er6_the_side_that_knows_a_ford_gives_it_away_by_using_it():
    table = hidden("Blue", "West", name="Light cavalry")
    assert RULESET.view(table.battle, "Red").real_fords == set()
    table.march("B1", pose(10, 25.2))
    assert RULESET.view(table.battle, "Red").real_fords == {"West"}


def test_er6_nothing_that_the_searcher_is_sent_depends_on_the_choice():
    west, east = (hidden("Red", real).battle for real in ("West", "East"))
    assert west != east
    assert RULESET.view(west, "Blue") == RULESET.view(east, "Blue") == RULESET.view(east, None)
    assert RULESET.view(west, "Red") == west


@pytest.mark.parametrize("real", [(), ("West", "East"), ("North",)])
def test_er6_just_the_stated_number_of_fords_are_real(real):
    with pytest.raises(Refused, match="Choose 1 ford from West and East"):
        by_the_river(10, **{"hidden-fords": {"knows": "Red", "real": 1}}).do(act.HideFords(real))
