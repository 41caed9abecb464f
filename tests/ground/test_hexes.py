import random
from itertools import combinations, pairwise, product

import pytest
import shapely

from umpire.core.errors import Misplaced
from umpire.core.models import parse
from umpire.ground import hexes
from umpire.ground.hex_ground import HexGround, Ways
from umpire.ground.hex_maps import PITCH, HexMap, hexes_in
from umpire.ground.hexes import ORIGIN, Cell
from umpire.ground.measure import bearing, distance

both_grains = pytest.mark.parametrize("grain", ["rows", "columns"])


def plan(*terrain, size="9 x 8", grain="rows"):
    return parse(HexMap, {"size": size, "grain": grain, "terrain": terrain})


def ground(*terrain, **keys):
    return HexGround(plan(*terrain, **keys))


def some(kind, blocks, **keys):
    return {"kind": kind, "hexes": blocks, **keys}


@pytest.mark.parametrize(
    ("grain", "at", "neighbors"),
    [
        ("rows", "0303", "0202 0302 0403 0304 0204 0203"),
        ("rows", "0304", "0303 0403 0404 0405 0305 0204"),
        ("columns", "0303", "0302 0402 0403 0304 0203 0202"),
        ("columns", "0403", "0402 0503 0504 0404 0304 0303"),
    ],
)
def test_neighbors_run_clockwise_and_even_lines_are_set_over(grain, at, neighbors):
    assert ground(grain=grain).beside[at] == tuple(neighbors.split())


@both_grains
def test_a_corner_lies_at_its_angle_between_its_two_front_hexes(grain):
    land = ground(grain=grain)
    for corner, at in enumerate(land.plan.corners_of("0404")):
        angle = land.plan.angle_of(corner)
        assert bearing(land.plan.center_of("0404"), at) == angle
        assert {land.plan.corner_at(angle + off) for off in (-389, -29, 0, 29)} == {corner}
        assert all(at in land.plan.corners_of(front) for front in land.on_face("0404", corner, "front"))


@both_grains
def test_hexes_fill_the_extent_a_pitch_apart(grain):
    land = ground(grain=grain)
    corners = shapely.MultiPoint([at for name in land.cells for at in land.plan.corners_of(name)])
    gaps = {distance(*map(land.plan.center_of, (a, b))) for a in land.cells for b in land.neighbors(a)}
    assert corners.bounds == (0, 0, *land.plan.extent)
    assert gaps <= {PITCH, PITCH + 1}


@both_grains
def test_a_point_is_under_the_nearest_hex_even_off_the_map(grain):
    small, luck = plan(grain=grain, size="5 x 4"), random.Random(1)
    for _ in range(300):
        at = luck.randint(-900, 2500), luck.randint(-900, 2200)
        gaps = {name: distance(small.center_of(name), at) for name in small.cells}
        assert gaps[small.hex_under(at)] <= min(gaps.values()) + 1


@both_grains
def test_an_outline_encloses_its_hexes_and_no_others(grain):
    whole, luck = plan(grain=grain), random.Random(2)
    for count in (0, 1, 20, 55, 72):
        chosen = luck.sample(list(whole.cells), count)
        rings = [shapely.Polygon(ring) for ring in whole.outline(chosen)]
        depth = {at: sum(shapely.contains_xy(rings, *whole.center_of(at))) for at in whole.cells}
        assert all(ring.is_valid for ring in rings)
        assert {at for at in depth if depth[at] % 2} == set(chosen)


@pytest.mark.parametrize("facing", range(6))
def test_an_arc_is_all_that_forward_steps_reach(facing):
    left, right = (hexes.STEPS[direction] for direction in hexes.directions(facing, "front"))
    reached = {Cell(a * left.q + b * right.q, a * left.r + b * right.r) for a, b in product(range(5), repeat=2)}
    for cell in hexes.disc(4)[1:]:
        usual = "rear" if ORIGIN.minus(cell) in reached else "flank"
        assert hexes.face_toward(cell, facing) == ("front" if cell in reached else usual)
        assert hexes.is_in_arc(cell, hexes.corner_toward(cell, facing))
        assert (hexes.corner_toward(cell, facing) == facing) == (cell in reached)
    assert not hexes.is_in_arc(ORIGIN, facing)


def test_gates_are_what_shapely_finds_on_the_line():
    """Squashed to whole numbers, which keeps straight lines straight."""

    def center(cell):
        return 2 * cell.q + cell.r, 3 * cell.r

    corners = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)
    cells = hexes.disc(8)
    shapes = [shapely.Polygon([(x + dx, y + dy) for dx, dy in corners]) for x, y in map(center, cells)]
    for end in hexes.disc(7)[1:]:
        line = shapely.LineString([(0, 0), center(end)])
        crossed, skirted = (
            {cell for cell, is_met in zip(cells, shapely.relate_pattern(line, shapes, pattern), strict=True) if is_met}
            for pattern in ("1********", "F1*******")
        )
        gates = hexes.gates(end)
        assert {gate[0] for gate in gates if len(gate) == 1} == crossed - {ORIGIN, end}
        assert {cell for gate in gates if len(gate) == 2 for cell in gate} == skirted


