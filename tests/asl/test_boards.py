"""B1-B3."""

import csv
from itertools import product
from pathlib import Path

import pytest

from umpire import UmpireError
from umpire.rules.asl.boards import layout_of

RANGES = list(csv.reader((Path(__file__).parent / "tables/hex-ranges.csv").read_text("utf-8").splitlines()))[1:]
PAIR, TALL = layout_of("33@0:0 11@0:1"), layout_of("Q20")


@pytest.mark.parametrize(("boards", "start", "end", "hexes"), RANGES)
def test_b3_ranges_agree_with_vasl(boards, start, end, hexes):
    layout = layout_of(boards)
    start, end = layout.find(start), layout.find(end)
    assert layout.range(start, end) == layout.range(end, start) == int(hexes)


def test_b2_ranges_on_the_tall_board_follow_the_formula():
    places = {
        f"{letter}{n}": (c, 2 * n if c % 2 else 2 * n - 1)
        for c, letter in enumerate("ABCDEFGHIJKLMNOPQ")
        for n in range(0 if c % 2 else 1, 21)
    }
    assert set(TALL.cells) == set(places)
    for start, end in product(("A1", "B0", "K8", "P20", "Q20"), places):
        across, down = (abs(one - other) for one, other in zip(places[start], places[end], strict=True))
        assert TALL.range(start, end) == across + max(0, (down - across) // 2)


def test_b2_directions_run_clockwise_from_the_top():
    assert [TALL.walk("K8", way, 1) for way in range(6)] == ["K7", "L7", "L8", "K9", "J8", "J7"]
    assert [TALL.walk("L8", way, 1) for way in range(6)] == ["L7", "M8", "M9", "L9", "K9", "K8"]
    assert [TALL.walk("K8", 0, hexes) for hexes in (7, 8)] == ["K1", None]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("33p8", "33P8"),
        ("33oS9", "33S9"),
        ("33os9", "33S9"),
        (" 11 B 1 ", "11B1"),
        ("33o9", "33O9"),
        ("33oO9", "33O9"),
        ("33oGG10", "33GG10"),
        ("11aa5", "11AA5"),
        ("33B0", "33B0"),
        ("011b01", "11B1"),
        ("11B0", "33B10"),
    ],
)
def test_b1_hexes_are_read_as_people_type_them(typed, meant):
    assert PAIR.find(typed) == meant


def test_b1_a_lone_board_needs_no_number():
    assert {layout_of("4").find(typed) for typed in ("4 B1", "b1", "oB1")} == {"4B1"}
    assert [TALL.find(typed) for typed in ("q20", "o15", "oO15", "P0")] == ["Q20", "O15", "O15", "P0"]


@pytest.mark.parametrize(
    ("layout", "typed", "reason"),
    [
        (PAIR, "33A0", "column A runs from 1 to 10"),
        (PAIR, "33B11", "column B runs from 0 to 10"),
        (PAIR, "33AB3", "the same letter twice"),
        (PAIR, "33HH3", "from A to GG"),
        (PAIR, "33ooo9", "from A to GG"),
        (PAIR, "3B1", "no board '3' in this layout, only 33 and 11"),
        (PAIR, "333B1", "no board '333'"),
        (PAIR, "B1", "which board"),
        (PAIR, "33", "not a hex"),
        (PAIR, "33B", "not a hex"),
        (PAIR, "", "not a hex"),
        (TALL, "R1", "from A to Q"),
        (TALL, "A21", "from 1 to 20"),
        (TALL, "4B1", "no board number"),
    ],
    ids=str,
)
def test_b1_a_hex_that_does_not_exist_is_refused_with_the_reason(layout, typed, reason):
    with pytest.raises(UmpireError, match=reason):
        layout.find(typed)


@pytest.mark.parametrize(
    ("boards", "one", "other", "shared"),
    [
        ("33 11", "33B10", "11B0", 16),
        ("33 11r", "33B10", "11FF10", 16),
        ("33@0:0 11@1:0", "33GG5", "11A5", 10),
        ("33@0:0r 11@1:0r", "33A2", "11GG2", 10),
    ],
)
def test_b3_butted_half_hexes_are_one_hex_with_two_names(boards, one, other, shared):
    layout, on_a_board = layout_of(boards), 17 * 10 + 16 * 11
    assert layout.find(one) == layout.find(other)
    assert len(layout.beside(layout.find(one))) == 6
    assert len(layout.names) == 2 * on_a_board - shared


def test_b3_a_turned_board_has_its_last_hex_at_the_top_left():
    turned = layout_of("4@0:0r")
    rims = [rim for rim in ("top", "right", "bottom", "left") if turned.is_on_rim("4GG10", rim)]
    assert (rims, turned.walk("4E5", 0, 1)) == (["top", "left"], "4E6")


def test_b3_a_seam_is_no_edge_of_the_map():
    assert [PAIR.is_on_rim(at, "bottom") for at in ("33B10", "33C10", "11B10", "11C10", "11B9")] == [0, 0, 1, 1, 0]
    assert [PAIR.is_on_board(at, "11") for at in ("33C10", "33B10", "11C1")] == [False, True, True]


@pytest.mark.parametrize("typed", ["33 11R", "33@0:0, 11@0:1r", " 33 @ 0:0 ; 11 @ 0 : 1r "])
def test_b3_a_layout_may_be_typed_loosely(typed):
    assert str(layout_of(typed)) == "33@0:0 11@0:1r"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "1 to 12 boards"),
        ("33@0:0 11@0:0", "overlap"),
        ("1/Q20@0:0 2@0:1", "overlap"),
        ("4 4", "twice"),
        ("4@0", "not a board"),
        ("4@-1:0", "not a board"),
        ("33R5", "not a board"),
        ("Q20 4", "lies alone"),
        ("Q99", "size"),
        ("AB10", "size"),
        ("P20r", "cannot be turned"),
    ],
)
def test_b3_a_bad_layout_is_refused_with_the_reason(typed, reason):
    with pytest.raises(UmpireError, match=reason):
        layout_of(typed)


def test_a_list_of_hexes_may_have_lines_in_it():
    assert layout_of("4").find_all("4B8, 4 A1 c1 - C3;4b8") == ("4B8", "4A1", "4C1", "4C2", "4C3")
    shore = TALL.find_all("A8-Q20")
    assert (len(shore), shore[0], shore[-1]) == (21, "A8", "Q20")
    assert "K8" not in TALL.region("A20", shore)
