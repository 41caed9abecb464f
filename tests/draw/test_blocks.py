import re
from dataclasses import replace
from typing import get_args
from xml.etree.ElementTree import fromstring

import pytest

from tests.draw.test_pieces import HOSTILE, colorless, words
from umpire.draw import paper, piece_svg, scene_svg
from umpire.draw.cut_outs import stand_svg
from umpire.draw.inks import LIVERIES
from umpire.game.scene import Block, Figure, Mark, Piece, Scene, Symbol
from umpire.ground.terrain import TablePlan

LINE, COLUMN = Block(480, 160, 3, 1), Block(160, 480, 1, 3)
PIKES = Piece("A1", 0, "Pikes", "pikemen", "3/5", 80, (600, 600), 0, block=LINE)
GENERAL = Piece("G1", 0, "General", "general", "9", 75, (600, 600), None)
TABLE = TablePlan(size=(12, 12))


def leanings(element, turn=0):
    """How far each text is turned, all told."""
    turn += sum(map(int, re.findall(r"rotate\((-?\d+)\)", element.get("transform", ""))))
    return [turn] if element.tag == "text" else [each for child in element for each in leanings(child, turn)]


@pytest.mark.parametrize("block", [LINE, COLUMN])
def test_the_words_on_a_block_are_never_upside_down(block):
    for facing in (None, *range(0, 360, 5)):
        turns = leanings(fromstring(piece_svg(replace(PIKES, block=block, facing=facing))))
        assert len(turns) == 2
        assert all(abs(turn) <= 45 for turn in turns)


@pytest.mark.parametrize("lost", range(4))
def test_lost_stands_are_hollow_and_the_block_keeps_its_words(lost):
    svg = piece_svg(replace(PIKES, block=replace(LINE, lost=lost)))
    stands = [path for path in fromstring(svg) if path.get("fill") == LIVERIES[0].face]
    assert [bool(path.get("fill-opacity")) for path in stands] == [False] * (3 - lost) + [True] * lost
    assert words(svg) == ["A1", "3/5"]


def test_every_symbol_mark_and_side_of_a_block_differs_without_color():
    pieces = [
        *(replace(PIKES, symbol=symbol) for symbol in get_args(Symbol)),
        *(replace(PIKES, marks=(mark,)) for mark in get_args(Mark)),
    ]
    assert len({colorless(piece_svg(replace(p, side=side))) for p in pieces for side in (0, 1)}) == 2 * len(pieces)


def test_a_counter_lies_on_a_block_and_a_clash_over_both():
    clash = Figure("clash", (((360, 520), (840, 520)),), label="melee")
    svg = scene_svg(TABLE, Scene("", pieces=(GENERAL, PIKES), figures=(clash,)))
    assert words(svg)[-5:] == ["A1", "3/5", "G1", "9", "melee"]


def test_a_paper_map_shows_a_block_at_its_size_and_facing():
    svg = paper.table_map(TABLE, [], [replace(PIKES, facing=30)], 400)
    assert "h480v160" in svg
    assert "rotate(30)" in svg


def test_a_stand_to_cut_out_keeps_its_shape_and_its_words():
    svg = stand_svg(PIKES, HOSTILE, 160, 80)
    assert fromstring(svg).get("viewBox") == "-200 -100 400 200"
    assert words(svg) == ["A1", HOSTILE, "3/5"]
