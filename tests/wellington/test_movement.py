"""Formations, movement, stacking and hidden sheets."""

import pytest

import umpire
from tests.wellington.tabletop import ALLIED, FAIL, FRENCH, PASS, Tabletop, ground, modifiers, of_kind, off, unit
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle import measuring
from umpire.rules.wellington.battle.reach import Reach
from umpire.rules.wellington.ruleset import RULESET


def moving(*french, terrain=(), allied=None, **more):
    return Tabletop.of(french, allied, terrain, **more).skip_to("movement", FRENCH)


def forming(*french, terrain=(), allied=None, **more):
    return Tabletop.of(french, allied, terrain, **more).skip_to("formation", FRENCH)


def farthest(table, **how):
    reach = Reach(table.battle, table.battle.unit("F1"), **how)
    return max(table.battle.ground.distance(table.at("F1"), at) for at in reach.hexes)


@pytest.mark.parametrize(
    ("kind", "formation", "good", "disordered"),
    [
        ("French Line", "column", 4, 2),
        ("French Line", "line", 3, 2),
        ("French Line", "square", 1, 1),
        ("French Light", "skirmish", 5, 3),
        ("Hussars", "column", 8, 4),
        ("Hussars", "line", 6, 3),
        ("Foot Battery", "limbered", 4, 2),
        ("Horse Battery", "limbered", 6, 3),
    ],
)
def test_h5_h8_each_formation_has_its_points_and_the_disordered_half(kind, formation, good, disordered):
    table = moving(unit(kind, "1020", formation))
    assert (farthest(table), farthest(table.make("F1", order="disordered"))) == (good, disordered)


@pytest.mark.parametrize(
    ("kind", "formation", "terrain", "cost"),
    [
        ("French Line", "column", ["woods"], 2),
        ("French Line", "column", ["stream", "hill"], 3),
        ("French Line", "column", ["sunken-road"], 2),
        ("French Light", "skirmish", ["town", "hill"], 1),
        ("French Light", "skirmish", ["chateau"], 2),
        ("Hussars", "column", ["town"], 3),
        ("Horse Battery", "limbered", ["stream"], 3),
    ],
)
def test_h5_terrain_costs(kind, formation, terrain, cost):
    table = moving(unit(kind, "1020", formation), terrain=[ground(each, "1019") for each in terrain])
    before = Reach(table.battle, table.battle.unit("F1")).points
    table.move("F1", "1019")
    assert before - table.battle.points["F1"] == cost


@pytest.mark.parametrize(
    ("kind", "formation", "terrain"),
    [
        ("Hussars", "column", "chateau"),
        ("Foot Battery", "limbered", "chateau"),
        ("French Line", "square", "woods"),
        ("French Line", "square", "hill"),
    ],
)
def test_h5_some_terrain_is_barred(kind, formation, terrain):
    with pytest.raises(umpire.Refused, match="cannot reach"):
        moving(unit(kind, "1020", formation), terrain=[ground(terrain, "1019")]).move("F1", "1019")


def test_h5_roads_cost_a_column_one_and_do_nothing_for_a_line():
    wooded = [ground("woods", "0110-2019"), ground("road", "1020", "1012")]
    assert [
        farthest(
            moving(
                unit("French Line", "1020", f),
                terrain=[*wooded, ground("chateau", "0121-2024", "0120-0920", "1120-2020")],
            )
        )
        for f in ("column", "line")
    ] == [4, 1]


def test_h3_h5_units_enter_front_hexes_and_pay_for_each_corner():
    table = moving(unit("French Line", "1020"))
    table.move("F1", "1120")
    assert (table.pose("F1").facing, table.battle.points["F1"]) == (1, 2)
    with pytest.raises(umpire.Refused, match="cannot face that way in 1120"):
        table.move("F1", "1120", facing=4)
    table.move("F1", "1120", facing=3)
    assert table.battle.points["F1"] == 0


def test_h5_a_move_stops_in_an_enemys_front_hex_but_not_on_its_flank():
    table = moving(unit("Hussars", "1012"), unit("Hussars", "0912", facing=0), allied=[unit("Militia", "1010", "line")])
    table.move("F1", "1011")
    with pytest.raises(umpire.Refused, match="no farther"):
        table.move("F1", "0910")
    table.move("F2", "0910")
    assert table.battle.points["F2"] == 6


def test_h5_any_mobile_unit_may_move_one_hex():
    table = moving(unit("Foot Battery", "1020"), terrain=[ground("woods", "1019"), ground("stream", "1019")])
    table.move("F1", "1019")
    assert (table.at("F1"), table.battle.points["F1"]) == ("1019", 0)


