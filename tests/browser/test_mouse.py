import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.web.support import against, first_shot, played_until, with_a_shot
from umpire.game.scene import Gesture


@pytest.fixture
def tank(desk):
    """Opens the teaching game, and gives a piece that can move."""
    desk.open(against("standard"))
    return desk.seat.prompt().pieces[0]


def offering(kind):
    """A large battle, at a point where the first side is offered this kind of gesture."""

    def is_reached(game):
        return game.result or any(offer.gesture == kind for offer in game.seat(game.seats[0]).offers())

    games = (played_until(against("standard", "odc/crossroads", seed), is_reached) for seed in range(50))
    return next(game for game in games if not game.result)


def test_the_teaching_game_plays_from_the_home_page_to_its_result(desk):
    desk.page.goto("/")
    desk("#jobs a[href='/play']").click()
    desk("a[href^='/new/odc/first-contact']").first.click()
    desk("#start").click()
    desk.settle()
    expect(desk("#lesson")).to_be_visible()
    while not desk.game.result:
        if shot := first_shot(desk.seat):
            desk.select(shot[0])
            expect(desk(f"[data-note='{shot[1]}']")).to_contain_text("%")
            with desk.acting():
                desk.click(shot[1])
        else:
            desk.end_phase()
    desk("#see-result").click()
    expect(desk("#verdict")).to_contain_text(desk.game.result.level)
    assert desk.game.log.dice_thrown
    desk.check_accessible()


def test_hovering_previews_a_click_moves_and_undo_takes_it_back(desk, tank):
    start, goal = desk.piece(tank).at, next(desk.clear_ground(tank))
    desk.select(tank)
    desk.page.mouse.move(*desk.pixel(goal))
    expect(desk("#ghosts > *")).to_have_count(1)
    with desk.acting():
        desk.click(goal)
    assert dist(desk.piece(tank).at, goal) < 10
    with desk.acting():
        desk("#undo").click()
    assert desk.piece(tank).at == start
    expect(desk(f"#pieces [data-piece='{tank}']")).to_have_attribute("transform", "translate({} {})".format(*start))


def test_dragging_moves_a_piece(desk, tank):
    goal = next(desk.clear_ground(tank))
    with desk.acting():
        desk.drag(desk.pixel(tank), desk.pixel(goal))
    assert dist(desk.piece(tank).at, goal) < 10


def test_shift_adds_a_waypoint(desk, tank):
    waypoint, goal, *_ = desk.clear_ground(tank, 200)
    desk.select(tank)
    desk.click(waypoint, shift=True)
    with desk.acting():
        desk.click(goal)
    path = desk.seat.history()[-1].line.glides[tank]
    assert min(dist(at, waypoint) for at in path) < 10
    assert dist(path[-1], goal) < 10


def test_the_handle_turns_a_piece_and_a_right_drag_moves_and_faces(desk, tank):
    x, y = start = desk.piece(tank).at
    desk.select(tank)
    with desk.acting():
        desk.drag(desk.middle(".handle circle"), desk.pixel((x - 200, y - 200)))
    assert (desk.piece(tank).at, desk.piece(tank).facing) == (start, pytest.approx(315, abs=2))
    x, y = goal = next(desk.clear_ground(tank))
    with desk.acting():
        desk.drag(desk.pixel(goal), desk.pixel((x, y + 200)), "right")
    assert dist(desk.piece(tank).at, goal) < 10
    assert desk.piece(tank).facing == pytest.approx(180, abs=2)


def test_a_box_selects_a_group_that_moves_together(desk, tank):
    before = {piece: desk.piece(piece).at for piece in desk.seat.prompt().pieces}
    xs, ys = zip(*before.values(), strict=True)
    desk.page.keyboard.down("Shift")
    desk.drag(desk.pixel((max(xs) + 150, max(ys) + 150)), desk.pixel((min(xs) - 50, min(ys) - 50)))
    desk.page.keyboard.up("Shift")
    expect(desk(".ring.selected")).to_have_count(len(before))
    dropped = list(before)[-1]
    desk.click(dropped, shift=True)
    expect(desk(".ring.selected")).to_have_count(len(before) - 1)
    with desk.acting():
        desk.click(next(desk.clear_ground(tank)))
    assert [piece for piece, at in before.items() if desk.piece(piece).at == at] == [dropped]


def test_a_refusal_gives_its_rule(desk, tank):
    seat = desk.seat
    firer, target = next(
        (piece, target)
        for piece in seat.prompt().pieces
        for offer in seat.offers([piece])
        for target in offer.pieces
        if offer.direct and target not in offer.notes
    )
    desk.select(firer)
    desk.click(target)
    expect(desk("#caption.refused")).to_contain_text(seat.preview(Gesture("fire", (firer,), (target,))).text)
    expect(desk("#caption .rule")).to_have_text(re.compile(r"O\w+ \w+"))
    assert len(desk.game.log.entries) == 1


