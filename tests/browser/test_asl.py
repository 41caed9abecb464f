"""Break Contact on a phone, with real dice."""

from playwright.sync_api import expect

from tests.browser.companion import Companion
from tests.browser.conftest import PHONE

HUTS = "J4-J9 L4-L9 N4-N9 P4-P9 H4-H6"


def start(phone, scenario, **variants):
    phone.page.goto(f"/new/{scenario}")
    phone.check_accessible()
    for name, value in variants.items():
        phone(f"[name='option-{name.replace('_', '-')}']").select_option(value)
    phone.follow("#start")
    phone.go(phone.page.url)


def mark_salamaua(phone):
    phone.touch("Start the game")
    phone.sees("#refusal", "Mark the 30 building locations first: the map has 0.")
    phone.touch("Mark the building locations")
    phone.touch_hexes("E2", "D2", "J11")
    phone.type("hex", "A0")
    phone.sees("#tray", "column A runs from 1 to 20")
    phone.type("hex", HUTS)
    phone.sees("#prompt", "30 of 30 marked")
    phone.check_accessible()
    phone.touch("Ocean", "A line")
    phone.touch_hexes("A8", "Q20")
    phone.touch("Fill")
    phone.touch_hexes("B15")
    phone.touch("Back", "Unconfirmed counts")
    phone.answered(phone("section:has-text('LMG') >> button:has-text('4')").tap)
    phone.touch("Back", "The card")
    phone.sees("#sheet", "8-1, 4 \N{MULTIPLICATION SIGN} LMG, 3? ")
    phone.touch("Back")


def test_bc28_from_its_first_turn_to_a_result(screens):
    phone = screens(PHONE, kind=Companion)
    start(phone, "asl/bc28")
    mark_salamaua(phone)
    phone.touch("Start the game")
    phone.sees("#needed", "Australians need 28 more building locations (0 of 28)")
    phone.check_accessible()

    phone.touch("Put them on the map")
    phone.touch_hexes("E5")
    phone.sees("#tray", "Raiders enter by the west or south edge")
    phone.touch_hexes("D0")
    phone.touch("Back", "Movement")
    phone.touch_hexes("D0")
    phone.touch("Move")
    phone.touch_hexes("D2")
    phone.roll(1)
    phone.sees("#latest", "Australians control building D2")
    phone.touch_hexes("H4")
    phone.touch("Enter it")
    phone.roll(6, 4)
    phone.sees("#latest", "2-2-8 #35 and MMG #36, in hand-to-hand melee")
    phone.touch("The next turn")
    phone.roll(4)
    phone.sees("#latest", "The pilot does not appear yet")

    phone.touch("Defensive Fire")
    phone.touch_hexes("D2")
    phone.touch("Blaze", "Clear the blaze", "Fire from here")
    phone.touch_hexes("H4")
    phone.sees("#forecast", "halved for area fire at a gunflash")
    phone.check_accessible()
    phone.total(4)
    phone.roll(1)
    phone.sees("#latest", "Gunflash in D2")
    phone.touch("Roll")
    phone.roll(5)
    phone.touch_hexes("E2")
    phone.check_accessible()
    phone.roll(1, 3)
    expect(phone("#latest li[data-tone]")).to_contain_text(
        ["raids E2", "Activation in E2", "E2 is rubble", "eliminated"]
    )
    phone.touch("The next turn")
    phone.sees("#latest", "Remove the gunflashes: D2")

    phone.sees("#sheet", "Turn 2 force")
    phone.touch("The next turn")
    phone.roll(2, 1, 3)
    phone.sees("#latest", "The pilot appears in K5")
    phone.touch_hexes("K5")
    phone.touch("8+1 pilot #38", "Eliminated")
    phone.touch_hexes("I2")
    phone.touch("The bridge is blown", "Back")
    phone.sees("#needed", "(2 of 24)")

    huts = iter(f"{column}{row}" for column in "JLNP" for row in range(4, 10))
    for _ in range(3):
        phone.touch("The next turn", "End Rally")
        for _ in range(7):
            phone.touch_hexes(next(huts))
            phone.roll(2, 1)
        phone.touch("The next turn")
    phone.sees("#needed", "1 more building location (23 of 24)")
    phone.touch("The next turn", "Movement")
    phone.touch_hexes(next(huts))
    phone.touch("Enter it")
    phone.roll(6, 6)
    phone.sees("#needed", "Japanese need 1 building location back")
    phone.touch("The next turn", "The end of the game")
    phone.sees("#result", "Victory: Australians")
    phone.follow("text=Battle report")
    phone.sees("#verdict", "24 of the 24 building locations needed")
    phone.check_accessible()


def test_the_night_is_tapped_out_on_a_form(screens):
    phone = screens(PHONE, kind=Companion)
    phone.go("/companion/asl/sight?layout=4")
    phone.touch_hexes("4B1", "4B5")
    phone.sees("#ruling", "Unseen")
    phone.touch("Gunflash in the target hex")
    phone.sees("#ruling", '"always"')
    phone.touch("Blaze")
    phone.touch_hexes("4B6")
    phone.sees("#ruling", "Lit by a blaze")
    phone.check_accessible()
    width = phone("#plan .pane > svg").bounding_box()["width"]
    phone("[data-zoom=in]").tap()
    phone.touch_hexes("4B6")
    phone.sees("#ruling", "Area fire only")
    assert phone("#plan .pane > svg").bounding_box()["width"] > width
