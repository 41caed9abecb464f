"""The sequence of play, command, rally, reserves and armies."""

import pytest

import umpire
from tests.wellington.tabletop import ALLIED, FAIL, FRENCH, PASS, Tabletop, ground, modifiers, of_kind, off, unit
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import armies
from umpire.rules.wellington.battle import events as ev

LINE = [unit("French Line", "1020")]
HORSE = [unit("Cuirassiers", "1014")]


def brigade(name, *units, **more):
    return {"name": name, "units": units, **more}


def test_w1_a_turn_is_two_halves_of_nine_phases_and_then_the_clock_advances():
    table = Tabletop.of(LINE)
    events, asked = table.opening, []
    while table.battle.turn == 1:
        asked.append((table.battle.side, table.battle.phase))
        events += table.end() + table.go_on()
    half = ["command", "morale", "formation", "rally", "movement", "shock", "artillery", "infantry", "reserves"]
    began = [(event.mover, event.phase) for event in of_kind(events, ev.PhaseBegan) if event.turn == 1]
    assert began == [(mover, phase) for mover in (ALLIED, FRENCH) for phase in half]
    assert asked == [(side, phase) for side in (ALLIED, FRENCH) for phase in ("formation", "movement")]
    assert [table.battle.setting.time_of(turn) for turn in (1, 2, 4)] == ["13:15", "13:30", "14:00"]


def test_w1_an_action_out_of_its_phase_is_refused():
    with pytest.raises(umpire.Refused, match=r"in the Formation phase. \(W1\)"):
        Tabletop.of(LINE).move("A1", "2002")


def test_w2_h15_an_army_pays_for_its_active_brigades_on_the_hour_only():
    brigades = [brigade(name, unit("French Line", at)) for name, at in (("One", "0120"), ("Two", "0320"))]
    table = Tabletop.of([*brigades, brigade("Idle", unit("French Line", "0520"), active=False)])
    assert not of_kind(table.begin("command", FRENCH, turn=2), ev.Paid)
    assert of_kind(table.begin("command", FRENCH, turn=3), ev.Paid) == [ev.Paid(FRENCH, FRENCH, 18, brigades=2)]


def test_w2_h15_brigades_stand_down_on_the_hour_and_only_far_from_the_enemy():
    near, far = brigade("Near", unit("French Line", "1010")), brigade("Far", unit("French Line", "1011"))
    table = Tabletop.of([near, far], [unit("Militia", "1006")]).skip_to("command", FRENCH)
    with pytest.raises(umpire.Refused, match="only on the hour"):
        table.do(act.StandDown("Far"))
    table.skip_to("command", FRENCH, turn=4).do(act.StandDown("far"))
    with pytest.raises(umpire.Refused, match="less than 5 hexes"):
        table.do(act.StandDown("Near"))
    table.skip_to("formation", FRENCH).form("F2", "line")
    with pytest.raises(umpire.Refused, match="Far is not active"):
        table.skip_to("movement", FRENCH).move("F2", "1010")


def test_w2_charges_come_before_activation():
    table = Tabletop.of([brigade("Horse", *HORSE, active=False)], [unit("Militia", "1010")])
    with pytest.raises(umpire.Refused, match="not active"):
        table.do(act.Announce("F1", "A1"))
    table.do(act.Activate("Horse"))
    with pytest.raises(umpire.Refused, match="must wait a turn"):
        table.do(act.Announce("F1", "A1"))
    assert of_kind(table.skip_to("command", FRENCH, turn=2).announce("F1", "A1"), ev.Announced)[0].charge


def test_w3_wr17_stacks_in_a_charge_zone_check_against_the_nearest_charger_and_become_active():
    in_the_way = [unit("Militia", "1010", "line"), unit("Militia", "1210", "square"), unit("Militia", "0214")]
    table = Tabletop.of([*HORSE, unit("Cuirassiers", "0916")], [brigade("Idle", *in_the_way, active=False)])
    table.announce("F1", "A1")
    table.announce("F2", "A1")
    events = table.begin("morale", ALLIED, 5)
    assert [(check.unit, check.has_passed) for check in of_kind(events, ev.Checked)] == [("A1", False)]
    assert modifiers(events, "W3") == {"charger 4 away": 2}
    assert (table.order("A1"), (ALLIED, "Idle") in table.battle.active) == ("disordered", True)


def test_w4_facing_and_formation_change_free():
    table = Tabletop.of(LINE).skip_to("formation", FRENCH)
    table.form("F1", "line", facing=3)
    table.skip_to("movement", FRENCH).move("F1", "1123")
    assert table.pose("F1") == ev.Pose("1123", 3, "line")
    with pytest.raises(umpire.Refused, match="W1"):
        table.form("F1", "column")


