"""A11 to A17 on the table."""

import pytest

from tests.ancients.tabletop import Tabletop, hits, pose, unit
from tests.odc.tabletop import box, kinds
from umpire import Refused
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.battle import bouts

FOE = unit("Infantry", 20, 30)


def facing_off(blue=(), red=(), terrain=(), name="Infantry", **more):
    return Tabletop.of([unit(name, 20, 36), *blue], [FOE, *red], terrain, **more)


def bout_in(table):
    return bouts.bout_of(table.battle, table.battle.contacts[0])


@pytest.mark.parametrize(
    ("start", "end", "face"),
    [
        ((22, 36, 340), pose(20, 31.6, 0), "front"),
        ((27, 30.5, 280), pose(23.2, 30, 270), "left"),
        ((19, 25, 170), pose(20, 28.4, 180), "rear"),
    ],
)
def test_a11_a_charge_lines_up_on_the_side_that_it_came_from(start, end, face):
    table = Tabletop.of([unit("Infantry", *start)], [FOE])
    table.charge("B1", "R1")
    assert (table.battle.poses["B1"], table.battle.contacts[0].face) == (end, face)


def test_a11_a_charger_slides_along_to_find_room():
    table = facing_off([unit("Skirmishers", 23.2, 32)])
    table.charge("B1", "R1")
    assert table.at("B1") == (18.4, 31.6)


def test_a11_a_column_forms_line_as_it_charges_if_it_has_the_move():
    near, far = (Tabletop.of([unit("Infantry", 20, y)], [FOE], blue_has={"column": True}) for y in (36, 38))
    for table in (near, far):
        table.charge("B1", "R1")
    assert [table.battle.poses["B1"].column for table in (near, far)] == [False, True]


@pytest.mark.parametrize(
    ("blue", "terrain", "cause"),
    [
        ([unit("Infantry", 20, 37.61)], [], "out of reach"),
        ([unit("Infantry", 20, 36, 180)], [], "not to the front"),
        ([unit("Guns", 20, 34)], [], "cannot charge"),
        ([unit("Heavy cavalry", 20, 38), unit("Archers", 20, 35)], [], "Archers B2 is between"),
        ([unit("Skirmishers", 20, 36)], [box("light-woods", 10, 33, 30, 34)], "cannot see"),
    ],
)
def test_a11_a_charge_needs_reach_front_sight_and_a_clear_way(blue, terrain, cause):
    with pytest.raises(Refused, match=cause):
        Tabletop.of(blue, [FOE], terrain).charge("B1", "R1", by="BC1")


@pytest.mark.parametrize("gap", [0, 4])
def test_a11_no_charge_goes_through_a_line_or_a_gap_too_narrow_for_it(gap):
    line = [unit("Pikes", 30 + hand * (2.4 + gap / 2), 27) for hand in (-1, 1)]
    with pytest.raises(Refused, match="Pikes R1 is between"):
        Tabletop.of([unit("Heavy cavalry", 30, 30)], [*line, unit("Archers", 30, 22)]).charge("B1", "R3")


def test_a11_from_ahead_of_its_front_edge_a_unit_is_struck_in_front():
    for y, face in ((30.81, "front"), (30.8, "left")):
        table = Tabletop.of([unit("Heavy cavalry", 26, y, 270)], [FOE])
        table.charge("B1", "R1")
        assert table.battle.contacts[0].face == face


def test_a12_no_shot_slips_between_neighbors():
    table = facing_off(red=[unit("Infantry", x, 33) for x in (17.6, 22.4)], name="Archers")
    with pytest.raises(Refused, match="is between"):
        table.do(act.Shoot(("B1",), "R1"))


def test_a11_skirmishers_let_a_charge_through_and_each_side_takes_one_charger():
    table = facing_off([unit("Skirmishers", 20, 34)])
    table.charge("B1", "R1")
    with pytest.raises(Refused, match="already under attack"):
        table.charge("B2", "R1")


def test_a12_a_unit_shoots_once_and_then_stands():
    table = facing_off(name="Archers")
    table.do(act.Shoot(("B1",), "R1"), *hits(3, 6))
    assert table.stands("R1") == 2
    for action in (act.Shoot(("B1",), "R1"), act.March((act.Route("B1", (pose(20, 37),)),))):
        with pytest.raises(Refused, match="no more this turn"):
            table.do(action)


def test_a12_a_unit_that_has_not_shot_takes_its_nearest_target():
    table = facing_off(red=[unit("Infantry", 25, 32)], name="Archers")
    assert [event.target for event in table.end(*hits(0, 6)) if event.kind == "shot"] == ["R2"]


