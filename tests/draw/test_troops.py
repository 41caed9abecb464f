from dataclasses import replace
from typing import get_args
from xml.etree.ElementTree import fromstring

from umpire.draw import piece_svg
from umpire.game.scene import DRILL_SIZES, Block, Drill, Piece


def troops(drill, ranks=3, **more):
    block = Block(*DRILL_SIZES[drill], 1, ranks, drill=drill)
    return replace(Piece("F1", 0, "", "musketeers", "5-8", 70, (0, 0), 0, block=block), **more)


def test_every_drill_looks_different_for_each_side_and_prints_its_figures():
    drawn = {piece_svg(troops(drill, side=side)) for drill in get_args(Drill) for side in (0, 1)}
    assert len(drawn) == 2 * len(get_args(Drill))
    assert {tuple(text.text for text in fromstring(svg).iter("text")) for svg in drawn} == {("F1", "5-8")}


def test_the_troops_turn_and_their_figures_stay_level():
    drawing = fromstring(piece_svg(troops("column", facing=120)))
    assert "rotate(120)" in drawing.get("transform")
    assert "rotate(-120)" in drawing.find(".//g[@class='level']/..").get("transform")


def test_a_line_shows_its_ranks_its_length_and_its_disorder():
    line = troops("line")
    long, shaken = replace(line, block=replace(line.block, width=580)), replace(line, marks=("disordered",))
    assert piece_svg(troops("line", 2)) != piece_svg(troops("line", 4))
    assert piece_svg(long).count("<path") > piece_svg(line).count("<path")
    assert "rotate" in piece_svg(shaken)
    assert "rotate" not in piece_svg(line)


def test_a_smaller_block_is_the_same_drawing_scaled():
    whole = troops("square")
    half = replace(whole, block=replace(whole.block, width=115, depth=115))
    assert piece_svg(half).replace(" scale(0.5)", "") == piece_svg(whole)
