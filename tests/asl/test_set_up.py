"""The four cards: what is marked before play, where counters may start, and the balance options."""

from collections import Counter

import pytest

from tests.asl.tabletop import HOUSES, HUTS, card, own, putting, ready, started
from umpire.rules.asl.table import actions as act

EDGE_HEXES = {
    "top": {"north": "K1", "east": "Q10", "south": "K20", "west": "A5"},
    "right": {"north": "Q10", "east": "K20", "south": "A5", "west": "K1"},
    "bottom": {"north": "K20", "east": "A5", "south": "K1", "west": "Q10"},
    "left": {"north": "A5", "east": "K1", "south": "Q10", "west": "K20"},
}


def forces(top, side):
    return Counter(unit.name for unit in top.books.units.values() if unit.side == side and unit.fate != "removed")


def kinds(top, side):
    counted = Counter(unit.kind for unit in top.books.units.values() if unit.side == side)
    return [counted[kind] for kind in ("squad", "half-squad", "crew", "leader", "weapon", "gun", "vehicle", "dummy")]


@pytest.mark.parametrize(
    ("name", "side", "elr", "san", "counts"),
    [
        ("bc27", "Czechs", 2, 4, [3, 10, 3, 5, 5, 0, 2, 8]),
        ("bc27", "Germans", 1, 3, [14, 0, 0, 4, 0, 0, 0, 0]),
        ("bc28", "Australians", 4, 3, [8, 3, 0, 5, 7, 0, 0, 0]),
        ("bc28", "Japanese", 2, 4, [6, 0, 0, 2, 1, 0, 0, 0]),
        ("bc29", "Vichy", 3, 4, [2, 7, 5, 4, 5, 5, 5, 12]),
        ("bc29", "British", 5, 3, [10, 2, 0, 4, 12, 0, 0, 6]),
        ("bc1", "Vichy", 3, 3, [0, 0, 5, 1, 0, 5, 0, 0]),
        ("bc1", "British", 5, 2, [0] * 8),
    ],
)
def test_each_side_has_what_its_card_lists(name, side, elr, san, counts):
    top = card(name)
    assert (top.books.scenario.side(side).elr, top.books.ledgers[side].san, kinds(top, side)) == (elr, san, counts)


@pytest.mark.parametrize(
    ("name", "option", "side", "gains", "loses"),
    [
        ("bc27", "german_balance", "Germans", "4-3-7", None),
        ("bc27", "czech_balance", "Czechs", "3-4-7", None),
        ("bc29", "british_balance", "British", "6-4-8", None),
        ("bc29", "vichy_balance", "Vichy", "8-1", "7-0"),
        ("bc1", "vichy_balance", "Vichy", "8-1", "7-0"),
    ],
)
def test_a_balance_option_changes_one_counter_and_nothing_else(name, option, side, gains, loses):
    plain, balanced = card(name), card(name, **{option: True})
    assert forces(balanced, side) - forces(plain, side) == {gains: 1}
    assert forces(plain, side) - forces(balanced, side) == ({loses: 1} if loses else {})
    assert [group.entry for _, group in balanced.books.groups()] == [group.entry for _, group in plain.books.groups()]


def test_bc28_the_japanese_balance_raises_their_san():
    assert card("bc28", japanese_balance=True).books.ledgers["Japanese"].san == 5


def test_an_unconfirmed_count_is_settled_before_play():
    top = ready("bc27")
    top.put(placed := top.ids("LMG")[1], "C2").do(act.Count("Czechs", "Frontier guards", "LMG", 1))
    assert top.ids("LMG") == (placed,)
    assert len(top.do(act.Count("Czechs", "Frontier guards", "LMG", 4)).ids("LMG")) == 4
    assert not top.do(act.Count("Czechs", "Frontier guards", "HMG", 0)).ids("HMG")
    assert "no count" in top.refusal(act.Count("Czechs", "Frontier guards", "crew", 1))
    assert "before play" in top.on_to("rally").refusal(act.Count("Czechs", "Frontier guards", "LMG", 2))


