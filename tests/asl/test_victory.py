"""Casualty points, each card's victory conditions at their edges, and what the losing side is told that it needs."""

import pytest

from tests.asl.tabletop import HOUSES, HUTS, own, started
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import standing

OTHER_HOUSES = [house.split()[0] for house in HOUSES[1:]]


def points(top, side="Red"):
    return standing.casualty_points(top.books, side)


def needed(top):
    return standing.buildings_needed(top.books)


def salamaua(brought_on=True):
    """Turn 2, with the pilot in play."""
    top = started("bc28").on_to("rally", 1, 1, 1).on_to("rally")
    return top.do(act.BringOn("Turn 2 force")) if brought_on else top


@pytest.mark.parametrize(
    ("name", "worth"),
    [("4-6-7", 2), ("2-2-8", 2), ("10-3", 4), ("6+1", 1), ("75mm gun", 2), ("hero", 0), ("LMG", 0), ("dummy", 0)],
)
def test_b12_casualty_points(name, worth):
    top = own("casualty-points: 9").on_to("rally")
    assert (points(top.befall(top.id(name))), points(top, "Grey")) == (worth, 0)


def test_b12_ar13_a_squad_is_worth_two_however_it_is_lost():
    top = own("casualty-points: 9").on_to("rally")
    first, second, third = top.ids("4-6-7")
    assert [points(top.befall(first, fate)) for fate in ("reduced", "eliminated")] == [1, 2]
    assert [points(top.befall(second, fate)) for fate in ("captured", "in play", "exited")] == [4, 2, 2]
    assert points(top.befall(third, "deployed")) == 2
    assert [points(top.befall(half)) for half in top.ids("4-6-7")] == [3, 4]
    assert "by hand" in top.befall(top.id("Tiger (vehicle)")).said


@pytest.mark.parametrize("fate", ["reduced", "deployed"])
def test_b12_a_half_squad_does_not_harden_into_a_squad(fate):
    top = own("casualty-points: 9").on_to("rally")
    squad = top.id("4-6-7")
    assert "is a half-squad" in top.befall(squad, fate).refusal(act.Become(squad, "3-4-8"))
    assert points(top.do(act.Become(squad, "3-4-8 half-squad")).befall(squad)) == 1 + (fate == "reduced")


@pytest.mark.parametrize(
    ("has_y7", "tankettes", "least"), [(1, 0, 4), (0, 0, 5), (1, 1, 3), (0, 1, 4), (1, 2, 3), (0, 2, 4)]
)
def test_bc27_buildings_needed(has_y7, tankettes, least):
    top, taken = started("bc27").until(3, "Czechs"), ["Y8"] * has_y7 + OTHER_HOUSES
    top.befall(top.ids("vz 33 tankette")[:tankettes]).hold("Germans", *taken[: least - 1])
    assert top.prospect == ("Czechs", f"Germans need 1 more multi-hex building ({least - 1} of {least}).")
    assert top.leading == "Czechs"
    assert top.hold("Germans", taken[least - 1]).prospect == ("Germans", "Czechs need 1 multi-hex building back.")
    assert top.play_out().winner == "Germans"


@pytest.mark.parametrize(("fate", "least"), [("abandoned", 4), ("recalled", 4), ("immobilized", 4), ("exited", 5)])
def test_bc27_what_knocks_out_a_tankette(fate, least):
    top = started("bc27").until(3, "Czechs")
    tankette = top.id("vz 33 tankette")
    assert needed(top.do((act.Flag if fate == "immobilized" else act.Befall)(tankette, fate))) == least


def test_bc27_single_hexes_and_ruins_do_not_count():
    top = started("bc27").paint("building", "A5").hold("Germans", "A5", "A9", *OTHER_HOUSES[:4])
    assert top.paint("rubble", HOUSES[5]).paint("blaze", HOUSES[6]).leading == "Czechs"


