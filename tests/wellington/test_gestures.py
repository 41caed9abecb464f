"""What the board offers, and what each gesture comes to."""

import pytest

import umpire
from tests.wellington.tabletop import ALLIED, FAIL, FRENCH, MISS, PASS, Tabletop, ground, unit
from umpire.core.errors import Refused
from umpire.core.names import percent
from umpire.core.odds import exact_odds
from umpire.game.scene import Gesture
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.ruleset import RULESET

SHOW = RULESET.presenter
LINE, LIGHT, HORSE, GUNS = "French Line", "French Light", "Cuirassiers", "Foot Battery"


def view(table):
    return table.battle.seen_by(table.battle.side)


def center(table, at):
    return table.battle.ground.plan.center_of(at)


def offers(table, *selected):
    return {offer.id: offer for offer in SHOW.offers(view(table), table.battle.side, selected)}


def preview(table, offer, *selected, to=None, at=None, angle=None):
    gesture = Gesture(offer, selected, (at,) if at else (), (center(table, to),) if to else (), angle)
    return SHOW.preview(view(table), table.battle.side, gesture)


def take(table, offer, *selected, faces=(), **more):
    return table.do(preview(table, offer, *selected, **more).action, *faces)


def prompt(table):
    return SHOW.prompt(view(table), table.battle.side)


def pieces(table):
    return {piece.id: piece for piece in SHOW.scene(view(table)).pieces}


def styles(figures):
    return [figure.style for figure in figures]


def told(table, action, *faces):
    battle, lines = table.battle, []
    for event in table.do(action, *faces):
        lines += [(event, line)] if (line := SHOW.narrate(battle, event)) else []
        battle = RULESET.apply(battle, event)
    return lines


def test_each_formation_has_its_own_look():
    foot = [unit("British Light", f"{2 + n:02}10", f) for n, f in enumerate(["line", "four-ranks", "column", "square"])]
    others = [unit(LIGHT, "0710", "skirmish"), unit(HORSE, "0810", "line"), unit(HORSE, "0910"), unit(GUNS, "1010")]
    table = Tabletop.of([*foot, *others, unit(GUNS, "1110", "deployed"), unit(LINE, "1210")]).make(
        "F10", order="routed"
    )
    shown = [piece for piece in pieces(table).values() if piece.side == 0]
    assert len({piece.block for piece in shown}) == len(shown) == 10
    assert (pieces(table)["F5"].rating, pieces(table)["F10"].marks) == ("5-7", ("routed",))


@pytest.mark.parametrize("count", [2, 3, 7])
def test_a_stack_is_fanned_within_its_hex_with_no_unit_on_another(count):
    table = Tabletop.of([unit(LINE, "1010")] * count)
    shown = [piece for piece in pieces(table).values() if piece.side == 0]
    assert {table.battle.ground.plan.hex_under(piece.at) for piece in shown} == {"1010"}
    for a, b in ((a, b) for a in shown for b in shown if a.id < b.id):
        assert abs(a.at[0] - b.at[0]) >= a.block.width - 2 or abs(a.at[1] - b.at[1]) >= a.block.depth - 2


def test_a_group_takes_a_formation_as_far_as_it_can():
    table = Tabletop.of(
        [unit(LINE, "1010"), unit(LINE, "1110"), unit(LIGHT, "1210")], terrain=[ground("woods", "1110")]
    )
    group = "F1", "F2", "F3"
    assert prompt(table.skip_to("formation", FRENCH)).bands == (group,)
    labels = [offer.label for offer in offers(table, *group).values() if offer.id.startswith("form:")]
    assert labels == ["Line", "Square (2)", "Skirmish (1)"]
    take(table, "form:square", *group)
    take(table, "face", *group, to="1010", angle=115)
    assert [(table.pose(u).formation, table.pose(u).facing) for u in group] == [
        ("square", 2), ("column", 2), ("square", 2)
    ]  # fmt: skip


def test_a_drag_in_the_formation_phase_turns_the_unit_and_says_when_it_can_move():
    table = Tabletop.of([unit(GUNS, "1010", "deployed")]).skip_to("formation", FRENCH)
    shown = preview(table, "face", "F1", to="1014")
    assert shown.action == act.Form(("F1",), facing=3)
    assert "movement phase" in shown.text
    assert styles(shown.figures) == ["fire-zone"] * 3


