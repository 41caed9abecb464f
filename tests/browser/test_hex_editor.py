import pytest
from playwright.sync_api import expect

from tests.browser.drawing_board import DrawingBoard
from umpire.ground.hex_ground import HexGround
from umpire.ground.hex_maps import HexMap, hexes_in

PLAN = HexMap(size=(20, 16), grain="rows")


@pytest.fixture
def board(screens):
    return screens({"viewport": {"width": 1100, "height": 640}}, kind=DrawingBoard)


def spots(hexes):
    return [tuple(length / 100 for length in PLAN.center_of(at)) for at in hexes.split()]


def test_a_hex_scenario_is_painted_saved_and_opened_for_play(board):
    board.edit("/editor?ruleset=wellington")
    board.take("hill")
    board.stroke(*spots("0305 0705"))
    board.press("Level 1")
    board.dot(*spots("0505"))
    board.take("woods")
    board.press("Box")
    board.stroke(*spots("1204 1406"))
    board.take("town")
    board.dot(*spots("1204 0712"))
    board.press("Undo")
    board.take("road")
    board.dot(*spots("0108 0808 0910 0910"))
    board.take("erase")
    board.dot(*spots("1305"))
    board.take("objective")
    board.dot(*spots("0712 0812"))

    board.press("Forces")
    board(".line .unit").nth(1).click()
    board.press("Place by hand")
    board.dot(*spots("0812"))
    board.stroke(*spots("0812 0712"))
    board.settle()
    board.drag(board.middle(".knob.turn"), board.spot(*spots("0913")))
    assert 'at: "0712"' in board.text
    expect(board("#faults")).to_have_text("Ready to play.")

    board.leave("play", "new")
    board.follow("#start")
    board.settle()
    expect(board("#ground")).to_contain_text("0712")
    scenario = board.game.setup.scenario
    ground, guns = HexGround(scenario.map), scenario.sides[0].formations[0].units[1]
    assert [ground.levels[at] for at in hexes_in(("0205-0805",))] == [0, 1, 1, 2, 1, 1, 0]
    assert (ground.terrain["1204"], ground.cover) == ("town", set(hexes_in(("1204-1406",))) - {"1305"})
    assert scenario.map.terrain[-1].hexes == ("0108", "0808", "0910")
    assert (scenario.objectives[0].inside, guns.at, guns.facing) == (("0712", "0812"), "0712", 120)
