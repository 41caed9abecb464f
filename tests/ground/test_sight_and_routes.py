import pytest
from shapely import Point, Polygon

from tests.odc.tabletop import box, strip
from umpire.ground.crowds import Crowd
from umpire.ground.measure import point
from umpire.ground.outlines import hidden_outline, reach_outline
from umpire.ground.routes import MOST_NODES, Grid, as_far_as
from umpire.ground.table import CLOSED, NOBODY, WHOLE_MOVE, Going, SightLimits, Table
from umpire.ground.terrain import TablePlan

WOOD = box("light-woods", 10, 10, 20, 20)
HILL = box("hill", 30, 10, 40, 20)
RIDGE = {**HILL, "crest": [[35, 10], [35, 20]]}
GOING = Going(lambda kinds: 20 if kinds & {"road", "bridge"} else 0 if "river" in kinds else 5 if kinds else 10, {})


def table(*terrain, size=(60, 40)):
    return Table(TablePlan(size=size, terrain=terrain), SightLimits(200, 400, 100, 400))


@pytest.mark.parametrize(
    ("terrain", "a", "b", "seen"),
    [
        ([WOOD], (0, 15), (12, 15), True),
        ([WOOD], (0, 15), (12.01, 15), False),
        ([WOOD], (12, 15), (16, 15), True),
        ([WOOD], (12, 15), (16.01, 15), False),
        ([WOOD], (0, 10), (25, 10), True),  # along an edge
        ([WOOD], (5, 15), (15, 5), True),  # past a corner
        ([WOOD], (5, 15.01), (15, 5), False),
        ([WOOD], (10, 11), (12, 9), True),  # from the edge, which is inside
        ([HILL], (25, 15), (45, 15), False),
        ([HILL], (25, 15), (40, 15), True),
        ([RIDGE], (25, 15), (36, 15), True),
        ([RIDGE], (25, 15), (36.01, 15), False),
        ([WOOD, HILL], (32, 15), (5.99, 15), True),
        ([WOOD, HILL], (32, 15), (6, 15), False),
        ([WOOD, HILL], (32, 15), (17, 15), False),  # a hill does not see deeper into a wood
        ([HILL, box("village", 33, 12, 36, 18)], (39, 15), (0, 15), False),  # nor over a village on itself
        ([WOOD, HILL, box("hill", 5, 10, 9, 20)], (32, 15), (8, 15), True),
    ],
)
def test_oh4(terrain, a, b, seen):
    ground = table(*terrain)
    assert ground.sees(point(a), point(b)) == ground.sees(point(b), point(a)) == seen


def test_a_route_over_open_ground_is_one_straight_leg():
    assert Grid(table()).route((123, 456), (3333, 2001), GOING) == [(3333, 2001)]


def test_a_route_finds_the_bridge_and_is_nearly_the_best():
    ground = table(strip("river", [30, -5], [30, 45]), strip("bridge", [29, 30], [31, 30]))
    start, goal = (2000, 1000), (4000, 1000)
    by_hand = ground.cost([start, (2890, 2900), (3110, 2900), goal], GOING)
    assert ground.cost([start, *Grid(ground).route(start, goal, GOING)], GOING) < by_hand * 1.03 < CLOSED


def test_a_route_takes_a_road_that_is_quicker():
    ground = table(strip("road", [0, 13], [60, 13]))
    start, goal = (500, 1000), (5500, 1000)
    assert ground.cost([start, *Grid(ground).route(start, goal, GOING)], GOING) < 3 * WHOLE_MOVE


def test_a_route_goes_round_a_base():
    ground, others = table(), Crowd({0: (1500, 1000)}).bases(150)
    path = [(1000, 1000), *Grid(ground).route((1000, 1000), (2000, 1000), GOING, others)]
    assert WHOLE_MOVE < ground.cost(path, GOING, others) < 1.1 * WHOLE_MOVE


def test_there_is_no_route_across_an_unbridged_river():
    assert Grid(table(strip("river", [30, -5], [30, 45]))).route((2000, 1000), (4000, 1000), GOING) is None


def test_a_path_is_cut_where_the_move_runs_out():
    assert as_far_as(table(WOOD), [(400, 1500), (800, 1500), (3000, 1500)], GOING, WHOLE_MOVE)[-1] == (1200, 1500)


def test_the_reach_outline_is_a_circle_in_the_open():
    (ring,) = reach_outline(Grid(table()), (3033, 2021), GOING, WHOLE_MOVE, NOBODY)
    assert [Point(at).distance(Point(3033, 2021)) for at in ring] == pytest.approx([1000] * len(ring), abs=10)


def test_the_hidden_outline_is_the_shadow_of_a_wood():
    (ring,) = hidden_outline(Grid(table(WOOD)), (0, 1500))
    assert [Polygon(ring).covers(Point(x, 1500)) for x in (500, 1150, 1300, 5000)] == [False, False, True, True]


def test_the_largest_table_has_a_coarser_grid():
    assert len(Grid(table(size=(400, 400))).nodes) < 1.05 * MOST_NODES