def test_a_line_extends_marches_and_closes_up():
    table = Tabletop.of([unit(LINE, "1010", strength=8)]).skip_to("formation", FRENCH)
    assert offers(table, "F1")["extend:1110"].label == "Extend right"
    take(table, "extend:1110", "F1")
    x, y = (line := pieces(table)["F1"]).at
    assert line.block.width > 500
    dragged = Gesture("move", ("F1",), points=((x, y - 520),))
    table.skip_to("movement", FRENCH).do(SHOW.preview(view(table), FRENCH, dragged).action)
    assert table.pose("F1").hexes == ("1008", "1108")
    take(table.skip_to("formation", FRENCH), "close-up", "F1")
    assert table.pose("F1").hexes == ("1008",)


def test_l_ordre_mixte_is_a_line_between_two_columns_and_moves_as_one():
    table = Tabletop.of([unit(LINE, "1010"), unit(LINE, "1010"), unit(LINE, "1110")]).skip_to("formation", FRENCH)
    take(table, "mixte:1110", "F2")
    across = sorted((piece for piece in pieces(table).values() if piece.side == 0), key=lambda piece: piece.at)
    assert [(piece.id, piece.block.drill) for piece in across] == [("F1", "column"), ("F2", "line"), ("F3", "column")]
    take(table.skip_to("movement", FRENCH), "move", "F3", "F1", to="1108")
    assert {table.pose(u).hexes for u in ("F1", "F2", "F3")} == {("1008", "1108")}


def test_a_stack_is_reordered_and_held_in_reserve():
    table = Tabletop.of([unit(LINE, "1010"), unit(LINE, "1010")]).skip_to("formation", FRENCH)
    assert "top" not in offers(table, "F1")
    take(table, "top", "F2")
    take(table, "reserve", "F1")
    assert (table.stack("F1").top.id, pieces(table)["F2"].marks) == ("F2", ("reserve",))
    assert offers(table, "F2")["reserve"].label == "Take out of reserve"


def test_a_brigade_keeps_its_shape_and_goes_as_far_as_it_can():
    table = Tabletop.of([unit(LINE, at, "line") for at in ("1012", "1112", "1014")]).skip_to("movement", FRENCH)
    take(table, "move", "F3", "F1", "F2", to="1012")
    assert [table.at(u) for u in ("F1", "F2", "F3")] == ["1010", "1110", "1012"]
    take(table, "move", "F1", "F2", "F3", to="1002")
    assert [table.at(u)[2:] for u in ("F1", "F2", "F3")] == ["09", "09", "11"]


def test_a_column_is_offered_a_strategic_move_only_beyond_its_reach():
    table = Tabletop.of([unit(LINE, "1020")]).skip_to("movement", FRENCH)
    assert styles(SHOW.overlay(view(table), ["F1"])) == ["far-reach", "reach"]
    near, far, too_far = (preview(table, "move", "F1", to=to) for to in ("1016", "1014", "1004"))
    assert (near.action.moves[0].is_strategic, far.action.moves[0].is_strategic, too_far.action) == (False, True, None)
    assert "any disorder routs it" in far.text
    assert "cannot reach 1004" in too_far.text


def test_a_unit_dragged_to_an_enemy_stops_beside_it_and_is_told_its_chance():
    table = Tabletop.of([unit(LINE, "1012")], [unit("Militia", "1009", "line")]).skip_to("movement", FRENCH)
    shown = preview(table, "move", "F1", to="1009")
    assert "close fire of Militia A1" in shown.text
    table.do(shown.action)
    assert shown.notes == {"A1": f"next attack: {offers(table.skip_to('shock', FRENCH), 'F1')['attack'].notes['A1']}"}


def test_a_leader_rides_and_a_brigade_is_stood_down_and_activated():
    brigade = {"name": "Foy", "leader": "Foy", "units": [unit(LINE, "1020"), unit(LINE, "1420")]}
    table = Tabletop.of([brigade], starts="13:00").skip_to("movement", FRENCH)
    take(table, "ride", "FL1", at="F2")
    assert table.battle.ground.plan.hex_under(pieces(table)["FL1"].at) == "1420"
    take(table.skip_to("command", FRENCH), "stand-down:Foy", "F1")
    assert pieces(table)["F2"].marks == ("inactive",)
    take(table, "activate:Foy")
    assert list(offers(table, "F1")) == ["end"]


