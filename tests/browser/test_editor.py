import struct
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.drawing_board import DrawingBoard
from umpire.game.catalog import bundled_text

LAPTOP = {"viewport": {"width": 1100, "height": 640}}
COLORS_AT = """shares => shares.map(([x, y]) => {
    const photo = document.getElementById("photo");
    return [...photo.getContext("2d").getImageData(x * photo.width, y * photo.height, 1, 1).data.slice(0, 3)];
})"""


@pytest.fixture
def board(screens):
    return screens(LAPTOP, kind=DrawingBoard)


def half_red_bitmap(size=200):
    pixels = (b"\0\0\xff" * (size // 2) + b"\xff\0\0" * (size // 2)) * size
    return struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, size, size, 1, 24) + pixels


def test_a_scenario_is_drawn_saved_tested_and_played(board):
    board.draw_the_mill()
    board.press("Forces")
    board.check_accessible()
    board.press("Save")
    board.page.wait_for_url("**/editor/own/*")

    board.leave("balance", "lab")
    board("[name=games]").select_option("20")
    board.check_accessible()
    board.follow("#start")
    expect(board("#verdict")).to_be_visible(timeout=180_000)
    board.follow("#report")
    expect(board("h1")).to_contain_text("The Mill")
    expect(board("body")).to_contain_text("20 games")
    expect(board("table").filter(has_text="Panther").first).to_be_visible()
    board.check_accessible()
    board.page.go_back()

    board.follow("#play")
    board.follow("#start")
    board.settle()
    while not board.game.result:
        board.end_phase()
    scenario = board.game.setup.scenario
    assert [feature.kind for feature in scenario.table.terrain] == ["village", "light-woods", "road"]
    assert scenario.table.terrain[0].area == ((20, 14), (28, 14), (28, 22), (20, 22))
    assert [(line.type, line.count) for line in scenario.sides[0].formations[0].units][1:] == [("Sherman", 2)]


def test_a_typed_file_is_reshaped_kept_over_a_reload_and_downloaded(board):
    typed = bundled_text("first-contact")
    board.edit("/editor/odc/first-contact")
    board.stroke((6, 18.6), (4, 9.5))
    expect(board("#faults")).to_contain_text("2 Troop › Sherman: This base overlaps")  # noqa: RUF001
    board.press("Undo")
    assert board.text == typed

    board.stroke((6, 18.6), (8, 20))
    board.settle()
    board.page.reload()
    board.press("YAML")
    assert board.text == typed.replace("[6, 18.6]", "[8, 20]")
    board("#yaml").fill(board.text.replace("turns: 4", "turns: [4"))
    expect(board("#faults")).to_contain_text("This is not YAML")
    board("#yaml").fill(board.text.replace("turns: [4", "turns: 5"))
    board.press("Scenario")
    expect(board("[name=turns]")).to_have_value("5")
    board.press("More")
    with board.page.expect_download() as download:
        board.press("Download the file")
    assert download.value.path().read_text("utf-8") == typed.replace("[6, 18.6]", "[8, 20]").replace(
        "s: 4\n", "s: 5\n", 1
    )


def test_a_battle_grows_into_a_campaign_and_names_follow(board):
    board.edit()
    board.fill("size.0", "60")
    board.settle()
    board.dot((57, 5))
    board.fill("name", "Ridge")
    board.press("Add a board")
    board.fill("name", "Summit")
    data = board.data
    assert data["boards"][0]["zones"][1] == {"name": "Ridge", "area": [[54, 0], [60, 0], [60, 36], [54, 36]]}
    assert data["links"] == [{"between": ["Board 1", "Summit"], "turns": 1}]
    assert (data["sides"][1]["base"], data["sides"][1]["formations"][0]["zone"]) == ("Summit", "Ridge")
    expect(board("#faults")).to_have_text("Ready to play.")
    board.press("Delete")
    assert "base" not in board.data["sides"][1]
    expect(board("#faults")).to_have_text("Ready to play.")


def test_on_a_phone_a_photo_is_traced_a_unit_placed_and_the_set_up_checked(screens):
    board = screens(PHONE, kind=DrawingBoard)
    board.edit()
    board("[name=photo]").set_input_files({"name": "t.bmp", "mimeType": "image/bmp", "buffer": half_red_bitmap()})
    board.press("Turn north")
    board.press("Lay it on the map")
    expect(board("#photo")).to_be_visible()
    assert board.page.evaluate(COLORS_AT, [[0.2, 0.2], [0.2, 0.8]]) == [[0, 0, 255], [255, 0, 0]]

    board.take("river")
    board.swipe((board.spot((30, 0)), board.spot((30, 36))))
    board.press("Done")
    board.swipe((board.spot((30, 18)), board.spot((34, 18))))
    assert board.data["table"]["terrain"] == [{"kind": "river", "line": [[30, 0], [34, 18], [30, 36]]}]

    board.press("Forces")
    board("#forms button.unit").click()
    board.press("Place by hand")
    board.page.touchscreen.tap(*board.spot((38, 18)))
    assert [line.get("count") for line in board.data["sides"][0]["formations"][0]["units"]] == [None, 2]
    board.press("More")
    board.press("Check the set-up")
    expect(board("#advice")).to_contain_text("Blue: Nobody can support Infantry A1")
    expect(board("#advised text").first).to_be_attached()


def test_a_double_tap_removes_a_point_and_the_right_button_and_the_wheel_only_move_the_map(board):
    board.edit()
    board.take("village")
    board.dot((20, 14), (28, 14), (28, 22), (20, 22), (20, 14))
    board.take("select")
    board.page.mouse.dblclick(*board.spot((20, 22)))
    drawn = board.data
    assert drawn["table"]["terrain"][0]["area"] == [[20, 14], [28, 14], [28, 22]]

    apart = dist(board.spot((20, 14)), board.spot((28, 14)))
    board.page.mouse.wheel(0, -350)
    board.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert dist(board.spot((20, 14)), board.spot((28, 14))) == pytest.approx(2 * apart, rel=0.02)
    x, y = board.spot((26, 16))
    board.drag((x, y), (x - 40, y + 30), button="right")
    assert board.spot((26, 16)) == pytest.approx([x - 40, y + 30], abs=1)
    assert board.data == drawn


def test_dice_and_waves_are_edited_and_a_rename_reaches_the_variants(board):
    board.edit("/editor/ancients/engagement-46")
    expect(board("#forms")).not_to_contain_text("Campaign")
    board.press("West beach")
    board.fill("name", "Cove")
    board.press("Forces")
    board.press("Reinforcements")
    board.fill("arrives.turn", "1")
    board.fill("arrives.waves", "")
    board.fill("zone-by-die", "d2")
    board.fill("zone-by-die.1", "Area A")
    board.fill("commanders.0", "leader")
    data = board.data
    formation = data["sides"][0]["formations"][4]
    assert (formation["arrives"], formation["commanders"]) == ({"turn": 1}, ["leader"])
    assert formation["zone-by-die"] == ["Road behind the town", "Area A"]
    assert data["variants"][0]["changes"]["sides"][0]["formations"][2]["zone-by-die"][0] == "Cove"
    expect(board("#faults")).to_have_text("Ready to play.")
