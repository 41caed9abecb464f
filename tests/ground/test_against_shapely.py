"""The kernels against a slow, obvious oracle. Coarse coordinates put many points exactly on edges and corners."""

from fractions import Fraction
from itertools import combinations, pairwise
from random import Random

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import LineString, Point, Polygon

from umpire.game.catalog import load_scenario
from umpire.ground.crowds import Crowd
from umpire.ground.measure import Template, distance
from umpire.ground.routes import Grid
from umpire.ground.table import CLOSED, SCREENS, WHOLE_MOVE, Going, SightLimits, Table
from umpire.ground.terrain import TablePlan

LIMITS = SightLimits(into=200, inside=400, near_crest=100, shadow=400)
RATES = {"light-woods": 10, "village": 6, "hill": 8, "heavy-woods": 5}
GOING = Going(lambda kinds: min((RATES[kind] for kind in kinds if kind in RATES), default=15), {})
EXACT = 1e-6

coordinates = st.integers(0, 40_000)
points = st.tuples(coordinates, coordinates)


def random_table(chance):
    terrain = []
    while len(terrain) < 7:
        x, y = chance.randrange(22), chance.randrange(22)
        area = [(x + chance.randrange(9), y + chance.randrange(9)) for _ in range(chance.randint(3, 6))]
        kind = chance.choice(list(RATES))
        crest = {"crest": chance.sample(area, 2)} if kind == "hill" and len(set(area)) == len(area) else {}
        if len(set(area)) > 2 and Polygon(area).is_valid:
            terrain.append({"kind": kind, "area": area, **crest})
    return Table(TablePlan(size=(30, 30), terrain=terrain), LIMITS)


def lines(table, chance, count):
    width, depth = table.plan.extent
    for step in chance.choices([100, 1], k=count):
        a, b = ((chance.randrange(0, width + 1, step), chance.randrange(0, depth + 1, step)) for _ in range(2))
        if a != b:
            yield a, b


@pytest.fixture(params=[*range(8), "odc/crossroads", "odc/three-bridges"])
def table(request):
    if isinstance(request.param, int):
        return random_table(Random(request.param))
    return Table(load_scenario(request.param).scenario.table, LIMITS)


def oracle_sees(table, a, b):
    """OH4, sentence by sentence."""
    line, ends = LineString([a, b]), [Point(a), Point(b)]
    hills = [feature for feature in table.plan.terrain if feature.kind == "hill"]
    high_ground = [Polygon(hill.outline) for hill in hills]
    low_ends = [end for end in ends if not any(hill.covers(end) for hill in high_ground)]
    if any(hill_blocks(hill, line, ends) for hill in hills):
        return False
    screens = (feature.outline for feature in table.plan.terrain if feature.kind in SCREENS)
    return not any(screen_blocks(screen, line, ends, low_ends, high_ground) for screen in screens)


def enters(line, area):
    return line.relate_pattern(area, "T********")


def hill_blocks(hill, line, ends):
    area = Polygon(hill.outline)
    if enters(line, area) and not any(map(area.covers, ends)):
        return True
    crest = hill.crest and LineString(hill.crest_path)
    return crest and line.crosses(crest) and all(crest.distance(end) > 100 + EXACT for end in ends)


