"""A tournament from sign-up to its champion, each member in a browser of their own."""

from playwright.sync_api import expect

from tests.browser.conftest import DESK, PHONE
from tests.browser.online import OnlineScreen
from tests.browser.test_online import play_on

PASSWORD = "correct horse battery"
PLAYERS = "Ann", "Bob", "Cy", "Di", "Ed", "Flo"


class Member(OnlineScreen):
    def join(self, name):
        self.name = name
        self.page.goto("/club/join")
        self.fill(name=name, address=f"{name.lower()}@example.org", password=PASSWORD)
        self.press("Join")
        return self

    def fill(self, **fields):
        for name, value in fields.items():
            field = self(f"main [name='{name.replace('_', '-')}']:visible").first
            field.select_option(value) if field.evaluate("f => f.tagName") == "SELECT" else field.fill(value)

    def press(self, label, *, sure=False):
        with self.page.expect_navigation():
            self(f"main :is(button, a):text-is('{label}'):visible").first.click()
            if sure:
                self("#question-yes").click()

    def sees(self, part, words):
        expect(self(part)).to_contain_text(words)

    def do_what_waits(self, words):
        self.page.goto("/club")
        self.press(words)


def pairs(director, event, number, members):
    director.page.goto(event)
    games = director(f"#round-{number} li a").all_text_contents()
    return [[members[name] for name in game.split(" v ")] for game in games]


def settle_sides(first, second):
    """Both want the first side."""
    for member in first, second:
        member.do_what_waits("Choose a side")
        member.follow("#choose button >> nth=0")
    expect(second("#choose")).to_have_count(0)


def agree_on_a_win(winner, loser):
    winner.page.goto("/club")
    winner.press(f"Against {loser.name}")
    winner.sees("#players", f"{loser.name.lower()}@example.org")
    winner.fill(result=f"win:{winner.name}")
    winner.press("Report it")
    loser.do_what_waits("Confirm the result")
    loser.press(f"Confirm: {winner.name} won")
    loser.sees("#standing", f"Result: {winner.name} won")


def play_on_our_board(one, other):
    """Returns the winner, or None after a draw."""
    settle_sides(one, other)
    for member in one, other:
        member.do_what_waits("Take your seat")
        member.check_accessible()
        member.press("Open the board")
    for member in one, other:
        member.settle()
    play_on([one, other], lambda game: game.result)
    return next((member for member in (one, other) if member.seat.name == member.game.result.winner), None)


def test_six_players_from_sign_up_to_a_champion(screens, site):
    director = screens(DESK, kind=Member).join("Dora")
    site[1].members.change("Dora", role="administrator")
    director.press("Tournaments")
    director.press("Open a tournament")
    director.check_accessible()
    director.fill(name="Winter Cup", scenario="odc/first-contact", sides="chosen", days_a_round="30")
    director.fill(field="6")
    director.press("Estimate with my plan")
    director.sees("#estimates", "Round robin55")
    director.press("Open sign-up")
    desk = director.page.url
    event = desk.removesuffix("/desk")

    members = {name: screens(PHONE if name == "Flo" else DESK, kind=Member).join(name) for name in PLAYERS}
    for member in members.values():
        member.page.goto(event)
        member.press("Enter")
    members["Flo"].sees("#estimates tr.mine", "Single elimination33")
    members["Flo"].check_accessible()
    director.page.reload()
    director.press("Start, and pair round 1", sure=True)
    director.check_accessible()

    (stays, leaves), (wins, loses) = pairs(director, event, 1, members)
    leaves.page.goto(event)
    leaves.press("Leave the tournament", sure=True)
    leaves.sees("#round-1", f"{stays.name} won by forfeit")
    agree_on_a_win(wins, loses)
    director.do_what_waits("1 thing on your desk")
    director.press("Pair round 2")

    by_form, on_board = sorted(pairs(director, event, 2, members), key=lambda pair: members["Flo"] not in pair)
    agree_on_a_win(*by_form)
    finalist = play_on_our_board(*on_board)
    while director.store.contests.rooms_with_news():
        director.page.wait_for_timeout(100)
    director.page.goto(desk)
    if not finalist:
        director.press("Open")
        director.press(f"{(finalist := on_board[0]).name} advances")
        director.page.goto(desk)
    director.press("Pair round 3")

    assert {*pairs(director, event, 3, members)[0]} == {by_form[0], finalist}
    agree_on_a_win(finalist, by_form[0])
    members["Flo"].page.goto(event)
    members["Flo"].sees("#standing", f"Won by {finalist.name}")
    members["Flo"].check_accessible()
    expect(members["Flo"](".stages .through").last).to_have_text(finalist.name)
    expect(members["Flo"](".bracket .wide")).to_be_hidden()
    director.press("Ratings")
    director.press(finalist.name)
    director.sees("#history tbody tr >> nth=0", f"{by_form[0].name}win+")
    director.check_accessible()
