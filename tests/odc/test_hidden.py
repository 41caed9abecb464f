"""OH9. Red has a gun just inside the west edge of a wood, at 31, 20."""

import pytest

from tests.odc.tabletop import Tabletop, box, formations, kinds, on, unit
from umpire import Gesture, Refused
from umpire.rules.odc.actions import Dismount, Fire, OpportunityFire, Overwatch, Place, Placement, Strike, Watch
from umpire.rules.odc.ruleset import RULESET

WOOD = box("light-woods", 30, 10, 50, 30)
GUN = unit("Pak 40", 31, 20)


def ambush(*red, blue=(), also=(), terrain=(WOOD,), **more):
    return Tabletop(list(blue) or [unit("Sherman", 20, 20)], list(red) or [GUN], terrain, **on("hidden", *also), **more)


def known(table, side="Blue"):
    return sorted(table.view(side).poses)


def told(events, side):
    return kinds(filter(None, (RULESET.tell(event, side) for event in events)))


def test_oh9_a_unit_that_sets_up_in_cover_is_unknown_to_the_enemy_and_to_spectators():
    table = ambush()
    assert known(table) == known(table, None) == ["A1", "A2", "B2"]
    assert known(table, "Red") == ["A1", "A2", "B1", "B2"]
    with pytest.raises(Refused, match="not to be seen"):
        table.fire("A1", "B1")


def test_oh9_is_off_unless_switched_on():
    assert "B1" in known(Tabletop([unit("Sherman", 20, 20)], [GUN], [WOOD]))


def test_oh9_nothing_of_a_set_up_is_told_until_it_is_over():
    zones = [{"name": "Z", "area": [[25, 10], [50, 10], [50, 30], [25, 30]]}]
    table = ambush(red_has=formations({"zone": "Z", "units": ["Pak 40", "Truck"]}), zones=zones)
    assert told(table.do(Place((Placement("B1", (3100, 2000), 0), Placement("B2", (2600, 1200), 0)))), "Blue") == []
    assert [event.unit for event in table.end() if event.kind == "spotted"] == ["B2", "A1", "A2"]


def test_oh9_firing_gives_a_unit_away():
    table = ambush()
    table.end()
    assert told(table.do(Fire("B1", "A1"), 1), "Blue") == ["spotted", "fired"]
    assert "B1" in known(table)


def test_oh9_a_move_out_of_sight_is_secret():
    table = ambush(unit("Pz IV", 40, 20))
    table.end()
    assert told(table.move("B1", (44, 22)), "Blue") == []
    assert (table.at("B1"), "B1" in table.view("Blue").spent) == ((44, 22), False)


def test_oh9_a_move_in_sight_is_told_from_where_it_is_first_seen():
    table = ambush(unit("Pz IV", 38, 20))
    table.end()
    seen, moved = (
        e for event in table.move("B1", (31, 20)) if (e := RULESET.tell(event, "Blue")) and e.kind != "looked"
    )
    assert (seen.kind, seen.at, moved.path) == ("spotted", (3200, 2000), ((3100, 2000),))


def test_oh9_a_move_stops_where_it_finds_a_unit_from_four():
    table = ambush()
    assert kinds(table.move("A1", (29, 20))) == ["moved", "spotted"]
    assert (table.at("A1"), table.spent("A1"), "B1" in known(table)) == ((27, 20), 1, True)


def test_oh9_nothing_is_found_from_farther_or_without_sight():
    assert kinds(ambush().move("A1", (26.99, 20))) == ["moved"]
    assert kinds(ambush(unit("Pak 40", 32.5, 20)).move("A1", (29, 20))) == ["moved"]