@pytest.mark.parametrize(("name", "moves"), [("Archers", 2), ("Guns", 1)])
def test_a12_a_unit_that_has_moved_too_far_cannot_shoot(name, moves):
    table = facing_off(name=name)
    for step in range(moves):
        table.march("B1", pose(20, 35 - step))
    with pytest.raises(Refused, match="too far to shoot"):
        table.do(act.Shoot(("B1",), "R1"))


def test_a12_skirmishers_screen_their_friends_except_from_a_hill():
    shoot, screen = act.Shoot(("B1",), "R1"), [unit("Skirmishers", 20, 33)]
    with pytest.raises(Refused, match="Skirmishers R2 is between"):
        facing_off(red=screen, name="Archers").do(shoot)
    assert kinds(
        facing_off(red=screen, terrain=[box("hill", 15, 35, 25, 40)], name="Archers").do(shoot, *hits(0, 6))
    ) == ["shot"]


def test_a12_range_is_between_the_nearest_points():
    shoot = act.Shoot(("B1",), "R1")
    Tabletop.of([unit("Archers", 20, 43.6)], [FOE]).do(shoot, *hits(0, 6))
    with pytest.raises(Refused, match="beyond the range"):
        Tabletop.of([unit("Archers", 20, 43.61)], [FOE]).do(shoot)


def test_a13_the_table_gives_a_bout_its_support_hill_and_shelter():
    friends = [unit("Infantry", 24.8, 30), unit("Skirmishers", 15.2, 30), unit("Infantry", 20, 26.3)]
    table = facing_off(red=friends, terrain=[box("hill", 0, 0, 72, 33), box("village", 18, 28, 22, 30.5)])
    table.charge("B1", "R1")
    bout = bout_in(table)
    assert (bout.attacker.support, bout.defender.support, bout.hill, bout.shelter) == (0, 1, "defender", "cover")


def test_a13_a14_the_flank_is_fought_first_and_any_loss_there_breaks_a_unit():
    table = facing_off([unit("Infantry", 28, 30, 270)])
    table.charge("B1", "R1")
    table.charge("B2", "R1")
    [fought] = [event for event in table.end(*hits(1, 8), *hits(0, 3)) if event.kind == "fought"]
    assert (fought.contact.attacker, fought.clash.outcome, table.stands("R1")) == ("B2", "defender-broken", 2)


def test_a14_a_tie_locks_both_and_they_fight_again_with_no_charge():
    table = facing_off()
    table.charge("B1", "R1")
    table.end(*hits(1, 7), *hits(1, 6))
    with pytest.raises(Refused, match="is in melee"):
        table.march("R1", pose(20, 27, 180), by=None)
    table.end(*hits(0, 6), *hits(1, 6))
    assert (table.at("B1"), table.at("R1"), table.battle.contacts) == ((20, 34.6), (20, 30), ())


def test_a15_the_loser_falls_back_past_its_friends_and_the_winner_takes_the_ground():
    table = facing_off(red=[unit("Skirmishers", 20, 27)])
    table.charge("B1", "R1")
    table.end(*hits(1, 7), *hits(0, 6))
    assert (table.at("B1"), table.at("R1")) == ((20, 30), (20, 25))


def test_a15_a_loser_with_no_way_back_stays_and_loses_a_stand():
    table = facing_off(terrain=[box("lake", 0, 0, 72, 29)])
    table.charge("B1", "R1")
    assert "trapped" in kinds(table.end(*hits(1, 7), *hits(0, 6)))
    assert (table.at("R1"), table.stands("R1"), len(table.battle.contacts)) == ((20, 30), 2, 1)


def test_a16_hits_add_up_through_a_half_turn_and_only_lost_stands_outlast_it():
    table = facing_off([unit("Skirmishers", 27, 35)])
    table.do(act.Shoot(("B2",), "R1"), *hits(2, 3))
    table.charge("B1", "R1")
    table.end(*hits(2, 7), *hits(2, 6))
    assert [(s.stands, s.loose_hits) for s in map(table.battle.strength, table.units("R1 B1"))] == [(2, 0), (3, 0)]


@pytest.mark.parametrize(("break_point", "winner"), [("on", "Blue"), ("off", None)])
def test_a17_an_army_that_has_lost_half_withdraws_and_leaves_the_objectives(break_point, winner):
    objectives = [{"name": "Far", "at": [60, 5], "held-by": "Red"}]
    table = facing_off(red=[unit("Infantry", 60, 5)], objectives=objectives, options={"break-point": break_point})
    table.charge("B1", "R1")
    table.end(*hits(6, 7), *hits(0, 6))
    assert (table.battle.result and table.battle.result.winner, table.battle.holders["Far"]) == (
        winner,
        winner or "Red",
    )