def test_h5_all_but_skirmishers_leave_cover_in_column():
    table = moving(
        unit("French Line", "1020", "line"),
        unit("French Light", "1020", "skirmish", strength=3),
        terrain=[ground("woods", "1020")],
    )
    table.move("F1", "1024")
    table.move("F2", "1016")
    assert [table.pose(name).formation for name in ("F1", "F2")] == ["column", "skirmish"]


def test_h5_w12_a_strategic_column_goes_twice_as_far_in_open_order_until_its_next_formation_phase():
    table = moving(unit("French Line", "1020"), allied=[unit("Militia", "1008")])
    with pytest.raises(umpire.Refused, match="cannot reach"):
        table.move("F1", "1012", is_strategic=True)
    assert farthest(table, is_strategic=True) == 8
    table.move("F1", "1013", is_strategic=True)
    assert table.battle.is_open_order(table.battle.unit("F1"))
    assert table.skip_to("formation", ALLIED).battle.strategic == {"F1"}
    assert not table.skip_to("formation", FRENCH).battle.strategic


def test_h2_only_light_troops_skirmish_guns_do_not_move_deployed_and_no_square_stands_in_cover():
    table = forming(unit("French Line", "1020"), unit("Foot Battery", "0520"), terrain=[ground("town", "1020")])
    for formation in ("skirmish", "square", "deployed"):
        with pytest.raises(umpire.Refused, match="can be only column or line"):
            table.form("F1", formation)
    table.form("F2", "deployed")
    with pytest.raises(umpire.Refused, match="limber up"):
        table.skip_to("movement", FRENCH).move("F2", "0519")


def test_h2_a_strong_line_extends_into_a_flank_hex_and_moves_and_wheels_as_one():
    table = forming(
        unit("French Line", "1020", strength=8), unit("French Line", "0520"), terrain=[ground("woods", "0920")]
    )
    for name, wing in (("F2", "0620"), ("F1", "0920"), ("F1", "1019")):
        with pytest.raises(umpire.Refused, match="may extend into a clear, empty flank hex"):
            table.form(name, "line", wing=wing)
    table.form("F1", "line", wing="1120")
    table.skip_to("movement", FRENCH).move("F1", "1018", facing=5)
    assert table.pose("F1") == ev.Pose("1018", 5, "line", "1117")


MIXTE = [unit("French Line", "1020", strength=6), unit("French Line", "1120", strength=4), unit("French Line", "1020")]


def test_w33_wr25_three_french_battalions_form_l_ordre_mixte_which_fires_its_line_and_two_a_column():
    table = forming(*MIXTE, allied=[unit("Militia", "1117")])
    table.do(act.FormMixte(("F1", "F2", "F3"), 0))
    table.skip_to("movement", FRENCH).move("F2", "1018")
    assert {table.pose(name) for name in ("F1", "F2", "F3")} == {ev.Pose("1018", 0, "mixte", "1118")}
    battle, line = table.battle, table.battle.unit("F1")
    aim = measuring.aim(battle, line, table.stack("A1"), measuring.sightline(battle, line, table.stack("A1")))
    assert (aim.strength, aim.fire_class, measuring.standing(battle, table.stack("F1")).in_the_hex) == (9, 6, 8)
    table.skip_to("formation", FRENCH).form("F1", "line")
    assert [(table.at(n), table.pose(n).formation) for n in ("F1", "F2", "F3")] == [
        ("1018", "line"),
        ("1118", "column"),
        ("1018", "column"),
    ]


@pytest.mark.parametrize(
    ("units", "facing", "more", "reason"),
    [
        (MIXTE, 1, {}, "side by side"),
        ([*MIXTE[:2], unit("Landwehr", "1020")], 0, {}, "three French battalions"),
        (MIXTE, 0, {"terrain": [ground("woods", "1120")]}, "cover"),
        (MIXTE, 0, off("ordre-mixte"), "switched off"),
    ],
)
def test_w33_has_its_conditions(units, facing, more, reason):
    with pytest.raises(umpire.Refused, match=reason):
        forming(*units, **more).do(act.FormMixte(("F1", "F2", "F3"), facing))


def test_w34_a_square_checks_as_it_takes_in_a_disordered_unit_which_shares_its_fate_and_does_not_fight():
    french = unit("French Line", "1020", "square"), unit("French Line", "1021"), unit("French Line", "1121")
    table = moving(*french).make("F2", order="disordered").make("F3", order="disordered")
    assert of_kind(table.move("F2", "1020", PASS), ev.Checked)[0].rule == "W34"
    assert measuring.defenders(table.battle, table.stack("F1")) == [table.battle.unit("F1")]
    table.move("F3", "1020", FAIL)
    assert [table.order(name) for name in ("F1", "F2", "F3")] == ["disordered", "routed", "routed"]