def test_bc27_each_side_is_told_what_y7_is_worth():
    top = started("bc27").hold("Germans", *OTHER_HOUSES[:3])
    assert top.prospect[1] == "Germans need 2 more multi-hex buildings (3 of 5; building Y7 counts as 2)."
    top.hold("Germans", "Y7", OTHER_HOUSES[3])
    assert top.prospect[1] == "Czechs need 2 multi-hex buildings back or building Y7 back."
    top.hold("Germans", OTHER_HOUSES[4])
    assert top.prospect[1] == "Czechs need 3 multi-hex buildings back or building Y7 and 1 more back."
    assert [top.hold("Czechs", at).leading for at in ("Y7", OTHER_HOUSES[0])] == ["Germans", "Czechs"]


def test_s6_all_thirty_are_held_ablaze_or_rubble():
    top = salamaua().paint("rubble", HUTS[:20]).paint("blaze", HUTS[18:27]).hold("Australians", HUTS[0], *HUTS[27:29])
    assert top.paint("flame", HUTS[29]).prospect == (
        "Japanese",
        "Australians need 1 more building location (29 of 30).",
    )
    assert top.leading == "Japanese"
    assert top.paint("blaze", HUTS[29]).leading == "Australians"
    assert not top.game.result
    assert top.play_out().winner == "Australians"


def test_s6_two_fewer_for_each_feat():
    top = salamaua()
    assert needed(top) == 30
    assert needed(top.befall(top.id("8+1 pilot"))) == 28
    assert needed(top.hold("Australians", "I2")) == 28
    assert needed(top.paint("rubble", "I2")) == 26


def test_s6_only_the_pilots_death_counts():
    top = salamaua().until(3, "Japanese")
    assert needed(top.befall(top.id("8+1")).befall(top.id("8+1 pilot"), "exited")) == 30
    top = salamaua()
    assert needed(top.do(act.Become(pilot := top.id("8+1 pilot"), "8-0")).befall(pilot)) == 28


def test_s6_ar13_the_turn_2_force_enters_on_turn_2_or_never():
    assert "not waiting" in started("bc28").refusal(act.BringOn("Turn 2 force"))
    top = salamaua(brought_on=False)
    assert needed(top.put(top.id("2-4-8"), "A4")) == 30
    top = salamaua(brought_on=False)
    assert "kept the Turn 2 force off" in top.end_half().said
    assert "not waiting" in top.end_half().refusal(act.BringOn("Turn 2 force"))
    assert "not in play" in top.refusal(act.Put((top.id("2-4-8"),), "A4"))
    assert needed(top) == 28


@pytest.mark.parametrize(
    ("ours", "theirs", "least"),
    [(9, 0, 28), (10, 0, 27), (19, 0, 27), (20, 0, 26), (0, 1, 28), (0, 2, 29), (0, 3, 29), (10, 5, 29), (10, 12, 30)],
)
def test_s6_ar4_casualty_points_move_the_number_but_never_past_thirty(ours, theirs, least):
    top = salamaua(brought_on=False)
    for side, earned in ("Australians", ours), ("Japanese", theirs):
        if earned:
            top.give_points(side, earned)
    assert top.paint("rubble", HUTS[: least - 1]).leading == "Japanese"
    assert top.paint("rubble", HUTS[least - 1]).leading == "Australians"


def test_s6_the_japanese_win_at_once_with_thirteen():
    top = salamaua().paint("rubble", HUTS)
    top.befall(top.ids("6-4-8")[:6])
    assert top.prospect == ("Australians", "Japanese need 1 more casualty point to win at once.")
    assert not top.game.result
    assert top.befall(top.id("6-4-8"), "reduced").game.result.winner == "Japanese"


def test_s6_points_added_by_hand_end_the_game_too():
    assert salamaua().give_points("Japanese", 13).game.result.winner == "Japanese"


