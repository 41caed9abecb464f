"""A page as a player sees it. Places come from the page or the game, never from fixed coordinates."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from umpire.game.scene import Gesture
from umpire.ground.measure import ahead

TO_PIXELS = """([x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(document.getElementById("pieces").getScreenCTM());
    return [at.x, at.y];
}"""
MIDDLE = """(selector) => {
    const found = document.querySelectorAll(selector);
    const box = found.length === 1 && found[0].getBoundingClientRect();
    return box.width > 0 && [box.x + box.width / 2, box.y + box.height / 2];
}"""
AT_REST = "body:is([data-state=ready], [data-state=over], [data-state=handing-over])"


class Screen:
    def __init__(self, page, store):
        self.page, self.store = page, store
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, game, suffix=""):
        self.page.goto(f"/games/{self.store.add(game)}{suffix}")
        self.settle()

    def follow(self, link):
        """Waits until the next page has its scripts, without which its forms ask nothing and send no file."""
        self(link).wait_for()
        with self.page.expect_navigation():
            self(link).click()

    def settle(self):
        self.page.wait_for_selector(AT_REST, timeout=120_000)

    @property
    def game(self):
        """As it is stored."""
        with self.store.open(self.page.url.split("/")[4]) as opened:
            return opened.game

    @property
    def seat(self):
        return self.game.seat(self.game.seats[0])

    def piece(self, piece_id):
        return next(piece for piece in self.seat.scene().pieces if piece.id == piece_id)

    def pixel(self, place):
        """Where on the page a piece, or a point of the table, is."""
        return self.page.evaluate(TO_PIXELS, self.piece(place).at if isinstance(place, str) else place)

    def middle(self, selector):
        """Finds and measures in one step, since the page may draw the element anew between two."""
        return self.page.wait_for_function(MIDDLE, arg=selector).json_value()

    def clear_ground(self, piece_id, reach=300):
        """Places on the screen where a piece can end a move, away from every piece and from its own handle."""
        piece, seat = self.piece(piece_id), self.seat
        others = [self.pixel(other.at) for other in seat.scene().pieces if other.at]
        for turn in (60, -60, 120, -120, 90, -90, 180):
            at = ahead(piece.at, (piece.facing or 0) + turn, reach)
            x, y = self.pixel(at)
            ghosts = seat.preview(Gesture("move", (piece_id,), points=(at,))).ghosts
            on_map = self.page.evaluate("([x, y]) => document.elementFromPoint(x, y)?.id", [x, y]) == "map"
            if on_map and ghosts and ghosts[0].at == at and all(abs(x - a) + abs(y - b) > 40 for a, b in others):
                yield at

    def click(self, place, *, shift=False):
        if shift:
            self.page.keyboard.down("Shift")
        self.page.mouse.click(*self.pixel(place))
        self.page.keyboard.up("Shift")

    def tap(self, place):
        self.page.touchscreen.tap(*self.pixel(place))

    def drag(self, start, end, button="left"):
        """Between two points of the page."""
        self.page.mouse.move(*start)
        self.page.mouse.down(button=button)
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up(button=button)

    def swipe(self, *fingers):
        """Each finger goes from one point of the page to another."""
        session = self.page.context.new_cdp_session(self.page)
        for step in range(5):
            points = [{"x": a + (c - a) * step / 4, "y": b + (d - b) * step / 4} for (a, b), (c, d) in fingers]
            session.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def select(self, piece_id):
        self.click(piece_id)
        self.expect_selected(piece_id)

    def expect_selected(self, piece_id):
        expect(self(f".ring.selected[data-ring='{piece_id}']")).to_be_attached()
        expect(self("#overlay > *").first).to_be_attached()

    @contextmanager
    def acting(self):
        """What is done inside must send an action. Waits until the page has shown all that follows."""
        with self.page.expect_response(lambda response: response.url.endswith(("/act", "/undo"))):
            yield
        self.settle()

    def press_offer(self, offer):
        with self.acting():
            self(f"[data-offer='{offer.id}']").click()
            if offer.confirm:
                self("#question-yes").click()

    def end_phase(self):
        self.press_offer(next(offer for offer in self.seat.offers() if offer.ends))

    def check_accessible(self):
        results = Axe().run(self.page)
        assert not results.violations_count, results.generate_report()