def test_w34_a_square_takes_in_no_formed_unit_and_switched_off_no_disordered_one():
    french = unit("French Line", "1020", "square"), unit("French Line", "1021")
    for table in (moving(*french), moving(*french, **off("squares-shelter")).make("F2", order="disordered")):
        with pytest.raises(umpire.Refused, match="A square takes in only"):
            table.move("F2", "1020")


def charged_square(**more):
    table = Tabletop.of([unit("Cuirassiers", "1012")], [unit("Militia", "1010", "square")], **more)
    table.announce("F1", "A1")
    return table


def test_w35_a_square_that_changes_formation_in_a_charge_zone_takes_the_check_that_it_was_spared():
    table = charged_square()
    assert not of_kind(table.begin("morale", ALLIED) + table.end() + table.form("A1", facing=1), ev.Checked)
    assert (modifiers(table.form("A1", "line", 4), "W3"), table.order("A1")) == ({"charger 2 away": 3}, "disordered")
    assert not of_kind(
        charged_square(**off("shaky-squares")).skip_to("formation", ALLIED).form("A1", "line"), ev.Checked
    )


def test_w35_a_disordered_square_has_no_benefit_against_cavalry():
    assert of_kind(charged_square().make("A1", order="disordered").begin("morale", ALLIED, PASS), ev.Checked)
    assert not of_kind(
        charged_square(**off("shaky-squares")).make("A1", order="disordered").begin("morale", ALLIED), ev.Checked
    )


def test_w37_british_and_kgl_may_form_four_ranks_which_fire_five_and_cannot_extend():
    table = forming(unit("British Line", "1020"), unit("French Line", "0520"), allied=[unit("Militia", "1019")])
    table.form("F1", "four-ranks")
    battle, deep = table.battle, table.battle.unit("F1")
    assert (
        measuring.aim(battle, deep, table.stack("A1"), measuring.sightline(battle, deep, table.stack("A1"))).strength
        == 5
    )
    with pytest.raises(umpire.Refused, match="H2"):
        table.form("F1", wing="1120")
    with pytest.raises(umpire.Refused, match="H2"):
        table.form("F2", "four-ranks")
    with pytest.raises(umpire.Refused, match="H2"):
        forming(unit("British Line", "1020"), **off("four-ranks")).form("F1", "four-ranks")


@pytest.mark.parametrize(
    ("kind", "formation", "terrain", "limit"),
    [
        ("French Line", "column", "sunken-road", 36),
        ("French Line", "line", "hill", 18),
        ("French Light", "skirmish", "hill", 9),
        ("French Line", "column", "woods", 18),
        ("French Line", "column", "town", 18),
        ("French Line", "column", "chateau", 9),
        ("Hussars", "column", "hill", 36),
        ("Hussars", "line", "hill", 18),
        ("Hussars", "column", "woods", 12),
        ("Hussars", "column", "town", 12),
    ],
)
def test_w38_a_hex_holds_so_much_strength(kind, formation, terrain, limit):
    joining = unit(kind, "1020", formation, strength=1), unit(kind, "1120", formation, strength=1)
    table = moving(unit(kind, "1119", formation, strength=limit - 1), *joining, terrain=[ground(terrain, "1119")])
    table.move("F2", "1119")
    with pytest.raises(umpire.Refused, match=rf"room for only {limit} SP.* \(W38\)"):
        table.move("F3", "1119")


@pytest.mark.parametrize(("terrain", "limit"), [("hill", 5), ("woods", 5), ("town", 4)])
def test_w38_wr23_batteries_count_apart(terrain, limit):
    there = [unit("French Line", "1019", strength=18), *[unit("Foot Battery", "1019")] * limit]
    table = moving(unit("Foot Battery", "1020"), *there, terrain=[ground(terrain, "1019")])
    with pytest.raises(umpire.Refused, match=f"only {limit} limbered"):
        table.move("F1", "1019")
    table.skip_to("formation", FRENCH).form("F3", "deployed")
    with pytest.raises(umpire.Refused, match="only 1 deployed"):
        table.form("F4", "deployed")


def test_w38_wr23_one_regiment_fits_in_cover_and_mixed_troops_share_the_lowest_limit():
    table = moving(
        unit("Hussars", "1020", strength=14), unit("French Line", "1120", strength=1), terrain=[ground("woods", "1119")]
    )
    table.move("F1", "1119")
    with pytest.raises(umpire.Refused, match="only 12 SP"):
        table.move("F2", "1119")