def test_a_counter_added_to_a_later_group_waits_with_it():
    top = ready("bc28").do(act.Count("Australians", "Raiders", "DC", 5))
    top.do(act.Add("Japanese", "2 4-4-7, MMG", "Relief")).on_to("rally")
    assert forces(top, "Australians")["DC"] == 6
    assert [unit.name for unit in top.books.in_play("Japanese")] == ["sniper"]
    assert {unit.fate for unit in top.until(3, "Japanese").books.members("Japanese", "Relief")} == {"in play"}


def test_bc27_play_waits_for_the_buildings():
    top = card("bc27").paint("building", [*HOUSES[1:5], "A1"])
    assert "at least 5 multi-hex buildings first: the map has 4" in top.refusal(act.Proceed())
    assert "building Y7" in top.paint("building", HOUSES[5]).refusal(act.Proceed())
    assert "stays" in top.refusal(act.Paint("building", "Y7", on=False))
    assert top.paint("building", "Z7").on_to("rally").clock == (1, "Germans", "rally")


def test_neighboring_hexes_are_one_building_unless_marked_apart():
    top = card("bc27").paint("building", "C2 C3").paint("building", "C4 C5", apart=True).paint("building", "C6")
    assert top.books.buildings == (("Y7",), ("C2", "C3"), ("C4", "C5", "C6"))


def test_bc27_czechs_set_up_in_buildings_one_a_hex_but_for_y7():
    top = ready("bc27")
    halves = top.ids("2-2-7 half-squad")
    assert "in buildings" in top.refusal(putting(halves[0], "C4"))
    top.put([halves[0], top.id("9-1", "Czechs"), top.id("LMG"), top.id("dummy")], "C2").put(halves[1], "C3")
    assert "one a hex" in top.refusal(putting(top.id("crew"), "C2"))
    assert "one a hex" in top.refusal(putting(halves[2:4], "G2"))
    top.put(halves[2:4], "Y7").put(halves[4:7], "Y8").paint("building", "C2", on=False)
    assert "none is marked in C2" in top.refusal(act.Proceed())


def test_bc27_nobody_deploys():
    top = ready("bc27")
    assert "cannot be deployed" in top.refusal(act.Befall(top.id("4-3-7"), "deployed"))


def test_bc27_at_most_six_german_squads_enter_by_an_edge():
    top = ready("bc27")
    squads = top.ids("4-3-7")
    assert "Enters on turn 1" in top.refusal(putting(squads[0], "A5"))
    assert "edge hex" in top.on_to("rally").refusal(putting(squads[0], "B5"))
    top.put(squads[:5], "A5").put(squads[0], "B5").put([squads[5], top.id("9-1", "Germans")], "A6")
    assert "6 squads may enter by the west" in top.refusal(putting(squads[6], "A7"))
    assert "by the south edge" in top.put(squads[6], "A10").said


def test_bc27_czech_reinforcements_enter_on_turn_3_by_one_edge():
    top = started("bc27").until(3, "Germans")
    first, second, third = top.ids("3-4-7")
    assert "not in play" in top.refusal(putting(first, "GG5"))
    top.end_half().put(first, "GG5").put(second, "GG9")
    assert "begun by the east" in top.refusal(putting(third, "K1"))


def test_bc27_a_corner_does_not_settle_which_edge_it_is():
    top = started("bc27").until(3, "Czechs")
    first, second, third = top.ids("3-4-7")
    assert "begun by the north or west" in top.put(first, "A1").put(first, "B1").refusal(putting(second, "GG5"))
    top.put(second, "A5")
    assert "begun by the west" in top.refusal(putting(third, "K1"))


def test_bc28_play_waits_for_thirty_locations_and_the_ocean():
    top = card("bc28").paint("building", HUTS[1:])
    assert "the map has 29" in top.refusal(act.Proceed())
    assert "ocean" in top.paint("building", HUTS[0]).refusal(act.Proceed())
    assert "no more than 30" in top.refusal(act.Paint("building", "O3"))


