import re
from dataclasses import replace
from typing import get_args
from xml.etree.ElementTree import fromstring

import pytest

from umpire.draw import figure_svg, piece_svg, scene_svg, symbol_svg
from umpire.draw.badges import BADGES
from umpire.game.scene import Figure, Mark, Piece, Scene, Style, Symbol
from umpire.ground.terrain import TablePlan

TANK = Piece("A12", 0, "Sherman", "tank", "III-B", 75, (300, 400), 90)
RUN = ((100, 100), (500, 100), (500, 400))
HOSTILE = '<img src=x onerror="a&b">\''


def words(svg):
    return [text.text for text in fromstring(svg).iterfind(".//{*}text")]


def colorless(svg):
    return re.sub(r"#\w{6}", "", svg)


def lightness(color):
    return sum(bytes.fromhex(color[1:])) / (3 * 255)


def test_every_symbol_and_mark_looks_different_for_each_side():
    pieces = [
        *(replace(TANK, symbol=symbol) for symbol in get_args(Symbol)),
        *(replace(TANK, marks=(mark,)) for mark in get_args(Mark)),
    ]
    drawn = {piece_svg(replace(piece, side=side)) for piece in pieces for side in (0, 1)}
    assert len(drawn) == 2 * len(pieces)
    assert {fromstring(svg).tag for svg in drawn} == {"g"}
    assert not any("url(" in svg for svg in drawn)


def test_a_counter_shows_its_id_and_rating_at_the_size_of_its_base():
    assert words(piece_svg(TANK)) == ["A12", "III-B"]
    assert fromstring(piece_svg(TANK)).get("transform") == "scale(0.75)"


def test_only_the_pointer_turns_with_the_facing():
    turned = [e.tag for e in fromstring(piece_svg(TANK)).iter() if "rotate(90)" in e.get("transform", "")]
    assert turned == ["path"]
    assert "rotate" not in piece_svg(replace(TANK, facing=None))


def test_a_badge_never_hides_the_pointer():
    due_east = "translate(102 0)"
    assert due_east in piece_svg(replace(TANK, marks=("fired",), facing=0))
    assert due_east not in piece_svg(replace(TANK, marks=get_args(Mark), facing=90))


def test_sides_differ_in_lightness():
    light, dark = (fromstring(symbol_svg(side))[0].get("fill") for side in (0, 1))
    assert lightness(light) - lightness(dark) > 0.6
    assert light in piece_svg(TANK)
    assert dark in piece_svg(replace(TANK, side=1))


def test_hostile_words_on_a_counter_stay_text():
    assert words(piece_svg(replace(TANK, id=HOSTILE, rating="a\x00b"))) == [HOSTILE, "a\ufffdb"]


@pytest.mark.parametrize("style", get_args(Style))
def test_a_figure_is_drawn_with_its_label_and_takes_no_clicks(style):
    svg = figure_svg(Figure(style, (RUN,), radius=300, label=HOSTILE))
    assert fromstring(svg).get("pointer-events") == "none"
    assert fromstring(svg).find(".//path") is not None
    assert set(words(svg)) == (set() if style == "holding" else {HOSTILE})


@pytest.mark.parametrize("style", get_args(Style))
@pytest.mark.parametrize("points", [(), ((),), ((), ((5, 5), (5, 5)))])
def test_a_figure_may_be_empty_or_have_no_length(style, points):
    assert fromstring(figure_svg(Figure(style, points))).tag == "g"


@pytest.mark.parametrize("style", ["objective", "holding"])
def test_a_holder_is_shown_without_color(style):
    drawn = (figure_svg(Figure(style, (RUN,), 300, side=side)) for side in (None, 0, 1))
    assert len({colorless(svg) for svg in drawn}) == 3


def test_marks_differ_without_color():
    assert len({badge.glyph for badge in BADGES.values()}) == len(get_args(Mark))


def test_a_hidden_counter_looks_hidden_even_with_no_room_for_its_badge():
    crowded = replace(TANK, marks=get_args(Mark)[:8])
    assert colorless(piece_svg(crowded)) != colorless(piece_svg(replace(crowded, marks=(*crowded.marks, "hidden"))))


@pytest.mark.parametrize(
    ("edge", "place"),
    [
        (((0, 0), (4800, 0)), "translate(2400 60)"),
        (((4800, 0), (4800, 3600)), "translate(4740 1800) rotate(90)"),
        (((4800, 3600), (0, 3600)), "translate(2400 3540)"),
        (((0, 3600), (0, 0)), "translate(60 1800) rotate(-90)"),
    ],
)
def test_an_exit_is_labeled_along_the_inside_of_its_edge_and_never_upside_down(edge, place):
    assert fromstring(figure_svg(Figure("exit", (edge,), label="To Arnhof"))).find(".//text").get("transform") == place


def test_a_long_label_shrinks_to_fit_a_short_exit():
    label = fromstring(figure_svg(Figure("exit", (((0, 0), (900, 0)),), label="n" * 60))).find(".//text")
    assert float(label.get("font-size")) * 0.7 * 60 < 900


def test_a_scene_leaves_out_the_tray_and_puts_results_over_counters():
    pieces = (TANK, replace(TANK, id="A13", at=None))
    figures = (Figure("hit", (RUN,), label="over"), Figure("zone", (RUN,), label="under"))
    svg = scene_svg(TablePlan(size=(12, 12)), Scene("", pieces=pieces, figures=figures))
    assert words(svg)[-4:] == ["under", "A12", "III-B", "over"]
    assert "translate(300 400)" in svg
