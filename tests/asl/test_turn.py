"""The clock, fire and checks in a game: B4, B5, N4, B12 and S1."""

import pytest

from tests.asl.tabletop import card, own, putting, started
from umpire.core.real_dice import Total
from umpire.rules.asl.table import actions as act

PHASES = "rally", "prep-fire", "movement", "defensive-fire", "advancing-fire", "rout", "advance", "close-combat"


def shot(side="British", origin="33C3", target="33C5", firepower=8, opportunity=False, **inputs):
    return act.Fire(side, origin, target, {"firepower": str(firepower), **inputs}, opportunity=opportunity)


def flashes(top):
    return set(top.books.marked("gunflash"))


def owed(top):
    return {side: ledger.snipes_owed for side, ledger in top.books.ledgers.items() if ledger.snipes_owed}


def test_b4_each_side_has_the_eight_phases():
    top = card("bc29")
    clocks = [top.do(act.Proceed()).clock for _ in range(17)]
    assert clocks == [*((1, side, phase) for side in ("British", "Vichy") for phase in PHASES), (2, "British", "rally")]
    assert "not still to come" in top.on_to("rout").refusal(act.Proceed("movement"))


@pytest.mark.parametrize(
    ("name", "options", "last"),
    [
        ("bc27", {}, (6, "Czechs")),
        ("bc28", {}, (6, "Japanese")),
        ("bc28", {"australian_balance": True}, (7, "Australians")),
        ("bc29", {}, (7, "Vichy")),
        ("bc1", {}, (7, "Vichy")),
        ("bc1", {"british_balance": True}, (8, "British")),
    ],
)
def test_the_game_ends_with_its_last_half_turn(name, options, last):
    top = started(name, **options).until(*last, "close-combat")
    assert not top.game.result
    assert top.do(act.Proceed()).game.result
    assert top.refusal(act.Proceed())


@pytest.mark.parametrize(
    ("phase", "sides"),
    [
        ("rally", ""),
        ("prep-fire", "British"),
        ("movement", "British Vichy"),
        ("defensive-fire", "Vichy"),
        ("advancing-fire", "British"),
        ("advance", ""),
    ],
)
def test_b4_who_fires_in_each_phase(phase, sides):
    top = started("bc29").until(1, "British", phase)
    for side in "British", "Vichy":
        assert bool(top.table.rehearse(shot(side), (5, 6)).result) == (side in sides)


def test_n4_b5_a_gunflash_stays_in_its_hex_until_advancing_fire_ends():
    top = started("bc29").on_to("prep-fire")
    squad = top.id("6-4-8")
    top.put(squad, "33C1").do(act.Fire("British", "33c1", "33C3", {"firepower": "6"}, (squad,)), 5, 6)
    top.on_to("movement").put(squad, "33D1").do(shot("Vichy", "33C10", "33C1"), 5, 6).on_to("advancing-fire")
    assert flashes(top) == {"33C1", top.books.layout.find("33C10")}
    assert "Remove the gunflashes" in top.do(act.Proceed()).said
    assert not flashes(top)


@pytest.mark.parametrize("goal", [*PHASES[2:], "rally"])
def test_n4_skipping_phases_clears_gunflashes_only_past_advancing_fire(goal):
    top = started("bc29").on_to("prep-fire").do(shot(), 5, 6).on_to(goal)
    assert bool(flashes(top)) == (goal in ("movement", "defensive-fire", "advancing-fire"))


def test_b5_ar12_advancing_fire_is_halved_and_dark_but_opportunity_fire_is_neither():
    top = started("bc29").on_to("advancing-fire")
    assert ": NMC." in top.do(shot(), 2, 3).said
    assert not flashes(top)
    assert ": 1MC." in top.do(shot(opportunity=True), 2, 3).said
    assert flashes(top) == {"33C3"}


def test_b5_ar12_a_melee_keeps_its_gunflash():
    top = started("bc29").on_to("close-combat").paint("melee", "33C3").end_half().on_to("close-combat")
    assert flashes(top.paint("melee", "33C3", on=False).end_half().on_to("advancing-fire")) == {"33C3"}
    assert not flashes(top.on_to("rout"))