def screen_blocks(corners, line, ends, low_ends, high_ground):
    area = Polygon(corners)
    if not enters(line, area):
        return False
    if ends_inside := sum(map(area.covers, ends)):
        depth = line.intersection(area).length - line.intersection(area.boundary).length
        return depth > 200 * ends_inside + EXACT
    middle = Point([sum(axis) // len(corners) for axis in zip(*corners, strict=True)])
    if len(low_ends) == 2 or any(hill.covers(middle) for hill in high_ground):
        return True
    return any(area.distance(end) <= 400 + EXACT for end in low_ends)


def test_terrain_at_a_point(table):
    pieces = [(feature.kind, Polygon(corners)) for feature in table.plan.terrain for corners in feature.polygons()]
    tree = shapely.STRtree([shape for _, shape in pieces])
    for at, _ in lines(table, Random(1), 1000):
        assert table.kinds_at(at) == {pieces[n][0] for n in tree.query(Point(at), predicate="intersects")}, at


def test_sight_agrees_and_is_mutual(table):
    verdicts = []
    for a, b in lines(table, Random(2), 600):
        verdicts.append(table.sees(a, b))
        assert verdicts[-1] == table.sees(b, a) == oracle_sees(table, a, b), (a, b)
    assert 10 < sum(verdicts) < len(verdicts) - 10


def test_the_length_in_each_terrain_agrees_to_the_stated_rounding(table):
    for a, b in lines(table, Random(3), 60):
        line, stretches = LineString([a, b]), table.stretches([a, b])
        assert sum(length for length, _ in stretches) == distance(a, b)
        for kind in {feature.kind for feature in table.plan.terrain}:
            parts = [line.intersection(Polygon(p)) for f in table.plan.terrain if f.kind == kind for p in f.polygons()]
            expected, spans = covered_length(line, parts)
            assert sum(length for length, kinds in stretches if kind in kinds) == pytest.approx(expected, abs=spans + 1)


def covered_length(line, parts):
    """The length of the union of some parts of a line, and how many separate spans that is."""
    pieces = [piece for piece in shapely.get_parts(parts) if piece.length]
    spans = sorted(sorted(line.project(Point(piece.coords[end])) for end in (0, -1)) for piece in pieces)
    total, reached, count = 0, -1, 0
    for start, end in spans:
        total, count = total + max(0, end - max(start, reached)), count + (start > reached + EXACT)
        reached = max(reached, end)
    return total, count


def test_a_move_costs_the_sum_of_its_stretches_over_their_rates(table):
    for path in pairwise(a for a, _ in lines(table, Random(4), 100)):
        share = sum(Fraction(length, 100 * GOING.rate(kinds)) for length, kinds in table.stretches(path))
        assert table.cost(path, GOING) == share * WHOLE_MOVE


def test_passing_a_base():
    table, chance = Table(TablePlan(size=(10, 10)), LIMITS), Random(5)
    for (a, b), (other, _) in zip(lines(table, chance, 2000), lines(table, chance, 2000), strict=False):
        through = LineString([a, b]).distance(Point(other)) < 200 - EXACT
        assert (table.cost([a, b], GOING, Crowd({0: other}).bases(200)) == CLOSED) == through


@given(points, points)
def test_a_length_is_rounded_up_to_the_hundredth(a, b):
    assert -EXACT < distance(a, b) - Point(a).distance(Point(b)) < 1


@given(points, st.integers(0, 359), st.tuples(st.integers(-1500, 1500), st.integers(-1500, 1500)))
def test_the_gap_to_a_template(at, angle, offset):
    area, other = Template(at, angle, 400, 1000), (at[0] + offset[0], at[1] + offset[1])
    assert area.gap(other) == pytest.approx(Polygon(area.corners()).distance(Point(other)), abs=2.5)
    assert bool(Crowd({0: other}).under(area)) == (area.gap(other) == 0)


@given(st.lists(points, min_size=1, max_size=12), st.lists(points, max_size=12), points, st.integers(0, 20_000))
def test_a_crowd_finds_who_is_near(own, theirs, at, reach):
    crowd = Crowd(dict(enumerate(own))).moved(0, (at[0] + reach, at[1]))
    gaps = {member: Point(place).distance(Point(at)) for member, place in crowd.places.items()}
    assert crowd.near(at, reach) == [member for member, gap in gaps.items() if gap <= reach]
    met = [member for member, place in crowd.places.items() if any(distance(place, foe) <= reach for foe in theirs)]
    assert crowd.meeting(Crowd(dict(enumerate(theirs))), reach) == met


@given(st.lists(points, min_size=2, max_size=12), points, st.integers(0, 20_000))
def test_a_crowd_is_the_same_however_it_came_about(places, at, reach):
    crowd = Crowd(dict(enumerate(places)))
    before = crowd.centers.tolist()
    changed = crowd.moved(0, at).without(1).joined("new", places[0], 1).moved("new", places[1])
    fresh = Crowd({0: at, "new": places[1], **dict(enumerate(places[2:], 2))})
    assert list(changed.places.items()) == list(fresh.places.items())
    assert changed.near(at, reach) == fresh.near(at, reach)
    assert changed.centers.tolist() == fresh.centers.tolist()
    assert crowd.moved(0, at).centers.tolist() == [list(at), *before[1:]]
    assert crowd.centers.tolist() == before


@given(points, st.integers(0, 359), st.lists(st.tuples(st.integers(-600, 600), st.integers(-600, 600)), max_size=12))
def test_a_crowd_finds_who_is_under_a_template(at, angle, offsets):
    area = Template(at, angle, 400, 1000)
    places = [*area.corners(), *((at[0] + east, at[1] + south) for east, south in offsets)]
    assert Crowd(dict(enumerate(places))).under(area) == [n for n, place in enumerate(places) if area.gap(place) == 0]


@given(st.lists(points, max_size=8), st.lists(points, max_size=8), st.integers(0, 20_000))
def test_chains_are_the_groups_in_contact_that_nothing_joins(own, theirs, reach):
    places = own + theirs
    chains = Crowd(dict(enumerate(own))).chains_with(Crowd(dict(enumerate(theirs, len(own)))), reach)
    pairs = [(a, b) for a, b in combinations(range(len(places)), 2) if distance(places[a], places[b]) <= reach]
    groups = {member: {member} for a, b in pairs if a < len(own) <= b for member in (a, b)}
    for one, other in pairs:
        if one in groups and other in groups:
            joined = groups[one] | groups[other]
            groups |= dict.fromkeys(joined, joined)
    assert chains == sorted(map(sorted, set(map(frozenset, groups.values()))), key=max)


@pytest.mark.parametrize("seed", range(3))
def test_the_way_to_one_node_is_the_one_that_a_whole_search_finds(seed):
    chance = Random(seed)
    grid = Grid(Table(load_scenario("odc/crossroads").scenario.table, LIMITS))
    start, others = (chance.randrange(2000, 5000), chance.randrange(1500, 3500)), Crowd({0: (3500, 2500)}).bases(150)
    reach = grid.reach(start, GOING, WHOLE_MOVE, others)
    for node in chance.sample(grid.nodes_in(((1500, 1000), (5500, 1000), (5500, 4000), (1500, 4000))).tolist(), 80):
        path = reach.path_to_node(node) if node in reach.nodes else []
        assert grid.way_to(start, node, GOING, WHOLE_MOVE, others) == path
