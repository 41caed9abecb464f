"""E1 and E4 to E13: the two scenarios are as printed."""

from collections import Counter

import pytest
import shapely

import umpire
from tests.ancients.tabletop import Tabletop, hits, pose, unit
from tests.odc.tabletop import box
from umpire import Refused
from umpire.core.dice import Seeded
from umpire.ground.measure import ahead
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.battle import orders, placing
from umpire.rules.ancients.battle.going import shelter_of
from umpire.rules.ancients.ruleset import RULESET

LEVY = 3, 1
"""The dice for one of Blue's reinforcements in 46."""


def scenario(number, *variants):
    return umpire.load_scenario(f"ancients/engagement-{number}", dict.fromkeys(variants, "on")).scenario


def troops(formation):
    return Counter(line.type for line in formation.units for _ in range(line.count))


def area(zone):
    return shapely.Polygon(zone.area)


def ground(scenario, kind):
    return shapely.union_all(
        [
            shapely.Polygon([(x / 100, y / 100) for x, y in ring])
            for f in scenario.table.terrain
            if f.kind == kind
            for ring in f.polygons()
        ]
    )


def objective(scenario, start):
    return next(shapely.Point(o.at) for o in scenario.objectives if o.name.startswith(start))


def play_half(table, *faces):
    """Everyone comes on and nobody moves. `faces` are for the arrivals that follow."""
    to_orders(table)
    table.put(spent=frozenset(table.battle.poses))
    return table.end(*faces)


def to_orders(table):
    while table.battle.phase != "orders":
        table.place_all()
        table.end()
    return table


def begun(number, *variants, die=1):
    return to_orders(Tabletop.engagement(number, *variants, dice=[die]))


def on_the_table(table, side):
    return len(table.battle.troops[side])


def ending(number, *held, turn=12):
    """Blue ends a turn, with Red in control of these objectives."""
    table = begun(number)
    names = [o.name for o in table.setup.scenario.objectives]
    holders = {name: "Red" if name.startswith(held) else "Blue" for name in names}
    table.put(turn=turn, side="Blue", phase="end", poses={}, holders=holders)
    events = RULESET.proceed(table.battle, Seeded(""))
    return next(((e.result.winner, e.result.level) for e in events if e.kind == "ended"), None)


@pytest.mark.parametrize("number", [45, 46])
def test_e1_twelve_turns_on_six_feet_by_four_with_gentle_hills_and_light_cover(number):
    played = scenario(number)
    kinds = {feature.kind for feature in played.table.terrain}
    assert (played.turns, played.table.size) == (12, (72, 48))
    assert {"hill", "light-woods", "village"} <= kinds
    assert [shelter_of(frozenset([kind])) for kind in ("hill", "light-woods", "village")] == ["open", "cover", "cover"]
    assert ending(number, turn=11) is None


def test_er1_control_goes_to_the_last_side_there_with_no_enemy_within_4():
    def captures(enemy_at):
        objectives = [{"name": "Mill", "at": [20, 30], "radius": 3, "held-by": "Red"}]
        table = Tabletop.of([unit("Infantry", 20, 38)], [unit("Infantry", 20, enemy_at)], objectives=objectives)
        table.march("B1", pose(20, 33.8))
        table.march("B1", pose(20, 36))
        return table.battle.holders["Mill"]

    assert (captures(22.2), captures(22.19)) == ("Red", "Blue")
    assert {o.held_by for number in (45, 46) for o in scenario(number).objectives} == {"Blue"}


def test_e3_the_river_of_45_has_a_bridge_and_two_fords_with_the_town_beyond_it():
    played = scenario(45)
    river = ground(played, "river")
    assert [ford.name for ford in played.fords] == ["F1", "F2"]
    assert objective(played, "Bridge").within(river & ground(played, "bridge"))
    assert objective(played, "Town").y > river.bounds[3]


def test_e4_red_has_seventeen_units_and_brings_on_any_4_then_8_then_the_rest():
    [army] = scenario(45).sides[1].formations
    assert troops(army) == {"Infantry": 8, "Archers": 4, "Skirmishers": 2, "Heavy cavalry": 2, "Light cavalry": 1}
    table = Tabletop.engagement(45, dice=[6])
    table.place_all()
    table.end()

    def place(*units):
        return act.Place(tuple(act.Placement(name, pose(3 + 16.5 * n, 1, 180)) for n, name in enumerate(units)))

    with pytest.raises(Refused, match="still has units to place"):
        table.end()
    with pytest.raises(Refused, match="Only 4 more units"):
        table.do(place("R17", "R15", "R13", "R9", "R1"))
    with pytest.raises(Refused, match="inside its zone"):
        table.do(act.Place((act.Placement("R1", pose(36, 8, 180)),)))
    table.do(place("R17", "R15", "R13", "R9"))
    counts = []
    for _ in range(4):
        counts.append(on_the_table(to_orders(table), "Red"))
        play_half(table)
        play_half(table)
    assert counts == [4, 12, 17, 17]