def chance_of(table, action, is_so):
    return percent(exact_odds(lambda dice: is_so(RULESET.decide(table.battle, table.battle.side, action, dice)))[True])


def is_carried(events):
    return any(isinstance(event, ev.Attacked) and event.clash.defender.retreat for event in events)


def test_the_odds_of_a_shot_and_of_an_attack_are_those_of_the_dice():
    table = Tabletop.of([unit(LINE, "1010", "line")], [unit("Militia", "1009", "line")]).skip_to("infantry", FRENCH)
    hits = chance_of(table, act.Fire("F1", "A1"), lambda events: events[0].shot.is_hit)
    assert offers(table, "F1")["fire"].notes == {"A1": hits}
    assert f"{hits} to force a check" in preview(table, "fire", "F1", at="A1").text
    carries = chance_of(table.skip_to("shock", FRENCH), act.Attack("F1", "A1"), is_carried)
    assert offers(table, "F1")["attack"].notes == {"A1": carries}


def test_the_odds_of_a_charge_allow_for_its_turns():
    table = Tabletop.of([unit("Hussars", "1012", "line")], [unit("Militia", "1208")])
    table.announce("F1", "A1")
    assert {"charge-zone", "threat"} <= {*styles(SHOW.scene(view(table)).figures)}
    table.skip_to("movement", ALLIED).move("A1", "1310")
    table.skip_to("shock", FRENCH)
    assert "It must turn 1 corner: 80%" in preview(table, "attack", "F1", at="A1").text
    assert offers(table, "F1")["attack"].notes == {"A1": chance_of(table, act.Attack("F1", "A1"), is_carried)}


def test_a_hopeless_attack_must_be_confirmed():
    table = Tabletop.of([unit("Militia", "1010")], [unit("Old Guard", "1009"), unit("Militia", "1109")])
    found = offers(table.skip_to("shock", FRENCH), "F1")
    assert (found["hopeless"].pieces, bool(found["hopeless"].confirm)) == (("A1",), True)
    assert (found["attack"].pieces, found["attack"].confirm) == (("A2",), "")
    assert "W25" in preview(table, "hopeless", "F1", at="A1").text


def test_a_retreat_ends_in_a_green_hex_or_by_one_tap():
    table = Tabletop.of([unit(LINE, "1010")], [unit("Militia", "1009"), unit("Militia", "1006")])
    table.make("A1", order="routed").skip_to("shock", FRENCH).attack("F1", "A1")
    assert {"choice", "path"} <= {*styles(SHOW.scene(view(table)).figures)}
    assert preview(table, "safest").action == RULESET.fallback(table.battle, ALLIED)
    assert preview(table, "join", at="A2").action == preview(table, "give-way", to="1006").action == act.GiveWay("1006")
    with pytest.raises(Refused, match="green hexes"):
        preview(table, "give-way", to="1012")


def test_skirmishers_stand_or_withdraw():
    table = Tabletop.of([unit(LINE, "1010")], [unit("Jägers", "1009", "skirmish")]).skip_to("shock", FRENCH)
    assert "may withdraw" in preview(table, "attack", "F1", at="A1").text
    table.attack("F1", "A1")
    assert "to carry the hex" in offers(table)["stand"].help
    take(table, "safest")
    assert table.at("F1") == "1009"


def test_cavalry_intercepts_or_lets_a_charge_pass():
    table = Tabletop.of([unit(HORSE, "1014")], [unit("Militia", "1008"), unit("Hussars", "1109")])
    table.charge("F1", "A1")
    assert list(offers(table)) == ["intercept:A2", "decline"]
    assert offers(table)["intercept:A2"].help.startswith("Light Cavalry: 80%")
    assert preview(table, "intercept:A2").action == act.Intercept("A2")


