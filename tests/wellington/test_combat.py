"""Fire and shock on the map."""

import pytest

import umpire
from tests.wellington.tabletop import (
    ALLIED,
    FAIL,
    FRENCH,
    MISS,
    PASS,
    Tabletop,
    ground,
    modifiers,
    of_kind,
    off,
    steps_of,
    unit,
)
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle import measuring, retreats, tasks

COLUMN = unit("French Line", "1010", strength=6)
MILITIA = unit("Militia", "1009", "line")
"""Against `COLUMN` the table is at 100% and +2: 2 is DR/*, 4 B2/*, 5 */B2, 8 */DR and 10 D1/R."""
UNSCATHED = PASS, MISS, PASS
"""The defender's check, its fire, and the attacker's check."""


def firing(french, allied, terrain=(), phase="infantry", **more):
    return Tabletop.of(french, allied, terrain, **more).skip_to(phase, FRENCH)


def striking(french, allied, terrain=(), **more):
    return Tabletop.of(french, allied, terrain, **more).skip_to("shock", FRENCH)


def aim(table, firer="F1", target="A1"):
    battle, stack = table.battle, table.stack(target)
    line = measuring.sightline(battle, battle.unit(firer), stack)
    return line and measuring.aim(battle, battle.unit(firer), stack, line)


def test_w14_wr15_the_sides_take_turns_from_the_striker_and_each_unit_fires_once():
    french = [unit("French Line", at, "line") for at in ("1010", "1210", "1410")]
    table = firing(
        [*french, unit("Foot Battery", "1014", "deployed")],
        [unit("Militia", at, "line") for at in ("1009", "1209")],
    )
    with pytest.raises(umpire.Refused, match="Only the top battalion"):
        table.fire("F4", "A1")
    table.fire("F1", "A1", MISS)
    assert table.battle.side == ALLIED
    table.fire("A1", "F1", MISS)
    with pytest.raises(umpire.Refused, match="has fired"):
        table.fire("F1", "A1")
    table.fire("F2", "A2", MISS)
    table.end()
    table.go_on()
    assert (table.battle.mover, table.battle.phase) == (FRENCH, "formation")


def test_w14_a_side_that_fires_at_will_takes_its_turns_unasked():
    table = firing(
        [unit("French Line", at, "line") for at in ("1010", "1210")],
        [unit("Militia", at, "line") for at in ("1009", "1209")],
    )
    table.do(act.FireAtWill())
    events = table.go_on(MISS) + table.do(act.FireAtWill()) + table.go_on(MISS, MISS, MISS)
    assert [event.unit[0] for event in of_kind(events, ev.Fired)] == ["F", "A", "F", "A"]


def test_w14_an_order_for_close_fire_takes_no_shot_at_maximum_range():
    table = firing([unit("French Line", "1010", "line")], [unit("Hussars", "1008")])
    assert not of_kind(table.do(act.FireAtWill(at_maximum_range=False)) + table.go_on(), ev.Fired)


@pytest.mark.parametrize(
    ("at", "fire_class"), [("1018", 8), ("1017", 6), ("1014", 6), ("1013", 2), ("1008", 2), ("1007", None)]
)
def test_h6_w16_guns_have_three_range_bands(at, fire_class):
    found = aim(firing([unit("Foot Battery", "1020", "deployed")], [unit("Militia", at)]))
    assert (found and found.fire_class) == fire_class


@pytest.mark.parametrize(
    ("at", "fire_class"), [("1019", 6), ("1018", 1), ("1017", None), ("1120", None), ("1021", None)]
)
def test_h3_h6_infantry_fires_two_hexes_into_its_arc(at, fire_class):
    found = aim(firing([unit("French Line", "1020", "line")], [unit("Militia", at)]))
    assert (found and found.fire_class) == fire_class


def test_h3_squares_and_open_order_fire_all_round():
    assert aim(firing([unit("French Line", "1020", "square")], [unit("Militia", "1021")])).fire_class == 1
    in_a_wood = aim(firing([unit("French Line", "1020")], [unit("Militia", "1021")], [ground("woods", "1020")]))
    assert (in_a_wood.fire_class, in_a_wood.strength) == (6, 3)


@pytest.mark.parametrize(("formation", "is_seen"), [("line", False), ("skirmish", True)])
def test_h7_formed_troops_block_fire_and_skirmishers_do_not(formation, is_seen):
    table = firing(
        [unit("Foot Battery", "1020", "deployed"), unit("French Light", "1018", formation)], [unit("Militia", "1016")]
    )
    assert bool(aim(table)) == is_seen


