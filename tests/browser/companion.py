"""A phone at a real table."""

from playwright.sync_api import expect

from tests.browser.screen import Screen


class Companion(Screen):
    taps = 0

    def go(self, address):
        self.page.clock.install()
        self.page.goto(address)
        self.page.wait_for_selector("body[data-ready]")

    def button(self, label):
        return self(f"main :is(a, button):is(:text-is('{label}'), :has(.label:text-is('{label}')))")

    def touch(self, *labels):
        """Each tap is answered by a new page, and is a person's pause after the last."""
        for label in labels:
            self.answered(self.button(label).first.tap)

    def touch_hexes(self, *names):
        for name in names:
            self.answered(self(f"[data-hex='{name}']").tap)

    def type(self, question, text):
        self(f"#ask-{question}").fill(text)
        self.answered(self(f"#ask-{question}").press, key="Enter")

    def answered(self, deed, **how):
        self.page.clock.fast_forward(500)
        before = self("main").element_handle()
        deed(**how)
        before.wait_for_element_state("hidden")
        self.taps += 1

    def roll(self, *faces):
        for face in faces:
            expect(self("#pad")).to_be_in_viewport()
            self.touch(str(face))

    def total(self, *totals):
        for total in totals:
            self.answered(self(f"[value='die t{total}']").tap)

    def sees(self, part, words):
        expect(self(part)).to_contain_text(words)
