from playwright.sync_api import expect

from tests.web.support import against


def test_a_hint_is_shown_left_and_taken(desk):
    desk.open(against("rush"))
    desk.select("B1")
    expect(desk("#hints")).to_contain_text("This piece is the enemy's.")
    desk("#ask-hint").click()
    expect(desk("#caption")).to_contain_text("Hint: ")
    desk.page.mouse.move(*desk.pixel("B1"))
    expect(desk("#plan > *").first).to_be_attached()
    expect(desk(".ring.hinted").first).to_be_attached()
    desk.check_accessible()
    desk.page.keyboard.press("Escape")
    expect(desk("#plan > *, .ring.hinted")).to_have_count(0)
    assert len(desk.game.log.entries) == 1

    desk.page.keyboard.press("h")
    expect(desk("#confirm")).to_have_text("Take the hint")
    with desk.acting():
        desk.page.keyboard.press("Enter")
    assert len(desk.game.log.entries) == 2
    expect(desk("#gesture")).to_be_hidden()