def test_w17_w18_a_target_hex_counts_all_that_is_in_it():
    found = aim(firing([unit("French Line", "1010", "line")], [MILITIA, MILITIA, unit("Horse Battery", "1009")]))
    assert (found.target, found.crowd) == ("massed", 18)


def test_w19_h8_a_hit_forces_a_check_which_is_worse_through_a_flank_and_all_the_stack_shares():
    table = firing(
        [unit("French Line", "1010", "line")], [MILITIA | {"facing": 300, "strength": 4}, MILITIA | {"strength": 4}]
    )
    events = table.fire("F1", "A2", 5, 5, 5)
    assert modifiers(events, "W19") == {"flank or rear": 2}
    assert [(table.strength(name), table.order(name)) for name in ("A1", "A2")] == [(4, "disordered")] * 2


@pytest.mark.parametrize(("at", "more", "strength"), [("1109", {}, 8), ("0908", {}, 4), ("0908", off("half-fire"), 8)])
def test_w20_a_two_hex_line_fires_half_at_what_one_hex_sees(at, more, strength):
    table = Tabletop.of([unit("French Line", "1010", strength=8)], [unit("Militia", at)], **more)
    table.skip_to("formation", FRENCH).form("F1", "line", wing="1110")
    assert aim(table).strength == strength


def low_on_ammunition(**more):
    table = firing([unit("French Line", "1010", "line")], [unit("Hussars", "1008", "line")], **more)
    table.make("F1", ammunition=1)
    return table


def test_w21_wr16_a_natural_ten_takes_a_marker_and_a_half_turn_with_no_firing_removes_one():
    table = low_on_ammunition()
    table.fire("F1", "A1", 10, 1, PASS)
    table.skip_to("reserves", ALLIED).end()
    assert table.battle.conditions["F1"].ammunition == 2
    table.skip_to("reserves", FRENCH).end()
    assert table.battle.conditions["F1"].ammunition == 1


@pytest.mark.parametrize(("face", "left"), [(5, 1), (6, 0)])
def test_w21_late_in_the_day_a_marker_goes_only_on_a_roll(face, left):
    table = low_on_ammunition(**{"late-turn": 1})
    table.begin("command", ALLIED, face)
    assert table.battle.conditions["F1"].ammunition == left


def test_w22_an_attack_runs_through_its_six_steps():
    table = striking([COLUMN], [MILITIA, unit("Foot Battery", "1108", "deployed"), unit("Militia", "1110", "line")])
    events = table.attack("F1", "A1", PASS, MISS, 1, 1, PASS, 8)
    rolled = [step.what.partition(" at ")[0] for step in steps_of(events) if step.dice]
    assert rolled == [
        "The defender's check",
        "Reaction fire",
        "Reaction fire",
        "The half point",
        "The attacker's check",
        "Shock",
    ]
    assert (of_kind(events, ev.Attacked)[0].firers, table.battle.side) == (("A1", "A2"), ALLIED)
    table.do(act.GiveWay("0907"))
    assert (table.at("F1"), table.at("A1"), table.order("A1")) == ("1009", "0907", "disordered")


def test_w22_wr6_an_attacker_that_fails_its_check_stays_where_it_is_in_disorder():
    table = striking([COLUMN], [MILITIA])
    table.attack("F1", "A1", PASS, MISS, FAIL)
    assert (table.at("F1"), table.order("F1"), table.at("A1")) == ("1010", "disordered", "1009")
    with pytest.raises(umpire.Refused, match="disordered, and cannot attack"):
        table.attack("F1", "A1")


def test_w22_wr6_a_defender_that_routs_at_its_check_gives_up_the_hex_with_no_shot():
    table = striking([COLUMN], [MILITIA]).make("A1", order="disordered")
    table.attack("F1", "A1", FAIL)
    table.give_way()
    assert (table.at("F1"), table.at("A1")[2:], table.order("A1"), table.strength("A1")) == ("1009", "06", "routed", 6)


@pytest.mark.parametrize(
    ("roll", "check", "attacker", "defender"),
    [
        (2, (), ("12", 6, "disordered"), ("09", 6, "good")),
        (4, (FAIL,), ("12", 6, "disordered"), ("09", 6, "good")),
        (5, (PASS,), ("09", 6, "good"), ("07", 6, "good")),
        (1, (), ("12", 5, "disordered"), ("09", 5, "disordered")),
        (10, (), ("09", 5, "disordered"), ("06", 4, "routed")),
    ],
)
def test_w24_results_are_carried_out_on_the_map(roll, check, attacker, defender):
    table = striking([COLUMN], [MILITIA])
    table.attack("F1", "A1", *UNSCATHED, roll)
    table.give_way(*check)
    assert [(table.at(n)[2:], table.strength(n), table.order(n)) for n in ("F1", "A1")] == [attacker, defender]


