"""A page at an online game."""

from playwright.sync_api import expect

from tests.browser.screen import Screen


class OnlineScreen(Screen):
    @property
    def match(self):
        """As it is stored."""
        with self.store.parties.open(self.page.url.split("/")[4]) as visit:
            return visit.party

    @property
    def game(self):
        return self.match.game

    @property
    def seat(self):
        return self.match.window(self.page.url.split("/")[5])

    def organize(self, scenario="odc/first-contact", **choices):
        self.page.goto(f"/new/{scenario}")
        self("details.sharing").evaluate_all("all => all.forEach((details) => { details.open = true; })")
        for name, choice in ({"player_1": "friend"} | choices).items():
            self(f"[name='{name.replace('_', '-')}']").select_option(choice)
        self("#start").click()

    def sit(self, name, link=None, address=None):
        if link:
            self.page.goto(link)
        self("[name=name]").fill(name)
        if address:
            self("[name=address]").fill(address)
        self.page.get_by_role("button", name="Sit down").click()
        expect(self("#sit")).to_have_count(0)

    def link(self, role):
        return self(f"#link-{role}").input_value()

    def wait_for_move(self):
        expect(self("#offers button").first).to_be_visible()
        self.settle()

    def do(self, deed, *, confirm=False):
        """Press one of the buttons in the game's menu."""
        self("#open-menu").click()
        self("#menu").get_by_role("button", name=deed).click()
        if confirm:
            self("#question-yes").click()

    def say(self, text):
        self("#say-text").fill(text)
        self("#say-text").press("Enter")
