from playwright.sync_api import expect

import umpire
from tests.odc.campaigns import setup_of
from tests.odc.defenses import SOUND, WEST, defense
from tests.odc.tabletop import formations
from umpire.rules.odc.actions import Place, Placement


def test_advice_is_listed_drawn_picked_out_and_follows_the_units(desk):
    front = {"name": "Front", "area": [[25, 10], [75, 10], [75, 50], [25, 50]]}
    red = formations({"facing": 270, "units": SOUND}, {"zone": "Front", "units": ["Pak 38", "Pz IV"]})
    game = umpire.new_game(setup_of(defense(zones=[WEST, front], red_has=red)), players={"Blue": "rush"})
    game.act("Red", Place((Placement("B7", (3000, 3000), 270), Placement("B8", (4200, 1500), 270))))
    desk.open(game)
    desk("#advise").click()
    items = desk("#advice-list button")
    expect(items).to_contain_text(["Pak 38 B7 is too far forward", "Pz IVH B8 is exposed on turn 1"])
    items.nth(1).hover()
    expect(desk("#advice-figures > g")).to_have_class(["faded", "picked-out"])
    desk.check_accessible()

    with desk.acting():
        desk.drag(desk.pixel((3000, 3000)), desk.pixel((5000, 2500)))
    expect(items).to_have_count(1)
    expect(desk("#advice-pins")).to_have_text("1")
    with desk.acting():
        desk("#offers .ends").click()
    expect(desk("#advise")).to_be_hidden()
    expect(desk("#advice-figures > g")).to_have_count(0)
