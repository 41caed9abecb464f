import pytest
from playwright.sync_api import expect

from tests.web.support import HOSTILE, HOSTILE_SCENARIO, ROOT, against, played_until
from umpire.game.records import record_text

HOUSE_RULES = ROOT / "tests/samples/house-rules-1.yaml"


def finished():
    return played_until(against("standard"), lambda game: game.result)


@pytest.mark.parametrize("device", ["desk", "phone"])
def test_every_page_is_accessible_and_fits_the_screen(request, device):
    screen = request.getfixturevalue(device)
    screen.store.add(against("standard"))
    game = f"/games/{screen.store.add(finished())}"
    for path in ("/", "/play", "/design", "/new/odc/crossroads", f"{game}/result", game, f"{game}/replay"):
        screen.page.goto(path)
        if screen("#map").count():
            screen.settle()
        screen.check_accessible()
        assert screen.page.evaluate("document.documentElement.scrollWidth") == screen.page.viewport_size["width"]


def test_a_phones_first_screen_has_a_game_to_resume_every_job_and_every_ruleset(phone):
    for _ in range(3):
        phone.store.add(against("standard"))
    phone.page.goto("/")
    ways = phone("#playing .button:visible, #jobs a, #scenarios h3 a").all()
    assert len(ways) == 2 + 5 + 4
    for way in ways:
        expect(way).to_be_in_viewport()


def test_a_game_downloads_uploads_and_is_deleted_after_a_question(desk):
    game = played_until(against("human"), lambda game: game.log.dice_thrown)
    desk.open(game)
    first_address = desk.page.url
    desk("#open-briefing").click()
    with desk.page.expect_download() as download:
        desk("#download").click()
    desk.page.goto("/")
    desk("[action='/records'] input").set_input_files(download.value.path())
    desk.settle()
    assert desk.page.url != first_address
    assert record_text(desk.game) == record_text(game)

    row = desk(f"[data-game='{desk.page.url.split('/')[-1]}']")
    desk.follow("a.brand")
    row.locator("summary").click()
    for answer, left in (("no", 1), ("yes", 0)):
        row.get_by_text("Delete").click()
        desk(f"#question [value={answer}]").click()
        expect(row).to_have_count(left)


def test_the_replay_slides_steps_and_plays(desk):
    def expect_moment(number):
        expect(desk("#log > li")).to_have_count(number)
        for piece in desk.seat.scene(number).pieces:
            place = "translate({} {})".format(*piece.at)
            expect(desk(f"#pieces [data-piece='{piece.id}']")).to_have_attribute("transform", place)

    desk.open(finished(), "/replay")
    last = len(desk.seat.history())
    expect_moment(0)
    x, y = desk.middle("#slider")
    desk.drag((x, y), (x + 200, y))
    expect_moment(last)
    desk("#back").click()
    desk("#back").click()
    expect_moment(last - 2)
    desk("#play").click()
    expect_moment(last)
    expect(desk("#play")).to_have_text("Play")


def test_a_scenarios_own_words_stay_text(desk):
    desk.page.goto("/")
    upload = {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": HOSTILE_SCENARIO}
    desk("[action='/scenarios'] input").set_input_files(upload)
    expect(desk("h1")).to_have_text(f"Title {HOSTILE}")
    desk("#start").click()
    desk.settle()
    desk.select(desk.seat.prompt().pieces[0])
    for part in ("#side", "#log", "#standing", "#card", "#scenery"):
        expect(desk(part)).to_contain_text(HOSTILE)
    assert desk("[onerror]").count() == 0
    while not desk.game.result:
        desk.end_phase()
    desk("#see-result").click()
    expect(desk("#tallies")).to_contain_text(HOSTILE)
    assert desk("[onerror]").count() == 0


def test_the_seating_outlasts_opening_and_removing_house_rules(desk):
    desk.page.goto("/new/odc/first-contact")
    desk("[name=player-0]").select_option("strong")
    desk("[name=player-1]").select_option("friend")
    desk("[name=pace]").select_option("email")
    desk("#house-rules [type=file]").set_input_files(HOUSE_RULES)
    expect(desk("#house-rules h2")).to_contain_text("Tuesday club")
    expect(desk("[name=player-0]")).to_have_value("strong")
    desk.follow("#remove-house-rules")
    expect(desk("#changes")).to_have_count(0)
    for name, chosen in {"player-0": "strong", "player-1": "friend", "pace": "email"}.items():
        expect(desk(f"[name={name}]")).to_have_value(chosen)
    desk.page.goto("/new/odc/first-contact")
    expect(desk("[name=player-1]")).to_have_value("standard")


@pytest.mark.parametrize("device", ["desk", "phone"])
def test_house_rules_are_opened_removed_and_played(request, device):
    screen = request.getfixturevalue(device)
    screen.page.goto("/new/odc/first-contact")
    screen("#house-rules [type=file]").set_input_files(HOUSE_RULES)
    screen.follow("#remove-house-rules")
    expect(screen("#changes")).to_have_count(0)
    screen("#house-rules [type=file]").set_input_files(HOUSE_RULES)
    expect(screen("#house-rules h2")).to_contain_text("Tuesday club")
    screen.page.wait_for_load_state()
    screen.check_accessible()
    assert screen.page.evaluate("document.documentElement.scrollWidth") == screen.page.viewport_size["width"]
    screen("#start").click()
    screen.settle()
    screen("#open-briefing").click()
    expect(screen("#briefing #changes")).to_contain_text("Saves, needs, IV: 6 (printed 7)")
    screen.check_accessible()


def test_a_group_of_options_says_which_are_switched(desk):
    desk.page.goto("/new/odc/first-contact")
    summary = desk("#options details:has([name=option-air-seven]) summary")
    summary.click()
    desk("[name=option-air-seven]").select_option("miss")
    expect(summary).to_contain_text("Air seven: miss")
    desk("[name=option-air-seven]").select_option("hit")
    expect(summary).not_to_contain_text("Air seven")


def test_the_new_game_page_follows_its_variants_and_keeps_other_choices(desk):
    desk.page.goto("/")
    desk("[action='/scenarios'] input").set_input_files(ROOT / "tests/samples/variants-1.yaml")
    desk("[name=player-1]").select_option("human")
    desk("#side-0 .sharing summary").click()
    desk("[data-part=Reserve]").select_option("friend-2")
    desk("[name=option-larger-forces]").select_option("on")
    expect(desk("[data-part='Second wing']")).to_be_visible()
    expect(desk("[data-part=Reserve]")).to_have_value("friend-2")
    expect(desk("[name=player-1]")).to_have_value("human")
    assert "option-larger-forces=on" in desk(".map").get_attribute("src")
