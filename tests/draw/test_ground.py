import re
from xml.etree.ElementTree import fromstring

import pytest
import shapely
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from umpire.core.errors import Misplaced
from umpire.draw import ground_svg, terrain_key_svg
from umpire.draw.terrain.sheet import Sheet
from umpire.draw.terrain.town_plan import built, sites, streets
from umpire.draw.terrain.towns import SETTLEMENTS
from umpire.ground.terrain import KINDS, USUAL_WIDTH, Feature, TablePlan

AREA = ((4, 4), (18, 3), (20, 12), (12, 10), (5, 17))
LINE = ((1, 8), (10, 7), (23, 11))


def plan(*terrain, **more):
    return TablePlan(**{"size": (24, 20), "terrain": terrain, **more})


def everything():
    areas = (Feature(kind=kind, name=kind, area=AREA) for kind in KINDS)
    return plan(*areas, *(Feature(kind=kind, name=kind, line=LINE) for kind in USUAL_WIDTH))


def paths(svg):
    return list(fromstring(svg).iterfind(".//{*}path"))


def words(svg):
    return [text.text for text in fromstring(svg).iterfind(".//{*}text")]


def points(path):
    numbers = [int(n) for n in re.findall(r"-?\d+", path.get("d").replace("h1", ""))]
    return list(zip(numbers[::2], numbers[1::2], strict=False))


def test_the_picture_is_the_size_of_the_table():
    assert fromstring(ground_svg(plan())).get("viewBox") == "0 0 2400 2000"


@pytest.mark.parametrize("kind", KINDS)
def test_an_area_is_drawn_at_its_measured_outline(kind):
    feature = Feature(kind=kind, area=AREA, curved=True)
    assert sorted(feature.outline) in [sorted(points(path)) for path in paths(ground_svg(plan(feature)))]


@pytest.mark.parametrize("kind", USUAL_WIDTH)
def test_a_line_is_drawn_at_its_measured_breadth(kind):
    feature = Feature(kind=kind, line=LINE, width=1.7, curved=True)
    drawn = [(tuple(points(path)), path.get("stroke-width")) for path in paths(ground_svg(plan(feature)))]
    assert (feature.path, "170") in drawn


@pytest.mark.parametrize("kind", ["light-woods", "heavy-woods"])
def test_trees_stand_inside_their_wood_and_off_the_road(kind):
    wood, road = Feature(kind=kind, area=AREA), Feature(kind="road", line=LINE)
    crowns = [path for path in paths(ground_svg(plan(wood, road))) if path.get("d").endswith("h1")]
    trees = shapely.MultiPoint([at for path in crowns if float(path.get("stroke-width")) > 30 for at in points(path)])
    assert len(trees.geoms) > 50
    assert shapely.Polygon(wood.outline).contains(trees)
    assert shapely.LineString(road.path).distance(trees) > road.breadth / 2


@pytest.mark.parametrize("kind", SETTLEMENTS)
def test_houses_stand_inside_their_town_apart_and_off_the_road(kind):
    sheet = Sheet(plan(Feature(kind=kind, area=AREA), Feature(kind="road", line=LINE)))
    (town,), (road,) = sheet.areas(kind), streets(sheet)
    houses = built(sites(town, [road], SETTLEMENTS[kind].density), sheet.kept_clear, 5)
    roofs = shapely.MultiPolygon([shapely.Polygon(house.corners) for house in houses])
    assert len(houses) > 20
    assert roofs.is_valid
    assert town.contains(roofs)
    assert road.middle.distance(roofs) > road.breadth / 2 - 2


def test_a_hostile_name_stays_text():
    name = "</text><script>\"&'</script>"
    assert name in words(ground_svg(plan(Feature(kind="village", name=name, area=AREA))))


@pytest.mark.parametrize(("measure", "label"), [("inches", "4 in"), ("centimeters", "4 cm")])
def test_the_scale_bar_is_in_the_unit_of_the_table(measure, label):
    assert label in words(ground_svg(plan(measure=measure)))


def test_a_map_is_the_same_every_time():
    assert ground_svg(everything()) == ground_svg(everything())


def test_a_map_needs_no_style_script_or_filter():
    assert not re.search(" style=|<style|<script|filter", ground_svg(everything()))


def test_pictures_in_one_page_share_no_ids_and_use_only_their_own():
    seen = []
    for svg in (ground_svg(everything()), ground_svg(plan()), *map(terrain_key_svg, KINDS)):
        ids = [element.get("id") for element in fromstring(svg).iterfind(".//*[@id]")]
        assert set(re.findall(r"url\(#(.*?)\)", svg)) <= set(ids)
        seen += ids
    assert len(seen) == len(set(seen))


@pytest.mark.parametrize("kind", ["urban", "village", "heavy-woods", "field"])
def test_the_largest_table_stays_light(kind):
    everywhere = Feature(kind=kind, area=((0, 0), (400, 0), (400, 400), (0, 400)))
    assert len(ground_svg(plan(everywhere, size=(400, 400)))) < 400_000


spots = st.tuples(*[st.sampled_from([0, 0.01, 0.3, 1, 2, 7.5, 20])] * 2)


@settings(max_examples=40, deadline=None)
@given(st.sampled_from(KINDS), st.lists(spots, min_size=3, max_size=4), st.booleans())
def test_slivers_and_hairpins_are_drawn(kind, corners, as_line):
    shape = {"line" if as_line and kind in USUAL_WIDTH else "area": tuple(corners)}
    try:
        odd = plan(Feature(kind=kind, name="Odd", **shape), Feature(kind="road", line=LINE))
    except (ValueError, Misplaced):
        reject()
    svg = ground_svg(odd)
    assert "Odd" in words(svg)
    assert "nan" not in svg