def test_ending_with_a_shot_unused_asks_first_and_a_shot_opens_into_its_dice(desk):
    desk.open(with_a_shot(against("standard")))
    firer, target = first_shot(desk.seat)
    desk("#offers .ends").click()
    desk("#question [value=no]").click()
    desk.select(firer)
    with desk.acting():
        desk.click(target)
    step = next(moment.line.steps[0] for moment in desk.seat.history()[::-1] if "fires" in moment.line.text)
    desk("#log summary:has-text('fires')").last.click()
    working = desk("#log [open] .step").first
    expect(working).to_contain_text(str(step.row))
    expect(working.locator(".die")).to_have_text([str(face) for face in step.dice])
    setup = desk.game.setup
    expect(working).to_contain_text(setup.ruleset.rulebook.manual.texts(setup.rules)[step.rule])
    desk.check_accessible()


def test_a_template_is_laid_turned_and_fired(desk):
    desk.open(offering("template"))
    seat = desk.seat
    offer = next(offer for offer in seat.offers() if offer.direct)
    target = next(
        piece.id
        for piece in seat.scene().pieces
        if piece.at and piece.id in (shown := seat.preview(Gesture(offer.id, points=(piece.at,), angle=0))).notes
        if shown.action
    )
    desk.click(target)
    expect(desk(f"[data-note='{target}']")).to_be_visible()
    expect(desk("#plan [data-style=template]")).to_be_visible()
    desk("#turn-right").click()
    with desk.acting():
        desk("#confirm").click()
    assert [entry.action for entry in desk.game.log.entries if entry.seat == seat.name][-1].angle == 15


def test_pieces_are_placed_from_the_tray(desk):
    game = against("standard", "odc/crossroads")
    desk.open(played_until(game, lambda game: game.seats[0] in game.due))
    seat = desk.seat
    waiting = desk("#tray button").count()
    grid = [(x, y) for x in range(150, 7200, 300) for y in range(450, 4500, 300)]
    for by_dragging in (False, True):
        piece = desk("#tray button").first.get_attribute("data-piece")
        goal = next(
            at
            for at in grid
            if desk.seat.preview(Gesture("place", (piece,), points=(at,))).action
            and all(dist(at, other.at) > 250 for other in desk.seat.scene().pieces if other.at)
        )
        with desk.acting():
            if by_dragging:
                desk.drag(desk.middle(f"#tray [data-piece='{piece}']"), desk.pixel(goal))
            else:
                desk(f"#tray [data-piece='{piece}']").click()
                desk.click(goal)
        assert dist(desk.piece(piece).at, goal) < 15
    assert desk("#tray button").count() < waiting
    desk.press_offer(next(offer for offer in seat.offers() if offer.ends))
    expect(desk("#tray")).to_be_hidden()


def test_the_wheel_zooms_about_the_pointer_and_the_ground_drags(desk, tank):
    x, y = desk.middle("#map")
    before, whole = desk.pixel(tank), desk("#marks").get_attribute("viewBox")
    desk.page.mouse.move(x, y)
    desk.page.mouse.wheel(0, -350)
    expect(desk("#marks")).not_to_have_attribute("viewBox", whole)
    zoomed = desk.pixel(tank)
    assert dist(zoomed, (x, y)) == pytest.approx(2 * dist(before, (x, y)), rel=0.02)
    desk.drag((x, y), (x + 60, y - 40))
    assert desk.pixel(tank) == pytest.approx([zoomed[0] + 60, zoomed[1] - 40], abs=1)


def test_the_ruler_measures_between_pieces(desk, tank):
    other = desk.seat.scene().pieces[-1]
    desk("#ruler").click()
    desk.drag(desk.pixel(tank), desk.pixel(other.id))
    expect(desk("#caption")).to_have_text(desk.seat.ruler(desk.piece(tank).at, other.at).text)


def test_pieces_are_chosen_to_answer_a_choice(desk):
    game = offering("choose")
    offer = next(offer for offer in game.seat(game.seats[0]).offers() if offer.gesture == "choose")
    desk.open(game)
    if not offer.direct:
        desk(f"[data-offer='{offer.id}']").click()
    expect(desk(".ring.target")).to_have_count(len(offer.pieces))
    first, second, *_ = offer.pieces
    for piece in (first, second, first):
        desk.click(piece)
    expect(desk(".ring.picked")).to_have_attribute("data-ring", second)
    expect(desk("#caption")).to_have_text(desk.seat.preview(Gesture(offer.id, picked=(second,))).text)
