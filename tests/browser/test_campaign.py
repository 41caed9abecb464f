"""A campaign, and the optional rules that put new questions, through the page."""

from playwright.sync_api import expect

import umpire
from tests.browser.online import OnlineScreen
from tests.odc.campaigns import force, plan, setup_of
from tests.odc.tabletop import box, on, scenario, unit
from umpire.rules.odc import actions as act

COLUMN = force("Column", "Home", unit("Truck", 34, 10, carries="Infantry"), unit("Sherman", 30, 12))
RESERVE = {"name": "Reserve", "arrives": {"turn": 3}, "units": ["Firefly"]}
GUARD = force("Guard", "Away", unit("Infantry", 35, 10))
GUNS = {"batteries": [{"name": "Guns", "weight": "light"}]}


def small_campaign():
    setup = setup_of(plan([COLUMN, RESERVE], [GUARD], blue_has=GUNS))
    return umpire.new_game(setup, players={"Red": "rush"}, seed=1)


def visit(screen, board):
    screen(f"#boards [data-board='{board}']").click()
    expect_board(screen, board)


def expect_board(screen, board):
    expect(screen("#boards [aria-current=true]")).to_have_attribute("data-board", board)
    screen.settle()


def press(screen, label):
    with screen.acting():
        screen.page.get_by_role("button", name=label, exact=True).click()


def past_the_initiative(screen):
    if screen.game.view(None).phase == "initiative":
        press(screen, "We go first")


def test_a_formation_on_the_road_crosses_an_operational_turn_and_comes_on_at_the_next_board(desk):
    desk.open(small_campaign())
    expect_board(desk, "Home")
    press(desk, "End Move/Fire")
    past_the_initiative(desk)
    expect_board(desk, "Home")
    desk.page.keyboard.press("a")
    press(desk, "March to Middle (2 turns)")

    expect(desk("#phases")).to_have_text("Operational Turn")
    expect_board(desk, "")
    desk("[data-piece='column 0']").hover(force=True)
    expect(desk("#card")).to_contain_text("From Home: comes on at Middle on turn 4")
    desk.check_accessible()
    desk("[name='send Reserve']").select_option("Middle")
    desk.page.get_by_label("Guns").select_option("Column")
    visit(desk, "Away")
    expect(desk.page.get_by_label("Guns")).to_have_value("Column")
    press(desk, "Issue the orders")
    expect(desk("#log")).to_contain_text("Reserve will come on at Middle on turn 5.")
    assert desk.game.view("Blue").postings == {("Blue", "Guns"): "Column"}

    while desk.game.view(None).phase == "initiative":
        past_the_initiative(desk)
    expect_board(desk, "Middle")
    expect(desk("#clock")).to_have_text("Turn 4 of 5")
    press(desk, "Set up for me")
    press(desk, "Ready")
    expect(desk("#pieces [data-piece^=A]")).to_have_count(2)
    assert desk.game.view(None).battles["Middle"].loads["A1"] == "A2"


def test_on_a_phone_the_map_leads_to_a_board_and_the_form_can_be_filled_in(phone):
    game = small_campaign()
    phone.open(game)
    visit(phone, "")
    phone.tap(game.setup.scenario.atlas.cards["Middle"].center)
    expect_board(phone, "Middle")
    expect(phone("#prompt")).to_have_text("Your orders are awaited at Home.")
    expect(phone("#way-on")).to_have_text("Go to Home")
    press(phone, "End Move/Fire everywhere")
    past_the_initiative(phone)
    press(phone, "End Move/Fire")
    expect(phone("#form-result")).to_contain_text("This spends 0")
    expect(phone("#form-send")).to_be_in_viewport(ratio=1)
    phone.check_accessible()


