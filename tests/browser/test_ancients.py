"""A turn of blocks and brigades, by mouse and by finger."""

import pytest
from playwright.sync_api import expect

import umpire
from tests.ancients.tabletop import RIVER, scenario, setup_of, unit
from umpire.ground.measure import turn_between

BRIGADE = "B1", "B2", "B3"
SEED = 5


@pytest.fixture
def game():
    line = [unit("Infantry", 15 + 4.8 * n, 42) for n in range(3)]
    blue = [*line, unit("Archers", 40, 26.3), unit("Heavy cavalry", 58, 9, 280)]
    setup = setup_of(scenario(blue, [unit("Archers", 50, 9), unit("Infantry", 10, 5)], [RIVER]))
    return umpire.new_game(setup, players={"Red": "standard"}, seed=SEED)


def test_a_turn_with_a_brigade_move_a_crossing_and_a_charge(desk, game):
    desk.open(game)
    desk.page.mouse.move(*desk.pixel("B1"))
    desk.page.mouse.down()
    desk.page.mouse.move(*desk.pixel((1650, 3700)), steps=4)
    expect(desk(".ring.selected")).to_have_count(3)
    expect(desk("#ghosts > *")).to_have_count(3)
    expect(desk("#plan [data-style=wheel]")).to_be_attached()
    expect(desk("#overlay [data-style=reach]")).to_be_attached()
    expect(desk("#caption")).to_contain_text("83% to be obeyed")
    with desk.acting():
        desk.page.mouse.up()
    [facing] = {desk.piece(name).facing for name in BRIGADE}
    assert turn_between(0, facing) > 5
    assert all(desk.piece(name).at[1] < 4200 for name in BRIGADE)

    with desk.acting():
        desk.drag(desk.pixel("B4"), desk.pixel((4000, 1800)))
    assert "wading" in desk.piece("B4").marks

    desk.select("B5")
    expect(desk("[data-note=R1]")).to_contain_text("flank")
    with desk.acting():
        desk.click("R1")
    assert (desk.piece("B5").at, desk.piece("B5").facing) == ((5320, 900), 270)
    expect(desk("[data-style=clash]")).to_be_attached()
    desk.check_accessible()

    desk.end_phase()
    expect(desk("#log")).to_contain_text("Heavy cavalry B5 breaks Archers R1")


def test_a_finger_takes_a_brigade_and_then_one_unit_of_it(phone, game):
    phone.open(game)
    phone("#show-all").click()
    phone.tap("B1")
    expect(phone(".ring.selected")).to_have_count(3)
    phone.tap("B1")
    expect(phone(".ring.selected")).to_have_count(1)
    phone.tap((1500, 3700))
    with phone.acting():
        phone("#confirm").click()
    assert [phone.piece(name).at[1] < 4000 for name in BRIGADE] == [True, False, False]
