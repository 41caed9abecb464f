from playwright.sync_api import expect

from tests.web.support import against, first_shot, with_a_shot


def test_a_turn_is_played_by_keyboard_alone(desk):
    def select(piece):
        while not desk(f".ring.selected[data-ring='{piece}']").count():
            press("n")
        desk.expect_selected(piece)

    press = desk.page.keyboard.press
    desk.open(with_a_shot(against("standard")))
    firer, target = first_shot(desk.seat)
    mover = next(piece for piece in desk.seat.prompt().pieces if piece != firer)
    x, y = desk.piece(mover).at

    select(mover)
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowUp"):
        press(key)
    with desk.acting():
        press("Enter")
    assert desk.piece(mover).at == (x + 200, y - 20)
    with desk.acting():
        press("u")
    assert desk.piece(mover).at == (x, y)

    press("Escape")
    expect(desk(".ring.selected")).to_have_count(0)
    select(mover)
    facing = desk.piece(mover).facing
    press("e")
    with desk.acting():
        press("Enter")
    assert desk.piece(mover).facing == (facing + 15) % 360

    select(firer)
    press("t")
    expect(desk("#caption")).to_contain_text(target)
    with desk.acting():
        press("Enter")
    expect(desk("#log summary:has-text('fires')").last).to_contain_text(target)

    steps = len(desk.game.log.entries)
    asks = any(offer.confirm for offer in desk.seat.offers())
    with desk.acting():
        press("Control+Enter")
        if asks:
            desk("#question-yes").press("Enter")
    assert len(desk.game.log.entries) > steps


def test_keys_zoom_and_open_the_briefing(desk):
    desk.open(against("standard"))
    whole = desk("#marks").get_attribute("viewBox")
    desk.page.keyboard.press("+")
    expect(desk("#marks")).not_to_have_attribute("viewBox", whole)
    desk.page.keyboard.press("0")
    expect(desk("#marks")).to_have_attribute("viewBox", whole)
    desk.page.keyboard.press("?")
    expect(desk("#briefing")).to_contain_text(desk.game.setup.scenario.sides[0].briefing)
    desk.check_accessible()
