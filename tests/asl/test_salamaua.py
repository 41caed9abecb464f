"""S3-S5 in a game of BC28."""

import pytest

from tests.asl.tabletop import putting, ready, started
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import fugitive, standing

NOBODY, NO_EFFECT = 1, 4


def at_the_door(phase="prep-fire", **options):
    """Three squads and the 9-2 are in B4, beside the huts in C4 and C5."""
    top = started("bc28", **options)
    party = *top.ids("6-4-8")[:3], top.id("9-2")
    return top.put(party, "A4").put(party, "B4").until(1, "Australians", phase), *party


def pilot(top):
    return (unit := fugitive.at_large(top.books)) and unit.at


def before_the_japanese_turn(turn):
    """The pilot has not appeared."""
    return started("bc28").until(turn, "Australians")


@pytest.mark.parametrize(
    ("face", "rubble", "flame", "broken"),
    [(1, 1, 1, 0), (2, 1, 0, 0), (3, 0, 1, 0), (4, 0, 0, 0), (5, 0, 0, 0), (6, 0, 0, 1)],
)
def test_s3_each_result_takes_effect(face, rubble, flame, broken):
    top, squad, *_ = at_the_door()
    books = top.do(act.Raid("c4", squad), face, NOBODY).books
    marks = books.units[squad].marks
    assert ("C4" in books.marked("rubble"), "C4" in books.marked("flame"), "broken" in marks) == (rubble, flame, broken)
    assert len(standing.buildings_won(books)) == rubble
    assert not books.marked("gunflash")
    assert not books.ledgers["Japanese"].snipes_owed
    assert "concealment" in top.said


def test_s3_one_leader_and_cx_modify_the_dr():
    top, first, second, third, leader = at_the_door()
    assert "C4: rubble." in top.do(act.Raid("C4", first, leader), 4, NOBODY).said
    assert "C5: flame." in top.do(act.Raid("C5", second, leader, cx=True), 4, NOBODY).said
    assert "leader or hero" in top.until(1, "Japanese", "defensive-fire").refusal(act.Raid("C5", third, first), 4, 1)
    assert "leader or hero" in top.put(leader, "B3").refusal(act.Raid("C5", third, leader), 4, 1)


def test_s3_ar7_a_leader_who_helped_breaks_too():
    top, squad, *_ = at_the_door()
    top.do(act.Add("Australians", "8-0", hex="B4")).do(act.Raid("C4", squad, leader := top.id("8-0")), 6, NOBODY)
    assert {unit.id for unit in top.books.in_play() if "broken" in unit.marks} == {squad, leader}


@pytest.mark.parametrize("side", ["Australians", "Japanese"])
def test_s3_only_in_the_australians_prep_and_defensive_fire(side):
    top, squad, *_ = at_the_door("rally")
    top.until(1, side)
    for phase in "prep-fire", "movement", "defensive-fire", "advancing-fire", "close-combat":
        is_allowed = (side, phase) in (("Australians", "prep-fire"), ("Japanese", "defensive-fire"))
        assert bool(top.on_to(phase).table.rehearse(act.Raid("C4", squad), (4, 1)).result) == is_allowed


def test_s3_nobody_raids_before_entering():
    top = started("bc28").on_to("prep-fire")
    assert "cannot raid" in top.refusal(act.Raid("C4", top.id("6-4-8")), 4, 1)


@pytest.mark.parametrize("mark", ["pinned", "broken", "fired"])
def test_s3_the_attacker_is_unpinned_in_good_order_and_has_not_fired(mark):
    top, squad, *_ = at_the_door()
    assert "cannot raid" in top.do(act.Flag(squad, mark)).refusal(act.Raid("C4", squad), 4, 1)


def test_s3_the_attacker_is_an_adjacent_multi_man_unit_and_the_target_a_building():
    top, squad, _, _, leader = at_the_door()
    assert "cannot raid" in top.refusal(act.Raid("C4", leader), 4, 1)
    assert "cannot raid" in top.refusal(act.Raid("C3", squad), 4, 1)
    assert "cannot raid" in top.refusal(act.Raid("C4", top.id("2-4-8")), 4, 1)
    assert "No building" in top.refusal(act.Raid("B3", squad), 4, 1)
    assert "No building" in top.paint("rubble", "C4").refusal(act.Raid("C4", squad), 4, 1)


