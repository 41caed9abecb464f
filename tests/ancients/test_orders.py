"""A1 to A10: commanding and moving."""

import pytest

from tests.ancients.tabletop import BLUNDER, FAILED, OBEYED, Tabletop, pose, unit
from tests.odc.tabletop import box, kinds, strip
from umpire import Refused
from umpire.rules.ancients import actions as act

LINE = [unit("Infantry", 20 + 4.8 * n, 40) for n in range(3)]
TWO_COMMANDERS = {"commanders": ["general", "leader"]}


def lone(name="Infantry", terrain=(), **more):
    return Tabletop.of([unit(name, 20, 40)], terrain=terrain, **more)


def test_a1_a_unit_is_three_stands_in_line_or_in_column():
    table = lone()
    [infantry] = table.units("B1")
    assert (table.battle.blocks[infantry].width, table.battle.blocks[infantry].depth) == (480, 160)
    table.march("B1", pose(20, 40, column=True))
    assert (table.battle.blocks[infantry].width, table.battle.blocks[infantry].depth) == (160, 480)


def test_a2_each_side_has_its_phases_in_turn_and_the_scenario_says_who_is_first():
    table = lone(**{"moves-first": "red"})
    assert [(e.side, e.phase) for e in table.opening if e.kind == "phase-began"][:2] == [
        ("Blue", "set-up"),
        ("Red", "set-up"),
    ]
    phases = [(e.side, e.phase) for e in table.end()]
    assert phases == [("Red", "shooting"), ("Red", "melee"), ("Red", "end"), ("Blue", "arrivals"), ("Blue", "orders")]


def test_a3_one_roll_moves_a_brigade_and_each_further_order_is_harder():
    table = Tabletop.of(LINE)
    table.drag("B2 B1 B3", 24.8, 20, dice=(2, 3))
    assert [table.at(name)[1] for name in ("B1", "B2", "B3")] == [34, 34, 34]
    assert kinds(table.drag("B2 B1 B3", 24.8, 20, dice=(2, 3))) == ["commanded"]
    assert table.at("B2") == (24.8, 34)


def test_a3_a_failure_stops_that_commander_and_those_units_but_no_others():
    table = Tabletop.of(LINE, blue_has=TWO_COMMANDERS)
    table.march("B1", pose(20, 36), dice=FAILED)
    with pytest.raises(Refused, match="BC1 has failed a roll"):
        table.march("B2", pose(24.8, 36))
    with pytest.raises(Refused, match="order to Infantry B1 has failed"):
        table.march("B1", pose(20, 36), by="BC2")
    table.march("B2", pose(24.8, 36), by="BC2")
    table.next_turn()
    assert "moved" in kinds(table.march("B1", pose(20, 36)))


def test_a3_a_unit_takes_three_orders_at_most():
    table = lone()
    for y in (35, 30, 25):
        table.march("B1", pose(20, y))
    with pytest.raises(Refused, match="no more this turn"):
        table.march("B1", pose(20, 20))


@pytest.mark.parametrize(("xs", "cause"), [((10, 16.81), "not one brigade"), (range(5, 35, 5), "5 units at most")])
def test_a3_a_brigade_is_up_to_five_neighbors(xs, cause):
    table = Tabletop.of([unit("Infantry", x, 40) for x in xs])
    routes = tuple(act.Route(f"B{n}", (pose(x, 36),)) for n, x in enumerate(xs, 1))
    with pytest.raises(Refused, match=cause):
        table.do(act.March(routes, "BC1"), *OBEYED)


def test_a4_a_blunder_sends_the_brigade_back_and_stops_its_shooting():
    table = Tabletop.of([unit("Archers", 20, 40)], [unit("Infantry", 20, 31)])
    table.march("B1", pose(20, 38), dice=BLUNDER)
    assert table.at("B1") == (20, 43)
    assert "shot" not in kinds(table.end())


def test_a5_a_unit_near_the_enemy_moves_once_with_no_order():
    table = Tabletop.of(
        [unit("Infantry", 20, 40), unit("Infantry", 40, 40.01)], [unit("Infantry", x, 32.4) for x in (20, 40)]
    )
    with pytest.raises(Refused, match="no enemy within 6"):
        table.march("B2", pose(40, 39), by=None)
    table.march("B1", pose(20, 39), by=None)
    with pytest.raises(Refused, match="no more this turn"):
        table.march("B1", pose(20, 38))


