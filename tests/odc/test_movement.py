import pytest

from tests.odc.tabletop import Tabletop, box, strip, unit
from umpire import Refused
from umpire.rules.odc.actions import Dismount, Mount, Move, Order

GROUNDS = ("field", "light-woods", "heavy-woods", "village", "urban", "road", "hill", "marsh")
RATES = {
    "Panther": (15, 10, 0, 10, 0, 20, 10, 0),
    "Humber": (12, 8, 0, 10, 0, 25, 8, 0),
    "Infantry": (8, 6, 5, 6, 6, 10, 6, 4),
    "Pak 40": (4, 3, 0, 3, 3, 5, 3, 2),
}
RIVER = strip("river", [15, 0], [15, 60])


@pytest.mark.parametrize("name", RATES)
def test_o5_each_class_goes_its_rate_in_each_ground(name):
    units = [unit(name, 10, 3 + 6 * row) for row in range(len(GROUNDS))]
    table = Tabletop(units, [], [box(kind, 10.01, 6 * row, 60, 6 * row + 5) for row, kind in enumerate(GROUNDS)])
    for row, rate in enumerate(RATES[name]):
        with pytest.raises(Refused, match="too far" if rate else "cannot enter"):
            table.move(f"A{row + 1}", (10.03 + rate, 3 + 6 * row))
        if rate:
            table.move(f"A{row + 1}", (9.98 + rate, 3 + 6 * row))


def test_o5_a_move_in_stages_adds_up_exactly():
    table = Tabletop([unit("Panther", 10, 10)], [])
    table.move("A1", (15, 10))
    table.move("A1", (15, 15), (20, 15))
    assert table.spent("A1") == 1


def test_oh3_a_road_wins_and_otherwise_the_slowest():
    terrain = [box("hill", 0, 0, 50, 50), box("heavy-woods", 0, 0, 50, 50), strip("road", [0, 10], [50, 10])]
    table = Tabletop([unit("Panther", 10, 10), unit("Infantry", 10, 30)], [], terrain)
    table.move("A1", (20, 10))
    table.move("A2", (14, 30))
    assert (table.spent("A1"), table.spent("A2")) == (0.5, 0.8)


@pytest.mark.parametrize("terrain", [[RIVER], [RIVER, strip("road", [0, 10], [30, 10])], [box("lake", 14, 0, 16, 30)]])
def test_oh3_water_is_closed(terrain):
    with pytest.raises(Refused, match=r"bridge or a ford.*OH3"):
        Tabletop([unit("Infantry", 12, 10)], [], terrain).move("A1", (18, 10))


@pytest.mark.parametrize(
    ("terrain", "spent"),
    [
        ([RIVER, strip("bridge", [12, 10], [18, 10])], 0.3),
        ([RIVER, strip("ford", [14.5, 10], [15.5, 10])], 0.9),
        ([strip("fortification", [15, 0], [15, 10], [15, 30])], 0.9),
    ],
    ids=["bridge", "ford", "fortification"],
)
def test_o6_crossings(terrain, spent):
    table = Tabletop([unit("Panther", 12, 10)], [], terrain)
    table.move("A1", (15, 10), (18, 10))
    assert table.spent("A1") == spent


def test_o6_stopping_on_the_edge_of_a_fortification_does_not_dodge_its_cost():
    table = Tabletop([unit("Panther", 12, 10)], [], [strip("fortification", [15, 0], [15, 30], width=1)])
    table.move("A1", (14.5, 10))
    table.move("A1", (18, 10))
    assert table.spent("A1") == 0.9


def test_oh2_bases_pass_through_friends_but_not_enemies_and_never_overlap():
    table = Tabletop([unit("Panther", 10, 10), unit("Panther", 13, 10)], [unit("Sherman", 10, 14)])
    for goal, reason in (((10, 18), "pass through Sherman B1"), ((14.49, 10), "on top of"), ((-0.01, 10), "table")):
        with pytest.raises(Refused, match=f"{reason}.*OH2"):
            table.move("A1", goal)
    table.move("A1", (14.5, 10))


def test_a_column_moves_up_into_its_own_places():
    table = Tabletop([unit("Panther", 10, 10), unit("Panther", 13, 10)], [])
    with pytest.raises(Refused, match="on top of"):
        table.do(Move((Order("A1", ((1600, 1000),), 90), Order("A2", ((1600, 1100),), 90))))
    table.do(Move((Order("A1", ((1300, 1000),), 90), Order("A2", ((1600, 1000),), 90))))
    assert (table.at("A1"), table.at("A2")) == ((13, 10), (16, 10))


@pytest.fixture
def convoy():
    blue = [unit("SdKfz 251/1", 10, 10, carries="Infantry"), unit("Truck", 10, 20), unit("Pak 40", 12, 20)]
    return Tabletop(blue, [unit("Sherman", 25, 10)])


def test_oh7_a_load_has_no_more_move_left_than_its_carrier(convoy):
    convoy.move("A1", (13, 10))
    convoy.do(Dismount("A1", (1450, 1000)))
    assert (convoy.spent("A1"), convoy.spent("A2")) == (0.7, 0.7)


def test_o6_dismounting_needs_half_a_move(convoy):
    convoy.move("A1", (17.51, 10))
    with pytest.raises(Refused, match="O6"):
        convoy.do(Dismount("A1", (1751, 1150)))


def test_oh7_a_load_lands_touching_its_carrier(convoy):
    with pytest.raises(Refused, match="must be touching"):
        convoy.do(Dismount("A1", (1161, 1000)))


def test_oh7_a_gun_is_pushed_to_its_truck_and_towed(convoy):
    convoy.do(Mount("A4", "A3", ((1160, 2000),)))
    assert (convoy.spent("A4"), convoy.spent("A3"), convoy.battle.loads["A3"]) == (0.6, 0.5, "A4")
    convoy.move("A3", (16, 20))


@pytest.mark.parametrize(
    ("load", "carrier", "reason"), [("A4", "A1", "already carries"), ("A1", "A3", "cannot be carried")]
)
def test_oh7_a_transport_takes_one_stand(convoy, load, carrier, reason):
    with pytest.raises(Refused, match=reason):
        convoy.do(Mount(load, carrier))


def test_oh7_a_load_neither_fires_nor_is_fired_at(convoy):
    with pytest.raises(Refused, match="aboard"):
        convoy.fire("A2", "B1")
    convoy.end()
    with pytest.raises(Refused, match="aboard"):
        convoy.fire("B1", "A2")


@pytest.mark.parametrize(("face", "destroyed"), [(5, {"A1", "A2"}), (6, {"A1"})])
def test_oh7_a_load_is_lost_with_its_carrier_on_1_to_5(convoy, face, destroyed):
    convoy.end()
    convoy.fire("B1", "A1", 10, face)
    assert convoy.battle.destroyed == destroyed
    assert ("A2" in convoy.battle.poses) == (face == 6)


def test_o6_dismounting_does_not_hop_a_fortification():
    table = Tabletop([unit("Truck", 9.2, 10, carries="Infantry")], [], [strip("fortification", [10, 0], [10, 30])])
    with pytest.raises(Refused, match="across the edge of a fortification"):
        table.do(Dismount("A1", (1075, 1000)))