def test_oh9_a_path_through_a_hidden_unit_is_previewed_and_accepted_as_if_it_were_clear():
    table, empty = ambush(), ambush(unit("Pak 40", 45, 28))
    gesture = Gesture("move", ("A1",), points=((3300, 2000),))
    preview = RULESET.presenter.preview(table.view("Blue"), "Blue", gesture)
    assert preview == RULESET.presenter.preview(empty.view("Blue"), "Blue", gesture)
    table.do(preview.action)
    assert table.at("A1") == (27, 20)


def test_oh9_a_move_while_enemies_are_hidden_cannot_be_taken_back():
    assert any(map(RULESET.reveals, ambush().move("A1", (21, 20))))
    assert not any(map(RULESET.reveals, ambush(unit("Pak 40", 25, 50)).move("A1", (21, 20))))


def test_oh9_dismounting_on_a_hidden_unit_finds_it_and_does_no_more():
    crest = {"kind": "hill", "area": [[0, 0], [60, 0], [60, 40], [0, 40]], "crest": [[29.5, 0], [29.5, 40]]}
    table = ambush(blue=[unit("Truck", 28, 20, carries="Infantry")], terrain=[crest, WOOD])
    assert "B1" not in known(table)
    assert kinds(table.do(Dismount("A1", (2955, 2000)))) == ["spotted"]
    assert dict(table.battle.loads) == {"A1": "A2"}


def test_oh9_a_hidden_carriers_load_is_unknown_too():
    table = ambush(unit("Truck", 31, 20, carries="Infantry"))
    assert (dict(table.view("Blue").loads), dict(table.view("Red").loads)) == ({}, {"B1": "B2"})


def lost_to_sight():
    """The Panzer fires on turn 1, and on turn 2 backs into the wood."""
    table = ambush(unit("Pz IV", 31, 20))
    table.end()
    table.fire("B1", "A1", 1)
    table.next_turn("Red")
    table.move("B1", (36, 20))
    assert "B1" in known(table)
    table.end()
    return table


def test_oh9_a_unit_that_ends_its_turn_unseen_in_cover_hides_again_and_leaves_a_mark():
    table = lost_to_sight()
    (mark,) = (figure for figure in RULESET.presenter.scene(table.view("Blue")).figures if figure.style == "last-seen")
    assert ("B1" in known(table), mark.points, mark.label) == (False, (((3600, 2000),),), "Pz IVH B1, turn 2")


def test_oh9_a_mark_stays_when_its_unit_slips_away_until_the_place_is_searched():
    table = lost_to_sight()
    table.next_turn("Red")
    table.move("B1", (45, 20))
    table.end()
    assert table.view("Blue").last_seen["B1"].at == (3600, 2000)
    assert told(table.move("A1", (32.5, 20)), "Blue") == ["moved", "searched"]
    assert not table.view("Blue").last_seen


def test_oh9_a_hidden_unit_is_never_asked_for_opportunity_fire_but_follows_its_order():
    table = ambush(also=["opportunity-fire"])
    assert kinds(table.move("A1", (21, 20))) == ["moved"]
    table.end()
    table.do(Overwatch(("B1",), Watch("first")))
    table.next_turn()
    assert kinds(table.move("A1", (22, 20), dice=[1])) == ["moved", "spotted", "fired", "moved"]


GUNS = {"batteries": [{"name": "Guns", "weight": "light"}]}


def test_oh9_artillery_needs_a_known_target_and_finds_what_else_it_falls_on():
    table = ambush(GUN, unit("Truck", 29.5, 20), blue_has=GUNS).skip_to("artillery")
    with pytest.raises(Refused, match="No enemy unit"):
        table.do(Strike("Guns", (3200, 2000)))
    assert kinds(table.do(Strike("Guns", (3000, 2000)), 6, 1, 1))[:4] == ["called", "spotted", "struck", "struck"]


def test_oh9_a_hidden_spotter_is_not_named():
    table = ambush(red_has=GUNS, terrain=[WOOD, box("hill", 60, 30, 90, 55)])
    table.end()
    table.end()
    assert table.do(Strike("Guns", (2000, 2000)), 1, 9, 1)[0].spotter is None
    assert "B1" not in known(table)


