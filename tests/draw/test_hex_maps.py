import re
from xml.etree.ElementTree import fromstring

import pytest
import shapely

from umpire.draw import ground_svg, paper
from umpire.draw.pictures import hex_key_svg, hex_keys
from umpire.draw.terrain.hex_sheet import HexSheet
from umpire.game.scene import Figure
from umpire.ground.hex_maps import HEX_KINDS, HexFeature, HexMap

both_grains = pytest.mark.parametrize("grain", ["rows", "columns"])
RING = "0202-0602 0606-0206 0202-0206 0602-0606"


def plan(*terrain, size=(8, 7), **more):
    return HexMap(size=size, terrain=terrain, **more)


def texts(svg):
    return list(fromstring(svg).iterfind(".//{*}text"))


def hexes_under(shape, land):
    return {at for at in land.cells if shapely.intersects_xy(shape, *land.center_of(at))}


@both_grains
def test_each_hex_has_its_number_inside_it(grain):
    land, found = plan(HexFeature(kind="woods", hexes="0202-0303"), grain=grain), []
    for line in texts(svg := ground_svg(land)):
        spots = ((int(x), int(line.get("y"))) for x in line.get("x").split()[2::4])
        found += zip(re.findall("....", line.text), map(land.hex_under, spots), strict=True)
    assert sorted(found) == [(at, at) for at in land.cells]
    assert fromstring(svg).get("viewBox") == "0 0 {} {}".format(*land.extent)


@both_grains
def test_a_wood_is_drawn_on_its_hexes_with_its_clearing_and_under_no_town(grain):
    wood, town = HexFeature(kind="woods", hexes=f"{RING} 0404"), HexFeature(kind="town", hexes="0202")
    land = plan(wood, town, grain=grain)
    drawn = shapely.union_all(HexSheet(land).areas("light-woods"))
    assert hexes_under(drawn, land) == set(land.hexes_of(wood)) - {"0202"}


def test_a_high_hill_stands_on_every_level_below_it():
    land = plan(HexFeature(kind="hill", hexes="0202"), HexFeature(kind="hill", hexes="0505", level=3))
    levels = [hexes_under(level, land) for level in HexSheet(land).levels]
    assert levels == [{"0202", "0505"}, {"0505"}, {"0505"}, set(), set()]
    assert list(hex_keys(land)) == ["hill, level 1", "hill, level 3"]


@both_grains
def test_a_road_keeps_to_its_hexes_and_leaves_the_map_at_an_edge(grain):
    land = plan(road := HexFeature(kind="road", hexes="0102 0505 0702"), grain=grain)
    path = HexSheet(land).ways("road")[0].path
    spots = shapely.get_coordinates(shapely.LineString(path).segmentize(40))
    assert {land.hex_under((x, y)) for x, y in spots if x > 200} - {"0102"} == set(land.hexes_of(road)[1:])
    assert (path[0][0] < 0, path[-1]) == (True, land.center_of("0702"))


@pytest.mark.parametrize("hexes", ["0101", "0101 0101", "0101 0102 0101", "0101-0202"])
def test_any_kind_is_drawn_on_the_smallest_map_and_its_name_stays_text(hexes):
    land = plan(*(HexFeature(kind=kind, name=f"<b>{kind}", hexes=hexes) for kind in HEX_KINDS), size=(2, 2))
    assert {f"<b>{kind}" for kind in HEX_KINDS} <= {line.text for line in texts(ground_svg(land))}


def test_no_two_keys_look_alike():
    keys = [*map(hex_key_svg, HEX_KINDS), hex_key_svg("hill", 2)]
    assert len({re.sub("-[0-9a-f]{8}", "", key) for key in keys}) == len(keys)


def test_on_paper_the_margins_are_numbered_and_a_zone_may_be_in_pieces():
    land = plan()
    figures = [Figure("zone", land.outline(["0101", "0807"]), label="Ends", side=0)]
    words = [line.text for line in texts(paper.table_map(land, figures, [], 400))]
    assert words == [*(f"0{n}" for n in (*range(1, 9), *range(1, 8))), "Ends"]
