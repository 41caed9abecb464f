"""Cavalry."""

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
from umpire.rules.wellington import standing_orders
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle import tasks
from umpire.rules.wellington.ruleset import RULESET

HORSE = unit("Cuirassiers", "1014")
MILITIA = unit("Militia", "1010", "line")
CARRIED = PASS, MISS, PASS, 8
"""Heavy cavalry drives militia back in disorder, and is unharmed."""


def fugitives(*hexes, horse=HORSE, **more):
    """Each is destroyed by an attack, with no dice."""
    table = Tabletop.of([horse], [unit("Militia", at, strength=2) for at in hexes], **more)
    for number in range(len(hexes)):
        table.make(f"A{number + 1}", order="routed")
    return table


def test_h12_the_zone_is_the_visible_arc_for_eight_hexes_less_cover():
    table = Tabletop.of([HORSE], [MILITIA, unit("Militia", "1212")], [ground("woods", "0911", "1212")])
    with pytest.raises(umpire.Refused, match="not in the open"):
        table.announce("F1", "A2")
    zone = of_kind(table.announce("F1", "A1"), ev.Announced)[0].charge.zone
    assert {"1013", "1010", "1206"} <= set(zone)
    assert {"1114", "1015", "0911", "0606", "1008", "1205"}.isdisjoint(zone)


def test_h12_a_failed_check_only_cancels_the_charge():
    table = Tabletop.of([HORSE], [MILITIA])
    table.do(act.Announce("F1", "A1"), FAIL)
    assert (table.battle.charges, table.order("F1")) == ({}, "good")
    with pytest.raises(umpire.Refused, match="has rolled"):
        table.do(act.Announce("F1", "A1"))


def test_w12_cavalry_in_open_order_cannot_start_a_charge():
    with pytest.raises(umpire.Refused, match=r"open order.*W12"):
        Tabletop.of([HORSE], [MILITIA], [ground("woods", "1014")]).announce("F1", "A1")


def test_w28_h11_h12_a_charger_moves_until_it_touches_counts_double_and_ends_disordered():
    table = Tabletop.of([HORSE], [MILITIA])
    events = table.charge("F1", "A1", *CARRIED) + table.give_way()
    assert (len(of_kind(events, ev.Moved)[0].path), steps_of(events)[0].what) == (4, "8 against 6")
    assert (table.at("F1"), table.order("F1"), table.battle.charges) == ("1010", "disordered", {})


def test_w28_a_charger_that_cannot_reach_its_target_halts_disordered_when_the_phase_is_ended():
    table = Tabletop.of([HORSE], [MILITIA], [ground("woods", "1009")])
    table.announce("F1", "A1")
    table.skip_to("formation", ALLIED).form("A1", "column", facing=0)
    table.skip_to("movement", ALLIED).move("A1", "1009")
    table.skip_to("shock", FRENCH).end()
    assert (table.at("F1"), table.order("F1"), table.battle.phase) == ("1014", "disordered", "artillery")


def test_h12_a_charge_may_switch_only_to_another_enemy_in_its_zone():
    table = fugitives("1010", "1210", "1514")
    table.announce("F1", "A1")
    with pytest.raises(umpire.Refused, match="nor in its zone"):
        table.skip_to("shock", FRENCH).attack("F1", "A3")
    table.attack("F1", "A2")
    assert table.at("F1") == "1210"


def test_h11_a_steady_square_meets_cavalry_at_the_worst_odds_with_no_check():
    events = Tabletop.of([HORSE], [MILITIA | {"formation": "square"}]).charge("F1", "A1", MISS, PASS, 2)
    assert [step.what for step in steps_of(events) if step.dice][-1] == "Shock at 50%, differential -2"


def intercepting(**more):
    table = Tabletop.of([HORSE], [MILITIA | {"at": "1008"}, unit("Hussars", "1209", facing=240, **more)])
    table.charge("F1", "A1")
    return table


def test_w28_h13_cavalry_near_the_path_may_intercept_and_becomes_the_target():
    table = intercepting()
    assert (table.battle.side, table.battle.ground.distance(table.at("F1"), "1209")) == (ALLIED, 3)
    events = table.do(act.Intercept("A2"), PASS, PASS, PASS, 2)
    assert (of_kind(events, ev.Moved)[0].manner, of_kind(events, ev.Attacked)[0].target) == ("intercepts", "A2")