def test_a6_a_commander_rides_once_and_distance_from_him_counts():
    table = lone()
    x, y = table.battle.posts["BC1"]
    with pytest.raises(Refused, match="15 at most"):
        table.do(act.Ride("BC1", (x + 1501, y)))
    table.do(act.Ride("BC1", (x + 1500, y)))
    with pytest.raises(Refused, match="once a turn"):
        table.do(act.Ride("BC1", (x, y)))
    assert table.march("B1", pose(20, 36), dice=(2, 3))[0].outcome == "failed"


def test_a6_a_commander_who_has_not_ridden_follows_the_last_brigade_that_he_ordered():
    table = lone()
    table.march("B1", pose(20, 34))
    table.end()
    assert table.battle.posts["BC1"] == (2000, 3560)


@pytest.mark.parametrize(
    ("name", "just", "too_far"),
    [
        ("Infantry", pose(20, 34), pose(20, 33.99)),
        ("Infantry", pose(24, 40, 90), pose(24.01, 40, 90)),
        ("Infantry", pose(23, 40), pose(23.01, 40)),
        ("Infantry", pose(20, 43), pose(20, 43.01)),
        ("Infantry", pose(24.24, 35.76), pose(24.24, 35.77)),
        ("Skirmishers", pose(28, 40, 90), pose(28.01, 40, 90)),
        ("Infantry", pose(24.5, 40, 90, True), pose(24.51, 40, 90, True)),
    ],
)
def test_a7_a8_moves_wheels_sidesteps_and_forming_column_are_paid_for(name, just, too_far):
    with pytest.raises(Refused, match="% of the move"):
        lone(name).march("B1", too_far)
    assert "moved" in kinds(lone(name).march("B1", just))


def test_a8_only_a_column_has_the_use_of_a_road():
    road = [strip("road", [20, 0], [20, 48])]
    line, column = lone(terrain=road), lone(terrain=road, blue_has={"column": True})
    for table in (line, column):
        table.drag("B1", 20, 10)
    assert (line.at("B1")[1], column.at("B1")[1]) == (pytest.approx(34, abs=0.1), pytest.approx(31, abs=0.1))


@pytest.mark.parametrize(
    ("name", "kind", "gone"),
    [
        ("Infantry", "light-woods", 3),
        ("Skirmishers", "light-woods", 8),
        ("Infantry", "village", 3),
        ("Infantry", "hill", 6),
        ("Infantry", "beach", 6),
    ],
)
def test_a9_each_class_has_its_rate_in_each_ground(name, kind, gone):
    table = lone(name, [box(kind, 0, 0, 72, 48)])
    table.drag("B1", 20, 10)
    assert 40 - table.at("B1")[1] == pytest.approx(gone, abs=0.1)


@pytest.mark.parametrize(("name", "kind"), [("Chariots", "light-woods"), ("Infantry", "lake")])
def test_a9_some_ground_is_closed(name, kind):
    with pytest.raises(Refused, match="closed to"):
        lone(name, [box(kind, 0, 0, 72, 38)]).march("B1", pose(20, 37))


def test_a10_friends_pass_through_but_do_not_end_on_each_other():
    table = Tabletop.of([unit("Infantry", 20, 40), unit("Infantry", 20, 37)])
    with pytest.raises(Refused, match="on top of Infantry B2"):
        table.march("B1", pose(20, 35.6))
    table.march("B1", pose(20, 35.4))


@pytest.mark.parametrize(
    ("leg", "cause"),
    [(pose(20, 30), "R1 is in the way"), (pose(20, 37.59), "only by charging"), (pose(20, 47.5, 180), "off the table")],
)
def test_a10_a_unit_keeps_off_the_enemy_and_on_the_table(leg, cause):
    with pytest.raises(Refused, match=cause):
        Tabletop.of([unit("Light cavalry", 20, 40)], [unit("Infantry", 23, 35)]).march("B1", leg)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (act.March((act.Route("R1", (pose(60, 5),)),), "BC1"), "not yours"),
        (act.March((act.Route("B9", (pose(20, 36),)),), "BC1"), "no unit 'B9'"),
        (act.March((act.Route("B1", (pose(20, 36),)),), "RC1"), "not here to give"),
        (act.March((act.Route("B1", (pose(20, 36),)),), "B1"), "no commander 'B1'"),
        (act.March((act.Route("B1", ()),), "BC1"), "somewhere to go"),
        (act.March((act.Route("B1", (pose(20, 36),)),) * 2, "BC1"), "listed twice"),
        (act.HideFords(("F1",)), "cannot be done in the Orders phase"),
    ],
)
def test_a_muddled_order_is_refused_with_its_cause(action, cause):
    with pytest.raises(Refused, match=cause):
        lone().do(action)