def test_w5_disorder_lifts_only_outside_minimum_fire_zones():
    french = [unit("French Line", at) for at in ("1010", "1011", "0410", "1108")]
    table = Tabletop.of(french, [unit("Militia", "1009", "line"), unit("Foot Battery", "0408", "deployed")])
    for name in ("F1", "F2", "F3", "F4"):
        table.make(name, order="disordered")
    table.begin("rally", FRENCH)
    assert [table.order(f"F{n}") for n in (1, 2, 3, 4)] == ["disordered", "good", "disordered", "good"]


@pytest.mark.parametrize(
    ("at", "leader", "order"), [("1019", "Ney", "disordered"), ("1018", "Ney", "routed"), ("1019", None, "routed")]
)
def test_w5_a_routed_unit_rallies_with_a_leader_nine_hexes_from_the_enemy(at, leader, order):
    table = Tabletop.of([brigade("One", unit("French Line", at), leader=leader)], [unit("Militia", "1010")])
    table.make("F1", order="routed").begin("rally", FRENCH)
    assert table.order("F1") == order


def test_w6_movement_costs_double_in_a_charge_zone():
    table = Tabletop.of(HORSE, [unit("Militia", "1008")])
    table.announce("F1", "A1")
    with pytest.raises(umpire.Refused, match="cannot reach"):
        table.skip_to("movement", ALLIED).move("A1", "1011")
    table.move("A1", "1010")
    assert table.battle.points["A1"] == 0


def test_w6_a_reserve_stack_moves_in_the_last_phase_and_not_before():
    table = Tabletop.of([*LINE, unit("French Line", "1020"), unit("French Line", "0520")]).skip_to("formation", FRENCH)
    table.do(act.Reserve("F1"))
    with pytest.raises(umpire.Refused, match="no reserve marker left"):
        table.do(act.Reserve("F3"))
    with pytest.raises(umpire.Refused, match="moves with the reserves"):
        table.skip_to("movement", FRENCH).move("F2", "1018")
    table.end()
    table.go_on()
    assert table.battle.phase == "reserves"
    table.move("F2", "1018")
    with pytest.raises(umpire.Refused, match="not in reserve"):
        table.move("F3", "0518")
    table.end()
    assert armies.markers_left(table.battle, (FRENCH, FRENCH)) == 1


@pytest.mark.parametrize(
    ("army", "fallen", "markers"),
    [
        ("Anglo-Allied", [], 4),
        ("Anglo-Allied", ["Wellington"], 2),
        ("Prussian", [], 2),
        ("Prussian", ["Blucher"], 0),
        ("French", [], 3),
        ("French", ["Ney"], 2),
        ("French", ["Napoleon"], 1),
        ("French", ["Napoleon", "Ney"], 1),
        ("Ottoman", [], 0),
    ],
)
def test_w7_wr3_reserve_markers_fall_with_the_leaders(army, fallen, markers):
    has = {"armies": [{"name": army, "morale": 9, "leaders": [*fallen, "Someone else"]}]}
    setting = Tabletop.of(LINE, french_has=has).battle.setting
    gone = frozenset(leader.id for leader in setting.leaders.values() if leader.name in fallen)
    assert setting.reserve_markers((FRENCH, army), gone) == markers


def test_w7_switched_off_there_are_no_markers():
    with pytest.raises(umpire.Refused, match="no reserve marker"):
        Tabletop.of(LINE, **off("reserve-markers")).do(act.Reserve("A1"))


def test_w39_the_base_holds_where_the_variant_is_silent_and_its_numbers_can_be_replaced():
    brisk = {"movement": {"gaits": {"column": {"points": 6}}}}
    with pytest.raises(umpire.Refused, match=r"4 movement points. \(H5\)"):
        Tabletop.of(LINE).skip_to("movement", FRENCH).move("F1", "1014")
    table = Tabletop.of(LINE, rules=brisk).skip_to("movement", FRENCH)
    table.move("F1", "1014")
    assert table.at("F1") == "1014"


def test_h15_a_unit_lost_costs_army_morale_and_a_demoralised_army_checks_worse_and_cannot_attack():
    french = [unit("French Line", "1010", strength=1), unit("French Line", "0510")]
    allied = [unit("British Line", "1009", "line"), unit("British Line", "0509", "line")]
    table = Tabletop.of(french, allied, french_has={"armies": [{"name": FRENCH, "morale": 1}]})
    table.skip_to("infantry", ALLIED).fire("A1", "F1", 5)
    assert ("F1" in table.battle.poses, table.battle.morale[FRENCH, FRENCH]) == (False, 0)
    events = table.skip_to("infantry", ALLIED).fire("A2", "F2", 5, PASS)
    assert modifiers(events, "W19") == {"demoralised army": 2}
    with pytest.raises(umpire.Refused, match="demoralised"):
        table.skip_to("shock", FRENCH).attack("F2", "A2")


def led(*units):
    return [brigade("One", *units, leader={"name": "Ney", "rating": 3})]


