import time
from contextlib import closing, suppress

import pytest
from playwright.sync_api import expect

import umpire
from tests.browser.conftest import DESK, PHONE
from tests.browser.online import OnlineScreen
from tests.online.support import MailServer, free_port, link_in
from tests.web.support import HOSTILE, first_shot, server_process
from umpire.store import open_store

KEEP_WORDS = """
window.wordsShown = new Set();
const words = (id) => document.getElementById(id)?.textContent;
new MutationObserver(() => wordsShown.add(`${words("prompt")} / ${words("caption")}`))
    .observe(document, { subtree: true, childList: true });
"""


@pytest.fixture
def friends(screens):
    """Ann, who has the first move, at a desk, and Bob on a phone. Ann keeps the spectators' link."""
    ann, bob = screens(DESK, kind=OnlineScreen), screens(PHONE, kind=OnlineScreen)
    return sit_down(ann, bob)


def sit_down(ann, bob, **choices):
    ann.organize(**choices)
    ann.sit("Ann")
    ann.watch_link = ann.link("watch")
    bob.sit("Bob", ann.link(2))
    ann.wait_for_move()
    bob.settle()
    return ann, bob


def move(screen):
    piece = screen.seat.prompt().pieces[0]
    screen.select(piece)
    with screen.acting():
        screen.click(next(screen.clear_ground(piece)))
    return piece


def expect_same_place(screen, piece):
    place = "translate({} {})".format(*screen.piece(piece).at)
    expect(screen(f"#pieces [data-piece='{piece}']")).to_have_attribute("transform", place)


def play_on(screens, until):
    """By mouse: fire if there is a shot, or else end the phase."""
    while not until(screens[0].game):
        screen = next(screen for screen in screens if screen.seat.is_due)
        screen.wait_for_move()
        if shot := first_shot(screen.seat):
            screen("#show-all").click()
            screen.click(shot[0])
            with suppress(AssertionError):
                expect(screen(".ring.selected")).to_be_attached(timeout=10_000)
            if not screen(".ring.selected").count():  # on a starved machine the first click has been lost
                screen.click(shot[0])
            screen.expect_selected(shot[0])
            with screen.acting():
                screen.click(shot[1])
        else:
            screen.end_phase()


def download(screen, path):
    path.write_bytes(screen.page.request.get(f"{screen.page.url}/record").body())
    return path


def test_two_browsers_play_to_the_end_through_a_reload_and_a_restart(screens, tmp_path):
    port = free_port()
    with closing(open_store(tmp_path)) as store:
        with server_process(tmp_path, port=port) as (_, address):
            both = ann, bob = sit_down(*(screens(DESK, kind=OnlineScreen, at=(address, store)) for _ in range(2)))
            play_on(both, lambda game: game.result or game.view(None).turn == 2)
            bob.page.reload()
            bob.settle()
            kept = download(bob, tmp_path / "transcript.json")
        expect(ann("#notice")).to_contain_text("connection")
        with server_process(tmp_path, port=port):
            play_on(both, lambda game: game.result)
            for screen in both:
                expect(screen("#prompt")).to_contain_text("The game is over")
                expect(screen("#log > li")).to_have_count(len(screen.seat.history()))
                expect(screen("#notice")).to_be_hidden()
            verdict = umpire.verify(download(ann, tmp_path / "record.json"), against=kept)
            for screen in both:
                screen.errors[:] = [error for error in screen.errors if "net::ERR" not in error]
                screen.page.close()
    assert verdict.ok, verdict.message


def test_a_move_shows_at_once_in_a_second_tab_to_the_opponent_and_to_a_spectator(friends, screens):
    ann, bob = friends
    tab, watcher = OnlineScreen(ann.page.context.new_page(), ann.store), screens(DESK, kind=OnlineScreen)
    for screen, address in ((tab, ann.page.url), (watcher, ann.watch_link)):
        screen.page.goto(address)
        screen.settle()
    piece = move(ann)
    for screen in (tab, bob, watcher):
        expect_same_place(screen, piece)
        expect(screen("#log > li")).to_have_count(len(screen.seat.history()))
    tab.wait_for_move()
    tab.end_phase()
    expect(ann("#prompt")).to_have_text("Waiting for Bob.")
    expect(watcher("#say")).to_have_count(0)


def test_an_action_whose_answer_is_lost_is_played_once(friends):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ann, _ = friends
    steps = len(ann.game.log.entries)
    ann.page.route("**/act", lose_the_answer, times=1)
    expect_same_place(ann, move(ann))
    assert len(ann.game.log.entries) == steps + 1
    expect(ann("#log > li")).to_have_count(len(ann.seat.history()))
    assert ann.errors.pop().endswith("ERR_FAILED")


def test_chat_arrives_as_text_and_its_letters_are_not_keys(friends):
    ann, bob = friends
    ann("#show-chat").click()
    ann("#say-text").press_sequentially("run?")
    ann.say(HOSTILE)
    expect(bob("#bubble")).to_have_text(f"Ann: {HOSTILE}")
    bob("#bubble").click()
    expect(bob("#talk .chat")).to_contain_text(HOSTILE)
    expect(ann("#ruler")).to_have_attribute("aria-pressed", "false")
    for screen in friends:
        screen.check_accessible()