def test_w25_a_hopeless_attacker_routs_before_skirmishers_need_choose():
    table = striking([unit("Militia", "1010")], [unit("British Light", "1009", "skirmish", morale=10)])
    table.attack("F1", "A1")
    table.give_way()
    assert (table.order("F1"), table.strength("F1"), table.at("A1")) == ("routed", 4, "1009")


def test_w26_only_as_many_enter_a_chateau_as_it_holds():
    french = [unit("French Line", "1010", strength=strength) for strength in (5, 4, 5)]
    table = striking(french, [MILITIA | {"strength": 3}], [ground("chateau", "1009")])
    events = table.attack("F3", "A1", PASS, 1, PASS, 8) + table.give_way()
    assert steps_of(events)[0].what == "9 against 9"
    assert [table.at(name) for name in ("F1", "F2", "F3")] == ["1009", "1009", "1010"]


def test_h11_an_attack_through_a_flank_doubles_and_meets_no_fire():
    events = striking([COLUMN], [MILITIA | {"facing": 0}]).attack("F1", "A1", PASS, PASS, 8)
    assert (steps_of(events)[0].what, modifiers(events, "W23")["flank or rear"]) == ("12 against 6", 2)


def test_h4_h11_an_attack_goes_into_the_arc_and_guns_and_uncharged_cavalry_make_none():
    table = striking(
        [COLUMN | {"facing": 180}, unit("Hussars", "0910"), unit("Foot Battery", "1109", "deployed")], [MILITIA]
    )
    for name, reason in (("F1", "not in a front hex"), ("F2", "announced charge"), ("F3", "guns never")):
        with pytest.raises(umpire.Refused, match=reason):
            table.attack(name, "A1")


def fugitives(attacker, **more):
    """Routed units take R with no dice. Each stands where the attacker comes beside it by taking the last."""
    table = striking([attacker], [unit("Militia", at, strength=2) for at in ("1009", "1008", "1007")], **more)
    for name in ("A1", "A2", "A3"):
        table.make(name, order="routed")
    return table


@pytest.mark.parametrize(
    ("attacker", "more", "most"),
    [(COLUMN, {}, 2), (unit("French Light", "1010", "skirmish"), {}, 1), (COLUMN, off("repeated-attacks"), 1)],
)
def test_w27_formed_infantry_attacks_twice_and_skirmishers_once(attacker, more, most):
    table = fugitives(attacker, **more)
    for number in range(most):
        table.attack("F1", f"A{number + 1}")
    with pytest.raises(umpire.Refused, match=rf"its {most} attack.*W27"):
        table.attack("F1", f"A{most + 1}")


@pytest.mark.parametrize("face", [PASS, FAIL])
def test_w27_h14_the_old_guard_goes_on_against_those_that_disorder_as_it_comes_alongside(face):
    table = fugitives(unit("Old Guard", "1010")).make("A3", order="good")
    table.attack("F1", "A1")
    assert of_kind(table.attack("F1", "A2", face), ev.Checked)[0].rule == "H14"
    if face == FAIL:
        assert of_kind(table.attack("F1", "A3", FAIL), ev.Attacked)
    else:
        with pytest.raises(umpire.Refused, match="W27"):
            table.attack("F1", "A3")


def test_w31_h10_skirmishers_may_withdraw_two_hexes_from_infantry_which_must_follow_up():
    table = striking([COLUMN], [unit("Allied Light", "1009", "skirmish")])
    table.attack("F1", "A1")
    assert isinstance(table.battle.question, tasks.Contact)
    with pytest.raises(umpire.Refused, match=r"cannot end in 1008.*W31"):
        table.do(act.GiveWay("1008"))
    with pytest.raises(umpire.Refused, match="stand or to withdraw"):
        table.end()
    table.do(act.GiveWay("1007"))
    assert (table.at("A1"), table.order("A1"), table.at("F1")) == ("1007", "good", "1009")