def test_s3_each_location_once_a_phase():
    top, first, second, *_ = at_the_door()
    assert "once in this phase" in top.do(act.Raid("C4", first), NO_EFFECT, NOBODY).refusal(act.Raid("C4", second))
    assert "rubble" in top.until(1, "Japanese", "defensive-fire").do(act.Raid("C4", first), 2, NOBODY).said


def test_s3_ar7_a_unit_raids_or_fires_but_not_both():
    top, raider, firer, *_ = at_the_door()

    def fire(unit):
        return act.Fire("Australians", "B4", "B2", {"firepower": "6"}, (unit,))

    top.do(act.Raid("C4", raider), NO_EFFECT, NOBODY).do(fire(firer), 5, 6)
    assert all("cannot raid" in top.refusal(act.Raid("C5", unit), 4, 1) for unit in (raider, firer))
    assert "in place of firing" in top.refusal(fire(raider), 5, 6)
    assert "no effect" in top.until(1, "Japanese", "defensive-fire").do(fire(raider), 5, 6).said


def test_s4_the_raid_is_rolled_first_then_activation_and_then_the_effect():
    top, squad, *_ = at_the_door()
    raid = act.Raid("C4", squad)
    assert [top.asked(raid, *dice) for dice in ((), (2,), (2, 6))] == ["Raid", "Activation", "Activation, second dr"]
    said = top.do(raid, 2, 6, 5).said
    assert said.index("raids C4") < said.index("Activation in C4") < said.index("C4 is rubble")
    assert (top.names_at("C4"), standing.casualty_points(top.books, "Australians")) == ([], 2 + 1)
    top.do(act.Become(next(unit.id for unit in top.books.units.values() if unit.name == "leader"), "10-2"))
    assert standing.casualty_points(top.books, "Australians") == 2 + 3


def test_s4_ar6_rubble_may_spare_what_is_in_it():
    top, squad, *_ = at_the_door(rubble="spares")
    assert top.do(act.Raid("C4", squad), 2, 4).names_at("C4") == ["2-3-7"]


@pytest.mark.parametrize(
    ("dice", "names", "points"),
    [
        ((1,), [], 0),
        ((2,), ["1-2-6"], 1),
        ((3,), ["1-3-7"], 1),
        ((4,), ["2-3-7"], 1),
        ((5,), ["2-3-8"], 1),
        ((6, 1), ["3-3-6"], 2),
        ((6, 2), ["3-4-7"], 2),
        ((6, 3), ["4-4-7"], 2),
        ((6, 4), ["2-2-8", "MMG"], 2),
        ((6, 5), ["2-2-8", "HMG", "leader"], 3),
        ((6, 6), [], 0),
    ],
)
def test_s4_what_appears_is_pinned_in_the_location(dice, names, points):
    top, squad, *_ = at_the_door()
    woken = top.do(act.Raid("C4", squad), NO_EFFECT, *dice).books.units_at("C4", "Japanese")
    assert [unit.name for unit in woken] == names
    assert all(unit.marks == (() if "MG" in unit.name else ("pinned",)) for unit in woken)
    assert standing.casualty_points(top.befall([unit.id for unit in woken]).books, "Australians") == points


def test_s4_fire_on_a_japanese_building_rolls_after_the_attack_and_each_time():
    top, *_ = at_the_door()
    fire = act.Fire("Australians", "B4", "C4", {"firepower": "6", "cover": "2"})
    assert top.asked(fire, 1, 2) == "Activation"
    assert "Apply the 2MC to 1-2-6" in top.do(fire, 1, 2, 2).said
    assert top.do(fire, 5, 6, 3).names_at("C4") == ["1-2-6", "1-3-7"]


def test_s4_ar5_nothing_is_rolled_for_other_ground_or_for_japanese_fire():
    top, squad, *_ = at_the_door()
    top.hold("Australians", "C4").paint("rubble", "C5").paint("blaze", "C6").do(act.Raid("C4", squad), NO_EFFECT)
    for target in "B3", "C4", "C5", "C6":
        top.do(act.Fire("Australians", "B4", target, {"firepower": "6"}), 5, 6)
    top.on_to("defensive-fire").do(act.Fire("Japanese", "E4", "E5", {"firepower": "4"}), 5, 6)
    assert not top.books.members("Japanese", "Garrison")


