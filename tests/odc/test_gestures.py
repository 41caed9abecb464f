"""What a player is offered and told."""

import json

import pytest

import umpire
from tests.odc.tabletop import box, scenario, strip, unit
from umpire import Gesture
from umpire.game.catalog import parse_scenario

BLUE = [unit("Panther", 10, 10), unit("Panther", 10, 14), unit("Infantry", 24, 30)]
RED = [unit("Sherman", 32, 10), unit("Sherman", 10, 40), unit("Infantry", 30, 30)]
TERRAIN = [box("heavy-woods", 5, 20, 15, 25, name="Black Wood"), strip("river", [40, -1], [40, 61])]


@pytest.fixture
def game():
    battery = {"batteries": [{"name": "Guns", "weight": "medium"}]}
    return umpire.new_game(parse_scenario(json.dumps(scenario(BLUE, RED, TERRAIN, blue_has=battery)).encode(), "t"))


@pytest.fixture
def seat(game):
    return game.seat("Blue")


def offer(seat, name, *selected):
    return next(offer for offer in seat.offers(selected) if offer.id == name)


def test_the_odds_on_a_target_are_the_procedures(seat):
    odds = umpire.odds("odc.fire", firer="Panther", target="Sherman", range=22)
    notes = offer(seat, "fire", "A1").notes
    assert notes["B1"] == f"{float(1 - odds['no-effect']):.0%} / {float(odds['destroyed']):.0%}"
    assert "B2" not in notes


def test_a_blocked_shot_shows_what_blocks_it(seat):
    preview = seat.preview(Gesture("fire", ("A1",), ("B2",)))
    assert (preview.action, [figure.style for figure in preview.figures]) == (None, ["blocker", "blocked"])
    assert "Black Wood" in preview.text


def test_the_ruler_never_rounds_a_range_down(seat):
    assert seat.ruler((0, 0), (800, 80)).text == "Range 8.04 in: sight is clear."


def test_a_move_that_is_too_long_stops_where_it_runs_out(seat):
    preview = seat.preview(Gesture("move", ("A1",), points=((3000, 1000),)))
    assert preview.action.orders[0].path == ((2500, 1000),)
    assert [figure.style for figure in preview.figures] == ["path", "too-far"]


def test_a_move_follows_its_waypoints_and_takes_a_facing(seat):
    order = seat.preview(Gesture("move", ("A1",), points=((1000, 500), (1500, 500)), angle=200)).action.orders[0]
    assert (order.path, order.facing) == (((1000, 500), (1500, 500)), 200)


def test_a_move_into_closed_ground_names_the_rule(seat):
    preview = seat.preview(Gesture("move", ("A2",), points=((1000, 2200),)))
    assert (preview.action, preview.text) == (None, "Panther A2 cannot enter heavy woods except by road. (O5)")


def test_a_group_keeps_its_shape(seat):
    orders = seat.preview(Gesture("move", ("A1", "A2"), points=((2000, 800),))).action.orders
    assert {order.unit: order.path[-1] for order in orders} == {"A1": (2000, 800), "A2": (2000, 1200)}


def test_a_move_onto_an_enemy_is_an_assault_with_its_odds(seat):
    assert offer(seat, "assault", "A3").pieces == ("B3",)
    for gesture in (Gesture("move", ("A3",), points=((3000, 3000),)), Gesture("assault", ("A3",), ("B3",))):
        assert "Close combat with Infantry B3: 1 die against 1, 50% to win." in seat.preview(gesture).text


def test_ending_with_shots_unused_asks_first(game, seat):
    assert offer(seat, "end").confirm.startswith("Panther A1, Panther A2 and Infantry A3 can still fire")
    game.act("Blue", {"kind": "move", "orders": [{"unit": f"A{n}", "path": [], "facing": 0} for n in (1, 2, 3)]})
    assert not offer(seat, "end").confirm


def test_a_template_shows_who_is_under_it(game, seat):
    game.act("Blue", {"kind": "end-phase"})
    along, across = (seat.preview(Gesture("strike:Guns", points=((2800, 1000),), angle=angle)) for angle in (90, 0))
    assert (list(along.notes), across.action, across.figures[0].style) == (["B1"], None, "template")


def test_a_move_in_the_log_opens_into_its_arithmetic(game, seat):
    game.act("Blue", seat.preview(Gesture("move", ("A1",), points=((1600, 1000),))).action)
    line = seat.history()[-1].line
    assert (line.text, str(line.steps[0])) == ("Panther A1 moves 6 in.", "6 in of clear at 15: 40% of a move")


@pytest.mark.parametrize(
    "gesture",
    [
        Gesture("dance"),
        Gesture("move"),
        Gesture("move", ("A1",)),
        Gesture("fire", ("A1",), ("Z9",)),
        Gesture("fire", ("B1",)),
    ],
)
def test_a_gesture_that_lacks_a_part_gives_no_action(seat, gesture):
    preview = seat.preview(gesture)
    assert (preview.action, bool(preview.text)) == (None, True)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: game.seat("Blue").preview(Gesture("move", ("A1",), points=((1.5, 2),))), "a whole number"),
        (lambda game: game.act("Blue", {"kind": "end_phase"}), "'kind' should be one of 'place'"),
        (lambda game: game.act("Blue", {"unit": "A1"}), "'kind' is missing"),
        (lambda game: game.act("Blue", {"kind": "end-phase", "now": 1}), "Unknown key 'now'"),
        (lambda game: game.act("blue", {"kind": "fire", "unit": "a1", "target": "b2"}), "cannot see Sherman B2"),
    ],
)
def test_a_scripts_mistake_is_named(game, call, message):
    with pytest.raises(umpire.UmpireError, match=message):
        call(game)