@pytest.mark.parametrize(
    ("near", "between", "far", "is_wooded", "sees"),
    [
        (0, 0, 0, False, True),
        (0, 0, 0, True, False),
        (0, 1, 0, False, False),
        (1, 1, 1, False, True),
        (1, 1, 1, True, False),
        (1, 0, 1, True, True),
        (1, 1, 0, False, False),
        (1, 0, 0, True, False),
        (2, 0, 0, True, True),
        (2, 1, 0, False, True),
        (2, 1, 0, True, False),
    ],
)
def test_h7_a_hex_blocks_if_above_the_lower_end_and_not_below_the_higher(near, between, far, is_wooded, sees):
    hills = [some("hill", at, level=n) for at, n in {"0103": near, "0303": between, "0503": far}.items() if n]
    assert ground(*hills, *[some("woods", "0303")] * is_wooded).sees("0103", "0503") == sees
    assert ground(*hills).sees("0103", "0503", ["0303"] * is_wooded) == sees


def test_h7_along_a_hexside_both_hexes_must_block():
    half = ground(some("woods", "0204"))
    assert half.sees("0303", "0305")
    assert set(half.blocker("0303", "0305", {"0304"})) == {"0204", "0304"}
    assert ground(some("woods", "0104")).sees("0103", "0105")


def test_h7_neither_end_blocks_and_troops_add_nothing_to_cover():
    assert ground(some("town", "0103 0503")).sees("0103", "0503", {"0103", "0503"})
    assert ground(some("hill", "0103", level=2), some("woods", "0303")).sees("0103", "0503", {"0303"})


@both_grains
def test_sight_is_mutual_and_as_the_rule_words_it(grain):
    luck, names = random.Random(3), hexes_in(("0101-0706",))
    terrain = (some(kind, luck.sample(names, 7), level=n) for kind, n in (("hill", 1), ("hill", 2), ("woods", None)))
    land, troops = ground(*terrain, size="7 x 6", grain=grain), set(luck.sample(names, 5))

    def blocks(cell, a, b):
        at, (low, high) = land.plan.names.get(land.cells[a].plus(cell)), sorted((land.levels[a], land.levels[b]))
        return at and low < land.levels[at] + (at in land.cover | troops) >= high

    for pair in combinations(names, 2):
        for a, b in (pair, pair[::-1]):
            is_blocked = any(all(blocks(cell, a, b) for cell in gate) for gate in hexes.gates(land.offset(a, b)))
            assert land.sees(a, b, troops) == land.sees(b, a, troops) == (not is_blocked)


@both_grains
def test_a_road_steps_from_hex_to_hex_and_keeps_to_the_map(grain):
    land = ground(grain=grain, size="5 x 6")
    for a, b in product(land.cells, repeat=2):
        chain = land.plan.hexes_of(plan(some("road", [a, b]), size="5 x 6").terrain[0])
        assert (chain[0], chain[-1], len(chain)) == (a, b, land.distance(a, b) + 1)
        assert all(there in land.beside[here] for here, there in pairwise(chain))


def test_ways_go_round_what_is_dear_and_stop_at_the_limit():
    land = ground(some("woods", "0203 0303"))
    ways = Ways(["0103"], lambda at: ((there, 5 if there in land.cover else 1) for there in land.neighbors(at)), 4)
    assert (ways.costs["0103"], ways.costs["0403"]) == (0, 4)
    assert (ways.to("0103"), ways.to("0403")) == ([], ["0102", "0202", "0302", "0403"])
    assert ways.costs.keys().isdisjoint({"0203", "0503"})


@pytest.mark.parametrize("typed", ["0712, 0801-0802", "712 801 \N{EN DASH} 802", [712, "0801-0802", "0712"]])
def test_hexes_may_be_typed_loosely(typed):
    assert hexes_in(plan(some("woods", typed), size=[9, 12]).terrain[0].hexes) == ("0712", "0801", "0802")


@pytest.mark.parametrize(
    ("terrain", "message"),
    [
        ([some("woods", "G12")], "'G12' is not a hex"),
        ([some("woods", "0700")], "'0700' is not a hex"),
        ([some("woods", "0101-0999")], "no hex 0999: the map runs from 0101 to 9998"),
        ([some("woods", "0101", level=2)], "Only a hill"),
        ([some("woods", ["0101-9998"] * 2000)], "more hexes than the limit"),
        ([some("woods", ["0101"] * 2000)] * 3, "more entries than the limit"),
        ([some("road", ["0101", "9998"] * 1000)], "longer than the limit"),
    ],
)
def test_a_bad_map_is_refused_with_the_cause(terrain, message):
    with pytest.raises(Misplaced, match=message):
        plan(*terrain, size="99 x 98")