def test_h4_a_newcomer_goes_to_the_bottom_and_may_be_put_on_top():
    table = moving(unit("French Line", "1020"), unit("Foot Battery", "1019"), unit("French Line", "1019"))
    table.move("F1", "1019")
    assert [each.id for each in table.stack("F1").units] == ["F3", "F1", "F2"]
    table.skip_to("formation", FRENCH).do(act.PutOnTop("F1"))
    assert table.stack("F1").top.id == "F1"
    with pytest.raises(umpire.Refused, match="Guns stay under"):
        table.do(act.PutOnTop("F2"))


def test_h9_the_routed_make_for_their_edge_until_they_are_far_enough_and_may_leave_the_map():
    french = [unit("French Line", at) for at in ("1016", "0116", "1021")]
    table = Tabletop.of(french, [unit("Militia", "1014")])
    for name in ("F1", "F2", "F3"):
        table.make(name, order="routed")
    table.begin("movement", FRENCH)
    assert (table.at("F1")[2:], table.at("F2"), table.strength("F3")) == ("20", "0116", 0)
    with pytest.raises(umpire.Refused, match="routed"):
        table.move("F2", "0115")


FOREST = [ground("woods", "0101-2008")]


def ambush(**more):
    hidden = {
        "name": "Hidden",
        "anchor": "a",
        "leader": "Hiller",
        "units": [unit("Landwehr", "1007"), unit("Landwehr", "0705")],
    }
    other = {"name": "Other", "anchor": "B", "units": [unit("Landwehr", "1802")]}
    sheets = [{"anchor": "A", "at": "0505"}, {"anchor": "B", "at": "1505"}]
    return Tabletop.of(
        [unit("French Light", "1012", "skirmish"), unit("French Line", "1520")],
        [hidden, other],
        FOREST,
        sheets=sheets,
        **more,
    )


def test_w8_a_hidden_sheet_is_in_no_view_or_story_but_its_owners():
    table = ambush().skip_to("movement", ALLIED)
    before = RULESET.view(table.battle, FRENCH)
    events = table.move("A2", "0706") + table.do(act.Ride("AL1", "A2"))
    assert RULESET.view(table.battle, FRENCH) == RULESET.view(table.battle, None) == before
    assert (set(before.poses), before.escorts) == ({"F1", "F2"}, {})
    assert [RULESET.tell(event, FRENCH) for event in events] == [None, None]
    assert RULESET.view(table.battle, ALLIED).poses["A2"].at == "0706"


def test_w8_wr22_sight_of_one_hex_puts_the_whole_sheet_on_the_map_and_halts_the_march():
    table = ambush().skip_to("movement", FRENCH)
    events = table.do(act.March((act.Move("F1", "1007"), act.Move("F2", "1519"))))
    (revealed,) = of_kind(events, ev.Revealed)
    assert (revealed.anchor, set(revealed.poses), revealed.escorts) == ("A", {"A1", "A2"}, {"AL1": "A1"})
    assert (table.at("F1")[2:], table.at("F2"), table.battle.hidden) == ("08", "1520", {"A3"})


def test_w8_a_hidden_unit_that_passes_through_the_enemys_sight_is_seen():
    table = ambush().skip_to("movement", ALLIED)
    table.move("A1", "1008")
    assert table.battle.revealed == {"A"}


def test_w8_a_hidden_unit_cannot_be_named_and_a_march_that_found_nothing_is_final():
    table = ambush()
    with pytest.raises(umpire.Refused, match="lies on the map"):
        table.do(act.Reserve("A1"))
    with pytest.raises(umpire.Refused, match="not an enemy on the map"):
        table.skip_to("infantry", FRENCH).fire("F1", "A1")
    assert any(map(RULESET.reveals, table.skip_to("movement", FRENCH).move("F2", "1519")))
    assert not any(map(RULESET.reveals, moving(unit("French Line", "1520")).move("F1", "1519")))


def test_u5_l_ordre_mixte_cannot_be_formed_again_and_again_to_pass_a_battalion_along_a_row():
    table = forming(*MIXTE, unit("French Line", "1220"))
    table.do(act.FormMixte(("F2", "F1", "F3"), 0))
    table.form("F1", "column")
    with pytest.raises(umpire.Refused, match="only once in a phase"):
        table.do(act.FormMixte(("F4", "F1", "F2"), 0))


def test_u6_one_battalion_in_square_does_not_make_a_square_of_its_stack():
    table = forming(unit("French Line", "1020", strength=1), unit("French Line", "1020", "line"))
    table.form("F1", "square")
    assert table.pose("F2").formation == "square"
    table.form("F2", "line")
    assert (table.stack("F1").top.id, table.stack("F1").pose.formation) == ("F2", "line")
    with pytest.raises(umpire.Refused, match="cannot shelter"):
        table.do(act.PutOnTop("F1"))
