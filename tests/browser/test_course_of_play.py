from playwright.sync_api import expect

from tests.duel.ruleset import BOUT
from tests.web.support import against, first_shot, played_until, with_a_shot
from umpire.game.scene import Gesture


def expect_up_to_date(screen):
    expect(screen("#log > li > :is(p, details) > :is(span, summary)")).to_have_text(
        [moment.line.text for moment in screen.seat.history()]
    )
    expect(screen("#prompt")).to_contain_text(screen.seat.prompt().text)


def test_a_game_reopened_on_the_computers_turn_carries_on_move_by_move(screens):
    screen = screens(motion="no-preference")
    game = played_until(against("standard"), lambda game: game.due == game.seats[1:])
    screen.page.goto(f"/games/{screen.store.add(game)}")
    expect(screen("#action > *").first).to_be_attached()
    screen.settle()
    assert screen.seat.is_due
    expect_up_to_date(screen)


def test_skipping_shows_no_more_of_the_computers_moves(desk):
    held = []
    desk.open(against("standard"))
    desk.page.route("**/computer", lambda route: held.append(route), times=1)
    desk.page.route("**/scene", lambda route: route.abort())
    desk("#offers .ends").click()
    if any(offer.confirm for offer in desk.seat.offers()):
        desk("#question-yes").click()
    desk("#skip").click()
    held[0].continue_()
    desk.settle()
    expect_up_to_date(desk)


def test_two_people_at_one_screen_hand_over(desk):
    desk.open(against("human"))
    desk.end_phase()
    second = desk.game.seat(desk.game.seats[1])
    expect(desk("#handover")).to_contain_text(f"{second.name} to play")
    desk.check_accessible()
    desk("#take-seat").click()
    expect(desk("#prompt")).to_have_text(second.prompt().text)
    expect(desk(f".ring.ready[data-ring='{second.prompt().pieces[0]}']")).to_be_attached()
    desk.page.reload()
    expect(desk(f".ring.ready[data-ring='{second.prompt().pieces[0]}']")).to_be_attached()


def test_a_lost_answer_is_asked_for_again_and_rolls_once(desk):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    desk.open(with_a_shot(against("standard")))
    firer, target = first_shot(desk.seat)
    steps = len(desk.game.log.entries)
    desk.select(firer)
    desk.page.route("**/act", lose_the_answer, times=2)
    with desk.acting():
        desk.click(target)
        expect(desk("#notice")).to_contain_text("connection to the server is lost")
    expect(desk("#notice")).to_be_hidden()
    assert len(desk.game.log.entries) == steps + 1
    expect_up_to_date(desk)
    desk.errors[:] = [error for error in desk.errors if "ERR_FAILED" not in error]


def test_a_page_left_behind_is_refused_and_catches_up(desk):
    desk.open(against("standard"))
    tank, other, *_ = desk.seat.prompt().pieces
    elsewhere = desk.seat.preview(Gesture("move", (other,), points=(next(desk.clear_ground(other)),))).action
    with desk.store.open(desk.page.url.split("/")[-1]) as opened:
        opened.game.act(opened.game.seats[0], elsewhere)
    with desk.acting():
        desk.drag(desk.pixel(tank), desk.pixel(next(desk.clear_ground(tank))))
    expect(desk("#caption")).to_contain_text("moved on")
    assert len(desk.game.log.entries) == 2
    expect_up_to_date(desk)
    desk.errors[:] = [error for error in desk.errors if "409" not in error]


def test_the_page_says_when_the_table_is_being_prepared(desk):
    desk.page.route("**/api/prepared", lambda route: route.fulfill(json=False))
    desk.page.goto("/new/odc/first-contact")
    desk("#start").click()
    expect(desk("#notice")).to_contain_text("Preparing the table")
    desk.page.unroute("**/api/prepared")
    desk.settle()


def test_a_ruleset_with_no_map_plays_from_its_offers(desk, duel):
    desk.open(against("random", BOUT))
    desk.check_accessible()
    while not desk.game.result:
        desk.press_offer(desk.seat.offers()[0])
    expect_up_to_date(desk)
    desk("#see-result").click()
    expect(desk("#verdict")).to_contain_text(desk.game.result.level)


def test_a_hand_over_keeps_the_last_players_secret(desk, duel):
    desk.open(against("human", BOUT))
    desk.press_offer(desk.seat.offers()[0])
    secret = desk.seat.history()[-1].line.text
    expect(desk("#log")).to_contain_text(secret)
    expect(desk("#handover")).not_to_contain_text(secret)
    desk("#take-seat").click()
    expect(desk("main")).not_to_contain_text(secret)


def test_a_long_log_draws_its_early_lines_when_they_are_scrolled_to(desk):
    game = played_until(against("standard", "odc/crossroads"), lambda game: game.result)
    desk.open(game)
    history = desk.seat.history()
    assert desk("#log > li").count() < len(history)
    while desk("#log > li").count() < len(history):
        desk("#log").evaluate("(log) => { log.scrollTop = 0; }")
    assert desk("#log > li span").all_inner_texts() == [moment.line.text for moment in history]
