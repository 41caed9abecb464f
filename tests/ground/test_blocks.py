"""Blocks against shapely. Within a few hundredths of touching, either answer will do."""

from random import Random

import pytest
import shapely

from umpire.ground.blocks import HAIR, Footprint
from umpire.ground.measure import offset

SLACK = 4 * HAIR


def pairs(count=600):
    chance = Random(0)

    def spot():
        return chance.randrange(1200), chance.randrange(1200)

    def block():
        return Footprint(spot(), chance.randrange(360), *chance.choice([(480, 160), (160, 480)]))

    return [(block(), block(), spot()) for _ in range(count)]


def shape(block):
    return shapely.Polygon(block.corners)


def agrees(answer, first, second):
    return (
        first.distance(second) <= 2 * HAIR
        if answer
        else not first.intersects(second.buffer(-SLACK, join_style="mitre"))
    )


def test_overlaps_sweeps_and_cuts():
    answers = set()
    for first, second, to in pairs():
        moved = Footprint(to, first.facing, first.width, first.depth)
        found = first.overlaps(second), first.sweeps(to, second), second.cuts(first.at, to)
        paths = shape(first), (shape(first) | shape(moved)).convex_hull, shapely.LineString([first.at, to])
        assert all(agrees(answer, path, shape(second)) for answer, path in zip(found, paths, strict=True))
        answers |= set(enumerate(found))
    assert len(answers) == 6


def test_gaps_and_the_table_edge():
    for first, second, to in pairs():
        gap = shape(first).distance(shape(second))
        assert first.gap(second) == pytest.approx(gap, abs=SLACK)
        assert first.gap_to(to) == pytest.approx(shape(first).distance(shapely.Point(to)), abs=3)
        assert abs(gap - 200) < 3 or first.is_near(second, 200) == (gap < 200)
        spare = min(*shape(first).bounds[:2], *(1200 - edge for edge in shape(first).bounds[2:]))
        assert abs(spare) < SLACK or first.lies_within((1200, 1200)) == (spare > 0)


@pytest.mark.parametrize("facing", range(0, 360, 37))
def test_blocks_edge_to_edge_do_not_overlap_at_any_angle(facing):
    block = Footprint((1000, 1000), facing, 480, 160)
    for forward, right in ((0, 480), (160, 0), (160, 480)):
        assert not block.overlaps(Footprint(offset(block.at, facing, forward, right), facing, 480, 160))
    assert block.overlaps(Footprint(offset(block.at, facing, 0, 465), facing, 480, 160))


def test_the_faces_part_at_45_degrees_from_the_corners():
    block = Footprint((0, 0), 0, 480, 160)
    points = (340, -180), (341, -180), (-341, 180), (-340, 180)
    assert [block.face_toward(at) for at in points] == ["front", "right", "left", "rear"]