def test_bc28_the_ocean_fills_up_to_its_shore():
    top = card("bc28").paint("closed", "A8-P19")
    assert "gap in its shore" in top.refusal(act.Paint("closed", "A20", fills=True))
    ocean = top.paint("closed", "P20").paint("closed", "A20", fills=True).books.marked("closed")
    assert [at in ocean for at in ("A9", "H20", "A7", "Q20")] == [True, True, False, False]
    assert "is ocean" in top.refusal(act.Paint("building", "A20"))


@pytest.mark.parametrize("north", EDGE_HEXES)
def test_bc28_each_group_enters_by_its_edges_wherever_north_is(north):
    top, edges = ready("bc28").do(act.Lay("Q20", north)).on_to("rally"), EDGE_HEXES[north]
    for turn, side, name, ways in (1, "Australians", "6-4-8", "west south"), (3, "Japanese", "3-4-7", "south"):
        for unit, (edge, at) in zip(top.until(turn, side).ids(name), edges.items(), strict=False):
            told = top.put(unit, at).said if edge in ways else top.refusal(putting(unit, at))
            assert (f"by the {edge} edge:" if edge in ways else "edge hex") in told


def test_bc28_nobody_enters_the_ocean():
    top = started("bc28")
    assert "ocean" in top.refusal(putting(squad := top.id("6-4-8"), "A8"))
    assert "ocean" in top.put(squad, "A7").refusal(putting(squad, "A8"))


def test_bc28_australians_deploy_as_they_set_up():
    top = ready("bc28")
    top.befall(top.id("6-4-8"), "deployed").on_to("rally")
    assert kinds(top, "Australians")[:2] == [7, 5]
    assert len(top.books.in_play("Australians")) == 19


@pytest.mark.parametrize(
    ("name", "counter", "inside", "outside"),
    [
        ("bc29", "MMG", "33P10", "33S8"),
        ("bc29", "4-5-7", "11V3", "11Z0"),
        ("bc1", "AT gun", "33R6", "33R5"),
        ("bc1", "7-0", "11DD7", "11EE5"),
    ],
)
def test_bc1_bc29_vichy_groups_set_up_near_their_hexes(name, counter, inside, outside):
    top = card(name)
    assert "set up within" in top.refusal(putting(top.id(counter), outside))
    assert top.put(top.id(counter), inside).names_at(top.books.layout.find(inside)) == [counter]


@pytest.mark.parametrize(("name", "crew"), [("bc29", "2-2-8"), ("bc1", "crew")])
def test_bc1_bc29_each_155_has_one_crew_and_stands_three_from_the_next(name, crew):
    top = card(name)
    guns, crews = top.ids("155mm gun"), top.ids(crew)[1:]
    assert "3 or more hexes" in top.put(guns[0], "11Z5").refusal(putting(guns[1], "11Z7"))
    assert "and has 0" in top.put([guns[1], crews[1]], "11Z8").refusal(act.Proceed())
    assert "and has 2" in top.put(crews[2:], "11Z5").refusal(act.Proceed())
    top.put(crews[2], "11Z4").on_to("rally").until(1, "Vichy", "movement")
    assert "may not move" in top.refusal(putting(guns[0], "11Z6"))
    assert "cannot be exited" in top.refusal(act.Befall(guns[0], "exited"))


def test_bc29_the_at_gun_is_fixed_too_but_a_gun_truck_is_not():
    top = card("bc29")
    gun, truck = top.id("25mm AT gun"), top.id("Dodge gun truck")
    assert "one crew" in top.put(gun, "33P8").put(truck, "11Z5").refusal(act.Proceed())
    top.put(top.id("2-2-8"), "33P8").until(1, "Vichy", "movement").put(truck, "11Z6")
    assert "may not move" in top.refusal(putting(gun, "33P7"))


def test_bc1_a_crew_stands_fast_until_it_breaks():
    top = card("bc1")
    gun, crew = top.id("AT gun"), top.id("crew")
    top.put([gun, crew], "33R8").put([gun, crew], "33R7").until(1, "Vichy", "movement")
    assert "first place" in top.refusal(putting(crew, "33R6"))
    top.do(act.Flag(crew, "broken")).put(crew, "33R6").do(act.Flag(crew, "broken", on=False)).put(crew, "33R7")
    assert top.put([gun, crew], "33R6").names_at("33R6") == ["AT gun", "crew"]