def test_s4_an_entry_that_wakes_nobody_takes_the_building():
    top, first, second, _, leader = at_the_door("movement")
    assert top.put(first, "C4", NOBODY).put(second, "C4").books.holder("C4") == "Australians"
    assert top.put(leader, "C5", NOBODY).books.holder("C5") == "Japanese"


def test_s4_an_entry_that_wakes_somebody_stops_in_melee():
    top, first, second, *_ = at_the_door("movement")
    (woken,) = top.put(first, "C4", 6, 3).books.units_at("C4", "Japanese")
    assert (woken.marks, top.books.marked("melee"), top.books.marked("gunflash")) == ((), {"C4"}, {"C4"})
    assert "stops" in top.refusal(putting(first, "B4"))
    assert top.put(second, "C4").books.holder("C4") == "Japanese"
    assert (top.befall(woken.id).books.holder("C4"), top.books.marked("melee")) == ("Australians", set())


def test_s4_a_unit_that_is_not_on_the_map_may_enter_too():
    top = started("bc28")
    assert "Movement and Advance" in top.refusal(act.Enter("E4"), NOBODY)
    assert top.on_to("advance").do(act.Enter("E4"), NOBODY).books.holder("E4") == "Australians"
    assert top.do(act.Enter("E5"), 2).books.marked("melee") == {"E5"}
    assert all("not an empty building" in top.refusal(act.Enter(at), NOBODY) for at in ("E4", "E5", "F5"))
    assert "Say who controls" in top.befall(top.id("1-2-6")).said


def test_bc28_australians_do_not_rout_into_a_japanese_building():
    top, squad, *_ = at_the_door("rout")
    assert "may not rout" in top.refusal(putting(squad, "C4"), NOBODY)
    assert top.paint("rubble", "C4").put(squad, "C4").names_at("C4") == ["6-4-8"]


@pytest.mark.parametrize("turn", [1, 2, 3, 4])
def test_s5_the_pilot_appears_on_a_dr_up_to_the_turn(turn):
    assert pilot(before_the_japanese_turn(turn).on_to("rally", turn + 1)) is None
    assert pilot(before_the_japanese_turn(turn).on_to("rally", turn, 4, 2)) == "K10"


def test_s5_he_appears_on_turn_5_regardless_and_only_once():
    top = before_the_japanese_turn(5).on_to("rally", 1, 3)
    assert (pilot(top), top.names_at("K5")) == ("K5", ["8+1 pilot"])
    assert top.befall(top.id("8+1 pilot")).on_to("rally").on_to("rally").clock == (6, "Japanese", "rally")


@pytest.mark.parametrize(("direction", "at"), list(enumerate(["K6", "M7", "M9", "K10", "I9", "I7"], 1)))
def test_s5_one_die_is_the_direction_and_the_next_the_distance(direction, at):
    assert pilot(started("bc28").on_to("rally", 1, direction, 2)) == at


def test_s5_he_scatters_from_where_the_sniper_is_now_and_never_off_the_map():
    top = started("bc28")
    assert pilot(top.put(top.id("sniper"), "K2").on_to("rally", 1, 1, 2, 1, 1)) == "K1"


def test_s5_ar9_both_dice_are_rolled_again_for_ocean_a_blaze_or_the_enemy():
    top = started("bc28").paint("blaze", "K7").hold("Australians", "M7").paint("melee", "K9").paint("flame", "K11")
    top.put(squad := top.id("6-4-8"), "A4").put(squad, "K10")
    ocean, blaze, held, melee, enemy = (2, 6), (1, 1), (2, 2), (4, 1), (4, 2)
    assert pilot(top.on_to("rally", 1, *ocean, *blaze, *held, *melee, *enemy, 4, 3)) == "K11"


def test_s5_ar9_with_no_way_open_he_takes_the_nearest_free_hex():
    top = ready("bc28").paint("blaze", "K2-K14 E5-Q11 E11-Q5").on_to("rally")
    assert top.books.layout.range("K8", pilot(top.on_to("rally", 1))) == 2


def test_s5_he_makes_for_the_south_edge():
    top = started("bc28").on_to("rally", 1, 4, 6)
    assert all(words in fugitive.orders(top.books) for words in ("south edge", "double time", "in K14, 6 from K20"))
    assert not fugitive.orders(top.befall(top.id("8+1 pilot"), "exited").books)