@pytest.mark.parametrize(("face", "fate"), [(9, "wounded"), (10, "killed")])
def test_w10_h16_wr21_a_leader_who_falls_forces_a_check_on_his_hex(face, fate):
    table = Tabletop.of(led(unit("French Line", "1010")), [unit("British Line", "1009", "line")])
    events = table.skip_to("infantry", ALLIED).fire("A1", "F1", 5, face, FAIL, PASS)
    assert (of_kind(events, ev.Risked)[0].fate, modifiers(events, "W10")) == (fate, {"leader lost": 2})
    assert (table.battle.fallen, table.order("F1")) == ({"FL1"}, "disordered")


def test_h16_a_leader_helps_checks_and_finds_another_unit_when_his_own_is_lost():
    french = led(unit("French Line", "1010", strength=2), unit("French Line", "1020"), unit("French Line", "1014"))
    table = Tabletop.of(french, [unit("British Line", "1009", "line")])
    assert modifiers(table.skip_to("infantry", ALLIED).fire("A1", "F1", 5, 8, 9), "W19") == {"leader": -1}
    table.skip_to("infantry", ALLIED).fire("A1", "F1", 5, 8)
    assert table.battle.escorts == {"FL1": "F3"}


def test_h16_a_leader_rides_ten_points_once_in_a_turn():
    table = Tabletop.of(led(*(unit("French Line", at) for at in ("0120", "1120", "1220")))).skip_to("movement", FRENCH)
    with pytest.raises(umpire.Refused, match="cannot ride"):
        table.do(act.Ride("FL1", "F3"))
    table.do(act.Ride("FL1", "F2"))
    with pytest.raises(umpire.Refused, match="yet to move"):
        table.do(act.Ride("FL1", "F3"))
    assert table.battle.escorts == {"FL1": "F2"}


def test_arrivals_come_on_active_in_their_formation_phase_and_may_be_placed_anew():
    late = brigade(
        "Late", {"type": "French Line", "count": 3}, zone="Edge", arrives={"turn": 2}, leader="Ney", active=False
    )
    table = Tabletop.of([brigade("One", *LINE), late], zones=[{"name": "Edge", "hexes": "0124-0624"}])
    table.begin("formation", FRENCH)
    assert "F2" not in table.battle.poses
    table.begin("formation", FRENCH, turn=2)
    assert ([table.at(f"F{n}") for n in (2, 3, 4)], table.battle.escorts) == (["0124", "0224", "0324"], {"FL1": "F2"})
    table.do(act.Place(("F2", "F3"), "0624"))
    assert (table.at("F2"), table.at("F3"), (FRENCH, "Late") in table.battle.active) == ("0624", "0524", True)
    with pytest.raises(umpire.Refused, match="outside the zone 'Edge'"):
        table.do(act.Place(("F4",), "0724"))
    with pytest.raises(umpire.Refused, match="only as it sets up"):
        table.do(act.Place(("F1",), "0124"))


def test_an_arrival_with_no_room_comes_on_when_there_is_some():
    late = brigade("Late", {"type": "French Line"}, zone="Edge", arrives={"turn": 1})
    table = Tabletop.of(
        [brigade("One", *LINE), late], [unit("Militia", "0124")], zones=[{"name": "Edge", "hexes": "0124"}]
    )
    table.begin("formation", FRENCH)
    assert "F2" not in table.battle.poses
    table.skip_to("movement", ALLIED).move("A1", "0224")
    table.begin("formation", FRENCH, turn=2)
    assert table.at("F2") == "0124"


def test_objectives_score_by_the_hex_by_occupation_and_by_morale():
    objectives = [
        {"name": "Town", "hexes": "1018 1118 1218", "each-hex": True, "held-by": ALLIED},
        {"name": "Road", "hexes": "0518-0520", "points": 5, "occupied-by": FRENCH},
        {"name": "Farm", "hexes": "1501", "points": 3, "held-by": ALLIED, "needs-morale": True},
    ]
    french = [unit("French Line", "1020"), unit("French Line", "0520")]
    table = Tabletop.of(french, terrain=[ground("town", "1018-1218")], objectives=objectives, demoralising=7)

    def points():
        return [tally.points for tally in armies.tallies(table.battle).values()]

    assert points() == [5, 6]
    table.skip_to("movement", FRENCH).move("F1", "1018")
    table.move("F2", "0619")
    assert points() == [1, 5]
    table.battle = table.setup.ruleset.apply(table.battle, ev.Paid(ALLIED, ALLIED, 0))
    assert points() == [8, 2]


def test_the_briefing_says_what_scores_and_on_what_terms():
    assert umpire.load_scenario("wellington/plancenoit").scenario.prizes == [
        "Plancenoit 1 a hex",
        "Churchyard 3",
        "Highway 5 for a formed Prussian unit on it",
        "a demoralised enemy army 5",
    ]
