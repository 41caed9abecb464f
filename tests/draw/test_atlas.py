import re
from xml.etree.ElementTree import fromstring

import pytest
import shapely

from umpire.draw import ground_svg, scene_svg
from umpire.game.boards import CELL, Atlas, Board, Link
from umpire.game.scene import Figure, Piece, Scene
from umpire.ground.terrain import Feature, TablePlan

AREA = ((2, 2), (46, 2), (46, 34), (2, 34))
TABLE = TablePlan(size=(48, 36), terrain=(Feature(kind="field", name="Acre", area=AREA),))


def pair(at=(1, 0), name="Mill", table=TABLE, turns=2):
    boards = (Board(name="Arnhof", at=(0, 0), points=1, table=table), Board(name=name, at=at, table=table))
    return Atlas(boards, [Link(between=("Arnhof", name), turns=turns)])


def texts(svg):
    return {text.text: text for text in fromstring(svg).iterfind(".//{*}text")}


def test_the_picture_is_the_size_of_the_atlas():
    assert fromstring(ground_svg(pair())).get("viewBox") == "0 0 4800 1900"


def test_boards_and_roads_are_lettered_and_terrain_is_not():
    assert set(texts(ground_svg(pair()))) == {"Arnhof", "1 point", "Mill", "2 turns"}


def test_a_lone_board_is_drawn():
    assert set(texts(ground_svg(Atlas([Board(name="Mill", at=(3, 3), table=TABLE)], [])))) == {"Mill"}


@pytest.mark.parametrize("size", [(48, 36), (400, 6), (6, 400)])
def test_a_board_fills_its_card(size):
    atlas = pair(table=TablePlan(size=size))
    card = atlas.cards["Mill"]
    scale = re.search(rf"translate\({card.west} {card.north}\) scale\((.*?)\)", ground_svg(atlas))[1]
    assert [length * 100 * float(scale) for length in size] == pytest.approx([card.width, card.depth], abs=1)


@pytest.mark.parametrize("at", [(1, 0), (0, 1), (1, 0.5), (1, 1)])
def test_turns_are_written_clear_of_counters_on_the_road(at):
    atlas = pair(at, turns=100)
    x, y = map(int, re.findall(r"-?\d+", texts(ground_svg(atlas))["100 turns"].get("transform")))
    label = shapely.box(x - 240, y - 50, x + 240, y + 50)
    assert 130 < label.distance(shapely.LineString(atlas.line("Arnhof", "Mill"))) < 250


@pytest.mark.parametrize("size", [(48, 36), (6, 400)])
def test_a_long_name_keeps_to_its_cell_and_leaves_room_for_the_flag(size):
    name = "n" * 80
    atlas = pair(name=name, table=TablePlan(size=size))
    text = texts(ground_svg(atlas))[name]
    x, half = float(text.get("x")), float(text.get("font-size")) * 0.3 * len(name)
    assert -CELL[0] / 2 < x - half < x + half < atlas.cards[name].width / 2


def test_a_hostile_name_stays_text():
    name = "</text><script>\"&'</script>"
    assert name in texts(ground_svg(pair(name=name)))


def test_boards_with_one_table_share_no_ids_with_each_other_or_with_its_map():
    svg = ground_svg(pair())
    own, other = (re.findall(r' id="(.*?)"', picture) for picture in (svg, ground_svg(TABLE)))
    assert len({*own, *other}) == len(own) + len(other)
    assert set(re.findall(r"url\(#(.*?)\)", svg)) <= set(own)


def test_an_atlas_serves_as_the_ground_of_a_scene():
    atlas = pair()
    card = atlas.cards["Mill"]
    piece = Piece("A1", 0, "", "tank", "12", 130, card.center, None)
    scene = Scene("", pieces=(piece,), figures=(Figure("holding", (card.corners,), side=0),))
    assert ground_svg(atlas) == ground_svg(atlas)
    assert {"Mill", "A1"} <= set(texts(scene_svg(atlas, scene)))


@pytest.mark.parametrize("kind", ["urban", "village", "heavy-woods", "field"])
def test_twelve_crowded_boards_stay_light(kind):
    table = TablePlan(size=(48, 36), terrain=(Feature(kind=kind, area=AREA),))
    boards = [Board(name=f"Board {n}", at=divmod(n, 3), table=table) for n in range(12)]
    assert len(ground_svg(Atlas(boards, []))) < 400_000