def test_oh9_a_side_with_hidden_units_is_asked_for_artillery_even_if_they_see_nothing():
    table = Tabletop(
        [unit("Sherman", 20, 20)], [unit("Pak 40", 40, 20)], [WOOD], alone=True, red_has=GUNS, **on("hidden")
    )
    table.end()
    table.end()
    assert table.now == (1, "Red", "artillery")


def test_oh9_a_hidden_anti_aircraft_gun_gives_itself_away_by_firing():
    table = ambush(unit("Light AA", 33, 20), unit("Truck", 29, 20), blue_has={"air": [{"name": "Planes"}]}).skip_to(
        "air"
    )
    assert kinds(table.do(Strike("Planes", (2900, 2000)), 9))[:2] == ["spotted", "called"]


def test_oh9_a_unit_that_contests_an_objective_shows_itself():
    table = ambush(blue=[unit("Sherman", 24, 20)], objectives=[{"name": "Goal", "at": [25, 20]}])
    table.end()
    assert (dict(table.battle.holders), "B1" in known(table)) == ({}, True)


def test_oh9_all_is_shown_when_the_game_is_over():
    table = ambush(turns=1)
    table.end()
    table.end()
    assert table.battle.result
    assert "B1" in known(table)


def test_oh9_a_hidden_unit_that_has_slipped_into_the_open_is_found_when_it_is_seen():
    table = ambush(unit("Pz IV", 45, 20), blue=[unit("Sherman", 45, 8)], terrain=[WOOD], alone=True)
    table.end()
    table.move("B1", (51, 25))
    table.next_turn()
    assert "B1" not in known(table)
    table.move("A1", (56, 8))
    assert "B1" in known(table)


def arriving():
    zones = [{"name": "Z", "area": [[25, 10], [50, 10], [50, 30], [25, 30]]}]
    late = {"zone": "Z", "arrives": {"turn": 1}, "units": ["Infantry"]}
    return ambush(blue_has=formations(late, [unit("Observer", 0, 60)]), zones=zones)


def test_oh9_placing_reinforcements_again_and_again_searches_nothing():
    table = arriving()
    for x in (2900, 3100, 4500):
        assert not any(map(RULESET.reveals, table.do(Place((Placement("A1", (x, 2000), 0),)))))
    table.end()
    assert "B1" not in known(table)


def test_oh9_a_unit_left_on_a_hidden_enemy_finds_it_and_must_be_placed_again():
    table = arriving()
    table.do(Place((Placement("A1", (3100, 2000), 0),)))
    assert kinds(table.end()) == ["spotted"]
    with pytest.raises(Refused, match="Place 1 more unit first"):
        table.end()
    table.do(RULESET.fallback(table.view("Blue"), "Blue"))
    table.end()
    assert table.now == (1, "Blue", "move-fire")


def test_oh9_o19_a_shot_where_a_mover_finds_a_unit_does_not_let_it_drive_on():
    table = ambush(GUN, unit("Panther", 20, 45), also=["opportunity-fire"])
    table.move("A1", (29, 20))
    table.do(OpportunityFire("B2", (2700, 2000)), 1)
    assert (table.at("A1"), table.spent("A1"), "B1" in known(table)) == ((27, 20), 1, True)


def test_oh9_o19_a_hidden_unit_makes_room_for_a_friend_that_is_stopped_on_it():
    blue = [unit("Sherman", 31, 14), unit("Infantry", 31, 18)]
    table = ambush(unit("Panther", 11, 18), blue=blue, also=["opportunity-fire", "suppression"])
    table.move("A1", (31, 22))
    events = table.do(OpportunityFire("B1", (3100, 1800)), 8, 1)
    assert (table.at("A1"), table.at("A2"), "placed" in told(events, "Red")) == ((31, 18), (31, 16.4), False)