def test_s6_each_way_back_for_the_japanese_is_exact():
    def ahead():
        top = salamaua(brought_on=False).paint("rubble", ["I2", *HUTS[:25]])
        return top.hold("Australians", *HUTS[25:27]).give_points("Japanese", 1)

    ways = "2 building locations back, 3 more casualty points or 12 more casualty points to win at once"
    assert ahead().prospect == ("Australians", f"Japanese need {ways}.")
    top = ahead()
    assert [top.hold("Japanese", at).leading for at in HUTS[25:27]] == ["Australians", "Japanese"]
    assert [ahead().give_points("Japanese", 1 + more).leading for more in (2, 3)] == ["Australians", "Japanese"]


def test_bc29_needs_the_bridge_and_all_five_guns():
    top = started("bc29")
    assert top.prospect == ("Vichy", "British need the bridge and 5 more guns knocked out.")
    first, second, third, fourth = top.ids("155mm gun")
    top.befall([first, second]).befall(third, "captured").do(act.Flag(fourth, "malfunctioned"))
    assert top.hold("British", "33oS9").prospect == ("Vichy", "British need 1 more gun knocked out.")
    top.befall(top.id("25mm AT gun"))
    assert top.prospect == ("British", "Vichy need the bridge back or a gun repaired or retaken.")
    assert [top.do(act.Flag(fourth, "malfunctioned", on)).leading for on in (False, True)] == ["Vichy", "British"]
    assert [top.befall(third, fate).leading for fate in ("in play", "eliminated")] == ["Vichy", "British"]
    assert top.befall(fourth).prospect == ("British", "Vichy need the bridge back.")
    assert [top.hold(side, "33S9").leading for side in (None, "British")] == ["Vichy", "British"]
    assert not top.game.result
    assert top.play_out().winner == "British"


def test_bc1_needs_the_bridge_and_no_unbroken_crew():
    top = started("bc1").do(act.Add("Vichy", "2-2-8, 2-3-7"))
    crews, added = top.ids("crew"), top.id("2-2-8")
    top.befall(crews[:4]).befall(crews[4], "captured")
    assert top.prospect == ("Vichy", "British need the bridge and 1 more crew broken or eliminated.")
    assert top.do(act.Flag(added, "pinned")).hold("British", "33oR9").leading == "Vichy"
    assert top.do(act.Flag(added, "broken")).prospect == ("British", "Vichy need the bridge back or a crew rallied.")
    assert top.do(act.Flag(added, "broken", on=False)).leading == "Vichy"
    assert top.befall(added).leading == "British"
    assert top.hold("Vichy", "33R9").play_out().winner == "Vichy"


def test_exit_points_count_what_has_left():
    top = own("exit-points: 7").on_to("rally")
    first, second, *_ = top.ids("4-4-7")
    top.befall(second, "reduced").befall([first, second, top.id("9-2"), top.id("4-6-7")], "exited")
    assert top.prospect == ("Grey", "Red need 1 more exit point.")
    assert top.befall(top.id("2-2-7"), "exited").prospect == ("Red", "Grey can no longer undo that.")
    assert not top.game.result


def test_a_win_at_once_needs_every_condition():
    top = own("casualty-points: 3, also: [The road is clear.], at-once: true").on_to("rally")
    assert "no such condition" in top.refusal(act.Claimed(1, True))
    top.do(act.Claimed(0, True)).befall(top.id("4-6-7"))
    assert top.prospect == ("Grey", "Red need 1 more casualty point.")
    assert not top.do(act.Claimed(0, False)).befall(top.id("6+1")).game.result
    assert top.do(act.Claimed(0, True)).game.result.winner == "Red"


def test_a_building_in_ruins_cannot_be_won_back():
    terms = "buildings: 2, ruins-count: true, fewer: [{holds-building: C2}]"
    top = own(terms, "buildings: {held-by: Grey, marked: [C2, E2]}").on_to("rally").paint("rubble", "C2 E2")
    assert top.prospect == ("Red", "Grey can no longer undo that.")