def test_bc1_the_players_add_the_british():
    top = card("bc1").paint("closed", "33C5")
    assert "on board 33" in top.refusal(act.Add("British", "2 4-5-7, 9-1", "Commandos", "11C3"))
    assert "stream" in top.refusal(act.Add("British", "4-5-7", "Commandos", "33C5"))
    assert "What kind" in top.refusal(act.Add("British", "3 Tommies", "Commandos"))
    assert top.do(act.Add("British", "2 4-5-7, 9-1", "Commandos", "33C3")).names_at("33C3") == ["4-5-7", "4-5-7", "9-1"]


@pytest.mark.parametrize(
    ("layout", "north", "british", "barred", "cars"),
    [
        ("11 33", "top", ("33K10", "33A5"), ("33GG5", "33K1", "11A5"), ("11K1", "33GG5")),
        ("11r 33r", "top", ("33K1", "33GG5"), ("33A5", "33K10", "11GG5"), ("11K10", "11A5")),
        ("33 11", "bottom", ("33K1", "33GG5"), ("33A5", "33K10", "11GG5"), ("11K10", "11A5")),
        ("33 11", "right", ("33A5", "33K1"), ("33GG5", "11A5"), ("11GG5", "11K10")),
        ("11 33", "left", ("33GG5", "33K10"), ("33A5", "11GG5"), ("11A5", "11K1")),
    ],
)
def test_bc29_entry_follows_the_layout(layout, north, british, barred, cars):
    top = card("bc29").do(act.Lay(layout, north)).on_to("rally")
    squads = top.ids("6-4-8")
    for at in barred:
        assert "Commandos enter" in top.refusal(putting(squads[0], at))
    assert "south edge" in top.put(squads[0], british[0]).said
    assert "west edge" in top.put(squads[1], british[1]).said
    first, second, third = top.until(4, "Vichy").ids("armored car")
    assert "north or east" in top.refusal(putting(third, british[0]))
    assert "north edge" in top.put(first, cars[0]).said
    assert "east edge" in top.put(second, cars[1]).said


def test_a_lone_board_keeps_its_marks_when_it_is_numbered():
    top = ready("bc27").paint("blaze", "A1").hold("Germans", "C2").do(act.Lay("12")).do(act.Lay("46r"))
    assert top.books.building_at["46Y7"] == ("46Y7", "46Y8")
    assert (top.books.marked("blaze"), top.books.holder("46C3")) == ({"46A1"}, "Germans")
    assert top.put(top.ids("crew"), "y8").on_to("rally").names_at("46Y8") == ["crew"] * 3


def test_the_boards_are_laid_before_counters_and_before_play():
    top = card("bc29")
    assert "no board '33'" in top.refusal(act.Lay("11 4"))
    assert "11Z5" in top.refusal(act.Lay("33"))
    assert "off the map first" in top.put(gun := top.id("MMG"), "33P8").refusal(act.Lay("33 11"))
    assert top.put(gun, "").do(act.Lay("33 11")).books.layout.range("33P8", "11Z5") == 12
    assert "before play" in top.on_to("rally").refusal(act.Lay("11 33"))


def test_a_hex_of_the_card_stays_on_its_own_board_when_a_seam_is_parted():
    top = own("holds: [ford]", "layout: 1 2\nobjectives: [{name: ford, hex: 2B0}]")
    assert (top.books.hex_of("ford"), top.do(act.Lay("2 1")).books.hex_of("ford")) == ("1B10", "2B0")


def test_a_prepared_card_keeps_what_was_marked():
    prepared = ready("bc28").do(act.Lay("Q20", "left")).table.as_prepared()
    assert (prepared.north, list(prepared.buildings.marked)) == ("left", HUTS)
    assert len(prepared.closed.marked.split()) == 13 + 5