def test_n2_n3_n4_the_map_says_what_can_be_fired_at():
    top, far = started("bc29").on_to("prep-fire"), shot(target="33C7")
    assert "N3" in top.refusal(far, 2, 3)
    assert "N3" in top.refusal(shot(target="33C7", lit="yes", gunflash="yes", range="1"), 2, 3)
    assert "N3" in top.paint("flame", "33C8").refusal(far, 2, 3)
    assert ": NMC." in top.paint("gunflash", "33C7").do(far, 2, 3).said
    assert ": 1MC." in top.paint("blaze", "33C8").do(far, 2, 3).said
    assert not top.books.marked("flame")


def test_night_lite_is_off_in_bc1_and_a_day_has_no_gunflashes():
    night = started("bc1").on_to("prep-fire").do(shot(target="33C7"), 2, 3)
    day = own("exit-points: 4").on_to("rally").on_to("prep-fire").do(shot("Red", "C3", "C7"), 2, 3)
    assert [(": 2MC." in top.said, flashes(top)) for top in (night, day)] == [(True, {"33C3"}), (True, set())]


def test_a_shot_needs_its_firers_another_hex_and_both_dice():
    top = started("bc29").on_to("prep-fire")
    assert "is not in 33C3" in top.refusal(act.Fire("British", "33C3", "33C4", {"firepower": "6"}, top.ids("6-4-8")))
    assert "one hex" in top.refusal(shot(target="33c3"))
    assert "Doubles" in top.refusal(shot(), Total(6))
    assert [": NMC." in top.do(shot(), *dice).said for dice in ((3, 3), (2, 4))] == [True, False]


def test_b12_a_dr_equal_to_the_enemys_san_gives_him_a_sniper_dr():
    top = started("bc29").on_to("movement")
    assert not owed(top.do(shot(), 1, 2).do(shot(), 2, 3).do(shot("Vichy"), 1, 3))
    assert owed(top.do(shot(cover="3"), 1, 3).do(shot(), 2, 2).do(shot("Vichy"), 2, 1)) == {"Vichy": 2, "British": 1}
    assert "an effect, on a 2" in top.do(act.Check("sniper", "Vichy"), 2).said
    assert owed(top) == {"Vichy": 1, "British": 1}
    assert not owed(top.on_to("advance").do(act.Check("heat-of-battle", "British"), 1, 3))
    assert owed(top.do(act.Check("paatc", "British"), Total(4))) == {"Vichy": 1}


@pytest.mark.parametrize(
    ("name", "check", "dice", "outcome"),
    [
        ("bc27", act.Check("heat-of-battle", "Germans"), (4, 4), "berserk"),
        ("bc27", act.Check("heat-of-battle", "Germans"), (3, 4), "battle hardening"),
        ("bc27", act.Check("heat-of-battle", "Czechs"), (6, 6), "berserk"),
        ("bc29", act.Check("heat-of-battle", "Vichy"), (5, 6), "surrender"),
        ("bc27", act.Check("leader-creation", "Germans"), (6,), "6+1"),
        ("bc27", act.Check("leader-creation", "Germans"), (2,), "8-0"),
        ("bc27", act.Check("paatc", "Czechs", {"quality": "3-4-7"}), (3, 4), "fails"),
        ("bc28", act.Check("leader-creation", "Australians"), (2,), "8-1"),
        ("bc29", act.Check("recovery", "British"), (5,), "not recovered"),
        ("bc1", act.Check("recovery", "British"), (5,), "recovered"),
        ("bc29", act.Check("ambush", "British", {"attacker-stealthy": "yes"}), (2, 4), "attacker ambushes"),
    ],
)
def test_t3_t5_n5_the_card_gives_a_check_its_nation_date_and_night(name, check, dice, outcome):
    assert started(name).do(check, *dice).said.endswith(f": {outcome}.")


