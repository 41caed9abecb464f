"""O22, OR19, O23 and OR21. Blue has Tigers, and Red has what they shoot at."""

import pytest

import umpire
from tests.odc.tabletop import Tabletop, box, formations, kinds, on, unit
from umpire import Refused
from umpire.rules.odc.actions import Dismount, Mount, OpportunityFire, Strike

KILL, INITIATIVE = 10, (9, 1)
TIGERS = [unit("Tiger", 40, y) for y in (10, 14, 18, 22, 26)]
FAR_OFF = [unit("Observer", 100, 60)]


def trucks(count=4, terrain=(), **formation):
    column = {"units": [unit("Truck", 70, 10 + 3 * n) for n in range(count)], **formation}
    return Tabletop(TIGERS, [], terrain, red_has=formations(column, FAR_OFF), **on("morale"))


def after_losing(table, lost, *checks):
    """Blue kills the first of Red's units, and ends its half of the turn."""
    for number in range(1, lost + 1):
        table.fire(f"A{number}", f"B{number}", KILL)
    return [event for event in table.end(*checks) if event.kind == "checked"]


def spirit(table):
    return table.battle.formations["Red", "F1"].spirit


@pytest.mark.parametrize(("size", "lost", "checks"), [(4, 1, 0), (4, 2, 1), (4, 3, 2), (5, 2, 0), (5, 3, 1), (4, 4, 0)])
def test_o22_a_check_at_half_and_for_each_loss_after(size, lost, checks):
    assert len(after_losing(trucks(size), lost, *[1] * checks)) == checks


def test_o22_no_loss_is_checked_for_twice():
    table = trucks()
    after_losing(table, 2, 1)
    assert "checked" not in kinds(table.end(*INITIATIVE))


@pytest.mark.parametrize(
    ("grade", "die", "result"),
    [
        ("A", 7, "good"),
        ("A", 8, "wavering"),
        ("A", 10, "retreat"),
        ("B", 7, "wavering"),
        ("B", 9, "retreat"),
        ("C", 6, "wavering"),
    ],
)
def test_o22_each_grade_has_its_row(grade, die, result):
    assert after_losing(trucks(morale=grade), 2, die)[0].spirit == result


def test_o22_the_grade_follows_the_quality_unless_given():
    assert [trucks(quality=q).battle.formations["Red", "F1"].grade for q in ("elite", "regular", "green")] == [
        "A",
        "B",
        "C",
    ]


def test_o22_wavering_adds_one_and_or19_a_check_never_improves_the_state():
    first, second, third = after_losing(trucks(6), 5, 7, 1, 8)
    assert [check.spirit for check in (first, second, third)] == ["wavering", "wavering", "retreat"]
    assert [str(modifier) for modifier in third.steps[0].modifiers] == ["+1 wavering"]


@pytest.mark.parametrize(("north", "result"), [(18, "good"), (21, "wavering")])
def test_or19_defensive_positions_are_half_of_the_survivors_in_cover(north, result):
    assert after_losing(trucks(terrain=[box("village", 69, north, 72, 25)]), 2, 7)[0].spirit == result


def test_o22_a_wavering_unit_does_not_advance_on_the_enemy():
    table = trucks()
    after_losing(table, 2, 7)
    with pytest.raises(Refused, match=r"wavering, and will not advance on the enemy. \(O22\)"):
        table.move("B3", (69, 16))
    assert kinds(table.move("B3", (75, 16))) == ["moved"]


@pytest.mark.parametrize(("die", "result"), [(7, "wavering"), (8, "good")])
def test_or19_the_phasing_side_tries_to_rally(die, result):
    table = trucks()
    after_losing(table, 2, 7)
    table.end(die, *INITIATIVE)
    assert spirit(table) == result


def test_o22_a_formation_in_retreat_runs_for_its_edge_and_leaves():
    table = Tabletop(
        TIGERS,
        [],
        red_has=formations([unit("SdKfz 221", 80, y) for y in (20, 24)], FAR_OFF) | {"edge": "east"},
        **on("morale"),
    )
    after_losing(table, 1, 9)
    assert table.at("B2") == (92, 24)
    with pytest.raises(Refused, match="in retreat, and takes no orders"):
        table.move("B2", (92, 25))
    with pytest.raises(Refused, match="in retreat, and does not fire"):
        table.fire("B2", "A1")
    table.end(1, *INITIATIVE)
    table.go_first("Red")
    assert ("B2" in table.battle.poses, table.battle.withdrawn, table.battle.destroyed) == (False, {"B2"}, {"B1"})