def test_a_take_back_and_a_draw_need_consent(friends):
    ann, bob = friends
    ann.end_phase()
    bob.wait_for_move()
    expect(ann("#undo")).to_have_attribute("aria-disabled", "true")
    ann.do("take-back")
    bob("#situation").get_by_role("button", name="Agree").click()
    ann.wait_for_move()
    expect(bob("#prompt")).to_have_text("Waiting for Ann.")
    bob.do("Offer a draw", confirm=True)
    ann("#situation").get_by_role("button", name="Agree").click()
    ann("#question-yes").click()
    bob("#see-result").click()
    expect(bob("#reason")).to_have_text("The players agreed a draw.")
    bob("#luck").click()
    expect(bob("#secret")).to_be_visible()


def test_on_return_the_page_plays_what_was_missed(screens):
    ann, bob = sit_down(screens(DESK, kind=OnlineScreen), screens(DESK, "no-preference", kind=OnlineScreen))
    board = bob.page.url
    bob.page.goto("about:blank")
    piece = move(ann)
    ann.end_phase()
    bob.page.add_init_script(KEEP_WORDS)
    bob.page.goto(board)
    bob.wait_for_move()
    shown = bob.page.evaluate("[...wordsShown]")
    assert any(words.startswith("Since you left… / ") and f"{piece} moves" in words for words in shown)
    expect_same_place(bob, piece)
    expect(bob.page).to_have_title("● Your move · First Contact · Umpire")


def test_a_reissued_seat_shuts_out_the_old_browser(friends, screens):
    ann, bob = friends
    ann.page.goto(f"{ann.page.url}/players")
    ann.check_accessible()
    ann.page.get_by_role("button", name="Re-issue").click()
    ann("#question-yes").click()
    expect(bob("#notice")).to_contain_text("no key")
    bob.errors[:] = [error for error in bob.errors if "403" not in error]
    bob.page.close()
    cy = screens(DESK, kind=OnlineScreen)
    cy.sit("Cy", ann.link(2))
    expect(cy("#prompt")).to_have_text("Waiting for Ann.")


def test_a_teammates_move_leaves_ones_own_selection_alone(screens):
    ann, bob = (screens(DESK, kind=OnlineScreen) for _ in range(2))
    ann.organize("odc/crossroads", player_1="standard", share_0_1="friend-2")
    ann.sit("Ann")
    bob.sit("Bob", ann.link(2))
    for screen in (ann, bob):
        screen.wait_for_move()
        screen.end_phase()
    own = ann.seat.prompt().pieces[0]
    ann.select(own)
    bob.end_phase()
    expect(ann("#log")).to_contain_text("British 2 is done")
    ann.expect_selected(own)


def test_the_browser_notices_a_swapped_seal(friends):
    ann, _ = friends
    with ann.store.parties.open(ann.page.url.split("/")[4]) as visit:
        visit.party.state.phrases[0] = "chosen by the host"
    ann.page.reload()
    expect(ann("#notice")).to_contain_text("phrase that this browser gave is not in the dice")


def test_a_mailed_link_opens_the_seat_and_no_token_leaves_in_an_address(screens, tmp_path):
    def next_mail():
        for _ in range(300):
            if mail.inbox:
                return mail.inbox.pop()
            time.sleep(0.1)
        pytest.fail("no mail came")

    with (
        MailServer() as mail,
        closing(open_store(tmp_path)) as store,
        server_process(tmp_path, "--smtp", mail.url, "--mail-from", "umpire@example.org") as (_, address),
    ):
        ann, bob, laptop = (screens(DESK, kind=OnlineScreen, at=(address, store)) for _ in range(3))
        ann.organize(pace="email", days_a_turn="3")
        ann.sit("Ann")
        bob.sit("Bob", ann.link(2), "bob@example.org")
        seat, confirming = bob.page.url, link_in(next_mail())
        for screen in (laptop, bob):
            screen.page.goto(confirming)
            screen("#confirm").click()
            expect(screen("#joining")).to_contain_text("Confirmed")
        expect(laptop("#to-the-seat")).to_be_hidden()
        bob.follow("#to-the-seat")
        assert bob.page.url == seat
        ann.wait_for_move()
        expect(ann("#deadlines")).to_contain_text("Your deadline")
        ann.end_phase()
        requests = []
        laptop.page.on("request", lambda request: requests.append(f"{request.url.split('#')[0]} {request.headers}"))
        laptop.page.goto(link := link_in(next_mail()))
        laptop.wait_for_move()
        for screen in (ann, bob, laptop):
            screen.page.close()
    assert requests
    assert link.partition("#")[2] not in "".join(requests)


def test_a_dice_room_rolls_for_both_and_checks_out(screens, tmp_path):
    ann, bob = screens(DESK, kind=OnlineScreen), screens(PHONE, kind=OnlineScreen)
    ann.page.goto("/")
    ann.page.get_by_role("link", name="Open a dice room").click()
    ann("[name=title]").fill("Bulge")
    ann.check_accessible()
    ann("[name=title]").press("Enter")
    ann.sit("Ann")
    bob.sit("Bob", ann.link(2))
    ann("#purpose").fill("Turn 1: attack on Clervaux")
    for words in ("Roll 1: ", "asked for that already"):
        ann("#purpose").press("Enter")
        expect(ann("#rolled")).to_contain_text(words)
    expect(bob("#talk .roll .die")).to_have_text([str(face) for face in ann.match.rolls[0].faces])
    bob.check_accessible()
    ann("#close").click()
    ann("#question-yes").click()
    expect(bob("#secret")).to_be_visible()
    assert "1 roll and 2 dice check out" in umpire.verify(download(bob, tmp_path / "dice.json")).message
