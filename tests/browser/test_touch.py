from math import dist

import pytest
from playwright.sync_api import expect

from tests.web.support import against, first_shot, played_until, with_a_shot


def test_a_turn_is_played_by_touch(phone):
    phone.open(with_a_shot(against("standard")))
    phone("#show-all").tap()
    firer, target = first_shot(phone.seat)
    mover = next(piece for piece in phone.seat.prompt().pieces if piece != firer)
    steps, clock = len(phone.game.log.entries), phone.seat.scene().clock

    x, y = phone.pixel(mover)
    phone.page.touchscreen.tap(x + 14, y + 10)
    phone.expect_selected(mover)
    goal = next(phone.clear_ground(mover, 450))
    phone.tap(goal)
    expect(phone("#confirm")).to_be_enabled()
    assert len(phone.game.log.entries) == steps
    phone.check_accessible()
    with phone.acting():
        phone("#confirm").tap()
    assert dist(phone.piece(mover).at, goal) < 20

    phone.tap(firer)
    phone.expect_selected(firer)
    phone.tap(target)
    expect(phone("#confirm")).to_be_enabled()
    with phone.acting():
        phone.tap(target)
    phone("#open-log").tap()
    expect(phone("#log summary:has-text('fires')").last).to_be_visible()
    phone("#open-log").tap()

    while phone.seat.scene().clock == clock and not phone.game.result:
        ending = next(offer for offer in phone.seat.offers() if offer.ends)
        with phone.acting():
            phone("#offers .ends").tap()
            if ending.confirm:
                phone("#question-yes").tap()
    expect(phone("#clock")).to_have_text(phone.seat.scene().clock)


def test_a_finger_drags_a_piece_and_two_pinch(phone):
    phone.open(against("standard"))
    phone("#show-all").tap()
    tank, other, *_ = phone.seat.prompt().pieces
    goal = next(phone.clear_ground(tank, 450))
    with phone.acting():
        phone.swipe((phone.pixel(tank), phone.pixel(goal)))
    assert dist(phone.piece(tank).at, goal) < 20
    apart = dist(phone.pixel(tank), phone.pixel(other))
    x, y = phone.middle("#map")
    phone.swipe(((x - 40, y), (x - 80, y)), ((x + 40, y), (x + 80, y)))
    assert dist(phone.pixel(tank), phone.pixel(other)) == pytest.approx(2 * apart, rel=0.05)


def test_toggles_stand_in_for_the_shift_key(phone):
    phone.open(against("standard"))
    phone("#show-all").tap()
    tank, other, *_ = phone.seat.prompt().pieces
    waypoint, goal, *_ = phone.clear_ground(tank, 450)
    phone("#group").tap()
    phone.tap(tank)
    phone.tap(other)
    expect(phone(".ring.selected")).to_have_count(2)
    phone.tap(waypoint)
    phone("#extend").tap()
    phone.tap(goal)
    expect(phone(".waypoint")).to_have_count(2)
    expect(phone("#ghosts > *")).to_have_count(2)


def test_a_large_table_opens_on_the_players_forces_at_a_legible_size(phone):
    game = against("standard", "odc/crossroads")
    phone.open(played_until(game, lambda game: game.seat(game.seats[0]).prompt().groups))
    own = [phone(f"#pieces [data-piece='{piece}']").bounding_box() for piece in phone.seat.prompt().pieces]
    assert min(box["width"] for box in own) >= 17
    assert sum(0 < box["x"] < 390 and 50 < box["y"] < 620 for box in own) > len(own) / 2
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