def test_o22_a_rally_improves_a_retreat_by_one_step():
    table = trucks()
    after_losing(table, 2, 9)
    table.end(10, *INITIATIVE)
    assert spirit(table) == "wavering"


def test_o22_a_side_that_has_all_run_away_has_lost():
    table = Tabletop(TIGERS, [unit("Truck", 95, 20), unit("Truck", 95, 24)], alone=True, **on("morale"))
    after_losing(table, 1, 9)
    assert table.battle.result.winner == "Blue"


@pytest.mark.parametrize(("grade", "least"), [("A", 7), ("B", 8), ("C", 9)])
def test_o22_the_rally_procedure(grade, least):
    outcomes = [umpire.resolve("odc.rally", grade=grade, dice=[die]).outcome for die in (least - 1, least)]
    assert outcomes == ["fails", "rallies"]


def company(gap, rating="B", *also, hq="Command", **more):
    own = {"command": rating, "units": [unit("Sherman", 10 + gap, 20), unit(hq, 10, 20, hq=True)]}
    has = formations(own) | more.pop("blue_has", {})
    return Tabletop([], [unit("Tiger", 60, 20)], blue_has=has, **on("command", *also, **more))


@pytest.mark.parametrize(("rating", "reach"), [("A", 20), ("B", 15), ("C", 12), ("D", 10)])
def test_o23_each_rating_has_its_range(rating, reach):
    assert not company(reach, rating).battle.adrift
    assert list(company(reach + 0.01, rating).battle.adrift) == ["A1"]


def test_o23_out_of_command_a_unit_may_only_move_back():
    table = company(25)
    for deed in (lambda: table.fire("A1", "B1"), lambda: table.move("A1", (36, 20))):
        with pytest.raises(Refused, match=r"out of command, and may only move back toward Command A2. \(O23\)"):
            deed()
    assert kinds(table.move("A1", (30, 20))) == ["moved"]


def test_o23_out_of_command_a_unit_still_takes_opportunity_fire():
    table = company(25, "B", "opportunity-fire")
    table.end()
    table.move("B1", (55, 20))
    assert "fired" in kinds(table.do(OpportunityFire("A1", (5500, 2000)), 1))


def test_o23_the_hq_is_the_command_stand_unless_another_is_named():
    units = [unit("Sherman", 10, 20), unit("Command", 12, 20), unit("Firefly", 14, 20)]
    hqs = [
        Tabletop(each, TIGERS).battle.formations["Blue", "Blue"].hq
        for each in (units, units[::2], [*units[:2], units[2] | {"hq": True}])
    ]
    assert hqs == ["A2", "A1", "A3"]


def test_o23_an_hq_commands_from_its_transport_and_a_stray_transport_unloads_nobody():
    own = [unit("Truck", 10, 20, carries="Command"), unit("Sherman", 20, 20), unit("Truck", 40, 20, carries="Infantry")]
    table = Tabletop([], [unit("Tiger", 60, 20)], blue_has=formations(own), **on("command"))
    assert dict(table.battle.adrift) == {"A4": ("A1", 1500)}
    with pytest.raises(Refused, match="out of command"):
        table.do(Dismount("A4", (4155, 2000)))


@pytest.mark.parametrize(("rating", "lower"), [("A", "B"), ("C", "D"), ("D", "D")])
def test_o23_or21_a_lost_hq_is_replaced_next_turn_one_rating_lower(rating, lower):
    table = company(5, rating)
    table.end()
    table.fire("B1", "A2", KILL)
    assert table.battle.formations["Blue", "F1"].hq == "A2"
    table.next_turn()
    standing = table.battle.formations["Blue", "F1"]
    assert (standing.hq, standing.rating) == ("A1", lower)


def test_o23_an_hq_spots_for_artillery_as_a_command_stand_does():
    battery = {"batteries": [{"name": "Guns", "weight": "light"}]}
    table = company(5, hq="Firefly", blue_has=battery, spotting="command").skip_to("artillery")
    assert table.do(Strike("Guns", (6000, 2000)), 1)[0].spotter == "A2"


def test_o23_an_hq_that_mounts_up_still_has_to_be_got_back_to():
    own = [unit("Command", 10, 20), unit("Truck", 11.55, 20), unit("Sherman", 40, 20)]
    table = Tabletop([], [unit("Tiger", 60, 20)], blue_has=formations(own), **on("command"))
    table.do(Mount("A1", "A2"))
    with pytest.raises(Refused, match="out of command"):
        table.move("A3", (41, 20))