def test_b13_bc29_each_mortars_first_smoke_is_on_9_and_then_on_7():
    top = started("bc29").on_to("prep-fire")
    first, second, third = (act.Shell(tube, "smoke") for tube in top.ids("2-inch mortar"))
    assert "fires HE" in top.do(act.Shell(first.mortar, "he"), 6, 6).said
    assert "fires smoke" in top.do(first, 4, 4).said
    assert "fires smoke" in top.do(first, 3, 3).said
    assert "its last smoke" in top.do(first, 3, 4).said
    assert "its last smoke" in top.do(second, 4, 5).said
    assert "does not fire" in top.do(third, 4, 6).said
    assert all("no smoke left" in top.until(2, "British").refusal(each, 1, 1) for each in (first, second, third))
    assert "fires HE" in top.on_to("prep-fire").do(act.Shell(third.mortar, "he"), 6, 6).said


def test_s1_the_variant_mortar_runs_out_of_he_and_flashes_only_if_it_fires():
    top = started("bc29", mortar="variant").on_to("prep-fire")
    first, second, third = top.put(top.ids("2-inch mortar"), "33C1").ids("2-inch mortar")
    assert not flashes(top.do(act.Shell(first, "he"), 4, 4))
    assert "no HE left" in top.refusal(act.Shell(first, "he"), 1, 1)
    assert "its last HE" in top.do(act.Shell(second, "he", elite=True), 4, 4).said
    assert flashes(top) == {"33C1"}
    assert "fires smoke" in top.do(act.Shell(first, "smoke"), 4, 4).do(act.Shell(first, "smoke"), 4, 4).said
    assert "working" in top.do(act.Flag(third, "malfunctioned")).refusal(act.Shell(third, "he"), 1, 1)
    assert "2-inch" in top.refusal(act.Shell(top.id("60mm mortar"), "he"), 1, 1)


def test_pins_and_fire_wear_off_with_the_half_turn_but_a_break_does_not():
    top = started("bc29")
    squad = top.id("6-4-8")
    for mark in "pinned", "fired", "broken", "CX":
        top.do(act.Flag(squad, mark))
    assert top.end_half().books.units[squad].marks == ("broken", "CX")


def test_ar8_a_building_goes_whole_to_an_unopposed_good_order_multi_man_unit():
    top = own("buildings: 1", "buildings: {held-by: Grey, marked: [C2 C3]}")
    squad, guard = top.id("4-4-7"), top.id("4-6-7")
    top.put(guard, "C3").on_to("rally").put(squad, "C2").do(act.Flag(guard, "broken"))
    assert top.books.holder("4C2") == "Grey"
    assert top.do(act.Flag(squad, "broken")).put(top.id("9-2"), "C2").put(guard, "C4").books.holder("4C2") == "Grey"
    assert top.do(act.Flag(squad, "broken", on=False)).books.holder("4C3") == "Red"
    assert top.put([squad, top.id("9-2")], "A1").books.holder("4C3") == "Red"


def test_ar8_a_place_that_a_unit_sets_up_in_is_its_sides_when_play_begins():
    top = own("holds: [mill]", "objectives: [{name: mill, hex: C3}]")
    assert top.put(top.id("4-4-7"), "C3").on_to("rally").books.holder("4C3") == "Red"


def test_ar8_the_end_of_a_melee_settles_who_holds_the_hex():
    top = started("bc29").paint("melee", "33S9")
    top.put(squad := top.id("6-4-8"), "33S1").put(squad, "33S9")
    assert top.books.holder("33S9") == "Vichy"
    assert top.paint("melee", "33S9", on=False).books.holder("33S9") == "British"


def test_a_melee_does_not_end_because_a_weapon_leaves_it():
    top = started("bc29")
    top.put(charge := top.id("DC"), "33S1").paint("melee", "33S1").put(charge, "33S2")
    assert top.books.marked("melee") == {"33S1"}


def test_only_counters_in_play_and_of_one_side_are_moved():
    top = started("bc29")
    assert "no counter" in top.refusal(putting("X9", "33C1"))
    assert "one side" in top.refusal(putting([top.id("6-4-8"), top.id("MMG")], "33C1"))
    assert "not in play" in top.befall(gun := top.id("MMG")).refusal(putting(gun, "33C1"))