@pytest.mark.parametrize(("answer", "faces"), [(act.Intercept("A2"), [FAIL]), (act.Decline(), [])])
def test_h13_an_interception_that_fails_or_is_not_tried_costs_nothing_and_is_not_offered_again(answer, faces):
    table = intercepting()
    events = table.do(answer, *faces, *CARRIED)
    assert (of_kind(events, ev.Attacked)[0].target, table.order("A2")) == ("A1", "good")


def sidestepped(formation, **more):
    """The target has left the arc, so that the charger must turn."""
    table = Tabletop.of([HORSE | {"formation": formation}], [unit("Militia", "1211", facing=120)], **more)
    table.announce("F1", "A1")
    table.skip_to("movement", ALLIED).move("A1", "1411")
    return table.make("A1", order="routed", strength=2).skip_to("shock", FRENCH)


def test_w29_turning_in_a_charge_takes_a_check_and_failure_ends_it():
    table = sidestepped("column")
    assert of_kind(table.attack("F1", "A1", PASS), ev.Checked)[0].rule == "W29"
    assert table.at("F1") == "1411"
    table = sidestepped("column")
    table.attack("F1", "A1", FAIL)
    assert (table.order("F1"), table.strength("A1"), table.battle.charges) == ("disordered", 2, {})
    assert not of_kind(sidestepped("column", **off("turning-checks")).attack("F1", "A1"), ev.Checked)


@pytest.mark.parametrize(
    ("formation", "at", "beside", "shift"),
    [
        ("column", "1008", "1108", 0),
        ("line", "1012", "1112", 0),
        ("line", "1010", "1110", 1),
        ("line", "1008", "1108", 2),
    ],
)
def test_w29_a_line_turns_worse_the_farther_it_has_come(formation, at, beside, shift):
    table = fugitives(at, beside, horse=HORSE | {"formation": formation})
    table.charge("F1", "A1")
    assert sum(modifiers(table.attack("F1", "A2", PASS), "W29").values()) == shift


def test_w27_h12_a_charge_goes_on_while_each_attack_leaves_it_beside_an_enemy_and_it_has_points():
    table = fugitives("1008", "1007", "1006", "1005")
    table.charge("F1", "A1")
    assert isinstance(table.battle.question, tasks.Pursuit)
    with pytest.raises(umpire.Refused, match="come beside"):
        table.attack("F1", "A3")
    table.attack("F1", "A2")
    table.attack("F1", "A3")
    assert (table.at("F1"), table.order("F1"), table.battle.question, table.strength("A4")) == (
        "1006",
        "disordered",
        None,
        2,
    )


def test_w27_switched_off_a_charge_makes_one_attack():
    table = fugitives("1008", "1007", **off("repeated-attacks"))
    table.charge("F1", "A1")
    assert (table.battle.question, table.order("F1")) == (None, "disordered")


@pytest.mark.parametrize(
    ("kind", "more", "faces", "row"),
    [
        ("British Cavalry", {}, [4], "06"),
        ("British Cavalry", {}, [5], "12"),
        ("KGL Cavalry", {}, [], "12"),
        ("British Cavalry", off("british-cavalry"), [], "12"),
    ],
)
def test_w30_wr19_british_cavalry_may_have_to_go_on_until_its_points_run_out(kind, more, faces, row):
    table = fugitives("1012", "0101", horse=unit(kind, "1014"), **more)
    table.charge("F1", "A1", *faces)
    assert (table.at("F1"), table.order("F1")) == (f"10{row}", "disordered")


def test_w30_h12_a_forced_charge_heads_for_the_nearest_enemy_in_its_arc():
    table = fugitives("1012", "1109", "0707", "1312", horse=unit("British Cavalry", "1014"))
    events = table.charge("F1", "A1", 1)
    assert [attack.target for attack in of_kind(events, ev.Attacked)] == ["A1", "A2"]


SCREEN = unit("Allied Light", "1010", "skirmish")