def test_two_players_of_one_side_play_their_own_boards_at_once(screens):
    ann, bob = (screens(kind=OnlineScreen) for _ in range(2))
    ann.organize("odc/river-campaign", player_1="standard", share_0_2="friend-2")
    ann.sit("Ann")
    bob.sit("Bob", ann.link("2"))
    for player, board in ((bob, "Moulin-Roy"), (ann, "Vaulcerre")):
        player.wait_for_move()
        expect_board(player, board)
    press(bob, "Set up for me")
    press(ann, "Set up for me")
    expect(bob("#log")).to_contain_text("Vaulcerre Sherman")
    expect_board(bob, "Moulin-Roy")
    with bob.acting():
        bob("#undo").click()
    expect(bob("#tray button")).to_have_count(12)
    assert len(ann.game.view(None).battles["Vaulcerre"].poses) == 13


def a_mover_in_sight():
    typed = scenario(
        [unit("Sherman", 10, 20)], [unit("Panther", 16, 40), unit("Truck", 90, 5)], **on("opportunity-fire")
    )
    game = umpire.new_game(setup_of(typed), players={"Blue": "rush"}, seed=3)
    game.act("Blue", act.Move((act.Order("A1", ((2400, 2000),), 90),)))
    return game


def test_opportunity_fire_is_taken_at_the_point_of_the_path_that_is_chosen(desk):
    desk.open(a_mover_in_sight())
    expect(desk("#prompt")).to_contain_text("Sherman A1 is moving")
    desk.page.mouse.move(*desk.pixel((1600, 2000)))
    expect(desk("#caption")).to_contain_text("Panther B1 fires at Sherman A1 (range 20 in, flank shot)")
    with desk.acting():
        desk.click((1600, 2000))
    expect(desk("#log")).to_contain_text("Panther B1 takes opportunity fire at Sherman A1, range 20 in")


def test_an_overwatch_order_is_given_by_a_form(desk):
    desk.open(a_mover_in_sight())
    desk("[data-offer=overwatch]").click()
    desk.page.get_by_label("When an enemy moves in sight").select_option("best")
    desk.page.get_by_label("Only at").select_option("foot")
    expect(desk("#form-result")).to_contain_text("fire at the best chance, at stands and guns")
    desk.check_accessible()
    with desk.acting():
        desk("#form-send").click()
    assert desk.game.view("Red").watches["B1"] == act.Watch("best", "foot")


def test_a_hidden_unit_is_not_on_the_page_until_a_move_finds_it(desk):
    wood = box("light-woods", 30, 10, 50, 30)
    typed = scenario([unit("Sherman", 20, 20)], [unit("Pak 40", 31, 20)], [wood], **on("hidden"))
    desk.open(umpire.new_game(setup_of(typed), players={"Red": "rush"}, seed=1))
    expect(desk("[data-piece=B1]")).to_have_count(0)
    desk.select("A1")
    with desk.acting():
        desk.click((3100, 2000))
    expect(desk("[data-piece=B1]")).to_have_count(1)
    expect(desk("#log")).to_contain_text("Pak 40 B1 is found by Sherman A1.")
    expect(desk("#undo")).to_have_attribute("aria-disabled", "true")


def test_at_one_screen_a_game_with_secrets_opens_behind_the_curtain(desk):
    typed = scenario([unit("Sherman", 20, 20)], [unit("Pak 40", 31, 20)], **on("hidden"))
    desk.open(umpire.new_game(setup_of(typed), seed=1))
    expect(desk("#handover-side")).to_have_text("Blue to play")
    expect(desk("#pieces > *")).to_have_count(0)
    desk("#take-seat").click()
    expect(desk("#pieces > *")).to_have_count(2)


def test_a_finished_campaign_shows_its_boards_and_replays_by_half_turns(desk):
    game = small_campaign()
    game.players = dict.fromkeys(game.seats, "standard")
    umpire.Computer(game).play()
    desk.page.goto(f"/games/{desk.store.add(game)}/result")
    expect(desk("#tallies")).to_contain_text("Boards held")
    desk("#replay").click()
    desk.settle()
    desk("#far-forward").click()
    expect(desk("#caption")).to_have_text("Turn 1: Blue")
    desk("#forward").click()
    expect_board(desk, "Home")
    visit(desk, "Away")
    expect(desk("#pieces [data-piece=B1]")).to_have_count(1)