def test_e5_blue_has_four_groups_with_one_over_the_river_and_one_in_column_on_the_road():
    played = scenario(45)
    groups = played.sides[0].formations
    assert list(map(troops, groups)) == [
        {"Infantry": 2},
        {"Infantry": 2, "Archers": 1, "Skirmishers": 1},
        {"Infantry": 2, "Archers": 2},
        {"Heavy cavalry": 1, "Light cavalry": 1},
    ]
    vanguard, bridge = played.zone_named(groups[0].zone), objective(played, "Bridge")
    marker = area(vanguard).centroid
    assert all(marker.distance(shapely.Point(corner)) == pytest.approx(6, abs=0.1) for corner in vanguard.area)
    assert marker.y < bridge.y
    assert groups[1].column
    assert all(ground(played, "road").contains(shapely.Point(u.at)) and u.at[1] > bridge.y for u in groups[1].units)


def test_e5_group_3_cannot_move_on_turn_1():
    table = begun(45, die=6)
    play_half(table)
    reserve = table.units("B7 B8 B9 B10")
    assert all("before turn 2" in str(orders.cannot_move(table.battle, each)) for each in reserve)
    play_half(table)
    play_half(table)
    assert not any(orders.cannot_move(table.battle, each) for each in reserve)


@pytest.mark.parametrize(("die", "turn"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_e5_group_4_arrives_by_a_die_rolled_before_play(die, turn):
    table = begun(45, die=die)
    for _ in range(6):
        play_half(table)
    assert (table.battle.timetable.entered["B11"], table.battle.timetable.entered["B12"]) == (turn, turn)


@pytest.mark.parametrize(
    ("held", "result"),
    [
        (("Bridge", "Town"), ("Red", "Major victory")),
        (("Bridge",), ("Red", "Minor victory")),
        (("Town",), ("Blue", "Victory")),
        ((), ("Blue", "Victory")),
    ],
)
def test_e6_er2_red_needs_the_bridge_at_the_end_and_the_town_makes_it_major(held, result):
    assert ending(45, *held) == result
    assert ending(45, *held, turn=11) is None


def test_e7_the_variants_of_45():
    assert begun(45, "flood").battle.is_flooded
    assert scenario(45, "chance-of-flood").flood.roll == 6
    assert Tabletop.engagement(45, "hidden-fords", dice=[1]).battle.phase == "fords"
    assert (len(scenario(45, "hidden-fords").fords), scenario(45, "hidden-fords").hidden_fords.real) == (4, 2)


@pytest.mark.parametrize("number", [45, 46])
def test_e7_e13_larger_forces_add_a_command_to_each_side_and_muskets_bring_guns(number):
    for printed, larger in zip(scenario(number).sides, scenario(number, "larger-forces").sides, strict=True):
        assert larger.formations[:-1] == printed.formations
        assert larger.formations[-1].commanders
    for side in scenario(number, "horse-and-musket", "larger-forces").sides:
        types = {name for f in side.formations for line in f.units for name in (line.type, *line.type_by_die)}
        assert types & {"Musketeers", "Guns", "Infantry", "Archers"} == {"Musketeers", "Guns"}


def test_er3_the_objectives_of_46_are_the_bridge_the_junction_and_the_fort_on_its_hill():
    played = scenario(46)
    assert objective(played, "A").within(ground(played, "bridge"))
    assert objective(played, "A").distance(ground(played, "marsh")) < 10
    assert objective(played, "B").within(ground(played, "road"))
    assert objective(played, "C").within(ground(played, "fort") & ground(played, "hill"))


def test_e8_the_marsh_is_very_slow_and_the_fort_can_be_stormed():
    table = Tabletop.of([unit("Infantry", 20, 40)], terrain=[box("marsh", 0, 0, 72, 48)])
    table.drag("B1", 20, 10)
    assert table.at("B1") == (20, pytest.approx(38.5, abs=0.1))

    table = Tabletop.of([unit("Infantry", 20, 35)], [unit("Infantry", 20, 30)], [box("fort", 17, 28, 23, 31)])
    table.charge("B1", "R1")
    table.end(5, 5, 4, 4, 4, 4, *hits(1, 7))
    assert (table.at("B1"), table.at("R1"), table.stands("R1")) == ((20, 30), (20, 27), 3)


def test_e9_red_lands_a_group_a_turn_on_the_beach():
    played, table = scenario(46), begun(46)
    groups, foot = played.sides[1].formations, {"Infantry": 3, "Archers": 1, "Skirmishers": 1}
    assert list(map(troops, groups)) == [foot, foot, {"Medium cavalry": 2, "Infantry": 2}]
    assert all(area(played.zone_named(group.zone)).within(ground(played, "beach")) for group in groups)
    counts = [on_the_table(table, "Red")]
    for faces in ((), LEVY):
        play_half(table, *faces)
        play_half(table)
        counts.append(on_the_table(to_orders(table), "Red"))
    assert counts == [5, 10, 14]


def test_e9_a_unit_has_half_a_move_on_the_turn_that_it_lands():
    table = begun(46)

    def forward(length, by):
        start = table.battle.poses["R1"]
        table.march("R1", act.Pose(ahead(start.at, start.facing, length), start.facing), by=by)

    table.put(poses={"R1": table.battle.poses["R1"], "B1": table.battle.poses["B1"]})
    with pytest.raises(Refused, match="it has 50%"):
        forward(301, None)
    forward(300, None)
    with pytest.raises(Refused, match="no more this turn"):
        forward(100, "RC1")


def test_e10_blue_holds_the_fort_the_town_and_the_bridge():
    played = scenario(46)
    fort, town, bridge, patrol, _ = played.sides[0].formations
    assert list(map(troops, (fort, town, bridge, patrol))) == [
        {"Infantry": 1, "Archers": 1},
        {"Infantry": 1, "Skirmishers": 1},
        {"Infantry": 1},
        {"Medium cavalry": 1},
    ]
    assert area(played.zone_named(fort.zone)).within(ground(played, "fort"))
    assert area(played.zone_named(town.zone)).within(ground(played, "village"))
    assert area(played.zone_named(bridge.zone)).contains(objective(played, "A"))


@pytest.mark.parametrize(("die", "place"), list(enumerate("CCBBAA", 1)))
def test_e10_the_patrol_is_placed_by_a_die(die, place):
    table = Tabletop.engagement(46, dice=[die])
    [patrol] = table.units("B6")
    assert area(placing.zone_of(table.battle, patrol.group)).contains(objective(table.setup.scenario, place))


def test_e10_er4_the_garrison_stands_on_turn_1_and_then_keeps_within_6_of_the_town():
    played, table = scenario(46), begun(46)
    kept = area(played.zone_named(played.sides[0].formations[1].keeps_to))
    within_6 = ground(played, "village").buffer(6) & shapely.box(0, 0, 72, 48)
    assert (kept & shapely.box(0, 0, 72, 48)).hausdorff_distance(within_6) < 0.5
    play_half(table)
    with pytest.raises(Refused, match="before turn 2"):
        table.drag("B4", 70, table.at("B4")[1])
    play_half(table)
    play_half(table, *LEVY)
    to_orders(table)
    with pytest.raises(Refused, match="may not leave the zone"):
        [table.drag("B4", 70, table.at("B4")[1]) for _ in range(4)]
    assert kept.exterior.distance(shapely.Point(table.at("B4"))) < 0.6


def test_e11_blue_rolls_for_one_unit_and_its_road_on_each_of_turns_2_to_7():
    table, called = begun(46), []
    for turn in range(1, 9):
        events = play_half(table, *[turn - 1] * 2 * (2 <= turn <= 7))
        called += [(turn, *e.types.values(), e.zone) for e in events if e.kind == "called"]
        play_half(table)
    town, bridge = dict.fromkeys(table.setup.scenario.sides[0].formations[-1].zone_by_die)
    types = "Medium cavalry", "Skirmishers", "Infantry", "Infantry", "Infantry", "Archers"
    assert called == list(zip(range(2, 8), types, [town] * 3 + [bridge] * 3, strict=True))
    assert ("behind the town" in town, "near the bridge" in bridge, on_the_table(table, "Blue")) == (True, True, 12)


@pytest.mark.parametrize(
    ("held", "early", "at_the_end"),
    [("ABC", ("Red", "Victory"), ("Red", "Victory")), ("AC", None, (None, "Draw")), ("B", None, ("Blue", "Victory"))],
)
def test_e12_three_objectives_win_at_the_end_of_any_turn_and_two_draw(held, early, at_the_end):
    assert (ending(46, *held, turn=4), ending(46, *held)) == (early, at_the_end)


def test_e12_blue_has_its_half_of_the_turn_to_take_one_back():
    table = begun(46)
    table.put(
        poses={"R1": table.battle.poses["R1"], "B3": table.battle.poses["B3"]},
        holders=dict.fromkeys(table.battle.holders, "Red"),
    )
    play_half(table)
    assert table.battle.result is None
    play_half(table)
    assert table.battle.result.winner == "Red"


@pytest.mark.parametrize(("faces", "zone"), [((2,), None), ((3, 1), "west"), ((3, 2), "the beach"), ((6, 6), "east")])
def test_e13_weather_delays_the_boats_or_lands_them_elsewhere(faces, zone):
    table = Tabletop.engagement(46, "weather", dice=[1])
    table.place_all()
    [called] = [event for event in table.end(*faces) if event.kind == "called"]
    assert (called.count, zone in called.zone.lower()) == (5, True) if zone else called.count == 0


def test_e13_grouped_reinforcements_come_three_at_a_time_by_one_road():
    table, called = begun(46, "grouped-reinforcements"), []
    for turn in range(1, 8):
        called += [(turn, e.count) for e in play_half(table, *[3] * 4 * (turn in (3, 6))) if e.kind == "called"]
        play_half(table)
    assert called == [(3, 3), (6, 3)]