@pytest.mark.parametrize(
    ("friends", "terrain"), [([unit("Militia", "1009", strength=3)], []), ([], [ground("woods", "1009")])]
)
def test_w31_w32_from_cavalry_skirmishers_go_one_hex_to_a_formed_friend_or_cover(friends, terrain):
    table = Tabletop.of([HORSE], [SCREEN, *friends], terrain)
    table.announce("F1", "A1")
    assert modifiers(table.begin("morale", ALLIED, *[PASS] * (1 + len(friends)))[::-1], "W3") == {"charger 4 away": 2}
    table.skip_to("shock", FRENCH).attack("F1", "A1")
    with pytest.raises(umpire.Refused, match="Choose 1009"):
        table.do(act.GiveWay("1109"))
    table.do(act.GiveWay("1009"))
    assert (table.at("A1"), table.at("F1")) == ("1009", "1010")


def test_w31_w32_w12_skirmishers_with_no_refuge_check_at_double_and_are_ridden_down():
    table = Tabletop.of([HORSE], [SCREEN])
    table.announce("F1", "A1")
    assert sum(modifiers(table.begin("morale", ALLIED, PASS), "W3").values()) == 4
    events = table.skip_to("shock", FRENCH).attack("F1", "A1", 1)
    assert (of_kind(events, ev.Attacked)[0].clash.outcome, table.order("A1")) == ("defender-breaks", "routed")


BATTERY = unit("Foot Battery", "1010", "deployed")
SQUARE = unit("Militia", "1009", "square")


def test_w36_wr24_a_charged_battery_fires_at_two_hexes_and_again_if_it_stands():
    table = Tabletop.of([HORSE], [BATTERY, SQUARE])
    events = table.charge("F1", "A1", 4)
    assert (of_kind(events, ev.Moved)[0].path[-1], table.strength("F1"), of_kind(events, ev.Checked)) == ("1012", 3, [])
    assert of_kind(table.do(act.Decline(), PASS, 4, FAIL), ev.Attacked)[0].firers == ("A1",)
    assert table.strength("F1") == 2


def test_w36_or_its_crew_leaves_for_the_bottom_of_a_formed_stack_with_no_second_shot():
    table = Tabletop.of([HORSE], [BATTERY, SQUARE])
    table.charge("F1", "A1", 4)
    (left, advanced) = of_kind(table.do(act.GiveWay("1009")), ev.Moved)
    assert (left.poses["A1"], advanced.path[-1]) == (ev.Pose("1009", 3, "crew", guns="1010"), "1010")
    assert [(each.id, table.strength(each.id)) for each in table.stack("A1").units] == [("A2", 6), ("A1", 8)]


def test_w36_switched_off_a_battery_has_only_its_reaction_fire():
    events = Tabletop.of([HORSE], [BATTERY, SQUARE], **off("charged-batteries")).charge("F1", "A1", PASS, 4, FAIL)
    assert (of_kind(events, ev.Fired), of_kind(events, ev.Attacked)[0].firers) == ([], ("A1",))


def answered(table, **orders):
    return RULESET.standing_answer(table.battle, table.battle.side, standing_orders.USUAL | orders)


def test_standing_orders_intercept_unless_outmatched():
    assert answered(intercepting(morale=9)) == answered(intercepting(), intercept="always") == act.Intercept("A2")
    assert answered(intercepting()) == answered(intercepting(morale=9), intercept="never") == act.Decline()
    assert answered(intercepting(), intercept="ask") is None


def test_standing_orders_withdraw_unless_likely_to_hold():
    def attacked_in(terrain):
        table = Tabletop.of(
            [unit("French Line", "1011", strength=7)],
            [unit("KGL Light", "1010", "skirmish")],
            [ground(terrain, "1010")],
        )
        table.skip_to("shock", FRENCH).attack("F1", "A1")
        return table

    assert isinstance(answered(attacked_in("road")), act.GiveWay)
    assert answered(attacked_in("town")) == answered(attacked_in("road"), withdraw="never") == act.Decline()
    assert isinstance(answered(attacked_in("town"), withdraw="always"), act.GiveWay)