def test_w31_w32_skirmishers_who_stand_or_may_not_withdraw_double_their_modifiers():
    screen = [unit("Allied Light", "1009", "skirmish")]
    table = striking([COLUMN], screen)
    table.attack("F1", "A1")
    events = table.do(act.Decline(), FAIL)
    assert modifiers(events, "W23") == {"differential": 2, "ratio": 2, "skirmishers double it": 4}
    assert of_kind(striking([COLUMN], screen, **off("skirmishers-withdraw")).attack("F1", "A1", FAIL), ev.Attacked)


def test_w36_against_infantry_a_crew_may_fire_and_leave_and_h10_its_guns_are_then_lost():
    table = striking([COLUMN], [unit("Foot Battery", "1009", "deployed"), unit("Militia", "1008")])
    table.attack("F1", "A1")
    events = table.do(act.GiveWay("1008"), 4)
    assert (of_kind(events, ev.Moved)[0].poses["A1"].formation, table.strength("F1")) == ("crew", 5)
    assert (table.at("F1"), table.strength("A1")) == ("1009", 0)


def test_h10_a_crew_that_runs_from_its_guns_can_come_back_to_them():
    table = firing(
        [unit("Foot Battery", "1014", "deployed")], [unit("Foot Battery", "1010", "deployed")], phase="artillery"
    )
    table.make("A1", order="disordered").fire("F1", "A1", 8, FAIL)
    table.give_way()
    assert (table.pose("A1").formation, table.pose("A1").guns) == ("crew", "1010")
    table.make("A1", order="good").skip_to("movement", ALLIED).move("A1", "1010", facing=3)
    assert table.pose("A1") == ev.Pose("1010", 3, "deployed")


def test_h10_each_hex_of_a_retreat_is_farther_from_its_cause_and_each_not_made_costs_a_point():
    table = striking([COLUMN], [MILITIA])
    table.attack("F1", "A1", *UNSCATHED, 8)
    ends = retreats.ways_of(table.battle, table.battle.question)
    assert {table.battle.ground.distance("1010", at) for at in ends} == {3}
    cornered = striking([unit("French Line", "0102", strength=6)], [unit("Militia", "0101", "line")])
    cornered.attack("F1", "A1", *UNSCATHED, 8)
    assert (cornered.at("A1"), cornered.strength("A1"), cornered.at("F1")) == ("0101", 4, "0102")


def test_h10_a_two_hex_formation_closes_up_to_retreat():
    table = Tabletop.of([COLUMN], [MILITIA | {"strength": 6}])
    table.form("A1", wing="0909")
    table.skip_to("shock", FRENCH).attack("F1", "A1", *UNSCATHED, 8)
    table.give_way()
    assert (table.pose("A1").wing, table.pose("A1").formation) == (None, "line")


@pytest.mark.parametrize(("face", "foot", "horse"), [(PASS, "disordered", "good"), (FAIL, "routed", "disordered")])
def test_w13_wr20_cavalry_checks_when_infantry_routs_past_and_may_steady_it(face, foot, horse):
    table = striking([COLUMN], [MILITIA, unit("Hussars", "1107")])
    table.attack("F1", "A1", *UNSCATHED, 10)
    assert of_kind(table.do(act.GiveWay("1006"), face), ev.Checked)[0].unit == "A2"
    assert (table.order("A1"), table.order("A2")) == (foot, horse)


def test_w13_switched_off_cavalry_takes_no_notice():
    table = striking([COLUMN], [MILITIA, unit("Hussars", "1107")], **off("cavalry-steadies"))
    table.attack("F1", "A1", *UNSCATHED, 10)
    assert not of_kind(table.do(act.GiveWay("1006")), ev.Checked)


def test_w12_skirmishers_beneath_a_line_that_is_disordered_in_the_clear_rout():
    table = firing(
        [unit("French Line", "1010", "line")], [MILITIA, unit("Allied Light", "1009", "skirmish", strength=2)]
    )
    table.fire("F1", "A1", 5, 1, FAIL)
    assert (table.order("A1"), table.order("A2")) == ("disordered", "routed")


def test_u13_a_battalion_too_large_for_the_hex_that_it_took_defends_with_what_fits_and_may_still_form():
    allied = [MILITIA | {"strength": 2}, unit("British Line", "1008", strength=18)]
    table = striking([COLUMN | {"strength": 14}], allied, [ground("chateau", "1009")]).make("A1", order="routed")
    table.attack("F1", "A1")
    table.skip_to("formation", FRENCH).form("F1", "line")
    assert steps_of(table.skip_to("shock", ALLIED).attack("A2", "F1"))[0].what == "9 against 27"