def test_a_charge_presses_on_or_reins_in():
    table = Tabletop.of([unit(HORSE, "1012")], [unit("Militia", "1010", strength=1), unit("Militia", "1009")])
    table.make("A1", order="routed").charge("F1", "A1")
    assert list(offers(table)["attack"].notes) == ["A2"]
    assert preview(table, "attack", at="A2").action == act.Attack("F1", "A2")
    assert preview(table, "decline").action == act.Decline()


def test_an_attack_is_one_line_whose_dice_go_to_the_side_that_rolled_them():
    table = Tabletop.of([unit(LINE, "1010")], [unit("Militia", "1009")]).skip_to("shock", FRENCH)
    (event, line), (_, after) = told(table, act.Attack("F1", "A1"), PASS, MISS, FAIL)
    assert (line.text, after.text) == (
        "French Line F1 attacks Militia A1: the attack falters.",
        "French Line F1 is disordered.",
    )
    throws = [(throw.side, throw.faces, throw.wants_low) for throw in SHOW.throws(event, line)]
    assert throws == [(1, (PASS,), True), (1, (MISS,), False), (0, (FAIL,), True)]


def test_the_ruler_counts_hexes_and_names_what_blocks_sight():
    table = Tabletop.of([unit(LINE, "0510")], terrain=[ground("woods", "0810")])
    texts = [SHOW.ruler(view(table), center(table, "0610"), center(table, to)).text for to in ("1010", "0310", "0612")]
    assert texts == [
        "0610 and 1010 are 4 hexes apart: sight is blocked by the woods in 0810 (H7).",
        "0310 and 0610 are 3 hexes apart: sight is blocked by the troops in 0510 (H7).",
        "0610 and 0612 are 2 hexes apart: sight is clear.",
    ]


def test_nothing_shown_depends_on_where_a_hidden_unit_is():
    def shown(at):
        lurking = {"name": "Lurkers", "anchor": "A", "leader": "Hake", "units": [unit("Militia", at)]}
        woods, sheets = [ground("woods", "0106-2010")], [{"anchor": "A", "at": "0808"}]
        table = Tabletop.of([unit(LIGHT, "1012", "skirmish")], [lurking], woods, sheets=sheets)
        table.skip_to("movement", FRENCH)
        return SHOW.scene(view(table)), SHOW.overlay(view(table), ["F1"]), preview(table, "move", "F1", to="1008")

    scene, _, march = shown("1008")
    assert shown("1008") == shown("0307")
    assert ([piece.id for piece in scene.pieces], [figure.label for figure in scene.figures]) == (["F1"], ["A"])
    assert march.action


def test_a_hidden_brigade_is_warned_that_it_will_be_seen_and_marches_on():
    lurking = {"name": "Lurkers", "anchor": "A", "units": [unit("Militia", "1009"), unit("Militia", "1109")]}
    woods, sheets = [ground("woods", "0106-2010")], [{"anchor": "A", "at": "0808"}]
    table = Tabletop.of([unit(LINE, "1020")], [lurking], woods, sheets=sheets).skip_to("movement", ALLIED)
    shown = preview(table, "move", "A1", "A2", to="1011")
    assert "all of sheet A" in shown.text
    table.do(shown.action)
    assert (table.at("A1"), table.at("A2")) == ("1011", "1111")


def test_a_village_held_hex_by_hex_has_one_label():
    scene = umpire.new_game("wellington/plancenoit", seed=1).seat(None).scene()
    assert [figure.label for figure in scene.figures if figure.style == "prize"].count("1 point a hex") == 1


def test_a_hidden_unit_is_set_up_out_of_sight_and_its_player_is_warned_off_a_hex_in_view():
    lurking = {"name": "Lurkers", "anchor": "A", "zone": "Wood", "units": [{"type": "Militia"}]}
    more = {"sheets": [{"anchor": "A", "at": "0808"}], "zones": [{"name": "Wood", "hexes": ["1010", "1008"]}]}
    table = Tabletop.of([unit(LINE, "1020")], [lurking], [ground("woods", "0106-2010")], **more)
    assert (table.at("A1"), "can see" in prompt(table).text) == ("1008", False)
    assert "The enemy can see Militia A1" in preview(table, "place", "A1", to="1010").text
    take(table, "place", "A1", to="1010")
    assert "The enemy can see Militia A1" in prompt(table).text
