"""What comes out of the printer."""

from dataclasses import replace

import pytest

import umpire
from tests.aids.sheets import ALL_ON, count_of, ink_on, order_of, printed, under, words_on
from umpire.aids import cut_outs, press, templates
from umpire.aids.order import PAPERS, Order
from umpire.core.errors import UmpireError
from umpire.core.models import parse
from umpire.game.aids import BOX, Aids, Panel, Template
from umpire.rules.odc.aids import AIDS
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.scenario import Forces

A4, LETTER = PAPERS.values()
MARKUP = '#panic("x") *b* $x$ <a> ] & Żółć'


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("options", [{}, ALL_ON], ids=["plain", "all on"])
def test_the_reference_fills_two_pages(paper, options):
    front, back = printed(Order(RULEBOOK, RULEBOOK.rules(options), paper=paper), "reference")
    assert [side * 25.4 / 72 for side in front.get_size()] == pytest.approx([paper.width, paper.height], abs=0.01)
    assert "A (88mm and up) 4 / 8 5 / 8 6 / 9" in words_on(front)
    assert ("Rallies on" in words_on(back)) == bool(options)
    assert "†" not in words_on(front, back)
    for page in front, back:
        assert all(6 < gap < 13 for gap in ink_on(page))


def test_a_changed_cell_is_printed_and_marked(tmp_path):
    (tmp_path / "club.yaml").write_text("title: Tuesday club\ndirect-fire: {weapons: {D: [[6, 9], [8, 10]]}}")
    setup = umpire.load_scenario("odc/first-contact", house_rules=tmp_path / "club.yaml")
    words = words_on(*printed(order_of(setup), "reference"))
    assert "D (to 30mm) 6 / 9† 8 / 10" in words
    assert "House rules: Tuesday club" in words


def test_a_battle_has_its_card_rosters_and_counters():
    setup = umpire.load_scenario("odc/crossroads", {"morale": "on"})
    card, british, germans, *counters = printed(order_of(setup), "counters", "rosters", "card")
    assert "Arrives on a roll of 5+ from turn 3, in West road." in words_on(card)
    assert "Decisive victory (either side): lead by 20 points." in words_on(card)
    assert "A4 Firefly III 8+ A 72 15 (20)" in words_on(british)
    assert "Morale B: check at 7 lost" in words_on(germans)
    assert sum(count_of(page, 37.9, 37.9) for page in counters) == 40


def test_counters_have_the_ids_of_the_game_and_rosters_a_box_for_each_hit():
    game = umpire.new_game("odc/crossroads")
    forces = order_of(game.setup).forces
    ours = {counter.piece.id: counter.name for force in forces for counter in force.counters}
    assert ours == {unit.id: unit.name for unit in game.view(None).setting.units.values()}
    assert [row[-1].count(BOX) for row in forces[0].roster[0].rows] == [2, 2, 2, 2, 1]
    assert dict(forces[0].track)["Typhoons"].keys() == {3, 6, 9}


def test_a_campaign_has_its_map_and_each_board():
    setup = umpire.load_scenario("odc/river-campaign")
    card, *boards = printed(order_of(setup, paper=LETTER), "card")
    assert "In reserve for turn 11." in words_on(card)
    assert len(boards) == 3
    assert all(f"{board.name} Table:" in words_on(*boards) for board in setup.scenario.boards)


def test_a_typed_roster_needs_no_table_and_its_words_stay_words():
    sides = [{"name": name, "formations": [{"name": MARKUP, "units": [MARKUP]}]} for name in (MARKUP, "Blue")]
    scenario = parse(Forces, {"ruleset": "odc", "title": MARKUP, "briefing": MARKUP, "turns": 3, "sides": sides})
    rules = under({"title": MARKUP, "units": {MARKUP: {"armor": "II"}}})
    card, roster, _, counters = printed(Order(RULEBOOK, rules, scenario), "card", "rosters", "counters")
    assert words_on(card).count(MARKUP) >= 5
    assert f"A1 {MARKUP} II 9+" in words_on(roster)
    assert count_of(counters, 37.9, 37.9) == 2


@pytest.mark.parametrize(
    ("measure", "sizes"), [("inches", [(101.6, 254), (76.2, 76.2)]), ("centimeters", [(80, 240), (100, 100)])]
)
def test_templates_are_true_size_and_whole_on_one_sheet_of_letter(measure, sizes):
    (page,) = printed(Order(RULEBOOK, RULEBOOK.printed, paper=LETTER, measure=measure), "templates")
    assert all(count_of(page, *size) for size in sizes)
    assert min(ink_on(page)) > 6


@pytest.mark.parametrize("size", [(8, 12), (7.5, 10.5), (30, 2), (15, 22), (0.1, 0.1)])
@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_tiles_make_up_their_template_and_fit_the_sheet(size, paper):
    room = cut_outs.room_on(paper)
    tiles = [
        tile for sheet in templates.arranged(templates.tiles_of(Template("", size), 25.4, room), room) for tile in sheet
    ]
    assert sum(tile.size[0] * tile.size[1] for tile in tiles) == pytest.approx(size[0] * size[1] * 25.4**2)
    assert len({tile.start for tile in tiles}) == len(tiles)
    assert all(tile.at[axis] + tile.outside[axis] <= room[axis] for tile in tiles for axis in (0, 1))


def test_markers_are_those_that_the_options_need():
    def labels(**options):
        return {marker.label for marker in AIDS.markers(RULEBOOK.rules(options))}

    assert labels(suppression="on", morale="on") - labels() == {"Suppressed", "Wavering", "Retreat"}


@pytest.mark.parametrize(
    ("house_rules", "part"),
    [({"air": {"area": {"inches": [99, 99]}}}, "templates"), ({"table": {"base": 9}}, "counters")],
)
def test_what_is_too_large_for_paper_is_refused(house_rules, part):
    order = Order(RULEBOOK, under(house_rules), umpire.load_scenario("odc/crossroads").scenario)
    with pytest.raises(UmpireError, match=f"Leave out the {part}"):
        press.pdf(order, [part])


def test_a_layout_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(press, "MOST_SECONDS", 0.01)
    with pytest.raises(UmpireError, match="Print fewer parts"):
        press.pdf(Order(RULEBOOK, RULEBOOK.printed))


def test_another_ruleset_needs_only_panels(monkeypatch):
    rows = tuple((f"r{row}", *(str(row * 30 + column) for column in range(30))) for row in range(27, 30))
    aids = Aids(lambda _: [Panel("Fire", ("W1",), rows=rows, wide=True), Panel("Rout", (), notes=("Run.",), back=True)])
    monkeypatch.setattr(Order, "aids", aids)
    scenario = umpire.load_scenario("odc/first-contact").scenario
    front, back, card = printed(Order(replace(RULEBOOK, title="Hexes"), RULEBOOK.printed, scenario))
    assert "r29 870 871 872" in words_on(front)
    assert "Run." in words_on(back)
    assert "Training platoon" in words_on(card)
