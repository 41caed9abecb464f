"""The scenario editor as a designer uses it. Places are in table units."""

from playwright.sync_api import expect

from tests.browser.screen import Screen
from umpire.game.scenario_files import data_of, document_of

TO_PIXELS = """([x, y]) => {
    const at = new DOMPoint(x * 100, y * 100).matrixTransform(document.getElementById("origin").getScreenCTM());
    return [at.x, at.y];
}"""


class DrawingBoard(Screen):
    def edit(self, address="/editor"):
        self.page.goto(address)
        self.settle()

    @property
    def text(self):
        self.settle()
        return self("#yaml").input_value()

    @property
    def data(self):
        return data_of(document_of(self.text))

    def spot(self, place):
        return self.page.evaluate(TO_PIXELS, list(place))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def leave(self, deed, path):
        """Play, or test the balance. Saving first changes the address, so `follow` would not wait long enough."""
        self(f"[data-deed={deed}]:visible").click()
        self.page.wait_for_url(lambda url: f"/{path}/" in url)

    def take(self, tool):
        self(f"[data-tool={tool}]").click()

    def dot(self, *places):
        for place in places:
            self.page.mouse.click(*self.spot(place))

    def stroke(self, first, *rest):
        self.page.mouse.move(*self.spot(first))
        self.page.mouse.down()
        for place in rest:
            self.page.mouse.move(*self.spot(place), steps=2)
        self.page.mouse.up()

    def fill(self, key, value):
        """The one control in view whose path ends with the key."""
        control = self(f"#forms [name='{key}'], #forms [name$='.{key}']")
        if control.evaluate("control => control.localName") == "select":
            control.select_option(value)
        else:
            control.fill(value)
            control.blur()

    def enlist(self, *units):
        self.press("Add units")
        for unit in units:
            self(f"[data-unit='{unit}']").click()
        self("#recruiting .top button").click()

    def draw_the_mill(self):
        """From a new scenario, one that is ready to play: a village, a wood, a road, and tanks for each side."""
        self.edit()
        self.take("village")
        self.dot((20, 14), (28, 14), (28, 22), (20, 22), (20, 14))
        self.take("light-woods")
        self.stroke((10, 4), (14, 3), (18, 6), (16, 12), (9, 11), (10.2, 3))
        self.take("road")
        self.stroke((-1, 18), (14, 20), (30, 17), (49, 18))
        self.take("objective")
        self.dot((24, 18))
        self.fill("name", "Mill")

        self.press("Forces")
        self.enlist("Sherman", "Sherman")
        self(".sides button").last.click()
        self.enlist("Panther")
        self.press("Scenario")
        self.fill("title", "The Mill")
        self.fill("turns", "3")
        self.settle()
        expect(self("#faults")).to_have_text("Ready to play.")
